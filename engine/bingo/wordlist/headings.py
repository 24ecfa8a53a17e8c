"""How much each row looks like no entry: a title, a header, the name of a section or a remark.

A sign counts only where few rows have it. In a list of `Week 1`, `Week 2`, … none is a title.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from string import digits

from engine.bingo.wordlist import kinds
from engine.bingo.wordlist.cells import DITTO, Row, share
from engine.bingo.wordlist.column_names import is_bingo, names_answers, names_clues, names_in, names_whole_list
from engine.bingo.wordlist.kinds import traits_of
from engine.bingo.wordlist.numbering import without_markers

LIKELY = "likely"
BARS = {LIKELY: 1.2, "possible": 0.2, "sure": 2.15}
"""A reading leaves out the rows that have more points than its bar."""

_REMARK = re.compile(r"(?:#+|//)(?: |$)").match
_HASH = re.compile(r"#+ ?[^\W\d]").match
_COLON = re.compile(r"[^\W\d]{3}[ \d]*[:：]$").search
_RULED = re.compile(r"(?:([-=*~_#])\1(?:\1* |\1+)[^\W\d].*\1\1|\[[^\W\d][^]]*\]|【.*】)$").match
_TITLE = re.compile(
    r"(?i)\b((word|spelling|vocab|vocabulary) ?list|bingo \w|(unit|week|lesson|chapter) \d)"
    r"|\w (words|vocabulary|bingo)\b"
).search
_MOST_AT_THE_TOP = 5
_COMPARED = 60
_HEADER_TRAITS = {
    (kinds.SCRIPT, True): 1.3,
    (kinds.SCRIPT, False): 1.3,
    (kinds.NUMBER, False): 1.3,
    (kinds.CAPITAL, True): 0.7,
    (kinds.CAPITAL, False): 0.4,
    (kinds.CAPITALS, True): 0.7,
    (kinds.ACCENT, True): 0.3,
    (kinds.SENTENCE, False): 0.3,
}
"""The points of a cell at the top that has a trait, or lacks it, when all below it do the opposite."""

Signs = dict[str, tuple[float, float]]
"""Each sign's points at the top of the list, and further down."""


