"""Which card a link asks for. What it leaves out comes from the last card that was opened, if that is of its set."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from engine.bingo.caller.links import CARD, GAME_OPTIONS, link_with, linked_game
from engine.bingo.caller.settings import CHOICES, LANGUAGE, Languages
from engine.bingo.cards.names import LONGEST_NAME
from engine.bingo.cards.sets import CardSet, set_of
from engine.bingo.pupil.card import PupilsCard
from engine.bingo.pupil.marks import OpenedCards
from engine.links import Link
from engine.storage.records import texts
from engine.storage.store import Store

LAST_CARD = "my-card"
CARD_OPTIONS = ("card", "name", *(each.name for each in CHOICES), *GAME_OPTIONS)


class CardRequest(NamedTuple):
    """All that is known of a card, as a link spells it. It `is_linked` unless it is only the last one opened."""

    query: Mapping[str, str]
    is_linked: bool

    @classmethod
    def of(cls, store: Store, link: Link) -> "CardRequest":
        """What a link asks for on this device."""
        last = store.load(LAST_CARD, lambda record: texts(record["link"])) or {}
        given = link.only(CARD_OPTIONS).query
        if "list" not in given and _is_same_set(given.get("cards", ""), last.get("cards", "")):
            of_the_set = {option: text for option, text in last.items() if option not in ("card", "name", "pattern")}
            return cls({**of_the_set, **given}, is_linked=True)
        return cls(given or last, bool(given))

    @property
    def code(self) -> str:
        """The code of its set, if that is known."""
        return self.query.get("cards", "")

    @property
    def number(self) -> str:
        """The card's number, if that is known."""
        return self.query.get("card", "")

    def is_settled(self, store: Store) -> bool:
        """Whether it names one card beyond doubt. On a shared tablet, the last card may be another pupil's."""
        is_clear = self.is_linked or len(OpenedCards(store, self.code).numbers()) < 2
        return is_clear and bool(self.code and self.number)

    def for_code(self, code: str) -> "CardRequest":
        """The request once a code has been typed. Another set of numbers needs neither this list nor its title."""
        with suppress(ValueError):
            if self.query.get("cards", code) != code and CardSet.from_code(code):
                return self._replace(query={LANGUAGE.name: Languages.of(self.query).shown})
        return self

    def cards(self, code: str) -> CardSet:
        """The set with this code, or `ValueError`."""
        return CardSet.from_code(code, linked_game({**self.query, "cards": code}).view(None).variety)

    def open(self, store: Store, cards: CardSet, number: int) -> tuple[PupilsCard, Link]:
        """A card of the set and its own link. It becomes the last card that was opened."""
        query = {**self.query, "cards": cards.code}
        pupil = query.get("name", "")[:LONGEST_NAME] if self.number == str(number) else ""
        card = PupilsCard(store, cards, number, pupil, linked_game(query).view(None).pattern)
        link = link_with(CARD, query | {"card": str(number), "name": card.pupil})
        store.save(LAST_CARD, {"link": link.query})
        return card, link


def _is_same_set(code: str, other: str) -> bool:
    with suppress(ValueError):
        return set_of(code) == set_of(other)
    return False
