import hashlib

import pytest

from engine import BadSetup, IllegalMove, Table
from engine.cribbage import Kind
from engine.cribbage.events import CutForDeal, Dealt, GameOver, Go, NewCount, Scored, Shown, StarterCut, Threw
from engine.cribbage.match import other_seat, statistics
from tests.engine.cribbage.helpers import cards, dealt, finished, in_play, of_type, play

# With the 4C as starter, the pone pegs 1 and holds 4; the dealer pegs 3 and holds 6.
QUIET = ("KH KD QH QD AS 3S", "9H 9D 8H 2D 7C KC")
QUIET_PLAY = "KH 9H QH 2D KD 9D QD 8H"


def pegs(events):
    return [(event.seat, [(score.kind, score.points) for score in event.reasons]) for event in of_type(Scored, events)]


def test_the_low_cut_deals_and_ties_cut_again():
    ties = 0
    for seed in range(60):
        table = Table.start("cribbage", list("ABC"), seed)
        cutting = [0, 1, 2]
        for cut in of_type(CutForDeal, table.events(None)):
            assert [seat for seat, _ in cut.cuts] == cutting
            lowest = min(card.rank for _, card in cut.cuts)
            cutting = [seat for seat, card in cut.cuts if card.rank == lowest]
            ties += cut.dealer is None
        assert cutting == [table.view(None).dealer]
    assert ties


@pytest.mark.parametrize(("players", "size", "throws", "from_deck"), [(2, 6, 15, 0), (3, 5, 5, 1), (4, 5, 5, 0)])
def test_the_deal_and_the_throw(players, size, throws, from_deck):
    table = Table.start("cribbage", list("ABCD"[:players]), "deal")
    assert table.to_act() == tuple(range(players))
    assert (table.view(0).held, table.view(0).crib_size) == ((size,) * players, from_deck)
    for seat in reversed(range(players)):
        assert table.view(0).starter is None
        assert len(table.moves(seat)) == throws
        table.play(seat, table.moves(seat)[0])
    view = table.view(0)
    assert (view.held, view.crib_size) == ((4,) * players, 4)
    assert view.starter is not None
    assert table.to_act() == ((view.dealer + 1) % players,)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_deal_moves_on_and_the_show_goes_round_from_the_dealers_left(players):
    events = finished(*["easy"] * players, seed=3, dealer=1).events(None)
    assert [deal.dealer for deal in of_type(Dealt, events)][:4] == [seat % players for seat in (1, 2, 3, 4)]
    first_show = [(shown.seat, shown.is_crib) for shown in of_type(Shown, events)][: players + 1]
    assert first_show == [*(((2 + step) % players, False) for step in range(players)), (1, True)]


def test_a_throw_may_be_written_in_any_order_and_is_saved_in_one():
    table = dealt(*QUIET, starter="4C")
    table.play(0, "Discard 3♠ as")
    assert table.history == [(0, "discard AS 3S")]


