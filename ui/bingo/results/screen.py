"""A game's page of results: a box to paste them into, and a chart of what was missed most."""

from collections.abc import Iterator

import htpy as h
from htpy import Element, Node

from engine.bingo.caller.links import EDITOR, GAMES, RESULTS, link_from_caller
from engine.bingo.cards.entries import BETWEEN_CLUES, MOST_BYTES, is_too_large
from engine.bingo.library.class_results import ClassResults, LeftOut, Pasted, Tally, hardest, names_of_lists
from engine.bingo.library.game import BingoGame
from engine.bingo.library.hard_ones import keep_hard_ones
from engine.bingo.library.named_game import NAMING_OPTIONS, named_game
from engine.bingo.library.open_game import OpenGame, refusal_of
from engine.bingo.practice.results import Result
from engine.errors import quoted
from engine.forms import Field
from engine.links import Link
from engine.storage import keys
from engine.words import counted, listed
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.bingo.entries.presenter import Presenter, presenter_for
from ui.bingo.games.game_actions import GameActions
from ui.bingo.languages import language_of
from ui.bingo.my_games import games_on
from ui.widgets import forms
from ui.widgets.binning import bin_tool, throw_away
from ui.widgets.controls import button, icon, link_tool, name
from ui.widgets.refusal import Refusal

_HEADING = "Results of practice"
_HINT = "Paste as many as you like, with any text around them. Only the results are kept, and they have no names."
_NONE_FOUND = "There is no result in this text yet. A result begins with PARLOR and a bracket."
_TOO_LARGE = "That is too much text: the limit is 1 MB. Paste a part at a time."
_MOST_NAMED = 8


