"""A bingo game: all that a teacher has made. The editor changes it, and every other screen reads it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.bingo.caller.game import CallerView
from engine.bingo.caller.settings import DEAL, TITLE, Calling, Languages, with_suffix
from engine.bingo.cards.entries import BETWEEN_CLUES, Entry
from engine.bingo.cards.sets import USUAL_COUNT, CardSet, count_in, is_largest, is_same_set
from engine.bingo.cards.varieties import SHOWS, Variety, Words, best_size, variety_of
from engine.bingo.pictures.quick_check import picture_and_words
from engine.bingo.winning.lengths import usual_pattern
from engine.bingo.winning.patterns import Pattern, pattern_for

AUTOMATIC = "auto"
"""In place of a pattern's key: whichever pattern gives a game of a sensible length."""
NAMED_AFTER = 3
"""A game without a title is named after this many of its answers."""


class CardShape(NamedTuple):
    """The card of a game of so many `balls`, or of a list. A `size` of 0 is the largest that the list fills."""

    balls: int = 0
    size: int = 0
    free: bool = True

    @classmethod
    def of(cls, variety: Variety) -> "CardShape":
        """The shape of a variety's cards."""
        if not variety.entries:
            return cls(len(variety.balls))
        return cls(0, variety.width, bool(variety.free) or variety.width % 2 == 0)

    def for_list(self, length: int) -> "CardShape":
        """The shape that a list of this length gets, in the one way that `of` gives it."""
        if self.balls:
            return CardShape(self.balls)
        size = self.size or best_size(length, self.free)
        return CardShape(0, size, self.free or size % 2 == 0)


class PrintedSet(NamedTuple):
    """A set of cards. It holds the list that it was dealt from, so it can be checked after the game is edited."""

    code: str
    entries: tuple[Entry, ...]
    card: CardShape
    names: tuple[str, ...] = ()
    """The pupil who has each card, from card 1 on."""
    is_received: bool = False
    """Whether it came in somebody's file or link."""
    is_dealt: bool = False
    """Whether each device is dealt a card of it. Then any card up to the largest set's last may be out."""


