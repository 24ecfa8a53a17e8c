"""A programme and its games. Book `n` holds card `n` of each game's set, so any card is checked by its number."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from engine.bingo.caller.settings import Calling
from engine.bingo.cards.sets import USUAL_COUNT, CardSet, is_same_set
from engine.bingo.cards.varieties import Ninety
from engine.bingo.library.game import AUTOMATIC, BingoGame, CardShape
from engine.bingo.winning.patterns import STAGES, Pattern, next_pattern, pattern_for

MOST_GAMES = 30
LONGEST_PRIZE = 60
COLOURS = ("blue", "orange", "green", "yellow", "pink", "grey", "purple", "red", "white")


class Stage(NamedTuple):
    """The key of a pattern, and what it wins."""

    pattern: str
    prize: str = ""


class Win(NamedTuple):
    """A card that was checked and had the pattern, since that `call`."""

    pattern: str
    card: int
    call: int
    name: str = ""


class Award(NamedTuple):
    """A line of the results. Several `wins` share the prize."""

    pattern: Pattern
    prize: str
    wins: list[Win]


@dataclass(frozen=True)
class Item:
    """One game of a programme. Its `stages` are played with the same calls, and no two have the same pattern.

    `code` names its set of cards, and so tells it from the others wherever it is moved. `source` is the id of the
    game in My games that it was copied from, if it was.
    """

    game: BingoGame
    code: str
    colour: str
    stages: tuple[Stage, ...]
    wins: tuple[Win, ...] = ()
    source: str = ""

    @classmethod
    def of(cls, game: BingoGame, colour: str, source: str = "", taken: Collection[str] = ()) -> "Item":
        """A game with its usual stages and a code that isn't `taken`, or `ValueError` if its list can't fill a card."""
        keys = STAGES if isinstance(game.variety, Ninety) else [game.winning_pattern().key]
        bare = replace(game, pattern=AUTOMATIC, skip=False, sets=(), code="")
        codes = (CardSet.of(game.variety, 1).code for _ in count())  # A lesson has few enough sets to repeat one.
        return cls(
            bare, next(code for code in codes if code not in taken), colour, tuple(map(Stage, keys)), source=source
        )

    def cards(self, books: int) -> CardSet:
        """Its card in each book."""
        return CardSet.from_code(self.code, self.game.variety).resized(books)

    def pattern(self, key: str) -> Pattern:
        """A pattern on its cards, or `ValueError`."""
        return pattern_for(self.game.variety, key)

    def awards(self) -> list[Award]:
        """Each stage with its winners; then any other pattern that was won, as when the host changed it in play."""
        prizes = dict(self.stages)
        keys = dict.fromkeys([*prizes, *(win.pattern for win in self.wins)])
        return [Award(self.pattern(key), prizes.get(key, ""), self.wins_of(key)) for key in keys]

    def wins_of(self, pattern: str) -> list[Win]:
        """The winners of a pattern, in the order in which they were checked."""
        return [win for win in self.wins if win.pattern == pattern]

    @property
    def first_open_stage(self) -> Stage | None:
        """The first stage that nobody has won."""
        return next((stage for stage in self.stages if not self.wins_of(stage.pattern)), None)

    def stage_beside(self, pattern: str, step: int) -> Stage | None:
        """The stage before (-1) or after (1) the one with this pattern."""
        places = (place + step for place, stage in enumerate(self.stages) if stage.pattern == pattern)
        return next((self.stages[place] for place in places if 0 <= place < len(self.stages)), None)

    @property
    def pattern_to_add(self) -> str | None:
        """The pattern that usually follows its last stage, unless it has that already."""
        harder = next_pattern(self.game.variety, self.stages[-1].pattern)
        return None if harder in dict(self.stages) else harder

    def with_stage(self, place: int, stage: Stage | None) -> "Item":
        """With another stage at a place, or one more; or with None, one fewer. `ValueError` if that can't be played."""
        stages = (*self.stages[:place], *filter(None, [stage]), *self.stages[place + 1 :])
        if not 0 < len(stages) == len(dict(stages)):
            raise ValueError("Each stage of a game needs a pattern of its own.")
        if stage and any(self.wins_of(key) for key in dict(self.stages).keys() - dict(stages).keys()):
            raise ValueError("That stage has been won, so its pattern stays until you start again.")
        return replace(self, stages=stages)

    def played_for(self, pattern: str, instead_of: str) -> "Item":
        """The host has chosen another pattern in play. It takes over the stage, or follows it if that has been won."""
        keys = [stage.pattern for stage in self.stages]
        if pattern in keys or instead_of not in keys:
            return self
        place = keys.index(instead_of)
        if not self.wins_of(instead_of):
            return self.with_stage(place, self.stages[place]._replace(pattern=pattern))
        return replace(self, stages=(*self.stages[: place + 1], Stage(pattern), *self.stages[place + 1 :]))

    def with_game(self, game: BingoGame, source: str, taken: Collection[str]) -> "Item":
        """Another game in its place, with new cards, or `ValueError`. The prizes stay, from the last stage back."""
        if game.card.balls and self.game.card.balls:
            game = replace(game, languages=self.game.languages, calling=self.game.calling)
        new = Item.of(game, self.colour, source, taken)
        prizes = ["", "", *(stage.prize for stage in self.stages)][-len(new.stages) :]
        return replace(
            new, stages=tuple(Stage(each.pattern, prize) for each, prize in zip(new.stages, prizes, strict=True))
        )

    def with_win(self, pattern: str, card: int, win: Win | None) -> "Item":
        """With `win` in place of what was recorded for that card and pattern; or with None, without it."""
        wins = {(each.pattern, each.card): each for each in self.wins} | {(pattern, card): win}
        return replace(self, wins=tuple(filter(None, wins.values())))


