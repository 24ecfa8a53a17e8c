"""A few cards that are dealt, picked or typed, and the options beside them. They live in the link."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from engine.cards import Deck, PlayingCard
from engine.cribbage.deal import throw_size
from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import HAND_SIZE
from engine.cribbage.tools.typed_cards import Slots, read_slots, spell_slots
from engine.forms import Field, Form, Setting
from engine.links import Link
from engine.options import choice, flag, number, optional
from engine.storage.drafts import Draft
from engine.storage.store import Store

_CARDS = "cards"

PRACTICE = "practice"
IS_CRIB = Setting[bool]("crib", flag("The crib"))
MODE = Setting[str]("mode", choice("The mode", "score", PRACTICE))

OWN = "mine"
WHOSE_CRIB = Setting[str]("crib", choice("The crib", OWN, "theirs"))
PLAYERS = Setting[int]("players", choice("The number of players", 2, 3, 4))
_SCORE = optional(number("A score", 0, 120, default=0))
OWN_SCORE, THEIR_SCORE = Setting[int | None]("score", _SCORE), Setting[int | None]("their-score", _SCORE)


class CardEntry:
    """The cards, and a field for each of `settings`. A whole hand is kept in the link, and anything less as a draft.

    After each change, `on_new_link` is handed the link if it is another, and then `on_change` is called.
    """

    settings: ClassVar[Sequence[Setting[object]]]

    def __init__(
        self, store: Store, link: Link, on_new_link: Callable[[Link], object], on_change: Callable[[], object]
    ) -> None:
        self._address, self._on_new_link, self._on_change = link, on_new_link, on_change
        refused = {each.name: each.refusal(link.query[each.name]) for each in self.settings if each.name in link.query}
        self._options = Form({name: link.query[name] for name, why in refused.items() if not why})
        self._options.errors |= refused  # A link's slip is explained once, and is not passed on.
        self.fields = {each: self._options.field(each, on_edit=partial(self._edited, each)) for each in self.settings}
        self._draft = Draft(store, link.path.lstrip("/")).field(_CARDS)
        text = link.query[_CARDS].replace(",", " ") if _CARDS in link.query else self._draft.text
        self.typed = Field(_CARDS, text, on_edit=self._follow_typing)
        self.slots = self._read(finished=_CARDS in link.query)
        """The cards in their places. One that is taken out leaves a gap, so that the others stay put."""

    @property
    def link_options(self) -> list[str]:
        """All that a link can fill in."""
        return [_CARDS, *(setting.name for setting in self.settings)]

    @property
    def link(self) -> Link:
        """The link to what has been entered."""
        cards = {_CARDS: ",".join(map(str, self.cards))} if self.complete else {}
        options = {field.name: field.text for field in self.fields.values() if field.text}
        return Link(self._address.path, cards | options)

    @property
    def cards(self) -> list[PlayingCard]:
        """The cards so far."""
        return [card for card in self.slots if card]

    @property
    def complete(self) -> bool:
        """Whether every place has its card."""
        return None not in self.slots

    def read(self) -> None:
        """What is typed is all there is."""
        self.slots = self._read(finished=True)
        if not self.complete and not self.typed.error:
            self.typed.error = f"That is {len(self.cards)} of the {len(self.slots)} cards."

    def deal(self) -> None:
        """Deal a fresh hand."""
        deck = Deck()
        deck.shuffle()
        self._lay([deck.deal() for _ in self.slots])

    def clear(self) -> None:
        """Take all the cards away."""
        self._lay([None] * len(self.slots))

    def select(self, card: PlayingCard) -> None:
        """Put a card in the first gap."""
        gap = self.slots.index(None)
        self._lay([*self.slots[:gap], card, *self.slots[gap + 1 :]])

    def remove(self, card: PlayingCard) -> None:
        """Take a card out."""
        self._lay([None if other == card else other for other in self.slots])

    def _wanted(self) -> tuple[int, str]:
        """How many cards make a hand with these options, and the words that say so."""
        raise NotImplementedError

    def _edited(self, setting: Setting[object]) -> None:
        """An option has changed, and perhaps with it the size of a hand."""
        if len(self.slots) != self._wanted()[0]:
            self.slots = self._read(finished=True)
        self._publish()

    def _follow_typing(self) -> None:
        self.slots = self._read(finished=False)
        self._publish()

    def _lay(self, slots: Slots) -> None:
        self.slots = slots
        self.typed.fill(spell_slots(slots))
        self._options.errors.clear()
        self._publish()

    def _read(self, *, finished: bool) -> Slots:
        (size, rule), self.typed.error = self._wanted(), ""
        try:
            return read_slots(self.typed.text, size, rule, finished=finished)
        except ValueError as error:
            self.typed.error = str(error)
            return [None] * size

    def _publish(self) -> None:
        self._draft.fill("" if self.complete else self.typed.text)
        if self.link != self._address:
            self._address = self.link
            self._on_new_link(self._address)
        self._on_change()


class HandEntry(CardEntry):
    """Four cards and a starter, to be scored or to practise on."""

    settings = (IS_CRIB, MODE)

    @property
    def is_crib(self) -> bool:
        """Whether the cards count as a crib."""
        return self._options[IS_CRIB]

    @property
    def is_practice(self) -> bool:
        """Whether the player is to count them."""
        return self._options[MODE] == PRACTICE

    @property
    def hand(self) -> CribbageHand:
        """The cards, once they are `complete`."""
        *held, starter = self.cards
        return CribbageHand(starter, held, self.is_crib)

    def add_what_is_implied(self) -> None:
        """A link to practice needs no cards: they are dealt, unless that would hide a refusal."""
        if self.is_practice and not (self.complete or self.typed.error or self.fields[IS_CRIB].error):
            self.deal()

    def _wanted(self) -> tuple[int, str]:
        return HAND_SIZE + 1, "A hand is four cards and a starter: five in all"

    def _edited(self, setting: Setting[object]) -> None:
        if setting is MODE and self.is_practice:
            self.deal()  # Practice starts with a hand whose score hasn't been seen.
        else:
            super()._edited(setting)


class DealEntry(CardEntry):
    """Six cards to throw from, or five for three or four players; whose crib it is; and perhaps the scores."""

    settings = (WHOSE_CRIB, PLAYERS, OWN_SCORE, THEIR_SCORE)

    @property
    def own_crib(self) -> bool:
        """Whether the crib is the player's, or their side's."""
        return self._options[WHOSE_CRIB] == OWN

    @property
    def players(self) -> int:
        """How many are playing."""
        return self._options[PLAYERS]

    @property
    def scores(self) -> tuple[int, int] | None:
        """The player's score and the opponent's, if both are given in a game of two."""
        own, theirs = self._options[OWN_SCORE], self._options[THEIR_SCORE]
        return None if own is None or theirs is None or self.players != 2 else (own, theirs)

    def add_what_is_implied(self) -> None:
        """A link with five cards means three players, unless it says otherwise."""
        linked = self._address.query
        if _CARDS in linked and PLAYERS.name not in linked and len(self.cards) == HAND_SIZE + 1:
            self.fields[PLAYERS].edit("3")

    def _wanted(self) -> tuple[int, str]:
        size = HAND_SIZE + throw_size(self.players)
        return size, f"With {self.players} players you are dealt {size} cards"
