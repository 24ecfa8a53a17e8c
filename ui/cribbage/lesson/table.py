"""The lesson's table: the real felt, on which the coach asks for one thing at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h
from htpy import Element, Node

from engine import Event
from engine.cards import PlayingCard
from engine.client.playback import WAIT
from engine.cribbage import events
from engine.cribbage.calls import show_calls
from engine.cribbage.claims import claim_move
from engine.cribbage.deal import throw_size
from engine.cribbage.lesson import teaching
from engine.cribbage.lesson.course import FAREWELL, LEARNER, WARM_UP
from engine.cribbage.lesson.hunt import Hunt
from engine.cribbage.lesson.progress import Progress
from engine.cribbage.lesson.teaching import Words
from engine.cribbage.playing.bookmark import IN_THE_LESSON, Bookmark
from engine.cribbage.playing.cast import cast_of
from engine.cribbage.playing.position import Position
from engine.cribbage.scoring import total
from engine.cribbage.view import Counting, CribbageView
from ui.app.actions import Press, action, move
from ui.app.screen import Drawing
from ui.cribbage.counter import Selection, held_card
from ui.cribbage.pips import pips
from ui.cribbage.show import chips, spread_hand
from ui.cribbage.table import seats
from ui.cribbage.table.felt import Felt
from ui.cribbage.table.narrator import Narrator
from ui.play.table import GameTable
from ui.widgets.controls import button, confetti, pressed

PLAYERS = ("Learner", "bot:easy")
TARGET = 61
(_COACH,) = cast_of(["bot:expert"])


def felt_with(words: Words, position: Position, due: Sequence[int] = ()) -> Felt:
    """The table, with the coach saying `words`."""
    said = h.p("#status", aria_live="polite")[h.b[words.topic], " ", words.text]
    coach = h.div(".crib-coach.paper", data_seat=3)[seats.portrait(_COACH), said]
    note = h.p[h.b[f"Deal {position.deal}"]]
    return Felt(position, cast_of(PLAYERS), TARGET, LEARNER, due, note, coach)


@dataclass
class Lesson(GameTable[CribbageView]):
    """A real game against the easy bot. A `hunt` is on during the warm-up, and whenever the learner counts."""

    def __post_init__(self) -> None:
        bookmark = Bookmark(self.page.store, IN_THE_LESSON, self.client.view)
        self.narrator = Narrator(self.page, self.client, bookmark)
        self._take_up()

    def _take_up(self) -> None:
        """Begin the choice that is due, from where the stored progress has it."""
        progress, view = Progress.load(self.page.store), self.client.view
        self.moves_made, self.counting = self.client.people_moves, view.counting
        self.step = len(WARM_UP) if self.moves_made else progress.step
        self.throw = Selection(throw_size(len(PLAYERS)))
        if is_warm_up := self.step < len(WARM_UP):
            answers = list(WARM_UP[self.step].answers(view.hand))
        else:
            answers = view.counting.hand.breakdown() if view.counting else []
        places = dict.fromkeys(progress.found if progress.moves == self.moves_made else ())
        self.hunt = Hunt(answers, [answers[place] for place in places if place < len(answers)], is_warm_up)

    # Narrator

    def sat_down(self, events: Sequence[Event | None], *, new: bool) -> int:
        """A saved lesson comes back to the hand that was being shown."""
        return self.narrator.resume(events, new=new)

    def moved(self) -> None:
        """A move by the bot leaves the learner's choice as it is, unless it brings up a hand to count."""
        if (self.client.people_moves, self.client.view.counting) != (self.moves_made, self.counting):
            self._take_up()

    def beat(self, event: Event) -> float:
        """What is new to the learner waits until it has been read."""
        return WAIT if self._news(event) else self.narrator.beat(event)

    def tell(self, event: Event) -> None:
        """As at any table."""
        self.narrator.tell(event)

    def _news(self, event: Event) -> Words | None:
        client, view = self.client, self.client.view
        if not (words := teaching.first_time(view, event)):
            return None
        first = next(each for each in [*client.story, *client.untold] if teaching.first_time(view, each) == words)
        return words if first is event else None

    # Actions

    def select(self, card: PlayingCard) -> None:
        """Tap a card in a hunt."""
        before = len(self.hunt.found)
        self.hunt.tap(card)
        if len(self.hunt.found) > before:
            self.page.sound("good")
            self._keep_found()

    def unselect(self, card: PlayingCard) -> None:
        """Put a card back, which may leave just the right ones."""
        self.select(card)

    def continue_(self) -> None:
        """Go on from any pause: show the answer to a hunt, or go to the next exercise."""
        if self.hunt.wanted:
            self.hunt.reveal()
            self._keep_found()
        else:
            Progress(self.step + 1).save(self.page.store)
            self._take_up()

    def hint(self) -> None:
        """Raise the two cards that the coach would throw."""
        self.throw.cards = list(teaching.simple_throw(self.client.view))

    def _keep_found(self) -> None:
        Progress(self.step, self.moves_made, tuple(map(self.hunt.scores.index, self.hunt.found))).save(self.page.store)

    # Drawing

    def draw(self) -> Drawing:
        """The table at this moment."""
        return Drawing(self._moment(self.narrator.position()), surface="felt", timer=self.narrator.timer())

    def _moment(self, position: Position) -> Node:
        client, stage, view, calling = self.client, self.client.stage, self.client.view, self.narrator.calling
        if position.end:
            return _farewell(position, position.end)
        if self.step < len(WARM_UP):
            return self._exercise(position)
        if calling and isinstance(stage, events.Shown):
            felt = felt_with(teaching.on_shown(view, stage, position.deal), position, [stage.seat])
            return felt.showing(stage, calling, self.narrator.onward())
        if stage and (news := self._news(stage)):
            return felt_with(news, position).watching(stage, view, None, _onward("Got it", self.narrator.continue_))
        if not client.moves:
            topic = "The play" if position.starter else "The throw"
            return felt_with(Words(topic, "Watch the table…"), position).watching(stage, view, calling)
        if view.counting:
            return self._count(position, view.counting)
        if position.starter:
            return felt_with(teaching.on_play(view), position, [LEARNER]).playing(view.playable, client.play, None)
        felt = felt_with(teaching.on_throw(view, tuple(self.throw.cards)), position, [LEARNER])
        return felt.throwing(self.throw, view.dealer, None, client.play, button("Show me", self.hint, id="show-me"))

    def _exercise(self, position: Position) -> Element:
        exercise, hunt = WARM_UP[self.step], self.hunt
        words = Words(exercise.topic, (hunt.remark or exercise.task) if hunt.wanted else exercise.praise)
        cards = [self._card(card, position.hand[0]) for card in position.hand]
        found = [h.p(".crib-found")[pips(score.cards), h.b[f"+{score.points}"]] for score in hunt.found]
        centre = [h.h2[exercise.topic], found or h.p(".soft")[f"Warm-up {self.step + 1} of {len(WARM_UP)}"]]
        onward = self._show_me() if hunt.wanted else _onward("Next", self.continue_)
        return felt_with(words, position, [LEARNER]).in_hand(cards, None, onward, centre)

    def _count(self, position: Position, counting: Counting) -> Element:
        hunt = self.hunt
        words = teaching.on_count(counting, position.deal, hunt.found, hunt.wanted)
        calls = [
            h.span(".crib-chip.crib-pick")[h.span[call], pips(score.cards)]
            for call, score in zip(show_calls(hunt.found), hunt.found, strict=True)
        ]
        centre = [
            h.h2["Your crib" if counting.is_crib else "Your hand"],
            spread_hand(counting.hand, lambda card: self._card(card, counting.cards[0])),
            chips(calls),
        ]
        points = total(hunt.found)
        peg = move(self.client.play, claim_move(points))
        onward = self._show_me() if hunt.wanted else _onward(f"Peg {points}" if points else "No score", peg)
        felt = felt_with(words._replace(text=hunt.remark or words.text), position, [LEARNER])
        return felt.table(centre, None, onward)

    def _card(self, card: PlayingCard, first: PlayingCard) -> Element:
        """A card of a hunt. The answer to an exercise stays lit."""
        hunt = self.hunt
        is_chosen, is_lit = card in hunt.chosen, hunt.just_one and hunt.found and card in hunt.found[0].cards
        press = action(self.unselect if is_chosen else self.select, card) if hunt.wanted else None
        kind = "chosen" if is_chosen else "lit" if is_lit else ""
        is_first = card == first and bool(press)
        return held_card(card, press, kind, aria_pressed=pressed(is_chosen), data_focus=is_first)

    def _show_me(self) -> Element:
        return button("Show me", self.continue_, id="show-me")


def _onward(label: str, press: Press) -> Element:
    return button(label, press, "primary", id="continue", data_focus=True)


def _farewell(position: Position, end: events.GameOver) -> Element:
    ways = h.div(".row.centre")[
        h.a(".button.primary", href="#/cribbage?target=121")["Play a full game"],
        h.a(".button", href="#/cribbage/score?mode=practice")["Practise counting"],
    ]
    return felt_with(FAREWELL, position).ended(end, ways, confetti() if LEARNER in end.winners else None, None)
