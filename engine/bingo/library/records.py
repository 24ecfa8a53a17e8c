"""A game as a record or a file holds it, and back. docs/formats.md describes the record."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.bingo.caller.settings import TITLE, Calling, Languages
from engine.bingo.cards.entries import Entry, read_entries
from engine.bingo.cards.names import read_names
from engine.bingo.cards.sets import CardSet
from engine.bingo.cards.varieties import NUMBER_GAMES, SHOWS, SIZES
from engine.bingo.library.game import BingoGame, CardShape, PrintedSet
from engine.forms import Setting, spelled
from engine.lazy import OnUse
from engine.options import choice, flag
from engine.storage.records import texts

if TYPE_CHECKING:
    from engine.bingo.cards import packed_lists
else:  # A game of numbers starts sooner without it.
    packed_lists = OnUse("engine.bingo.cards.packed_lists")

_BALLS = Setting[int]("balls", choice("The number of balls", 0, *NUMBER_GAMES))
_SIZE = Setting[int]("size", choice("The size of a card", 0, *SIZES))
_FREE = Setting[bool]("free", flag("The free centre", default=True))
_SHOW = Setting[str]("show", choice("What a card shows", *SHOWS))
_MATHS, _SEVERAL, _SKIP = (Setting[bool](name, flag(name)) for name in ("maths", "several", "skip"))
_FLAGS = ("received", "dealt")
_LAST_TIME = 10**10


class UnfinishedRow(NamedTuple):
    """A row of the editor that has a bad cell. Its good part `is_in_game`, unless the answer is what is bad."""

    place: int
    is_in_game: bool
    cells: tuple[str, ...]


class KeptGame(NamedTuple):
    """A game, and what this device knows of it besides. None of that is ever shared."""

    id: str
    game: BingoGame
    made: float = 0
    changed: float = 0
    """Both are seconds since 1970."""
    received: tuple[str, ...] | None = None
    """If it came in a file or a link: how it differs from a game that was here, such as "names"."""
    unfinished: tuple[UnfinishedRow, ...] = ()
    typed: Mapping[str, str] = {}
    """The fields of an earlier release's editor, until the game is next stored."""


def read_record(id: str, record: Mapping[str, Any]) -> KeptGame:
    """The game in a record. Like any reader for `Store.load`, it raises if a part is wrong."""
    rows = tuple(
        UnfinishedRow(range(place + 1)[-1], bool(is_in_game), tuple(texts(dict(enumerate(cells))).values()))
        for place, is_in_game, cells in record.get("unfinished", ())
    )
    game = game_with(texts(record["choices"]), read_entries(record["entries"]), tuple(map(_read_set, record["sets"])))
    game = game if game.set_with(game.code) else replace(game, code="")
    return KeptGame(id, game, *times_in(record), received_in(record), rows, texts(record["typed"]))


def game_with(choices: Mapping[str, str], entries: tuple[Entry, ...], sets: tuple[PrintedSet, ...] = ()) -> BingoGame:
    """The game that has a record's choices."""
    return BingoGame(
        title=TITLE.read(choices),
        entries=entries,
        languages=Languages.of(choices),
        card=_card_in({**choices, _BALLS.name: "0"} if entries else choices),
        show=_SHOW.read(choices),
        maths=_MATHS.read(choices),
        several_clues=_SEVERAL.read(choices),
        pattern=choices.get("pattern", "line"),
        skip=_SKIP.read(choices),
        calling=Calling.of(choices),
        sets=sets,
        code=choices.get("cards", ""),
    )


def times_in(record: Mapping[str, Any]) -> tuple[float, float]:
    """When a record's game was made, and when it was last changed."""
    times = record.get("made", record["changed"]), record["changed"]
    if not all(0 <= time < _LAST_TIME for time in times):
        raise TypeError("not a time")
    return times


def received_in(record: Mapping[str, Any]) -> tuple[str, ...] | None:
    """`KeptGame.received`, from a record."""
    return tuple(map(str, record["received"])) if "received" in record else None


def write_record(kept: KeptGame) -> dict[str, Any]:
    """All of it but its id, as JSON can hold it."""
    game = kept.game
    chosen = {
        TITLE.name: game.title,
        **game.languages.as_query(),
        **_card_options(game.card),
        _SHOW.name: "" if game.show == SHOWS[0] else game.show,
        _MATHS.name: "1" * game.maths,
        _SEVERAL.name: "1" * game.several_clues,
        "pattern": game.pattern,
        _SKIP.name: "1" * game.skip,
        **game.calling.as_query(),
        "cards": game.code,
    }
    optional = {"made": kept.made or None, "received": kept.received, "unfinished": kept.unfinished or None}
    return {
        "choices": {name: text for name, text in chosen.items() if text},
        "entries": game.entries,
        "sets": list(map(_write_set, game.sets)),
        "typed": {},
        "changed": kept.changed,
        **{part: value for part, value in optional.items() if value is not None},
    }


def _card_in(options: Mapping[str, str]) -> CardShape:
    balls = _BALLS.read(options)
    return CardShape(balls) if balls else CardShape(0, _SIZE.read(options), _FREE.read(options))


def _card_options(card: CardShape) -> dict[str, str]:
    return {"balls": str(card.balls)} if card.balls else {"size": str(card.size or ""), "free": spelled(card.free)}


def _read_set(record: Mapping[str, Any]) -> PrintedSet:
    code, made_for = record["code"], texts(record["made_for"])
    dealt = _dealt_from(code, made_for.get("list", ""), _card_in(made_for))
    return PrintedSet(code, *dealt, read_names(record["names"]), *(bool(record.get(flag)) for flag in _FLAGS))


def _write_set(cards: PrintedSet) -> dict[str, Any]:
    made_for = _card_options(cards.card) | ({"list": _packed(cards.entries)} if cards.entries else {})
    marked = {flag: True for flag, is_on in zip(_FLAGS, (cards.is_received, cards.is_dealt), strict=True) if is_on}
    return {"code": cards.code, "made_for": made_for, "names": cards.names, **marked}


@lru_cache(maxsize=32)
def _dealt_from(code: str, packed: str, card: CardShape) -> tuple[tuple[Entry, ...], CardShape]:
    """A set's list and its card, or `ValueError` if its code doesn't fit them."""
    words = BingoGame(entries=packed_lists.unpack_list(packed), card=card._replace(balls=0)).variety if packed else None
    variety = CardSet.from_code(code, words).variety
    return variety.entries, CardShape.of(variety)


@lru_cache(maxsize=32)
def _packed(entries: tuple[Entry, ...]) -> str:
    """A game is stored at every key press, and its sets' lists never change."""
    return packed_lists.pack_list(entries)
