"""Playing cards, the deck and the hand.

A card's *rank* runs from ace (1) to king (13). Its *value* is what it adds to a count.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import total_ordering

from engine import chance
from engine.errors import quoted

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
RANK_SYMBOLS = dict(zip(RANKS, "A 2 3 4 5 6 7 8 9 10 J Q K".split(), strict=True))
RANK_NAMES = dict(zip(RANKS, "ace two three four five six seven eight nine ten jack queen king".split(), strict=True))


class Suit(StrEnum):
    """The four suits, in the order of a new deck."""

    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"
    SPADES = "S"


_RANK_OF = {symbol: rank for rank, symbol in RANK_SYMBOLS.items()} | {"T": 10}
_SUIT_LETTERS = str.maketrans("♥♡♦♢♣♧♠♤", "HHDDCCSS", "\ufe0e\ufe0f")  # Phones add the last two.
_CARD = re.compile(r"(10|[2-9ATJQK]) ?([HDCS])|([HDCS]) ?(10|[2-9ATJQK])")
_LONGEST_LIST = 1000


def parse_rank(text: str) -> int:
    """The rank written as `Q`, `10`, `t`, `queen` or `queens`."""
    named = (rank for rank, name in RANK_NAMES.items() if text.strip().lower() in (name, rank_plural(rank)))
    if (rank := _RANK_OF.get(text.strip().upper()) or next(named, None)) is None:
        raise ValueError(f"{quoted(text)} is not a rank. Use A, 2 to 10, J, Q or K.")
    return rank


def rank_plural(rank: int) -> str:
    """What several cards of a rank are called: "sixes", "queens"."""
    name = RANK_NAMES[rank]
    return f"{name}es" if name.endswith("x") else f"{name}s"


@total_ordering
@dataclass(frozen=True, repr=False)
class PlayingCard(ABC):
    """One of the 52 cards. Its `rank` is from 1 for an ace to 13 for a king. Cards sort by rank, then by suit."""

    rank: int
    suit: Suit
    index: int = field(init=False, compare=False)
    """The card's place in a new deck, from 0 to 51, for looking it up in a table."""

    def __post_init__(self) -> None:
        if _kind_of(self.rank) is not type(self):
            raise ValueError(f"No {type(self).__name__} has the rank {self.rank}.")
        object.__setattr__(self, "suit", Suit(self.suit))
        object.__setattr__(self, "index", list(Suit).index(self.suit) * KING + self.rank - ACE)

    @staticmethod
    def of(rank: int, suit: Suit) -> "PlayingCard":
        """The card with this rank and suit."""
        try:
            return _CARDS[rank, suit]
        except KeyError:
            raise ValueError(f"No card has the rank {quoted(rank)} and the suit {quoted(suit)}.") from None

    @staticmethod
    def parse(text: str) -> "PlayingCard":
        """The card written as `10H`, `th`, `10♥` or `♥10`."""
        if not (match := _CARD.fullmatch(_plain(str(text)))):
            raise ValueError(f"{quoted(text)} is not a card. Write a rank and a suit, as in 5H, 10S or QD.")
        return _matched_card(match)

    @property
    @abstractmethod
    def value(self) -> int:
        """What the card adds to a count."""

    @property
    def name(self) -> str:
        """The card in words: "queen of diamonds"."""
        return f"{RANK_NAMES[self.rank]} of {self.suit.name.lower()}"

    def __lt__(self, other: "PlayingCard") -> bool:
        if not isinstance(other, PlayingCard):
            return NotImplemented
        return (self.rank, self.suit) < (other.rank, other.suit)

    def __hash__(self) -> int:
        return self.index  # A suit's hash differs from run to run, and so would the order of a set of cards.

    def __str__(self) -> str:
        return RANK_SYMBOLS[self.rank] + self.suit

    def __repr__(self) -> str:
        return f"<{self}>"


class Ace(PlayingCard):
    """An ace, which is always low."""

    def __init__(self, suit: Suit) -> None:
        super().__init__(ACE, suit)

    @property
    def value(self) -> int:
        """An ace counts one."""
        return 1


class NumberCard(PlayingCard):
    """A card from two to ten."""

    @property
    def value(self) -> int:
        """A number card counts its number."""
        return self.rank


