"""The editor's page: a game's title and its table, beside a live card and its choices. There is nothing to save."""

from dataclasses import replace
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from engine.bingo.caller.links import EDITOR, GAMES, link_from_caller
from engine.bingo.caller.settings import LONGEST_TITLE, SPEED, TITLE, Languages
from engine.bingo.cards.sets import count_in
from engine.bingo.library.editing import Editing
from engine.bingo.library.game import BingoGame
from engine.bingo.library.named_game import NAMING_OPTIONS, named_game
from engine.bingo.library.open_game import refusal_of
from engine.bingo.library.practised import note_practice
from engine.bingo.library.records import KeptGame
from engine.bingo.library.rows import ANSWER
from engine.bingo.wordlist import as_csv
from engine.lazy import OnUse
from engine.links import Link
from engine.words import counted
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.bingo.editor.choices import Choices
from ui.bingo.editor.import_step import ImportStep
from ui.bingo.editor.rows_table import RowsTable
from ui.bingo.games.game_actions import GameActions, results_link
from ui.bingo.languages import language_fields, what_follows
from ui.bingo.my_games import games_on
from ui.bingo.title import title_field
from ui.widgets import forms
from ui.widgets.binning import bin_tool
from ui.widgets.controls import button, icon, link_tool
from ui.widgets.dialogs import confirm

if TYPE_CHECKING:
    from ui.bingo.editor import picker
else:
    picker = OnUse("ui.bingo.editor.picker")

_OPTIONS = (*NAMING_OPTIONS, "words")
_LABELS = ("Answers in", "Clues in")


