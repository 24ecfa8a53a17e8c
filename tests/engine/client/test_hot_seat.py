"""The hot seat and the playback, each alone."""

from engine.client.hot_seat import HotSeat
from engine.client.playback import WAIT, Playback


def held_by(seat):
    hot_seat = HotSeat(shared=True)
    hot_seat.hand_over([seat], bot_is_due=False, cards_are_down=False)
    hot_seat.allow_lifting()
    hot_seat.lift_cover()
    return hot_seat


def test_the_next_person_gets_a_cover_that_cannot_be_lifted_at_once():
    hot_seat = held_by(0)
    assert hot_seat.viewer == 0
    hot_seat.hand_over([1], bot_is_due=False, cards_are_down=False)
    hot_seat.lift_cover()
    assert (hot_seat.viewer, hot_seat.covered_for) == (None, 1)


def test_the_holder_needs_no_cover_after_bots_unless_they_put_the_screen_down():
    for puts_down, expected in ((False, (0, None)), (True, (None, 0))):
        hot_seat = held_by(0)
        hot_seat.hand_over([], bot_is_due=True, cards_are_down=False)
        assert hot_seat.viewer is None
        if puts_down:
            hot_seat.put_down()
        hot_seat.hand_over([0], bot_is_due=False, cards_are_down=False)
        assert (hot_seat.viewer, hot_seat.covered_for) == expected


def test_with_the_cards_down_the_turn_passes_uncovered():
    hot_seat = held_by(0)
    hot_seat.hand_over([1], bot_is_due=False, cards_are_down=True)
    assert (hot_seat.viewer, hot_seat.covered_for) == (1, None)


def test_a_playback_stops_at_each_event_that_has_a_beat():
    told, beats = [], {"deal": 0, "show": WAIT, "peg": 1.5, "turn": 0}
    playback = Playback(list(beats), 0, beats.get, told.append)
    stages = []
    for _ in range(3):
        playback.advance()
        stages.append((playback.stage, playback.finishing))
    assert stages == [("show", False), ("peg", True), (None, True)]
    assert told == list(beats)
