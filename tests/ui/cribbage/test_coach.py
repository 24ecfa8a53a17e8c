import pytest

from engine.cribbage.review import review
from tests.ui.cribbage.playing import finished, start


def test_a_hint_opens_at_once_and_then_offers_the_experts_move():
    tab = start().settle().press("hint")
    assert "Thinking…" in tab.text
    tab.tick()
    best = tab.table.suggest(0, "expert")
    assert tab.text.count("Keeps") == 4
    tab.play(best).settle()
    assert tab.dialog == ""
    assert tab.table.suggest(0, "expert") in tab.press("hint").tick().offered("data-move")


@pytest.mark.parametrize(
    ("query", "throw", "is_warned"),
    [("warn=1", ("5S", "AC"), True), ("warn=1", ("9D", "10D"), False), ("", ("5S", "AC"), False)],
)
def test_only_a_costly_throw_is_warned_of_and_only_if_wanted(query, throw, is_warned):
    tab = start(query).settle().press("select", throw[0]).press("select", throw[1])
    assert ("Throw anyway" in tab.text) == is_warned
    assert ("That throw" in tab.announcement) == is_warned
    assert len(tab.offered("data-move")) == 1


@pytest.mark.parametrize(
    ("players", "query", "chart"),
    [("Ann,bot:steady", "counting=hand", "Chance to win"), ("Ann,Bo,Cy,Di", "", "Lead over")],
)
def test_the_review_comes_in_slices_and_leads_with_the_costliest(players, query, chart):
    tab = finished(f"target=61&{query}", players=players).press("review")
    progress = [int(tab.tick().find("max")[0]["value"]) for _ in range(3)]
    assert 0 < progress[0] < progress[1] < progress[2]
    summary = review(tab.settle().table, 0)
    assert chart in tab.text
    assert tab.text.index("The costliest") < tab.text.index("Every decision")
    assert tab.text.count("Chosen:") == len(summary.costliest) == 3
    assert f"of {len(summary.decisions)} were as good as the best" in tab.text
    [first] = tab.find("id", "review")
    [second] = tab.press("review-seat", 1).settle().find("id", "review")
    assert second.text != first.text
    assert f"of {len(review(tab.table, 1).decisions)} were as good as the best" in second.text


def test_a_closed_review_rests():
    tab = finished("target=61").press("review").tick()
    assert tab.is_busy
    assert not tab.press("close").is_busy
