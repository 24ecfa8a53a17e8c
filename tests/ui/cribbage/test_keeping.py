import pytest

from tests.ui.cribbage.playing import cards, finished, is_counting, is_over, play_until, start, step
from tests.ui.driver import Driver

TOOLS = ["#/cribbage/score", "#/cribbage/discard"]


def ways_back(tab):
    """The tab after a reload, and after going Home and Back."""
    address = tab.address
    return [tab.reload(), tab.another_tab("#/").follow(address)]


@pytest.mark.parametrize("typed", ["1", "six"])
def test_a_half_typed_total_is_kept(typed):
    tab = play_until(start("counting=hand"), is_counting).type("total", typed)
    for again in [*ways_back(tab), tab.press("log").press("close")]:
        assert again.value("total") == typed
        assert bool(again.errors) == (typed == "six")
        assert ("claim 1" in again.offered("data-move")) == (typed == "1")


def test_a_total_is_for_one_hand_only():
    tab = play_until(start("counting=hand"), is_counting).type("total", "6").play("claim 6").press("continue")
    assert tab.value("total") == tab.reload().value("total") == ""
    assert "draft/cribbage/total" not in tab.storage


def test_a_total_does_not_turn_up_when_the_same_game_is_started_again():
    tab = play_until(start("counting=hand"), is_counting).type("total", "6")
    assert play_until(start("counting=hand", tab.storage).press("confirm"), is_counting).value("total") == ""


@pytest.mark.parametrize("link", TOOLS)
@pytest.mark.parametrize("typed", ["5h 10", "5H oops"])
def test_half_a_hand_is_kept(link, typed):
    tab = Driver(link).press("deal").type("cards", typed)
    for again in [*ways_back(tab), tab.another_tab(link)]:
        assert (again.value("cards"), cards(again), again.errors) == (typed, cards(tab), tab.errors)


@pytest.mark.parametrize("link", TOOLS)
def test_a_links_cards_go_before_a_draft_and_a_whole_hand_leaves_none(link):
    tab = Driver(link).type("cards", "5H")
    assert cards(tab.another_tab(f"{link}?cards=AS,2S")) == ["AS", "2S"]
    assert tab.press("deal").storage == {}
    assert cards(tab.reload()) == cards(tab)


def test_a_total_in_practice_is_kept_with_its_hand():
    tab = Driver("#/cribbage/score?mode=practice").type("total", "1")
    assert [again.value("total") for again in ways_back(tab)] == ["1", "1"]
    assert tab.another_tab("#/cribbage/score?mode=practice&cards=5H,KD,2C,9S,KS").value("total") == ""


def test_a_finished_game_and_its_tally_stay():
    tab = finished("target=61").new_game()
    assert "Match: Ann 0 · Barnaby 1" in tab.press("statistics").dialog
    for again in [tab.reload(), tab.press("close").press("resume")]:
        assert is_over(again)
        assert "Match: Ann 0 · Barnaby 1" in again.text


def test_choosing_how_to_count_overrules_the_seats_that_a_link_named():
    tab = Driver("#/cribbage?players=Ann,Bo&by_hand=1").type("counting", "auto").type("counting", "hand")
    assert tab.press("start").table.options["by_hand"] == [0, 1]


@pytest.mark.slow
def test_drawing_changes_nothing():
    tab = start("target=61&counting=hand&warn=1", players="Ann,Bo")
    while not is_over(tab):
        before = tab.html, dict(tab.storage)
        assert (tab.catch_up().html, tab.storage) == before
        step(tab)
