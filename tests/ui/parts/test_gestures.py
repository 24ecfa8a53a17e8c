import pytest

from ui.app.gestures import Gestures, Tap

HERE, NEXT_BUTTON = (100, 100), (144, 100)


def touches(*times, point=HERE):
    return [Tap(seconds, point, by_touch=True) for seconds in times]


@pytest.mark.parametrize(
    ("taps", "accepted"),
    [
        ([Tap(0, HERE), Tap(0.45, HERE, 2)], [True, False]),
        ([Tap(0, HERE), Tap(0.1, HERE, 2), Tap(0.2, HERE, 3), Tap(0.5, HERE, 4)], [True, False, False, True]),
        ([Tap(0, HERE), Tap(0.01, HERE), Tap(0.02, HERE)], [True, True, True]),
        (touches(0, 0.2, 0.45), [True, False, True]),
        (touches(0) + touches(0.2, point=(112, 95)), [True, False]),
        (touches(0) + touches(0.1, point=NEXT_BUTTON), [True, True]),
    ],
    ids=["slow double click", "steady clicking", "a script's mouse", "double tap", "a finger slips", "next button"],
)
def test_only_the_echo_of_a_tap_is_dropped(taps, accepted):
    assert list(map(Gestures().accepts, taps)) == accepted


@pytest.mark.parametrize(
    ("seconds", "seats", "is_accepted"),
    [
        (0.45, ("0", "1"), True),
        (0.2, ("0", "1"), False),
        (0.45, ("0", "0"), False),
        (0.45, ("0", ""), False),
        (0.45, ("", "0"), False),
    ],
)
def test_a_slow_second_click_counts_only_if_it_is_for_another_player(seconds, seats, is_accepted):
    gestures = Gestures()
    assert gestures.accepts(Tap(0, HERE, for_seat=seats[0]))
    assert gestures.accepts(Tap(seconds, HERE, 2, for_seat=seats[1])) == is_accepted
