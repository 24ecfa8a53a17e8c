"""The bots that cribbage's benchmark seats beside the engine's own levels, and a faster way to run their networks."""

from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from typing import Any

import numpy as np

from engine.cards import PlayingCard
from engine.cribbage.bots import steady, two_player
from engine.cribbage.bots.network import WEIGHT_BITS
from engine.cribbage.moves import play_move
from engine.cribbage.table_files import read_table
from engine.cribbage.view import CribbageView, Phase
from tools.release import released
from tools.train.cribbage.network import whole_layers


class QuickNetwork:
    """The engine's whole-number network in NumPy: the same answers, sooner."""

    def __init__(self, data: bytes) -> None:
        self._layers = [(layer[:-1] / 2**WEIGHT_BITS, layer[-1] / 2**WEIGHT_BITS) for layer in whole_layers(data)]

    def __call__(self, inputs: Sequence[int]) -> list[int]:
        """The outputs. No sum has more digits than a float holds, so nothing is rounded."""
        values = np.array(inputs, float)
        for weights, biases in self._layers[:-1]:
            values = np.maximum(np.floor(values @ weights + biases), 0)
        weights, biases = self._layers[-1]
        outputs: list[int] = np.floor(values @ weights + biases).astype(int).tolist()
        return outputs


@cache
def hurry() -> None:
    """From now on in this process, run both experts' networks in NumPy."""
    ours = QuickNetwork(read_table("bots/tables/pegging.bin"))
    theirs = QuickNetwork(released("engine.cribbage.stored").read_table("pegging.bin"))
    one = released("engine.cribbage.network").ONE
    two_player.network = lambda: ours  # type: ignore[assignment]
    released("engine.cribbage.duel")._network = lambda: lambda inputs: theirs(inputs)[0] / one


@cache
def _released_card(card: PlayingCard) -> Any:
    return released("engine.cards").PlayingCard.parse(str(card))


def released_expert(view: CribbageView, moves: list[str]) -> str:
    """The expert of the first release, which is shown the view in its own classes."""
    if len(moves) == 1:
        return moves[0]
    old_view, old_play = released("engine.cribbage.view"), released("engine.cribbage.deal").Play
    known = {field.name: getattr(view, field.name) for field in fields(old_view.CribbageView)}
    known |= {name: tuple(map(_released_card, known[name])) for name in ("hand", "thrown")}
    for name in ("plays", "pile"):
        known[name] = tuple([old_play(seat, _released_card(card)) for seat, card in known[name]])
    known |= {"phase": old_view.Phase(view.phase), "starter": view.starter and _released_card(view.starter)}
    move: str = released("engine.cribbage.expert").choose(old_view.CribbageView(**known), None)
    return move


def steady_high(view: CribbageView, moves: list[str]) -> str:
    """`steady`, but always with the highest of equal plays."""
    return steady.best_throw(view) if view.phase is Phase.DISCARD else play_move(steady.best_plays(view)[-1])


def steady_low(view: CribbageView, moves: list[str]) -> str:
    """`steady`, but always with the lowest of equal plays."""
    return steady.best_throw(view) if view.phase is Phase.DISCARD else play_move(steady.best_plays(view)[0])
