"""Starting a game: of numbers, from the shelf, from a new list, or ready-made."""

from contextlib import suppress
from dataclasses import replace

import htpy as h
from htpy import Node

from engine.bingo.caller.links import linked_game
from engine.bingo.caller.settings import chosen_in
from engine.bingo.cards.varieties import Variety
from engine.words import counted
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.caller.game import CallerGame
from ui.bingo.editor.editor import Editor
from ui.bingo.games.arriving import Arrivals, for_the_shelf
from ui.bingo.games.playing import Playing
from ui.bingo.games.ready_made import ReadyMade
from ui.bingo.games.shelf import new_id
from ui.bingo.games.shelf_list import ShelfList
from ui.bingo.games.shelved_game import ShelvedGame, pattern_choices
from ui.bingo.games.travelling import read_game_link
from ui.widgets import forms
from ui.widgets.binning import bin_button
from ui.widgets.controls import button

SHELF, WORDS, READY = "shelf", "words", "ready"
_KINDS = {"75": "75 balls", "90": "90 balls", SHELF: "My games", WORDS: "New list", READY: "Ready-made"}
_ABOUT = {
    "75": "Five columns under B I N G O, with a free centre.",
    "90": "Tickets of three rows, six to a strip. Play for one line, two lines, then a full house.",
}


