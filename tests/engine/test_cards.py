import copy
import dataclasses
import pickle
import random
from collections import Counter

import pytest

from engine import chance
from engine.cards import ALL_CARDS, Ace, Deck, FaceCard, Hand, NumberCard, PlayingCard, Suit, parse_cards, parse_rank
from engine.cribbage import CribbageHand


class PlainHand(Hand):
    pass


@pytest.mark.parametrize("text", ["10H", "th", "10♥", "♥10", " 10 h ", "♥\ufe0f10", "♡T"])
def test_a_card_is_read_as_people_write_it(text):
    assert PlayingCard.parse(text) == NumberCard(10, Suit.HEARTS)


@pytest.mark.parametrize("text", ["", "1H", "11H", "H", "10", "5X", "5H 6H"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(ValueError, match="is not a card"):
        PlayingCard.parse(text)


def test_cards_are_read_apart_or_run_together():
    assert (
        parse_cards("5H, 10♠;qd") == parse_cards("5h10sqd") == parse_cards("♥5 ♠10 ♦Q") == parse_cards("[5H | 10S, QD]")
    )
    with pytest.raises(ValueError, match="five of hearts is there twice"):
        parse_cards("5H 6H 5h")


@pytest.mark.parametrize(
    ("text", "kind", "rank", "value"),
    [("AH", Ace, 1, 1), ("10S", NumberCard, 10, 10), ("JC", FaceCard, 11, 10), ("KD", FaceCard, 13, 10)],
)
def test_each_kind_of_card(text, kind, rank, value):
    card = PlayingCard.parse(text)
    assert (type(card), card.rank, card.value, str(card)) == (kind, rank, value, text)
    assert copy.deepcopy(card) == pickle.loads(pickle.dumps(card)) == card
    with pytest.raises(dataclasses.FrozenInstanceError):
        card.rank = 2


def test_a_kind_of_card_takes_only_its_own_ranks():
    with pytest.raises(ValueError, match="No NumberCard has the rank 11"):
        NumberCard(11, Suit.CLUBS)


def test_a_new_deck_is_in_order():
    deck = Deck()
    dealt = [str(deck.deal()) for _ in range(52)]
    assert dealt[:2] + dealt[12:14] + dealt[26::13] == ["AH", "2H", "KH", "AD", "AC", "AS"]
    with pytest.raises(IndexError, match="empty"):
        deck.deal()


def test_drawing_into_a_hand():
    deck, hand = Deck(), PlainHand()
    deck.draw_into(hand, 3)
    assert (len(deck), len(hand), str(hand), hand.tally(), str(hand[1])) == (49, 3, "[AH, 2H, 3H]", 6, "2H")
    assert str(hand.remove(0)) == "AH"
    with pytest.raises(IndexError):
        deck.draw_into(hand, 50)
    assert (len(deck), len(hand)) == (49, 2)


def test_a_hand_is_abstract():
    with pytest.raises(TypeError):
        Hand()


def test_shuffling_keeps_the_cards():
    deck = Deck()
    deck.shuffle()
    assert tuple(deck) != ALL_CARDS
    assert sorted(deck) == sorted(ALL_CARDS)


def test_every_order_is_as_likely():
    source = random.Random(1)
    orders = Counter(tuple(chance.shuffled("abcd", source)) for _ in range(24_000))
    chi_squared = sum((seen - 1000) ** 2 / 1000 for seen in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # One time in a thousand, with 23 degrees of freedom.


def test_a_rank_is_read_by_its_name_too():
    assert [parse_rank(text) for text in ("q", "Queen", "sixes", "ten")] == [12, 12, 6, 10]


def test_cards_compare_in_every_way():
    ace, two = parse_cards("AS 2H")
    assert (ace <= two, ace >= two, two > ace, ace <= copy.copy(ace)) == (True, False, True, True)


def test_what_is_no_card_is_refused_by_name():
    with pytest.raises(ValueError, match="rank “14”"):
        PlayingCard.of(14, Suit.HEARTS)
    with pytest.raises(TypeError, match="holds cards, not '5H'"):
        PlainHand(["5H"])


def test_a_draw_that_the_hand_refuses_loses_no_card():
    deck, hand = Deck(), CribbageHand(PlayingCard.parse("3H"))
    with pytest.raises(ValueError, match="twice"):
        deck.draw_into(hand, 4)
    assert (len(deck), len(hand)) == (52, 0)
