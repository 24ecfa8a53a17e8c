"""The Go Fish bots that think. Each sees a view and nothing else."""

from engine import chance
from engine.game import Bot
from engine.gofish.memory import remember
from engine.gofish.view import GoFishView

__all__: list[str] = []


def steady(view: GoFishView, source: chance.RandomSource) -> str:
    """Ask a player who is known to hold one of our ranks, or else ask at random."""
    hands, asks = remember(view.history), view.asks()
    sure = [ask for ask in asks if hands[ask.target].shown[ask.rank]]
    return str(chance.choose(sure or asks, source))


BY_LEVEL: dict[str, Bot] = {"steady": steady}
