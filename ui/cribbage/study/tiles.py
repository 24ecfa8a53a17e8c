"""Figures for the eye, in a row of tiles."""

from collections.abc import Mapping

import htpy as h
from htpy import Element


def tiles(figures: Mapping[str, float]) -> Element:
    """A few numbers of points, large and side by side, by their labels."""
    return h.dl(".crib-tiles")[[h.div[h.dt[label], h.dd[f"{points:.1f}"]] for label, points in figures.items()]]