class FaceCard(PlayingCard):
    """A jack, queen or king."""

    @property
    def value(self) -> int:
        """A face card counts ten."""
        return 10


def _kind_of(rank: int) -> type[PlayingCard] | None:
    if rank not in RANKS:
        return None
    return Ace if rank == ACE else FaceCard if rank >= JACK else NumberCard


def _new_card(rank: int, suit: Suit) -> PlayingCard:
    if rank == ACE:
        return Ace(suit)
    return FaceCard(rank, suit) if rank >= JACK else NumberCard(rank, suit)


_CARDS = {(rank, suit): _new_card(rank, suit) for suit in Suit for rank in RANKS}
ALL_CARDS = tuple(_CARDS.values())


def _plain(text: str) -> str:
    return " ".join(text.translate(_SUIT_LETTERS).upper().split())


def _matched_card(match: re.Match[str]) -> PlayingCard:
    return PlayingCard.of(_RANK_OF[match[1] or match[4]], Suit(match[2] or match[3]))


def parse_cards(text: str) -> list[PlayingCard]:
    """The different cards in `text`, apart or run together: `5H, 10♠ qd` or `5h10sqd`."""
    if len(text) > _LONGEST_LIST:
        raise ValueError(f"That is too long for a list of cards: the limit is {_LONGEST_LIST:,} characters.")
    cards: list[PlayingCard] = []
    rest = _plain(re.sub(r"[,;|/+.\[\]-]", " ", text))
    while rest:
        match = _CARD.match(rest)
        card = _matched_card(match) if match else PlayingCard.parse(rest.split()[0])
        if card in cards:
            raise ValueError(f"The {card.name} is there twice.")
        cards.append(card)
        rest = _CARD.sub("", rest, count=1).lstrip()
    return cards


class Hand(ABC):  # noqa: B024 (a kind of hand need not override anything)
    """The cards that someone holds, in order. Each game has its own kind of hand."""

    def __init__(self, cards: Iterable[PlayingCard] = ()) -> None:
        if type(self) is Hand:
            raise TypeError("Hand is abstract: use one of its subclasses.")
        self._cards: list[PlayingCard] = []
        for card in cards:
            self.add(card)

    def add(self, card: PlayingCard) -> None:
        """Put a card at the end of the hand."""
        if not isinstance(card, PlayingCard):
            raise TypeError(f"A hand holds cards, not {card!r}. PlayingCard.parse makes one from text.")
        self._cards.append(card)

    def remove(self, index: int) -> PlayingCard:
        """Take out the card at `index`, counted from 0, and return it."""
        return self._cards.pop(index)

    def tally(self) -> int:
        """What the hand is worth: the sum of its ranks, unless its game says otherwise."""
        return sum(card.rank for card in self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __getitem__(self, index: int) -> PlayingCard:
        return self._cards[index]

    def __iter__(self) -> Iterator[PlayingCard]:
        return iter(self._cards)

    def __str__(self) -> str:
        return f"[{', '.join(map(str, self._cards))}]"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"


class Deck:
    """A face-down pile. A new one runs ace to king in each suit, with `AH` on top."""

    def __init__(self, cards: Iterable[PlayingCard] = ALL_CARDS) -> None:
        self._cards = list(cards)

    def shuffle(self, source: chance.RandomSource | None = None) -> None:
        """Put the cards that are left in random order."""
        self._cards = chance.shuffled(self._cards, source or chance.fresh())

    def deal(self) -> PlayingCard:
        """Take the top card."""
        if not self._cards:
            raise IndexError("The deck is empty.")
        return self._cards.pop(0)

    def draw_into(self, hand: Hand, n: int = 1) -> None:
        """Move the top `n` cards into `hand`: all of them, or none if there are too few or the hand refuses one."""
        if not 0 <= n <= len(self):
            raise IndexError(f"Can't draw {n} from a deck of {len(self)}.")
        held = len(hand)
        try:
            for card in self._cards[:n]:
                hand.add(card)
        except ValueError:
            while len(hand) > held:
                hand.remove(len(hand) - 1)
            raise
        del self._cards[:n]

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[PlayingCard]:
        return iter(self._cards)

    def __repr__(self) -> str:
        return f"<Deck of {len(self)}>"
