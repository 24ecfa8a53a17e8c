"""Guessing what stands between an answer and its clue."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from engine.bingo.wordlist.cells import NUMBER, OTHER_SCRIPT, SEPARATORS, SUM, is_most, named, sample_of
from engine.bingo.wordlist.switches import Note
from engine.errors import quoted

_COMMON = ("tab", "semicolon", "dash", "comma")
_DECIMAL = r"[-−+]?\d+,\d+ ?[%€]?"
_MEASURE = rf"(?:{NUMBER}|{_DECIMAL})(?: ?[^\W\d]{{1,12}}[²³]?)?"
_WORD = rf"(?:[^\W\d]{{2}}|{OTHER_SCRIPT})"
_DASH_BY_A_WORD = r"[^\W\d]{2}[^\w\s]{0,3} [-–—] |\D [-–—] (?:\w )?\W?[^\W\d]{2}"
_BULLET = r"^\s*(?:[-*•]|\d+[.)]) "
_SURE_MARK = r"[-=]+>|[-–—:=|~#*/@$%]{2,}+|[=|→：—]| [-–] |(?<!\d):|: "
_ANY_MARK = r"[-–/\\~>#*@$，、،；]"
_LONG_WORD = rf"(?<![\\\w])[^\W\d²³]{{3}}|{OTHER_SCRIPT}"
_NUMBER_AND_SUM = r"[\d./%]+ ?\t.*\d(?: ?[x×*+÷] ?| / )\d"
_ANSWER_AND_SUMS = rf"[-−]?[\d./%]+: +{SUM}(?:(?:[,;]| \|) {SUM})*"
_COMPARED_LENGTH = 200
_SPACED = rf"\S  +\S|^[\w '-]*[a-zA-Z] (?:[^,;]* )?[a-z.]*{OTHER_SCRIPT}|^{OTHER_SCRIPT}+ [a-zA-Z]"
_AS_TYPED = {" - ": "dash", " – ": "dash", ": ": "colon", "：": "colon"}


def guess_separator(text: str, filename: str, notes: list[Note]) -> str:
    """The separator that the text seems to use, with a note if another may be meant."""
    if filename.endswith(".xlsx"):
        return "tab"
    lines = sample_of(text)
    if is_most([bool(re.fullmatch(_ANSWER_AND_SUMS, line[:_COMPARED_LENGTH].strip())) for line in lines]):
        return "colon"
    separator = _usual_separator(lines, filename)
    if len(lines) > 1 and not is_most(["\t" in line.strip() for line in lines]):
        lines = [re.sub(_BULLET, "", line).strip()[:_COMPARED_LENGTH] for line in lines]
        if mark := _first_mark(lines):
            return mark
        notes += _doubts(lines, separator)
    return separator


def _first_mark(lines: Sequence[str]) -> str | None:
    """A mark such as `:`, `=` or `---` that nearly every line has after its answer, before any comma or semicolon."""
    splits = [split for line in lines if (split := re.fullmatch(rf"([^,;\t]+?)({_SURE_MARK})(.+)", line))]
    marks = [_AS_TYPED.get(split[2]) or named(split[2]) for split in splits]
    mark, count = Counter(marks or [""]).most_common(1)[0]
    if count < max(2, 0.75 * len(lines)) or len({split[1] for split in splits}) == 1 or _are_counted(lines):
        return None
    # `12 - 3 x 4` has a clue, but `5 - 3` and `F = ma` are answers.
    has_clues = [
        re.search(_LONG_WORD, split[0]) or re.match(_NUMBER_AND_SUM, f"{split[1]}\t{split[3]}") for split in splits
    ]
    return mark if is_most([*map(bool, has_clues)]) else None


def _are_counted(lines: Sequence[str]) -> bool:
    """Whether the lines start as a numbered list does: `1 - cat`, `2 - dog`."""
    numbers = [int(match[1]) for line in lines if (match := re.match(rf"(\d{{1,4}}) ?[-–—:] (?:\w )?{_WORD}", line))]
    return 2 * len(numbers) > len(lines) and is_most([after - before == 1 for before, after in pairwise(numbers)])


def _doubts(lines: Sequence[str], separator: str) -> list[Note]:
    if separator == "list":
        sentence = "Every word between commas was read as an answer. If lines hold clues, choose Comma."
        return [Note(sentence, ("separator", "comma"))] if re.search("[,;]", lines[0]) else []
    if is_most([bool(re.search(_SPACED, re.split("[,;]| [-–—] ", line)[0])) for line in lines]):
        return [Note("If only a space stands between answer and clue, choose Space.", ("separator", "space"))]
    if separator != "none":
        return []
    if _are_counted(lines):
        dashed = is_most([bool(re.match(r"\d+ [-–—] ", line)) for line in lines])
        return [Note("If the numbers before the dashes are answers, choose Dash.", ("separator", "dash"))] * dashed
    if likeliest := _likeliest(lines):
        name = f"a {likeliest}" if likeliest in SEPARATORS else quoted(likeliest)
        sentence = f"Each line was kept whole. If {name} stands between answer and clue, choose that separator."
        return [Note(sentence, ("separator", likeliest))]
    return []


def _likeliest(lines: Sequence[str]) -> str | None:
    """A separator for lines that have no clear one: a mark beside a word on most of them, or a common one on any."""
    marked = rf"(?:{_WORD} ?|^\S+ (?=\S+ {_WORD}))({_SURE_MARK}|{_ANY_MARK}) ?\S"
    # One word with a hyphen or a slash in it is an answer.
    marks = [match[1] for line in lines if (match := re.search(marked, line)) and not re.fullmatch(r"[\w/-]+", line)]
    if 2 * len(marks) >= len(lines):
        mark = Counter(marks).most_common(1)[0][0]
        return _AS_TYPED.get(mark) or named(mark)
    best = max(_COMMON, key=lambda separator: _share_with(separator, lines, is_table=False))
    return best if any(re.search(f"[^0-9]{SEPARATORS[best]}.", line) for line in lines) else None


def _usual_separator(lines: Sequence[str], filename: str) -> str:
    """A tab, semicolon, dash or comma, or "list" or "none". A file's name tips the balance."""
    if len(lines) == 1 and lines[0].strip().count("\t") == 1:
        return "tab"
    under_a_title = len(lines) == 2 and not re.search("[\t,;]", lines[0]) and _is_a_list(lines[1])
    if len(lines) == 1 or under_a_title:
        return "list"
    is_table = filename.endswith((".csv", ".tsv"))
    shares = {separator: _share_with(separator, lines, is_table) for separator in _COMMON}
    best = max(shares, key=shares.__getitem__)
    if shares[best] <= 0.5:
        return "none"
    if best == "semicolon" and _has_semicolons_in_clues(lines):
        return "comma"
    return "list" if best == "comma" and not is_table and _are_lists(lines) else best