def test_a_throw_is_secret():
    table = in_play(*QUIET, starter="4C")
    assert [threw.cards for threw in of_type(Threw, table.events(0))] == [cards("AS 3S"), ()]
    assert of_type(Dealt, table.events(None))[0].hands == ((), ())


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("discard KH", "Throw 2 cards, not 1"),
        ("discard KH KH", "king of hearts is there twice"),
        ("discard KH 9H", "nine of hearts is not in your hand"),
        ("discard KH 1X", "not a card"),
        ("play KH", "time to throw"),
    ],
)
def test_a_bad_throw_is_refused_with_its_reason(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        dealt(*QUIET, starter="4C").play(0, move)


def test_a_player_who_can_play_must_and_the_count_stops_at_31():
    table = in_play(*QUIET, starter="4C")
    play(table, "KH 9H QH")
    assert table.moves(1) == ["play 2D"]
    assert table.view(1).playable == cards("2D")
    with pytest.raises(IllegalMove, match="would make 38"):
        table.play(1, "play 9D")
    with pytest.raises(IllegalMove, match="time to play a card"):
        table.play(1, "go")


def test_thirty_one_scores_two_and_never_three():
    table = in_play(*QUIET, starter="4C")
    events = play(table, "KH 9H QH 2D")
    assert pegs(events) == [(1, [(Kind.THIRTY_ONE, 2)])]
    assert (of_type(Go, events), events[-1], table.view(0).count) == ([], NewCount(0), 0)


def test_thirty_one_with_the_very_last_card_scores_two():
    table = in_play("KH 7D QH 9C AS 3S", "9H 2D 8H 7S 7C KC", starter="4C")
    assert pegs(play(table, "KH 9H QH 2D 9C 7S 7D 8H"))[-1] == (1, [(Kind.THIRTY_ONE, 2)])


def test_after_a_go_the_other_plays_on_and_then_the_one_who_said_go_leads():
    table = in_play("KH KD QH QD AS 3S", "9H AD AH 8D 7C KC", starter="4C")
    events = play(table, "KH 8D QH AD")
    assert (of_type(Go, events), table.to_act(), table.view(1).least_held) == ([Go(0, 29)], (1,), (3, 1))
    events = play(table, "AH")
    assert pegs(events) == [(1, [(Kind.PAIR, 2)]), (1, [(Kind.GO, 1)])]
    assert (of_type(Go, events), table.to_act()) == ([], (0,))


def test_a_pair_does_not_reach_across_a_new_count():
    table = in_play("KH QH 9C 9S AS 3S", "KD QD 8H 8D 7C KC", starter="4C")
    play(table, "KH 8H QH")
    assert pegs(play(table, "QD")) == []


def test_the_lead_skips_a_player_with_no_cards():
    table = in_play("AH 2H 3D 4D KS QS", "KH QD 10C 9C 7C 8C", starter="6S")
    play(table, "AH KH 2H QD 3D 4D")
    assert table.to_act() == (1,)
    assert pegs(play(table, "10C 9C")) == [(1, [(Kind.LAST_CARD, 1)])]


def test_with_three_each_says_go_in_turn_and_the_next_leads():
    table = in_play("KH KD QH QD AS", "9H 9D 8H 8D 2S", "10H 10D 7H 7D 3S", to_crib="4S", starter="6C")
    events = play(table, "KH 9H 10H")
    assert (of_type(Go, events), pegs(events), table.to_act()) == ([Go(0, 29), Go(1, 29)], [(2, [(Kind.GO, 1)])], (0,))
    events = play(table, "KD 9D 10D QH 8H 7H QD 8D 7D")
    assert of_type(Shown, events)[-1].cards == cards("AS 2S 3S 4S")


def test_partners_peg_together_and_win_together():
    hands = "KH KD QH QD AS", "9H 9D 8H 8D 2S", "5H 4C 7H 7D 3S", "6H 6D 4H 4D 4S"
    table = in_play(*hands, starter="6C", scores=(120, 90, 120, 90))
    play(table, "KH 9H 7H 4H")
    assert (table.view(0).scores, table.view(0).back_pegs) == ((120, 91, 120, 91), (0, 90, 0, 90))
    events = play(table, "KD 9D 7D 4D QH 8H 5H 6H QD 8D 4C 6D")
    assert table.outcome().winners == (0, 2)
    assert events[-1].describe(table.names) == "A and C win, 121 to 94."


def test_a_jack_cut_gives_the_dealer_two():
    assert pegs(in_play(*QUIET, starter="JC").events(None)) == [(1, [(Kind.HEELS, 2)])]


def test_a_dealer_on_119_wins_at_once_when_a_jack_is_cut():
    table = in_play(*QUIET, starter="JC", scores=(120, 119))
    assert (table.outcome().winners, table.outcome().scores, table.to_act()) == ((1,), (120, 121), ())


def test_the_game_ends_in_the_middle_of_the_play():
    table = in_play(*QUIET, starter="4C", scores=(120, 120))
    events = play(table, "KH 9H QH 2D")
    assert [type(event) for event in events[-2:]] == [Scored, GameOver]
    assert (table.outcome().winners, table.outcome().scores) == ((1,), (120, 121))


def test_a_non_dealer_who_counts_out_wins_before_the_dealer_counts():
    table = in_play(*QUIET, starter="4C", scores=(116, 117))
    events = play(table, QUIET_PLAY)
    assert [shown.seat for shown in of_type(Shown, events)] == [0]
    assert table.outcome().scores == (121, 120)


def test_a_dealer_who_goes_out_with_the_hand_never_counts_the_crib():
    table = in_play(*QUIET, starter="4C", scores=(100, 117))
    assert [shown.is_crib for shown in of_type(Shown, play(table, QUIET_PLAY))] == [False, False]
    assert table.outcome().winners == (1,)


def test_four_of_a_suit_is_a_flush_in_the_hand_but_not_in_the_crib():
    table = in_play("2H 4H QH KH 2S 4S", "2D 4D QD KD 6S 8S", starter="10C")
    shown = of_type(Shown, play(table, "KH QD QH KD 2H 4D 4H 2D"))
    assert [each.points for each in shown] == [4, 4, 0]


@pytest.mark.parametrize(
    ("target", "loser", "skunk"), [(121, 91, 0), (121, 90, 1), (121, 61, 1), (121, 60, 2), (61, 10, 0)]
)
def test_skunks(target, loser, skunk):
    table = in_play(*QUIET, starter="JC", scores=(loser, target - 2), target=target)
    over = table.events(None)[-1]
    assert over.skunks == table.view(None).skunks == (skunk, 0)
    remark = ["", " A is skunked.", " A is double-skunked."][skunk]
    assert over.describe(table.names) == f"B wins, {target} to {loser}.{remark}"
    assert [(each.skunked, each.skunks) for each in statistics(table.events(0))] == [(skunk > 0, 0), (0, skunk > 0)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_events_account_for_every_point(players):
    table = finished(*["easy"] * players, seed=players, by_hand=[0], muggins=True)
    scores = (0,) * players
    for event in table.events(None):
        if isinstance(event, Scored):
            assert event.before == scores
            assert event.after[event.seat] == min(scores[event.seat] + event.points, 121)
            scores = event.after
    assert scores == table.outcome().scores


def test_statistics_split_the_score_by_where_it_came_from():
    table = finished("easy", "steady", seed=5, by_hand=[0], muggins=True)
    events = table.events(None)
    for seat, each in enumerate(statistics(events)):
        made = each.pegging_points + each.hand_points + each.crib_points + each.muggins_points
        assert min(made, 121) == table.outcome().scores[seat]
        assert each.deals == len(of_type(StarterCut, events))
        assert each.hands + each.cribs == sum(shown.seat == seat for shown in of_type(Shown, events))
        assert each.wins == (seat in table.outcome().winners)


def test_the_fingerprint_is_there_from_the_start_and_the_seed_only_at_the_end():
    table = finished("easy", "easy", seed="secret")
    start = table.restarted().view(0)
    assert (start.fingerprint, start.seed) == (hashlib.sha256(b"secret").hexdigest(), None)
    assert table.view(0).seed == table.events(0)[-1].seed == "secret"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_other_seat_gets_the_same_cards_however_they_are_played(players):
    first = finished(*["steady"] * players, seed=9)
    again = other_seat(first)
    while due := again.to_act():
        again.play(due[0], again.suggest(due[0], "easy"))
    for seat in range(players):
        moved = (seat + 1) % players
        before = [(deal.hands[seat], deal.dealer == seat) for deal in of_type(Dealt, first.events(seat))]
        after = [(deal.hands[moved], deal.dealer == moved) for deal in of_type(Dealt, again.events(moved))]
        assert before[:6] == after[:6]
    assert of_type(StarterCut, first.events(None))[:6] == of_type(StarterCut, again.events(None))[:6]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"target": 100}, "121 or 61"),
        ({"dealer": 2}, "no seat 2"),
        ({"dealer": "me"}, "first dealer must be cut"),
        ({"by_hand": "0,3"}, "no seat 3"),
        ({"by_hand": True}, "by their numbers"),
    ],
)
def test_a_bad_option_is_refused_with_its_reason(options, reason):
    with pytest.raises(BadSetup, match=reason) as refusal:
        Table.start("cribbage", **options)
    assert refusal.value.field in options


def test_a_seed_deals_the_same_cards_for_ever():
    """Every save depends on it."""
    table = Table.start("cribbage", seed="demo")
    assert table.view(0).hand == cards("AC AH 5S 9D 9S 10D")
    for seat, move in [(0, "discard 9D 10D"), (1, "discard 6C 8S")]:
        table.play(seat, move)
    play(table, "2S AH 3H 9S 10H 5S AC JH")
    assert (table.view(0).scores, table.view(0).dealer) == ((17, 13), 1)
    assert table.view(0).hand == cards("2C 2S 4D 6C 7S 10C")