class NewGame:
    """It opens on the game in play, so that Start alone gives another round with the same cards.

    "New list" never shows a game that has been played, so that pasting this week's list can't overwrite last week's.
    """

    def __init__(
        self, page: Page, game: CallerGame, playing: Playing, kind: str = "", shared: str | None = None
    ) -> None:
        self._page, self._game, self._playing, self._shelf = page, game, playing, playing.shelf
        form, variety = game.draft("new-game"), game.view.variety
        self._kind = form.field("kind", on_edit=self._kind_chosen)
        self._unplayed = form.field("unplayed")
        """The id of the new list, until it is started."""
        self._ready_made = ReadyMade(page, form, self.start, self.edit)
        self._list: ShelfList | None = None
        self._editor: Editor | None = None
        self._before_editing: ShelvedGame | None = None
        self._linked = _displaced_game(game)
        self._refused = self._resumes = False
        mends_list = bool(game.problem and game.query.get("words"))
        self._kind.edit(WORDS if mends_list else kind or (SHELF if variety.entries else variety.key))
        if mends_list and self._editor and self._editor.entries and self._editor.editing.game.is_blank:
            self._editor.entries.words.fill(game.query["words"])
        if shared is not None:
            self._receive(shared)

    def draw(self) -> Dialog:
        """The kinds of game, the chosen kind's fields, and Start."""
        kind, problem = self._kind.text, self._game.problem
        body = [
            h.p(".error", role="alert")[problem] if problem else None,
            self._way_back() if self._before_editing else forms.segments(self._kind, "What is called?", _KINDS),
            self._offer(),
            self._fields(),
            h.div(".caller-go")[
                self._beside_start(),
                button("Start", self.start, "primary big", id="start", data_focus=not self._editor),
            ],
        ]
        title = "Edit a game" if self._before_editing else "New game"
        return Dialog(title, body, wide=kind not in _ABOUT, on_stored_elsewhere=self._edit_afresh)

    def _way_back(self) -> Node:
        before, now = self._before_editing, self._editor and self._editor.editing.game
        same = before and now and (before.entries, before.choices) == (now.entries, now.choices)
        return h.div(".row")[
            button("Back to my games", self.show_shelf),
            button("Undo my changes", self.undo_changes, "quiet", disabled=bool(same)),
        ]

    def _fields(self) -> Node:
        if self._editor:
            return self._editor.draw(bin_button(self._page, self._edit_afresh))
        if self._list:
            return self._list.draw()
        if self._kind.text in _ABOUT:
            return h.p(".soft")[_ABOUT[self._kind.text]]
        return self._ready_made.draw()

    def _beside_start(self) -> Node:
        """Why the game can't start; or else what Start will put an end to."""
        view, editor = self._game.view, self._editor
        sentences = [f"This clears the {counted(len(view.calls), 'call')} so far."] if view.calls else []
        try:
            shelved, variety = self._chosen()
        except ValueError as error:
            waits = editor.editing.game.is_blank if editor else self._list and not self._list.chosen
            if self._refused or not waits:
                return h.p(".error.grow", role="alert")[str(error)]
        else:
            if "cards" in shelved.options(variety):
                are_in_play = shelved.set_with(view.cards)
                sentences.append("Your cards stay in play." if are_in_play else "It has its own cards.")
            elif shelved.choices.get("cards") or view.cards:
                sentences.append("Your cards won't fit this game: make new ones.")
        return h.p(".soft.grow")[" ".join(sentences)]

    def _offer(self) -> Node:
        """A way to what the teacher may have been looking for."""
        if self._resumes:
            sentence, way = (
                "You began this list earlier. It is in My games.",
                button("Begin another", self.another_list),
            )
        elif self._linked and not self._editor:
            sentence, way = "This page has a game of its own.", button("Show it", self.choose_linked)
        else:
            return None
        return h.div(".caller-note.row")[h.p(".grow")[sentence], way]

    def _chosen(self) -> tuple[ShelvedGame, Variety]:
        """The game that Start would call, or `ValueError`."""
        kind = self._kind.text
        if self._editor:
            if self._editor.entries:
                self._editor.entries.entries()  # Its refusal says more than an empty list's.
            shelved = self._editor.editing.game
        elif self._list:
            if not (chosen := self._list.chosen):
                raise ValueError("No game is chosen. Choose one, or “New list”.")
            shelved = chosen
        elif kind == READY:
            shelved = self._ready_made.game()
        elif kind == self._game.view.variety.key:
            in_play = self._playing.shelved or for_the_shelf(self._game.view, self._game.choices())
            shelved = in_play.with_choices(pattern_choices(self._game.view))
        else:
            shelved = ShelvedGame(new_id(), {**self._game.choices(), "title": "", "balls": kind})
        return shelved, shelved.variety()

    def start(self) -> None:
        """Call the game that is chosen."""
        try:
            shelved, _ = self._chosen()
            if self._kind.text == READY and not self._editor:
                shelved = Arrivals(self._shelf).add(shelved)
            self._playing.start(self._shelf.get(shelved.id) or shelved)
        except ValueError as error:
            self._refused = True
            self._page.notify(str(error))
            return
        if shelved.id == self._unplayed.text:
            self._unplayed.fill("")
        self._page.close_all()

    def edit(self, game: ShelvedGame) -> None:
        """Open a game in the editor. It is put on the shelf at its first change."""
        self._list, self._editor = None, Editor(self._page, game)
        self._before_editing = self._editor.editing.game

    def _edit_afresh(self) -> None:
        """Another version of the game may have come from another tab, or back from the bin."""
        if self._editor and (game := self._shelf.get(self._editor.editing.game.id)):
            shown = self._editor.editing.game
            if (game.entries, game.choices) != (shown.entries, shown.choices) or game.typed not in ({}, shown.typed):
                self._editor = Editor(self._page, game)

    def undo_changes(self) -> None:
        """Put the game back as it was when the editor opened."""
        if before := self._before_editing:
            game = replace(before, sets=(self._shelf.get(before.id) or before).sets)
            self.edit(self._shelf.put(game, self._shelf.copy_for_bin(game)))
            self._page.notify("Your changes are undone. The changed game is in the bin.")

    def another_list(self) -> None:
        """Leave the new list on the shelf, and begin another."""
        self._unplayed.fill("")
        self._kind_chosen()

    def show_shelf(self, chosen: ShelvedGame | None = None) -> None:
        """Show the shelf, at this game, or the one that was being edited, or the one in play."""
        edited = self._editor.editing.game if self._before_editing and self._editor else None
        chosen = chosen or edited or self._playing.shelved
        self._kind.fill(SHELF)
        self._editor = self._before_editing = None
        self._list = ShelfList(self._page, chosen.id if chosen else "", self.edit)

    def choose_linked(self) -> None:
        """Show the game that this page's link carries, whatever has been played here since."""
        if self._linked:
            self.show_shelf(Arrivals(self._shelf).add(self._linked))

    def _receive(self, packed: str) -> None:
        """Put the game in a colleague's link on the shelf."""
        try:
            game = Arrivals(self._shelf).add(read_game_link(packed))
        except ValueError as error:
            self._page.notify(str(error))
        else:
            self.show_shelf(game)
            self._page.notify(self._shelf.news_of(game))

    def _kind_chosen(self) -> None:
        self._list = self._editor = self._before_editing = None
        self._refused = self._resumes = False
        if self._kind.text == SHELF:
            self.show_shelf()
        elif self._kind.text == WORDS:
            game = self._shelf.get(self._unplayed.text)
            self._resumes = bool(game and not game.sets)
            if not (game and self._resumes):
                game = ShelvedGame(new_id())
                self._unplayed.fill(game.id)
            self._editor = Editor(self._page, game)


def _displaced_game(game: CallerGame) -> ShelvedGame | None:
    """The game of words that the caller's link carries, if another has been started in its place."""
    with suppress(ValueError):
        linked = linked_game(game.query).view(None)
        if linked.variety.entries and linked.variety != game.view.variety:
            return for_the_shelf(linked, chosen_in(game.query))
    return None