def _is_a_list(line: str) -> bool:
    return line.count(", ") > 1 or len(re.findall(r"\D,", line)) > 2


def _are_lists(lines: Sequence[str]) -> bool:
    """Whether the lines are words with commas between them. The last line of such a list may be short."""
    return is_most([line.count(", ") > 1 for line in lines]) or all(line.count(", ") > 2 for line in lines[:-1])


def _has_semicolons_in_clues(lines: Sequence[str]) -> bool:
    """A program wrote the commas of `tea,green; or black`, and a person the semicolon."""
    if any(re.search(";(?! )", line) for line in lines):
        return False
    return all(re.match(r"[^;,]*+(?<!\d),(?! )", line) for line in lines if ";" in line)


def _share_with(separator: str, lines: Sequence[str], is_table: bool) -> float:
    """How strongly the lines speak for a separator, from 0 up. More than 0.5 is enough."""
    between = SEPARATORS[separator]
    if separator == "tab":  # Nobody types one inside an answer, but lines may be indented with it.
        tabbed = sum("\t" in line for line in lines) / len(lines)
        return 0.6 + tabbed if any("\t" in line.strip() for line in lines) else 0
    if separator == "dash":  # Most lines of a list of sums have one too, but not beside a word.
        return 0 if is_table else _share_with_dash(lines)
    if separator == "comma":
        number = NUMBER if is_table else _MEASURE
        lines = [line for line in lines if not re.fullmatch(number, line.strip())]
    share = sum(bool(re.search(between, line)) for line in lines) / max(1, len(lines))
    # A program writes no space after a separator. In its file, one such line settles the matter.
    written = is_table and any(re.search(rf"{between}(?! )", line) for line in lines)
    # A spreadsheet that writes semicolons leaves commas unquoted, but hardly the other way round.
    return (0.51 + share / 2 if written else share) + (0.2 if separator == "semicolon" and share > 0.5 else 0)


def _share_with_dash(lines: Sequence[str]) -> float:
    """A title, or an answer with no clue, doesn't speak against the dash. A comma before it does."""
    if all(re.search(_DASH_BY_A_WORD, line) for line in lines):
        return 1
    votes = [bool(re.search(_DASH_BY_A_WORD, re.split("[,;]", line, maxsplit=1)[0])) for line in lines]
    return 1 if is_most(votes) else sum(votes) / len(votes)
