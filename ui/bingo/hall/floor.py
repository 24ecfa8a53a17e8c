"""The hall's money, balls and cards as HTML."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from engine.bingo.cards.cage import LETTERS, letter_of
from engine.bingo.cards.card import SIZE
from engine.bingo.hall.money import in_dollars
from engine.bingo.hall.view import CardView, HallView, PlayerView
from engine.words import counted
from ui.bingo.hall.fitting import card_width
from ui.widgets.caching import cached_html
from ui.widgets.controls import numbered_badge, short_name

_CARDS_ON_A_PAGE = 32
_LETTERS = Markup(h.tr[[h.th(scope="col", data_letter=letter)[letter] for letter in LETTERS]])


def figures(view: HallView) -> Element:
    """The round, the house, the pot and how many balls are out."""
    shown: dict[str, str | int] = {
        "Round": view.round,
        "House": in_dollars(view.house),
        "Pot": in_dollars(view.pot),
        "Balls": len(view.balls),
    }
    return h.dl(".hall-figures")[[_figure(label, value) for label, value in shown.items()]]


@cached_html
def _figure(label: str, value: str | int) -> Element:
    return h.div[h.dt[label], h.dd[value]]


def balls(numbers: Sequence[int]) -> Node:
    """The balls so far, the newest first and largest."""
    if not numbers:
        return h.div(".hall-balls")
    *earlier, newest = numbers
    return h.div(".hall-balls")[
        h.b(f"#ball-{newest}.hall-ball.newest", data_letter=letter_of(newest), data_call=newest)[
            h.small[letter_of(newest)], newest
        ],
        h.ol(aria_label="Earlier balls", tabindex=0)[Markup("".join(map(_ball, reversed(earlier))))],
    ]


def pages(view: HallView) -> list[list[int]]:
    """The seats that are playing, in groups whose cards can be drawn at once."""
    groups: list[list[int]] = []
    room = 0
    for seat, player in enumerate(view.players):
        if len(player.cards) > room:
            groups.append([])
            room = _CARDS_ON_A_PAGE
        if player.cards:
            groups[-1].append(seat)
            room -= len(player.cards)
    return groups


def cards_of(view: HallView, seats: Sequence[int]) -> Element:
    """The cards of these seats."""
    return _hands([(seat, view.players[seat], list(map(_card, view.players[seat].cards))) for seat in seats])


def winning_cards(view: HallView) -> Element:
    """Each winning card beside its unmarked twin."""

    def twins(player: PlayerView) -> list[Markup]:
        winning = [card for card in player.cards if card.lines]
        return [_card(twin) for card in winning for twin in (card, CardView(card.squares, frozenset(), ()))]

    return _hands([(seat, view.players[seat], twins(view.players[seat])) for seat in view.winners])


def standings(view: HallView) -> Element:
    """The players, richest first, with what they won or lost."""

    def row(player: PlayerView) -> Element:
        change = player.cents - player.starting_cents
        sign = "+" if change > 0 else "−" if change else ""
        cells = [h.td[sign, in_dollars(abs(change))], h.td[h.b[in_dollars(player.cents)]]]
        return h.tr[h.th(scope="row")[short_name(player.name)], cells]

    return h.div(".hall-standings.sheet.paper")[
        h.h2["Final standings"],
        h.table(".figures")[
            h.thead[h.tr[[h.th(scope="col")[label] for label in ("Player", "Won or lost", "Has")]]],
            h.tbody[[row(player) for player in view.standings]],
        ],
    ]


def some_names(view: HallView, seats: Sequence[int]) -> Node:
    """One name or two, or else how many players."""
    if len(seats) > 2:
        return counted(len(seats), "player")
    first, *second = (short_name(view.players[seat].name) for seat in seats)
    return [first, " and ", second] if second else first


def heading(seat: int, player: PlayerView) -> Markup:
    """A player's number, name and money."""
    return _heading(seat, player.name, player.cents)


@cached_html
def _heading(seat: int, player_name: str, cents: int) -> Element:
    return h.h2(".hall-player")[numbered_badge(seat), short_name(player_name), h.span[in_dollars(cents)]]


def _hands(hands: Sequence[tuple[int, PlayerView, list[Markup]]]) -> Element:
    width = card_width(tuple(len(cards) for _, _, cards in hands))
    return h.div(".hall-hands", style=f"--fitting:{width}")[
        [h.section[heading(seat, player), h.div(".hall-cards")[cards]] for seat, player, cards in hands]
    ]


# A full hall is hundreds of squares, and a ball changes few of them, so their HTML is kept.


@cached_html
def _ball(number: int) -> Element:
    return h.li(".hall-ball", data_letter=letter_of(number))[number]


@cached_html
def _square(number: int | None, *, marked: bool, winning: bool) -> Element:
    spoken = h.span(".visually-hidden")[" in the line" if winning else " marked"] if marked else None
    return h.td(class_={"marked": marked, "winning": winning, "free": not number})[number or "Free", spoken]


@cached_html
def _card(card: CardView) -> Element:
    winning = {square for line in card.lines for square in line}
    cells = [_square(n, marked=at in card.marked, winning=at in winning) for at, n in enumerate(card.squares)]
    rows = [h.tr[Markup("".join(cells[start : start + SIZE]))] for start in range(0, len(cells), SIZE)]
    return h.table(".hall-card")[h.tbody[_LETTERS, rows]]
