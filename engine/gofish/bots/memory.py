"""What a perfect listener knows about every hand, from the public events alone."""

from copy import copy
from itertools import compress
from math import fsum

from engine.cards import KING
from engine.game import Event
from engine.gofish.events import Asked, Booked, Dealt, Denied, Drew, Gave

_BY_RANK = KING + 1  # Lists are indexed by rank, so their first place is unused.
_DENSITY = 0.06
"""Roughly the chance that one unseen card is of a given rank, when somebody else has shown that rank."""
_SLIP = 0.1
"""Even a keen player sometimes lets a catch wait, so no one sign is taken as proof."""


class KnownHand:
    """One hand as the table knows it.

    `shown[rank]` cards of a rank are certainly in it, and `unseen` cards are a mystery. `room[rank]`
    is roughly how many of those could be of the rank; it is zero only if none can.

    A *keen* player takes a sure catch at once, so one who passes it up hasn't got the rank. `fresh` is
    the room that is left if this player is keen, and `keen` is the chance of that, on the signs so far.
    """

    def __init__(self, size: int) -> None:
        self.shown = [0] * _BY_RANK
        self.unseen = size
        self.room = [float(size)] * _BY_RANK
        self.fresh = list(self.room)
        self.keen = 0.55

    def copy(self) -> "KnownHand":
        """The same knowledge, to be added to separately."""
        twin = copy(self)
        twin.shown, twin.room, twin.fresh = list(self.shown), list(self.room), list(self.fresh)
        return twin

    def likely_room(self) -> list[float]:
        """The room for each rank, allowing for the catches that the player has passed up."""
        trust = self.keen * (1 - _SLIP)
        return [room - trust * (room - fresh) for room, fresh in zip(self.room, self.fresh, strict=True)]

    def draw(self, missed: int) -> None:
        """A secret card joins the hand. It is not the rank just `missed`, or it would have been shown."""
        self.unseen += 1
        self.room, self.fresh = [room + 1 for room in self.room], [fresh + 1 for fresh in self.fresh]
        self.room[missed] -= 1
        self.fresh[missed] -= 1

    def show(self, rank: int, count: int) -> None:
        """The hand proves to hold at least `count` of the rank."""
        while self.shown[rank] < count:
            self.shown[rank] += 1
            self.unseen -= 1
            # The card that came to light may be the very one that left room for another rank.
            among = max(self.room[rank], 1.1) if self.unseen else 1
            self.room = [room - (1 if room > among else room / among) for room in self.room]
            self.fresh = list(map(min, self.fresh, self.room))

    def part_with(self, rank: int, count: int) -> None:
        """`count` cards of the rank leave the hand."""
        self.show(rank, count)
        self.shown[rank] -= count

    def answer(self, rank: int, count: int) -> None:
        """Asked for the rank, the player hands over `count` cards, perhaps none, and so has no more."""
        if count > self.shown[rank]:
            self.judge(self.fresh[rank], self.room[rank])
        else:
            self.judge(1 - _DENSITY * self.fresh[rank], 1 - _DENSITY * self.room[rank])
        self.part_with(rank, count)
        self.room[rank] = self.fresh[rank] = 0

    def pass_up(self, ranks: list[int]) -> None:
        """The player makes an ask that may miss, when any of these ranks was there for the taking."""
        self.judge(1 - _DENSITY * fsum(self.fresh[rank] for rank in ranks), 0.97 if ranks else 1)
        for rank in ranks:
            self.fresh[rank] = 0

    def judge(self, if_keen: float, otherwise: float) -> None:
        """Bayes' rule, given how likely what the player just did was for a keen player and for any other."""
        keen = self.keen * (max(if_keen, 0) + _SLIP)
        self.keen = keen / (keen + (1 - self.keen) * (max(otherwise, 0) + _SLIP))


class Memory:
    """Each seat's `KnownHand` after some `history`."""

    def __init__(self) -> None:
        self.history: tuple[Event, ...] = ()
        self.hands: list[KnownHand] = []
        self._asked = 0

    def after(self, events: tuple[Event, ...]) -> "Memory":
        """A new memory that has heard these public events too."""
        later = copy(self)
        later.history, later.hands = self.history + events, [hand.copy() for hand in self.hands]
        for event in events:
            later._note(event)
        return later

    def _note(self, event: Event) -> None:
        match event:
            case Asked():
                self._note_ask(event)
            case Denied():
                self.hands[event.seat].answer(event.rank, 0)
            case Drew() if event.card and event.lucky:
                self.hands[event.seat].shown[event.card.rank] += 1
            case Drew():
                self.hands[event.seat].draw(missed=0 if event.refill else self._asked)
            case Gave():
                self.hands[event.seat].answer(event.rank, len(event.cards))
                self.hands[event.asker].shown[event.rank] += len(event.cards)
            case Booked():
                self.hands[event.seat].part_with(event.rank, len(event.cards))
            case Dealt():
                self.hands.append(KnownHand(event.count))

    def _note_ask(self, ask: Asked) -> None:
        asker, rank = self.hands[ask.seat], ask.rank
        others = [hand.shown for hand in self.hands if hand is not asker]
        there_to_take = list(compress(range(_BY_RANK), map(any, zip(*others, strict=True))))
        if not self.hands[ask.target].shown[rank]:
            asker.pass_up(there_to_take)
            if rank in there_to_take:
                asker.judge(0, 1)
        elif not asker.shown[rank]:
            choices = len(others) * (asker.unseen + sum(map(bool, asker.shown)))
            asker.judge(asker.fresh[rank], asker.room[rank] / choices)
        asker.show(rank, 1)
        self._asked = rank


_latest = Memory()


def remember(history: tuple[Event, ...]) -> Memory:
    """What a public history gives away. It mostly goes on from the last one, so only its new events are read."""
    global _latest
    known = _latest
    if history[: len(known.history)] != known.history:
        known = Memory()
    _latest = memory = known.after(history[len(known.history) :])
    return memory