@dataclass(frozen=True)
class Programme:
    """An evening's games, and how far it has come. Its texts are as they were typed."""

    items: tuple[Item, ...]
    title: str = ""
    books: int = USUAL_COUNT
    printed: tuple[str, ...] = ()
    """The `sheets` as they were when its books were last printed."""
    day: str = ""
    """The day of its first win, in words."""
    at: str = ""
    """The code of the game that was begun last. It is empty until the evening begins."""
    is_over: bool = False

    @classmethod
    def new(cls) -> "Programme":
        """One to begin with."""
        return cls((Item.of(BingoGame(card=CardShape(75)), COLOURS[0]),))

    @property
    def name(self) -> str:
        """Its title, or else something to call it."""
        return self.title.strip() or "An evening of bingo"

    @property
    def has_results(self) -> bool:
        """Whether any win is recorded."""
        return any(item.wins for item in self.items)

    @property
    def sheets(self) -> tuple[str, ...]:
        """What a book has for each game in turn: the set of its card, and its colour."""
        return tuple(f"{item.code} {item.colour}" for item in self.items)

    @property
    def has_outdated_books(self) -> bool:
        """Whether the books that were printed lack a game, or have one in another place or colour."""
        return bool(self.printed) and self.sheets != self.printed[: len(self.items)]

    @property
    def codes(self) -> list[str]:
        """That of each game."""
        return [item.code for item in self.items]

    def place_of(self, code: str) -> int | None:
        """The place of the game whose cards have this code, counted from 0."""
        return next((place for place, item in enumerate(self.items) if is_same_set(item.code, code)), None)

    def with_item(self, code: str, how: Callable[[Item], Item | None]) -> "Programme":
        """With one game changed; or, if `how` gives None, without it. The last game stays."""
        changed = (how(item) if is_same_set(item.code, code) else item for item in self.items)
        return replace(self, items=tuple(filter(None, changed)) or self.items)

    def with_another_game(self) -> "Programme":
        """With one more game like its last, on the next colour; or `ValueError`."""
        if len(self.items) >= MOST_GAMES:
            raise ValueError(f"A programme can have at most {MOST_GAMES} games.")
        last, used = self.items[-1], [item.colour for item in self.items]
        new = Item.of(last.game, min(COLOURS, key=used.count), last.source, self.codes)
        return replace(self, items=(*self.items, replace(new, stages=tuple(Stage(key) for key, _ in last.stages))))

    def moved(self, code: str, step: int) -> "Programme":
        """With a game one place earlier (-1) or later (1)."""
        items, place = list(self.items), self.place_of(code)
        if place is not None:
            items.insert(max(0, place + step), items.pop(place))
        return replace(self, items=tuple(items))

    def called_like(self, code: str, game: BingoGame) -> "Programme":
        """With the voice that the host has chosen in one game. Speech goes for all, and a language for all numbers."""

        def called(item: Item) -> Item:
            if is_same_set(item.code, code) or (item.game.card.balls and game.card.balls):
                return replace(item, game=replace(item.game, languages=game.languages, calling=game.calling))
            is_by_ear = Calling.BY_EAR in (item.game.calling, game.calling)
            return item if is_by_ear else replace(item, game=replace(item.game, calling=game.calling))

        return replace(self, items=tuple(map(called, self.items)))

    def with_games_of(self, earlier: "Programme") -> "Programme":
        """With the games that it had earlier. What has been won since stays."""
        wins = {item.code: item.wins for item in self.items}
        return replace(self, items=tuple(replace(item, wins=wins.get(item.code, item.wins)) for item in earlier.items))

    def printed_from(self, book: int, sheets: tuple[str, ...]) -> "Programme":
        """Books with these sheets are being printed. Later ones alone don't mend those that no longer match."""
        return self if book > 1 and self.has_outdated_books else replace(self, printed=sheets)

    def afresh(self) -> "Programme":
        """The same games and books, with nothing played."""
        return replace(self, items=tuple(replace(item, wins=()) for item in self.items), day="", at="", is_over=False)
