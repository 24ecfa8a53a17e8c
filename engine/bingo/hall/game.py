"""An evening of 75-ball bingo for play money.

Each round the players `buy 1` to `buy 4` or `sit out`, in any order. Then the host, who is seat 0,
may `draw` or `draw until bingo`, and at last must `pay`. The evening is over when nobody plays, or
when the host says `end` before any card of a round is sold. Later in a round the host may `call off` instead, which
refunds the cards first. It is not among the `moves`, which are the ways to play on.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import ClassVar

from engine import chance
from engine.bingo.cards.cage import BingoCage
from engine.bingo.cards.card import BingoCard
from engine.bingo.hall.money import DOLLAR, in_dollars, read_cents
from engine.bingo.hall.player import BingoPlayer
from engine.bingo.hall.view import Bingo, Bought, CardView, Closed, Drawn, HallView, Paid, Phase, PlayerView, Refunded
from engine.errors import BadSetup, IllegalMove, quoted
from engine.game import Event, Game, Outcome
from engine.options import Option
from engine.words import counted, for_its_own_box, listed

HOST = 0
MOST_PLAYERS = 200
MOST_CARDS = 4
HOUSE_SHARE = DOLLAR // 2

PURCHASES = {f"buy {cards}": cards for cards in range(1, MOST_CARDS + 1)} | {"sit out": 0}
HOST_MOVES = {Phase.DRAWING: ["draw", "draw until bingo"], Phase.CHECKING: ["pay"]}


def _read_amount(given: object) -> str:
    return in_dollars(read_cents(given))


def _read_amounts(given: object) -> list[str]:
    """One amount for everybody, or one each. `1,000` and `$1,500` are single amounts, but `100,200` is two."""
    if isinstance(given, str) and not re.fullmatch(r"\$\d{1,3}(,\d{3})+(\.\d\d)?", given.strip()):
        given = re.split(r",(?!0\d\d)", given, maxsplit=MOST_PLAYERS)
    amounts = given if isinstance(given, list | tuple) else [given]
    read = []
    for seat, amount in enumerate(amounts[: MOST_PLAYERS + 1]):
        try:
            read.append(_read_amount(amount))
        except ValueError as error:
            raise BadSetup(str(error), "dollars", seat) from None
    return read


def same_again(events: Iterable[Event], seats: Iterable[int]) -> list[tuple[int, str]]:
    """The moves with which these seats ask for what they asked for last time."""
    wishes = {event.seat: event.asked for event in events if isinstance(event, Bought)}
    return [(seat, f"buy {cards}" if (cards := wishes.get(seat)) else "sit out") for seat in seats]


def cut_short(events: Sequence[Event]) -> dict[int, Bought]:
    """By seat, this round's purchases that brought some cards, but fewer than were asked for."""
    this_round = takewhile(lambda event: not isinstance(event, Paid), reversed(events))
    return {event.seat: event for event in this_round if isinstance(event, Bought) and 0 < event.cards < event.asked}


def leaves_nobody_playing(view: HallView, purchases: Iterable[tuple[int, str]]) -> bool:
    """Whether, after these purchases, everybody has chosen and nobody has a card. That ends the evening."""
    asked = {seat: PURCHASES[move] for seat, move in purchases}
    return not any(
        (asked[seat] and player.cents >= DOLLAR) if seat in asked else (player.deciding or player.cards)
        for seat, player in enumerate(view.players)
    )


def moves_to_end(view: HallView) -> list[tuple[int, str]]:
    """The moves that end the evening now. A prize that is due is paid, and a round that is under way is called off."""
    if view.phase is Phase.CHECKING:
        cents = (player.cents + view.prize * (seat in view.winners) for seat, player in enumerate(view.players))
        return [(HOST, "pay"), (HOST, "end")] if max(cents) >= DOLLAR else [(HOST, "pay")]
    deciding = [seat for seat, player in enumerate(view.players) if player.deciding]
    before_the_host = [] if HOST in deciding else [(seat, "sit out") for seat in deciding]
    if any(player.cards for player in view.players):
        return [*before_the_host, (HOST, "call off")]
    return [(HOST, "end")] if HOST in deciding else before_the_host


