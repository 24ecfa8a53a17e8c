"""Putting printed cards in play by their code, which also finds their game on the shelf."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from engine.bingo.cards.sets import CardSet, count_in
from engine.errors import quoted
from engine.words import counted
from ui.app.actions import action, entering
from ui.bingo.caller.game import CallerGame
from ui.bingo.games.playing import Playing
from ui.bingo.games.shelved_game import ShelvedGame
from ui.bingo.numbering import NO_CODE
from ui.widgets import forms
from ui.widgets.controls import button


class CodeEntry:
    """The field for a code, and its button. `then` is called once the cards are in play."""

    def __init__(self, game: CallerGame, playing: Playing, then: Callable[[], None]) -> None:
        self._game, self._playing, self._then = game, playing, then
        self.field = game.draft("code").field("code", on_edit=self._forget)
        self._elsewhere: tuple[ShelvedGame, CardSet] | None = None
        """The cards that were asked for, and their game, if they don't fit the one that is being called."""

    def draw(self, *, focus: bool = False) -> Node:
        """The two side by side; and under them the offer of another game, if the code is for one."""
        asking = h.div(".field-row", **entering(self.use_code))[
            forms.text(self.field, "The code on the cards", kind="grow", autocapitalize="characters", data_focus=focus),
            button("Use this code", self.use_code),
        ]
        return [asking, self._elsewhere and self._offer(*self._elsewhere)]

    def _offer(self, shelved: ShelvedGame, cards: CardSet) -> Node:
        edited = "" if shelved.fits(cards.variety) else ", as it was before you changed it"
        calls = len(self._game.view.calls)
        cost = f" Opening it clears the {counted(calls, 'call')} so far." if calls else ""
        return h.div(".caller-note.row", role="status")[
            h.p(".grow")[f"Those cards are for {quoted(shelved.name)}{edited}.{cost}"],
            button("Open that game", action(self.open_game, shelved, cards).spelled(""), "primary"),
        ]

    def use_code(self) -> None:
        """Put the cards whose code was typed in play, or offer the game that they were made for."""
        code, self._elsewhere = self.field.text, None
        if not code.strip():
            self.field.error = NO_CODE
        elif not (found := self._playing.find_cards(code)):
            self._finish(self._game.attempt(f"cards {code}"))
        else:
            shelved, cards = found
            cards = cards.resized(max(len(cards), count_in(code)))  # An early card's code knows nothing of later ones.
            if cards.variety.shares_cards_with(self._game.view.variety):
                self._finish(self._playing.use_cards(shelved, cards))
            else:
                self._elsewhere, self.field.error = (shelved, cards), ""

    def open_game(self, shelved: ShelvedGame, cards: CardSet) -> None:
        """Call the game that the cards were made for, with the list that is on them."""
        variety = shelved.variety() if shelved.fits(cards.variety) else cards.variety
        self._playing.start(shelved.with_cards(cards.code, cards.variety), variety)
        self._finish("")

    def _finish(self, refusal: str) -> None:
        self._elsewhere, self.field.error = None, refusal
        if not refusal:
            self.field.fill("")
            self._then()

    def _forget(self) -> None:
        self._elsewhere = None
