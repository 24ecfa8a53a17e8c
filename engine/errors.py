"""The engine's refusals. Each message is a sentence fit to show to a player."""

import unicodedata

from engine.words import is_ordinary, isolated, shortened

_QUOTED_LENGTH = 40


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is as it was."""


class BadSave(ValueError):
    """Saved text that can't be opened."""


class BadSetup(ValueError):
    """Players or options that no game can start with.

    `field` is "game", "players", "seed" or the name of an option, and `seat` is the player at
    fault, if it is one player, so that a form can put the message in the right place.
    """

    def __init__(self, message: str, field: str = "players", seat: int | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.seat = seat


def quoted(value: object) -> str:
    """Someone's input in quotation marks, cut to fit inside a message, and unable to turn the message round."""
    text = shortened(str(value), _QUOTED_LENGTH)
    is_invisible = all(unicodedata.category(character) == "Cf" for character in text)
    shown = "".join(c if is_ordinary(c) and not is_invisible else "\N{REPLACEMENT CHARACTER}" for c in text)
    return f"“{isolated(shown)}”"
