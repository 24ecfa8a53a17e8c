"""The two charts: the spread of a hand's scores, and the course of a game."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Element

_BAR, _BAR_HEIGHT = 4, 24


def spread_chart(spread: Sequence[int], most: int, tallest: int) -> Element:
    """A bar for each score up to `most`, as tall as the number of starters that give it."""
    ways = {points: starters for points, starters in enumerate(spread) if starters}
    bars = "".join(
        f"M{(points + 0.5) * _BAR:g} {_BAR_HEIGHT}v-{max(1.5, starters / tallest * _BAR_HEIGHT):.1f}"
        for points, starters in ways.items()
    )
    label = "Starters for each score: " + ", ".join(f"{starters} for {points}" for points, starters in ways.items())
    box = f"0 0 {(most + 1) * _BAR} {_BAR_HEIGHT}"
    return h.svg(".crib-bars", viewBox=box, preserveAspectRatio="none", role="img", aria_label=label)[h.path(d=bars)]


def course_chart(
    heights: Sequence[float], scale: Sequence[str], deals: Mapping[int, int], marks: Mapping[int, int], label: str
) -> Element:
    """A line through `heights`, which run from 0 to 1, with the `scale` from top to bottom.

    `deals` and `marks` give a number to show at some of the places along it. Only the line is stretched to
    fit; the words are laid over it, so that they keep their size.
    """
    step = 100 / (len(heights) - 1)
    points = [(place * step, 100 - 100 * height) for place, height in enumerate(heights)]
    line = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    return h.div(".crib-course", role="img", aria_label=label)[
        h.div(".crib-scale")[[h.span[words] for words in scale]],
        h.div(".crib-plot")[
            h.svg(viewBox="0 0 100 100", preserveAspectRatio="none")[
                h.path(".crib-area", d=f"M0 100L{line}V100z"),
                h.path(".crib-grid", d="M0 50H100" + "".join(f"M{place * step:.1f} 0V100" for place in deals)),
                h.path(".crib-line", d=f"M{line}"),
            ],
            [h.span(".crib-deal", style=f"left:{place * step:.1f}%")[deal] for place, deal in deals.items()],
            [
                h.span(".crib-slip", style="left:{:.1f}%;top:{:.1f}%".format(*points[place]))[mark]
                for place, mark in marks.items()
            ],
        ],
    ]
