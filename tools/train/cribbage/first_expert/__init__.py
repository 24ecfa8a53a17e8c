"""The first release's expert, whose play the tables are drawn from, and whom today's expert practises against.

Its two tables lie beside this file. They are `pegging.bin` and `chances.bin` of engine/cribbage/tables/ at commit
6c084f2, where the seeded tools/train/cribbage/expert.py wrote them after 2,000,000 deals of self-play.
"""

from pathlib import Path

import numpy as np

from engine.cribbage.bots.outlooks import POINT
from engine.cribbage.bots.win_chances import CERTAIN, NEEDS
from tools.train.cribbage.arrays import Array
from tools.train.cribbage.features import Positions, exchanges, facts
from tools.train.cribbage.network import Network
from tools.train.cribbage.outlooks import Outlooks, by_step, outlooks_from, points_to_come, richness, settled_by_step
from tools.train.cribbage.players import Moves, Verdicts

_TABLES = Path(__file__).parent
_NEAR_HOME = 8


class FirstExpert:
    """It judges throws and plays alike, as if the starter were still to be cut, and doesn't read the other hand."""

    def __init__(self) -> None:
        chances = np.frombuffer((_TABLES / "chances.bin").read_bytes(), "<i2").cumsum() / CERTAIN
        self._by_step = by_step(chances.reshape(-1, NEEDS, NEEDS)[1:])
        self._network = Network.from_bytes((_TABLES / "pegging.bin").read_bytes())

    def judge(self, moves: Moves) -> Verdicts:
        """Each move's outlook, with the pegging that is still to come."""
        outlooks = self._outlooks(moves)
        pegging = self._network(_inputs(moves.positions, outlooks))[:, 0]
        return Verdicts(outlooks.worth + outlooks.stake * pegging, outlooks)

    def _outlooks(self, moves: Moves) -> Outlooks:
        need, their_need, show = moves.need, moves.their_need, moves.show
        left = np.maximum(need[:, None] - show.hands, 0), np.maximum(their_need, 0)[:, None]
        poor, rich = np.einsum("nh,nhcs->cns", show.odds, self._by_step[show.player[:, None], *left])
        chance = settled_by_step(poor + richness(show.crib)[:, None] * (rich - poor), need, their_need)
        return outlooks_from(chance[:, 0] + POINT * points_to_come(show), chance, need, their_need)


def _inputs(at: Positions, outlooks: Outlooks) -> Array:
    """What its network reads. It looks no further than this pile, and counts a rank as a reply though all are seen."""
    _, replies, answers, _ = exchanges(at._replace(seen=np.zeros_like(at.seen)))
    is_under_way = ((at.total > 0) & (at.total < 31))[:, None]
    replies, answers = replies * is_under_way, answers * is_under_way
    columns = [*facts(at, outlooks, _NEAR_HOME), replies, answers, replies * (4 - at.seen), outlooks.tilts]
    return np.concatenate(columns, axis=1, dtype=np.int8, casting="unsafe")
