"""The end of a game: who won, everyone's books, and the tally of wins."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from engine.gofish.events import Ended
from engine.gofish.position import Position
from engine.words import counted, verb_for
from ui.gofish.pieces import Pieces
from ui.widgets.controls import confetti, icon


def result(position: Position, ended: Ended, pieces: Pieces, wins: Sequence[int], buttons: Node) -> Node:
    """The winners over a row for each player, best first."""
    best_first = sorted(range(len(wins)), key=lambda seat: -ended.scores[seat])
    return [
        h.section("#result.fish-result", data_outcome=True, style=f"--seats:{len(wins)}")[
            h.div(".winners")[map(pieces.creature, ended.winners)],
            h.h2[_headline(ended.winners, pieces)],
            h.p(".soft")[ended.reason],
            h.ol(".standings.paper")[[_row(seat, position, ended, pieces, wins[seat]) for seat in best_first]],
            h.div(".row.centre")[buttons],
        ],
        confetti(),
    ]


def _headline(winners: Sequence[int], pieces: Pieces) -> Node:
    *others, last = map(pieces.name, winners)
    if not others:
        return [last, " ", verb_for(pieces.names[winners[0]], "wins"), "!"]
    if len(winners) > 3:
        return f"{len(winners)} players share the win!"
    return [[[name, ", "] for name in others[:-1]], others[-1], " and ", last, " share the win!"]


def _row(seat: int, position: Position, ended: Ended, pieces: Pieces, wins: int) -> Element:
    return h.li(class_={"winner": seat in ended.winners})[
        pieces.creature(seat),
        pieces.name(seat),
        pieces.books(seat, position.places[seat].books),
        h.b(".total")[counted(ended.scores[seat], ended.book_word)],
        h.span(".wins")[icon("trophy"), counted(wins, "win")],
    ]
