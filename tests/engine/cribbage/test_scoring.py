import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, permutations, product

import pytest
from cribbage_scorer.cribbage_scorer import play_score_ongoing, show_calc_score

from engine.cards import ALL_CARDS, JACK, RANKS, Deck, PlayingCard, Suit, parse_rank
from engine.cribbage import CribbageHand, Kind
from engine.cribbage.calls import play_call, show_call
from engine.cribbage.scoring import count_of, play_scores, total
from engine.cribbage.table_files import read_table
from tests.engine.cribbage.helpers import cards, hand_of
from tools.train.cribbage import ranks

HAND_FREQUENCIES = """1009008 99792 2813796 505008 2855676 697508 1800268 751324 1137236 361224 388740 51680 317340
    19656 90100 9168 58248 11196 2708 0 8068 2496 444 356 3680 0 0 0 76 4"""
CRIB_FREQUENCIES = """1022208 99792 2839800 508908 2868960 703496 1787176 755320 1118336 358368 378240 43880 310956
    16548 88132 9072 57288 11196 2264 0 7828 2472 444 356 3680 0 0 0 76 4"""


@pytest.mark.parametrize(
    ("hand", "starter", "as_hand", "as_crib"),
    [
        ("8S 7S 7C AD", "7H", 18, 18),
        ("5H 5C 5S JD", "5D", 29, 29),
        ("2H 4H 6H 8H", "10S", 4, 0),
        ("2H 4H 6H 8H", "10H", 5, 5),
        ("2H 4H 8H QS", "KH", 0, 0),
        ("2C 4D 6S 8C", "JH", 0, 0),
        ("QC KD AS 7H", "9C", 0, 0),
    ],
)
def test_known_hands(hand, starter, as_hand, as_crib):
    for is_crib, points in ((False, as_hand), (True, as_crib)):
        counted = hand_of(hand, starter, is_crib)
        assert counted.tally() == total(counted.breakdown()) == points


def classes_of_hands():
    """One hand and starter for each class that must score alike, with the size of the class.

    The starter is always a heart, and stands for all four suits. Beyond their ranks, hands differ only in
    whether they are of one suit, whether that is hearts, and whether they hold the jack of hearts.
    """
    for held in combinations_with_replacement(RANKS, 4):
        ways = [combinations([PlayingCard.of(rank, suit) for suit in Suit], n) for rank, n in Counter(held).items()]
        examples, sizes = {}, Counter()
        for groups in product(*ways):
            hand = sum(groups, ())
            hearts = frozenset(card.rank for card in hand if card.suit is Suit.HEARTS)
            key = (hearts, len({card.suit for card in hand}) == 1)
            examples[key] = hand
            sizes[key] += 4
        for rank in RANKS:
            merged, members = Counter(), {}
            for (hearts, one_suit), size in sizes.items():
                if rank not in hearts:
                    key = (one_suit, one_suit and bool(hearts), JACK in hearts)
                    merged[key] += size
                    members[key] = examples[hearts, one_suit]
            for key, size in merged.items():
                yield members[key], PlayingCard.of(rank, Suit.HEARTS), size


@pytest.mark.slow
def test_both_scorers_give_each_score_as_often_as_is_known():
    frequencies = {False: [0] * 30, True: [0] * 30}
    for held, starter, size in classes_of_hands():
        for is_crib, frequency in frequencies.items():
            hand = CribbageHand(starter, held, is_crib)
            assert hand.tally() == total(hand.breakdown())
            frequency[hand.tally()] += size
    assert frequencies[False] == list(map(int, HAND_FREQUENCIES.split()))
    assert frequencies[True] == list(map(int, CRIB_FREQUENCIES.split()))


def test_the_stored_table_is_what_the_readable_scorer_gives():
    assert read_table("tables/ranks.bin") == ranks.derive()


def plain(card):
    return card.rank, card.suit.value


@pytest.mark.parametrize("deck", [ALL_CARDS, ALL_CARDS[:18]], ids=["whole deck", "mostly hearts"])
@pytest.mark.parametrize("is_crib", [False, True])
def test_the_show_agrees_with_an_independent_scorer(deck, is_crib):
    dice = random.Random(1)
    for _ in range(2000):
        starter, *held = dice.sample(deck, 5)
        expected, _ = show_calc_score(plain(starter), [*map(plain, held)], is_crib)
        assert CribbageHand(starter, held, is_crib).tally() == expected


