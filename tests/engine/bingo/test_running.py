"""What a caller's link means, and what is kept for it."""

import pytest

from engine.bingo import Ninety, SeventyFive
from engine.bingo.caller import nicknames
from engine.bingo.caller.running_game import RunningGame
from engine.bingo.caller.settings import SPEED
from engine.bingo.library.my_games import MyGames
from engine.bingo.printing.paper import Paper, paper_form
from engine.links import Link
from tests.engine.stores import store_over


def running(store, query=""):
    return RunningGame(MyGames(store, lambda: 0, lambda: "tab"), Link.parse(f"#/bingo/caller?{query}"))


def test_links_share_a_game_only_if_their_known_options_are_the_same():
    running(store := store_over(), "balls=90&speed=3").attempt("call 7")
    assert running(store, "speed=3&balls=90&utm_source=mail").view.calls == (7,)
    assert running(store, "balls=90").view.calls == ()


def test_a_link_with_a_bad_option_says_why_and_keeps_the_rest():
    game = running(store_over(), "balls=90&pattern=nonsense")
    assert "nonsense" in game.problem
    assert game.view.variety == Ninety()


def test_the_link_to_a_tab_of_its_own_carries_the_calls_and_the_settings():
    game = running(store_over(), "balls=90")
    game.attempt("call 7")
    game.settings.set(SPEED, 3)
    elsewhere = RunningGame(MyGames(store_over(), lambda: 0, lambda: "another"), game.own_tab_link())
    assert (elsewhere.view.variety, elsewhere.view.calls, elsewhere.settings[SPEED]) == (Ninety(), (7,), 3)


def test_only_a_nickname_that_differs_is_kept_and_for_its_language_alone():
    nicknames.rename(store := store_over(), "en-GB", 22, " Quack  quack ")
    assert (nicknames.in_use(store, "en")[22], nicknames.in_use(store, "fr")[22]) == ("Quack quack", "")
    nicknames.rename(store, "en", 22, "Two little ducks")
    assert nicknames.own_nicknames(store, "en").read() == {}
    with pytest.raises(ValueError, match="at most 60"):
        nicknames.rename(store, "en", 22, "x" * 61)


def test_paper_is_as_the_link_says_then_as_last_time_then_as_suits_the_cards():
    store = store_over()
    assert Paper.on(paper_form(store, {}, SeventyFive())) == (4, "classic", False, False)
    Paper(6, "party", False, True).remember(store)
    assert Paper.on(paper_form(store, {"design": "garden"}, Ninety())) == (2, "garden", True, True)
    assert Paper.on(paper_form(store, {"per": "5"}, Ninety())) is None
