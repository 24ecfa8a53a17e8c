"""What My games and the editor do with a game: play it, practise it, make its cards and share it."""

from engine.bingo.caller.links import EDITOR, RESULTS, caller_behind, link_with
from engine.bingo.caller.running_game import RunningGame
from engine.bingo.library.earlier_games import take_in_earlier_games
from engine.bingo.library.game import BingoGame
from engine.bingo.library.named_game import NAMING_OPTIONS
from engine.bingo.library.open_game import OpenGame, refusal_of
from engine.bingo.library.practised import note_practice
from engine.bingo.practice.links import practice_link
from engine.errors import quoted
from engine.links import Link
from engine.words import counted
from ui.app.actions import action
from ui.app.page import Page
from ui.bingo.handing_out.cards import Cards
from ui.bingo.handing_out.sharing import Share
from ui.bingo.my_games import UNUSED_CARDS, games_on
from ui.widgets.dialogs import confirm


def results_link(editor: Link) -> Link:
    """The link to the results of the game that a link to the editor names."""
    return Link(RESULTS, editor.only(NAMING_OPTIONS).query)


class GameActions:
    """`running` is the round at the caller that the page was reached from, or else at the plain one."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self._is_editor = page, link.path == EDITOR
        take_in_earlier_games(games_on(page))
        self.running = RunningGame(games_on(page), caller_behind(link))

    def is_under_way(self, id: str, game: BingoGame) -> bool:
        """Whether a round of this game can be gone on with."""
        running = self.running
        return running.is_under_way and running.is_round_of(id, game) and (bool(id) or not running.programme_id)

    def adopt_round(self, game: BingoGame, id: str) -> None:
        """A game has joined My games under this id. If it is being called, that round follows it from now on."""
        self.running.catch_up()
        if self.running.is_round_of("", game) and not self.running.programme_id:
            self.running.belong_to(id)

    async def play(self, opened: OpenGame) -> None:
        """Go to the caller, with a new round of the game unless one is under way."""
        running = self.running
        running.catch_up()
        if not self.is_under_way(opened.id, opened.game):
            if not self._can_use(opened):
                return
            if not await self.may_clear_round():
                return
            running.begin(opened.kept)
            if cards := opened.game.outdated_cards:
                self._page.warn(f"The cards with the code {cards.code} no longer match this game. Get new ones.")
        self._page.device.go(str(running.link))

    async def may_clear_round(self) -> bool:
        """Whether the caller can begin something else. A round that is under way is asked about."""
        running = self.running
        detail = f"This clears the {counted(len(running.view.calls), 'call')} so far in {quoted(running.game.name)}."
        return not running.is_under_way or await confirm(self._page, "Start a new game?", detail, "Start")

    def cards(self, opened: OpenGame) -> None:
        """Show the dialog that makes the cards and hands them out."""
        if self._can_use(opened):
            self._page.show(Cards(self._page, opened, with_title=not self._is_editor).draw)

    def practise(self, opened: OpenGame) -> None:
        """Go to a card of practice."""
        if self._can_use(opened):
            note_practice(self._page.store, opened.kept)  # Its address may be handed out from there.
            self._page.device.go(str(practice_link(opened.game)))

    def share(self, opened: OpenGame, results: Link | None) -> None:
        """Show the ways to share it. `results` is the way to its results, unless those are showing."""
        if self._can_use(opened):
            get_cards = action(self.cards, opened).named("open-cards")
            self._page.show(Share(self._page, opened, get_cards, results).draw)

    def print(self, opened: OpenGame) -> None:
        """Go to the print page, with new cards if the game has none that fit."""
        if not self._can_use(opened):
            return
        if not opened.game.cards:
            opened.change(BingoGame.with_new_cards)
            self._page.memory[UNUSED_CARDS] = opened.game.code
        if link := opened.print_link():
            own = {"count": str(opened.game.card_count), "id": opened.kept.id}
            self._page.device.go(str(link_with(link.path, {**link.query, **own})))

    def _can_use(self, opened: OpenGame) -> bool:
        opened.catch_up()
        opened.settings = self.running.settings
        if refusal := refusal_of(opened.game):
            self._page.notify(refusal)
        return not refusal