def test_the_play_agrees_with_an_independent_scorer():
    dice, low_cards = random.Random(2), [card for card in ALL_CARDS if card.rank < 9]
    piles = [dice.sample(low_cards, dice.randint(1, 7)) for _ in range(3000)]
    for pile in (pile for pile in piles if count_of(pile) < 31):
        assert total(play_scores(pile)) == play_score_ongoing([*map(plain, pile)])[1]


def test_the_order_of_a_hand_makes_no_difference():
    starter = PlayingCard.parse("5D")
    assert {CribbageHand(starter, order).tally() for order in permutations(cards("4H 6S JD 6C"))} == {15}


def pile_of(text):
    return [PlayingCard.of(parse_rank(rank), list(Suit)[place % 4]) for place, rank in enumerate(text.split())]


@pytest.mark.parametrize(
    ("played", "points"),
    [
        ("6 5 6 5", [0, 0, 0, 0]),
        ("5 6 5 4", [0, 0, 0, 3]),
        ("4 6 5", [0, 0, 5]),
        ("K 9 4 5 3", [0, 0, 0, 0, 5]),
        ("2 3 3 4", [0, 0, 2, 0]),
        ("7 7 7 7 3", [0, 2, 6, 12, 2]),
        ("Q K A", [0, 0, 0]),
        ("10 K", [0, 0]),
        ("2 4 6 A 7 3 5", [0, 0, 0, 0, 0, 0, 7]),
    ],
)
def test_the_play_card_by_card(played, points):
    pile = pile_of(played)
    assert [total(play_scores(pile[: length + 1])) for length in range(len(pile))] == points


def test_a_play_names_both_its_reasons():
    assert play_call(play_scores(pile_of("4 6 5"))) == "two for fifteen and three for a run of three"


@pytest.mark.parametrize(
    ("hand", "starter", "words"),
    [
        ("5H KD 2C 9S", "KS", "fifteen two, fifteen four, and a pair is six"),
        ("5H KD 2C 9S", "QS", "fifteen two, fifteen four"),
        ("9H 10H JH 2H", "AH", "a run of three is three, a flush is eight, and one for his nobs is nine"),
        ("2C 4D 6S JH", "8H", "one for his nobs"),
        ("QC KD AS 7H", "9C", "nineteen, which is no score"),
    ],
)
def test_the_traditional_words(hand, starter, words):
    assert show_call(hand_of(hand, starter).breakdown()) == words


def test_a_double_run_is_two_runs_and_a_pair():
    scores = hand_of("10H JS QD QC", "2H").breakdown()
    assert [(score.kind, score.cards) for score in scores] == [
        (Kind.PAIR, cards("QC QD")),
        (Kind.RUN, cards("10H JS QC")),
        (Kind.RUN, cards("10H JS QD")),
    ]


def test_a_hand_is_written_after_its_starter():
    assert str(hand_of("8S 7S 7C AD", "7H")) == "[7H | 8S, 7S, 7C, AD]"


def test_the_tally_follows_the_cards_as_they_come_and_go():
    hand = CribbageHand(PlayingCard.parse("5S"))
    assert hand.tally() == 0
    Deck().draw_into(hand, 4)
    assert hand.tally() == 11
    hand = hand_of("5H 5C 5S JD", "5D")
    jack = hand.remove(3)
    assert hand.tally() == 20
    hand.add(jack)
    assert hand.tally() == 29


@pytest.mark.parametrize("others", ["2C 3C 4C", "2C", "2C 3C 4C 6C"])
def test_a_card_cannot_be_there_twice(others):
    five = PlayingCard.parse("5H")
    with pytest.raises(ValueError, match="five of hearts is there twice"):
        CribbageHand(five, [*cards(others), five])
    with pytest.raises(ValueError, match="two of clubs is there twice"):
        CribbageHand(five, cards(others)).add(PlayingCard.parse("2C"))


@pytest.mark.parametrize(("first", "second"), list(combinations(range(5), 2)))
def test_a_repeat_is_found_wherever_it_lies(first, second):
    five = list(ALL_CARDS[:5])
    five[second] = five[first]
    with pytest.raises(ValueError, match="there twice"):
        CribbageHand(five[0], five[1:])
