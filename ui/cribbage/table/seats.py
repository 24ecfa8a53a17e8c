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
from ui.cribbage.table.board import Pegs
from ui.widgets.caching import cached_html
from ui.widgets.cards import back
from ui.widgets.controls import name, owner

_LONGEST_NAME = 24


def shortened(names: Sequence[str]) -> list[str]:
    """The names for use in a sentence, which must fit a phone."""
    return [each if len(each) <= _LONGEST_NAME else cut(each, _LONGEST_NAME - 1) for each in names]


def whose(seat: int, viewer: int | None, names: Sequence[str]) -> Node:
    """The word "Your", or a name with its apostrophe."""
    return "Your" if seat == viewer else owner(names[seat])


def lanes(position: Position, names: Sequence[str]) -> tuple[Pegs, tuple[str, ...]]:
    """Each side's pegs, and what each side is called."""
    each_side = sides(len(names))
    pegs = tuple(tuple(position.pegs[side[0]]) for side in each_side)
    return pegs, tuple(listed(names[seat] for seat in side) for side in each_side)


def match_score(names: Sequence[str], wins: Sequence[int]) -> Node:
    """The games that each side has won."""
    return ["Match: ", standing(names, wins)]


def standing(names: Sequence[str], figures: Sequence[int]) -> Node:
    """Each side's peg and names, with its figure from a list by seat."""

    def entry(lane: int, side: tuple[int, ...]) -> Element:
        who = name(listed(names[seat] for seat in side))
        return h.span(".crib-side", data_seat=lane)[h.i(".crib-mark"), who, " ", h.b[str(figures[side[0]])]]

    return [[" · " if lane else None, entry(lane, side)] for lane, side in enumerate(sides(len(names)))]


@cached_html
def portrait(player: Character) -> Element:
    """A bot's animal, or a person's initial, on the colour of the seat that it is drawn in."""
    initial = None if player.animal else name(next(filter(str.isprintable, player.name), "").upper())
    return h.span(".crib-face", data_animal=player.animal, aria_hidden="true")[initial]


def plate(position: Position, seat: int, player: Character, due: Container[int], near: int) -> Node:
    """One player. The seat that is `near` has its cards drawn elsewhere."""
    players = len(position.seats)
    return _plate(
        seat,
        lane_of(seat, players),
        player,
        score=position.scores[seat],
        held=0 if seat == near else position.held[seat],
        remark="" if position.end else _last_remark(position, seat, is_due=seat in due),
        is_due=seat in due,
        is_dealer=seat == position.dealer,
        is_partner=seat != near and seat in side_of(near, players),
    )


@cached_html
def _plate(
    seat: int,
    lane: int,
    player: Character,
    *,
    score: int,
    held: int,
    remark: str,
    is_due: bool,
    is_dealer: bool,
    is_partner: bool,
) -> Element:
    return h.div(class_=["crib-seat", {"due": is_due}], id=f"seat-{seat}", data_seat=lane)[
        portrait(player),
        _name_and_level(player, is_due=is_due, is_partner=is_partner),
        h.b(".crib-score")[h.i(".crib-mark"), str(score)],
        h.span(".crib-dealer")["dealer"] if is_dealer else None,
        h.span(".crib-backs", role="img", aria_label=counted(held, "card"))[[back()] * held] if held else None,
        h.span(".crib-bubble", id=f"bubble-{seat}-{score}", aria_hidden="true")[remark] if remark else None,
    ]


@cached_html
def _name_and_level(player: Character, *, is_due: bool, is_partner: bool) -> Element:
    return h.span(".crib-name")[
        h.span(".visually-hidden")["To move: "] if is_due else None,
        name(player.name),
        h.small[" ", h.span[f"{player.level} bot"]] if player.level else None,
        h.span(".visually-hidden")[" partner"] if is_partner else None,
    ]


def _last_remark(position: Position, seat: int, *, is_due: bool) -> str:
    """The seat's last go or points. The words are elsewhere, so this is for the eye alone."""
    match next((remark for remark in reversed(position.remarks) if remark.seat == seat), None):
        case events.Go() if not is_due:
            return "Go"
        case events.Scored(points=points) if points:
            return f"+{points}"
    return ""
