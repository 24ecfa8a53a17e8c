"""A bingo game on the shelf. docs/bingo-formats.md describes its record."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from engine.bingo.caller.game import CallerView
from engine.bingo.caller.links import variety_query
from engine.bingo.caller.settings import CHOICES, LONGEST_TITLE, TITLE
from engine.bingo.cards.entries import Entry, read_entries
from engine.bingo.cards.names import read_names
from engine.bingo.cards.packed_lists import pack_list, unpack_list
from engine.bingo.cards.sets import CardSet, set_of
from engine.bingo.cards.varieties import SHOWS, SIZES, Variety, best_size, variety_of
from engine.bingo.winning.patterns import pattern_for
from engine.forms import Setting, spelled
from engine.options import choice, flag
from engine.storage.records import texts

BALLS = Setting[int]("balls", choice("The number of balls", 0, 75, 90))
"""0 for a game of words."""
SIZE = Setting[str]("size", choice("The size of a card", "", *map(str, SIZES)))
"""Empty for the largest card that the list can fill."""
FREE = Setting[bool]("free", flag("The free centre", default=True))
MATHS = Setting[bool]("maths", flag("Maths"))
SHOW = Setting[str]("show", choice("What a card shows", *SHOWS))
SKIP = Setting[bool]("skip", flag("Skipping unused columns"))
SHELVED_CHOICES = (*CHOICES, SIZE, FREE, MATHS, SHOW)
_NAMED_AFTER = 3
_LAST_TIME = 10**10


class Extras(NamedTuple):
    """What goes with a game only if the teacher asks for it."""

    names: bool = False
    earlier_cards: bool = False


class ShelvedSet(NamedTuple):
    """A set of cards that was made for a game. It holds its own list, so it can be checked after the game is edited."""

    code: str
    made_for: Mapping[str, str]
    """Its variety, as a link spells it."""
    names: tuple[str, ...] = ()
    """The pupil who has each card, from card 1 on."""

    def cards(self) -> CardSet:
        """The cards themselves, or `ValueError`."""
        if "list" not in self.made_for:
            return CardSet.from_code(self.code)
        return CardSet.from_code(self.code, _words(unpack_list(self.made_for["list"]), self.made_for))

    def answers(self) -> list[str]:
        """The words that its cards were dealt from. Cards of numbers have none."""
        return [answer for answer, _ in unpack_list(self.made_for["list"])] if "list" in self.made_for else []

    def with_clues(self, clues: Mapping[str, str | None]) -> "ShelvedSet":
        """The same cards, with these clues for their answers and no others."""
        entries = [Entry(answer, clues.get(answer)) for answer in self.answers()]
        return self._replace(made_for={**self.made_for, "list": pack_list(entries)}) if entries else self


@dataclass(frozen=True)
class ShelvedGame:
    """A bingo game, finished or half typed."""

    id: str
    choices: Mapping[str, str] = field(default_factory=dict)
    """Its title, card, pattern and cards in play, and each of `CHOICES`, as a link spells them."""
    entries: tuple[Entry, ...] = ()
    sets: tuple[ShelvedSet, ...] = ()
    typed: Mapping[str, str] = field(default_factory=dict)
    """What the editor's fields hold, from which the entries were read."""
    changed: float = 0
    """When it was last stored, in seconds since 1970."""

    @classmethod
    def from_record(cls, id: str, record: Mapping[str, Any]) -> "ShelvedGame":
        """The game in a record. Like any reader for `Store.load`, it raises if a part is wrong."""
        sets = tuple(
            ShelvedSet(each["code"], texts(each["made_for"]), read_names(each["names"])) for each in record["sets"]
        )
        for each in sets:
            set_of(each.code)
        if not 0 <= record["changed"] < _LAST_TIME:
            raise TypeError("not a time")
        choices, typed = texts(record["choices"]), texts(record["typed"])
        return cls(id, choices, read_entries(record["entries"]), sets, typed, record["changed"])

    def record(self) -> dict[str, Any]:
        """All of it but its id, as JSON can hold it."""
        parts = {"choices": self.choices, "entries": self.entries, "typed": self.typed, "changed": self.changed}
        return parts | {"sets": [each._asdict() for each in self.sets]}

    def listing(self) -> "Listing":
        """What the shelf sorts it and finds it by."""
        return Listing.from_record(self.id, self.record())

    @property
    def name(self) -> str:
        """Its title; or, so that a game with none can be found again, how its list begins."""
        if title := TITLE.read(self.choices):
            return title
        if balls := BALLS.read(self.choices):
            return f"{balls}-ball bingo"
        first = ", ".join(entry.answer for entry in self.entries[:_NAMED_AFTER])
        return re.sub(r"\[image \w+\] ?", "", f"{first}…") if first else "No name"

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing in it to lose."""
        return not (self.entries or self.sets or TITLE.read(self.choices) or self.typed.get("words", "").strip())

    def variety(self) -> Variety:
        """What is called and the shape of the cards, or `ValueError` if the list can't fill them."""
        return variety_of(balls) if (balls := BALLS.read(self.choices)) else _words(self.entries, self.choices)

    def options(self, variety: Variety) -> dict[str, object]:
        """The options that start it. A pattern or cards that don't fit `variety` are left out."""
        options = variety.options() | {"skip": SKIP.read(self.choices)}
        with suppress(ValueError):
            options["pattern"] = pattern_for(variety, self.choices.get("pattern", "line")).key
        if last_used := self.set_with(self.choices.get("cards", "")):
            for each in (last_used, *reversed(self.sets)):
                with suppress(ValueError):
                    if each.cards().variety.shares_cards_with(variety):
                        return options | {"cards": each.code}
        return options

    def fits(self, variety: Variety) -> bool:
        """Whether cards that were made for `variety` serve for the game as it is now."""
        with suppress(ValueError):
            return self.variety().shares_cards_with(variety)
        return False

    def set_with(self, code: str) -> ShelvedSet | None:
        """The set that a card with this code belongs to, however many cards it had then."""
        with suppress(ValueError):
            wanted = set_of(code)
            return next((each for each in self.sets if set_of(each.code) == wanted), None)
        return None

    def with_choices(self, choices: Mapping[str, str]) -> "ShelvedGame":
        """The game with these choices made."""
        return replace(self, choices={**self.choices, **choices})

    def as_copy(self) -> "ShelvedGame":
        """The game under the name of a copy. Its cards stay with the original, so that their code finds one game."""
        title = f"{self.name[: LONGEST_TITLE - len(' (copy)')]} (copy)"
        return replace(self, sets=()).with_choices({TITLE.name: title, "cards": ""})

    def to_share(self, extras: Extras) -> "ShelvedGame":
        """All that may leave the device, in a link or a file; or `ValueError` if there is no game to send.

        What was pasted stays behind, for it may hold columns that were left out. So do the clues of earlier lists.
        """
        if not (self.entries or BALLS.read(self.choices)):
            raise ValueError("This game's list is empty, or can't be read. Edit it first.")
        clues, left_out = dict(self.entries), () if extras.earlier_cards else self.earlier_sets()
        sets = [each if extras.names else each._replace(names=()) for each in self.sets if each not in left_out]
        return ShelvedGame(self.id, self.choices, self.entries, tuple(each.with_clues(clues) for each in sets))

    def earlier_sets(self) -> list[ShelvedSet]:
        """The sets whose cards have an answer that has since been taken out of the list."""
        answers = {entry.answer for entry in self.entries}
        return [each for each in self.sets if not answers.issuperset(each.answers())]

    @property
    def has_names(self) -> bool:
        """Whether any pupil is named in it."""
        return any(each.names for each in self.sets)

    def with_set(self, new: ShelvedSet) -> "ShelvedGame":
        """The game with one more set, or with `new` in place of the set that it continues."""
        old = self.set_with(new.code)
        return replace(
            self, sets=tuple(new if each is old else each for each in self.sets) if old else (*self.sets, new)
        )

    def with_cards(self, code: str, variety: Variety) -> "ShelvedGame":
        """The game with these cards in play, or with none. Their pupils stay."""
        game, old = self.with_choices({"cards": code}), self.set_with(code)
        return game.with_set(ShelvedSet(code, variety_query(variety), old.names if old else ())) if code else game


