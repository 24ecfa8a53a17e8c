"""The middle of the table before the show: the cut for deal, then the deck, the pile and the crib."""

import htpy as h
from htpy import Element, Node

from engine.cribbage import events
from engine.cribbage.deal import Play
from engine.words import counted
from ui.cribbage.scene import Scene
from ui.widgets.cards import back, face
from ui.widgets.controls import name

_MOST_REMARKS = 2


def cut_for_deal(scene: Scene, cut: events.CutForDeal) -> Element:
    """The card that each player cut, with the lowest lit."""
    return h.div(".crib-cuts")[
        [
            h.div(".crib-spot")[
                face(card, "lit" if seat == cut.dealer else ""), h.span(".crib-label")[name(scene.names[seat])]
            ]
            for seat, card in cut.cuts
        ]
    ]


def centre(scene: Scene, near: int, before_the_cut: Node) -> Node:
    """The deck with the starter, the pile with its count, the crib, and what was last said."""
    starter = face(scene.starter, "crib-starter", data_fly=str(scene.starter)) if scene.starter else back()
    return [
        h.div(".crib-centre")[
            h.div(".crib-spot")[
                h.div("#deck.crib-deck")[starter], h.span(".crib-label")["Starter" if scene.starter else "Deck"]
            ],
            pile(scene, near) if scene.starter else h.div(".crib-note")[before_the_cut],
            _crib(scene, near),
        ],
        remarks(scene),
    ]


def remarks(scene: Scene) -> Element:
    """The latest points and gos, in words."""
    return h.div(".crib-remarks")[[h.p[remark.describe(scene.names)] for remark in scene.remarks[-_MOST_REMARKS:]]]


def pile(scene: Scene, near: int | None) -> Element:
    """The cards played in this deal, with those that have just scored lit, and the count."""
    latest = scene.remarks[-1] if scene.remarks else None
    scoring = [card for score in latest.reasons for card in score.cards] if isinstance(latest, events.Scored) else []
    is_fresh = bool(scene.plays) and scene.plays[-1].card in scoring

    def laid(place: int, play: Play) -> Element:
        is_spent = place < scene.turned_down
        kind = "dim" if is_spent else "lit" if is_fresh and play.card in scoring else ""
        return h.span(class_={"spent": is_spent, "near": play.seat == near})[
            face(play.card, kind, data_fly=str(play.card), data_from=f"seat-{play.seat}")
        ]

    return h.div(".crib-spot.crib-play")[
        h.div(".crib-pile", role="group", aria_label="Cards played")[[laid(*each) for each in enumerate(scene.plays)]],
        h.span("#count.crib-count")["Count ", h.b[str(scene.count)]],
    ]


def _crib(scene: Scene, near: int) -> Node:
    if scene.dealer is None:
        return None
    thrower = f"seat-{scene.last_to_throw}"
    cards = [back(data_fly=f"crib-{scene.deal}-{place}", data_from=thrower) for place in range(scene.crib_size)]
    return h.div("#crib", class_=["crib-spot", "crib-crib", {"near": scene.dealer == near}])[
        h.div(".crib-stack", role="img", aria_label=counted(scene.crib_size, "card"))[cards],
        h.span(".crib-label")[h.span[scene.whose(scene.dealer)], " crib"],
    ]
