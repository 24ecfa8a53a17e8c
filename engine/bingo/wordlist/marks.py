"""The marks in a text that may part cells or end entries, and how out of place each is if it is left inside a cell."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from engine.bingo.wordlist.cells import BRACKETS, NUMBER, OTHER_SCRIPT, QUOTED, TYPED_DASH, share

_TERM = r"[-−(√]*+(?:sqrt\()?(?:\d++(?:[.,]\d++)?[a-z]?|[a-z])[)²³%]*+"
SUM = rf"{_TERM}(?: ?[-−–+×x*·÷/^] ?{_TERM})++"
"""A calculation with no words in it: `3 × 4`, `(2 + 1) x 4`."""


class Mark(NamedTuple):
    """What it costs to leave a mark inside an answer, and inside a clue. Under 1, it may well belong there."""

    in_answer: float
    in_clue: float = 0


_PICTURE = "[\u2600-\u27bf\U0001f000-\U0001faff]"
_WORD = re.compile(rf"(?<![\\\w])[^\W\d²³]{{3}}|{OTHER_SCRIPT}|{_PICTURE}|^[^\W\d]{{2}}\W+[^\W\d]{{2}}")
_MEASURE = re.compile(r"[-−+]?[$£€]?\d+,\d+ ?(?:[%€]|[^\W\d]{1,12}[²³]?)?")
_A_NUMBERS = r"^[-−]?(?:\d+ (?=\d+/))?[\d./%]+"
_ITS_SUM = r"(?=.*\d(?: ?[x×*+÷−] ?| / )\d)"
_ANYWHERE = (
    ("tab", r"\t", Mark(4, 3)),
    ("semicolon", r";(?! )", Mark(3, 2.5)),
    ("semicolon", r"; ", Mark(2, 0.3)),
    ("comma", r",(?! )", Mark(2.2, 0.8)),
    ("comma", r"^[A-ZÀ-Þ][^,]*+, [A-ZÀ-Þ][^,]*+$|^[\d.]++(?:, [\d.]++)++, [_?…]", Mark(0.85)),  # `Paris, France`
    ("comma", r", (?<!\w \d, )(?<!\w \d\d, )|, (?!\d{4}\b)", Mark(1.6)),  # But not in `July 4, 1776`.
    ("gap", r"\S {2,}+\S", Mark(1.4, 0.2)),
    ("colon", rf"{_A_NUMBERS}: +{SUM}", Mark(2)),
    ("dash", rf"{_A_NUMBERS} [-–—] {_ITS_SUM}", Mark(0.8)),
    (" = ", rf"{_A_NUMBERS} = (?:{_ITS_SUM}|{SUM}$)", Mark(0.8)),
    (" = ", r"^[^=]++(?<= )= [^=]++$", Mark(0.2)),
    ("dash", rf"^(?!{SUM}$)[^-–—]++(?<= )[-–—] [^-–—]++$", Mark(0.2)),
)
_AMONG_WORDS = (  # `5 - 3`, `F = ma` and `10:30` are answers.
    ("dash", r"\s[-–—](?:\s|$)", Mark(2, 1.6)),
    ("dash", TYPED_DASH, Mark(1.6, 0.3)),
    ("colon", r"(?<![\d:]):(?![:/=-])|(?<!:):\s|：", Mark(2, 1)),
    ("dots", r"\S ?(?:\.{3,}+|…++) ?\w", Mark(0.45)),
    ("space", rf"^[a-zA-ZÀ-ž]{{2}}(?:(?!{OTHER_SCRIPT})[^,;])*+(?<=[\w .(（～])\w", Mark(0.8)),
    ("space", rf"^(?:{OTHER_SCRIPT}| )++[a-zA-Z]{{2}}", Mark(0.8)),
    ("space", r"^\d+ [^\W\d]{3}\D*$", Mark(0.2)),
    ("brackets", r"\w ?[(（][^(（]{3,}[)）]$", Mark(0.2)),
)
_SIGN = r"[-–—:=|~#*/\\@$%^&+_<>→⇒⟶↔•·，、；،。＝｜]"
_ANY_OTHER = re.compile(rf"(?<=\S)( ?)((?<!{_SIGN}){_SIGN}++)( ?)(?=\S)")
_PROGRAMS = re.compile(rf"(?m)^(?! ?{NUMBER} ?$).*?(?:;(?! )|,(?! |0\d\d(?!\d)))")
_BLOTTED = re.compile(rf"(?<![^\n\t,;|]){QUOTED}(?![^\n\t,;|])|{BRACKETS}|&#?\w+;|://\S*?\.\w+")
_LINES, _LONGEST_LINE, _LONGEST_SAMPLE, _LOOKED_AT = 100, 2000, 12_000, 300
BETWEEN_ANSWERS = {"comma", "semicolon", "、", "，", "،"}
"""A list of answers may mix these."""
_SHARE_NEEDED = {1.6: 0.3, 1: 0.5, 0.5: 0.7}
"""A mark that costs more than so much is tried if so many of the lines have it."""
_TYPED = {"tab", "dash", "colon", "gap", "=", " = "}


def sample_of(text: str) -> str:
    """The first lines, by which a text is judged. The marks inside quoted cells, brackets and HTML are blotted out."""
    head = ""
    for line in islice(re.finditer(r"([^\n]++)((?:\n[ \t,;]*+(?=\n))*+)", text), _LINES):
        head += line[1][:_LONGEST_LINE] + "\n" * min(1 + line[2].count("\n"), 4)
        if len(head) > _LONGEST_SAMPLE:
            break
    if "\t" not in head and (tab := text.find("\t")) > 0:  # One tab settles much, however late it comes.
        head += text[text.rfind("\n", 0, tab) + 1 : tab + _LOOKED_AT].partition("\n")[0][-_LONGEST_LINE:]
    head = re.sub(r"</?[a-zA-Z][^<>\n\t]*>|\[sound:[^]\n]*\]", "x", head)
    return _BLOTTED.sub(lambda found: " ".join(re.sub(rf'[,;"]|{_SIGN}', " ", found[0]).split()), head)


@lru_cache(maxsize=4096)
def marks_in(cell: str) -> Mapping[str, Mark]:
    """Each mark that a cell could be cut at, by its name as a separator."""
    cell = re.sub(rf"(?<![\d,]){NUMBER}(?!,?\d)", "0", cell[:_LOOKED_AT])
    if _MEASURE.fullmatch(cell):
        return {"comma": Mark(0.3)}
    has_words = _WORD.search(cell)
    known = (*_AMONG_WORDS, *_ANYWHERE) if has_words else _ANYWHERE
    found = dict(_other_marks(cell)) if has_words else {}
    found |= {name: mark for name, pattern, mark in reversed(known) if re.search(pattern, cell)}
    if "=" in found:
        found.pop(" = ", None)
    return found


def _other_marks(cell: str) -> Iterator[tuple[str, Mark]]:
    """Any sign between two words, with a space on both sides or on neither. Some are often part of a word."""
    for found in _ANY_OTHER.finditer(cell):
        before, signs, after = found.groups()
        by_a_digit = cell[found.start() - 1].isdigit() or cell[found.end()].isdigit()
        if signs in ("-", "–", "—", ":") and (before or after or signs != "-"):
            continue  # These have names.
        if signs in "=|→" or (len(signs) > 1 and not signs.startswith("_")):
            yield signs, Mark(2.2, 1.6 if signs != "|" else 0.5)
        elif (before == after and not by_a_digit) or not signs.isascii():
            is_in_words = signs[0] in "-&+_。" or (signs == "/" and " " not in cell and cell.isascii())
            yield signs, Mark(0.3 if is_in_words else 0.9)


def separators_in(lines: Sequence[str], *, is_a_table: bool) -> list[str]:
    """The marks that are worth trying between answer and clue: the weaker one is, the more lines must have it."""
    found = [marks_in(line) for line in lines]
    counts = Counter(name for marks in found for name in marks)
    tried = [name for name in counts if _is_repeated(name, lines)]
    if is_a_table:
        tried += [name for name in ("semicolon", "comma") if name in counts]
    has_typed = [marks.keys() & _TYPED for marks in found]
    if share(has_typed) > max(0.7, 0.1 + max(counts[name] for name in _TYPED) / max(len(lines), 1)):
        tried.append("mixed")
    return list(dict.fromkeys(tried))


def after_numbers(sample: str) -> list[str]:
    """In `1: uno` the numbers may count the lines, or they may be the answers."""
    found = Counter(re.findall(r"(?m)^\d+ ?(?:(:)|[-–—]) (?=[^\W\d])", sample))
    return ["colon" if mark else "dash" for mark, count in found.items() if count > 1]


def looks_like_a_pair(line: str) -> bool:
    """Whether a line is a word, or a few in lower case, and then a clue. `Star Wars: A New Hope` is a title."""
    found = re.match(r"([^\W\d]{3}[^:]{0,40}?)(?:: | [-–—] )\w", line)
    return bool(found and (" " not in found[1].strip() or found[1].islower()))


def _is_repeated(name: str, lines: Sequence[str]) -> bool:
    strength, having = strength_of(name, lines), [line for line in lines if name in marks_in(line)]
    if strength < 0.5 and any(line.count(name) > 1 for line in having):  # `mother-in-law` shows what its hyphens are.
        return False
    needed = next((needed for stronger, needed in _SHARE_NEEDED.items() if strength > stronger), 0.8)
    return len(having) >= needed * len(lines)


def strength_of(name: str, lines: Sequence[str]) -> float:
    """The most that a mark costs in any of these lines, or 1 if they don't have it."""
    return max((marks_in(line)[name].in_answer for line in lines if name in marks_in(line)), default=1)


