"""Training: a decision to make on the board, and then what the coach makes of the answer."""

import htpy as h
from htpy import Element, Node

from engine import chance
from engine.client.timer import Timer
from engine.cribbage.links import TRAIN, review_link, training_link
from engine.cribbage.playing.calling import Calling
from engine.cribbage.review import Decision
from engine.cribbage.study.days import date_in_words
from engine.cribbage.study.puzzles import Attempt, is_right
from engine.cribbage.study.training import Training
from engine.links import Link
from engine.words import counted
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.cribbage.show import called_hand
from ui.cribbage.study.placeholders import progress
from ui.cribbage.study.scene import Scene
from ui.cribbage.study.verdicts import verdict
from ui.widgets.controls import button, link_tool, name

TITLE = "Training"


class TrainScreen:
    """One puzzle at a time. A timer finds each, for that takes a moment."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page = page
        self._training = Training(page.store, link.query.get("player", "").strip(), chance.new_seed, self._answered)
        self._calling: Calling | None = None
        """The hand of the last answer, if that was a count."""
        page.name_unknown_option(link, ["player"])

    def _answered(self, answer: Decision) -> None:
        self._page.sound("peg" if is_right(answer) else "miss")
        self._calling = Calling(counting.hand).finish() if (counting := answer.view.counting) else None

    def draw(self) -> Drawing:
        """The puzzle or its answer; or the wait for one."""
        training = self._training
        if training.must_ask_who:
            return Drawing(self._who_is_training(), TITLE, surface="felt")
        tools = link_tool("back", "Change player", Link(TRAIN)) if len(training.people) > 1 else None
        if training.attempt:
            return Drawing(h.div(".crib-study.alone")[self._scene(training.attempt)], TITLE, tools, "felt")
        if judging := training.judging:
            looking = h.div(".cover")[progress(judging, "Looking for your mistakes…")]
            return Drawing(looking, TITLE, tools, "felt", timer=judging.timer())
        timer = Timer(object(), 0, training.find_puzzle)
        return Drawing(h.p(".cover")["Dealing…"], TITLE, tools, "felt", timer=timer)

    def _who_is_training(self) -> Element:
        links = [h.a(".button", href=str(training_link(each)))[name(each)] for each in self._training.people]
        return h.div(".cover")[h.h2["Who is training?"], h.div(".row.centre")[links]]

    def _scene(self, attempt: Attempt) -> Element:
        training, (table, seat) = self._training, attempt.puzzle
        scene = Scene(table, len(table.log), seat)
        tally = h.p(".grow.crib-tally")[
            h.b[f"{training.right} of {training.tried} right"] if training.tried else None,
            f"{counted(training.left, 'mistake')} to put right" if training.left else None,
        ]
        if (answer := attempt.answer) is None:
            return scene.asking(attempt, self._origin(), tally)
        centre = called_hand(self._calling) if self._calling else None
        onward = button("Next", training.next, "primary", id="next", data_focus=True)
        return scene.draw(centre, scene.cards(answer.made.cards), self._verdict(answer), [tally, onward])

    def _origin(self) -> Node:
        training = self._training
        if not training.source:
            return "A new position." + ("" if training.left else " Mistakes from your own games will come back here.")
        game, slip, made = training.source
        day = date_in_words(game.date, self._page.device.today())
        fault = f"gave away {made.given_away:.1f} points" if made.given_away else "went wrong"
        return [name(game.players[slip.seat]), f" {fault} here on {day}."]

    def _verdict(self, answer: Decision) -> Node:
        right, source = is_right(answer), self._training.source
        heading = "Right" if right else "Not this time. It will come back" if source else "Not this time"
        game = source and review_link(source.game.code, source.slip.seat, source.slip.number)
        return [
            h.h2(class_={"right": right})[heading],
            verdict("You chose", answer, beside=source and source.made),
            game and h.a(href=str(game))["See it in the game"],
        ]
