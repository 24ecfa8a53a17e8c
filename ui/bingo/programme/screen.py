"""A programme's page: its games in order, its results, and the ways to print it and to call it."""

from dataclasses import replace

import htpy as h
from htpy import Node

from engine.bingo.caller.links import FROM_CALLER, GAMES, PROGRAMME, link_from_caller
from engine.bingo.caller.settings import LONGEST_TITLE
from engine.bingo.programme.programme import Programme
from engine.bingo.programme.records import OpenProgramme
from engine.forms import Field
from engine.links import Link
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.bingo.games.game_actions import GameActions
from ui.bingo.numbering import card_count
from ui.bingo.programme.items import Change, Items
from ui.bingo.programme.starting import OUTDATED_BOOKS, Starting
from ui.bingo.programme.tables import programme_table
from ui.widgets import forms
from ui.widgets.binning import bin_tool
from ui.widgets.controls import button, icon, link_tool

_ABOUT_BOOKS = "A book has one card for each game, all with the book's number."


class ProgrammeScreen:
    """Its link names one in My games. With none it is new, and is stored when it is first changed or used."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self._actions = page, GameActions(page, link)
        page.name_unknown_option(link, ("id", FROM_CALLER))
        id = link.query.get("id", "")
        if id and not OpenProgramme(page.store, id).is_kept:
            page.notify("That programme is not in My games. If you deleted it, it is in the bin.")
            id = ""
        self._opened = OpenProgramme(page.store, id or self._actions.running.games.new_id(), self._stored)
        self._starting = Starting(page, self._actions, self._opened)
        self._items = Items(page, self._starting, self._change)
        self._books = Field("books", self._opened.programme.books, self._count_books)

    def draw(self) -> Drawing:
        """The results, if there are any; the games; and under them what can be done."""
        page, programme, starting = self._page, self._opened.programme, self._starting
        title: Field = Field(
            "title", programme.title, lambda: self._change(lambda each: replace(each, title=title.text[:LONGEST_TITLE]))
        )
        games = [self._items.draw(*each, len(programme.items)) for each in enumerate(programme.items)]
        body = h.div(".programme")[
            self._results(),
            h.div(".sheet.programme-top")[
                forms.text(title, "Title", placeholder=programme.name, maxlength=LONGEST_TITLE),
                forms.text(self._books, "How many books?", _ABOUT_BOOKS, inputmode="numeric"),
            ],
            h.h2(".visually-hidden")["The games"],
            h.ol(".programme-items")[games],
            h.div(".row")[
                button(
                    [icon("plus"), "Add a game"],
                    self.add_game,
                    "big",
                    id="add-game",
                    data_repeats=True,
                    data_focus=True,
                )
            ],
            h.div(".editor-go")[
                h.p(".editor-outdated", role="status")[OUTDATED_BOOKS] if programme.has_outdated_books else None,
                h.div(".editor-ways")[
                    button([icon("print"), "Books"], action(starting.print, "books")),
                    button([icon("print"), "Running order"], action(starting.print, "order")),
                    button([icon("play"), starting.label], starting.start, "primary", id="start"),
                ],
            ],
        ]
        my_games = link_tool("grid", "My games", link_from_caller(self._actions.running.link, GAMES))
        tools = [page.store.has_bin and bin_tool(page), my_games]
        return Drawing(body, "Programme", tools, labelled_tools=True, on_stored_elsewhere=self._catch_up)

    def _results(self) -> Node:
        programme, starting = self._opened.programme, self._starting
        again = button("Start again", starting.start_again, "quiet")
        if not (programme.has_results or programme.is_over):
            return programme.at and h.div(".sheet.row")[h.p(".grow")["It has begun, and nobody has won yet."], again]
        return h.section("#results.sheet.stack", data_outcome=programme.is_over)[
            h.h2["Results" if programme.is_over else "Results so far", f", {programme.day}" * bool(programme.day)],
            programme_table(programme, with_winners=True),
            h.div(".row")[
                button([icon("print"), "Print the results"], action(starting.print, "results")),
                None if programme.is_over else again,
            ],
        ]

    def add_game(self) -> None:
        """Add a game like the last."""
        self._change(Programme.with_another_game)

    def _count_books(self) -> None:
        if books := card_count(self._books):
            self._change(lambda programme: replace(programme, books=books))

    def _change(self, how: Change, loss: str = "") -> None:
        """A change that takes something away has Undo. If it was printed or played, the bin gets a copy too."""
        evening, before = self._starting.evening(), self._opened.programme
        try:
            self._opened.change(how, bins=bool(loss) and bool(before.printed or before.has_results))
        except ValueError as error:
            self._page.notify(str(error))
            return
        evening.follow_edit(before)
        if loss:
            self._page.notify(loss, undo=action(self.undo, before).spelled(""))

    def undo(self, before: Programme) -> None:
        """Take back the last change."""
        self._change(lambda programme: programme.with_games_of(before))

    def _stored(self) -> None:
        """From the first change on, the address names the programme."""
        link = link_from_caller(self._actions.running.link, PROGRAMME, id=self._opened.id)
        self._page.device.replace_link(str(link))

    def _catch_up(self) -> None:
        books = self._opened.programme.books
        self._opened.catch_up()
        self._actions.running.catch_up()
        if self._opened.programme.books != books:
            self._books.fill(self._opened.programme.books)
