"""Scores in the traditional words: "fifteen two, fifteen four, and a pair is six"."""

from collections.abc import Sequence
from itertools import accumulate

from engine.cribbage.scoring import Kind, Score
from engine.words import listed

_UNITS = "one two three four five six seven eight nine".split()
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
_NUMBERS = ["nothing", *_UNITS, *_TEENS, "twenty", *(f"twenty-{unit}" for unit in _UNITS)]
_ALIKE = {2: "a pair", 3: "a pair royal", 4: "a double pair royal"}
_NAMES = {
    Kind.FLUSH: "a flush",
    Kind.NOBS: "his nobs",
    Kind.HEELS: "his heels",
    Kind.GO: "the go",
    Kind.LAST_CARD: "the last card",
}


def in_words(number: int) -> str:
    """A number as it is called, up to the best hand's twenty-nine."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def name_of(score: Score) -> str:
    """What a score is for: "fifteen", "a pair royal", "a run of three"."""
    if score.kind is Kind.PAIR:
        return _ALIKE[len(score.cards)]
    if score.kind is Kind.RUN:
        return f"a run of {in_words(len(score.cards))}"
    return _NAMES.get(score.kind, score.kind.value)


def show_calls(scores: Sequence[Score]) -> list[str]:
    """The words for each score of a hand, with the running total: "fifteen two", "a pair is four"."""
    totals = accumulate(score.points for score in scores)
    return [_show_words(score, so_far) for score, so_far in zip(scores, totals, strict=True)]


def _show_words(score: Score, so_far: int) -> str:
    if score.kind is Kind.FIFTEEN:
        return f"fifteen {in_words(so_far)}"
    if score.kind is Kind.NOBS:
        return "one for his nobs" + (f" is {in_words(so_far)}" if so_far > 1 else "")
    return f"{name_of(score)} is {in_words(so_far)}"


def show_call(scores: Sequence[Score]) -> str:
    """A whole hand as it is called. No hand can score nineteen, so that is the word for none."""
    if not scores:
        return "nineteen, which is no score"
    calls = show_calls(scores)
    if len(calls) > 1 and scores[-1].kind is not Kind.FIFTEEN:
        calls[-1] = f"and {calls[-1]}"
    return ", ".join(calls)


def play_call(scores: Sequence[Score]) -> str:
    """Points outside the show: "two for fifteen and three for a run of three"."""
    return listed(f"{in_words(score.points)} for {name_of(score)}" for score in scores)
