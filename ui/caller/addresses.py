"""The links of the caller, the cards and the print page. docs/bingo-formats.md lists their options."""

from collections.abc import Mapping
from functools import lru_cache

from engine import BadSetup, Table
from engine.bingo.caller import BingoCaller, CallerView
from engine.bingo.variety import Variety
from ui.app.links import Link

CALLER, CARD, PRINT = "/bingo/caller", "/bingo/card", "/bingo/print"
GAME_OPTIONS = (*BingoCaller.options, "list", "seed", "calls")


def table_in(query: Mapping[str, str]) -> Table:
    """The caller's game that a link describes, or `BadSetup`."""
    options: dict[str, object] = {name: query[name] for name in BingoCaller.options if name in query}
    field = "list"
    try:
        if "list" in query:
            from engine.bingo.links import unpack_list  # Imports here keep a game of numbers quick to start.

            options["words"] = unpack_list(query["list"])
        field = "cards"
        if query.get("cards") and options.keys().isdisjoint(("balls", "words")):
            from engine.bingo.cardset import CardSet

            options["balls"] = len(CardSet.from_code(query["cards"]).variety.balls)
        table = Table("caller", None, query.get("seed") or None, options)
        field = "calls"
        for ball in filter(None, query.get("calls", "").split(",")):
            table.play(0, f"call {ball}")
    except ValueError as error:
        raise BadSetup(str(error), getattr(error, "field", field)) from None
    return table


@lru_cache(maxsize=4)
def variety_query(variety: Variety, *, clues: bool = True) -> Mapping[str, str]:
    """The options that name a variety. A player's link leaves out the clues, which would give the game away."""
    if not variety.entries:
        return {} if len(variety.balls) == 75 else {"balls": str(len(variety.balls))}
    from engine.bingo.links import pack_list

    entries = variety.entries if clues else [entry._replace(clue=None) for entry in variety.entries]
    return {"size": str(variety.width), "free": str(len(variety.free)), "list": pack_list(entries)}


def cards_link(path: str, variety: Variety, code: str, title: str) -> Link:
    """A link that carries a set of cards to the screen at `path`."""
    return link_with(path, {"cards": code, "title": title, **variety_query(variety, clues=path != CARD)})


def game_query(view: CallerView, pattern: str) -> dict[str, str]:
    """The options for a game like this one, played for `pattern`."""
    chosen = {"pattern": "" if pattern == "line" else pattern, "skip": "1" * view.skip, "cards": view.cards}
    return {**chosen, **variety_query(view.variety)}


def link_with(path: str, query: Mapping[str, str]) -> Link:
    """A link without the options that are empty."""
    return Link(path, {name: value for name, value in query.items() if value})
