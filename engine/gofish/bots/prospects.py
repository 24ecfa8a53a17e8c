"""What the expert weighs about each ask. The measures are:

sure, sure three, sure book: the target is known to hold the rank; the catch would make three, or a book.
catch, catch with two, catch with three: otherwise, the chance of a catch; the same when we hold two, or three.
hold two, hold three: how near the rank is to a book.
lucky: the chance of drawing the rank after a miss, which shows it to everyone.
tell: the chance of a miss that gives away a rank which nobody knew that we held.
threat: the chance of a miss, times how many of our known cards the target could take.
finish: the chance that a catch ends a quick game; positive if we would win, and negative if we would lose.
elsewhere, overheard: the chance that a third player holds the rank; the same for each card that the ask gives away.
rescue: the chance of a catch, times how many of the rank we are known to hold.
big hand, leader: the size of the target's hand, on a miss; the target's lead in books, on a catch.

A measure that ends in "late" is multiplied by how much of the pond is gone, and one that ends in "last call" is divided
by the cards left in it. One that ends in "careless" is multiplied by the chance that the others pass up a sure catch.
"""

from collections import Counter
from math import fsum
from typing import NamedTuple

from engine.gofish.bots.memory import remember
from engine.gofish.bots.odds import Odds
from engine.gofish.view import Ask, GoFishView

_LARGEST_STOCK = 42

Measures = dict[str, float]
"""An ask in numbers, each about 1 at its largest. A measure that is left out is 0."""


class Prospect(NamedTuple):
    """One ask, ready to be weighed."""

    ask: Ask
    measures: Measures


class Outlook:
    """The position as the seat whose turn it is sees it."""

    def __init__(self, view: GoFishView) -> None:
        assert view.seat is not None
        self._view, memory = view, remember(view.history)
        self._hands, self._ours = memory.hands, memory.hands[view.seat]
        self._odds = Odds(view, memory)
        self._held = Counter(card.rank for card in view.hand)
        self._catch = {ask: self._odds.catch(*ask) for ask in view.asks()}
        self._late = 1 - view.stock / _LARGEST_STOCK
        others = self._odds.others
        self._careless = 1 - fsum(self._hands[seat].keen for seat in others) / len(others)
        self._leads = [len(view.books[view.seat]) - len(books) for books in view.books]
        self._lead = min(lead for seat, lead in enumerate(self._leads) if seat != view.seat)
        self._holders = {rank: fsum(self._catch[Ask(seat, rank)] for seat in others) for rank in self._held}
        self._threats = {
            seat: fsum(self._ours.shown[rank] * self._catch[Ask(seat, rank)] for rank in self._held) for seat in others
        }

    def prospects(self) -> list[Prospect]:
        """The asks worth weighing. With no stock a sure miss changes nothing, so it could repeat for ever."""
        asks = [ask for ask, catch in self._catch.items() if catch > 0 or self._view.stock]
        return [Prospect(ask, self._measure(ask)) for ask in asks]

    def _measure(self, ask: Ask) -> Measures:
        shown = self._hands[ask.target].shown[ask.rank]
        measures = self._sure_catch(self._held[ask.rank] + shown) if shown else self._guess(ask)
        measures["finish"] = self._finish(ask)
        return measures | self._onlookers(ask) if len(self._odds.others) > 1 else measures

    def _sure_catch(self, together: int) -> Measures:
        """Taking cards shows them, so a catch that nobody else knows of is sometimes better left for later."""
        return {
            "sure": 1,
            "sure book": together >= self._view.rules.book_size,
            "sure three": together == 3,
            "sure, late": self._late,
            "sure, last call": 1 / max(self._view.stock, 1),
            "sure, careless": self._careless,
        }

    def _guess(self, ask: Ask) -> Measures:
        catch, held = self._catch[ask], self._held[ask.rank]
        tell = 0 if self._ours.shown[ask.rank] else 1 - catch
        return {
            "catch": catch,
            "hold two": held == 2,
            "hold three": held == 3,
            "catch with two": catch * (held == 2),
            "catch with three": catch * (held == 3),
            "catch, careless": catch * (held - 1) * self._careless,
            "lucky": 4 * held * (1 - catch) * self._odds.lucky_draw(ask.rank),
            "tell": tell,
            "tell, late": tell * self._late,
            "tell, careless": tell * self._careless,
            "threat": (1 - catch) * self._threats[ask.target],
        }

    def _onlookers(self, ask: Ask) -> Measures:
        """What matters only when a third player is listening."""
        catch, held = self._catch[ask], self._held[ask.rank]
        elsewhere = self._holders[ask.rank] - catch
        return {
            "elsewhere": elsewhere,
            "overheard": 0 if self._ours.shown[ask.rank] else held * elsewhere,
            "rescue": catch * self._ours.shown[ask.rank],
            "big hand": (1 - catch) * self._view.hand_sizes[ask.target] / 8,
            "leader": -catch * self._leads[ask.target] / 4,
        }

    def _finish(self, ask: Ask) -> float:
        """The chance that a catch ends the game: positive if we would win it, negative if we would lose."""
        view, held = self._view, self._held[ask.rank]
        caught = max(self._hands[ask.target].shown[ask.rank], 1)
        makes_book = held + caught >= view.rules.book_size
        empties_a_hand = caught == view.hand_sizes[ask.target] or (makes_book and held == len(view.hand))
        if not (view.rules.quick and empties_a_hand):
            return 0
        return self._catch[ask] * max(-1, min(1, self._lead + makes_book))