class EditorScreen:
    """Its link names one of the teacher's games, a lesson, or the caller's round; with none, the game is new."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self._link, self._actions = page, link, GameActions(page, link)
        page.name_unknown_option(link, _OPTIONS)
        kept = self._named_game()
        self._last_stored = kept.game
        self._editing = editing = Editing(games_on(page), kept, self._stored)
        self._title = title_field(editing.game.title, self._retitle)
        self._table = RowsTable(page, editing, lambda place, text: self._import.paste(text, place))
        self._import = ImportStep(page, editing, self._table.show)
        self._choices = Choices(page, editing, self._actions.running.settings[SPEED])
        if words := link.query.get("words"):
            self._import.paste(words, 0)

    def _named_game(self) -> KeptGame:
        try:
            return named_game(self._link.query, self._actions.running)
        except ValueError as error:
            self._page.notify(str(error))
            return games_on(self._page).new(BingoGame())

    def draw(self) -> Drawing:
        """The list or the import, beside the card; and under both, what can be done with the game."""
        page, editing = self._page, self._editing
        if self._import.is_open:
            body: Node = h.div(".editor-import.sheet.stack")[self._import.draw()]
        else:
            self._show_title()
            title = forms.text(self._title, "Title", kind="editor-title", placeholder="Bingo", maxlength=LONGEST_TITLE)
            body = h.div(".editor")[
                h.div(".sheet.stack")[title, self._languages() if editing.game.card.balls else self._list()],
                h.aside(".sheet.stack", aria_label="The card and the choices")[
                    self._choices.draw(self._table.in_sight())
                ],
                h.div(".editor-go")[self._outdated_cards(), self._ways_on()],
            ]
        keys = {"Control+z": self.undo_edit, "Control+Shift+z": self.redo_edit, "Control+y": self.redo_edit}
        return Drawing(
            body,
            "Edit a game" if editing.is_kept or editing.game.entries or editing.game.card.balls else "New game",
            [
                page.store.has_bin and bin_tool(page),
                None if editing.game.card.balls else link_tool("chart", "Results", results_link(self._link)),
                link_tool("grid", "My games", link_from_caller(self._actions.running.link, GAMES)),
            ],
            labelled_tools=True,
            shortcuts={} if self._import.is_open else keys,
            on_stored_elsewhere=self._catch_up,
        )

    def _list(self) -> Node:
        editing = self._editing
        return [
            h.div(".editor-tools")[
                self._import.buttons(),
                button([icon("picture"), "Add pictures"], self.add_pictures, disabled=not editing.game.entries),
                h.span(".grow"),
                button([icon("undo"), "Undo"], self.undo_edit, disabled=not editing.can_undo, data_repeats=True),
                button(icon("redo"), self.redo_edit, disabled=not editing.can_redo, title="Redo", data_repeats=True),
            ],
            self._import.reminder(),
            self._languages(),
            self._table.draw(),
            h.div(".row")[
                button(
                    [icon("download"), "Download the list"],
                    self.export_list,
                    "quiet",
                    disabled=not editing.game.entries,
                )
            ],
        ]

    def _languages(self) -> Node:
        def choose(languages: Languages) -> None:
            self._editing.choose(lambda game: replace(game, languages=languages))

        game, device = self._editing.game, self._page.device
        hint = h.p(".hint")[what_follows(game.spoken)]
        if game.card.balls:
            return h.div(".field")[language_fields(game.languages, choose, device, ["Language"]), hint]
        answers, clues = language_fields(game.languages, choose, device, _LABELS)
        swap = button([icon("swap"), "Swap"], self.swap, disabled=not game.has_clues)
        return h.div(".editor-sides")[answers, swap, clues, hint if game.spoken.shown else None]

    def _outdated_cards(self) -> Node:
        if not (cards := self._editing.game.outdated_cards):
            return None
        sentence = (
            f"The {counted(count_in(cards.code), 'card')} that you made ({cards.code}) no longer match this game."
        )
        return h.div(".editor-outdated.row", role="status")[
            h.p(".grow")[sentence],
            button("New cards", self.new_cards),
            button("Undo", self._editing.back_to_the_cards),
        ]

    def _ways_on(self) -> Node:
        actions, editing = self._actions, self._editing
        goes_on = actions.is_under_way(editing.id, editing.game)
        return h.div(".editor-ways")[
            button([icon("print"), "Print"], self.print_cards),
            button([icon("grid"), "Cards"], self.open_cards),
            button(
                [icon("share"), "Share"], action(actions.share, editing, results_link(self._link)).named("open-share")
            ),
            button([icon("target"), "Practise"], action(actions.practise, editing).spelled("")),
            button(
                [icon("play"), "Continue" if goes_on else "Play"],
                action(actions.play, editing).named("start"),
                "primary",
                id="start",
            ),
        ]

    # Actions

    def undo_edit(self) -> None:
        """Take back the last change."""
        self._editing.undo()

    def redo_edit(self) -> None:
        """Make it again."""
        self._editing.redo()

    def swap(self) -> None:
        """Put the clues on the cards, and call the answers."""
        self._editing.swap()
        self._page.announce("Answers and clues are swapped.")

    async def add_pictures(self) -> None:
        """Suggest a picture for each answer that names one."""
        await self._page.downloads.fetch("bingo-pictures")
        self._page.notify(picker.add_pictures(self._page, self._editing))

    async def print_cards(self) -> None:
        """Go to the print page."""
        if await self._is_ready_for_cards():
            self._actions.print(self._editing)

    async def open_cards(self) -> None:
        """Make the cards, or hand them out."""
        if await self._is_ready_for_cards():
            self._actions.cards(self._editing)

    async def _is_ready_for_cards(self) -> bool:
        """An answer that is mended later outdates the cards, so a marked one is pointed out before they are made."""
        marked = sorted(
            (place, mark.sentence) for (place, cell), mark in self._editing.checked.marks.items() if cell == ANSWER
        )
        if not marked or self._editing.game.cards or refusal_of(self._editing.game):
            return True
        (place, sentence), others = marked[0], len(marked) - 1
        more = f" {counted(others, 'more row is', 'more rows are')} marked too." if others else ""
        if await confirm(self._page, f"Row {place + 1:,} needs a look", sentence + more, "Make the cards anyway"):
            return True
        self._table.go_to(place)
        return False

    def new_cards(self) -> None:
        """Make cards for the game as it is now, for the same class. The old ones can still be checked."""
        if refusal := refusal_of(self._editing.game):
            self._page.notify(refusal)
        else:
            self._editing.change(BingoGame.with_new_cards)
            self._actions.cards(self._editing)

    def export_list(self) -> None:
        """Offer the list as a file for a spreadsheet."""
        game = self._editing.game
        self._page.device.download(f"{game.name}.csv", as_csv(game.entries), "text/csv")

    def _retitle(self, title: str) -> None:
        self._editing.choose(lambda game: replace(game, title=title), typing_in=TITLE)

    def _show_title(self) -> None:
        """Undo, an import or another tab may have changed it. A space that is being typed is no difference."""
        if not self._title.error and TITLE.read({TITLE.name: self._title.text}) != self._editing.game.title:
            self._title.fill(self._editing.game.title)

    def _stored(self, kept: KeptGame) -> None:
        """From the first change on, the address names the game. A round of it goes on with its new pattern."""
        running, before, self._last_stored = self._actions.running, self._last_stored, kept.game
        if (named := self._link.query).get("id") != kept.id:
            self._link = link_from_caller(running.link, EDITOR, id=kept.id)
            self._page.device.replace_link(str(self._link))
            self._actions.adopt_round(before, kept.id)
            if "lesson" in named or "start" in named:  # It may have been set as practice before it was in My games.
                note_practice(self._page.store, kept._replace(game=before))
        if kept.game.pattern != before.pattern and kept.game.code == before.code:
            running.take_pattern_of(kept.id)

    def _catch_up(self) -> None:
        self._editing.catch_up()
        self._import.catch_up()
        self._actions.running.catch_up()
