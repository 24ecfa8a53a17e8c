"""Who sits at the table: people under their own names, and each bot as an animal with a name."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.seating import bot_level, names_of
from engine.words import isolated

_ANIMALS = {
    "easy": {"Pip": "chick", "Clover": "rabbit", "Nibbles": "hamster", "Bramble": "hedgehog"},
    "steady": {"Barnaby": "bear", "Otto": "otter", "Maple": "beaver", "Biscuit": "dog"},
    "expert": {"Sage": "owl", "Rufus": "fox", "Luna": "wolf", "Rocco": "raccoon"},
}


class Character(NamedTuple):
    """A player as the table shows them. A bot has a `level`, and an `animal` to be pictured as."""

    name: str
    level: str | None = None
    animal: str | None = None

    @property
    def title(self) -> str:
        """The name, and a bot's level with it: "Barnaby the Steady bot"."""
        return f"{self.name} the {self.level.title()} bot" if self.level else self.name


def cast_of(players: Sequence[str]) -> list[Character]:
    """The players of a game. No bot takes a name that another player has."""
    cast = [Character(isolated(name)) for name in names_of(players)]
    for seat, player in enumerate(players):
        if level := bot_level(player):
            taken = {each.name.casefold() for each in cast}
            free = (Character(name, level, animal) for name, animal in _ANIMALS.get(level, {}).items())
            cast[seat] = next((each for each in free if each.name.casefold() not in taken), cast[seat])
    return cast


def names_at(players: Sequence[str]) -> tuple[str, ...]:
    """What each player is called at the table."""
    return tuple(each.name for each in cast_of(players))
