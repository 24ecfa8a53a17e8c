"""All that a room is shown of a round. The caller sends it to a display, which knows nothing else."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from engine.bingo.caller.game import CallerView
from engine.bingo.caller.links import linked_game, variety_query
from engine.bingo.caller.settings import Languages
from engine.bingo.cards.card import Squares
from engine.bingo.cards.varieties import Variety
from engine.bingo.winning.patterns import pattern_for


class Billing(NamedTuple):
    """A game's place in a programme, counted from 1; the colour of its sheet; and the prize that is played for now."""

    number: int
    total: int
    colour: str
    prize: str


class CheckedCard(NamedTuple):
    """A card that is being checked, and the name of its holder if that is known."""

    number: int
    name: str
    squares: Squares


class Scene(NamedTuple):
    """`line` is the host's own. A `check` is here only once the host has said that the room may see it."""

    view: CallerView
    title: str = ""
    languages: Languages = Languages()
    by_ear: bool = False
    revealed: bool = False
    nickname: str = ""
    billing: Billing | None = None
    line: str = ""
    check: CheckedCard | None = None

    @property
    def is_unseen(self) -> bool:
        """Whether the latest call is only to be heard."""
        return self.by_ear and not self.revealed

    def as_message(self) -> dict[str, Any]:
        """The scene as JSON can hold it."""
        view = self.view
        return self._asdict() | {
            "view": [dict(variety_query(view.variety)), view.pattern.key, view.calls, view.waiting]
        }

    @classmethod
    def of_message(cls, message: Mapping[str, Any]) -> "Scene":
        """The scene in a message. One from another version of the site may raise `TypeError` or `ValueError`."""
        options, key, calls, waiting = message["view"]
        pattern = pattern_for(variety := _variety_of(tuple(options.items())), key)
        billing, check = message["billing"], message["check"]
        return cls(**message)._replace(
            view=CallerView(variety, pattern, pattern, None, False, "", tuple(calls), tuple(waiting)),
            languages=Languages(*message["languages"]),
            billing=Billing(*billing) if billing else None,
            check=CheckedCard(check[0], check[1], tuple(check[2])) if check else None,
        )


@lru_cache(maxsize=1)
def _variety_of(options: tuple[tuple[str, str], ...]) -> Variety:
    view: CallerView = linked_game(dict(options)).view(None)
    return view.variety
