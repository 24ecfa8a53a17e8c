"""The caller's screen: the stage and the dock. All that it does beyond calling is in a dialog of the menu."""

import htpy as h

from engine.bingo.caller.links import CALLER_OPTIONS, SHARED_GAME
from engine.bingo.caller.settings import EMBED, LISTEN, MANUAL, TITLE, refusals
from engine.client.saved_game import MOVED_ON
from engine.links import Link
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.app.waiting import carry_on
from ui.bingo.caller import stage
from ui.bingo.caller.dock import Cage, RealCage, dock, facts
from ui.bingo.caller.game import CallerGame
from ui.bingo.caller.menu import LESSONS, NEW_GAME, SHARE, WORDS, Menu
from ui.bingo.title import title_words
from ui.widgets.controls import tool

_MOST_NOTICES = 2


class CallerScreen:
    """The saved game of its link, or else the game that the link describes."""

    def __init__(self, page: Page, link: Link) -> None:
        if (shared := link.query.get(SHARED_GAME)) is not None:  # It goes on the shelf, and this is the plain caller.
            link = Link(link.path)
        self._page = page
        self._game = game = CallerGame(page, link)
        self._cage, self._real_cage = Cage(page, game), RealCage(game)
        self._menu = Menu(page, game, self._cage.pause)
        self._embedded = EMBED.read(link.query)
        if page.device.framed:  # A frame should say at once that it can't save.
            page.store.probe()
        if refused := refusals(link.query):
            page.notify(" ".join(refused[:_MOST_NOTICES]))
        page.name_unknown_option(link, CALLER_OPTIONS)
        game.presenter()  # So that the first drawing has its language and its pictures.
        if shared is not None:
            carry_on(self._menu.receive(shared))
        elif game.problem:
            carry_on(self._menu.open(NEW_GAME))

    def draw(self) -> Drawing:
        """The call, the facts of the game, the board, and the buttons."""
        game, menu, view, manual = self._game, self._menu, self._game.view, self._game.settings[MANUAL]
        presenter = game.presenter()
        call = self._real_cage.call if manual else self._cage.call
        keys = {" ": call, "PageDown": call}  # A slide clicker sends PageDown and PageUp.
        if view.calls and game.announcer.speaks:
            keys |= dict.fromkeys(("r", "PageUp"), game.announcer.say_again)
        title, language, by_ear = game.settings[TITLE], game.language, game.settings[LISTEN] and not manual
        body = h.div(class_=["caller", {"words": bool(view.variety.entries), "manual": manual, "by-ear": by_ear}])[
            stage.current_call(game, presenter),
            not by_ear and stage.recent_balls(view, language),
            facts(game, menu),
            not by_ear and stage.board(view, presenter, game.play if manual else None),
            dock(self._real_cage.draw() if manual else self._cage.draw(menu.opens(NEW_GAME)), game, menu),
        ]
        return Drawing(
            [self._embedded and h.h1(".caller-title")[title_words(title)], body],
            title=title or language.gettext("Bingo caller"),
            tools=[
                tool("picture", language.gettext("Lessons"), menu.opens(LESSONS)),
                tool("log", language.gettext("Your own words"), menu.opens(WORDS)),
                tool("new", language.gettext("New game"), menu.opens(NEW_GAME)),
                tool("share", language.gettext("Share"), menu.opens(SHARE), id="share"),
                tool("full-screen", language.gettext("Full screen"), menu.full_screen),
            ],
            surface="night",
            bare=self._embedded,
            stays_awake=bool(view.calls),
            timer=self._cage.timer(),
            shortcuts=keys,
            on_hidden=self._cage.pause,
            on_stored_elsewhere=self._catch_up,
            own_tab_link=game.own_tab_link,
            strip=game.announcer.missing_voice(),
            language=language,
        )

    def _catch_up(self) -> None:
        """Follow the same game in another tab, and leave the calling to it."""
        game, before = self._game, self._game.view
        game.settings.load()
        if game.saved.catch_up() or game.settings[MANUAL]:
            self._cage.pause()
        if self._page.dialogs and (game.view.variety, game.view.cards) != (before.variety, before.cards):
            self._page.close_all()  # A panel holds the names and the list of the game that it was opened for.
            self._page.notify(MOVED_ON)
