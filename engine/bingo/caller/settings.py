"""How a game is called. A link may give each setting, and what is changed afterwards is kept with that link's game."""

from collections.abc import Mapping

from engine.forms import Setting, spelled
from engine.options import Option, flag, number

LONGEST_TITLE = 60
FASTEST, SLOWEST = 1, 120


def one_line(label: str, longest: int) -> Option:
    """Text with single spaces, up to a length."""

    def read(given: object) -> str:
        if len(text := " ".join(str(given).split())) > longest:
            raise ValueError(f"{label} can have at most {longest} characters.")
        return text

    return Option("", read)


TITLE = Setting[str]("title", one_line("A title", LONGEST_TITLE))
SPEED = Setting[int]("speed", number("The seconds between calls", FASTEST, SLOWEST, default=8))
MANUAL = Setting[bool]("manual", flag("Calling by hand"))
SPEAK = Setting[bool]("speak", flag("Speech"))
TWICE = Setting[bool]("twice", flag("Saying it twice"))
CHIME = Setting[bool]("chime", flag("The chime"))
LISTEN = Setting[bool]("listen", flag("Listening mode"))
NICKNAMES = Setting[bool]("nicknames", flag("The traditional calls", default=True))
LANGUAGE = Setting[str]("language", one_line("A language", 40))
VOICE = Setting[str]("voice", one_line("A voice's name", 200))

CHOICES: tuple[Setting[object], ...] = (
    TITLE,
    LANGUAGE,
)
"""What belongs to a game on the shelf: each is stored, copied and exported with it, and is carried in all its links."""
SETTINGS = (*CHOICES, SPEED, MANUAL, SPEAK, TWICE, CHIME, LISTEN, NICKNAMES, VOICE)

EMBED = Setting[bool]("embed", flag("Embedding"))
IN_A_LINK = (*SETTINGS, EMBED, Setting[str]("id", one_line("An id", 200)))


def chosen_in(query: Mapping[str, str]) -> dict[str, str]:
    """The choices that a link makes, apart from those that are the default or make no sense."""
    return {each.name: spelled(value) for each in CHOICES if (value := each.read(query)) != each.option.default}


def refusals(query: Mapping[str, str]) -> list[str]:
    """A sentence about each of a link's settings that makes no sense."""
    return [why for each in IN_A_LINK if each.name in query and (why := each.refusal(query[each.name]))]
