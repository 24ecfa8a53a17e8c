"""What happens in a game of cribbage. Each event carries all that is needed to draw it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.cards import PlayingCard
from engine.cribbage.calls import play_call, show_call
from engine.cribbage.claims import NINETEEN, Claim, Verdict, claim_words
from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import Cards, Score
from engine.game import Event
from engine.words import counted, does, listed, mid_sentence, possessive, verb_for


def _named(cards: Cards) -> str:
    return listed(f"the {card.name}" for card in cards)


@dataclass(frozen=True)
class CutForDeal(Event):
    """Each `(seat, card)` that was cut. If the lowest tie, `dealer` is None and they cut again."""

    cuts: tuple[tuple[int, PlayingCard], ...]
    dealer: int | None

    def describe(self, names: Sequence[str]) -> str:
        """Who cut what, and who deals."""
        cuts = listed(f"{does(names[seat], 'cuts')} the {card.name}" for seat, card in self.cuts)
        if self.dealer is None:
            return f"{cuts}. A tie: they cut again."
        dealer = names[self.dealer]
        return f"{cuts}. {does(dealer, 'is')} low and {verb_for(dealer, 'deals')} first."


@dataclass(frozen=True)
class Dealt(Event):
    """Deal `number`, from 1: `size` cards each and `to_crib` to the crib. Another seat's hand is seen as `()`."""

    number: int
    dealer: int
    hands: tuple[Cards, ...]
    size: int
    to_crib: int

    def seen_by(self, seat: int | None) -> Event:
        """The deal without the other seats' cards."""
        return replace(self, hands=tuple(hand if holder == seat else () for holder, hand in enumerate(self.hands)))

    def describe(self, names: Sequence[str]) -> str:
        """Who deals, and how many."""
        extra = " and one to the crib" if self.to_crib else ""
        return f"Deal {self.number}: {does(names[self.dealer], 'deals')} {self.size} cards each{extra}."


@dataclass(frozen=True)
class Threw(Event):
    """A seat puts `size` cards in the crib. The others see `cards` as `()`."""

    seat: int
    cards: Cards
    size: int

    def seen_by(self, seat: int | None) -> Event:
        """The throw, face down for all but the thrower."""
        return self if seat == self.seat else replace(self, cards=())

    def describe(self, names: Sequence[str]) -> str:
        """Who throws, and what if that is known."""
        return f"{does(names[self.seat], 'throws')} {_named(self.cards) or counted(self.size, 'card')} to the crib."


@dataclass(frozen=True)
class StarterCut(Event):
    """The starter is turned up, and the play begins."""

    card: PlayingCard

    def describe(self, names: Sequence[str]) -> str:
        """The starter in words."""
        return f"The starter is the {self.card.name}."


@dataclass(frozen=True)
class Played(Event):
    """A card goes on the pile and brings the count to `count`."""

    seat: int
    card: PlayingCard
    count: int

    def describe(self, names: Sequence[str]) -> str:
        """The card and the count."""
        return f"{does(names[self.seat], 'plays')} the {self.card.name}: {self.count}."


@dataclass(frozen=True)
class Go(Event):
    """A seat has cards, but none that fits on `count`."""

    seat: int
    count: int

    def describe(self, names: Sequence[str]) -> str:
        """Who says go."""
        return f"{does(names[self.seat], 'says')} go."


@dataclass(frozen=True)
class NewCount(Event):
    """The pile is turned down, and `leader` starts again from nothing."""

    leader: int

    def describe(self, names: Sequence[str]) -> str:
        """Who leads."""
        leader = names[self.leader]
        return f"The count starts again, and {mid_sentence(leader)} {verb_for(leader, 'leads')}."


@dataclass(frozen=True)
class Scored(Event):
    """A seat pegs `points` for `reasons`. `before` and `after` are every seat's score, which stops at the target."""

    seat: int
    points: int
    reasons: tuple[Score, ...]
    before: tuple[int, ...]
    after: tuple[int, ...]

    def describe(self, names: Sequence[str]) -> str:
        """The points with their reasons."""
        return f"{does(names[self.seat], 'pegs')} {play_call(self.reasons)}."


@dataclass(frozen=True)
class Shown(Scored):
    """A hand or the crib is counted, even for nothing. `reasons` is its whole breakdown.

    If it was counted by hand, `verdict` judges the `claim`, and `points` may be less than the breakdown.
    `muggins` is what that gives to the next seat, which pegs it in the next event.
    """

    cards: Cards
    starter: PlayingCard
    is_crib: bool
    verdict: Verdict | None
    claim: Claim | None = None
    muggins: int = 0

    @property
    def hand(self) -> CribbageHand:
        """The cards as a hand that can be scored."""
        return CribbageHand(self.starter, self.cards, self.is_crib)

    def describe(self, names: Sequence[str]) -> str:
        """The hand as it is called, and what became of a wrong claim."""
        name, cards, kind = names[self.seat], " ".join(map(str, self.cards)), "crib" if self.is_crib else "hand"
        call = f"{possessive(name)} {kind}, {cards} with {self.starter}: {show_call(self.reasons)}."
        if self.verdict is None or self.verdict.is_right:
            return call
        claimed = claim_words(self.verdict.claimed if self.claim is None else self.claim)
        if self.claim == NINETEEN and not self.verdict.claimed:
            claimed += ", which is no score"
        return f"{call} {name} claimed {claimed}. {self.verdict.explain()} {does(name, 'pegs')} {self.points}."


@dataclass(frozen=True)
class GameOver(Event):
    """A side has reached the target. `skunks` is, by seat, 1 for a skunk, 2 for a double skunk, else 0."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    skunks: tuple[int, ...]
    seed: str

    def describe(self, names: Sequence[str]) -> str:
        """Who won, by what score, and who was skunked."""
        winners = listed(names[seat] for seat in self.winners)
        sides = self.scores[: len(self.scores) // len(self.winners)]
        best, *rest = sorted(sides, reverse=True)
        verb = verb_for(winners, "wins") if len(self.winners) == 1 else "win"
        sentences = [f"{winners} {verb}, {best} to {listed(rest)}."]
        for depth, word in ((1, "skunked"), (2, "double-skunked")):
            if losers := [name for name, skunk in zip(names, self.skunks, strict=True) if skunk == depth]:
                sentences.append(f"{listed(losers)} {verb_for(losers[0], 'is') if len(losers) == 1 else 'are'} {word}.")
        return " ".join(sentences)