@dataclass(frozen=True)
class BingoGame:
    """A list or a number of balls, its cards, and how it is played. It holds no raw text."""

    title: str = ""
    entries: tuple[Entry, ...] = ()
    languages: Languages = field(default_factory=Languages)
    card: CardShape = field(default_factory=CardShape)
    show: str = SHOWS[0]
    maths: bool = False
    several_clues: bool = False
    """Whether `BETWEEN_CLUES` parts the clues of an answer. With `maths` it always does."""
    pattern: str = AUTOMATIC
    skip: bool = False
    calling: Calling = Calling.SHOWN
    sets: tuple[PrintedSet, ...] = ()
    code: str = ""
    """Of the set that was last put in play. The list may have changed since."""

    @classmethod
    def of_round(cls, view: CallerView, choices: Mapping[str, str]) -> "BingoGame":
        """The game that is being called, with the title, languages and way of calling in a link's options."""
        variety, shape = view.variety, CardShape.of(view.variety)
        is_dealt = DEAL.read(choices) and is_same_set(view.cards, choices.get("cards", ""))
        return cls(
            title=TITLE.read(choices),
            entries=variety.entries,
            languages=Languages.of(choices),
            card=shape,
            show=variety.show,
            maths=variety.maths,
            several_clues=variety.several,
            pattern=view.opening_pattern.key,
            skip=view.skip,
            calling=Calling.of(choices),
            sets=(PrintedSet(view.cards, variety.entries, shape, is_dealt=is_dealt),) if view.cards else (),
            code=view.cards,
        )

    @property
    def name(self) -> str:
        """Its title; or, so that a game with none can be found again, how its list begins."""
        if self.title or self.card.balls:
            return self.title or f"{self.card.balls}-ball bingo"
        first = (picture_and_words(entry.answer)[1] or entry.answer for entry in self.entries[:NAMED_AFTER])
        return re.sub(r"\[image \w+\]", "?", ", ".join(first) + "…") if self.entries else "No name"

    @cached_property
    def has_clues(self) -> bool:
        """Whether anything is called by a clue."""
        return any(entry.clue for entry in self.entries)

    @property
    def spoken(self) -> Languages:
        """Its languages as the class meets them: with no clues, that of the clues has no part."""
        return self.languages if self.has_clues else Languages(self.languages.answers, self.languages.answers)

    def choices(self) -> dict[str, str]:
        """The options that every link to it has, besides those that name its cards."""
        return {TITLE.name: self.title, **self.spoken.as_query()}

    # Playing it

    @cached_property
    def variety(self) -> Variety:
        """What is called and the shape of the cards, or `ValueError` if the list can't fill them."""
        balls, size, free = self.card.for_list(len(self.entries))
        if balls:
            return variety_of(balls)
        return Words(self.entries, size, free, maths=self.maths, show=self.show, several=self.several_clues)

    @property
    def outline(self) -> Variety:
        """A variety with as many balls and the same card, or `ValueError`. It serves for odds, and is quick to get."""
        return _outline(len(self.entries), self.card.for_list(len(self.entries)))

    @property
    def card_count(self) -> int:
        """How many cards are played with, or are likely to be."""
        last = self.set_with(self.code)
        return count_in(last.code) if last and not (last.is_dealt and is_largest(last.code)) else USUAL_COUNT

    def winning_pattern(self) -> Pattern:
        """The pattern that was chosen, if it fits the card; or else the one that gives a sensible length."""
        outline = self.outline
        with suppress(ValueError):
            return pattern_for(outline, self.pattern)
        return usual_pattern(outline, self.card_count)

    def options(self) -> dict[str, object]:
        """The options that start a round of it, or `ValueError`."""
        cards = self.cards.code if self.cards else ""
        return self.variety.options() | {"pattern": self.winning_pattern().key, "skip": self.skip, "cards": cards}

    # Its cards

    @cached_property
    def cards(self) -> PrintedSet | None:
        """The set to play with: the last that was in play, or else the latest that fits the list."""
        last = self.set_with(self.code)
        return next(filter(self.fits, (last, *reversed(self.sets))), None) if last else None

    @property
    def outdated_cards(self) -> PrintedSet | None:
        """The set that was last in play, if the game has changed so that none fits."""
        return None if self.cards else self.set_with(self.code)

    def fits(self, cards: PrintedSet) -> bool:
        """Whether a set serves for the game as it is now. Clues have no part in that."""
        same_card = cards.card == self.card.for_list(len(self.entries))
        return same_card and [each.answer for each in cards.entries] == [each.answer for each in self.entries]

    def set_with(self, code: str) -> PrintedSet | None:
        """The set that a card with this code belongs to, however many cards it had then."""
        return next((each for each in self.sets if is_same_set(each.code, code)), None)

    def with_set(self, new: PrintedSet) -> "BingoGame":
        """The game with one more set, or with `new` in place of the set that it continues."""
        old = self.set_with(new.code)
        sets = tuple(new if each is old else each for each in self.sets) if old else (*self.sets, new)
        return replace(self, sets=sets)

    def with_cards(self, cards: CardSet | None, names: tuple[str, ...] | None = None) -> "BingoGame":
        """The game with these cards in play, or with none. They keep their pupils, unless `names` are given.

        New cards in place of some that no longer match are for the same pupils.
        """
        if not cards:
            return replace(self, code="")
        pupils = self.outdated_cards.names[: len(cards)] if self.outdated_cards else ()
        dealt = PrintedSet(cards.code, cards.variety.entries, CardShape.of(cards.variety), pupils)
        dealt = (self.set_with(cards.code) or dealt)._replace(code=cards.code)
        game = replace(self.with_set(dealt if names is None else dealt._replace(names=names)), code=cards.code)
        return game.settled()

    def settled(self) -> "BingoGame":
        """Pupils' links carry the pattern, so once there are cards it no longer changes by itself."""
        return replace(self, pattern=self.winning_pattern().key) if self.pattern == AUTOMATIC and self.cards else self

    def with_new_cards(self) -> "BingoGame":
        """The game with a new set in play, as large as the last and handed out in the same way; or `ValueError`."""
        last = self.set_with(self.code)
        return self.with_cards(CardSet.of(self.variety, self.card_count)).dealing(on=bool(last and last.is_dealt))

    def dealing(self, *, on: bool, code: str = "") -> "BingoGame":
        """The game with a set dealt to devices, or handed out by number. With no `code`, it is the set in play."""
        cards = self.set_with(code or self.code)
        return self.with_set(cards._replace(is_dealt=on)) if cards else self

    def as_dealt(self, entries: tuple[Entry, ...], card: CardShape) -> "BingoGame":
        """The game with the answers and the card that it once had. An answer that it still has keeps today's clue.

        If those answers are its clues now, the sides have been swapped since, and their languages go back too.
        """
        clues = dict(self.entries)
        called = {part for clue in clues.values() if clue for part in clue.split(BETWEEN_CLUES)}
        is_swapped = sum(each in called for each, _ in entries) > sum(each in clues for each, _ in entries)
        dealt = tuple(Entry(each, clue if is_swapped else clues.get(each, clue)) for each, clue in entries)
        return replace(
            self, card=card, entries=dealt, languages=self.languages.swapped() if is_swapped else self.languages
        )

    # Other versions of it

    def as_copy(self) -> "BingoGame":
        """The game under the name of a copy. Its cards stay with the original, so that their code finds one game."""
        return replace(self, title=with_suffix(self.name, " (copy)"), sets=(), code="")

    def earlier_sets(self) -> list[PrintedSet]:
        """The sets whose cards have an answer that has since been taken out of the list."""
        answers = {entry.answer for entry in self.entries}
        return [each for each in self.sets if not answers.issuperset(entry.answer for entry in each.entries)]

    def to_share(self, *, with_names: bool = False, with_earlier_cards: bool = False) -> "BingoGame":
        """All that may leave the device, or `ValueError` if there is nothing. Clues that were taken out stay behind."""
        if not (self.entries or self.card.balls):
            raise ValueError("This game has no answers yet. Edit it first.")
        clues = dict(self.entries)
        left_out = set() if with_earlier_cards else {each.code for each in self.earlier_sets()}

        def shared(cards: PrintedSet) -> PrintedSet:
            entries = tuple(Entry(answer, clues.get(answer)) for answer, _ in cards.entries)
            return cards._replace(entries=entries, names=cards.names if with_names else (), is_received=False)

        game = replace(self, sets=tuple(shared(each) for each in self.sets if each.code not in left_out))
        return replace(game, code=self.cards.code if self.cards else self.code if game.set_with(self.code) else "")


@lru_cache(maxsize=8)
def _outline(length: int, card: CardShape) -> Variety:
    return variety_of(card.balls) if card.balls else Words(map(str, range(length)), card.size, card.free)
