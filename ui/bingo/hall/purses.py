"""Who has how much, and whose money has fallen short."""

from collections.abc import Mapping

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from engine.bingo.hall.view import Bought, HallView, PlayerView
from engine.words import counted
from ui.bingo.hall.floor import heading, some_names
from ui.widgets.caching import cached_html
from ui.widgets.controls import short_name


def shortfalls(view: HallView, short: Mapping[int, Bought]) -> list[Node]:
    """A sentence on who could afford fewer cards, and one on who has run out of money, if anyone."""
    sentences: list[Node] = []
    if len(short) == 1:
        [(seat, bought)] = short.items()
        sentences.append([short_name(view.players[seat].name), f" can afford only {counted(bought.cards, 'card')}. "])
    elif short:
        sentences.append([some_names(view, sorted(short)), " can afford fewer cards than they asked for. "])
    if broke := [seat for seat, player in enumerate(view.players) if player.is_broke]:
        sentences.append([some_names(view, broke), " has" if len(broke) == 1 else " have", " run out of money."])
    return sentences


def purses(view: HallView, buyer: int, short: Mapping[int, Bought]) -> Element:
    """Each player's money and cards while the cards are being sold. The list keeps the `buyer` in sight."""
    rows = [
        _purse(seat, heading(seat, player), *_state(player, short.get(seat)), is_buying=seat == buyer)
        for seat, player in enumerate(view.players)
    ]
    return h.ul(".hall-purses")[Markup("".join(rows))]


def _state(player: PlayerView, short: Bought | None) -> tuple[str, str]:
    """The words under a name, and their class."""
    if player.is_broke:
        return "Out of money", "short"
    if short:
        return f"Only {counted(short.cards, 'card')} of the {short.asked} asked for", "short"
    return "Choosing…" if player.deciding else counted(len(player.cards), "card") if player.cards else "Sits out", ""


@cached_html
def _purse(seat: int, player: Markup, state: str, kind: str, *, is_buying: bool) -> Element:
    row = h.li(aria_current=is_buying and "true", data_follow=is_buying and str(seat))
    return row[player, h.span(class_=f"soft {kind}")[state]]
