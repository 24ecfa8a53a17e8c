"""The bots that think. Each is imported when it first moves, and each counts its own hand correctly."""

from collections.abc import Mapping

from engine.chance import RandomSource
from engine.cribbage.claims import claim_move
from engine.cribbage.view import CribbageView
from engine.game import Bot
from engine.lazy import named


def _bot(path: str) -> Bot:
    def move(view: CribbageView, source: RandomSource) -> str:
        if view.counting:
            return claim_move(view.counting.hand.tally())
        choose: Bot = named(path)
        return choose(view, source)

    return move


BOTS: Mapping[str, Bot] = {
    "steady": _bot("engine.cribbage.bots.steady:choose"),
    "expert": _bot("engine.cribbage.bots.expert:choose"),
}
