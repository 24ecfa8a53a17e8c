"""Maths set as in a textbook, by the browser's MathML. Words stay outside it, so that a sentence can wrap."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from engine.bingo.maths.formulas import SPACE, Atom, Fraction, Part, Power, Root, Row, is_unspaced, read_formula
from ui.bingo.entries.breaking import hyphenated
from ui.bingo.entries.fitting import LINE_HEIGHT, SPACE_WIDTH, Piece, pieces_of, size_for, width_of

_RAISED = 0.72


class _Set(NamedTuple):
    """Something that is drawn, with its width and height in ems. Rather too much than too little."""

    node: Node
    width: float
    height: float = LINE_HEIGHT


@lru_cache(2048)
def _pieces(text: str) -> list[_Set]:
    return [_piece(run) for whole in _runs(read_formula(text.strip()).parts) for run in _apart(whole)]


@lru_cache(2048)
def lettered(text: str) -> tuple[Markup, str]:
    """The text as HTML, and a CSS font size at which that fits a box of `--w` by `--h`."""
    pieces = _pieces(text)
    before, after = " " * text.startswith(" "), " " * text.endswith(" ")
    drawn = Markup(before + Markup(" ").join(Markup(h.fragment[piece.node]) for piece in pieces) + after)
    return drawn, size_for([each for piece in pieces for each in _to_wrap(piece)])


@lru_cache(2048)
def in_box(text: str) -> str:
    """The text for a box of `--w` by `--h`. If it has a formula it sizes itself, and if not it is plain text."""
    words = [piece.node for piece in _pieces(text) if isinstance(piece.node, str)]
    if len(words) == len(_pieces(text)):
        return " ".join(words)  # Not `text`: a lone `pi` or `<=` has its sign too.
    drawn, size = lettered(text)
    return Markup(h.span(".formula", dir="auto", style=f"--fit:{size}")[drawn])


def _to_wrap(piece: _Set) -> list[Piece]:
    """Words may break as any others do, but a formula is whole."""
    first, *rest = (isinstance(piece.node, str) and pieces_of(piece.node)) or [Piece(0, piece.width, piece.height)]
    return [first._replace(space_before=SPACE_WIDTH), *rest]


def _apart(run: list[Part]) -> list[list[Part]]:
    """Words that have no spaces would otherwise be set as one formula with whatever they touch."""
    return [run] if _is_plain(run) else [list(parts) for _, parts in groupby(run, is_unspaced)]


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


def _is_plain(run: list[Part]) -> bool:
    atoms = [part for part in _flat(run) if isinstance(part, Atom)]
    is_plain = len(atoms) == len(_flat(run)) and (len(atoms) == 1 or all(atom.kind != "sign" for atom in atoms))
    return is_plain and not _is_product(atoms)


def _piece(run: list[Part]) -> _Set:
    if _is_plain(run):
        text = "".join(part.text for part in _flat(run) if isinstance(part, Atom))
        return _Set(hyphenated(text), width_of(text))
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
    width, height = sum(each.width for each in drawn), max((each.height for each in drawn), default=LINE_HEIGHT)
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
            width = max(over.width, under.width) + 0.3 + width_of(whole)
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
            return _Set(h.mn[atom.text], width_of(atom.text))
        case "letter":
            return _Set(h.mi[atom.text], width_of(atom.text) + 0.1)
        case "sign":
            return _Set(h.mo[atom.text], 1.3)
        case "space":
            return _Set(h.mspace(width=f"{SPACE_WIDTH}em"), SPACE_WIDTH)
    return _Set(h.mtext[atom.text], width_of(atom.text))
