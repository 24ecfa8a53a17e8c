"""The workshop's page: the editor, between what a view offers and the arena."""

from functools import cache

import htpy as h

from engine.links import Link
from engine.workshop.bench import GAME, Bench
from engine.workshop.bots import LONGEST_SOURCE, TOO_LONG
from ui.app.actions import on_screen
from ui.app.page import Page
from ui.app.routes import WORKSHOP
from ui.app.screen import Code, Drawing
from ui.workshop.arena import SETTINGS, ArenaPanel
from ui.workshop.bot_tools import BotTools
from ui.workshop.reference import Reference

_KEYS = "Ctrl+Enter runs. Once you type, Tab indents: to leave, press Esc and then Tab."


class WorkshopScreen:
    """The arena outlasts the screen, so that Back from the coach's review finds the run where it was."""

    def __init__(self, page: Page, link: Link) -> None:
        page.name_unknown_option(link, (GAME.name, "bot", *(each.name for each in SETTINGS)))
        device = page.device
        if WORKSHOP not in page.memory:
            page.memory[WORKSHOP] = ArenaPanel(page, Bench(page.store, device.seconds, device.new_id))
            page.styles[WORKSHOP] = device.table(WORKSHOP, "workshop.css").decode()
        self._arena: ArenaPanel = page.memory[WORKSHOP]
        self._page, self._link, self._bench = page, link, self._arena.bench
        self._tools, self._reference = BotTools(page, self._bench), cache(lambda game: Reference(device, game))
        self._bench.on_change = None
        try:
            self._bench.open_linked(link.query)
        except ValueError as error:
            page.notify(str(error))
        self._arena.arrive(link.query, self._follow)
        self._bench.on_change = self._follow

    def _follow(self) -> None:
        """The address names the bot and its rival, so that a reload comes back to them."""
        bot = {GAME.name: self._bench.bot.game} | ({"bot": self._bench.bot.id} if self._bench.is_kept else {})
        if (link := Link(self._link.path, bot | self._arena.options)) != self._link:
            self._link = link
            self._page.device.replace_link(str(link))

    def _write(self, source: str) -> None:
        if len(source) > LONGEST_SOURCE:
            self._page.notify(f"That would be too long, so nothing was changed. {TOO_LONG}")
        else:
            self._bench.write(source)

    def draw(self) -> Drawing:
        """Three columns on a laptop, and one on a phone."""
        bench, reference = self._bench, self._reference(self._bench.bot.game)
        on_screen().fields["code"] = self._write
        body = h.div("#workshop.shop")[
            h.section("#writing.shop-writing", aria_label="Your bot")[
                self._tools.chooser(),
                h.div("#code", data_draws_itself=True),
                h.div(".shop-files")[h.p(".hint.grow")[_KEYS], self._tools.files()],
            ],
            self._arena.draw(reference.attributes),
            h.section("#reference.shop-reference", tabindex=0, aria_labelledby="offers")[
                h.h2("#offers")["What view offers"], reference.html
            ],
        ]
        return Drawing(
            body,
            "Workshop",
            self._tools.in_the_bar(),
            labelled_tools=True,
            shortcuts={"Control+enter": self._arena.run},
            on_stored_elsewhere=bench.catch_up,
            code=Code(bench.bot.id, bench.bot.source, reference.completions, *bench.wrong_line),
            worker=self._arena.worker(),
        )