class Headings:
    """The points of some rows."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        signs = _rare_signs(rows)
        remarks = {place for place, row in enumerate(signs) if "remark" in row}
        top = _top_places(rows, signs, remarks)
        self._top = {place: self._points_at_the_top(place, signs) for place in top}
        titles = [place for place, points in self._top.items() if points > BARS[LIKELY]]
        first = [*top, len(top)] if titles and len(top) < len(rows) else top
        like_titles = {"lone", "capital"} & {sign for place in first for sign in signs[place]}
        keys = {rows[place].key.rstrip(digits) for place in titles if " " in rows[place].key}
        again = {place for place, row in enumerate(rows) if row.key.rstrip(digits) in keys} if keys else set()
        again = again if 2 * len(again) <= len(rows) + 1 else set()
        self._later = {
            place: sum(later for _, later in row.values()) - 0.4 + 0.7 * bool(like_titles & row.keys())
            for place, row in enumerate(signs)
            if row
        } | dict.fromkeys((place for place in again if place > titles[-1]), 3)
        for place in top:  # One that stays at the top may be left out with the other sections.
            if self._top[place] > BARS[LIKELY] or not signs[place] or place == top[0]:
                self._later.pop(place, None)

    def _points_at_the_top(self, place: int, signs: Sequence[Signs]) -> float:
        row, own = self._rows[place], signs[place]
        below = [other for other in self._rows[place + 1 : place + _COMPARED] if other.filled > 1 or row.filled == 1]
        points = sum(at_the_top for at_the_top, _ in own.values())
        if "lone" in own and any("lone" in later for later in signs[place + _MOST_AT_THE_TOP // 2 : _COMPARED]):
            points -= 0.5
        if row.filled == 1:
            is_longer = share([other.first.count(" ") < row.first.count(" ") for other in below]) > 0.5
            is_a_name = names_whole_list(row.first) and below and (place == 0 or row.first[0].isupper())
            return points + 0.6 * (is_longer and "gap after" in own) + 1.6 * bool(is_a_name)
        if is_bingo(row):
            return 3
        if not below and len(self._rows) > place + 3:  # Only its first column has been filled in.
            return points + 0.9 + 0.4 * all(cell.istitle() for cell in row.cells if cell)
        is_under_a_pair = place > 0 and self._rows[place - 1].filled >= row.filled and not signs[place - 1]
        return points + min(_named(row, below), 0.9 if is_under_a_pair else 3) + _standing_out(row, below)

    def at_the_top(self, bar: str) -> list[int]:
        """The places of the titles and the header. All above a heading is one too."""
        last = max((place for place, points in self._top.items() if points > BARS[bar]), default=-1)
        return list(range(last + 1))

    def further_down(self, bar: str) -> list[int]:
        """The places of remarks, and of the headings of later parts."""
        return [place for place, points in self._later.items() if points > BARS[bar]]

    def cost_of(self, headings: str, asides: str) -> float:
        """The most by which two bars put a row on the wrong side of `LIKELY`; and more, if many rows go."""
        cost = 2 * max(0, len(self.further_down(asides)) / max(len(self._rows), 1) - 0.3)
        for points, places, bar in ((self._top, self.at_the_top, headings), (self._later, self.further_down, asides)):
            changed = set(places(bar)) ^ set(places(LIKELY))
            cost += max((abs(points[place] - BARS[LIKELY]) for place in changed if place in points), default=0)
        return cost


def _top_places(rows: Sequence[Row], signs: Sequence[Signs], remarks: set[int]) -> list[int]:
    """Any remarks and lone cells, and then the first row with more."""
    places: list[int] = []
    for place, row in enumerate(rows):
        places.append(place)
        is_plain = not signs[place] and not any(other.filled > 1 for other in rows[place : place + _MOST_AT_THE_TOP])
        is_last = row.filled > 1 and (len(names_in(row)) > 1 or not any(map(_is_a_header, rows[place + 1 : place + 2])))
        if place not in remarks and (is_last or is_plain or len(places) - len(remarks) >= _MOST_AT_THE_TOP):
            break
    return places


def _named(row: Row, below: Sequence[Row]) -> float:
    """The points of a row for the words of a header. `front - back` may be an entry, and so may a language."""
    places = names_in(row)
    if not places or (len(below) > 1 and share([places <= names_in(other) for other in below[:3]]) > 0.5):
        return 0
    if len(places) > 1:
        return 2.5 if _is_a_header(row) or not any(row.cells[place][0].islower() for place in places) else 1.5
    name = row.cells[min(places)]
    if names_whole_list(row.first) and row.cells[-1].istitle():
        return 1.6
    return 0.6 * (not name[0].islower() or names_answers(name) or names_clues(name))


def _is_a_header(row: Row) -> bool:
    return any(map(names_answers, row.cells[:_COMPARED])) and any(map(names_clues, row.cells[:_COMPARED]))


def _rare_signs(rows: Sequence[Row]) -> list[Signs]:
    steps = [row.line - above.line for above, row in pairwise(rows)]
    gaps = [1, *steps, 1]
    bare = without_markers(rows)
    widths = [len(row.cells) for row in rows[:_COMPARED]]
    usual_width = max(set(widths), key=widths.count, default=1)
    is_a_table = share([row.filled > 1 for row in rows[:_COMPARED]]) > 0.4
    signs: list[Signs] = [{} for _ in rows]

    def note(name: str, points: tuple[float, float], has: Callable[[int, Row], object], *, most: float = 0.4) -> None:
        places = [place for place, row in enumerate(rows) if has(place, row)]
        if len(places) - (places[:1] == [0] and rows[0].filled > 1) <= most * len(rows):
            for place in places:
                if rows[place].filled == 1 or name in ("remark", "hash"):
                    signs[place][name] = points

    def is_a_remark(place: int, row: Row) -> bool:
        if not _REMARK(row.first):
            return False
        is_among_remarks = sum(bool(_REMARK(other.first)) for other in rows[max(place - 1, 0) : place + 2]) > 1
        return is_among_remarks or (len(row.first) > 2 and (row.filled == 1 or len(row.cells) != usual_width))

    note("remark", (2, 2.4), is_a_remark, most=0.8)
    note("hash", (0.7, 0.7), lambda place, row: _HASH(row.first) and not signs[place])
    note("ruled", (2.2, 2.6), lambda _, row: _RULED(row.first) and not row.first.startswith("[image "))
    note("colon", (2.2, 2.6), lambda _, row: _COLON(row.first))
    note("title", (1.4, 0.5), lambda _, row: _TITLE(row.first))
    note("lone", (1.5, 0.55), lambda place, row: row.filled == 1 and (is_a_table or 0 not in gaps[place : place + 2]))
    note("no bullet", (1.5, 1.3), lambda place, row: bare[place] is row)
    note("capital", (0.7, 0.5), lambda place, _: bare[place].first[:1].isupper() and len(bare[place].first) > 2)
    note("capitals", (0.5, 0.5), lambda place, _: bare[place].first.isupper() and len(bare[place].first) > 3)
    note("gap before", (0, 0.5), lambda place, _: gaps[place] > 1)
    note("gap after", (0.7, 0), lambda place, _: gaps[place + 1] > 1, most=0.26)
    return signs


def _standing_out(row: Row, below: Sequence[Row]) -> float:
    """The points of a row of short names, for each way in which a cell differs from its whole column."""
    if len(below) < 3 or any(cell.count(" ") > 2 or cell[:1].isdigit() for cell in row.cells):
        return 0
    points = 0.0
    for place, name in enumerate(row.cells[:_MOST_AT_THE_TOP]):
        column = [traits_of(cell) for other in below if (cell := other.cell(place)) not in ("", DITTO)]
        is_of_two_scripts = kinds.SCRIPT in traits_of(name) and re.search("[a-z]{2}", name)
        if len(column) > 2 and re.search(r"[^\W\d]", name) and not is_of_two_scripts:
            most = max(
                worth * (has == (trait in traits_of(name)) and share([has == (trait in it) for it in column]) < 0.1)
                for (trait, has), worth in _HEADER_TRAITS.items()
            )
            points += most - 0.3 * (most > 0.5 and " " in name)
    return points
