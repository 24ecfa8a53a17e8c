"""Speech and sounds. Either may be missing or refused, and then there is silence.

On Safari a timer may start them only because assets/boot/safari.js has asked during a tap.
"""

from collections.abc import Callable
from typing import Any

from js import navigator, parlor, window
from pyodide.ffi import create_once_callable, create_proxy

from ui.app.device import Voice
from ui.app.sounds import SOUNDS

_VOLUME = 0.12
_MILLISECONDS_FOR_VOICES = 3000  # A browser that has none may never say so.


class Speaker:
    """The browser's speech. Nothing waits for an utterance to end, since some never say so."""

    def __init__(self, voices_changed: Callable[[], None]) -> None:
        self._synthesis = getattr(window, "speechSynthesis", None)
        self._voices_changed, self._has_waited = voices_changed, not self._synthesis
        self._voices: dict[Voice, Any] = {}
        if hasattr(self._synthesis, "addEventListener"):
            self._synthesis.addEventListener("voiceschanged", create_proxy(lambda _: self._look_again()))  # type: ignore[union-attr]
        window.setTimeout(create_once_callable(self._stop_waiting), _MILLISECONDS_FOR_VOICES)

    def voices(self) -> list[Voice] | None:
        """The voices; or None, while the list is empty and may yet be filled."""
        self._voices = self._voices or self._listed()
        return list(self._voices) if self._voices or self._has_waited else None

    def speak(self, text: str, voice: Voice, rate: float) -> None:
        """Queue `text`. An utterance is never left without its voice, or the browser might pick an online one."""
        if self._synthesis and voice in self._voices:
            utterance = window.SpeechSynthesisUtterance.new(text)
            utterance.voice, utterance.lang = self._voices[voice], voice.language.replace("_", "-")
            utterance.rate = rate
            self._synthesis.speak(utterance)

    def hush(self) -> None:
        """Drop all that is queued."""
        if self._synthesis:
            self._synthesis.cancel()

    def _listed(self) -> dict[Voice, Any]:
        found = self._synthesis.getVoices() if self._synthesis else []
        return {
            Voice(each.name, each.lang, bool(each.localService), bool(getattr(each, "default", False))): each
            for each in found
        }

    def _look_again(self) -> None:
        self._voices = self._listed()
        self._voices_changed()

    def _stop_waiting(self) -> None:
        self._has_waited = True
        if not self._voices:
            self._look_again()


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
