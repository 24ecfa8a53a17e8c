"""Training: a player's own worst decisions come back until they are got right, and new positions fill the gaps."""

from itertools import cycle
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from engine import chance
from engine.client.timer import Timer
from engine.cribbage.links import GAMES, PLAY, TRAIN
from engine.cribbage.playing.calling import Calling
from engine.cribbage.review import STEPS, Decision
from engine.cribbage.study.puzzles import Attempt, Puzzle, dealt_puzzle, is_right
from engine.links import Link
from engine.words import counted
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.cribbage import history
from ui.cribbage.history import KeptGame, Slip
from ui.cribbage.navigation import link_tool, screen_tools
from ui.cribbage.show import called_hand
from ui.cribbage.study.days import day_of
from ui.cribbage.study.judging import Judging, judging_of, opened
from ui.cribbage.study.scene import Scene
from ui.cribbage.study.verdicts import verdict
from ui.widgets.controls import button, name

TITLE = "Training"
REST = 3
"""How many other puzzles come before one that was missed comes back."""
_AFTER_THE_PAINT = 0.02


class Source(NamedTuple):
    """Where a puzzle is from: a slip in a kept game, and the move that was made there."""

    game: KeptGame
    slip: Slip
    made: Decision


class TrainScreen:
    """One puzzle at a time, for one person. What is still to be put right is stored with each game."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self._player = page, link.query.get("player", "").strip()
        self._people: list[str] = []
        self._kinds = cycle(STEPS)
        self._tried = self._right = self._left = 0
        self._resting: dict[tuple[str, int], int] = {}
        """For each slip that was missed, by its game's key and its move, the count of tries at which it is due."""
        page.name_unknown_option(link, ["player"])
        self.next()

    def next(self) -> None:
        """Clear the table. A timer finds the next puzzle, for that takes a moment."""
        self._attempt: Attempt | None = None
        self._source: Source | None = None
        self._calling: Calling | None = None
        self._judging: Judging | None = None

    @property
    def _must_ask_who(self) -> bool:
        """A guess could have one person solve, and so remove, another's puzzles."""
        return not self._player and len(self._people) > 1

    def _find_puzzle(self) -> None:
        """Go over one new game first, if there is one, so that a long backlog never holds training up."""
        everyones = list(history.newest_first(self._page.store))
        self._people = history.people_in(everyones)
        if self._must_ask_who:
            return
        self._player = self._player or next(iter(self._people), "")
        games = [game for game in everyones if self._player in game.people]
        waiting = next((game for game in games if game.given is None), None)
        if waiting and not self._judging:
            self._judging = judging_of(self._page, waiting, self._find_puzzle)
            return
        slips = [(game, slip) for game in games for slip in game.slips if game.players[slip.seat] == self._player]
        self._left, self._judging = len(slips), None
        due = [(game, slip) for game, slip in slips if self._resting.get((game.key, slip.number), 0) <= self._tried]
        if due:
            self._set_own(*min(due, key=lambda each: self._turn(*each)))
        else:
            self._attempt = Attempt(
                self._page.store, dealt_puzzle(chance.new_seed(), next(self._kinds)), self._answered
            )

    def _turn(self, game: KeptGame, slip: Slip) -> tuple[bool, int, int]:
        """First those that have just rested, then the least often missed, and of those the worst."""
        return (game.key, slip.number) not in self._resting, slip.misses, -slip.tenths

    def _set_own(self, game: KeptGame, slip: Slip) -> None:
        if table := opened(self._page, game):
            puzzle = Puzzle.before(table, slip.number)
            made = puzzle.judge(table.history[slip.number][1])
            if is_right(made):  # A later expert finds no fault with it.
                self._replace(game.key, slip, None)
            else:
                self._attempt, self._source = (
                    Attempt(self._page.store, puzzle, self._answered),
                    Source(game, slip, made),
                )

    def _answered(self, answer: Decision) -> None:
        right = is_right(answer)
        self._tried, self._right = self._tried + 1, self._right + right
        self._page.sound("peg" if right else "miss")
        if counting := answer.view.counting:
            self._calling = Calling(counting.hand).finish()
        if self._source:
            game, slip, _ = self._source
            self._left -= right
            self._resting[game.key, slip.number] = self._tried + REST
            self._replace(game.key, slip, None if right else slip._replace(misses=slip.misses + 1))

    def _replace(self, key: str, old: Slip, new: Slip | None) -> None:
        """The game is read again, for another tab may have changed or deleted it."""
        if game := history.load(self._page.store, key):
            slips = (new if slip.number == old.number else slip for slip in game.slips)
            game.slips = [slip for slip in slips if slip]
            self._page.store.keep({key: game.text()})

    # Drawing

    def draw(self) -> Drawing:
        """The puzzle or its answer; or the wait for one."""
        tools = screen_tools(PLAY, GAMES)
        if self._must_ask_who:
            return Drawing(self._who_is_training(), TITLE, tools, "felt")
        if len(self._people) > 1:
            tools.insert(0, link_tool(TRAIN, "back", "Change player"))
        if self._attempt:
            return Drawing(h.div(".crib-study.alone")[self._scene(self._attempt)], TITLE, tools, "felt")
        if judging := self._judging:
            progress = h.div(".cover")[judging.progress("Looking for your mistakes…")]
            return Drawing(progress, TITLE, tools, "felt", timer=judging.timer())
        timer = Timer(object(), _AFTER_THE_PAINT, self._find_puzzle)
        return Drawing(h.p(".cover")["Dealing…"], TITLE, tools, "felt", timer=timer)

    def _who_is_training(self) -> Element:
        links = [h.a(".button", href=str(history.training_link(each)))[name(each)] for each in self._people]
        return h.div(".cover")[h.h2["Who is training?"], h.div(".row.centre")[links]]

    def _scene(self, attempt: Attempt) -> Element:
        table, seat = attempt.puzzle
        scene = Scene(table, len(table.log), seat)
        tally = h.p(".grow.crib-tally")[
            h.b[f"{self._right} of {self._tried} right"] if self._tried else None,
            f"{counted(self._left, 'mistake')} to put right" if self._left else None,
        ]
        if (answer := attempt.answer) is None:
            return scene.asking(attempt, self._origin(), tally)
        centre = called_hand(self._calling) if self._calling else None
        onward = button("Next", self.next, "primary", id="next", data_focus=True)
        return scene.draw(centre, scene.cards(answer.made.cards), self._verdict(answer), [tally, onward])

    def _origin(self) -> Node:
        if not self._source:
            return "A new position." + ("" if self._left else " Mistakes from your own games will come back here.")
        game, slip, made = self._source
        day = day_of(game.date, self._page.device.now())
        fault = f"gave away {made.given_away:.1f} points" if made.given_away else "went wrong"
        return [name(game.players[slip.seat]), f" {fault} here on {day}."]

    def _verdict(self, answer: Decision) -> Node:
        right, source = is_right(answer), self._source
        heading = "Right" if right else "Not this time. It will come back" if source else "Not this time"
        game = source and history.review_link(source.game.code, source.slip.seat, source.slip.number)
        return [
            h.h2(class_={"right": right})[heading],
            verdict("You chose", answer, beside=source and source.made),
            game and h.a(href=str(game))["See it in the game"],
        ]
