"""What a position in a two-player game is worth, and what each point of the pegging would add to it.

Sums are of whole numbers, because versions of Python add floats differently.
"""

from collections.abc import Callable, Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from engine.cribbage.bots.habits import Shares, added, habits_of
from engine.cribbage.bots.win_chances import CERTAIN, NEEDS, POOR_CRIB, RICH_CRIB, Grid, at_deal, at_show

POINT = 0.0001
"""What a point is worth for its own sake, so that the expert still plays well in a game that is won or lost."""
STEPS = (1, 2, 3, 4, 5, 6, 8, 12)
"""An outlook tells what pegging each of these is worth, for either player."""
EVEN = 16
"""What a point of ordinary worth measures in an outlook's `tilts`."""


class Needs(NamedTuple):
    """The points that a player still wants for game, and those that the opponent wants."""

    mine: int
    theirs: int


class Outlook(NamedTuple):
    """What the rest of the pegging means to a player.

    `worth` is what the position is worth before the network has its say, and `stake` is about what a point adds.
    `tilts` says, for each of `STEPS` pegged by the player and then by the opponent, how much more or less
    than the stake each of those points is worth.
    """

    worth: float
    stake: float
    tilts: tuple[int, ...]
    needs: Needs


def for_points(points: float) -> Outlook:
    """The outlook of a player who ignores the board, and has `points` coming."""
    return Outlook(points, 1.0, (0,) * 2 * len(STEPS), Needs(NEEDS, NEEDS))


def _outlook(worth: float, needs: Needs, chance: Callable[[int, int], float]) -> Outlook:
    """`chance` is that of winning from two needs, if nobody pegs again."""
    mine, theirs = needs
    now = chance(mine, theirs)
    gains = [((chance(mine - step, theirs) if mine > step else 1) - now) / step + POINT for step in STEPS]
    losses = [(now - (chance(mine, theirs - step) if theirs > step else 0)) / step + POINT for step in STEPS]
    stake = max(POINT, *[(gain + loss) / 2 for gain, loss in zip(gains[1:], losses[1:], strict=True)])
    return Outlook(worth, stake, tuple([round(EVEN * each / stake) - EVEN for each in gains + losses]), needs)


@cache
def usual_pegging(is_dealer: bool) -> float:
    """How many more points than the opponent a player pegs in a deal, on average, with his heels."""
    shares: Grid = habits_of(is_dealer)["pegging"]
    leads = [share * (mine - theirs) for mine, row in enumerate(shares) for theirs, share in enumerate(row)]
    return sum(leads) / sum(map(sum, shares))


class BeforeCut:
    """The outlooks of the throws from one deal. Their `worth` is the chance to win if the pegging goes as usual."""

    def __init__(self, needs: Needs, is_dealer: bool) -> None:
        self._needs, self._is_dealer = needs, is_dealer
        self._pegging: Grid = habits_of(is_dealer)["pegging"]
        self._by_hand: dict[int, list[int]] = {}

    def outlook(self, spread: Sequence[int], crib: float) -> Outlook:
        """`spread` is how many starters give the kept hand each score, and `crib` is the crib's mean."""
        hands, starters = [(points, ways) for points, ways in enumerate(spread) if ways], sum(spread)
        poor, rich = at_show(self._is_dealer)
        richness = (crib - POOR_CRIB) / (RICH_CRIB - POOR_CRIB)

        def between(low: int, high: int, whole: int) -> float:
            return (low + richness * (high - low)) / (whole * starters * CERTAIN)

        def unpegged(mine: int, theirs: int) -> float:
            low = high = 0
            for points, ways in hands:
                left = mine - points if mine > points else 0
                low += ways * poor[left][theirs]
                high += ways * rich[left][theirs]
            return min(max(between(low, high, 1), 0.0), 1.0)

        low, high = (sum([ways * self._usually(points)[kind] for points, ways in hands]) for kind in (0, 1))
        coming = sum([points * ways for points, ways in hands]) / starters + (crib if self._is_dealer else -crib)
        return _outlook(between(low, high, sum(map(sum, self._pegging))) + POINT * coming, self._needs, unpegged)

    def _usually(self, hand: int) -> list[int]:
        """With a poor crib and a rich one: the chances with such a hand, summed over the ways that the pegging goes."""
        if hand not in self._by_hand:
            self._by_hand[hand] = [self._over_pegging(show, hand) for show in at_show(self._is_dealer)]
        return self._by_hand[hand]

    def _over_pegging(self, show: Grid, hand: int) -> int:
        (mine, theirs), chance = self._needs, 0
        for pegged, shares in enumerate(self._pegging):
            if pegged < mine:
                chance += sum(map(mul, shares, show[max(mine - pegged - hand, 0)][theirs:0:-1]))
            else:  # Where both would peg out, either may be first.
                chance += CERTAIN * (sum(shares) + sum(shares[:theirs])) // 2
        return chance


class AfterCut:
    """The outlooks of a player who knows their own `hand`'s score, and the shares of the other hand and the crib."""

    def __init__(self, is_dealer: bool, hand: int, their_hand: Shares, crib: Shares) -> None:
        self._is_dealer, self._hand = is_dealer, hand
        self._theirs = their_hand if is_dealer else added(their_hand, crib)
        self._crib = [(points, share) for points, share in enumerate(crib) if share] if is_dealer else [(0, 1)]
        self._whole = CERTAIN * sum(self._theirs) * sum([share for _, share in self._crib])
        self._next_deal = at_deal(not is_dealer)
        self._known: dict[tuple[int, int], int] = {}

    def outlook(self, needs: Needs) -> Outlook:
        """The outlook from these needs. Its `worth` is the chance to win if nobody pegs again."""
        return _outlook(self.chance(*needs), needs, self.chance)

    def chance(self, mine: int, theirs: int) -> float:
        """The chance to win if nobody pegs again: the pone counts first, then the dealer, then the crib."""
        mine -= self._hand
        if mine <= 0 and not self._is_dealer:
            return 1.0
        chance = 0
        for points, share in self._crib:
            cell = mine - points if mine > points else 0, theirs
            if cell not in self._known:
                self._known[cell] = sum(map(mul, self._theirs, self._next_deal[cell[0]][theirs:0:-1]))
            chance += share * self._known[cell]
        return chance / self._whole