class Listing(NamedTuple):
    """Enough of a shelved game to sort it and find it. It is quick to read, since the entries aren't checked."""

    id: str
    changed: float
    name: str
    answers: str
    """One a line."""
    codes: tuple[str, ...]
    has_names: bool

    @classmethod
    def from_record(cls, id: str, record: Mapping[str, Any]) -> "Listing":
        """The listing of the game in a record. Like any reader for `Store.load`, it raises if a part is wrong."""
        entries, sets = record["entries"], record["sets"]
        name = ShelvedGame(id, texts(record["choices"]), read_entries(entries[:_NAMED_AFTER])).name
        answers, codes = "\n".join([entry[0] for entry in entries]), tuple(each["code"] for each in sets)
        return cls(id, +record["changed"], name, answers, codes, any(each["names"] for each in sets))

    def has_cards(self, code: str) -> bool:
        """Whether a card with this code belongs to one of its sets."""
        with suppress(ValueError):
            return set_of(code) in map(set_of, self.codes)
        return False

    def matches(self, search: str) -> bool:
        """Whether `search` is part of its name or of an answer, or is the code on its cards."""
        return search.casefold() in f"{self.name}\n{self.answers}".casefold() or self.has_cards(search)


def _words(entries: tuple[Entry, ...], choices: Mapping[str, str]) -> Variety:
    free = FREE.read(choices)
    size = int(SIZE.read(choices) or best_size(len(entries), free))
    return variety_of(words=entries, size=size, free=free, maths=MATHS.read(choices), show=SHOW.read(choices))


def variety_choices(variety: Variety) -> dict[str, str]:
    """The choices that give this variety, with its entries."""
    if not variety.entries:
        return {"balls": str(len(variety.balls))}
    free = bool(variety.free) or variety.width % 2 == 0
    return {"size": str(variety.width), "free": spelled(free), "maths": spelled(variety.maths), "show": variety.show}


def pattern_choices(view: CallerView) -> dict[str, str]:
    """The choices that start a game for the pattern that this one started with."""
    return {"pattern": view.opening_pattern.key, "skip": spelled(view.skip)}
