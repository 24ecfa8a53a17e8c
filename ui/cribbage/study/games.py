"""The past games: the trend of the points given away, and a list that leads to each review."""

from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING

import htpy as h
from htpy import Element, Node

from engine.cribbage.links import games_link, review_link, training_link
from engine.cribbage.playing.past_games import PastGame, PastGames
from engine.cribbage.study.days import date_in_words
from engine.cribbage.study.listing import Listing, Result
from engine.cribbage.study.trend import LATELY, Mean, Trend, trend_of
from engine.forms import Field
from engine.lazy import OnUse
from engine.links import Link
from engine.words import counted, listed
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.app.waiting import carry_on
from ui.cribbage import EXPERT_TABLES
from ui.cribbage.study.placeholders import Notice, progress
from ui.cribbage.study.tiles import tiles
from ui.widgets import forms
from ui.widgets.binning import bin_button, throw_away
from ui.widgets.caching import cached_html
from ui.widgets.chart import line_chart
from ui.widgets.controls import button, name, tool

if TYPE_CHECKING:
    from engine.cribbage.study import judging
else:
    judging = OnUse("engine.cribbage.study.judging")

TITLE = "Past games"


class GamesScreen:
    """The list, while any game on it that has no figures yet is judged."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self._listing = page, Listing(page.store)
        self._player = Field("player", link.query.get("player", "").strip(), on_edit=self._follow)
        self._judging: judging.Judging | None = None
        page.name_unknown_option(link, [self._player.name])
        self._load()

    def _load(self) -> None:
        """Read the games, and start on the newest that has not been judged."""
        self._listing.load()
        if (people := self._listing.people) and self._player.text not in people:
            self._player.fill(people[0])
        if self._listing.unjudged:
            carry_on(self._judge_next())

    async def _judge_next(self) -> None:
        await self._page.downloads.fetch(EXPERT_TABLES, lasting=True)
        is_busy = self._judging and not self._judging.done
        if (unjudged := self._listing.unjudged) and not is_busy:
            self._judging = judging.judge_past_game(PastGames(self._page.store), unjudged[0], self._load)
            if not self._judging:  # It didn't open, and has gone to the bin.
                self._load()

    def _follow(self) -> None:
        self._page.device.replace_link(str(games_link(self._player.text)))

    # Actions

    def more(self) -> None:
        """List older games too."""
        self._listing.lengthen()
        self._load()

    def delete(self, game: PastGame) -> None:
        """Move a game to the bin."""
        throw_away(self._page, game.key, "The game is in the bin.", self._load)
        self._listing.deleted[game.key] = game
        self._load()

    # Drawing

    def draw(self) -> Drawing:
        """The trend over the list."""
        listing = self._listing
        if not (listing.games or listing.deleted):
            words = "Each game that you finish is kept here, with its review and the points that you gave away."
            empty = Notice(TITLE, "No finished games yet", words).draw()
            way_to_bin = h.div(".column.row")[bin_button(self._page)]
            return empty._replace(body=[empty.body, way_to_bin], on_stored_elsewhere=self._load)
        unjudged, today = listing.unjudged, self._page.device.today()
        under_way = self._judging if unjudged else None
        body = h.div(".column.stack")[
            self._trend(),
            h.section(".sheet.stack")[
                h.h2[counted(listing.count, "game")],
                progress(under_way, f"Going over {counted(len(unjudged), 'new game')}…") if under_way else None,
                h.ol(".crib-games")[[self._row(game, today) for game in listing.rows]],
                h.div(".row")[button("Older games", self.more) if listing.has_older else None, bin_button(self._page)],
            ],
        ]
        timer = under_way.timer() if under_way else None
        return Drawing(body, TITLE, timer=timer, on_stored_elsewhere=self._load)

    def _trend(self) -> Element:
        player, people = self._player.text, self._listing.people
        trend, is_shared = trend_of(self._listing.games, player), len(people) > 1
        choice = forms.select(self._player, "Whose games", {each: each for each in people})
        return h.section("#trend.sheet.stack")[
            h.h2["Points given away per deal"],
            choice if is_shared else None,
            [_lately(trend), _chart(trend)] if trend else None,
            h.a(".button.primary", href=str(training_link(player if is_shared else None)))["Train on these mistakes"],
        ]

    def _row(self, game: PastGame, today: str) -> Element:
        result = Result.of(game, self._player.text)
        link, who = _link_to(game.code, result.seat), game.players[result.seat]
        when = date_in_words(game.date, today) + (" · daily deal" if game.is_daily else "")
        deleted = game.key in self._listing.deleted
        return h.li(class_={"deleted": deleted})[
            h.span(".visually-hidden")["In the bin: "] if deleted else None,
            _entry(link, "" if who == self._player.text else who, result, when),
            tool("copy", "Copy link", action(self._page.copy, self._page.device.site_url + link).spelled(game.key)),
            tool("bin", "Delete", action(self.delete, game).spelled(game.key), disabled=deleted),
        ]


def _games_in(mean: Mean) -> str:
    """What follows "the last": "game", or "3 games"."""
    return "game" if mean.games == 1 else f"{mean.games} games"


def _lately(trend: Trend) -> Node:
    lately, before = trend.lately, trend.before
    earlier = f" In the {_games_in(before)} before, it was {before.total:.1f}." if before else ""
    lost = {"Lost in discards": lately.throws, "Lost in pegging": lately.plays, "Lost in counting": lately.counts}
    return [
        tiles({"In all": lately.total} | lost),
        h.p(".hint")[f"Over the last {_games_in(lately)}.{earlier} Fewer is better, and luck plays no part."],
    ]


def _chart(trend: Trend) -> Node:
    each, means = trend.each, trend.running
    if len(each) < 2:
        return None
    top = 2 * ceil(max(min(max(each), 2 * max(means)), 1) / 2)  # One dreadful game must not flatten the rest.
    label = f"Over {len(each)} games, the mean went from {means[0]:.1f} to {means[-1]:.1f} points a deal."
    scale = [str(top), str(top // 2), "0"]
    return h.figure[
        line_chart([mean / top for mean in means], scale, label, dots=[min(points / top, 1) for points in each]),
        h.figcaption(".hint")[f"A dot for each game, the oldest first. The line is the mean of {LATELY}."],
    ]


@lru_cache(maxsize=2048)
def _link_to(code: str, seat: int) -> str:
    return str(review_link(code, seat))


@cached_html
def _entry(link: str, who: str, result: Result, when: str) -> Element:
    """A game's line. `who` is empty for the person whose games these are."""
    won, given = result.won, result.given_away
    outcome = [name(who), " won" if won else " lost"] if who else "Won" if won else "Lost"
    return h.a(href=link)[
        h.span(".grow")[
            h.b(class_={"won": won})[outcome, " ", "–".join(map(str, result.scores))],
            h.small[name(listed(result.opponents)), " · ", when],
        ],
        h.span(".crib-given")[h.b["…" if given is None else f"{given:.1f}"], h.small["given away"]],
    ]
