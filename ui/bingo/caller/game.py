"""The game that is being called, as the screen and its panels share it: each move is told to the room."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.bingo.caller.displays import Following
from engine.bingo.caller.running_game import RunningGame
from engine.bingo.caller.scene import CheckedCard, Scene
from engine.bingo.caller.settings import Calling
from engine.bingo.cards.varieties import WrongLetter
from engine.bingo.library.open_game import Change
from engine.errors import quoted
from engine.lazy import OnUse
from engine.links import Link
from engine.words import isolated
from ui.app.actions import Action, move
from ui.app.language import ENGLISH, Language
from ui.app.page import Page
from ui.app.waiting import carry_on
from ui.bingo.caller.announcer import Announcer
from ui.bingo.entries.presenter import Presenter
from ui.bingo.languages import language_of
from ui.bingo.my_games import games_on
from ui.widgets.dialogs import confirm

if TYPE_CHECKING:
    from engine.bingo.programme import evening as evenings
    from engine.bingo.programme import records
else:
    evenings, records = OnUse("engine.bingo.programme.evening"), OnUse("engine.bingo.programme.records")


class CallerGame(RunningGame):
    """A running game, with its language and its voice."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page = page
        super().__init__(games_on(page), link)
        self._evening: evenings.Evening | None = None
        self.shown_card: Callable[[], CheckedCard | None] = lambda: None
        """Gives the card that the host has put on the display, for as long as its check is open."""
        carry_on(self._follow_programme())

    @property
    def evening(self) -> "evenings.Evening | None":
        """The programme that this round is a game of, if it is."""
        return self._evening if self._evening and self._evening.is_on else None

    @property
    def displays(self) -> Following:
        """How the windows stand that show this round to a room."""
        return Following.of(self.slot, self._page.windows.others)

    def scene(self, line: str) -> Scene:
        """All that the room may see."""
        view, game = self.view, self.game
        return Scene(
            view,
            game.title,
            self.as_called.spoken,
            by_ear=game.calling is Calling.BY_EAR,
            revealed=self.revealed,
            nickname=self.announcer.nickname(view.calls[-1]) if view.calls else "",
            billing=self.evening.billing if self.evening else None,
            line=line,
            check=self.shown_card(),
        )

    def catch_up(self) -> bool:
        """Take in what other tabs have stored, of the programme too."""
        has_moved = super().catch_up()
        carry_on(self._follow_programme())
        return has_moved

    async def _follow_programme(self) -> None:
        if self.programme_id:
            await self._page.downloads.fetch("bingo-panels", lasting=True)
            if not (self._evening and self._evening.opened.id == self.programme_id):
                self._evening = evenings.Evening(self, records.OpenProgramme(self.games.store, self.programme_id))
            self._evening.catch_up()

    @property
    def language(self) -> Language:
        """The language of all that the class sees."""
        return language_of(self._page, self.as_called.spoken)

    def presenter(self, called: int = 0) -> Presenter:
        """What draws and says its answers; or what is `called` for a ball, which may be in another language."""
        return self.announcer.presenter(called)

    @property
    def announcer(self) -> Announcer:
        """What tells the room of the game as it stands."""
        return Announcer(self._page, self)

    async def may_clear_calls(self) -> bool:
        """Whether another round can begin. It asks if this one is under way, or has cards that may need checking."""
        language, calls = self.language, len(self.view.calls)
        detail = language.ngettext(
            "This clears the {count} call so far.", "This clears the {count} calls so far.", calls
        )
        question, yes = language.gettext("Start a new game?"), language.gettext("Start")
        is_needed = self.is_under_way or (calls and self.view.cards)
        return not is_needed or await confirm(self._page, question, detail, yes, language)

    async def again(self) -> None:
        """Start another round with the same cards."""
        if evening := self.evening:
            await self._replay(evening)
        elif await self.may_clear_calls():
            self._page.close_all()
            try:
                self.begin_again()
            except ValueError as error:
                self._page.notify(str(error))
            else:
                self._page.announce(self.language.gettext("Ready?"))

    async def _replay(self, evening: "evenings.Evening") -> None:
        language = self.language
        question, yes = language.gettext("Start a new game?"), language.gettext("Start")
        detail = language.gettext("This takes this game's winners off the results.")
        if await (
            confirm(self._page, question, detail, yes, language) if evening.has_winners else self.may_clear_calls()
        ):
            self._page.close_all()
            evening.replay(evening.billing.number - 1)
            self._page.announce(language.gettext("Ready?"))

    def choose(self, how: Change) -> None:
        """Change the game's language, or how it is called."""
        self.change(how)
        if self.evening:
            self.evening.follow_voice()

    def attempt(self, move: str) -> str:
        """Make a move and tell the room; or return the reason why not."""
        pattern = self.view.pattern.key
        if not (refusal := super().attempt(move)):
            if self.evening:
                self.evening.follow_move(move, pattern)
            self.announcer.tell(move, self.table.log[-1])
        return refusal

    def play(self, move: str) -> bool:
        """Make a move, and say whether it was allowed. A refusal becomes a notice."""
        if refusal := self.attempt(move):
            translated = self.language.catalog and self._why_not(move)
            self._page.notify(translated or refusal, language=self.language if translated else ENGLISH)
        return not refusal

    def marking_hard(self, ball: int) -> Action:
        """The press that marks a call as hard, or takes its mark off."""
        return move(self.play, f"{'easy' if ball in self.view.hard else 'hard'} {ball}")

    def reveal(self) -> None:
        """Show and say the answer to the clue."""
        self.revealed = True
        self.announcer.tell_answer()

    def _why_not(self, move: str) -> str:
        """Why a call was refused, in the class's language. The engine says it only in English."""
        view, language, (verb, _, typed) = self.view, self.language, move.partition(" ")
        if move == "call" and not view.waiting:
            return language.gettext("All {total} called", total=len(view.calls))
        if verb != "call" or not typed:
            return ""
        try:
            ball = view.variety.read_ball(typed)
        except WrongLetter as slip:
            return language.gettext(
                "{ball} is under {letter}, not {given}. Check the ball.",
                ball=slip.ball,
                letter=slip.letter,
                given=slip.given,
            )
        except ValueError:
            most = len(view.variety.balls)
            return language.gettext("{typed} is not a number from 1 to {most:,}.", typed=quoted(typed), most=most)
        if ball in view.calls:
            return language.gettext("{ball} has been called already.", ball=isolated(view.variety.label(ball)))
        return ""
