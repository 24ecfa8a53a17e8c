import pytest

from tests.ui.cribbage.playing import start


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
