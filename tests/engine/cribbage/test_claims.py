import json
import random

import pytest

from engine import IllegalMove, Table
from engine.cards import ALL_CARDS
from engine.cribbage import CribbageHand, Kind
from engine.cribbage.claims import Pick, check_count, claim_move, read_claim
from engine.cribbage.events import Dealt, Scored, Shown
from engine.cribbage.review import judge
from engine.cribbage.scoring import total
from engine.table import LONGEST_MOVE
from tests.engine.cribbage.helpers import cards, finished, hand_of, in_play, of_type, play


def at_the_show(**options):
    """The pone, on 1, is to count two pairs; the dealer is on 3."""
    table = in_play("KH KD QH QD AS 3S", "9H 9D 8H 2D 7C KC", starter="4C", **{"by_hand": "0,1", **options})
    play(table, "KH 9H QH 2D KD 9D QD 8H")
    return table


def test_the_game_waits_for_each_count_in_order():
    table, counted = at_the_show(), []
    while counting := table.view(None).counting:
        assert table.to_act() == (counting.seat,)
        counted.append((counting.seat, counting.cards, counting.is_crib))
        table.play(counting.seat, claim_move(counting.hand.tally()))
    assert counted == [
        (0, cards("QD QH KD KH"), False),
        (1, cards("2D 8H 9D 9H"), False),
        (1, cards("AS 3S 7C KC"), True),
    ]


def test_the_other_seats_are_counted_for_them():
    events = at_the_show(by_hand=[0]).play(0, "claim 4")
    assert [shown.verdict is None for shown in of_type(Shown, events)] == [False, True, True]
    assert type(events[-1]) is Dealt


def test_an_overclaim_is_corrected_and_explained():
    table = at_the_show()
    (shown,) = table.play(0, "claim 6")
    assert shown.after == (5, 3)
    assert "A claimed 6. 6 is too many: the cards are worth 4. A pegs 4." in shown.describe(table.names)


@pytest.mark.parametrize(
    ("claim", "pegged", "taken"),
    [
        ("6", 4, 2),
        ("29", 4, 25),
        ("pair KH+KD QH+QD fifteen KH+4C", 4, 2),
        ("KH+KD QH+QD KH+4C QH+4C", 4, 4),
        ("pair KH+KD fifteen KH+4C", 2, 2),
        ("pair KH+KD flush KH+KD+QH+QD", 2, 4),
        ("pair KH+KD KH+KD QH+QD", 4, 0),
    ],
)
def test_with_muggins_an_overclaim_costs_as_much_as_it_asked_for(claim, pegged, taken):
    table = at_the_show(muggins=True)
    shown = table.play(0, f"claim {claim}")[0]
    assert (shown.points, shown.muggins, table.view(0).scores) == (pegged, taken, (1 + pegged, 3 + taken))


def test_the_event_tells_what_was_really_claimed():
    table = at_the_show()
    (shown,) = table.play(0, "claim pair KH+KD fifteen KH+4C")
    assert "A claimed fifteen 4C KH and pair KD KH. 4C KH adds up to 14" in shown.describe(table.names)
    assert shown.verdict.called == 4


