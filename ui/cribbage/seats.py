"""The players around the board: each one's name, score and hidden cards."""

from collections.abc import Container, Sequence

import htpy as h
from htpy import Element, Node

from engine.cribbage import events
from engine.cribbage.board import side_of
from engine.words import counted, listed
from ui.cribbage.board import board
from ui.cribbage.scene import Scene
from ui.widgets.cards import back
from ui.widgets.controls import name


def lane_of(seat: int, players: int) -> int:
    """A seat's lane on the board, which is also its colour and the shape of its pegs."""
    return side_of(seat, players)[0]


def sides(players: int) -> list[tuple[int, ...]]:
    """The seats of each side, by lane."""
    return sorted({side_of(seat, players) for seat in range(players)})


def pegged_board(scene: Scene, target: int) -> Element:
    """The board as the scene has it."""
    teams = sides(len(scene.seats))
    scores = "; ".join(f"{listed(scene.names[seat] for seat in side)} {scene.scores[side[0]]}" for side in teams)
    return board(target, [scene.pegs[side[0]] for side in teams], f"The board, to {target}: {scores}")


def match_score(names: Sequence[str], wins: Sequence[int]) -> Node:
    """The games that each side has won."""
    return ["Match: ", standing(names, wins)]


def standing(names: Sequence[str], figures: Sequence[int]) -> Node:
    """Each side's peg and names, with its figure from a list by seat."""

    def entry(lane: int, side: tuple[int, ...]) -> Element:
        who = name(listed(names[seat] for seat in side))
        return h.span(".crib-side", data_seat=lane)[h.i(".crib-mark"), who, " ", h.b[str(figures[side[0]])]]

    return [[" · " if lane else None, entry(lane, side)] for lane, side in enumerate(sides(len(names)))]


def far_seats(scene: Scene, near: int, due: Container[int]) -> Element:
    """Everyone but the seat at the bottom, in turn from its left."""
    order = [*scene.seats[near + 1 :], *scene.seats[:near]]
    return h.div(".crib-far")[[plate(scene, seat, due, near) for seat in order]]


def plate(scene: Scene, seat: int, due: Container[int], near: int) -> Element:
    """One player. The seat that is `near` has its cards drawn elsewhere."""
    players = len(scene.seats)
    is_partner = seat != near and seat in side_of(near, players)
    roles = ["dealer"] * (seat == scene.dealer) + ["partner"] * is_partner
    return h.div(class_=["crib-seat", {"due": seat in due}], id=f"seat-{seat}", data_seat=lane_of(seat, players))[
        h.span(".crib-name")[name(scene.full_names[seat])],
        h.b(".crib-score")[h.i(".crib-mark"), str(scene.scores[seat])],
        h.span(".crib-role")[", ".join(roles)],
        _backs(scene.held[seat]) if seat != near and scene.held[seat] else None,
        None if scene.end else _bubble(scene, seat, is_due=seat in due),
    ]


def _backs(held: int) -> Element:
    return h.span(".crib-backs", role="img", aria_label=counted(held, "card"))[[back()] * held]


def _bubble(scene: Scene, seat: int, *, is_due: bool) -> Node:
    """The seat's last go or points. The words are elsewhere, so this is for the eye alone."""
    match next((remark for remark in reversed(scene.remarks) if remark.seat == seat), None):
        case events.Go() if not is_due:
            words = "Go"
        case events.Scored(points=points) if points:
            words = f"+{points}"
        case _:
            return None
    return h.span(".crib-bubble", id=f"bubble-{seat}-{scene.scores[seat]}", aria_hidden="true")[words]
