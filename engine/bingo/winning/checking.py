"""Checking one card against the calls."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bingo.cards.card import Card, Squares
from engine.bingo.winning.patterns import Pattern
from engine.bingo.winning.shapes import Shape


class Verdict(NamedTuple):
    """How a card stands."""

    covered: Shape
    """The squares that were called, with the free and blank ones."""
    shape: Shape
    """The shape that it completed first, or else the one that it is nearest to."""
    lacks: tuple[int, ...]
    """The balls that this shape still needs."""
    won_on: int | None
    """The call, counted from 1, that made it a winner."""


def check_card(card: Card | Squares, pattern: Pattern, calls: Sequence[int]) -> Verdict:
    """Whether and when a card, or the card with these squares, won; or what it lacks."""
    squares = card.squares if isinstance(card, Card) else card
    turn_of: dict[int | None, int] = {None: 0} | {ball: turn for turn, ball in enumerate(calls, 1)}
    turns = {square: turn_of[ball] for square, ball in enumerate(squares) if ball in turn_of}
    covered = frozenset(turns)

    def finished_on(shape: Shape) -> int:
        return max((turns[square] for square in shape & covered), default=0)

    shape = min(pattern.shapes, key=lambda shape: (len(shape - covered), finished_on(shape)))
    lacks = tuple(ball for square in sorted(shape - covered) if (ball := squares[square]))
    return Verdict(covered, shape, lacks, None if lacks else finished_on(shape))
