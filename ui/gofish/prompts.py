"""What a person is asked to do next, in writing and aloud."""

from enum import Enum

from htpy import Node

from engine.gofish.events import Drew
from engine.words import YOU
from ui.gofish.pieces import Pieces


class Step(Enum):
    """What the table waits for, with the words that the voice has for it.

    The whole room hears them, so they never name a card: not even the one that has been picked.
    """

    LOOK = "Pass to {name}. {name}, tap the eyes to see your cards."
    PICK = "{name}, tap one of your cards."
    ASK = "Now tap who to ask."
    FISH = "Tap the pond to catch a card."
    HIDE = "Tap the monkey to hide your cards."

    def spoken(self, name: str) -> str:
        """The prompt for the player called `name`."""
        return self.value.format(name=name).replace(f"{YOU}, tap", "Tap")


def who_to_ask(rank: int, hinted: int | None, pieces: Pieces) -> Node:
    """The written prompt once a rank is picked. `hinted` is the seat that a hint points to."""
    ranks = pieces.deck.several[rank]
    return f"Tap who to ask for {ranks}" if hinted is None else ["Ask ", pieces.name(hinted), f" for {ranks}"]


def turn_over(drew: Drew | None, pieces: Pieces) -> str:
    """The written prompt before the screen is passed on."""
    return f"You drew {pieces.deck.card(drew.card)}." if drew and drew.card else "Your turn is over."
