"""For each game that folds events into a position: the fields of a seat's view, as its position has them."""

from engine.cribbage.playing.position import Position as CribbagePosition
from engine.gofish.position import Position as GoFishPosition


def gofish(table, seat):
    rules = table.view(seat).rules
    position = GoFishPosition(table.events(seat), len(table.players), rules, first=table.options["first"])
    return {
        "turn": None if position.ended else position.turn,
        "hand": () if seat is None else tuple(position.places[seat].cards),
        "hand_sizes": tuple(place.size for place in position.places),
        "stock": position.stock,
        "books": tuple(tuple(place.books) for place in position.places),
    }


def cribbage(table, seat):
    position = CribbagePosition(table.events(seat), len(table.players), viewer=seat)
    fields = {
        "scores": position.scores,
        "back_pegs": tuple(max(0, min(pegs)) for pegs in position.pegs),
        "deal": position.deal,
        "dealer": position.dealer,
        "hand": tuple(position.hand),
        "held": tuple(position.held),
        "crib_size": position.crib_size,
        "starter": position.starter,
        "plays": tuple(position.plays),
        "winners": position.end.winners if position.end else (),
    }
    if any(position.held):  # No event turns down a deal's last pile.
        fields |= {"count": position.count, "pile": tuple(position.plays[position.turned_down :])}
    return fields


FOLDS = {"gofish": gofish, "cribbage": cribbage}
