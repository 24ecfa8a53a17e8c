"""Starting a game, and choosing what is called in it."""

from contextlib import suppress

import htpy as h
from htpy import Node

from engine import Table
from engine.bingo.variety import SIZES, Variety, best_size, variety_of
from engine.options import whole_number
from engine.words import counted
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.caller.dialogs.list_editor import ListEditor, preview
from ui.caller.dialogs.ready_made import ReadyMade
from ui.caller.game import CallerGame
from ui.caller.links import variety_query
from ui.caller.settings import TITLE
from ui.widgets import forms
from ui.widgets.controls import button

_KINDS = {"75": "75 balls", "90": "90 balls", "words": "My words", "ready": "Ready-made"}
_ABOUT = {
    "75": "Five columns under B I N G O, with a free centre.",
    "90": "Tickets of three rows, six to a strip. Play for one line, two lines, then a full house.",
}
_SIZES = {"": "Best fit"} | {str(size): f"{size}×{size}" for size in sorted(SIZES)}


class NewGame:
    """The form starts as the game in play, so that Start alone gives another round with the same cards.

    Its draft outlasts Start, so a list that was typed is still there after a game of numbers.
    """

    def __init__(self, page: Page, game: CallerGame, *, own_words: bool = False) -> None:
        self._page, self._game = page, game
        form, variety = game.form("new-game"), game.view.variety
        self._kind = form.field("kind", variety.key)
        self._size, self._free = form.field("size"), form.field("free", True)
        self._editor, self._ready_made = ListEditor(page, form), ReadyMade(form)
        self._refused = False
        is_ready_made = variety.entries and self._kind.text == "ready"
        if not (is_ready_made or self._editor.words.text):
            if variety.entries:
                self._size.fill(variety.width)
                self._free.fill(bool(variety.free) or variety.width == 4)
                self._editor.edit(variety.entries, game.settings[TITLE])
            elif game.problem:  # A link's list that was refused can be mended here.
                self._editor.words.fill(game.query.get("words"))
        mends_list = game.problem and "words" in game.query
        self._kind.fill("words" if own_words or mends_list else "ready" if is_ready_made else variety.key)

    def draw(self) -> Dialog:
        """The kinds of game, the chosen kind's fields, and Start."""
        kind, problem = self._kind.text, self._game.problem
        try:
            beside_start = self._cost(self._variety())
        except ValueError as error:
            waits_for_words = kind == "words" and not (self._editor.words.text.strip() or self._refused)
            beside_start = self._cost(None) if waits_for_words else h.p(".error.grow", role="alert")[str(error)]
        body = [
            h.p(".error", role="alert")[problem] if problem else None,
            forms.segments(self._kind, "What is called?", _KINDS),
            h.p(".soft")[_ABOUT[kind]] if kind in _ABOUT else self._list_fields(),
            h.div(".caller-go")[
                beside_start, button("Start", self.start, "primary big", id="start", data_focus=kind != "words")
            ],
        ]
        return Dialog("New game", body, wide=kind not in _ABOUT)

    def _list_fields(self) -> Node:
        card = [forms.segments(self._size, "Card size", _SIZES), forms.switch(self._free, "Free centre (3×3 and 5×5)")]
        halves: list[Node]
        if self._kind.text == "words":
            halves = [self._editor.typing_fields(), [self._editor.reading(), card]]
        else:
            halves = [[self._ready_made.draw(), card], None]
            with suppress(ValueError):  # The reason stands beside Start.
                halves[1] = preview(self._ready_made.entries())
        return h.div(".caller-halves")[[h.div(".stack")[half] for half in halves]]

    def _cost(self, variety: Variety | None) -> Node:
        """What Start will put an end to."""
        view = self._game.view
        sentences = [f"This clears the {counted(len(view.calls), 'call')} so far."] if view.calls else []
        if view.cards and variety:
            fit = variety.shares_cards_with(view.variety)
            sentences.append("Your cards stay in play." if fit else "Your cards won't fit this game: make new ones.")
        return h.p(".soft.grow")[" ".join(sentences)]

    def _variety(self) -> Variety:
        kind, free = self._kind.text, self._free.on
        if kind in _ABOUT:
            return variety_of(int(kind))
        entries = self._editor.word_list().entries if kind == "words" else self._ready_made.entries()
        return variety_of(words=entries, size=whole_number(self._size.text) or best_size(len(entries), free), free=free)

    def start(self) -> None:
        """Start the game on the form. The cards and the pattern stay if they still fit."""
        view, kind = self._game.view, self._kind.text
        try:
            variety = self._variety()
            variety_query(variety)  # A list that no link can carry is refused now, not when it is to be printed.
        except ValueError as error:
            self._refused = True
            self._page.notify(str(error))
            return
        name = self._editor.name.text.strip() if kind == "words" else ""
        if name and not self._editor.keep():
            return
        if name or variety != view.variety:
            self._game.settings.set(TITLE, self._ready_made.title if kind == "ready" else name)
        kept = {"cards": view.cards, "pattern": view.opening_pattern.key, "skip": view.skip}
        options = variety.options() | (kept if variety.shares_cards_with(view.variety) else {})
        self._page.close_all()
        self._game.begin(Table("caller", None, None, options))