class ResultsScreen:
    """Its link names a game as the editor's does. A ready-made game joins My games with its first result."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self._link, self._games = page, link, games_on(page)
        self._actions = GameActions(page, link)
        page.name_unknown_option(link, NAMING_OPTIONS)
        self._box, self._report = Field("results", on_edit=self._take_in), list[str]()
        self._in_the_box: dict[Result, str] = {}
        self._box.turns_away = lambda text: _TOO_LARGE if is_too_large(text) else ""
        try:
            kept, self._problem = named_game(link.query, self._actions.running), ""
        except ValueError as error:
            kept, self._problem = self._games.new(BingoGame()), str(error)
        self._opened = OpenGame(self._games, self._games.get(kept.id) or self._games.twin_of(kept.game) or kept)
        self._catch_up()

    def draw(self) -> Drawing:
        """The box beside the chart."""
        game, my_games = self._opened.game, self._to(GAMES)
        if not game.entries:
            reason = self._problem or "Results are for a game with a list. Choose Edit on one, and then Results."
            return Refusal(_HEADING, reason, "My games", my_games).draw()
        body = h.div(".results")[
            h.div(".sheet.stack")[
                h.h2[name(game.name)],
                forms.lines(
                    self._box,
                    "Paste the results that were handed in",
                    _HINT,
                    rows=5,
                    spellcheck="false",
                    data_longest=MOST_BYTES,
                ),
                h.div(".stack", role="status")[[h.p(".caller-note")[sentence] for sentence in self._report]],
            ],
            h.section(".sheet.stack")[h.h2["Missed most"], self._chart()],
        ]
        editor = self._to(EDITOR, id=self._opened.id) if self._opened.id else self._link._replace(path=EDITOR)
        tools = [
            self._page.store.has_bin and bin_tool(self._page),
            link_tool("edit", "The game", editor),
            link_tool("grid", "My games", my_games),
        ]
        return Drawing(body, _HEADING, tools, labelled_tools=True, on_stored_elsewhere=self._catch_up)

    def _chart(self) -> Node:
        game, tallies, count = self._opened.game, self._tallies, len(self._results.results)
        if not count:
            share = action(self._actions.share, self._opened, None).named("open-share")
            return [
                h.p(".soft")["No results yet. At the end of a card of practice, each player gets one to hand in."],
                h.div(".row")[button([icon("share"), "Set it as practice"], share)],
            ]
        presenter = presenter_for(self._page, game.entries, language_of(self._page, game.spoken), maths=game.maths)
        clues, hard = dict(game.entries), set(hardest(tallies))
        about = "Each bar shows how many missed an answer, of those who had it on their card."
        rows = [
            _row(each, tallies[0], clues.get(each.answer, "(no longer in the game)"), presenter, each.answer in hard)
            for each in tallies
        ]
        can_make = not (hard.isdisjoint(clues) or refusal_of(game))
        return [
            h.p(data_results=count)[
                h.b[counted(count, "result"), "."], " ", about if rows else "Nobody missed a thing."
            ],
            h.div(".row")[
                button(
                    [icon("flag"), "Make a game of the hard ones"],
                    self.make_hard_game,
                    "primary",
                    disabled=not can_make,
                ),
                button([icon("bin"), "Clear the results"], self.clear_results, "quiet"),
            ],
            h.table(".results-chart", aria_label="Missed most")[h.tbody[rows]] if rows else None,
        ]

    def make_hard_game(self) -> None:
        """Put a game of what was missed most in My games, and show it."""
        missed = [each.answer for each in self._tallies]
        kept = keep_hard_ones(self._games, self._opened.game, hardest(self._tallies), missed)
        self._page.device.go(str(self._to(EDITOR, id=kept.id)))

    def clear_results(self) -> None:
        """Move the results to the bin, ready for another class."""
        throw_away(self._page, keys.RESULTS + self._opened.id, "The results are in the bin.", self._catch_up)
        self._box.fill("")
        self._report, self._in_the_box = [], {}
        self._catch_up()

    def _take_in(self) -> None:
        """A result counts from the moment that it is in the box, and stays when the box is emptied."""
        self._catch_up()
        pasted = self._results.sort_out(self._box.text, self._in_the_box)
        self._report = list(self._told(pasted)) or [_NONE_FOUND] * bool(self._box.text.strip())
        self._in_the_box = pasted.counted
        if pasted.counted:
            if not self._opened.is_kept:
                self._opened.change(lambda game: game)
                self._page.device.replace_link(str(self._to(RESULTS, id=self._opened.id)))
            self._results.add(list(pasted.counted))
            self._tallies = self._results.tallies()

    def _told(self, pasted: Pasted) -> Iterator[str]:
        if pasted.counted:
            yield f"{counted(len(pasted.counted), 'result')} added."
        if pasted.repeats:
            yield _left_out(pasted.repeats, "as a repeat")
        for other, left_out in names_of_lists(self._games, pasted.for_other_lists).items():
            yield _left_out(left_out, f"as it is for another list{f', {quoted(other)}' if other else ''}")
        if pasted.damaged:
            yield _left_out(pasted.damaged, "as it is damaged or cut short")

    def _to(self, path: str, **options: str) -> Link:
        return link_from_caller(self._actions.running.link, path, **options)

    def _catch_up(self) -> None:
        self._opened.catch_up()
        self._results = ClassResults(self._page.store, self._opened.kept)
        self._tallies = self._results.tallies()


def _row(tally: Tally, most: Tally, clues: str | None, presenter: Presenter, is_hard: bool) -> Element:
    clue = (
        clues
        and h.small[
            [[" · " * bool(n), name(presenter.in_line(each))] for n, each in enumerate(clues.split(BETWEEN_CLUES))]
        ]
    )
    return h.tr(class_={"hard": is_hard}, data_missed=tally.missed)[
        h.th(scope="row")[name(presenter.in_line(tally.answer)), " ", clue],
        h.td(style=f"--share:{tally.missed / most.missed:.3f}")[h.span[h.b[tally.missed], f" of {tally.met}"]],
    ]


def _left_out(results: list[LeftOut], why: str) -> str:
    named = [f"line {each.line:,}" + f" ({quoted(each.words)})" * bool(each.words) for each in results[:_MOST_NAMED]]
    more = [f"{len(results) - _MOST_NAMED:,} more"] * (len(results) > _MOST_NAMED)
    return f"Left out, {'each ' * (len(results) > 1)}{why}: {listed(named + more)}."