@pytest.mark.parametrize(
    ("held", "starter", "claim", "points", "mistakes"),
    [
        ("2H 6H 8H QH", "9H", "flush 2H+6H+8H+QH", 4, 0),
        ("2H 6H 8H QH", "9H", "flush 2H+6H+8H+QH 2H+6H+8H+QH+9H", 5, 0),
        ("2H 6H 8H QH", "9H", "flush 2H+6H+8H+9H", 0, 1),
        ("4H 5D 6H 7C", "KS", "run 4H+5D+6H 4H+5D+6H+7C", 4, 0),
        ("4H 5D 6H 7C", "KS", "run 4H+5D+6H+7C 4H+5D+6H", 4, 0),
        ("4H 5D 6H 7C", "KS", "run 4H+5D+6H+7C 4H+5D+6H 5D+6H+7C", 4, 1),
        ("4H 5D 6H 7C", "KS", "run 4H+5D+6H 5D+6H+7C", 4, 0),
        ("4H 5D 6H 7C", "KS", "run 4H+5D+7C", 0, 1),
        ("4H 5D 6H 7C", "7S", "run 4H+5D+6H 4H+5D+6H+7S", 4, 0),
        ("4H 5D 6H 7C", "7S", "run 4H+5D+6H+7C+7S", 10, 0),
        ("10H 10D JS QC", "2H", "run 10H+10D+JS+QC", 8, 0),
        ("10H 10D JS QC", "2H", "pair 10H+10D run 10H+10D+JS+QC", 8, 0),
        ("10H 10D JS QC", "KH", "run 10H+10D+JS+QC", 8, 0),
        ("10H 10D JS QC", "10S", "run 10H+10D+10S+JS+QC", 15, 0),
        ("10H 10D JS QC", "QH", "run 10H+10D+JS+QC+QH", 16, 0),
        ("10H 10D JS QC", "QH", "pair 10H+10D+QC+QH", 4, 0),
        ("10H 10D JS QC", "2S", "nobs JS+2S", 1, 0),
        ("10H 10D JS QC", "2S", "nobs JS JS+2S", 1, 1),
        ("10H 10D JS QC", "2H", "nobs JS+2H", 0, 1),
    ],
)
def test_what_is_truly_shown_is_pegged_once(held, starter, claim, points, mistakes):
    verdict = check_count(hand_of(held, starter), read_claim(claim))
    assert (verdict.points, len(verdict.mistakes)) == (points, mistakes)


def test_four_cards_are_no_flush_in_a_crib():
    assert check_count(hand_of("2H 6H 8H QH", "9H", is_crib=True), read_claim("flush 2H+6H+8H+QH")).points == 0


def test_no_picks_in_any_order_find_more_than_is_there():
    dice, rich = random.Random(2), [card for card in ALL_CARDS if 8 <= card.rank <= 12 and card.suit in "HDS"]
    for _ in range(150):
        starter, *held = five = dice.sample(rich, 5)
        hand = CribbageHand(starter, held)
        picks = [Pick(tuple(dice.sample(five, dice.randint(2, 5))), dice.choice([None, Kind.RUN])) for _ in range(6)]
        verdict = check_count(hand, picks)
        assert total(verdict.found) == verdict.points == hand.tally() - total(verdict.missed)
        assert all(score.points > 0 for score in verdict.missed)


def test_a_double_run_and_its_pair_are_right_in_either_order():
    hand = hand_of("10H 10S JC QD", "2S")
    run, pair = Pick(cards("10H 10S JC QD"), Kind.RUN), Pick(cards("10H 10S"), Kind.PAIR)
    assert [check_count(hand, picks).explain() for picks in ([run, pair], [pair, run])] == ["8 is right."] * 2


@pytest.mark.parametrize("edition", [1, 2, 3])
def test_the_order_of_the_picks_changes_nothing_in_a_verdict(edition):
    dice, rich = random.Random(3), [card for card in ALL_CARDS if 3 <= card.rank <= 7 and card.suit in "HDS"]
    for _ in range(100):
        starter, *held = five = dice.sample(rich, 5)
        hand = CribbageHand(starter, held)
        true = [Pick(score.cards, dice.choice([None, score.kind])) for score in hand.breakdown()]
        wild = [Pick(tuple(dice.sample(five, size)), dice.choice([None, Kind.RUN, Kind.PAIR])) for size in (3, 4, 5)]
        picks = dice.choices(true + wild, k=5)
        assert len({check_count(hand, dice.sample(picks, 5), edition=edition) for _ in range(6)}) == 1


def test_nineteen_means_no_score():
    assert check_count(hand_of("2H 4H 8H QS", "KH"), 19).is_right
    table = at_the_show(muggins=True)
    shown = table.play(0, "claim 19")[0]
    assert (shown.points, shown.muggins) == (0, 4)
    assert "A claimed 19, which is no score. That misses 4 points. A pegs 0." in shown.describe(table.names)


@pytest.mark.parametrize(("edition", "is_miscount"), [(1, True), (2, True), (3, False)])
def test_the_review_judges_nineteen_by_the_rules_of_its_game(edition, is_miscount):
    game = finished("easy", "easy", seed=1, by_hand=[0, 1])
    table = next(each for each, _, _ in game.positions() if (due := each.view(0).counting) and not due.hand.tally())
    table = Table.loads(json.dumps(json.loads(table.dumps()) | {"edition": edition}))
    assert judge(table, table.to_act()[0], "claim 19").is_miscount == is_miscount


