"""The links of the caller, the cards and the print page. docs/links.md lists their options."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from engine.bingo.caller.game import BingoCaller, CallerView
from engine.bingo.caller.settings import IN_A_LINK
from engine.bingo.cards.entries import Entry
from engine.bingo.cards.sets import CardSet
from engine.bingo.cards.varieties import Variety
from engine.errors import BadSetup
from engine.lazy import OnUse
from engine.links import Link
from engine.table import Table

if TYPE_CHECKING:
    from engine.bingo.cards import packed_lists
    from engine.bingo.wordlist import alternatives
else:  # A game of numbers starts sooner without these.
    packed_lists = OnUse("engine.bingo.cards.packed_lists")
    alternatives = OnUse("engine.bingo.wordlist.alternatives")

CALLER, CARD, PRINT = "/bingo/caller", "/bingo/card", "/bingo/print"
GAMES, EDITOR = "/bingo/games", "/bingo/edit"
PRACTICE, RESULTS = "/bingo/practice", "/bingo/results"
DISPLAY, PROGRAMME, PRINT_PROGRAMME = "/bingo/display", "/bingo/programme", "/bingo/programme/print"
SHARED_GAME = "game"
"""The option in which a colleague's link carries a whole game."""
FROM_CALLER = "caller"
"""The option in which My games and the editor remember the options of the caller that they were reached from."""
GAME_OPTIONS = (*BingoCaller.options, "list", "seed", "calls", "hard")
CALLER_OPTIONS = (*GAME_OPTIONS, *(setting.name for setting in IN_A_LINK))


def linked_game(query: Mapping[str, str]) -> Table:
    """The game that a link's options describe, or `BadSetup`."""
    options: dict[str, object] = {name: query[name] for name in BingoCaller.options if name in query}
    field = "list"
    try:
        if "list" in query:
            options["words"] = packed_lists.unpack_list(query["list"])
        elif query.get("words") and query.get("cards"):
            options["words"] = _words_on_the_cards(query) or query["words"]
        field = "cards"
        if query.get("cards") and options.keys().isdisjoint(("balls", "words")):
            options["balls"] = len(CardSet.from_code(query["cards"]).variety.balls)
        table = Table("caller", None, query.get("seed") or None, options)
        for field, verb in (("calls", "call"), ("hard", "hard")):
            for ball in filter(None, query.get(field, "").split(",")):
                table.play(0, f"{verb} {ball}")
    except ValueError as error:
        raise BadSetup(str(error), getattr(error, "field", field)) from None
    return table


def _words_on_the_cards(query: Mapping[str, str]) -> tuple[Entry, ...] | None:
    """The first reading of a link's `words` that its `cards` fit. Printed cards outlast the reader's guesses."""
    cards = {name: query[name] for name in ("cards", "size", "free") if name in query}
    for entries in alternatives.lists_in(query["words"]):
        with suppress(BadSetup):
            Table("caller", None, None, {**cards, "words": entries})
            return entries
    return None


@lru_cache(maxsize=4)
def variety_query(variety: Variety, *, clues: bool = True) -> Mapping[str, str]:
    """The options that name a variety. A player's link leaves out the clues, which would give the game away."""
    if not variety.entries:
        return {} if len(variety.balls) == 75 else {"balls": str(len(variety.balls))}
    entries = variety.entries if clues else [entry._replace(clue=None) for entry in variety.entries]
    looks = {name: str(value) for name, value in variety.looks().items()}
    return {
        "size": str(variety.width),
        "free": str(len(variety.free)),
        **looks,
        "list": packed_lists.pack_list(entries),
    }


def pattern_query(variety: Variety, pattern: str) -> dict[str, str]:
    """The option that names a pattern, unless that goes without saying."""
    return {} if pattern == variety.first_pattern else {"pattern": pattern}


def cards_link(path: str, cards: CardSet, choices: Mapping[str, str]) -> Link:
    """A link that carries a set of cards, and the choices of their game, to the screen at `path`."""
    return link_with(path, {"cards": cards.code, **choices, **variety_query(cards.variety, clues=path != CARD)})


def caller_link(view: CallerView, pattern: str, first: Mapping[str, str]) -> Link:
    """A link to a game like this one, played for `pattern`. It starts with the options in `first`."""
    chosen = {**pattern_query(view.variety, pattern), "skip": "1" * view.skip, "cards": view.cards}
    return link_with(CALLER, {**first, **chosen, **variety_query(view.variety)})


def link_from_caller(caller: Link, path: str, **options: str) -> Link:
    """A link to My games or a game's page. What is played from there goes to this caller, which may be embedded."""
    return link_with(path, {**options, FROM_CALLER: str(caller).partition("?")[2]})


def caller_behind(link: Link) -> Link:
    """The caller that a link of `link_from_caller` was made for."""
    return Link.parse(f"#{CALLER}?{link.query.get(FROM_CALLER, '')}")


def link_with(path: str, query: Mapping[str, str]) -> Link:
    """A link without the options that are empty."""
    return Link(path, {name: value for name, value in query.items() if value})
