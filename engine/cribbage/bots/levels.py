"""The bots that think. Each is imported when it first moves, and each counts its own hand correctly."""

from collections.abc import Mapping
from importlib import import_module

from engine.chance import RandomSource
from engine.cribbage.claims import claim_move
from engine.cribbage.view import CribbageView
from engine.game import Bot

__all__: list[str] = []


def _bot(level: str) -> Bot:
    def move(view: CribbageView, source: RandomSource) -> str:
        if view.counting:
            return claim_move(view.counting.hand.tally())
        choose: Bot = import_module(f"engine.cribbage.bots.{level}").choose
        return choose(view, source)

    return move


BOTS: Mapping[str, Bot] = {level: _bot(level) for level in ("steady", "expert")}
