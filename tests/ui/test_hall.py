import json

import pytest

from tests.ui.driver import Driver


def hall():
    return Driver("#/bingo/hall?players=A,B,C&dollars=50,2.50,50&seed=s").press("start")


def test_a_round_shows_the_money_the_cards_and_the_check():
    tab = hall().play("buy 1").play("buy 4")
    assert "B can afford only 2 cards" in tab.text
    tab.play("sit out").play("draw")
    assert "House$51.50Pot$1.50Balls1" in tab.text
    assert len(tab.find("tag", "table")) == 3
    assert tab.find("data-call", str(tab.table.view(None).balls[0]))

    marked, unmarked = tab.play("draw until bingo").html.split("<table")[1:3]
    assert marked.count("winning") >= 5
    assert "marked" not in unmarked.partition("</table>")[0]
    assert "takes $1.50" in tab.play("pay").text


def test_everyone_can_buy_the_same_again():
    tab = hall().play("buy 3").play("buy 1").play("sit out").play("draw until bingo").play("pay").press("repeat")
    assert [len(player.cards) for player in tab.table.view(None).players] == [3, 1, 0]


def after_a_round(tab, *purchases):
    for move in (*purchases, "draw until bingo", "pay"):
        tab.play(move)
    return tab


@pytest.mark.parametrize("way", ["reload", "another tab", "the evening is ended"])
def test_the_same_again_stays_one_step_back(way):
    tab = after_a_round(hall(), "buy 3", "sit out", "buy 1")
    before, other = list(tab.table.history), tab.another_tab()
    after_a_round(tab.press("repeat"))
    if way == "the evening is ended":
        tab.press("repeat").press("end").press("confirm").press("undo").press("undo")
    tab = other.catch_up() if way == "another tab" else tab.reload()
    tab = tab.press("undo").press("undo").reload().press("undo")
    assert tab.table.history == before
    assert tab.play("buy 1").play("buy 1").play("buy 1").reload().press("undo").table.history[-1] == (1, "buy 1")


def test_paying_the_prize_and_ending_the_evening_is_one_step_back():
    tab = hall().play("buy 1").play("buy 1").play("buy 1").play("draw until bingo")
    assert tab.press("end").press("confirm").reload().press("undo").offered("data-move") == ["pay"]


def test_a_last_prize_that_buys_no_card_ends_the_evening_with_no_refusal():
    tab = Driver("#/bingo/hall?players=A&dollars=1").press("start").play("buy 1").play("draw until bingo")
    assert tab.press("end").press("confirm").find("data-outcome")
    assert not tab.notice


@pytest.mark.parametrize("acts", [None, 7, [[0]], [[-1, 2]], [[2, 2]], [[5, 2]], [["0", 2]], [[0, [2]]], {"0": 2}])
def test_a_save_whose_acts_are_damaged_opens_and_goes_back_move_by_move(acts):
    tab = hall().play("buy 1").play("buy 2")
    tab.storage["game/bingo"] = json.dumps(json.loads(tab.storage["game/bingo"]) | {"acts": acts})
    assert tab.reload().press("undo").table.history == [(0, "buy 1")]


def test_the_same_again_asks_first_if_nobody_who_wants_a_card_can_pay_for_one():
    tab = after_a_round(Driver("#/bingo/hall?players=A,B&dollars=1,50&seed=s").press("start"), "buy 1", "sit out")
    assert "End the evening?" in tab.press("repeat").dialog
    assert not tab.press("close").table.outcome()
    assert tab.press("repeat").press("confirm").find("data-outcome")


def test_ending_the_evening_asks_first_and_gives_the_standings():
    tab = hall().play("buy 4").play("sit out").play("sit out").play("draw until bingo").play("pay").press("end")
    assert not tab.find("data-outcome")
    assert "C$0.00$50.00A−$2.00$48.00B$0.00$2.50" in tab.press("confirm").text
    assert "C ends the evening with the most" in tab.text


def test_a_link_with_a_thousand_dollars_gives_everyone_a_thousand():
    table = Driver("#/bingo/hall?players=A,B&dollars=1,000").press("start").table
    assert [player.cents for player in table.view(None).players] == [100_000, 100_000]


def test_the_hall_says_who_could_afford_fewer_cards_and_who_has_run_out():
    tab = Driver("#/bingo/hall?players=A,B,C,D&dollars=0.50,50,0,2.50&seed=s").press("start")
    assert "A has run out of money, and must sit out." in tab.text
    assert (tab.offered("data-move"), tab.text.count("Out of money")) == (["sit out"], 2)
    assert "D has $2.50, enough for 2 cards." in tab.play("sit out").play("buy 1").text
    assert "D can afford only 2 cards. A and C have run out of money." in tab.play("buy 4").reload().text
    assert "Everybody has run out" in Driver("#/bingo/hall?dollars=0").press("start").text


@pytest.mark.parametrize("steps", range(6))
@pytest.mark.parametrize("rounds", [0, 1])
def test_the_evening_can_be_ended_at_any_moment_and_no_money_is_left_in_a_round(rounds, steps):
    tab, a_round = hall(), ["sit out", "buy 1", "buy 2", "draw", "draw until bingo", "pay"]
    for move in a_round * rounds + a_round[:steps]:
        tab.play(move)
    view = tab.press("end").press("confirm").reload().table.view(None)
    played = rounds + (steps == 5)
    assert tab.find("data-outcome")
    assert (view.round, view.house, view.pot) == (played, 5000 + 150 * played, 0)
    assert not tab.press("undo").find("data-outcome")


def test_the_list_follows_the_buyer_and_a_large_hall_shows_its_cards_in_pages():
    tab = Driver(f"#/bingo/hall?players={','.join('ABCDEFGHIJ')}&seed=s").press("start")
    for letter in "ABCDEFGHIJ":
        [row] = tab.find("data-follow")
        assert f"{letter}$50.00" in row.text
        tab.play("buy 4")
    assert (len(tab.find("tag", "table")), "Players 1 to 8" in tab.text) == (32, True)
    assert len(tab.press("turn-to", 1).find("tag", "table")) == 8


def test_each_purchase_says_whom_it_is_for_so_that_the_next_is_no_double_click():
    tab = hall()
    for seat in "012":
        assert {each["data-for-seat"] for each in tab.find("data-move")} == {seat}
        tab.play("buy 1")
    assert not tab.find("data-for-seat")


def test_the_field_for_money_says_what_it_is_for():
    assert Driver("#/bingo/hall").find("for", "field-dollars-1")[0].text == "Player 2 Starts with"
