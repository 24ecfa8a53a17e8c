"""A game played through a client, with no screen."""

import pytest

from engine import Table
from engine.client.client import PACE, Client
from engine.client.matches import carrying, match_after
from engine.client.saved_game import MOVED_ON, SavedGame, is_under_way
from engine.client.setup import Choices, Setup
from engine.links import Link
from engine.match import Match, next_game
from tests.engine.stores import store_over


class Room:
    """Sits down at whatever game its slot holds, and notes what it is told."""

    def __init__(self, store, game, tab="one"):
        self.heard, self.choices = [], Choices(game, settings=[PACE])
        self.saved = SavedGame(store, game, game, tab, lambda: self.client.moved(), self.sit_down)
        if self.saved.table:
            self.sit_down(False)

    def sit_down(self, new):
        self.client = Client(self.saved, self.saved.table, self.choices.settings_of(self.saved))
        self.client.sit_down(self, new=new)

    def settle(self):
        while timer := self.client.timer():
            timer.run()
        return self.client

    def sat_down(self, events, *, new):
        return 0 if new else len(events)

    def moved(self):
        pass

    def beat(self, event):
        return 1

    def tell(self, event):
        self.heard.append(event)

    def refused(self, reason):
        self.heard.append(reason)

    def changed_hands(self):
        self.heard.append("changed hands")

    def covered(self, seat):
        self.heard.append(f"pass to {seat}")


def room_with(game, *players, store=None, **options):
    room = Room(store or store_over(), game)
    room.saved.start(Table.start(game, players, "demo", **options))
    return room


def test_two_people_see_their_cards_only_from_behind_the_cover():
    room = room_with("gofish", "A", "B")
    client = room.settle()
    assert (client.viewer, client.covered_for, client.view.hand, client.moves) == (None, 0, (), [])
    client.continue_()
    assert client.view == room.saved.table.view(0)
    client.look_away()
    assert (client.viewer, room.heard[-2:]) == (None, ["changed hands", "pass to 0"])


def test_every_event_is_told_as_the_viewer_may_know_it_and_the_bot_moves_by_itself():
    room = room_with("gofish", "A", "bot:easy")
    while (client := room.settle()).moves:
        assert client.finished is None
        client.play(client.moves[0])
    assert room.heard == client.finished.events(0) != list(client.finished.log)
    assert not is_under_way(room.saved.store, "gofish")


def test_a_game_with_no_secrets_passes_from_seat_to_seat_with_no_cover():
    room = room_with("bingo", "A", "B")
    for purchase in ("buy 1", "buy 2"):
        room.settle().play(purchase)
    assert room.saved.table.history == [(0, "buy 1"), (1, "buy 2")]
    assert not any(isinstance(each, str) for each in room.heard)


def test_several_moves_are_one_step_back_also_in_another_tab():
    room = room_with("bingo", "A", "B")
    room.settle().play_all([(0, "buy 1"), (1, "buy 2")])
    other = Room(room.saved.store, "bingo", "two")
    assert other.client.undo() == ""
    assert other.saved.table.history == []


def test_a_move_from_a_tab_that_is_behind_is_refused_and_the_tab_catches_up():
    room = room_with("hanoi", "A")
    Room(room.saved.store, "hanoi", "two").client.play("move A C")
    room.client.play("move A B")
    assert (room.heard[-1], room.saved.table.history) == (MOVED_ON, [(0, "move A C")])


def finished_go_fish(table):
    while due := table.to_act():
        table.play(due[0], table.suggest(due[0], "easy"))
    return table


def test_a_match_is_carried_into_the_next_game_and_the_form_ends_it():
    room = room_with("gofish", "A", "B")
    store, first = room.saved.store, finished_go_fish(room.saved.table)
    room.client.begin(second := next_game(first), carrying("gofish", match_after(store, first)))
    assert match_after(store, finished_go_fish(second)) == Match().after(first).after(second) != Match().after(second)
    setup = Setup(store, Link.parse("#/gofish?players=A,B"), room.choices)
    setup.start(third := setup.table(), room.saved)
    assert match_after(store, finished_go_fish(third)) == Match().after(third)


def test_a_match_starts_again_with_other_players():
    match = Match(("A", "B"), (2, 1))
    assert (match.between(["A", "B"]), match.between(["B", "A"]).wins) == (match, (0, 0))


@pytest.mark.parametrize("record", [{"players": ["A"], "wins": [1, 2]}, {"players": [1], "wins": [1]}, {"wins": []}])
def test_a_damaged_match_is_refused(record):
    with pytest.raises((TypeError, KeyError)):
        Match.from_record(record)


def test_the_form_starts_as_last_time_then_as_the_link_says_and_names_the_row_at_fault():
    room = Room(store := store_over(), "gofish")
    setup = Setup(store, Link.parse("#/gofish?players=Ann,Bo&pace=brisk"), room.choices)
    setup.start(setup.table(), room.saved)
    again = Setup(store, Link.parse("#/gofish?pace=instant"), room.choices)
    assert (again.table().players, again[PACE]) == (("Ann", "Bo"), "instant")
    again.cell("name", 1).edit("ann")
    assert again.table() is None
    assert "Two players are called" in again.cell("name", 1).error
