"""How a game is called. A link may give each setting, and a later change on the screen overrides the link."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from engine.forms import Setting, spelled
from engine.options import Option, flag, number
from engine.words import language_code

LONGEST_TITLE = 60
FASTEST, SLOWEST = 1, 120


def one_line(label: str, longest: int) -> Option:
    """Text with single spaces, up to a length."""

    def read(given: object) -> str:
        if len(text := " ".join(str(given).split())) > longest:
            raise ValueError(f"{label} can have at most {longest} characters.")
        return text

    return Option("", read)


def with_suffix(title: str, suffix: str) -> str:
    """A title with something after it. It is cut where the two would be too long."""
    return title[: LONGEST_TITLE - len(suffix)].rstrip() + suffix


TITLE = Setting[str]("title", one_line("A title", LONGEST_TITLE))
SPEED = Setting[int]("speed", number("The seconds between calls", FASTEST, SLOWEST, default=8))
VOICE_SPEED = Setting[int]("voice-speed", number("The voice's speed, in percent,", 50, 200, default=100))
MANUAL = Setting[bool]("manual", flag("Calling by hand"))
SPEAK = Setting[bool]("speak", flag("Speech"))
TWICE = Setting[bool]("twice", flag("Saying it twice"))
CHIME = Setting[bool]("chime", flag("The chime"))
LISTEN = Setting[bool]("listen", flag("Listening mode"))
NICKNAMES = Setting[bool]("nicknames", flag("The traditional calls", default=True))
LANGUAGE = Setting[str]("language", one_line("A language", 40))
CLUE_LANGUAGE = Setting[str]("clue-language", one_line("A language", 40))
VOICE = Setting[str]("voice", one_line("A voice's name", 200))
SECOND_VOICE = Setting[str]("second-voice", one_line("A voice's name", 200))
"""For a game in two languages. Each voice serves whichever of them it speaks."""

CHOICES: tuple[Setting[object], ...] = (TITLE, LANGUAGE, CLUE_LANGUAGE)
"""What a game brings to all its links: the caller's, the pupils' and the printer's."""
SETTINGS = (SPEED, MANUAL, TWICE, CHIME, NICKNAMES, VOICE, SECOND_VOICE, VOICE_SPEED)
"""What belongs to the room, and stays from one game to the next."""

EMBED = Setting[bool]("embed", flag("Embedding"))
DEAL = Setting[bool]("deal", flag("Dealing"))
"""Whether each device is dealt a card of the link's set."""
IN_A_LINK = (*CHOICES, SPEAK, LISTEN, *SETTINGS, EMBED, DEAL, Setting[str]("id", one_line("An id", 200)))


class Languages(NamedTuple):
    """The language of a game's answers and that of its clues, each as a tag. English is empty."""

    answers: str = ""
    clues: str = ""

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "Languages":
        """Those that a link names. Its clues are in the language of its answers, unless it says otherwise."""
        answers = LANGUAGE.read(query)
        return cls(*("" if tag == "en" else tag for tag in (answers, CLUE_LANGUAGE.read(query) or answers)))

    @property
    def shown(self) -> str:
        """The language of all else that the class sees. Beside English it is the other one, which they are learning."""
        return self.clues if language_code(self.answers) == "en" and self.clues else self.answers

    def swapped(self) -> "Languages":
        """The two the other way round."""
        return Languages(self.clues, self.answers)

    def as_query(self) -> dict[str, str]:
        """Both, as a link spells them."""
        return {LANGUAGE.name: self.answers, CLUE_LANGUAGE.name: (self.clues or "en") * (self.clues != self.answers)}


class Calling(Enum):
    """How a call reaches the class."""

    SHOWN = "shown"
    SPOKEN = "spoken"
    """Shown, and said aloud too."""
    BY_EAR = "by-ear"
    """Said aloud, and shown only when the caller asks."""

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "Calling":
        """The way that a link names."""
        return cls.BY_EAR if LISTEN.read(query) else cls.SPOKEN if SPEAK.read(query) else cls.SHOWN

    def as_query(self) -> dict[str, str]:
        """Its two switches, as a link spells them."""
        return {SPEAK.name: spelled(self is not Calling.SHOWN), LISTEN.name: spelled(self is Calling.BY_EAR)}

    def in_a_link(self) -> dict[str, str]:
        """Those of its switches that are on."""
        return {name: text for name, text in self.as_query().items() if text == "1"}


def chosen_in(query: Mapping[str, str]) -> dict[str, str]:
    """The choices that a link makes, apart from those that are the default or make no sense."""
    return {each.name: spelled(value) for each in CHOICES if (value := each.read(query)) != each.option.default}


def refusals(query: Mapping[str, str]) -> list[str]:
    """A sentence about each of a link's settings that makes no sense."""
    return [why for each in IN_A_LINK if each.name in query and (why := each.refusal(query[each.name]))]
