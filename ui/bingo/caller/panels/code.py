"""Putting printed cards in play by their code, which also finds their game: one in My games, or a ready-made one."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from engine.bingo.cards.sets import is_largest, lesson_in
from engine.bingo.library.earlier_games import take_in_earlier_games
from engine.bingo.library.finding import found_by_code
from engine.bingo.library.game import PrintedSet
from engine.bingo.library.records import KeptGame
from engine.errors import quoted
from ui.app.actions import action, entering
from ui.app.language import Language
from ui.app.page import Page
from ui.bingo.caller.game import CallerGame
from ui.widgets import forms
from ui.widgets.controls import button


class CodeEntry:
    """The field for a code, and its button. `then` is called once the cards are in play."""

    def __init__(self, page: Page, running: CallerGame, then: Callable[[], None], language: Language) -> None:
        self._page, self._running, self._then, self._language = page, running, then, language
        self.field = running.draft("code").field("code", on_edit=self._forget)
        self._elsewhere: tuple[KeptGame, PrintedSet] | None = None
        """The cards that were asked for, and their game, if they don't fit the one that is being called."""

    def draw(self, *, focus: bool = False) -> Node:
        """The two side by side; and under them the offer of another game, if the code is for one."""
        label = self._language.gettext("The code on the cards")
        asking = h.div(".field-row", **entering(self.use_code))[
            forms.text(self.field, label, kind="grow", autocapitalize="characters", data_focus=focus),
            button(self._language.gettext("Use this code"), self.use_code),
        ]
        return [asking, self._elsewhere and self._offer(*self._elsewhere)]

    def _offer(self, kept: KeptGame, cards: PrintedSet) -> Node:
        language, name, calls = self._language, quoted(kept.game.name), len(self._running.view.calls)
        whose = (
            language.gettext("Those cards are for {game}.", game=name)
            if kept.game.fits(cards)
            else language.gettext("Those cards are for {game}, as it was before you changed it.", game=name)
        )
        cost = language.ngettext(
            "Opening it clears the {count} call so far.", "Opening it clears the {count} calls so far.", calls
        )
        return h.div(".caller-note.row", role="status")[
            h.p(".grow")[whose, f" {cost}" if calls else None],
            button(language.gettext("Open that game"), action(self.open_game, kept, cards).spelled(""), "primary"),
        ]

    async def use_code(self) -> None:
        """Put the cards whose code was typed in play, or offer the game that they were made for."""
        running, code, self._elsewhere = self._running, self.field.text, None
        if lesson_in(code):
            await self._page.downloads.fetch("bingo-lessons")
        take_in_earlier_games(running.games)
        running.catch_up()
        if not code.strip():
            self.field.error = self._language.gettext("Type the code.")
        elif not (found := found_by_code(running.games, code, running.kept.id)):
            self._finish(self._use_unknown(code))
        elif found.variety.shares_cards_with(running.view.variety):
            self._finish(self._use(found.cards) if found.is_kept else self._use_unknown(code))
        else:
            self._elsewhere, self.field.error = (found.kept, found.cards), ""

    def open_game(self, kept: KeptGame, cards: PrintedSet) -> None:
        """Call the game that the cards were made for, with the list that is on them."""
        stored = self._running.games.get(kept.id)
        self._running.begin(stored or kept, cards)
        if not stored:
            self._take_as_dealt(cards.code)
        self._finish("")

    def _use(self, cards: PrintedSet) -> str:
        running = self._running
        if not (refusal := running.attempt(f"cards {cards.code}")) and running.game.set_with(cards.code) != cards:
            running.change_cards(lambda game: game.with_set(cards), bins=running.names not in ((), cards.names))
        return refusal

    def _use_unknown(self, code: str) -> str:
        if not (refusal := self._running.attempt(f"cards {code}")):
            self._take_as_dealt(code)
        return refusal

    def _take_as_dealt(self, code: str) -> None:
        if is_largest(code):
            self._running.deal_to_devices(on=True)

    def _finish(self, refusal: str) -> None:
        """The engine names the cause only in English."""
        language = self._language
        if refusal and language.catalog:
            refusal = language.gettext("This code doesn't fit the game. Look at the card again.")
        self._elsewhere, self.field.error = None, refusal
        if not refusal:
            self.field.fill("")
            self._then()

    def _forget(self) -> None:
        self._elsewhere = None
