"""The steady bot and the expert."""

from collections.abc import Mapping
from math import fsum

from engine import chance
from engine.game import Bot
from engine.gofish.bots.memory import remember
from engine.gofish.bots.prospects import Outlook, Prospect
from engine.gofish.bots.weights import WEIGHTS
from engine.gofish.view import Ask, GoFishView

Weights = Mapping[str, float]


def steady(view: GoFishView, source: chance.RandomSource) -> str:
    """Ask a player who is known to hold one of our ranks, or else ask at random."""
    return str(chance.choose(sure_catches(view) or view.asks(), source))


def expert(view: GoFishView, source: chance.RandomSource) -> str:
    """Make the ask that weighs most, choosing among equals at random so that the choice tells nothing."""
    return str(chance.choose(best_prospects(view), source).ask)


def sure_catches(view: GoFishView) -> list[Ask]:
    """The asks for a rank that the target has shown."""
    hands = remember(view.history).hands
    return [ask for ask in view.asks() if hands[ask.target].shown[ask.rank]]


def best_prospects(view: GoFishView) -> list[Prospect]:
    """The asks that share the greatest worth."""
    weights = WEIGHTS[style_of(view)]
    weighed = [(worth(prospect, weights), prospect) for prospect in Outlook(view).prospects()]
    most = max(value for value, _ in weighed)
    return [prospect for value, prospect in weighed if value == most]


def worth(prospect: Prospect, weights: Weights) -> float:
    """The ask's measures, each times its weight."""
    return fsum([value * weights.get(name, 0) for name, value in prospect.measures.items()])


def style_of(view: GoFishView) -> str:
    """Which weights suit this table: "quick duel", "full crowd", "pairs duel" and so on."""
    rules = "pairs" if view.rules.pairs else "quick" if view.rules.quick else "full"
    return f"{rules} {'duel' if len(view.hand_sizes) == 2 else 'crowd'}"


BY_LEVEL: dict[str, Bot] = {"steady": steady, "expert": expert}
