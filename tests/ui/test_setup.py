import pytest

from tests.ui.driver import SERVED_ROUTES, Driver
from tools.links import GAME_ROUTES, ROUTES


def test_the_tests_and_benchmarks_know_every_route():
    assert set(ROUTES) == SERVED_ROUTES


@pytest.mark.parametrize("path", GAME_ROUTES)
def test_every_game_names_an_unknown_option(path):
    tab = Driver(f"#{path}?colour=red")
    assert tab.text.count("There is no option called “colour”. The options are ") == 1
    assert not tab.errors


def test_an_unknown_route_is_named():
    assert "no page called “/chess”" in Driver("#/chess").text


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("name-1", "  ", "Player 2 needs a name"),
        ("name-1", "player 1", "Two players are called"),
        ("dollars-1", "-5", "negative"),
        ("dollars-0", "lots", "not an amount"),
        ("house", "-1", "negative"),
    ],
)
def test_bad_input_gets_a_sentence_beside_its_field_and_stays(field, typed, cause):
    tab = Driver("#/bingo/hall").type(field, typed).press("start")
    assert cause in tab.errors[field]
    assert tab.find("id", f"error-{field}")
    assert tab.value(field) == typed
    assert not tab.type(field, "7").find("id", f"error-{field}")


@pytest.mark.parametrize("players", ["A", "A,B,C,D,E,F,G"])
def test_a_link_with_too_few_or_too_many_players_keeps_them_all(players):
    tab = Driver(f"#/gofish?players={players}").press("start")
    assert "2 to 6 players" in tab.text
    assert [tab.value(field) for field in tab.offered("name") if field.startswith("name-")] == players.split(",")


def test_a_link_fills_the_form_and_gives_way_to_the_game():
    tab = Driver("#/gofish?players=A,B,bot:expert&seed=demo&pace=instant&rules=full").press("start")
    table = tab.table
    assert (table.players, table.seed, table.options["rules"]) == (("A", "B", "bot:expert"), "demo", "full")
    assert tab.address == "#/gofish"
    assert tab.reload().press("options").value("pace") == "instant"


def test_names_are_remembered_but_not_the_seed():
    tab = Driver("#/bingo/hall?seed=once").press("add-player").type("name-2", "C").press("remove-player", 0)
    again = Driver("#/bingo/hall", tab.press("start").storage).new_game()
    assert [again.value(field) for field in ("name-0", "name-1")] == ["Player 2", "C"]
    assert not again.find("name", "name-2")
    assert again.table.seed == "once" != again.press("start").table.seed


@pytest.mark.parametrize("path", ["/gofish", "/cribbage", "/bingo/hall", "/hanoi"])
def test_only_a_link_gives_a_seed(path):
    assert "seed" not in Driver(f"#{path}?seed=demo").html.lower()
    assert "at most 200" in Driver(f"#{path}?seed={'x' * 201}").press("start").text


def test_a_seed_that_was_left_half_typed_in_an_earlier_release_deals_nothing():
    draft = {"draft/setup/gofish": '{"format": 1, "about": "", "values": {"seed": "old", "name-0": "Zoë"}}'}
    table = Driver("#/gofish", draft).press("start").table
    assert (table.players[0], table.seed == "old") == ("Zoë", False)


def test_a_new_game_over_an_unfinished_one_asks_first():
    tab = Driver("#/bingo/hall").press("start").play("buy 2").new_game().press("start")
    assert "will go to the bin" in tab.dialog
    assert tab.press("close").press("resume").table.history == [(0, "buy 2")]
    assert tab.new_game().press("start").press("confirm").table.history == []


def test_going_back_to_the_saved_game_forgets_the_pace_on_the_form():
    tab = Driver("#/cribbage?pace=brisk").press("start").new_game().type("pace", "instant").press("resume")
    assert [each["value"] for each in tab.press("options").find("checked")] == ["brisk"]


def test_a_value_that_is_not_among_the_choices_does_not_pass_for_the_first():
    tab = Driver("#/cribbage?dealer=3")
    assert tab.find("selected")[-1]["value"] == "3"
    assert "Choose…" in tab.text
    assert "Choose…" not in tab.type("dealer", "cut").text


def test_home_offers_to_continue_only_an_unfinished_game():
    tab = Driver("#/bingo/hall").press("start").play("sit out")
    assert Driver("#/", tab.storage).text.count("Continue") == 1
    assert "Continue" not in Driver("#/", tab.play("sit out").press("confirm").storage).text


@pytest.mark.parametrize("name", ['<b>&"', "مريم", "李", "👩‍👧"])
def test_a_name_shows_as_typed(name):
    tab = Driver("#/bingo/hall").type("name-0", name).press("start")
    assert f"{name}: how many cards" in tab.text


@pytest.mark.parametrize(("path", "option", "default"), [("gofish", "first", 0), ("cribbage", "dealer", "cut")])
@pytest.mark.parametrize("chosen", range(4))
@pytest.mark.parametrize("removed", range(4))
def test_a_choice_that_names_a_player_stays_with_them_when_a_row_is_removed(path, option, default, chosen, removed):
    tab = Driver(f"#/{path}?players=A,B,C,D").type(option, str(chosen)).press("remove-player", removed)
    table = tab.reload().press("start").table
    assert table.options[option] == (default if chosen == removed else table.players.index("ABCD"[chosen]))


def test_what_a_link_gives_every_player_goes_to_one_who_is_added():
    table = Driver("#/bingo/hall?players=A&dollars=5").press("add-player").press("start").table
    assert [player.cents for player in table.view(None).players] == [500, 500]


def test_those_whom_a_link_has_count_by_hand_still_do_when_a_row_is_removed():
    tab = Driver("#/cribbage?players=A,B,C,D&by_hand=0,2").press("remove-player", 0)
    assert tab.reload().press("start").table.options["by_hand"] == [1]


def test_an_unknown_option_does_not_put_the_form_in_place_of_the_game():
    storage = Driver("#/hanoi").press("start").storage
    tab = Driver("#/hanoi?fbclid=x", storage)
    assert (tab.is_setting_up, "fbclid" in tab.notice) == (False, True)
