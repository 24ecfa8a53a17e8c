"""Tries the choices on a text's first lines, each within the one before, and ranks the readings by `regularity`."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import inf
from operator import attrgetter
from typing import NamedTuple

from engine.bingo.wordlist import folding, marks, markup, regularity
from engine.bingo.wordlist.cells import LINE, LIST, NONE, Row, named
from engine.bingo.wordlist.columns import column_choices
from engine.bingo.wordlist.folding import ONE, WRAPPED
from engine.bingo.wordlist.headings import BARS, Headings
from engine.bingo.wordlist.numbering import bullet_choices, without_markers
from engine.bingo.wordlist.regularity import MARGIN
from engine.bingo.wordlist.source import Source
from engine.bingo.wordlist.switches import Switches
from engine.bingo.wordlist.table import header_of, left_out, plain_rows

_MOST_ROWS = 120


class Ranked(NamedTuple):
    """The switches that are settled so far, and what they cost."""

    cost: float
    switches: Switches


class _Body(NamedTuple):
    """A choice of the rows that count."""

    choice: Ranked
    rows: Sequence[Row]
    header: Row | None


def ranked(source: Source, given: Switches) -> list[Ranked]:
    """The best reading that keeps to the switches that are given, at cost 0, and then those within the margin."""
    if source.is_export:
        return [Ranked(0, given._replace(separator=named(given.separator or "comma")))]
    sample = source._replace(text=marks.sample_of(source.text))
    found, best = list[Ranked](), Ranked(inf, given)
    for cut in _cuts(sample, _as_given(source, given)):
        rows = sample.rows(cut.switches.separator or NONE, cut.switches.ending or LINE)[:_MOST_ROWS]
        rows = plain_rows(rows, html=False, cloze=True)
        for fold in _folds(rows, cut):
            for body in _bodies(sample, folding.folded(rows, fold.switches.lines or ONE), fold):
                if body.choice.cost < best.cost + MARGIN:
                    found += _columns(sample, body)
                    best = min(found, key=attrgetter("cost"))
    if given.html is None and not source.declared.html and markup.has_html(source.text):
        found.append(Ranked(best.cost + regularity.cost_of_html(source.text), best.switches._replace(html=True)))
    if not given.separator and _may_have_a_few_clues(sample, best.switches):
        with_clues = best.switches._replace(separator="mixed", columns=given.columns or (0, 1))
        found.append(Ranked(best.cost + regularity.COST_OF_A_FEW_CLUES, with_clues))
    found.sort(key=attrgetter("cost"))
    return [Ranked(cost - found[0].cost, each) for cost, each in found if cost < found[0].cost + MARGIN]


def _may_have_a_few_clues(sample: Source, best: Switches) -> bool:
    """Whether a list of plain lines has one like `frog: It hops`. Too few such lines get no separator tried."""
    is_plain = (best.separator, best.ending, best.lines) == (NONE, LINE, ONE) and not sample.is_a_sheet
    return is_plain and any(map(marks.looks_like_a_pair, _likely_entries(sample, LINE)))


def _as_given(source: Source, given: Switches) -> Switches:
    """A separator that is named, by a person or by the file, is taken at its word."""
    if separator := named(given.separator or source.declared.separator or ""):
        separator, ending = (NONE, LIST) if separator == LIST else (separator, named(given.ending or LINE))
        given = given._replace(separator=separator, ending=ending, lines=given.lines or ONE)
    return given._replace(html=source.declared.html if given.html is None else given.html)


def _cuts(sample: Source, given: Switches) -> Iterator[Ranked]:
    """What ends an entry, and what parts its cells."""
    if given.separator:
        yield Ranked(0, given)
        return
    lines, has_tabs = _likely_entries(sample, LINE), "\t" in sample.text
    for ending in [named(given.ending)] if given.ending else [LINE, *marks.endings_in(lines)]:
        entries = lines if ending == LINE else _likely_entries(sample, ending)
        tried = [NONE, *marks.separators_in(entries, is_a_table=sample.is_a_table), *marks.after_numbers(sample.text)]
        for separator in dict.fromkeys(["tab", *tried] if has_tabs and ending == LINE else tried):
            if sample.is_a_sheet and has_tabs and (ending, separator) not in ((LINE, "tab"), ("tab", NONE)):
                continue
            if separator == "mixed" and ending != LINE:
                continue
            cost = regularity.cost_of_separator(separator, entries)
            cost += regularity.cost_of_ending(ending, lines, has_cells=separator != NONE)
            is_a_list = separator == NONE and ending in marks.BETWEEN_ANSWERS and not given.ending
            yield Ranked(cost, given._replace(ending=LIST if is_a_list else ending, separator=separator))


def _likely_entries(sample: Source, ending: str) -> list[str]:
    """The entries, uncut, without the remarks and bullets whose marks would mislead."""
    rows = sample.rows(NONE, ending)[:_MOST_ROWS]
    rows = [row for row in rows if not row.first.startswith(("# ", "##", "// "))] or rows
    return [row.first for row in without_markers(rows) if row.first]


def _folds(rows: Sequence[Row], cut: Ranked) -> Iterator[Ranked]:
    """How many lines an entry takes."""
    yield Ranked(cut.cost, cut.switches._replace(lines=cut.switches.lines or ONE))
    for lines in () if cut.switches.lines else folding.LINES[1:]:
        if (cost := regularity.cost_of_lines(rows, lines)) is not None:
            yield Ranked(cut.cost + cost, cut.switches._replace(lines=lines))


def _bodies(sample: Source, rows: Sequence[Row], fold: Ranked) -> Iterator[_Body]:
    """Which rows count. The cells are judged on the likeliest choice, so no row goes just to make the rest even."""
    given, headings, seen, of_cells = fold.switches, Headings(rows), set(), None
    for bars in product([given.headings] if given.headings else BARS, [given.asides] if given.asides else BARS):
        switches = given._replace(headings=bars[0], asides=bars[1])
        top, asides = left_out(sample, headings, switches)
        if (out := frozenset([*top, *asides])) in seen:
            continue
        seen.add(out)
        body = [row for place, row in enumerate(rows) if place not in out]
        header = header_of(sample, given.separator or NONE, rows, top)
        choices = {given.bullets: 0.0} if given.bullets else bullet_choices(body, is_a_sheet=sample.is_a_sheet)
        for bullets, of_bullets in choices.items():
            bare = without_markers(body, bullets=bullets)
            if of_cells is None:
                of_cells = regularity.cost_of_cells(sample, body, bare, given)
            cost = fold.cost + of_cells + headings.cost_of(*bars) + of_bullets
            yield _Body(Ranked(cost, switches._replace(bullets=bullets)), bare, header)


def _columns(sample: Source, body: _Body) -> Iterator[Ranked]:
    """Which columns count. A person types a space after a comma, and then a clue may have more of them."""
    cost, given = body.choice
    is_typed = given.separator in ("dash", "colon") or (given.separator == "comma" and ", " in sample.text)
    may_run_on = (is_typed and not sample.declared.separator) or given.lines not in (ONE, WRAPPED)
    for more, columns in column_choices(body.rows, body.header, sample.declared.bookkeeping, may_run_on=may_run_on):
        if columns != "all" or given.lines == ONE:
            yield Ranked(cost + more, given._replace(columns=given.columns or columns))
