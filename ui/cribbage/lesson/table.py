"""The lesson's table: the real felt, on which the coach asks for one thing at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import htpy as h
from htpy import Element, Node

from engine import Event
from engine.cards import PlayingCard
from engine.client.playback import WAIT
from engine.cribbage import events
from engine.cribbage.calls import show_calls
from engine.cribbage.claims import claim_move
from engine.cribbage.lesson import teaching
from engine.cribbage.lesson.course import COACH, FAREWELL, LEARNER, PLAYERS, TARGET, THE_CRIB, WARM_UP, Exercise
from engine.cribbage.lesson.hunt import Hunt
from engine.cribbage.lesson.progress import Progress, news
from engine.cribbage.lesson.teaching import Words
from engine.cribbage.playing.bookmark import IN_THE_LESSON, Bookmark
from engine.cribbage.playing.characters import cast_of
from engine.cribbage.playing.position import Position
from engine.cribbage.scoring import total
from engine.cribbage.view import Counting, CribbageView
from ui.app.actions import Press, move
from ui.app.screen import Drawing
from ui.cribbage import decision
from ui.cribbage.pips import pips
from ui.cribbage.show import chips, spread_hand
from ui.cribbage.table import seats
from ui.cribbage.table.felt import Felt
from ui.cribbage.table.narrator import Narrator
from ui.play.table import GameTable
from ui.widgets.controls import button, confetti, pressed


def felt_with(words: Words, position: Position, due: Sequence[int] = ()) -> Felt:
    """The table, with the coach saying `words`."""
    said = h.p("#status", aria_live="polite")[h.b[words.topic], " ", words.text]
    coach = h.div(".crib-coach.paper", data_seat=3)[seats.portrait(COACH), said]
    note = h.p[h.b[f"Deal {position.deal}"]]
    return Felt(position, cast_of(PLAYERS), TARGET, LEARNER, due, note, coach)


@dataclass
class LessonTable(GameTable[CribbageView]):
    """A real game against the easy bot, after a warm-up on its first hand."""

    def __post_init__(self) -> None:
        page, client = self.page, self.client
        self.narrator = Narrator(page, client, Bookmark(page.store, IN_THE_LESSON, client.view))
        self.progress = Progress(page.store, client.view, client.people_moves, partial(page.sound, "good"))

    # What the client tells it

    def sat_down(self, events: Sequence[Event | None], *, new: bool) -> int:
        """A saved lesson comes back to the hand that was being shown."""
        return self.narrator.resume(events, new=new)

    def moved(self) -> None:
        """The learner may have another task now."""
        self.progress.follow(self.client.view, self.client.people_moves)

    def beat(self, event: Event) -> float:
        """What is new to the learner waits until it has been read."""
        return WAIT if news(self.client, event) else self.narrator.beat(event)

    def tell(self, event: Event) -> None:
        """As at any table."""
        self.narrator.tell(event)

    # Actions

    def hint(self) -> None:
        """Raise the two cards that the coach would throw."""
        self.progress.throw.cards = list(teaching.simple_throw(self.client.view))

    # Drawing

    def draw(self) -> Drawing:
        """The table at this moment."""
        return Drawing(self._moment(self.narrator.position()), surface="felt", timer=self.narrator.timer())

    def _moment(self, position: Position) -> Node:
        client, stage, view, calling = self.client, self.client.stage, self.client.view, self.narrator.calling
        if position.end:
            return _farewell(position, position.end)
        if exercise := self.progress.exercise:
            return self._exercise(position, exercise)
        if self.progress.explains_the_crib:
            got_it = _onward("Got it", self.progress.continue_)
            return felt_with(THE_CRIB, position).watching(stage, view, None, got_it)
        if calling and isinstance(stage, events.Shown):
            felt = felt_with(teaching.on_shown(view, stage, position.deal), position, [stage.seat])
            return felt.showing(stage, calling, self.narrator.onward())
        if stage and (words := news(client, stage)):
            return felt_with(words, position).watching(stage, view, None, _onward("Got it", self.narrator.continue_))
        if not client.moves:
            topic = "The play" if position.starter else "The throw"
            return felt_with(Words(topic, "Watch the table…"), position).watching(stage, view, calling)
        return self._count(position, view.counting) if view.counting else self._throw_or_play(position, view)

    def _throw_or_play(self, position: Position, view: CribbageView) -> Element:
        answer, chosen = partial(move, self.client.play), self.progress.throw
        if position.starter:
            return felt_with(teaching.on_play(view), position, [LEARNER]).asking(decision.play(view, answer))
        felt = felt_with(teaching.on_throw(view, tuple(chosen.cards)), position, [LEARNER])
        return felt.asking(decision.throw(view, felt.names, chosen, answer), _show_me(self.hint))

    def _exercise(self, position: Position, exercise: Exercise) -> Element:
        progress, hunt = self.progress, self.progress.hunt
        words = Words(exercise.topic, (hunt.remark or exercise.task) if hunt.wanted else exercise.praise)
        cards = [_hunted_card(hunt, card, position.hand[0]) for card in position.hand]
        found = [h.p(".crib-found")[pips(score.cards), h.b[f"+{score.points}"]] for score in hunt.found]
        centre = [h.h2[exercise.topic], found or h.p(".soft")[f"Warm-up {progress.step + 1} of {len(WARM_UP)}"]]
        onward = _show_me(progress.continue_) if hunt.wanted else _onward("Next", progress.continue_)
        return felt_with(words, position, [LEARNER]).in_hand(cards, None, onward, centre)

    def _count(self, position: Position, counting: Counting) -> Element:
        progress, hunt = self.progress, self.progress.hunt
        words = teaching.on_count(counting, position.deal, hunt.found, hunt.wanted)
        calls = [
            h.span(".crib-chip.crib-pick")[h.span[call], pips(score.cards)]
            for call, score in zip(show_calls(hunt.found), hunt.found, strict=True)
        ]
        centre = [
            h.h2["Your crib" if counting.is_crib else "Your hand"],
            spread_hand(counting.hand, lambda card: _hunted_card(hunt, card, counting.cards[0])),
            chips(calls),
        ]
        points = total(hunt.found)
        peg = move(self.client.play, claim_move(points))
        label = f"Peg {points}" if points else "No score"
        onward = _show_me(progress.continue_) if hunt.wanted else _onward(label, peg)
        felt = felt_with(words._replace(text=hunt.remark or words.text), position, [LEARNER])
        return felt.table(centre, None, onward)


def _hunted_card(hunt: Hunt, card: PlayingCard, first: PlayingCard) -> Node:
    """A card of a hunt. Once that is over it is out of reach, and the answer to an exercise stays lit."""
    if hunt.wanted:
        return decision.pickable_card(card, hunt, first=card == first)
    is_lit = hunt.just_one and any(card in score.cards for score in hunt.found[:1])
    return decision.held_card(card, None, "lit" if is_lit else "", aria_pressed=pressed(False))


def _show_me(press: Press) -> Element:
    return button("Show me", press, id="show-me")


def _onward(label: str, press: Press) -> Element:
    return button(label, press, "primary", id="continue", data_focus=True)


def _farewell(position: Position, end: events.GameOver) -> Element:
    links = h.div(".row.centre")[
        h.a(".button.primary", href="#/cribbage?target=121")["Play a full game"],
        h.a(".button", href="#/cribbage/score?mode=practice")["Practise counting"],
    ]
    return felt_with(FAREWELL, position).ended(end, links, confetti() if LEARNER in end.winners else None, None)