class BingoHall(Game[HallView, str]):
    """The hall. Its scores are each player's cents, and whoever has the most wins the evening."""

    title = "The bingo hall"
    seats = range(1, MOST_PLAYERS + 1)
    has_secrets = False
    options: ClassVar[Mapping[str, Option]] = {
        "dollars": Option(["$50.00"], _read_amounts, (50, "2.50", 0)),
        "house": Option("$50.00", _read_amount, (50, 0)),
    }

    def __init__(self, names: Sequence[str], seed: str, dollars: Sequence[str], house: str) -> None:
        super().__init__(names, seed)
        if len(dollars) not in (1, len(names)):
            there = f"{counted(len(dollars), 'amount')} for {counted(len(names), 'player')}"
            raise BadSetup(f"Give one amount of money for everybody, or one each, not {there}.", "dollars")
        self.players = [BingoPlayer(name, "", dollars[seat % len(dollars)]) for seat, name in enumerate(names)]
        self.starting_cents = [player.cents for player in self.players]
        self.house = read_cents(house)
        self.pot = 0
        self.round = 0
        self.cage: BingoCage
        self._open_round()

    def to_act(self) -> tuple[int, ...]:
        """All who have yet to buy, and after that the host."""
        if self.phase is Phase.BUYING:
            return tuple(self.deciding)
        return () if self.phase is Phase.OVER else (HOST,)

    def moves(self, seat: int) -> list[str]:
        """The purchases, or the host's moves."""
        if self.phase is not Phase.BUYING:
            return list(HOST_MOVES[self.phase])
        return [*PURCHASES, "end"] if seat == HOST and not self._cards_are_sold() else list(PURCHASES)

    def check(self, seat: int, text: str) -> str:
        """The move in its usual spelling."""
        move = "sit out" if text.lower() == "buy 0" else text.lower()
        can_call_off = seat == HOST and self._cards_are_sold() and not self.winners
        if move in self.moves(seat) or (move == "call off" and can_call_off):
            return move
        if move == "end":
            raise IllegalMove("Only the host can end the evening, and only before a round's cards are sold.")
        if move.startswith("buy") and self.phase is Phase.BUYING:
            raise IllegalMove(f"Buy 1 to {MOST_CARDS} cards, or sit out.")
        raise IllegalMove(f"{quoted(text)} is not a move now. Choose {listed(map(quoted, self.moves(seat)), 'or')}.")

    def apply(self, seat: int, move: str) -> None:
        """Sell cards, draw, pay, refund or close."""
        if move in PURCHASES:
            self._sell(seat, PURCHASES[move])
            if not self.deciding:
                self._start_drawing()
        elif move == "pay":
            self._pay()
        elif move == "end":
            self._close()
        elif move == "call off":
            self._refund()
            self._close()
        else:
            self._draw()
            while move == "draw until bingo" and not self.winners:
                self._draw()

    def view(self, seat: int | None) -> HallView:
        """The hall, which looks the same from every seat."""
        players = tuple(
            PlayerView(name, player.cents, start, tuple(map(CardView.of, player.cards)), other in self.deciding)
            for other, (name, player, start) in enumerate(
                zip(map(for_its_own_box, self.names), self.players, self.starting_cents, strict=True)
            )
        )
        balls = tuple(self.balls)
        return HallView(self.phase, self.round, self.house, self.pot, balls, players, self.winners, self._prize())

    def outcome(self) -> Outcome | None:
        """The standings, once the evening is over."""
        if self.phase is not Phase.OVER:
            return None
        cents = tuple(player.cents for player in self.players)
        return Outcome(tuple(seat for seat, amount in enumerate(cents) if amount == max(cents)), cents)

    def stock_take(self) -> int:
        """All the money."""
        return self.house + self.pot + sum(player.cents for player in self.players)

    def hidden_from(self, seat: int | None) -> Sequence[object]:
        """The balls that are still in the cage."""
        return list(self.cage) if self.phase is Phase.DRAWING else []

    def _open_round(self) -> None:
        self.round += 1
        self.phase = Phase.BUYING
        self.balls: list[int] = []
        self.winners: tuple[int, ...] = ()
        solvent = [seat for seat, player in enumerate(self.players) if player.cents >= DOLLAR]
        # Whoever can't buy a card has no choice to make, except the host, who may end the evening.
        self.deciding = sorted({HOST, *solvent})
        if not solvent:
            self._close()

    def _sell(self, seat: int, asked: int) -> None:
        player = self.players[seat]
        cards = player.remove(asked)
        source = chance.stream(self.seed, "cards", self.round, seat)
        player.add_cards(BingoCard(source) for _ in range(cards))
        self.house += cards * HOUSE_SHARE
        self.pot += cards * (DOLLAR - HOUSE_SHARE)
        self.deciding.remove(seat)
        self.events.append(Bought(seat, asked, cards))

    def _cards_are_sold(self) -> bool:
        return any(player.cards for player in self.players)

    def _start_drawing(self) -> None:
        if not self._cards_are_sold():
            self._close()
            return
        self.phase = Phase.DRAWING
        self.cage = BingoCage(chance.stream(self.seed, "cage", self.round))

    def _draw(self) -> None:
        ball = self.cage.draw()
        assert ball, "Every card has a line long before the cage is empty."
        self.balls.append(ball.number)
        self.events.append(Drawn(ball.number))
        self.winners = tuple(
            seat for seat, player in enumerate(self.players) if any(map(BingoCard.is_bingo, player.mark(ball.number)))
        )
        if self.winners:
            self.phase = Phase.CHECKING
            self.events.append(Bingo(self.winners, len(self.balls)))

    def _prize(self) -> int:
        return self.pot // len(self.winners) if self.winners else 0

    def _pay(self) -> None:
        prize = self._prize()
        for seat in self.winners:
            self.players[seat].cents += prize
            self.pot -= prize
        for player in self.players:
            player.discard_cards()
        self.events.append(Paid(self.winners, prize, self.pot))
        self._open_round()

    def _refund(self) -> None:
        sold = sum(len(player.cards) for player in self.players)
        for player in self.players:
            player.cents += len(player.cards) * DOLLAR
            player.discard_cards()
        self.house -= sold * HOUSE_SHARE
        self.pot -= sold * (DOLLAR - HOUSE_SHARE)
        self.balls = []
        self.events.append(Refunded(sold))

    def _close(self) -> None:
        self.phase = Phase.OVER
        self.round -= 1  # The round that was opened is never played.
        self.deciding = []
        self.events.append(Closed(self.round))
