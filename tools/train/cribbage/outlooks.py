"""`engine.cribbage.bots.outlooks` in bulk. It leaves out nobs and most flushes, and knows a crib only by its mean."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.cribbage.bots.outlooks import EVEN, POINT, STEPS
from engine.cribbage.bots.win_chances import CERTAIN, NEEDS, POOR_CRIB, RICH_CRIB
from tools.train.cribbage import habits, win_chances
from tools.train.cribbage.arrays import Array, rank_index
from tools.train.cribbage.habits import SCORES
from tools.train.cribbage.win_chances import DEALER, PONE, Record

PLAYERS = (PONE, DEALER)
CRIB_MEANS = range(2, 13)
"""Once the starter is cut, a crib is taken to score as all those do whose means are nearest the same one of these."""

_STEPS = np.array(STEPS)
_MINE, _THEIRS = np.r_[0, _STEPS, 0 * _STEPS], np.r_[0, 0 * _STEPS, _STEPS]


class Outlooks(NamedTuple):
    """Many of `engine.cribbage.bots.outlooks.Outlook`, field by field."""

    worth: Array
    stake: Array
    tilts: Array
    need: Array
    their_need: Array


class Show(NamedTuple):
    """What players know of the show, field by field.

    `hands` has a row of the scores that each hand may make, and `odds` their chances. `crib` is the mean for the
    throw alone. `starter` and `thrown` are a rank and a `rank_index`, and `their_part` is a `part_index`.
    """

    player: Array
    hands: Array
    odds: Array
    crib: Array
    thrown: Array
    starter: Array
    their_part: Array


def outlooks_from(worth: Array, chance: Array, need: Array, their_need: Array) -> Outlooks:
    """`chance` has a column for no more pegging, and one for each step of each player."""
    slopes = (chance[:, 1:] - chance[:, :1]) / (_MINE - _THEIRS)[1:].astype(np.float32) + POINT
    stake = np.maximum((slopes[:, 1 : len(STEPS)] + slopes[:, len(STEPS) + 1 :]).max(axis=1) / 2, POINT)
    return Outlooks(
        worth + POINT * (their_need - need), stake, np.rint(EVEN * slopes / stake[:, None]) - EVEN, need, their_need
    )


def _settled(chance: Array, need: Array, their_need: Array) -> Array:
    """The chances, except where somebody has pegged out."""
    return np.where(need <= 0, np.float32(1), np.where(their_need <= 0, np.float32(0), chance))


def settled_by_step(chance: Array, need: Array, their_need: Array) -> Array:
    """The chances for no more pegging and for each step, except where that pegs somebody out."""
    return _settled(chance, need[:, None] - _MINE, their_need[:, None] - _THEIRS)


def by_step(shows: Array) -> Array:
    """The four tables of chances before the show: by player, two needs, kind of crib, and no pegging or each step."""
    needs = np.arange(NEEDS)
    mine, theirs = np.maximum(needs[:, None, None] - _MINE, 0), np.maximum(needs[:, None] - _THEIRS, 0)
    stepped = shows.reshape(2, 2, NEEDS, NEEDS)[:, :, mine, theirs]
    return np.ascontiguousarray(stepped.transpose(0, 2, 3, 1, 4), np.float32)


def points_to_come(show: Show) -> Array:
    """The mean of the player's hand, with the crib for or against."""
    crib = np.where(show.player == DEALER, show.crib, -show.crib)
    points: Array = np.einsum("nh,nh->n", show.hands, show.odds) + crib
    return points


def _after_usual_pegging(show: Array, pegging: Array) -> Array:
    """The chance by need, opponent's need and hand, when the pegging has these shares."""
    need, their_need, hand = np.ogrid[:NEEDS, :NEEDS, :SCORES]
    counted = show[np.maximum(need - hand, 0), their_need].astype(np.float32)
    counted[0], counted[:, 0], counted[0, 0] = 1, 0, 0.5
    less = np.maximum(np.arange(NEEDS) - np.arange(len(pegging))[:, None], 0)
    by_theirs = np.stack([counted[:, needs] for needs in less])
    by_mine = np.tensordot(pegging.astype(np.float32), by_theirs, 1)
    summed: Array = np.sum([chance[needs] for chance, needs in zip(by_mine, less, strict=True)], axis=0)
    return summed


