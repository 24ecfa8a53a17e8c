"""The kept games: the trend of the points given away, and a list that leads to each review."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

import htpy as h
from htpy import Element, Node

from engine.cribbage.board import side_of
from engine.cribbage.links import DAILY, GAMES, PLAY, TRAIN
from engine.cribbage.playing.cast import cast_of
from engine.forms import Field
from engine.lazy import OnUse
from engine.links import Link
from engine.words import counted, listed
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.app.waiting import carry_on
from ui.cribbage import EXPERT_TABLES, history
from ui.cribbage.history import KeptGame
from ui.cribbage.navigation import screen_tools
from ui.cribbage.study.chart import line_chart, tiles
from ui.cribbage.study.days import day_of
from ui.cribbage.study.notice import Notice
from ui.widgets import forms
from ui.widgets.binning import bin_button, throw_away
from ui.widgets.caching import cached_html
from ui.widgets.controls import button, name, tool

if TYPE_CHECKING:
    from ui.cribbage.study import judging
else:
    judging = OnUse("ui.cribbage.study.judging")

TITLE = "Your games"
PAGE = 20
IN_THE_TREND = 100
LATELY = 10
"""How many games a mean is taken over."""


class GamesScreen:
    """Only the newest games are read, so the list opens as fast with two thousand as with a hundred."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self._listed = page, PAGE
        self._player = Field("player", link.query.get("player", "").strip(), on_edit=self._follow)
        self._judging: judging.Judging | None = None
        self._deleted: dict[str, KeptGame] = {}
        """Their rows stay, so that no other slides under the finger."""
        page.name_unknown_option(link, [self._player.name])
        self._load()

    def _load(self) -> None:
        """Read the games, and start on the newest that has not been judged."""
        store = self._page.store
        self._games = list(islice(history.newest_first(store), max(self._listed, IN_THE_TREND)))
        self._count = len(history.keys(store))
        self._deleted = {key: game for key, game in self._deleted.items() if store.get(key) is None}
        self._people = history.people_in(self._games)
        if self._people and self._player.text not in self._people:
            self._player.fill(self._people[0])
        self._waiting = [game for game in self._games if game.given is None]
        if self._waiting:
            carry_on(self._judge_next())

    async def _judge_next(self) -> None:
        await self._page.downloads.fetch(EXPERT_TABLES, lasting=True)
        if self._judging and not self._judging.done:
            return
        self._judging = judging.judging_of(self._page, self._waiting[0], self._load) if self._waiting else None
        if self._waiting and not self._judging:
            self._load()

    def _follow(self) -> None:
        self._page.device.replace_link(str(Link(GAMES, {"player": self._player.text})))

    # Actions

    def more(self) -> None:
        """List older games too."""
        self._listed += IN_THE_TREND
        self._load()

    def delete(self, game: KeptGame) -> None:
        """Move a game to the bin."""
        throw_away(self._page, game.key, "The game is in the bin.", self._load)
        self._deleted[game.key] = game
        self._load()

    # Drawing

    def draw(self) -> Drawing:
        """The trend over the list."""
        tools = screen_tools(PLAY, DAILY, TRAIN)
        if not (self._games or self._deleted):
            words = "Each game that you finish is kept here, with its review and the points that you gave away."
            empty = Notice(TITLE, "No finished games yet", words).draw()
            way_to_bin = h.div(".column.row")[bin_button(self._page)]
            return empty._replace(body=[empty.body, way_to_bin], tools=tools, on_stored_elsewhere=self._load)
        under_way, today = self._judging if self._waiting else None, self._page.device.now()
        rows = sorted([*self._games[: self._listed], *self._deleted.values()], key=lambda game: game.key)
        body = h.div(".column.stack")[
            self._trend(),
            h.section(".sheet.stack")[
                h.h2[counted(self._count, "game")],
                under_way.progress(f"Going over {counted(len(self._waiting), 'new game')}…") if under_way else None,
                h.ol(".crib-games")[[self._row(game, today) for game in reversed(rows)]],
                h.div(".row")[
                    button("Older games", self.more) if self._count > self._listed else None, bin_button(self._page)
                ],
            ],
        ]
        timer = under_way.timer() if under_way else None
        return Drawing(body, TITLE, tools, timer=timer, on_stored_elsewhere=self._load)

    def _trend(self) -> Element:
        player = self._player.text
        games = [
            _Figures(game.deals, *game.given[game.people[player]])
            for game in reversed(self._games[:IN_THE_TREND])
            if game.given and player in game.people
        ]
        choice = forms.select(self._player, "Whose games", {each: each for each in self._people})
        train = Link(TRAIN, {"player": player} if len(self._people) > 1 else {})
        return h.section("#trend.sheet.stack")[
            h.h2["Points given away a deal"],
            choice if len(self._people) > 1 else None,
            [_lately(games), _chart(games)] if games else None,
            h.a(".button.primary", href=str(train))["Train on these mistakes"],
        ]

    def _row(self, game: KeptGame, today: str) -> Element:
        seat = game.people.get(self._player.text, min(game.people.values()))
        link = _link_to(game.code, seat)
        given = None if game.given is None else sum(game.given[seat]) / 10
        when = day_of(game.date, today) + (" · daily deal" if f"/{history.DAILY_MARK}" in game.key else "")
        who = "" if game.players[seat] == self._player.text else game.players[seat]
        deleted = game.key in self._deleted
        return h.li(class_={"deleted": deleted})[
            h.span(".visually-hidden")["In the bin: "] if deleted else None,
            _entry(link, who, *_result(game, seat), when, given),
            tool("copy", "Copy link", action(self._page.copy, self._page.device.site_url + link).spelled(game.key)),
            tool("bin", "Delete", action(self.delete, game).spelled(game.key), disabled=deleted),
        ]


