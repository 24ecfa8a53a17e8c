"""The site's documented links, written as an outside script would write them."""

from urllib.parse import quote, urlencode

from engine.bingo import CardSet
from engine.bingo.cards.packed_lists import pack_list

CALLER, CARD, PRINT = "/bingo/caller", "/bingo/card", "/bingo/print"
GAMES, EDITOR = "/bingo/games", "/bingo/edit"
PRACTICE, RESULTS = "/bingo/practice", "/bingo/results"
DISPLAY, PROGRAMME, PRINT_PROGRAMME = "/bingo/display", "/bingo/programme", "/bingo/programme/print"
PAGES = ("/", "/about", "/settings")
GAME_ROUTES = (
    *(CALLER, CARD, DISPLAY, EDITOR, GAMES, "/bingo/hall", PRACTICE, PRINT, PROGRAMME, PRINT_PROGRAMME, RESULTS),
    *("/cribbage", "/cribbage/board", "/cribbage/discard", "/cribbage/score"),
    *("/cribbage/daily", "/cribbage/games", "/cribbage/learn", "/cribbage/review", "/cribbage/train"),
    *("/gofish", "/hanoi", "/workshop"),
)
ROUTES = (*PAGES, *GAME_ROUTES)


def link_to(path: str, /, **options: str) -> str:
    """The part of an address from `#` on."""
    return f"#{path}?{urlencode(options, quote_via=quote, safe=',:', errors='ignore')}".removesuffix("?")


def cards_link(path: str, cards: CardSet, title: str = "") -> str:
    """A link that carries a set of cards to the screen at `path`."""
    options, variety = {"cards": cards.code} | ({"title": title} if title else {}), cards.variety
    if variety.entries:
        options |= {"size": str(variety.width), "free": str(len(variety.free)), "list": pack_list(variety.entries)}
        options |= {name: str(value) for name, value in variety.looks().items()}
    return link_to(path, **options)
