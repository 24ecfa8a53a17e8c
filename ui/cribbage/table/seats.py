"""The players around the board: each one's name, score and hidden cards."""

from collections.abc import Container, Sequence

import htpy as h
from htpy import Element, Node

from engine.cribbage import events
from engine.cribbage.board import lane_of, side_of, sides
from engine.cribbage.playing.characters import Character
from engine.cribbage.playing.position import Position
from engine.words import counted, listed
from engine.words import shortened as cut
from ui.cribbage.table.board import board
from ui.widgets.cards import back
from ui.widgets.controls import name

_LONGEST_NAME = 24


def shortened(names: Sequence[str]) -> list[str]:
    """The names for use in a sentence, which must fit a phone."""
    return [each if len(each) <= _LONGEST_NAME else cut(each, _LONGEST_NAME - 1) for each in names]


def whose(seat: int, viewer: int | None, names: Sequence[str]) -> Node:
    """The word "Your", or a name with its apostrophe."""
    return "Your" if seat == viewer else [name(names[seat]), "'s"]


def pegged_board(position: Position, names: Sequence[str], target: int, *, squarer: bool = False) -> Element:
    """The board with each side's pegs."""
    lanes = sides(len(names))
    scores = "; ".join(f"{listed(names[seat] for seat in side)} {position.scores[side[0]]}" for side in lanes)
    pegs = [position.pegs[side[0]] for side in lanes]
    return board(target, pegs, f"The board, to {target}: {scores}", squarer=squarer)


def match_score(names: Sequence[str], wins: Sequence[int]) -> Node:
    """The games that each side has won."""
    return ["Match: ", standing(names, wins)]


def standing(names: Sequence[str], figures: Sequence[int]) -> Node:
    """Each side's peg and names, with its figure from a list by seat."""

    def entry(lane: int, side: tuple[int, ...]) -> Element:
        who = name(listed(names[seat] for seat in side))
        return h.span(".crib-side", data_seat=lane)[h.i(".crib-mark"), who, " ", h.b[str(figures[side[0]])]]

    return [[" · " if lane else None, entry(lane, side)] for lane, side in enumerate(sides(len(names)))]


def portrait(player: Character) -> Element:
    """A bot's animal, or a person's initial, on the colour of the seat that it is drawn in."""
    initial = None if player.animal else name(next(filter(str.isprintable, player.name), "").upper())
    return h.span(".crib-face", data_animal=player.animal, aria_hidden="true")[initial]


def plate(position: Position, seat: int, player: Character, due: Container[int], near: int) -> Element:
    """One player. The seat that is `near` has its cards drawn elsewhere."""
    players, held = len(position.seats), 0 if seat == near else position.held[seat]
    is_partner = seat != near and seat in side_of(near, players)
    return h.div(class_=["crib-seat", {"due": seat in due}], id=f"seat-{seat}", data_seat=lane_of(seat, players))[
        portrait(player),
        h.span(".crib-name")[
            h.span(".visually-hidden")["To move: "] if seat in due else None,
            name(player.name),
            h.small[" ", h.span[f"{player.level} bot"]] if player.level else None,
            h.span(".visually-hidden")[" partner"] if is_partner else None,
        ],
        h.b(".crib-score")[h.i(".crib-mark"), str(position.scores[seat])],
        h.span(".crib-dealer")["dealer"] if seat == position.dealer else None,
        h.span(".crib-backs", role="img", aria_label=counted(held, "card"))[[back()] * held] if held else None,
        None if position.end else _bubble(position, seat, is_due=seat in due),
    ]


def _bubble(position: Position, seat: int, *, is_due: bool) -> Node:
    """The seat's last go or points. The words are elsewhere, so this is for the eye alone."""
    match next((remark for remark in reversed(position.remarks) if remark.seat == seat), None):
        case events.Go() if not is_due:
            words = "Go"
        case events.Scored(points=points) if points:
            words = f"+{points}"
        case _:
            return None
    return h.span(".crib-bubble", id=f"bubble-{seat}-{position.scores[seat]}", aria_hidden="true")[words]