class _Figures(NamedTuple):
    """One player's game: its deals, and the tenths of a point given away."""

    deals: int
    throws: int
    plays: int
    counts: int


def _a_deal(games: Sequence[_Figures], kinds: slice = slice(1, None)) -> float:
    return sum(sum(list(game)[kinds]) for game in games) / 10 / sum(game.deals for game in games)


def _games(games: Sequence[_Figures]) -> str:
    """What follows "the last": "game", or "3 games"."""
    return "game" if len(games) == 1 else f"{len(games)} games"


def _lately(games: Sequence[_Figures]) -> Node:
    recent, earlier = games[-LATELY:], games[-2 * LATELY : -LATELY]
    figures = {"In all": _a_deal(recent)} | {
        label: _a_deal(recent, slice(place, place + 1)) for place, label in enumerate(("Throws", "Play", "Counts"), 1)
    }
    before = f" In the {_games(earlier)} before, it was {_a_deal(earlier):.1f}." if earlier else ""
    return [
        tiles({label: f"{points:.1f}" for label, points in figures.items()}),
        h.p(".hint")[f"Over the last {_games(recent)}.{before} Fewer is better, and luck plays no part."],
    ]


def _chart(games: Sequence[_Figures]) -> Node:
    if len(games) < 2:
        return None
    each = [_a_deal([game]) for game in games]
    means = [_a_deal(games[max(end - LATELY, 0) : end]) for end in range(1, len(games) + 1)]
    top = 2 * ceil(max(min(max(each), 2 * max(means)), 1) / 2)  # One dreadful game must not flatten the rest.
    label = f"Over {len(games)} games, the mean went from {means[0]:.1f} to {means[-1]:.1f} points a deal."
    scale = [str(top), str(top // 2), "0"]
    return h.figure[
        line_chart([mean / top for mean in means], scale, label, dots=[min(points / top, 1) for points in each]),
        h.figcaption(".hint")[f"A dot for each game, the oldest first. The line is the mean of {LATELY}."],
    ]


def _result(game: KeptGame, seat: int) -> tuple[bool, str, str]:
    """Whether the seat won, the scores from its side, and its opponents."""
    others = [other for other in range(len(game.players)) if other not in side_of(seat, len(game.players))]
    scores = [game.scores[seat], *sorted((game.scores[other] for other in others), reverse=True)]
    cast = cast_of(game.players)
    sides = scores[:2] if len(game.players) == 4 else scores
    return scores[0] > scores[1], "–".join(map(str, sides)), listed(cast[other].title for other in others)


@lru_cache(maxsize=2048)
def _link_to(code: str, seat: int) -> str:
    return str(history.review_link(code, seat))


@cached_html
def _entry(link: str, who: str, won: bool, scores: str, against: str, when: str, given: float | None) -> Element:
    result = [name(who), " won" if won else " lost"] if who else "Won" if won else "Lost"
    return h.a(href=link)[
        h.span(".grow")[h.b(class_={"won": won})[result, " ", scores], h.small[name(against), " · ", when]],
        h.span(".crib-given")[h.b["…" if given is None else f"{given:.1f}"], h.small["given away"]],
    ]
