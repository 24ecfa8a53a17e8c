"""The middle of the table before the show: the cut for deal, then the deck, the pile and the crib."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from engine.cribbage import events
from engine.cribbage.board import lane_of
from engine.cribbage.deal import Play
from engine.cribbage.playing.position import Position
from engine.words import counted
from ui.cribbage.show import spot
from ui.cribbage.table.seats import standing, whose
from ui.widgets.caching import cached_html
from ui.widgets.cards import back, face
from ui.widgets.controls import name

_MOST_REMARKS = 2


def cut_for_deal(cut: events.CutForDeal, names: Sequence[str]) -> Element:
    """The card that each player cut, with the lowest lit."""
    cards = [spot(face(card, "lit" if seat == cut.dealer else ""), name(names[seat])) for seat, card in cut.cuts]
    return h.div(".crib-cuts")[cards]


def centre(position: Position, names: Sequence[str], near: int, before_the_cut: Node) -> Node:
    """The deck with the starter, the pile with its count, the crib, and what was last said."""
    starter = position.starter
    top = face(starter, "crib-starter", data_fly=str(starter)) if starter else back()
    deck = spot(h.div("#deck.crib-deck")[top], "Starter" if starter else "Deck")
    between = _pile(position, near) if starter else h.div(".crib-note")[before_the_cut]
    return [h.div(".crib-centre")[deck, between, _crib(position, names, near)], _remarks(position, names)]


def recap(position: Position, names: Sequence[str]) -> Element:
    """What the cover tells the next player. All of it is public."""
    dealer = position.dealer
    return h.div(".crib-recap")[
        h.p[standing(names, position.scores)],
        h.p(".soft")[None if dealer is None else [f"Deal {position.deal}: ", whose(dealer, None, names), " crib"]],
        _pile(position, None) if position.starter else None,
        _remarks(position, names),
    ]


def _remarks(position: Position, names: Sequence[str]) -> Element:
    return h.div(".crib-remarks")[[h.p[remark.describe(names)] for remark in position.remarks[-_MOST_REMARKS:]]]


def _pile(position: Position, near: int | None) -> Element:
    """The cards played in this deal, with those that have just scored lit, and the count."""
    plays, latest = position.plays, position.remarks[-1] if position.remarks else None
    scoring = [card for score in latest.reasons for card in score.cards] if isinstance(latest, events.Scored) else []
    is_fresh = bool(plays) and plays[-1].card in scoring

    def laid(place: int, play: Play) -> Node:
        is_spent = place < position.turned_down
        kind = "dim" if is_spent else "lit" if is_fresh and play.card in scoring else ""
        return _laid(play, kind, is_spent=is_spent, is_near=play.seat == near)

    return h.div(".crib-spot.crib-play")[
        h.div(".crib-pile", role="group", aria_label="Cards played")[[laid(*each) for each in enumerate(plays)]],
        h.span("#count.crib-count")["Count ", h.b[str(position.count)]],
    ]


@cached_html
def _laid(play: Play, kind: str, *, is_spent: bool, is_near: bool) -> Element:
    return h.span(class_={"spent": is_spent, "near": is_near})[
        face(play.card, kind, data_fly=str(play.card), data_from=f"seat-{play.seat}")
    ]


def _crib(position: Position, names: Sequence[str], near: int) -> Node:
    if (dealer := position.dealer) is None:
        return None
    thrower = f"seat-{position.last_to_throw}"
    cards = [back(data_fly=f"crib-{position.deal}-{place}", data_from=thrower) for place in range(position.crib_size)]
    owner = whose(dealer, position.viewer, names)
    # A name would not fit under one card, so the dealer's peg stands for it.
    label: Node = (
        [owner, " crib"]
        if dealer == position.viewer
        else [h.span(".visually-hidden")[owner], h.i(".crib-mark"), " Crib"]
    )
    return h.div("#crib", class_=["crib-spot", "crib-crib", {"near": dealer == near}])[
        h.div(".crib-stack", role="img", aria_label=counted(len(cards), "card"))[cards],
        h.span(".crib-label", data_seat=lane_of(dealer, len(names)))[label],
    ]
