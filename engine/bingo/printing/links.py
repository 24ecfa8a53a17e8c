"""What a link to the print page asks for. It carries the whole set, because a new tab can't see a frame's storage."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.bingo.caller.links import GAME_OPTIONS, PRINT, cards_link, link_with, linked_game
from engine.bingo.caller.settings import CHOICES
from engine.bingo.cards.names import read_names
from engine.bingo.cards.sets import USUAL_COUNT, CardSet
from engine.bingo.printing.paper import PAPER, Paper
from engine.forms import Setting
from engine.links import Link
from engine.options import flag

CALL_SHEET = Setting[bool]("sheet", flag("The call sheet"))
_SETTINGS = (*PAPER, CALL_SHEET)
PRINT_OPTIONS = (
    "count",
    *(each.name for each in _SETTINGS),
    "names",
    *(each.name for each in CHOICES),
    *GAME_OPTIONS,
    "id",
)


class PrintRequest(NamedTuple):
    """A set of cards, and the pupil who has each."""

    cards: CardSet
    names: tuple[str, ...]
    is_own_set: bool
    """Whether its size can be changed. The caller's cards keep theirs, or it would check by another code."""

    @classmethod
    def of(cls, link: Link) -> "PrintRequest":
        """The cards that a link names, or else new ones for its game; or `ValueError`."""
        query = link.query
        names, game = read_names(query.get("names", "").splitlines()), linked_game(query).view(None)
        if game.cards:
            return cls(CardSet.from_code(game.cards, game.variety), names, "count" in query)
        return cls(CardSet.of(game.variety, USUAL_COUNT, query.get("seed")), names, is_own_set=True)

    def resized(self, count: int) -> "PrintRequest":
        """The same set, with that many cards."""
        return self if count == len(self.cards) else self._replace(cards=self.cards.resized(count))

    def link(self, choices: Mapping[str, str], paper: Paper, *, call_sheet: bool) -> Link:
        """The link that prints just this on any device. `choices` are those of the cards' game."""
        own = {"count": str(len(self.cards)) * self.is_own_set, **paper.as_query(), CALL_SHEET.name: "1" * call_sheet}
        return link_with(PRINT, {**own, "names": "\n".join(self.names), **cards_link(PRINT, self.cards, choices).query})