@pytest.mark.parametrize("claim", ["claim 2", "claim pair KH+KD", "claim kd+kh KH+QH"])
@pytest.mark.parametrize(("muggins", "scores"), [(False, (3, 3)), (True, (3, 5))])
def test_missed_points_are_lost_or_go_to_the_opponent(claim, muggins, scores):
    table = at_the_show(muggins=muggins)
    events = table.play(0, claim)
    assert table.view(0).scores == scores
    assert [event.reasons[0].kind for event in of_type(Scored, events)] == [Kind.MUGGINS] * muggins


@pytest.mark.parametrize(("scores", "winner"), [((116, 117), 1), ((118, 117), 0)])
def test_muggins_can_win_the_game_unless_the_claim_already_has(scores, winner):
    table = at_the_show(muggins=True, scores=scores)
    table.play(0, "claim 2")
    assert table.outcome().winners == (winner,)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("claim 30", "from 0 to 29, not 30"),
        ("claim -1", "from 0 to 29"),
        ("claim", "Claim a total"),
        ("claim pair", "Claim a total"),
        ("claim lots", "not a card"),
        ("claim +", "at least one card"),
        ("claim pair 9H+9D", "nine of diamonds is not among the cards"),
        ("play KH", "time to count"),
    ],
)
def test_a_claim_that_makes_no_sense_is_refused(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        at_the_show().play(0, move)


@pytest.mark.parametrize(
    ("claim", "points", "fault"),
    [
        ("4H+5H+6H", 5, None),
        ("4H+5H+6H+7H", 8, None),
        ("run 4H+5H+6H+7H", 4, None),
        ("run 4H+5H+6H", 3, None),
        ("fifteen 4H+5H", 0, "adds up to 9, not 15"),
        ("pair 4H+5H", 0, "two cards of one rank"),
        ("4H+KS", 0, "scores nothing"),
        ("fifteen 5H+KS KS+5H", 2, "already counted"),
    ],
)
def test_each_pick_is_judged(claim, points, fault):
    verdict = check_count(hand_of("4H 5H 6H 7H", "KS"), read_claim(claim))
    assert (verdict.points, verdict.worth, len(verdict.mistakes)) == (points, 12, fault is not None)
    assert (fault or "misses") in verdict.explain()
    assert sum(score.points for score in verdict.missed) == 12 - points


def test_three_of_a_rank_may_be_picked_at_once():
    assert check_count(hand_of("KH KD KS 2C", "9S"), [Pick(cards("KH KD KS"), Kind.PAIR)]).is_right


def test_any_hand_can_be_picked_out_in_one_move():
    dice, rich = random.Random(1), [card for card in ALL_CARDS if card.rank in (4, 5, 6, 10, 11)]
    deals = [dice.sample(rich, 5) for _ in range(500)] + [cards("5D 5H 5C 5S JD"), cards("5D 5H 5C 5S 10D")]
    for starter, *held in deals:
        hand = CribbageHand(starter, held)
        move = claim_move(Pick(score.cards, score.kind) for score in hand.breakdown())
        assert len(move) <= LONGEST_MOVE
        assert check_count(hand, read_claim(move.removeprefix("claim "))).is_right


def test_a_picked_out_claim_survives_a_reload():
    table = Table.start("cribbage", seed="demo", by_hand=[1])
    while not (counting := table.view(None).counting):
        table.play(table.to_act()[0], table.suggest(table.to_act()[0], "steady"))
    first, second, *_ = counting.hand.breakdown()
    table.play(1, claim_move([Pick(first.cards, first.kind), Pick(second.cards), Pick(counting.cards, Kind.FLUSH)]))
    assert Table.loads(table.dumps()).events(0) == table.events(0)


def test_the_bots_that_think_count_correctly():
    shown = of_type(Shown, finished("steady", "expert", seed=1, target=61, by_hand=[0, 1]).events(None))
    assert {each.verdict.is_right for each in shown} == {True}
