"""Speech and sounds. Either may be missing or refused, and then there is silence.

On Safari a timer may start them only because assets/boot/safari.js has asked during a tap.
"""

from collections.abc import Callable
from typing import Any

from js import navigator, parlor, window
from pyodide.ffi import create_proxy

from ui.app.device import Voice
from ui.app.sounds import SOUNDS

_VOLUME = 0.12


class Speaker:
    """The browser's speech. Nothing waits for an utterance to end, since some never say so."""

    def __init__(self, voices_changed: Callable[[], None]) -> None:
        self._synthesis = getattr(window, "speechSynthesis", None)
        if hasattr(self._synthesis, "addEventListener"):
            self._synthesis.addEventListener("voiceschanged", create_proxy(lambda _: voices_changed()))  # type: ignore[union-attr]

    def voices(self) -> list[Voice]:
        """The voices there are so far."""
        return [Voice(voice.name, voice.lang, bool(voice.localService)) for voice in self._voices()]

    def speak(self, text: str, name: str, language: str) -> None:
        """Queue `text` in the named voice, else in one on the device that speaks the language, best of its region."""
        if not self._synthesis:
            return
        utterance = window.SpeechSynthesisUtterance.new(text)
        utterance.lang = language = language or "en"
        voices = self._voices()
        named = [voice for voice in voices if voice.name == name]
        local = [voice for voice in voices if voice.localService and voice.lang.startswith(language.partition("-")[0])]
        local.sort(key=lambda voice: (voice.lang != language, not getattr(voice, "default", False)))
        if fitting := named or local:
            utterance.voice, utterance.lang = fitting[0], fitting[0].lang
        self._synthesis.speak(utterance)

    def hush(self) -> None:
        """Drop all that is queued."""
        if self._synthesis:
            self._synthesis.cancel()

    def _voices(self) -> list[Any]:
        return list(self._synthesis.getVoices()) if self._synthesis else []


class Synthesizer:
    """Plays `SOUNDS` from sine waves, so that there is nothing to download."""

    def __init__(self) -> None:
        self._output: Any = None

    def play(self, name: str) -> None:
        """Play a sound, once the player has touched the page: no browser allows one before."""
        touched = getattr(getattr(navigator, "userActivation", None), "hasBeenActive", True)
        if not touched or not hasattr(window, "AudioContext"):
            return
        context = parlor.audioContext()
        if context.state != "running":
            context.resume()
            if self._output:  # Or all that came while the audio was stopped would sound at once.
                self._output.disconnect()
        self._output = context.createGain()
        self._output.connect(context.destination)
        for pitch, delay, length in SOUNDS[name]:
            start = context.currentTime + delay
            tone, loudness = context.createOscillator(), context.createGain()
            tone.frequency.value = pitch
            loudness.gain.setValueAtTime(0, start)
            loudness.gain.linearRampToValueAtTime(_VOLUME, start + 0.01)
            loudness.gain.exponentialRampToValueAtTime(0.001, start + length)
            tone.connect(loudness).connect(self._output)
            tone.start(start)
            tone.stop(start + length)
