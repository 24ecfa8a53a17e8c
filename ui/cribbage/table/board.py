"""The wooden board: a track of straight streets and bends, with a lane and two pegs for each side."""

from collections.abc import Sequence
from math import cos, pi, sin

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from engine.cribbage.board import SKUNK_LINES
from ui.widgets.caching import cached_html

_SHAPES = {(121, False): (3, 8, 480), (121, True): (5, 4, 300), (61, False): (3, 4, 440), (61, True): (3, 4, 240)}
"""By target, and whether it is the squarer board: the streets, and a full street's groups of holes and its length."""
_LANE = 14
_VERGE = 12
_RIM = 19
_GROUP = 5
_GRAIN = ((0.08, 5), (0.2, -7), (0.31, 4), (0.45, 9), (0.57, -5), (0.7, 6), (0.83, -8), (0.93, 3))
"""Each line of the wood's grain: how far down the board it runs, and how much it waves."""

Point = tuple[float, float]
Pegs = tuple[tuple[int, ...], ...]
"""By lane, the holes of its two pegs."""


class Track:
    """Where everything lies. A place is given by how far `along` it is, in groups of five holes."""

    def __init__(self, target: int, lanes: int, *, squarer: bool) -> None:
        self.target, self.lanes = target, lanes
        self.streets, self.columns, self.length = _SHAPES[target, squarer]
        self.groups = target // _GROUP
        self.half_width = lanes * _LANE / 2
        self.bend = self.half_width + _VERGE
        """The radius of the track's middle line in a bend."""
        self.last_street = 2 * self.bend * (self.streets - 1)
        side, top = self.bend + self.half_width + _RIM / 2, self.half_width + _RIM
        self.box = (-side, -top, self.length + 2 * side, self.last_street + top + self.half_width + _RIM * 0.7)

    def offset(self, lane: int) -> float:
        """How far a lane lies to the right of the middle line."""
        return (lane + 0.5) * _LANE - self.half_width

    def point(self, along: float, offset: float = 0) -> Point:
        """A place on the track, or beside it."""
        # A bend holds one group. What the track has no need of is left off its two ends.
        spare = self.streets * (self.columns + 1) - 1 - self.groups
        street, column = divmod(along + spare / 2, self.columns + 1)
        way, y = -1 if street % 2 else 1, 2 * self.bend * street
        start = self.length if street % 2 else 0
        if column <= self.columns:
            return start + way * column * self.length / self.columns, y + way * offset
        angle, radius = pi * (column - self.columns), self.bend - way * offset
        return start + way * (self.length + radius * sin(angle)), y + self.bend - radius * cos(angle)

    def hole(self, number: int, lane: int) -> Point:
        """Holes -1 and 0 are the start. The game hole belongs to every lane."""
        if number >= self.target:
            return self.point(self.groups)[0] + 2 * _VERGE, self.last_street
        if number <= 0:
            return self.point(0)[0] + number * 17 - _VERGE, self.offset(lane)
        group, place = divmod(number - 1, _GROUP)
        return self.point(group + (place + 1) / (_GROUP + 1), self.offset(lane))


def both_boards(target: int, pegs: Pegs, sides: Sequence[str]) -> Element:
    """The board in both its shapes. The style sheet shows whichever fills the space better."""
    return h.div(".crib-boards")[[board(target, pegs, sides, squarer=shape) for shape in (False, True)]]


def board(target: int, pegs: Pegs, sides: Sequence[str], *, squarer: bool = False) -> Element:
    """The board with the two pegs of each of the named `sides`.

    The `squarer` one is the same track folded for a taller space. Only the other has `data-hole`.
    """
    track = Track(target, len(pegs), squarer=squarer)
    label = f"The board, to {target}: " + "; ".join(
        f"{side} {max(each)}" for side, each in zip(sides, pegs, strict=True)
    )
    box, key = " ".join(f"{side:g}" for side in track.box), "squarer-board" if squarer else "board"
    return h.svg(".crib-board", id=key, viewBox=box, role="img", aria_label=label)[
        _woodwork(target, len(pegs), key, squarer=squarer),
        [_peg(track, key, lane, *peg) for lane, holes in enumerate(pegs) for peg in enumerate(holes)],
    ]


