"""The table in play: the other players, the pond, and the hand of whoever holds the screen."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import htpy as h
from htpy import Attribute, Element, Node

from engine import Event
from engine.cards import RANK_SYMBOLS, PlayingCard
from engine.gofish.events import Booked, Dealt, Drew, Gave
from engine.gofish.position import Position
from engine.gofish.view import Ask
from engine.words import counted, for_its_own_box
from ui.app.actions import Press, action, move, pressing
from ui.gofish.pieces import Pieces, book_key, pointer
from ui.widgets.caching import cached_html
from ui.widgets.cards import back
from ui.widgets.controls import name, pressed

_MOST_FANNED = 7
_MOST_SWIMMING = 12
_SPARKS = 14


class Choice(NamedTuple):
    """The asks on offer and what a press does; the rank picked so far, the seat of a hint, and the pointer's ask."""

    asks: Sequence[Ask]
    select: Callable[[int], None]
    play: Callable[[str], None]
    rank: int | None = None
    hinted: int | None = None
    pointed: Ask | None = None


@dataclass
class Felt:
    """Draws a position for the seat `viewer`, with the event on `stage` in motion."""

    position: Position
    pieces: Pieces
    viewer: int | None
    open_hands: Collection[int]
    stage: Event | None
    choice: Choice

    @property
    def turn(self) -> int | None:
        """Who asks next. The last event may linger, but play need not wait for it."""
        return self.viewer if self.choice.asks else self.position.turn

    def others(self) -> Element:
        """Everyone but the viewer, in the order of play."""
        count, start = len(self.position.places), 0 if self.viewer is None else self.viewer + 1
        seats = [seat for step in range(count) if (seat := (start + step) % count) != self.viewer]
        looks = {"others": True, "three-or-more": len(seats) >= 3, "four-or-more": len(seats) >= 4}
        row = h.ul(id="others", class_=looks, aria_label="Players", style=f"--seats:{len(seats)}")
        return row[map(self._other, seats)]

    def pond(self, draw: Press | None) -> Element:
        """The stock as a shoal of cards, and a new book held up over it. With `draw`, it waits for a tap."""
        stock = self.position.stock
        label = f"{counted(stock, 'card')} in the pond" if stock else "The pond is empty"
        catch = draw and h.button("#draw.draw", aria_label="Draw from the pond", data_focus=True, **pressing(draw))
        return h.div("#pond.pond")[
            _shoal(min(stock, _MOST_SWIMMING)), h.p(".pond-count")[label], catch and catch[pointer()], self._new_book()
        ]

    def own_place(self, seat: int) -> Element:
        """The viewer's name, books and hand."""
        place, pieces = self.position.places[seat], self.pieces
        stacks = [self._stack(seat, rank, list(cards)) for rank, cards in groupby(place.cards, lambda card: card.rank)]
        rows = f"--stacks:{max(len(stacks), 1)};--half:{(len(stacks) + 1) // 2}"
        badge = "Open hands" if len(self.open_hands) == len(self.position.places) else "Open hand"
        return h.section(id=f"own-{seat}", class_=["own", self._looks(seat)], data_seat=seat)[
            h.div(".own-row", id=f"seat-{seat}")[
                pieces.creature(seat), h.h2[pieces.name(seat)], self._books(seat), self._score(seat)
            ],
            h.p(".open-hands")[badge] if seat in self.open_hands else None,
            h.div(class_=["hand", {"many": len(stacks) > 6}], role="group", aria_label="Your hand", style=rows)[stacks],
        ]

    def _looks(self, seat: int) -> dict[str, bool]:
        return {"to-ask": self.turn == seat, "cheering": isinstance(self.stage, Booked) and self.stage.seat == seat}

    def _other(self, seat: int) -> Element:
        place, choice, pieces = self.position.places[seat], self.choice, self.pieces
        ask = next((ask for ask in choice.asks if ask == (seat, choice.rank)), None)
        press = pressing(move(choice.play, str(ask))) if ask else {"disabled": True}
        is_open = seat in self.open_hands
        looks = self._looks(seat) | {"out": not place.size, "open": is_open}
        looks |= {"hinted": choice.hinted == seat, "passed-over": choice.hinted not in (None, seat)}
        return h.li(id=f"place-{seat}", class_=["place", looks], data_seat=seat)[
            h.button(".player", id=f"ask-seat-{seat}", **press)[
                h.span(".portrait", id=f"seat-{seat}")[
                    _fan(min(place.size, _MOST_FANNED)),
                    pieces.creature(seat),
                    self._arriving(seat),
                    pointer() if ask and ask == choice.pointed else None,
                ],
                h.span(".visually-hidden")["Ask "] if ask else None,
                _name_plate(pieces.names[seat]),
                h.span(".visually-hidden")[f" for {pieces.deck.several[ask.rank]}"] if ask else None,
            ],
            h.p(".counts")[_count("cards", place.size, "card"), self._score(seat)],
            h.div(".open-hand", style=f"--cards:{place.size}")[map(pieces.card, place.cards)] if is_open else None,
            self._books(seat),
        ]

    def _stack(self, seat: int, rank: int, cards: Sequence[PlayingCard]) -> Node:
        newest, choice, deck = self.position.places[seat].newest, self.choice, self.pieces.deck
        faces = [
            self._flying(card, "new" if card in newest else "", id=f"held-{card}")
            for card in sorted(cards, key=lambda card: card in newest)  # A new card lies on top.
        ]
        suits = f": {', '.join(card.suit.name.lower() for card in cards)}" if deck.suits else ""
        is_next = choice.rank is None and choice.pointed is not None and choice.pointed.rank == rank
        return _stack_button(
            (pointer() if is_next else None, *faces),
            id=f"stack-{rank}",
            aria_label=deck.some(rank, len(cards)) + suits,
            aria_pressed=pressed(rank == choice.rank),
            data_count=len(cards) if len(cards) > 1 else None,
            **pressing(action(choice.select, rank).spelled(RANK_SYMBOLS[rank]), disabled=not choice.asks),
        )

    def _flying(self, card: PlayingCard, kind: str = "", **more: str) -> Node:
        """A card that, if it is moving now, comes from the hand or the pond that it has left."""
        if isinstance(self.stage, Gave | Booked):
            more["data_from"] = f"seat-{self.stage.seat}"
        elif isinstance(self.stage, Dealt | Drew):
            more["data_from"] = "pond"
        return self.pieces.card(card, kind, data_fly=str(card), **more)

    def _arriving(self, seat: int) -> Node:
        """The cards on their way to another player's hand: face up only if the whole table sees them."""
        key = f"arriving-{len(self.position.exchanges)}-{seat}"
        match self.stage:
            case Gave(asker=to, cards=cards) if to == seat:
                flying: Node = [self._flying(card) for card in cards]
            case Drew(seat=to, card=card, lucky=True) if to == seat and card:
                flying = self._flying(card)
            case Drew(seat=to) | Dealt(seat=to) if to == seat:
                flying = back(data_fly=key, data_from="pond")
            case _:
                return None
        return h.span(".arriving", id=key, aria_hidden="true")[flying]

    def _new_book(self) -> Node:
        if not isinstance(book := self.stage, Booked):
            return None
        key, pieces = book_key(book.seat, len(self.position.places[book.seat].books) - 1), self.pieces
        return h.div(".new-book", id=key, data_fly=key)[
            _sparks(),
            h.div(".spread")[map(self._flying, book.cards)],
            h.p[pieces.creature(book.seat), f"A {pieces.word} of {pieces.deck.several[book.rank]}!"],
        ]

    def _books(self, seat: int) -> Node:
        ranks = self.position.places[seat].books
        held_up = isinstance(self.stage, Booked) and self.stage.seat == seat
        return self.pieces.books(seat, ranks[:-1] if held_up else ranks)

    def _score(self, seat: int) -> Node:
        return _count("score", len(self.position.places[seat].books), self.pieces.word)


@cached_html
def _stack_button(cards: tuple[Node, ...], **attributes: Attribute) -> Element:
    return h.button(".stack-of", data_focus=True, **attributes)[cards]


@cached_html
def _name_plate(player: str) -> Element:
    """The style sheet sizes the type so that the longest word fits on a line."""
    letters = max(map(len, for_its_own_box(player).split()))
    return name(player, class_="player-name", style=f"--letters:{letters}")


@cached_html
def _count(kind: str, number: int, noun: str) -> Element:
    """A number after its picture. The noun shows where there is room, and is always there for a screen reader."""
    return h.span(class_=f"count {kind}")[number, h.span(".noun")[counted(number, noun).removeprefix(str(number))]]


@cached_html
def _fan(size: int) -> Element:
    return h.span(".fan")[[back(style=f"--n:{n - (size - 1) / 2}") for n in range(size)]]


@cached_html
def _shoal(size: int) -> Element:
    return h.div(".shoal")[[back(style=f"--n:{n}") for n in range(size)]]


@cached_html
def _sparks() -> Element:
    return h.div(".sparks", aria_hidden="true")[[h.i(style=f"--turn:{n / _SPARKS:.2f}turn") for n in range(_SPARKS)]]
