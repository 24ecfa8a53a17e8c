"""Each old form, alone. tests/released/ opens whole devices as the releases left them."""

import json
from functools import partial
from itertools import count

from engine import Table
from engine.bingo.caller.slots import slot_of
from engine.bingo.library.earlier_games import take_in_earlier_games
from engine.bingo.library.my_games import MyGames
from engine.client.client import OPEN_HANDS
from engine.client.matches import match_after
from engine.client.saved_game import SavedGame, is_under_way
from engine.gofish.choices import CHOICES
from engine.links import Link
from engine.match import Match
from engine.storage.bin import in_bin, put_back
from tests.engine.stores import store_over


def record(**parts):
    return json.dumps({"format": 1, **parts})


def finished(seed):
    table = Table.start("gofish", ["A", "B"], seed)
    while due := table.to_act():
        table.play(due[0], table.suggest(due[0], "easy"))
    return table


def test_a_save_with_no_settings_takes_those_of_the_form():
    store = store_over({"game/gofish": finished("s").dumps(), "setup/gofish": record(values={"open": "1"})})
    assert CHOICES.settings_of(SavedGame(store, "gofish", "gofish", "tab"))[OPEN_HANDS] is True


def test_a_finished_game_from_an_old_bin_comes_back_as_finished():
    unfinished = Table.start("hanoi").dumps()
    store = store_over({"kept/game/gofish/1": finished("s").dumps(), "kept/game/hanoi/1": unfinished})
    for thing in in_bin(store):
        put_back(store, thing)
    assert store.keys("game/") == ["game/gofish", "game/hanoi"]
    assert (is_under_way(store, "gofish"), is_under_way(store, "hanoi")) == (False, True)


def test_a_tally_with_a_seed_counts_only_for_the_game_with_that_seed():
    store = store_over({"tally/gofish": record(seed="ours", wins=[3, 1])})
    assert match_after(store, ours := finished("ours")) == Match(("A", "B"), (3, 1)).after(ours)
    assert match_after(store, other := finished("other")) == Match().after(other)
    assert store.told == []


def test_a_link_keeps_the_slot_that_it_had_as_it_was_written():
    link = Link.parse("#/bingo/caller?balls=90&utm_source=mail")
    assert slot_of(store_over(), link) == Link.parse("#/bingo/caller?balls=90").slot("caller")
    assert slot_of(store_over({f"game/{link.slot('caller')}": "a save"}), link) == link.slot("caller")


def test_a_callers_save_and_a_saved_list_join_my_games_once():
    save = Table.start("caller", words=list("abcdefgh"), size=3).dumps()
    ready_made = {"game/caller": save, "calling/caller": record(values={"shelf": ""})}
    games = MyGames(store_over(ready_made), lambda: 1, partial(next, map(str, count())))
    take_in_earlier_games(games)
    assert games.listings() == []
    games.store.keep({"game/caller/0a1b2c3d": save, "list/Pets": record(entries=["cat"])})
    for _ in range(2):
        take_in_earlier_games(games)
        assert sorted(listing.name for listing in games.listings()) == ["Pets", "a, b, c…"]