def _peg(track: Track, key: str, lane: int, which: int, hole: int) -> Markup:
    # The outer id lasts, so the peg glides. The inner one changes with the hole, so it hops as well.
    x, y = track.hole(hole, lane)
    peg, hook = f"{key}-{lane}-{which}", f' data-hole="{hole}"' if key == "board" else ""
    return Markup(
        f'<g id="{peg}" class="crib-peg" data-seat="{lane}"{hook} style="translate:{x:.1f}px {y:.1f}px">'
        f'<use id="{peg}-{hole}" href="#{key}-peg-{lane}"></use></g>'
    )


@cached_html
def _woodwork(target: int, lanes: int, key: str, *, squarer: bool) -> Node:
    """All that never moves, drawn once. A lane's holes are one path, which keeps the page light."""
    track = Track(target, lanes, squarer=squarer)
    holes = [track.hole(number, lane) for lane in range(lanes) for number in range(-1, target)]
    game_x, game_y = track.hole(target, 0)
    return [
        _wood(track, key),
        [h.path(".crib-lane", data_seat=lane, d=_lane(track, lane)) for lane in range(lanes)],
        h.path(".crib-ticks", d="".join(_across(track, group, 0) for group in range(track.groups + 1))),
        h.path(".crib-holes", d="".join(f"M{x:.1f} {y:.1f}h.01" for x, y in holes)),
        h.circle(".crib-game-hole", cx=f"{game_x:g}", cy=f"{game_y:g}", r=6),
        _legends(track),
    ]


def _wood(track: Track, key: str) -> Node:
    left, top, width, height = track.box
    span = round(width / 4) - 4
    grain = "".join(
        f"M{left + 8:g} {top + height * down:.0f}q{span // 2} {wave} {span} 0" + f"t{span} 0" * 3
        for down, wave in _GRAIN
    )
    shine = h.circle(".crib-shine", cx=-2, cy=-2, r="1.6")
    shapes = (h.circle(r=7), h.rect(x=-6, y=-6, width=12, height=12, rx=2), h.path(d="M0-8 8 0 0 8-8 0z"))
    stops = [h.stop(offset=f"{place}%") for place in (0, 35, 70, 100)]

    def slab(kind: str, inset: float, **more: str) -> Element:
        box = {"x": left + inset, "y": top + inset, "width": width - 2 * inset, "height": height - 2 * inset}
        return h.rect({side: f"{size:g}" for side, size in box.items()}, class_=kind, rx=f"{24 - inset:g}", **more)

    return [
        h.defs[
            Element("linearGradient")(id=f"{key}-wood", x2="1", y2="0.6")[stops],
            [h.g(id=f"{key}-peg-{lane}")[h.g(".crib-halo")[shape], shape, shine] for lane, shape in enumerate(shapes)],
        ],
        slab("crib-edge under", 0),
        slab("crib-edge", 0),
        slab("crib-wood", 3, fill=f"url(#{key}-wood)"),
        h.path(".crib-grain", d=grain),
    ]


def _lane(track: Track, lane: int) -> str:
    offset = track.offset(lane)
    path = f"M{track.hole(-1, lane)[0] - 8:g} {offset:g}"
    for street in range(track.streets - 1):
        end, radius = (0, track.bend + offset) if street % 2 else (track.length, track.bend - offset)
        path += f"H{end}a{radius:g} {radius:g} 0 0 {1 - street % 2} 0 {2 * radius:g}"
    return f"{path}H{track.point(track.groups)[0]:g}"


def _across(track: Track, along: float, overhang: float) -> str:
    x, y = track.point(along)
    reach = track.half_width + overhang
    return f"M{x:.1f} {y - reach:.1f}v{2 * reach:g}"


def _legends(track: Track) -> Node:
    """The score at every tenth hole, and the skunk lines."""
    skunks = dict(zip(SKUNK_LINES[track.target], ("skunk", "double skunk"), strict=False))

    def legend(x: float, y: float, words: str, kind: str | None = None) -> Element:
        return h.text(class_=kind, x=f"{x:.0f}", y=f"{y - track.half_width - 4:.0f}")[words]

    return [
        legend(track.point(0)[0] - 20, 0, "start"),
        [
            legend(*track.point(hole / _GROUP), str(hole))
            for hole in range(10, track.target - 1, 10)
            if hole not in skunks
        ],
        [legend(*track.point(hole / _GROUP), word, "crib-skunk-word") for hole, word in skunks.items()],
        [h.path(".crib-skunk-line", d=_across(track, hole / _GROUP, 2)) for hole in skunks],
        legend(*track.hole(track.target, 0), str(track.target)),
    ]
