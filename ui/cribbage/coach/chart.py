"""The chart of a game's course."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Element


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
