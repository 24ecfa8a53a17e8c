"""Maths set as in a textbook, by the browser's MathML. Words stay outside it, so that a sentence can wrap."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from engine.bingo.maths.formulas import SPACE, Atom, Fraction, Part, Power, Root, Row, read_formula

_LINE = 1.2
_GAP = 0.3
_RAISED = 0.72
_WIDE = "%mwMW□"


class _Set(NamedTuple):
    """Something that is drawn, with its width and height in ems. Rather too much than too little."""

    node: Node
    width: float
    height: float = _LINE


@lru_cache(2048)
def lettered(text: str) -> tuple[Markup, str]:
    """The text as HTML, and a CSS font size at which that fits a box of `--w` by `--h`."""
    pieces = [_piece(run) for run in _runs(read_formula(text.strip()).parts)]
    before, after = " " * text.startswith(" "), " " * text.endswith(" ")
    return Markup(before + Markup(" ").join(Markup(h.fragment[piece.node]) for piece in pieces) + after), _size(pieces)


def _runs(parts: tuple[Part, ...]) -> Iterator[list[Part]]:
    """What no line may break inside: a space ends a run, unless it has a sign on one side and no word on the other."""
    run: list[Part] = []
    for place, part in enumerate(parts):
        if part != SPACE:
            run.append(part)
            continue
        beside = {getattr(each, "kind", "") for each in (*run[-1:], *parts[place + 1 : place + 2])}
        if run and ("sign" not in beside or "word" in beside):
            yield run
            run = []
    if run:
        yield run


def _piece(run: list[Part]) -> _Set:
    atoms = [part for part in _flat(run) if isinstance(part, Atom)]
    is_plain = len(atoms) == len(_flat(run)) and (len(atoms) == 1 or all(atom.kind != "sign" for atom in atoms))
    if is_plain and not _is_product(atoms):
        text = "".join(atom.text for atom in atoms)
        return _Set(text, _width(text))
    row = _row(run)
    return row._replace(node=h.math(displaystyle="true")[row.node])


def _flat(parts: Iterable[Part]) -> list[Part]:
    return [inner for part in parts for inner in (_flat(part.parts) if _is_bare_row(part) else [part])]  # type: ignore[union-attr]


def _is_bare_row(part: Part) -> bool:
    return isinstance(part, Row) and not part.bracketed


def _is_product(atoms: list[Atom]) -> bool:
    return [atom.kind for atom in atoms] == ["number", "letter"]


def _row(parts: Iterable[Part]) -> _Set:
    """A sign makes its own room, and one that follows another belongs to the number after it."""
    drawn, parts = [], list(parts)
    kinds = [getattr(part, "kind", "") for part in parts]
    for place, part in enumerate(parts):
        before = [kind for kind in kinds[:place] if kind != "space"][-1:]
        if isinstance(part, Atom) and part.kind == "sign" and before in ([], ["sign"]):
            drawn.append(_Set(h.mo(form="prefix", lspace="0", rspace="0")[part.text], 0.7))
        elif part != SPACE or "sign" not in kinds[max(place - 1, 0) : place + 2]:
            drawn.append(_set(part))
    nodes = [each.node for each in drawn]
    width, height = sum(each.width for each in drawn), max((each.height for each in drawn), default=_LINE)
    return _Set(nodes[0] if len(nodes) == 1 else h.mrow[nodes], width, height)


def _set(part: Part) -> _Set:
    match part:
        case Atom():
            return _atom(part)
        case Row(parts, bracketed):
            inside = _row(parts)
            return (
                _Set(h.mrow[h.mo["("], inside.node, h.mo[")"]], inside.width + 1.1, inside.height + 0.1)
                if bracketed
                else inside
            )
        case Fraction(top, bottom, whole):
            over, under = _inside(top), _inside(bottom)
            stacked = h.mfrac(linethickness="0.09em")[over.node, under.node]
            width = max(over.width, under.width) + 0.3 + _width(whole)
            return _Set(h.mrow[h.mn[whole], stacked] if whole else stacked, width, over.height + under.height)
        case Power(base, exponent):
            low, high = _set(base), _inside(exponent)
            return _Set(
                h.msup[low.node, high.node], low.width + high.width * _RAISED + 0.1, low.height + high.height * 0.3
            )
        case Root(of, degree):
            under = _inside(of)
            root = h.msqrt[under.node] if degree == 2 else h.mroot[under.node, h.mn[degree]]
            return _Set(root, under.width + (0.9 if degree == 2 else 1.1), under.height + 0.3)


def _inside(part: Part) -> _Set:
    """A bar or a raised place does the work of the brackets that were typed."""
    return _row(part.parts) if isinstance(part, Row) else _set(part)


def _atom(atom: Atom) -> _Set:
    match atom.kind:
        case "number":
            return _Set(h.mn[atom.text], _width(atom.text))
        case "letter":
            return _Set(h.mi[atom.text], _width(atom.text) + 0.1)
        case "sign":
            return _Set(h.mo[atom.text], 1.3)
        case "space":
            return _Set(h.mspace(width=f"{_GAP}em"), _GAP)
    return _Set(h.mtext[atom.text], _width(atom.text))


def _width(text: str) -> float:
    return sum(1.1 if each in _WIDE or each > "\u2e7f" else 0.8 if each.isupper() else 0.63 for each in text)


def _size(pieces: list[_Set]) -> str:
    """The largest of the sizes that each way of wrapping allows."""
    whole = sum(piece.width + _GAP for piece in pieces)
    width, shapes = max((piece.width for piece in pieces), default=1), {}  # type: float, dict[float, float]
    while True:
        shapes.setdefault(_height(pieces, width), width)
        if width >= whole:
            return f"max({','.join(f'min(var(--w)/{w:.2f},var(--h)/{tall:.2f})' for tall, w in shapes.items())})"
        width = min(width * 1.25, whole)


def _height(pieces: list[_Set], width: float) -> float:
    """How tall the pieces stand in lines of that width."""
    lines, room = [], 0.0
    for piece in pieces:
        if piece.width + _GAP > room:
            lines.append(piece.height)
            room = width + _GAP
        lines[-1], room = max(lines[-1], piece.height), room - piece.width - _GAP
    return sum(lines) or _LINE
