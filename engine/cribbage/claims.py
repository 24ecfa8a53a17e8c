"""Counting by hand: what a player claims, and how it compares with what the hand holds."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.cards import parse_cards
from engine.cribbage.calls import name_of
from engine.cribbage.hand import CribbageHand
from engine.cribbage.picks import Pick, face_value, found_and_missed, truly_shown, wholly_shown
from engine.cribbage.scoring import BEST_HAND, Cards, Kind, Score, count_of, total
from engine.errors import quoted
from engine.options import whole_number
from engine.words import counted, listed

NEWEST_EDITION = 3
"""Of the rules. In 1 a pick scored only as one whole combination; in 1 and 2 nineteen was a total like any other."""
NINETEEN = 19
"""No hand can make it, so it is the players' word for no score."""

_RULES = {
    Kind.FIFTEEN: "a fifteen is cards that add up to fifteen",
    Kind.PAIR: "a pair is two cards of one rank",
    Kind.RUN: "a run is three or more ranks in a row, one card of each, with the ace low",
    Kind.FLUSH: "a flush is all four cards of the hand in one suit, and in a crib the starter too",
    Kind.NOBS: "his nobs is the jack of the starter's suit, held in the hand",
}


class Mistake(NamedTuple):
    """A pick that scores nothing, and a sentence that says why."""

    pick: Pick
    why: str


class _Repeat(Mistake):
    """A true pick whose points were counted before. It gains nothing and costs nothing."""


class Verdict(NamedTuple):
    """A claim beside the truth.

    `claimed` is the total that was named or rightly picked out, and `worth` is the hand's score.
    The points of `found` and `missed` add up to it: a run or flush that was shown in part is in both.
    A bare total names no cards, so it leaves `found`, `missed` and `mistakes` empty.
    """

    claimed: int
    worth: int
    found: tuple[Score, ...] = ()
    missed: tuple[Score, ...] = ()
    mistakes: tuple[Mistake, ...] = ()

    @property
    def points(self) -> int:
        """What the player may peg: no more than was claimed, and no more than is there."""
        return min(self.claimed, self.worth)

    @property
    def called(self) -> int:
        """All the points that the player asked for: `claimed`, and each false pick as if it were true."""
        return self.claimed + sum(face_value(each.pick) for each in self.mistakes if not isinstance(each, _Repeat))

    @property
    def overclaimed(self) -> int:
        """How many more points were asked for than the hand holds."""
        return max(self.called - self.worth, 0)

    @property
    def forfeit(self) -> int:
        """What an opponent takes under muggins: the points missed, and as many as were overclaimed."""
        return self.worth - self.points + self.overclaimed

    @property
    def is_right(self) -> bool:
        """Whether everything was claimed, and nothing else."""
        return self.claimed == self.worth and not self.mistakes

    def explain(self) -> str:
        """The verdict in a sentence or more."""
        sentences = [mistake.why for mistake in self.mistakes]
        if self.claimed > self.worth:
            sentences.append(f"{self.claimed} is too many: the cards are worth {self.worth}.")
        elif self.claimed < self.worth:
            which = listed(map(_missed_words, self.missed))
            sentences.append(f"That misses {counted(self.worth - self.claimed, 'point')}{which and ': '}{which}.")
        else:
            sentences.append(f"The cards are worth {self.worth}." if self.mistakes else f"{self.worth} is right.")
        return " ".join(sentences)


def _missed_words(score: Score) -> str:
    is_rest = score.kind in (Kind.RUN, Kind.FLUSH) and score.points < len(score.cards)
    return f"{'the rest of ' * is_rest}{name_of(score)} ({_spaced(score.cards)})"


Claim = int | tuple[Pick, ...]


def total_meant(said: int) -> int:
    """The points that a player asks for by naming a total."""
    return 0 if said == NINETEEN else said


