"""Choosing, adding, naming and deleting bots, and their files."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from engine.catalog import rules_of
from engine.errors import quoted
from engine.forms import Field
from engine.storage.keys import BOT
from engine.workshop.bench import Bench
from engine.workshop.bots import LARGEST_FILE, LONGEST_NAME, likely_game, read_source
from engine.workshop.ladders import LADDERS
from ui.app.actions import action, entering
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.widgets import forms
from ui.widgets.binning import bin_tool, throw_away
from ui.widgets.controls import button, icon, tool

_GAMES = {game: rules_of(game).title for game in LADDERS}


class BotTools:
    """All that is done to a bot as a whole."""

    def __init__(self, page: Page, bench: Bench) -> None:
        self._page, self._bench = page, bench
        self._file = Field("bot-file")

    def new_bot(self) -> None:
        """Begin another bot, from the starter."""
        self._bench.add(self._bench.bot.game, self._bench.ladder.starter)

    def copy_bot(self) -> None:
        """Go on in a copy, so that this one stays as it is, and can be played against."""
        bot = self._bench.bot
        self._bench.keep()
        self._bench.add(bot.game, bot.source, bot.name)
        self._page.notify(f"This is the copy, {quoted(self._bench.bot.name)}. You can play it against the first.")

    async def rename_bot(self) -> None:
        """Ask for another name, and whether it is for another game."""
        bot = self._bench.bot
        new_name, game = Field("name"), Field("its-game", bot.game)

        def draw(answer: Callable[[bool], None]) -> Dialog:
            done = action(answer, True).named("confirm")
            box = forms.text(new_name, "New name", placeholder=bot.name, maxlength=LONGEST_NAME, data_focus=True)
            fields = h.div(".stack", **entering(done))[box, forms.segments(game, "It plays", _GAMES)]
            return Dialog("Rename", [fields, h.div(".row.end")[button("Done", done, "primary")]])

        if await self._page.ask(draw) and self._bench.bot.id == bot.id:
            self._bench.relabel(new_name.text.strip() or bot.name, game.text)

    def delete_bot(self) -> None:
        """Move the bot to the bin."""
        bot = self._bench.bot

        def reopen() -> None:
            self._bench.open(bot.id)

        throw_away(self._page, BOT + bot.id, f"{quoted(bot.name)} is in the bin.", reopen)
        self._bench.catch_up()

    def download(self) -> None:
        """Offer the bot's text, and nothing else, as a file."""
        self._page.device.download(self._bench.bot.filename, self._bench.bot.source, "text/x-python")

    async def _open_file(self, filename: str, data: bytes) -> None:
        try:
            source = read_source(filename, data)
        except ValueError as error:
            self._file.error = str(error)
            return
        self._file.error = ""
        self._bench.add(likely_game(source, self._bench.bot.game), source, filename.removesuffix(".py"))
        self._page.notify(f"It is open as a {_GAMES[self._bench.bot.game]} bot. Read it before you run it.")

    def in_the_bar(self) -> Node:
        """The tools that change which bots there are."""
        return [
            tool("plus", "New bot", self.new_bot),
            tool("copy", "Copy", self.copy_bot),
            tool("close", "Delete", self.delete_bot, disabled=not self._bench.is_kept),
            bin_tool(self._page),
        ]

    def chooser(self) -> Node:
        """The game, and which of its bots is open."""
        bench = self._bench
        game: Field = Field("game", bench.bot.game, lambda: bench.open_latest(game.text))
        bot: Field = Field("bot", bench.bot.id, lambda: bench.open(bot.text))
        return h.div(".shop-chooser")[
            forms.segments(game, h.span(".visually-hidden")["Game"], _GAMES),
            h.div(".shop-bot")[
                forms.select(bot, "Bot", {each.id: each.name for each in bench.bots}, kind="unlabelled grow"),
                tool("edit", "Rename", self.rename_bot),
            ],
        ]

    def files(self) -> Node:
        """The ways in and out."""
        return [
            forms.file(self._file, "Open a file", ".py,.txt", LARGEST_FILE, self._open_file),
            button([icon("download"), "Download"], self.download),
        ]
