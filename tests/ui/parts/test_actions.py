import pytest

from ui.app.actions import Controls, action, move, noting, pressing
from ui.widgets.caching import cached_html
from ui.widgets.controls import button


class Hand:
    def __init__(self):
        self.picked = []

    def pick_up(self, rank):
        self.picked.append(rank)


def test_a_press_gets_the_very_value_that_was_drawn():
    hand = Hand()
    with noting(controls := Controls()):
        attributes = pressing(action(hand.pick_up, 12).spelled("Q"))
        pressing(move(hand.pick_up, "ask 1 Q"), disabled=True)
    assert (attributes["data_action"], attributes["data_value"]) == ("pick-up", "Q")
    [press] = controls.presses.values()
    press()
    assert hand.picked == [12]


def test_the_arguments_of_a_spelled_press_are_never_turned_into_text():
    class Huge:
        def __str__(self):
            raise AssertionError

    with noting(Controls()):
        assert pressing(action(Hand().pick_up, Huge()).spelled("huge"))["data_value"] == "huge"


def test_two_different_controls_cannot_share_a_name():
    with noting(Controls()), pytest.raises(ValueError, match="both called pick-up"):
        [pressing(action(Hand().pick_up, 1)) for _ in range(2)]


def test_cached_html_cannot_hide_a_control():
    hidden = cached_html(lambda: button("Pick", action(Hand().pick_up, 1)))
    with noting(Controls()), pytest.raises(RuntimeError, match="cached"):
        hidden()
