"""Which voice says something. An online voice sends the words away, so it speaks only if the person chose it."""

from typing import NamedTuple

from ui.app.device import Device, Voice

_HOME_REGIONS = {"en": "", "ar": "sa", "sv": "se", "zh": "cn"}
"""Where a language with no region is spoken, if that isn't spelled like the language, as `fr-FR` is."""
_JOKES = (
    *"Albert Bahh Bells Boing Bubbles Cellos Jester Organ Superstar Trinoids Whisper Wobble Zarvox".split(),
    *("Bad News", "Good News"),
)
"""Apple's novelty voices, which Safari lists first and marks as the default like all the rest."""


class Wish(NamedTuple):
    """The voice that is wanted: for a language's `tag`, `chosen` on this device, or only `suggested` by a link."""

    tag: str = "en"
    chosen: str = ""
    suggested: str = ""
    rate: float = 1
    """How fast it speaks, as a share of its usual speed."""


class Speech:
    """Speaks in the best voice that may be used. What is said before the voices are known waits for them."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._unsaid: list[tuple[str, Wish]] = []

    def voice(self, wish: Wish) -> Voice | None:
        """The voice that would speak."""
        voices = self._device.voices() or []
        named = [voice for voice in voices if voice.name == wish.chosen]
        named = named or [voice for voice in voices if voice.local and voice.name == wish.suggested]
        fitting = named or [voice for voice in self.voices_for(wish.tag) if voice.local]
        return min(fitting, key=lambda voice: not voice.local, default=None)

    def voices_for(self, tag: str) -> list[Voice]:
        """Every voice that speaks a language, online or not, the best first."""
        language, *details = _parts(tag)
        region = details[-1] if details else _HOME_REGIONS.get(language, language)

        def rank(voice: Voice) -> tuple[bool, ...]:
            return voice.name in _JOKES, region not in _parts(voice.language)[1:], not voice.default

        voices = self._device.voices() or []
        return sorted((voice for voice in voices if _parts(voice.language)[0] == language), key=rank)

    def is_mute(self, wish: Wish) -> bool:
        """Whether the voices are known, and none of them may be used."""
        return self._device.voices() is not None and self.voice(wish) is None

    def say(self, text: str, wish: Wish) -> None:
        """Say `text` after whatever is being said."""
        self._unsaid.append((text, wish))
        self.catch_up()

    def catch_up(self) -> None:
        """Say what has been waiting, if the voices are known by now."""
        if self._unsaid and self._device.voices() is not None:
            unsaid, self._unsaid = self._unsaid, []
            for text, wish in unsaid:
                if voice := self.voice(wish):
                    self._device.speak(text, voice, wish.rate)

    def hush(self) -> None:
        """Stop speaking."""
        self._unsaid = []
        self._device.hush()


def _parts(tag: str) -> list[str]:
    """Android spells `es-US` as `es_US`."""
    return (tag or "en").lower().replace("_", "-").split("-")
