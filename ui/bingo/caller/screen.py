"""The caller's screen: the stage and the dock. All that it does beyond calling is in a dialog of the menu."""

import htpy as h
from htpy import Node

from engine.bingo.caller.links import CALLER_OPTIONS, EDITOR, link_from_caller
from engine.bingo.caller.settings import EMBED, refusals
from engine.bingo.library.game import BingoGame
from engine.bingo.library.open_game import refusal_of
from engine.client.saved_game import MOVED_ON
from engine.links import Link
from ui.app.actions import Press, action
from ui.app.page import Page
from ui.app.screen import Drawing, Strip
from ui.bingo import stage
from ui.bingo.caller.desk import Desk, billing_line
from ui.bingo.caller.dock import Cage, RealCage, dock, facts
from ui.bingo.caller.game import CallerGame
from ui.bingo.caller.menu import CARDS, SHARE, Menu
from ui.bingo.caller.projecting import Projecting
from ui.bingo.title import title_words
from ui.widgets.controls import button, link_button, link_tool, tool

_MOST_NOTICES = 2


class CallerScreen:
    """The saved game of its link, or else the game that the link describes."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page = page
        self._game = game = CallerGame(page, link)
        self._cage, self._real_cage = Cage(page, game), RealCage(game)
        self._menu = Menu(page, game, self._cage.pause)
        self._embedded, self._desk = EMBED.read(link.query), Desk(page, game)
        self._projecting = Projecting(page, game, self._cage)
        if page.device.framed:  # A frame should say at once that it can't save.
            page.store.probe()
        if refused := refusals(link.query):
            page.notify(" ".join(refused[:_MOST_NOTICES]))
        page.name_unknown_option(link, CALLER_OPTIONS)
        game.presenter()  # So that the first drawing has its language and its pictures.

    def draw(self) -> Drawing:
        """The call, the facts of the game, the board, and the buttons."""
        game, menu, view, manual = self._game, self._menu, self._game.view, self._game.is_by_hand
        scene, announcer = game.scene(self._desk.line), game.announcer
        call = self._real_cage.call if manual else self._cage.call
        keys: dict[str, Press] = {" ": call, "PageDown": call}  # A slide clicker sends PageDown and PageUp.
        if view.calls and announcer.speaks:
            keys |= dict.fromkeys(("r", "PageUp"), announcer.say_again)
        if view.calls and view.variety.entries:
            keys["h"] = game.marking_hard(view.calls[-1])
        title, language, by_ear = game.game.title, game.language, scene.by_ear and not manual
        body = h.div(
            "#caller", class_=["caller", {"words": bool(view.variety.entries), "manual": manual, "by-ear": by_ear}]
        )[
            stage.current_call(scene, announcer, self._reveal_button(), action(announcer.say_again).spelled("stage")),
            not by_ear and stage.recent_balls(view, language),
            facts(game, menu),
            not by_ear and stage.board(view, announcer, game.play if manual else None),
            dock(self._real_cage.draw() if manual else self._cage.draw(), game, menu),
        ]
        return Drawing(
            [
                self._embedded and h.h1(".caller-title")[title_words(title)],
                scene.billing and billing_line(scene.billing, menu.way_on_if_won(), language),
                self._desk.draw(),
                body,
            ],
            title=title or language.gettext("Bingo caller"),
            tools=[
                link_tool("grid", language.gettext("My games"), menu.my_games),
                tool("share", language.gettext("Share"), menu.opens(SHARE)),
            ],
            surface="night",
            bare=self._embedded,
            labelled_tools=True,
            stays_awake=bool(view.calls),
            timer=self._projecting.timer(),
            shortcuts=keys,
            on_hidden=self._projecting.hidden,
            on_stored_elsewhere=self._catch_up,
            own_tab_link=game.own_tab_link,
            status=self._projecting.status(scene),
            on_windows=self._projecting.heard,
            strip=self._unopened() or self._outdated() or self._missing_voice(),
            language=language,
        )

    def _reveal_button(self) -> Node:
        game, calls = self._game, self._game.view.calls
        hides_something = calls and not game.revealed and (game.is_unseen or game.view.variety.has_clue(calls[-1]))
        return button(game.language.gettext("Show the answer"), game.reveal, id="reveal") if hides_something else None

    def _missing_voice(self) -> Strip | None:
        announcer = self._game.announcer
        return announcer.missing_voice(announcer.tags) if announcer.speaks else None

    def _unopened(self) -> Strip | None:
        """Why the saved or linked game isn't the one that is showing."""
        game, words = self._game, self._game.link.query.get("words")
        if not game.problem:
            return None
        mend = words and link_button("Edit the list", link_from_caller(game.link, EDITOR, words=words))
        return Strip(game.problem, game.problem, mend)

    def _outdated(self) -> Strip | None:
        """The round goes on with the answers that it began with, until the teacher says what to do."""
        game, language = self._game, self._game.language
        if not game.is_outdated:
            return None
        if game.view.cards:
            words = language.gettext("The game has been changed, and the cards in play no longer match it.")
        else:
            words = language.gettext("The game has been changed since this round began.")
        go_on = (
            button(language.gettext("New cards"), self.new_cards)
            if game.game.outdated_cards
            else button(language.gettext("Play again"), action(game.again).spelled("changed"))
        )
        return Strip(words, words, [go_on, button(language.gettext("Undo"), game.undo_edits)], language)

    async def new_cards(self) -> None:
        """Start the game as it is now, with new cards for the same class."""
        game = self._game
        if refusal := refusal_of(game.game):
            self._page.notify(refusal)
        elif await game.may_clear_calls():
            game.change(BingoGame.with_new_cards)
            game.begin_again()
            await self._menu.open(CARDS)

    def _catch_up(self) -> None:
        """Follow the same game in another tab, and leave the calling to it."""
        game, before = self._game, self._game.view
        self._projecting.catch_up()
        if game.catch_up() or game.is_by_hand:
            self._cage.pause()
        if self._page.dialogs and not (
            game.view.variety.shares_cards_with(before.variety) and game.view.cards == before.cards
        ):
            self._page.close_all()  # A panel holds the names and the list of the game that it was opened for.
            self._page.notify(MOVED_ON)
