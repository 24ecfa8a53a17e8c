"""What the ranks are called. A deck changes the words and the pictures, and never the game."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.cards import RANK_NAMES, RANKS, PlayingCard, rank_plural


@dataclass(frozen=True, eq=False)
class Naming:
    """By rank, what `one` card and `several` are called. A card of a deck with no `suits` is known by its rank."""

    one: Mapping[int, str]
    several: Mapping[int, str]
    suits: bool

    def some(self, rank: int, count: int) -> str:
        """Some cards of one rank: "one six", "three turtles"."""
        return f"one {self.one[rank]}" if count == 1 else f"{RANK_NAMES[count]} {self.several[rank]}"

    def card(self, card: PlayingCard) -> str:
        """One card: "the six of clubs", "an octopus"."""
        if self.suits:
            return f"the {card.name}"
        name = self.one[card.rank]
        return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


# The little rules use the first six, so those differ most in shape and colour.
_CREATURES = {
    "turtle": "turtles",
    "whale": "whales",
    "crab": "crabs",
    "penguin": "penguins",
    "octopus": "octopuses",
    "shark": "sharks",
    "fish": "fish",
    "seal": "seals",
    "lobster": "lobsters",
    "dolphin": "dolphins",
    "otter": "otters",
    "jellyfish": "jellyfish",
    "squid": "squid",
}

PLAYING_CARDS = Naming(RANK_NAMES, {rank: rank_plural(rank) for rank in RANKS}, suits=True)
SEA_CREATURES = Naming(dict(enumerate(_CREATURES, 1)), dict(enumerate(_CREATURES.values(), 1)), suits=False)
