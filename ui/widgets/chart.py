"""A line chart."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Element


def line_chart(
    heights: Sequence[float],
    scale: Sequence[str],
    label: str,
    *,
    ticks: Mapping[int, int] = {},
    marks: Mapping[int, int] = {},
    dots: Sequence[float] = (),
    band: Sequence[tuple[float, float]] = (),
    cursor: int | None = None,
) -> Element:
    """A line through two or more `heights`, which run from 0 to 1, with the `scale` from top to bottom.

    `ticks` and `marks` give a number to show under or on some of the places along it, and `dots` a second height
    for each. `band` has a low and a high for each, and is shaded in place of the area under the line.
    Only the line is stretched to fit; the words are laid over it, so that they keep their size.
    """
    step = 100 / (len(heights) - 1)

    def at(place: int, height: float) -> str:
        return f"{place * step:.1f} {100 - 100 * height:.1f}"

    line = "L".join(at(*each) for each in enumerate(heights))
    around = [at(place, high) for place, (_, high) in enumerate(band)]
    around += reversed([at(place, low) for place, (low, _) in enumerate(band)])
    return h.div(".chart", role="img", aria_label=label)[
        h.div(".chart-scale")[[h.span[words] for words in scale]],
        h.div(".chart-plot")[
            h.svg(viewBox="0 0 100 100", preserveAspectRatio="none")[
                h.path(".chart-area", d=f"M{'L'.join(around)}z" if band else f"M0 100L{line}V100z"),
                h.path(".chart-grid", d="M0 50H100" + "".join(f"M{at(place, 1)}V100" for place in ticks)),
                h.path(".chart-dots", d="".join(f"M{at(*each)}h.01" for each in enumerate(dots))) if dots else None,
                h.path(".chart-line", d=f"M{line}"),
                None if cursor is None else h.path(".chart-cursor", d=f"M{at(cursor, 1)}V100"),
            ],
            [h.span(".chart-tick", style=f"left:{place * step:.1f}%")[tick] for place, tick in ticks.items()],
            [
                h.span(".chart-mark", style=f"left:{place * step:.1f}%;top:{100 - 100 * heights[place]:.1f}%")[mark]
                for place, mark in marks.items()
            ],
        ],
    ]
