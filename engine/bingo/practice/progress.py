"""A pupil's practice of one list on one device. docs/formats.md describes its record."""

from collections.abc import Mapping
from enum import Enum
from math import isqrt
from operator import index
from typing import Any

from engine import chance
from engine.bingo.caller.settings import SETTINGS
from engine.bingo.cards.entries import checksum
from engine.bingo.cards.varieties import Variety, Words
from engine.bingo.library.game import BingoGame
from engine.bingo.practice.results import Result
from engine.bingo.practice.rounds import Round, new_round, round_of_missed, scored
from engine.forms import Owner
from engine.storage.keys import CALLING
from engine.storage.settings import Settings, SettingsRecord
from engine.storage.store import Store

_PRACTICE = "practice/"


class Tap(Enum):
    """What came of a tap."""

    RIGHT = "right"
    WRONG = "wrong"
    MARKED_ALREADY = "marked"


def voice_settings(store: Store, query: Mapping[str, str]) -> Settings:
    """The voices of all practice on this device, and what a link says of them."""
    return Settings(SETTINGS, {Owner.NEXT_GAME: SettingsRecord(store, f"{CALLING}practice")}, query)


class Practice:
    """Each change is stored at once, and starts from what another tab has stored. A `seed` fixes the first cards.

    A full card is shown again only if the link has its `ending`. Anyone else may be another pupil, so gets a new one.
    """

    round: Round
    variety: Variety
    """That of the round, whose card may be smaller than the game's."""

    def __init__(self, store: Store, game: BingoGame, seed: str = "", ending: str = "") -> None:
        self._store, self._game, self._seed = store, game, seed or chance.new_seed()[:16]
        self._key = _PRACTICE + (f"{checksum(game.entries):08x}" if game.entries else str(game.card.balls))
        self._scores: dict[int, int] = {}
        self._cards_dealt = 0
        self._is_whole_card = True
        self.result = ""
        """What there is to hand in. It is that of the last whole card that was filled, whatever is played after it."""
        if not self.catch_up() or self.ending not in ("", ending):
            self._deal(is_whole_card=True)

    @property
    def ending(self) -> str:
        """What tells a full card from the others; empty until it is full."""
        return "" if self.round.waiting else str(self._cards_dealt)

    @property
    def called(self) -> int:
        """The ball to find; 0 once the card is full."""
        return next(iter(self.round.waiting), 0)

    def words(self, ball: int) -> str:
        """What is called for a ball. Of several clues it is the same all through a card, and another on the next."""
        return self.variety.call(ball, self._cards_dealt + ball)

    def tap(self, ball: int) -> Tap:
        """Try a square for the call."""
        before, called = self.round, self.called
        if ball not in before.waiting:
            return Tap.MARKED_ALREADY
        if is_right := self._answers_call(ball):
            self.round = before.with_mark(ball)
        else:
            self.round = before.with_miss()
        tried = ball if is_right else called
        self._scores[tried] = scored(self._scores.get(tried, 0), is_right=tried not in self.round.misses)
        if self._is_whole_card and self._game.entries and not self.round.waiting:
            self.result = Result.of(self._game.entries, self.round.balls, self.round.missed).code
        self._save()
        return Tap.RIGHT if is_right else Tap.WRONG

    def new_card(self) -> None:
        """Go on to a whole new card."""
        self._deal(is_whole_card=True)

    def practise_missed(self) -> None:
        """Go on to a card of what was missed on this one."""
        self._deal(is_whole_card=False)

    def catch_up(self) -> bool:
        """Take in what is stored, and say whether that is a round on this game's cards."""
        return bool(self._store.load(self._key, self._read, "practice"))

    def _answers_call(self, ball: int) -> bool:
        """A list may have two answers for one clue, and then either is right."""
        clues = self.variety.clues(ball) if isinstance(self.variety, Words) else []
        return ball == self.called or self.words(self.called).casefold() in map(str.casefold, clues)

    def _deal(self, *, is_whole_card: bool) -> None:
        variety, source = self._game.variety, chance.stream(self._seed, "practice", self._cards_dealt)
        if is_whole_card:
            self.round = new_round(variety, self._scores, source)
        else:
            self.round = round_of_missed(variety, self.round, self._scores, source)
        self._cards_dealt += 1
        self.variety, self._is_whole_card = self._variety_of(self.round), is_whole_card
        self._save()

    def _variety_of(self, round: Round) -> Variety:
        variety = self._game.variety
        return variety.on_cards_of(isqrt(len(round.squares))) if isinstance(variety, Words) else variety

    def _save(self) -> None:
        progress = {"title": self._game.name, "scores": self._scores, "seed": self._seed, "dealt": self._cards_dealt}
        card = {"card": self._game.card, "whole": self._is_whole_card, "result": self.result}
        self._store.save(self._key, progress | card | vars(self.round))

    def _read(self, record: Mapping[str, Any]) -> bool:
        scores = {int(ball): index(score) for ball, score in record["scores"].items()}
        self._scores, self._cards_dealt = scores, index(record["dealt"])
        self._seed, self.result = str(record["seed"]), str(record["result"])
        if record["card"] != list(self._game.card):
            return False
        squares = tuple(None if ball is None else index(ball) for ball in record["squares"])
        round = Round(squares, *(tuple(map(index, record[part])) for part in ("waiting", "misses")))
        variety = self._variety_of(round)
        fits = len(squares) == variety.width * variety.height and set(round.balls) <= set(variety.balls)
        if not (fits and {*round.waiting, *round.misses} <= set(round.balls)):
            raise TypeError("not a round of this list")
        self.round, self.variety, self._is_whole_card = round, variety, bool(record["whole"])
        return True
