"""Counting, arithmetic, fractions and clocks."""

from collections.abc import Callable, Iterable, Mapping
from itertools import cycle, groupby
from math import gcd

from engine.bingo.caller.settings import LONGEST_TITLE, Calling
from engine.bingo.cards.entries import BETWEEN_CLUES, Entry
from engine.bingo.lessons.lesson import Adjustable, Lesson, paired
from engine.bingo.ready_made import LARGEST_TABLE, addition, subtraction
from engine.errors import quoted
from engine.options import whole_number
from engine.words import listed, shortened

TABLES, FIRST, LAST = "tables", "first", "last"
"""The options of the lessons that can be adjusted. The tables have commas between them."""

_TO_COUNT = ("🍎", "⭐", "🐞", "🎈", "🐟", "🌼", "🐥", "🍓", "⚽", "🦋")
_HOURS = "one two three four five six seven eight nine ten eleven twelve".split()
_ONE_O_CLOCK, _HALF_PAST_ONE = ord("🕐"), ord("🕜")
_TIMES = [
    (chr(first + hour), f"{hour + 1}:{minutes}", words.format(name))
    for hour, name in enumerate(_HOURS)
    for first, minutes, words in ((_ONE_O_CLOCK, "00", "{} o'clock"), (_HALF_PAST_ONE, "30", "half past {}"))
]
"""Each clock face, with its time in figures and in words."""


def _gathered(facts: Iterable[tuple[object, str]]) -> tuple[Entry, ...]:
    """An entry for each answer, with all the clues that lead to it."""
    clues: dict[object, list[str]] = {}
    for answer, clue in facts:
        clues.setdefault(answer, []).append(clue)
    return paired((answer, BETWEEN_CLUES.join(several)) for answer, several in clues.items())


def _number(text: str) -> int:
    if (number := whole_number(text)) is None:
        raise ValueError(f"Type a whole number, not {quoted(text)}.")
    return number


def _times_tables(options: Mapping[str, str]) -> tuple[str, tuple[Entry, ...]]:
    """Each product of the tables, with every fact of theirs that makes it."""
    tables = sorted({_number(text) for text in options[TABLES].split(",") if text})
    if not tables or not 1 <= tables[0] <= tables[-1] <= LARGEST_TABLE:
        raise ValueError(f"Tick at least one table, from 1 to {LARGEST_TABLE}.")
    facts = sorted((table * times, table, times) for table in tables for times in range(1, 13))
    runs = [[table for _, table in run] for _, run in groupby(enumerate(tables), lambda each: each[1] - each[0])]
    which = listed(part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else run))
    noun = " times table" + "s" * (len(tables) > 1)
    title = shortened(which, LONGEST_TITLE - len(noun) - 1) + noun
    return title, _gathered((product, f"{table} × {times}") for product, table, times in facts)


def _in_lowest_terms(bottoms: Iterable[int]) -> list[tuple[int, int]]:
    return [(top, bottom) for bottom in bottoms for top in range(1, bottom) if gcd(top, bottom) == 1]


def _counting(last: int, size: int) -> Lesson:
    heaps = zip(range(1, last + 1), cycle(_TO_COUNT))
    entries = paired((count, f"{thing * count} How many?") for count, thing in heaps)
    return Lesson(f"counting-{last}", f"Counting to {last}", "Count the pictures, and find the number.", entries, size)


def _adjustable(key: str, about: str, adjustable: Adjustable) -> Lesson:
    return Lesson(key, "", about, (), maths=True, adjustable=adjustable).adjusted({})


def _in_a_range(title: str, first: int, last: int, sums: Callable[[int, int], tuple[Entry, ...]]) -> Lesson:
    def make(options: Mapping[str, str]) -> tuple[str, tuple[Entry, ...]]:
        least, most = _number(options[FIRST]), _number(options[LAST])
        return f"{title}: {least:,} to {most:,}", sums(least, most)

    return _adjustable(
        title.lower(), "Work it out, and find the answer.", Adjustable({FIRST: str(first), LAST: str(last)}, make)
    )


def _sums(key: str, title: str, about: str, facts: Iterable[tuple[object, str]], size: int = 4) -> Lesson:
    return Lesson(key, title, about, _gathered(facts), size, maths=True)


LESSONS = (
    _counting(10, 3),
    _counting(20, 4),
    _in_a_range("Addition", 1, 30, addition),
    _in_a_range("Subtraction", 0, 30, subtraction),
    _adjustable(
        "times", "Multiplication: find the product.", Adjustable({TABLES: "2,3,4,5,6,7,8,9,10"}, _times_tables)
    ),
    _sums(
        "division",
        "Division",
        "The times tables, backwards.",
        ((share, f"{share * table} ÷ {table}") for share in range(1, 13) for table in range(2, 11)),
        size=3,
    ),
    _sums(
        "fractions-of",
        "Fractions of a number",
        "Halves, thirds, quarters and fifths of an amount.",
        (
            (answer, f"{top}/{bottom} of {answer // top * bottom}")
            for answer in range(1, 21)
            for top, bottom in _in_lowest_terms(range(2, 6))
            if answer % top == 0 and answer // top <= 12 + 8 * (bottom == 2)
        ),
    ),
    _sums(
        "equivalent-fractions",
        "Equivalent fractions",
        "Find the same fraction in its lowest terms.",
        (
            (f"{top}/{bottom}", f"{top * times}/{bottom * times}")
            for top, bottom in _in_lowest_terms((2, 3, 4, 5, 6, 8, 10))
            for times in (2, 3, 4)
        ),
    ),
    _sums(
        "mixed-numbers",
        "Mixed numbers",
        "Turn an improper fraction into a mixed number.",
        (
            (f"{whole} {top}/{bottom}", f"{whole * bottom + top}/{bottom}")
            for whole in (1, 2, 3)
            for top, bottom in _in_lowest_terms(range(2, 6))
        ),
    ),
    _sums(
        "percentages",
        "Fractions, decimals, percentages",
        "Find the percentage that is worth the same.",
        (
            (f"{100 * top // bottom}%", clue)
            for top, bottom in _in_lowest_terms((2, 4, 5, 10, 20))
            for clue in (f"{top}/{bottom}", str(top / bottom))
        ),
    ),
    _sums(
        "powers-and-roots",
        "Powers and roots",
        "Squares, cubes and their roots.",
        sorted(
            [
                *((base**2, f"{base}^2") for base in range(2, 16)),
                *((base**3, f"{base}^3") for base in (2, 3, 4, 5, 10)),
                *((root, f"sqrt({root**2})") for root in range(2, 16)),
                *((root, f"cbrt({root**3})") for root in (2, 3, 4, 5, 10)),
            ]
        ),
        size=5,
    ),
    Lesson(
        "clocks",
        "Find the clock",
        "Hear a time, and find the clock that shows it.",
        paired((face, words) for face, _, words in _TIMES),
        size=3,
        calling=Calling.SPOKEN,
    ),
    Lesson(
        "telling-time",
        "Tell the time",
        "Read the clock, and find its time in figures.",
        paired((figures, f"{face} What time is it?") for face, figures, _ in _TIMES),
        size=4,
    ),
)