class Board:
    """Gives outlooks in bulk, from a record of how deals go."""

    def __init__(self, record: Record) -> None:
        tables = win_chances.derive(record) / CERTAIN
        self.before_deal, shows = tables[0], tables[1:].reshape(2, 2, NEEDS, NEEDS)
        self._by_step = by_step(shows)
        self._usual = np.array(
            [
                np.stack(
                    [_after_usual_pegging(show, habits.pegging_shares(record, player)) for show in shows[player]], -1
                )
                for player in PLAYERS
            ]
        )
        self._their_hands = np.array([habits.hands_by_part(record, 1 - player) for player in PLAYERS])
        means = np.array([habits.cribs_by_starter(record, player) for player in PLAYERS])
        self._crib_kinds = np.clip(np.rint(means), CRIB_MEANS[0], CRIB_MEANS[-1]).astype(int) - CRIB_MEANS[0]
        before_crib = np.array([self._before_cribs(record, player) for player in PLAYERS], np.float32)
        # The last axis runs down from a need, so that it lines up with the scores of the opponent's hand.
        downwards = before_crib[..., np.maximum(np.arange(NEEDS - 1, -SCORES - STEPS[-1], -1), 0)].copy()
        self._windows = sliding_window_view(downwards, SCORES, axis=-1)

    def _before_cribs(self, record: Record, player: int) -> list[Array]:
        kinds = self._crib_kinds[player, rank_index(record.thrown[:, player] // 4), record.starter // 4]
        cribs = [record.points[kinds == kind, -1, DEALER] for kind in range(len(CRIB_MEANS))]
        cribs = [scores if len(scores) else np.array([mean]) for scores, mean in zip(cribs, CRIB_MEANS, strict=True)]
        return [win_chances.before_crib(self.before_deal, player, np.bincount(each) / len(each)) for each in cribs]

    def usually_pegged(self, need: Array, their_need: Array, show: Show) -> Array:
        """Before the cut: the chance to win if the pegging goes as it usually does."""
        cells = (((show.player * NEEDS + need) * NEEDS + their_need) * SCORES)[:, None] + show.hands
        poor, rich = (show.odds[:, None] @ self._usual.reshape(-1, 2).take(cells, 0))[:, 0].T
        chance: Array = poor + richness(show.crib) * (rich - poor)
        return chance

    def unpegged(self, need: Array, their_need: Array, show: Show) -> Array:
        """Before the cut: the chance to win if nobody pegs, and if either player pegs just one of the steps."""
        cells = self._by_step[show.player[:, None], np.maximum(need[:, None] - show.hands, 0), their_need[:, None]]
        poor, rich = (
            (show.odds[:, None] @ cells.reshape(*show.hands.shape, -1)).reshape(len(need), 2, -1).swapaxes(0, 1)
        )
        chance = np.clip(poor + richness(show.crib)[:, None] * (rich - poor), 0, 1)
        return settled_by_step(chance, need, their_need)

    def for_throws(self, need: Array, their_need: Array, show: Show) -> Outlooks:
        """The outlooks before the cut."""
        worth = self.usually_pegged(need, their_need, show) + POINT * points_to_come(show)
        return outlooks_from(worth, self.unpegged(need, their_need, show), need, their_need)

    def chances(self, need: Array, their_need: Array, show: Show) -> Array:
        """After the cut: the chance to win if nobody pegs again, for each column of needs."""
        kind = self._crib_kinds[show.player, show.thrown, show.starter]
        place = np.maximum(need - show.hands, 0), NEEDS - 1 - np.maximum(their_need, 0)
        by_hand = self._windows[show.player[:, None], kind[:, None], *place]
        chance = by_hand @ self._their_hands[show.player, show.their_part, show.starter][..., None]
        return _settled(chance[..., 0], need, their_need)

    def for_plays(self, need: Array, their_need: Array, show: Show) -> Outlooks:
        """The outlooks after the cut."""
        chance = self.chances(need[:, None] - _MINE, their_need[:, None] - _THEIRS, show)
        return outlooks_from(chance[:, 0], chance, need, their_need)


def richness(crib: Array) -> Array:
    """Where a crib's mean lies, from 0 for the tables' poor crib to 1 for their rich one."""
    return (crib - POOR_CRIB) / (RICH_CRIB - POOR_CRIB)