def check_count(hand: CribbageHand, claim: int | Iterable[Pick], *, edition: int = NEWEST_EDITION) -> Verdict:
    """Judge a total, or combinations picked out of a hand in any order. A card from elsewhere is a `ValueError`."""
    if isinstance(claim, int):
        if not 0 <= claim <= BEST_HAND:
            raise ValueError(f"A hand scores from 0 to {BEST_HAND}, not {claim}.")
        return Verdict(total_meant(claim) if edition >= 3 else claim, hand.tally())
    picks = [Pick(tuple(pick.cards), pick.kind) for pick in claim]
    for pick in picks:
        _require_cards_of(hand, pick)
    shown_by = {pick: (wholly_shown if edition == 1 else truly_shown)(pick, hand) for pick in picks}
    # The least goes first, so that a pair is no repeat of the double run that holds it.
    picks.sort(key=lambda pick: (total(set(shown_by[pick])), pick.cards, pick.kind or ""))
    scores = hand.breakdown()
    shown: list[Score] = []
    mistakes: list[Mistake] = []
    found, missed = found_and_missed(shown, scores)
    for pick in picks:
        if not (true := shown_by[pick]):
            mistakes.append(Mistake(pick, f"{_spaced(pick.cards)} {_fault(pick, scores)}."))
            continue
        shown += true
        before, (found, missed) = total(found), found_and_missed(shown, scores)
        if total(found) == before:
            mistakes.append(_Repeat(pick, f"{_spaced(pick.cards)} is already counted."))
    return Verdict(total(found), total(scores), found, missed, tuple(mistakes))


def _require_cards_of(hand: CribbageHand, pick: Pick) -> None:
    if not pick.cards:
        raise ValueError("A combination needs at least one card.")
    if pick.kind is not None and pick.kind not in _RULES:
        raise ValueError(f"A hand scores for {listed(_RULES, 'or')}, not {quoted(pick.kind)}.")
    for card in pick.cards:
        if card != hand.starter and card not in hand:
            raise ValueError(f"The {card.name} is not among the cards being counted.")


def _fault(pick: Pick, scores: Sequence[Score]) -> str:
    for score in scores:
        if pick.kind in (None, score.kind) and score.points > len(pick.cards) > 2 and {*pick.cards} < {*score.cards}:
            return f"is only part of {name_of(score)}, and doesn't score by itself"
    if pick.kind == Kind.FIFTEEN:
        return f"adds up to {count_of(pick.cards)}, not 15"
    if pick.kind is None:
        return f"scores nothing: it adds up to {count_of(pick.cards)}, and is no pair, run, flush or nobs"
    return f"doesn't score that way: {_RULES[pick.kind]}"


def _spaced(cards: Cards) -> str:
    return " ".join(map(str, cards))


def claim_words(claim: Claim) -> str:
    """A claim as the player made it: "4", or "fifteen 5H KS and pair KD KS"."""
    if isinstance(claim, int):
        return str(claim)
    return listed(f"{pick.kind or ''} {_spaced(pick.cards)}".strip() for pick in claim)


def claim_move(claim: int | Iterable[Pick]) -> str:
    """The move that makes a claim: `claim 4`, or `claim fifteen 5H+KS pair KD+KS`."""
    if isinstance(claim, int):
        return f"claim {claim}"
    words: list[str] = []
    # A kind holds until the next one, so picks with no kind must come first.
    for kind, picks in groupby(sorted(claim, key=lambda pick: pick.kind or ""), key=lambda pick: pick.kind):
        words += [kind] if kind else []
        words += ["+".join(map(str, sorted(pick.cards))) for pick in picks]
    return f"claim {' '.join(words) or 0}"


def read_claim(text: str) -> Claim:
    """The claim that follows the word "claim" in a move, or `ValueError`."""
    if (number := whole_number(text)) is not None:
        return number
    kind, picks = None, []
    for word in text.split():
        if word.lower() in _RULES:
            kind = Kind(word.lower())
        else:
            picks.append(Pick(tuple(sorted(parse_cards(word))), kind))
    if not picks:
        raise ValueError("Claim a total, as in “claim 8”, or combinations, as in “claim fifteen 5H+KS pair KD+KS”.")
    return tuple(sorted(picks, key=lambda pick: pick.kind or ""))
