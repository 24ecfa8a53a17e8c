"""My games: the teacher's own games and the ready-made ones, each to play, practise, print, share or edit."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from engine.bingo.caller.links import EDITOR, FROM_CALLER, GAMES, PROGRAMME, SHARED_GAME, link_from_caller, linked_game
from engine.bingo.cards.sets import lesson_in
from engine.bingo.lessons import READY_MADE
from engine.bingo.lessons.lesson import Lesson
from engine.bingo.library.game import BingoGame
from engine.bingo.library.listings import Listing
from engine.bingo.library.open_game import OpenGame
from engine.bingo.library.records import KeptGame
from engine.forms import Field
from engine.links import Link
from engine.words import searchable
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.bingo.entries.presenter import Presenter, presenter_for
from ui.bingo.games.adjusting import Adjusting
from ui.bingo.games.game_actions import GameActions, results_link
from ui.bingo.games.own_games import OwnGames
from ui.bingo.games.tiles import about_own, sample_of, tile
from ui.bingo.my_games import games_on
from ui.bingo.programme.tiles import ProgrammeTiles
from ui.widgets import forms
from ui.widgets.binning import bin_tool
from ui.widgets.controls import button, icon, link_button, link_tool, tool

_AT_A_TIME = 12
_MINE = "mine"
_SUBJECTS = {"": "All", _MINE: "Mine"} | {subject.lower(): subject for subject in READY_MADE}
_NONE_YET = "Every game that you make is kept here, with its cards."


class _Shown(NamedTuple):
    """One tile. Only a game in My games has an `id`, and `extra` draws any control besides the usual ones."""

    key: str
    title: str
    game: BingoGame
    about: Sequence[str]
    editor: Link
    id: str = ""
    extra: Callable[[], Node] = lambda: None


class GamesScreen:
    """Looking stores nothing. A ready-made game joins the teacher's own when it is edited or given cards."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self._games = page, games_on(page)
        page.name_unknown_option(link, (SHARED_GAME, FROM_CALLER))
        self._own, self._actions = OwnGames(page, self._bring_into_sight), GameActions(page, link)
        self._programmes = ProgrammeTiles(page, self._actions)
        self._search, self._subject = Field("search"), Field("subject")
        self._most, self._newest = _AT_A_TIME, ""
        lessons = (lesson for lessons in READY_MADE.values() for lesson in lessons)
        self._adjusting = {
            each.key: Adjusting(page, each, each.adjustable.usual) for each in lessons if each.adjustable
        }
        self._linked = self._displaced_game()
        if (packed := link.query.get(SHARED_GAME)) is not None:
            self._own.receive_link(packed)
            page.device.replace_link(str(Link(GAMES)))

    def draw(self) -> Drawing:
        """The ways to a new game, the search, and the tiles by subject."""
        running, found = self._actions.running, self._found_of_own()
        own = [shown for listing in found[: self._most] if (shown := self._own_tile(listing))]
        sections = {"This page's game": self._linked, "Your games": own} | self._ready_made()
        entries = tuple(entry for tiles in sections.values() for each in tiles for entry in sample_of(each.game))
        maths = any(each.game.maths for tiles in sections.values() for each in tiles)
        presenter, more = presenter_for(self._page, entries, maths=maths), len(found[self._most :])
        drawn = [
            h.section[
                h.h2[heading],
                h.div(".game-tiles")[[self._tile(each, presenter) for each in tiles]],
                button(f"{more:,} more", self.show_more) if more and tiles is own else None,
            ]
            for heading, tiles in sections.items()
            if tiles
        ]
        if self._subject.text in ("", _MINE) and (programmes := self._programmes.draw(self._search.text)):
            drawn.insert(0, h.section[h.h2["Your programmes"], h.div(".game-tiles")[programmes]])
        body = h.div(".games")[
            h.div(".games-top")[
                link_button([icon("plus"), "New game"], self._editor(), "primary big", id="new-game"),
                forms.text(
                    self._search, "Find a game", kind="unlabelled", placeholder="Find a name, word or card code"
                ),
                link_button("New programme", link_from_caller(running.link, PROGRAMME), id="new-programme"),
                self._own.file_button(),
            ],
            forms.segments(self._subject, h.span(".visually-hidden")["Subject"], _SUBJECTS),
            drawn or h.p(".soft", role="status")["No game matches." if self._search.text.strip() else _NONE_YET],
        ]
        tools = [self._page.store.has_bin and bin_tool(self._page), link_tool("play", "The caller", running.link)]
        return Drawing(body, "My games", tools, labelled_tools=True, on_stored_elsewhere=self._catch_up)

    def _tile(self, shown: _Shown, presenter: Presenter) -> Element:
        def control(picture: str, label: str, method: Callable[[_Shown], object], kind: str = "") -> Node:
            press = action(method, shown).spelled(shown.key)
            return button([icon(picture), label], press, kind, aria_describedby=f"name-{shown.key}")

        if shown.id in self._own.deleted:
            return tile(shown.key, shown.title, shown.game, shown.about, presenter, h.p(".game-gone")["In the bin"])
        buttons = [
            control(
                "play", "Continue" if self._actions.is_under_way(shown.id, shown.game) else "Play", self.play, "primary"
            ),
            control("target", "Practise", self.practise),
            control("print", "Cards", self.open_cards),
            control("share", "Share", self.open_share),
            link_button([icon("edit"), "Edit"], shown.editor, aria_describedby=f"name-{shown.key}"),
        ]
        followed = shown.id if shown.id and shown.id == self._newest else None
        controls = [shown.extra(), h.div(".game-buttons", data_follow=followed)[buttons]]
        return tile(shown.key, shown.title, shown.game, shown.about, presenter, controls)

    # What is shown

    def _found_of_own(self) -> list[Listing]:
        search = self._search.text.strip()
        listings = self._own.listings if self._subject.text in ("", _MINE) else []
        return [listing for listing in listings if listing.matches(search)] if search else listings

    def _own_tile(self, listing: Listing) -> _Shown | None:
        if not (kept := self._own.deleted.get(listing.id) or self._own.read(listing.id)):
            return None
        about = about_own(kept, self._page.device, has_import=self._games.has_import(kept))

        def more() -> Node:
            press = action(self._own.more, listing, kept).spelled(kept.id)
            return tool("more", "More", press, aria_describedby=f"name-{kept.id}")

        return _Shown(kept.id, listing.name, kept.game, about, self._editor(id=kept.id), kept.id, more)

    def _ready_made(self) -> dict[str, list[_Shown]]:
        search, coded = searchable(self._search.text), lesson_in(self._search.text)
        return {
            subject: [
                self._lesson_tile(lesson)
                for each in lessons
                for lesson in [self._adjusting[each.key].lesson if each.adjustable else each]
                if not search or search in _words_of(subject, lesson.title, lesson.game()) or lesson.key == coded
            ]
            for subject, lessons in READY_MADE.items()
            if self._subject.text in ("", subject.lower())
        }

    def _lesson_tile(self, lesson: Lesson) -> _Shown:
        adjusting = self._adjusting.get(lesson.key)
        editor = self._editor(lesson=lesson.key, **(adjusting.options if adjusting else {}))

        def adjust() -> Node:
            return (
                button(adjusting.invitation, action(self.adjust, lesson.key), "quiet game-adjust")
                if adjusting
                else None
            )

        return _Shown(lesson.key, lesson.title, lesson.game(), [lesson.about], editor, "", adjust)

    def _displaced_game(self) -> list[_Shown]:
        """The game in an embedded caller's link, if another has been started in its place."""
        running = self._actions.running
        with suppress(ValueError):
            game = BingoGame.of_round(linked_game(running.link.query).view(None), running.link.query)
            if game.entries and not game.variety.shares_cards_with(running.view.variety):
                return [_Shown("linked", game.name, game, ["It came in the link."], self._editor(start="link"))]
        return []

    def _editor(self, **options: str) -> Link:
        return link_from_caller(self._actions.running.link, EDITOR, **options)

    # Actions

    async def play(self, shown: _Shown) -> None:
        """Call a game."""
        is_running = self._actions.is_under_way(shown.id, shown.game) and not shown.id
        await self._actions.play(
            OpenGame(self._games, self._games.new(shown.game)) if is_running else self._open(shown)
        )

    def practise(self, shown: _Shown) -> None:
        """Play a game alone."""
        self._actions.practise(self._open(shown))

    def open_cards(self, shown: _Shown) -> None:
        """Make a game's cards, or hand them out."""
        self._actions.cards(self._open(shown))

    def open_share(self, shown: _Shown) -> None:
        """Share a game."""
        self._actions.share(self._open(shown), results_link(shown.editor))

    def adjust(self, key: str) -> None:
        """Choose the sums of a lesson."""
        self._page.show(self._adjusting[key].draw)

    def show_more(self) -> None:
        """Show more of the teacher's games."""
        self._most += 2 * _AT_A_TIME

    def _open(self, shown: _Shown) -> OpenGame:
        """A ready-made game that has been given cards is found again, so that it is in My games once."""
        games = self._games
        kept = games.get(shown.id) or games.twin_of(shown.game) or games.new(shown.game)

        def stored(changed: KeptGame) -> None:
            self._own.note(changed)
            self._actions.adopt_round(shown.game, changed.id)

        return OpenGame(games, kept, stored)

    def _bring_into_sight(self, id: str) -> None:
        self._search.fill("")
        self._subject.fill("")
        self._newest = id
        self._most = max(self._most, *(place for place, each in enumerate(self._own.listings, 1) if each.id == id), 0)

    def _catch_up(self) -> None:
        self._own.load()
        self._programmes.load()
        self._actions.running.catch_up()


@lru_cache(maxsize=128)
def _words_of(subject: str, title: str, game: BingoGame) -> str:
    cells = (cell for entry in game.entries for cell in entry if cell)
    return searchable("\n".join([subject, title, game.title, *cells]))
