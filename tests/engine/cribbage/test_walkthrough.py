"""The steps of a review."""

import pytest

from engine import BadSave
from engine.cribbage.events import GameOver, Shown
from engine.cribbage.links import review_link
from engine.cribbage.packing import pack_game
from engine.cribbage.playing.past_games import PastGames
from engine.cribbage.review import slips_of
from engine.cribbage.study.walkthrough import Walkthrough, linked_game, linked_place, steps_of
from tests.engine.cribbage.helpers import of_type, run_out, short_game
from tests.engine.stores import NOW, store_over


def test_it_stops_at_every_move_at_every_hand_and_at_the_end():
    steps = list(steps_of(game := short_game()))
    assert [step.number for step in steps if step.is_move] == list(range(len(game.history)))
    assert of_type(Shown, [step.event for step in steps]) == of_type(Shown, game.log)
    assert (type(steps[-1].event), steps[-1].told) == (GameOver, len(game.log))


def test_the_seat_that_was_asked_for_is_ready_first_and_the_figures_are_noted_last():
    (past := PastGames(store_over())).add_once(short_game(), NOW)
    ready = []
    walkthrough = Walkthrough(past, short_game(), 1, lambda: ready.append(True))
    run_out(walkthrough.under_way)
    assert (ready, walkthrough.is_judged(0), walkthrough.is_judged(1)) == ([True], False, True)
    assert past.latest().given is None
    run_out(walkthrough.under_way)
    assert (ready, walkthrough.under_way, sum(past.latest().given[0]) > 0) == ([True], None, True)


def test_next_slip_goes_round_a_seats_slips_in_the_order_of_play():
    walkthrough = Walkthrough(PastGames(store_over()), short_game(), 0, lambda: None)
    assert walkthrough.next_slip(0, after=0) is None
    slips = slips_of(run_out(walkthrough.under_way).judged, 0)
    assert slips[0].given_away == max(each.given_away for each in walkthrough.decisions.values())
    places = sorted(walkthrough.place_of(each.number) for each in slips)
    assert [walkthrough.next_slip(0, after=place) for place in places] == [*places[1:], places[0]]
    assert all(walkthrough.decision_at(walkthrough.steps[place]).is_serious for place in places)


def test_a_link_leads_back_to_its_game_seat_and_move():
    query = review_link(pack_game(game := short_game()), 1, 7).query
    assert linked_game(PastGames(store_over()), query).history == game.history
    assert linked_place(game, query, pytest.fail) == (1, 7)


def test_a_link_with_no_game_means_the_latest():
    past = PastGames(store_over())
    assert linked_game(past, {}) is None
    past.add_once(short_game(), NOW)
    assert linked_game(past, {}).history == short_game().history
    with pytest.raises(BadSave):
        linked_game(past, {"game": ""})


def test_a_seat_that_is_not_there_is_explained_and_the_first_person_is_shown():
    told = []
    assert linked_place(short_game("bot:easy,Bo"), {"seat": "2"}, told.append) == (1, None)
    assert told[0].startswith("The seat")
