"""Figures for the eye, in a row of tiles."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import htpy as h
from htpy import Element

if TYPE_CHECKING:
    from engine.cribbage.review import GivenAway


def tiles(figures: Mapping[str, float]) -> Element:
    """A few numbers of points, large and side by side, by their labels."""
    return h.dl(".crib-tiles")[[h.div[h.dt[label], h.dd[f"{points:.1f}"]] for label, points in figures.items()]]


def given_away_tiles(given: "GivenAway", deals: int, *, with_counts: bool = False) -> Element:
    """Where a player's points were lost, and how many that is for each of so many deals."""
    counts = {"Lost in counting": given.counts} if with_counts else {}
    parts = {"Lost in discards": given.throws, "Lost in pegging": given.plays, **counts}
    return tiles(parts | {"Per deal": given.total / deals})