def is_written_by_a_program(sample: str, *, is_a_table: bool) -> bool:
    """Nobody types a tab inside an answer, and in a .csv file a comma with no space after it parts two cells."""
    return bool(re.search(r"\S *\t+ *\S", sample) or (is_a_table and _PROGRAMS.search(sample)))


def endings_in(lines: Sequence[str]) -> list[str]:
    """The marks that are worth trying between the entries of one line."""
    times = [_times_in(line) for line in lines]
    has_numbers_inside = any(re.search(r"(?:\t|  |[,;] )\d{1,3}[.)]\s", line) for line in lines)
    tried = []
    for name in dict.fromkeys(name for line in times for name in line):
        having = [line for line in times if name in line]
        is_repeated = len(lines) == 1 or has_numbers_inside or any(max(line.values()) > 1 for line in having)
        if is_repeated and 2 * len(having) >= len(lines) - 1 and strength_of(name, lines) > 0.8:
            tried.append(name)
    words = [line.count(" ") + 1 for line in (lines[1:] if len(lines) == 2 else lines[:-1] or lines)]
    if any(
        line.get(name) == count > 1
        for line, count in zip(times, words, strict=False)
        for name in line.keys() - BETWEEN_ANSWERS - {"tab"}
    ):
        return [*tried, "space"]  # Each word is a pair, as in `cat=gato dog=perro`.
    are_rows = min(words, default=0) > 4 or (len(set(words)) == 1 and words[0] > 2 and len(lines) < 9)
    return tried or ["space"] * are_rows


def _times_in(line: str) -> dict[str, int]:
    patterns = {"comma": ",(?=.)", "semicolon": ";(?=.)", "tab": "\t+", "gap": "  +", "dash": r"[-–—] ", "colon": ":"}
    return {name: len(re.findall(patterns.get(name) or re.escape(name), line)) for name in marks_in(line)}
