"""What a player can learn from deals that have been played: each move is worth what the best one after it was."""

from collections.abc import Iterator

import numpy as np

from engine.cribbage.bots.features import REPLIES
from engine.cribbage.bots.outlooks import POINT
from tools.train.cribbage.arrays import Array
from tools.train.cribbage.outlooks import Board
from tools.train.cribbage.players import Lessons
from tools.train.cribbage.selfplay import Deals, Decision

USUAL_STAKE = 0.025
WEIGHTS = (0.2, 3.0)
"""A lesson counts in proportion to its stake, within these bounds."""


def lessons(played: Deals, player: int, board: Board) -> Iterator[Lessons]:
    """The lessons of each moment, the last first."""
    everyone = np.arange(len(played.needs))
    known = played.show(everyone, player)
    need, their_need = played.needs[:, [player]], played.needs[:, [1 - player]]
    ahead = (board.chances(need, their_need, known) + POINT * (their_need - need))[:, 0]
    their_part = known.their_part
    for made in reversed(played.decisions[player]):
        deals, (_, stake, _, need, their_need) = made.deals, made.outlooks
        # Look back with what was known at the next move, or the luck of the cut and the cards shown would drown it.
        show = played.show(deals, player)._replace(their_part=their_part[deals])
        unpegged = board.chances(need[:, None], their_need[:, None], show)[:, 0] + POINT * (their_need - need)
        gain = ahead[deals] - unpegged
        if made.moment == 0:
            gain += board.unpegged(need, their_need, show)[:, 0] - board.usually_pegged(need, their_need, show)
        reply = _replies(played, player, made)
        worth = gain / stake - made.inputs.swings[np.arange(len(deals)), reply]
        weight = np.clip(stake / USUAL_STAKE, *WEIGHTS)
        fields = made.inputs.numbers, made.inputs.ways, reply, worth.astype(np.float32), weight.astype(np.float32)
        yield Lessons(*(field[need > 0] for field in fields))
        ahead[deals], their_part[deals] = made.best, made.their_part


def _replies(played: Deals, player: int, made: Decision) -> Array:
    """The rank with which the opponent answered each move at once, or the last of the `REPLIES` if they didn't."""
    mover, rank = played.movers[made.deals, made.moment + 1], played.ranks[made.deals, made.moment + 1]
    fits = made.inputs.ways[np.arange(len(rank)), rank] > 0
    return np.where((mover == 1 - player) & fits, rank, REPLIES - 1)
