"""What went wrong in a bot, in words for someone who is new to Python."""

import reprlib
import traceback
from collections.abc import Iterable, Sequence
from types import FrameType
from typing import NamedTuple

from engine.words import shortened

_LONGEST_QUOTE = 400
_MOST_LINES = 4
_MEANINGS: dict[type[BaseException], str] = {
    IndentationError: "The spaces at the start of this line don't fit the lines around it.",
    SyntaxError: "Python can't read this line. Look for a missing bracket, colon or quotation mark.",
    UnboundLocalError: "This variable is used before the function has given it a value.",
    NameError: "Python doesn't know this name. Check its spelling, and that it is defined or imported.",
    AttributeError: "The thing before the dot has nothing by that name, or doesn't let it be changed.",
    IndexError: "There is no item at that place. Places count from 0, and an empty list has none.",
    KeyError: "The dictionary or set doesn't have that key.",
    ZeroDivisionError: "This divides by zero.",
    TypeError: "Something here is the wrong kind of value, or a function got the wrong number of them.",
    ValueError: "A function got a value that it can't use, such as an empty list.",
    ImportError: "That can't be imported. A bot has Parlor's engine, and all of Python's library that needs no screen.",
    RecursionError: "A function calls itself again and again, with no end.",
    MemoryError: "The bot has used up its memory. Does a list grow without end?",
    AssertionError: "What this line asserts is not true.",
    StopIteration: "There was no next item to take.",
    EOFError: "A bot can't ask for typing. All that it may know is in view.",
    SystemExit: "This ends the program. A bot must return a move instead.",
}


class Fault(NamedTuple):
    """`words` say what is wrong, and `quote` is Python's own message, if it has one.

    `lines` are those of the bot that led to it, the innermost first. `printed` is for a fault that has
    no turn to be shown with.
    """

    words: str
    quote: str = ""
    lines: Sequence[int] = ()
    printed: str = ""


NO_CHOOSE = Fault("The bot needs a function called choose. Begin it with: def choose(view, moves):")


def lines_in(filename: str, frames: Iterable[tuple[FrameType, int]]) -> list[int]:
    """The first few different lines, among some frames, that are in a file."""
    return list(dict.fromkeys(line for frame, line in frames if frame.f_code.co_filename == filename))[:_MOST_LINES]


def stalled(lines: Sequence[int], printed: str) -> Fault:
    """A bot has been busy for a long time, and is now at these lines."""
    return Fault("No game has ended for a while. Does a loop here go on for ever?", "", lines, printed)


def raised(error: BaseException, filename: str) -> Fault:
    """An error that came from the code in a file. Parlor's frames and the library's are left out."""
    lines = lines_in(filename, reversed(list(traceback.walk_tb(error.__traceback__))))
    if isinstance(error, SyntaxError) and error.filename == filename and error.lineno:
        lines.insert(0, error.lineno)
        quote = f"{type(error).__name__}: {error.msg}"
    else:  # This way has Python's "Did you mean".
        quote = "".join(traceback.TracebackException.from_exception(error).format_exception_only()).strip()
    if isinstance(error, TypeError) and not lines:
        words = "The function choose must take two things. Begin it with: def choose(view, moves):"
    else:
        meanings = (words for kind, words in _MEANINGS.items() if isinstance(error, kind))
        words = next(meanings, "This line raised an error.")
    return Fault(words, shortened(quote, _LONGEST_QUOTE), lines)


def python_stopped(cause: str, *, has_begun: bool) -> Fault:
    """The worker itself has failed. The last line of the `cause` is its message, and the rest our own frames."""
    words = "The bot has made Python itself stop." if has_begun else "Python didn't start. Press Run to try again."
    return Fault(words, shortened(cause.strip().rpartition("\n")[2], _LONGEST_QUOTE))


def illegal(answer: object, refusal: str, line: int) -> Fault:
    """At `line`, if that is known, `choose` returned something that the rules met with this `refusal`."""
    if answer is None:
        words = "The function choose returned nothing. Every way through it must end in return and a move."
    elif not isinstance(answer, str):
        words = f"The function choose returned {reprlib.repr(answer)}, which is not text. Try str() on it."
    else:
        words = f"The function choose returned {reprlib.repr(answer)}, which is not a legal move. {refusal}"
    return Fault(words, "", [line] if line else [])
