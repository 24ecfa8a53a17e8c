"""Which card a link asks for. Missing options are taken from the last card opened, if that is of the same set."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from engine import chance
from engine.bingo.caller.links import CARD, GAME_OPTIONS, cards_link, link_with, linked_game
from engine.bingo.caller.settings import CHOICES, DEAL, LANGUAGE, Languages
from engine.bingo.cards.names import LONGEST_NAME
from engine.bingo.cards.sets import CardSet, is_largest, is_same_set, lesson_in
from engine.bingo.pupil.card import PupilsCard
from engine.bingo.pupil.marks import OpenedCards
from engine.lazy import OnUse
from engine.links import Link
from engine.storage.records import texts
from engine.storage.store import Store

if TYPE_CHECKING:
    from engine.bingo import lessons
else:
    lessons = OnUse("engine.bingo.lessons")

LAST_CARD = "my-card"
CARD_OPTIONS = ("card", "name", DEAL.name, *(each.name for each in CHOICES), *GAME_OPTIONS)
_LEFT_FOR_PAPER = 100
_OF_ONE_LINK = ("card", "name", "pattern", DEAL.name)


class CardRequest(NamedTuple):
    """All that is known of a card, as a link spells it. It `is_linked` unless it is only the last one opened."""

    query: Mapping[str, str]
    is_linked: bool

    @classmethod
    def of(cls, store: Store, link: Link) -> "CardRequest":
        """What a link asks for on this device."""
        last = store.load(LAST_CARD, lambda record: texts(record["link"])) or {}
        given = link.only(CARD_OPTIONS).query
        if "list" not in given and is_same_set(given.get("cards", ""), last.get("cards", "")):
            of_the_set = {option: text for option, text in last.items() if option not in _OF_ONE_LINK}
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

    @property
    def deals(self) -> bool:
        """Whether the device is to get a card without being asked for a number."""
        return DEAL.read(self.query)

    @property
    def has_words(self) -> bool:
        """Whether it carries a list."""
        return "list" in self.query or "words" in self.query

    def is_settled(self, store: Store) -> bool:
        """Whether it names one card beyond doubt. On a shared tablet, the last card may be another pupil's."""
        is_clear = self.is_linked or len(OpenedCards(store, self.code).numbers()) < 2
        return is_clear and bool(self.code and self.number)

    def dealt_number(self, store: Store, cards: CardSet) -> int | None:
        """The card that this device holds; or else any. With several it is None, for it may be anybody's turn."""
        held = [number for number in OpenedCards(store, cards.code).numbers() if number <= len(cards)]
        return None if len(held) > 1 else next(iter(held), None) or any_number(cards)

    def needs_lesson(self, code: str) -> bool:
        """Whether the words on the cards with this code must be looked up among the ready-made games."""
        return bool(lesson_in(code)) and not (self.has_words and is_same_set(code, self.query.get("cards", code)))

    def for_code(self, code: str) -> "CardRequest":
        """The request once a code is known. Another set needs neither this one's list nor its title."""
        own = self.query if is_same_set(code, self.code) else {}
        with suppress(ValueError):
            if self.needs_lesson(code):
                game = lessons.game_with_cards(code)
                link = cards_link(CARD, CardSet.from_code(code, game.variety), game.choices())
                return self._replace(query={"pattern": game.pattern, **link.query, **own})
            balls = str(len(CardSet.from_code(code).variety.balls))
            if self.query.get("cards", code) != code or self.query.get("balls", balls) != balls:
                return self._replace(query={LANGUAGE.name: Languages.of(self.query).shown})
        return self

    def cards(self, code: str) -> CardSet:
        """The set with this code, or `ValueError`."""
        return CardSet.from_code(code, linked_game({**self.query, "cards": code}).view(None).variety)

    def open(self, store: Store, cards: CardSet, number: int) -> tuple[PupilsCard, Link]:
        """A card of the set and its own link. It becomes the last card that was opened.

        The link of a dealt card has no number, so that a friend who is sent it gets another card.
        """
        query = {**self.query, "cards": cards.code}
        pupil = query.get("name", "")[:LONGEST_NAME] if self.number == str(number) else ""
        card = PupilsCard(store, cards, number, pupil, linked_game(query).view(None).pattern)
        link = link_with(CARD, query | {"card": str(number), "name": card.pupil})
        store.save(LAST_CARD, {"link": link.query})
        if self.deals and not (self.number or card.shares_device) and store.is_saved(LAST_CARD):
            return card, link_with(CARD, query)
        return card, link


def any_number(cards: CardSet) -> int:
    """A card by chance. The first of the largest set are left for those that are printed or named."""
    return chance.choose(range(1 + _LEFT_FOR_PAPER * is_largest(cards.code), len(cards) + 1), chance.fresh())
