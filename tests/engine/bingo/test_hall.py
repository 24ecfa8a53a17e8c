"""An evening in the hall."""

import pytest

from engine import BadSetup, IllegalMove, Table
from engine.bingo.hall.game import leaves_nobody_playing, moves_to_end


def hall(players="AB", seed="demo", **options):
    return Table.start("bingo", list(players), seed, **options)


def money(table):
    return [player.cents for player in table.view(None).players]


def sell(table, *moves):
    return [event for seat, move in enumerate(moves) for event in table.play(seat, move)]


def test_asking_for_two_cards_gives_two_and_each_dollar_is_split():
    table = hall()
    sell(table, "buy 2", "sit out")
    view = table.view(None)
    assert [len(player.cards) for player in view.players] == [2, 0]
    assert (view.phase, view.house, view.pot, money(table)) == ("drawing", 5100, 100, [4800, 5000])


def test_a_player_gets_as_many_cards_as_the_money_buys():
    table = hall(dollars="2.75, 0.99")
    assert table.to_act() == (0,)
    assert [event.describe(table.names) for event in sell(table, "buy 4")] == ["A can afford only 2 cards."]
    assert money(table) == [75, 99]


def test_drawing_stops_at_the_first_bingo_and_the_winner_takes_the_pot():
    at_once, one_by_one = hall(), hall()
    for table in (at_once, one_by_one):
        sell(table, "buy 4", "buy 1")
    at_once.play(0, "draw until bingo")
    while one_by_one.view(0).phase == "drawing":
        assert not any(card.lines for player in one_by_one.view(0).players for card in player.cards)
        one_by_one.play(0, "draw")
    view, before = at_once.view(0), money(at_once)
    assert view == one_by_one.view(0)
    [winner] = view.winners
    card = next(card for card in view.players[winner].cards if card.lines)
    assert {card.squares[square] for square in card.lines[0]} <= {None, *view.balls}
    assert card.side_by_side().count("XX") == len(card.marked) + 1
    at_once.play(0, "pay")
    after = at_once.view(0)
    assert money(at_once)[winner] == before[winner] + 250
    assert (after.round, after.pot, after.balls, after.players[0].cards) == (2, 0, (), ())


def test_winners_share_equally_and_odd_cents_stay_in_the_pot():
    for seed in range(500):
        table = hall("ABCDEFGH", seed)
        sell(table, *["buy 4"] * 8)
        table.play(0, "draw until bingo")
        if len(table.view(0).winners) == 3:
            break
    table.play(0, "pay")
    assert sorted(money(table)) == [4600] * 5 + [4600 + 533] * 3
    assert table.view(0).pot == 1


@pytest.mark.parametrize("moves", [("sit out", "sit out"), ("end",)])
def test_the_evening_ends_with_the_standings(moves):
    table = hall(dollars=[5, 7])
    sell(table, *moves)
    assert (table.outcome().winners, table.outcome().scores) == ((1,), (500, 700))


@pytest.mark.parametrize(
    ("move", "reason"), [("buy 5", "1 to 4 cards"), ("draw", "not a move now"), ("end", "before a round's cards")]
)
def test_refusals(move, reason):
    table = hall()
    table.play(1, "buy 1")
    with pytest.raises(IllegalMove, match=reason):
        table.play(0, move)


@pytest.mark.parametrize(
    ("dollars", "cents"),
    [
        (20, [2000, 2000]),
        (12.5, [1250, 1250]),
        ("$1,000", [100_000, 100_000]),
        ("$1,500.00", [150_000, 150_000]),
        ("100,200", [10_000, 20_000]),
        (" 5 , $ 7.5", [500, 750]),
        (["1,250.75", "12,50"], [125_075, 1250]),
        ([".5", "3."], [50, 300]),
    ],
)
def test_money_as_people_type_it(dollars, cents):
    table = hall(dollars=dollars)
    assert money(table) == money(Table.loads(table.dumps())) == cents


@pytest.mark.parametrize(
    ("options", "field", "seat", "reason"),
    [
        ({"dollars": [5, -1]}, "dollars", 1, "negative"),
        ({"dollars": "-$5, 5"}, "dollars", 0, "negative"),
        ({"dollars": "5, lots"}, "dollars", 1, "not an amount"),
        ({"dollars": ["5", ""]}, "dollars", 1, "not an amount"),
        ({"dollars": "1.234"}, "dollars", 0, "not an amount"),
        ({"dollars": float("nan")}, "dollars", 0, "not an amount"),
        ({"dollars": "1,2,3"}, "dollars", None, "3 amounts for 2 players"),
        ({"house": 10**9}, "house", None, "The most"),
    ],
)
def test_bad_money_is_refused_at_its_place(options, field, seat, reason):
    with pytest.raises(BadSetup, match=reason) as refusal:
        hall(**options)
    assert (refusal.value.field, refusal.value.seat) == (field, seat)


@pytest.mark.parametrize("dollars", ["0,5", "0.50,1", "5,5"])
@pytest.mark.parametrize("first", ["buy 2", "sit out"])
@pytest.mark.parametrize("second", ["buy 1", "sit out"])
def test_it_is_known_beforehand_which_purchases_end_the_evening(dollars, first, second):
    table, purchases = hall(dollars=dollars), [(0, first), (1, second)]
    together = leaves_nobody_playing(table.view(None), purchases)
    for purchase in purchases:
        alone = leaves_nobody_playing(table.view(None), [purchase])
        table.play(*purchase)
        assert alone == bool(table.outcome())
    assert together == bool(table.outcome())


@pytest.mark.parametrize(
    "moves",
    [
        [],
        [(0, "sit out")],
        [(1, "buy 2")],
        [(0, "buy 3")],
        [(0, "sit out"), (1, "buy 1"), (2, "buy 4"), (0, "draw"), (0, "draw")],
    ],
)
def test_an_evening_that_ends_in_mid_round_refunds_the_round_and_keeps_its_moves(moves):
    table = hall("ABC")
    sell(table, "buy 4", "buy 3", "buy 2")
    table.play(0, "draw until bingo")
    table.play(0, "pay")
    before = table.view(None)
    for move in moves:
        table.play(*move)
    played = list(table.history)
    for move in moves_to_end(table.view(None)):
        table.play(*move)
    after = Table.loads(table.dumps()).view(None)
    assert (after.phase, after.round, after.house, after.pot) == ("over", 1, before.house, before.pot)
    assert [(each.cents, each.cards) for each in after.players] == [(each.cents, ()) for each in before.players]
    assert table.history[: len(played)] == played


def test_only_the_host_calls_a_round_off_and_only_one_with_cards_and_no_winner():
    table = hall("ABC")
    for seat, then in [(0, "buy 1"), (1, "buy 1"), (2, "buy 1")]:
        with pytest.raises(IllegalMove):
            table.play(seat, "call off")
        table.play(seat, then)
    table.play(0, "draw until bingo")
    with pytest.raises(IllegalMove):
        table.play(0, "call off")
    assert table.at(3).play(0, "call off")[0].describe("ABC") == "The round is called off, with a refund for 3 cards."
