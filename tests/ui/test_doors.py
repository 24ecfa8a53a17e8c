"""The ways from Home into each game, and between a game's screens."""

import re

import pytest

from tests.ui.cribbage.playing import finished, step
from tests.ui.driver import Driver, in_bin
from tools.links import ROUTES

CRIBBAGE = [path for path in ROUTES if path.startswith("/cribbage")]
CARD_GAMES = ("/gofish", "/cribbage")
BAD_GRAMMAR = re.compile(
    r"You's|You, |You (is|has|wins|deals|cuts|plays|pegs|asks|gives|draws|lays|leads|says|throws|claims)\b"
    r"|(asks|asked|gives|for|and|to) You\b"
)


def paths(tab):
    return {link[1:].partition("?")[0] for link in tab.offered("href") if link.startswith("#/")}


def from_home(path, label, storage=None):
    tab = Driver("#/", storage)
    [link] = [each["href"] for each in tab.find("href") if each.text == label and each["href"].startswith(f"#{path}")]
    return tab.follow(link)


def test_every_cribbage_screen_is_at_most_two_taps_from_home():
    home = finished("target=61").follow("#/")
    assert set(CRIBBAGE) - paths(home) == {"/cribbage/review"}
    assert "/cribbage/review" in paths(home.go("Past games"))


@pytest.mark.parametrize("path", CRIBBAGE)
def test_every_cribbage_screen_has_the_one_menu(path):
    assert paths(Driver(f"#{path}").press("menu")) == set(CRIBBAGE) - {path, "/cribbage/review"}


def test_the_menu_leaves_a_game_as_it_is_and_leads_back_to_it():
    tab = from_home("/cribbage", "Play a bot").settle()
    before = tab.text
    assert "new-game" not in tab.offered("data-action")
    assert tab.press("menu").go("Learn").press("menu").go("Play").text == before


@pytest.mark.parametrize("path", CARD_GAMES)
def test_a_game_against_a_bot_deals_at_once_and_speaks_to_you(path):
    tab = Driver(f"#{path}?play=bot&" + ("muggins=1" if path == "/cribbage" else "speak=1"))
    assert (tab.table.players, tab.address) == (("You", "bot:steady"), f"#{path}")
    while not tab.find("data-outcome"):
        heard = f"{step(tab).announcement} {' '.join(tab.device.spoken[-2:])}"
        assert not BAD_GRAMMAR.search(" | ".join([heard, *(each.text for each in tab.find("tag", "p"))]))
    assert not BAD_GRAMMAR.search(tab.press("log").dialog)


@pytest.mark.parametrize("path", CARD_GAMES)
def test_playing_together_opens_the_form_with_two_people_and_keeps_the_familys_names(path):
    tab = from_home(path, "Play together")
    assert [tab.value(f"bot-{seat}") for seat in (0, 1)] == ["", ""]
    tab.type("name-0", "Ann").type("name-1", "Bo").press("add-player").type("bot-2", "easy").press("start")
    assert from_home(path, "Play a bot", tab.storage).table.players == ("You", "bot:steady")
    assert from_home(path, "Play together", tab.storage).press("start").table.players == ("Ann", "Bo", "bot:easy")


@pytest.mark.parametrize("path", CARD_GAMES)
def test_dealing_at_once_asks_before_it_ends_a_game(path):
    tab = from_home(path, "Play a bot")
    while not tab.table.history:
        step(tab)
    key, save = tab.save_key, tab.storage[tab.save_key]
    assert from_home(path, "Continue", tab.storage).storage[key] == save
    asking = from_home(path, "Play a bot", tab.storage)
    assert ("Start a new game?" in asking.dialog, asking.storage[key]) == (True, save)
    assert in_bin(asking.press("confirm").storage, key) == [save]


def test_a_link_that_deals_at_once_has_no_still_and_a_wrong_one_is_explained():
    tab = Driver("#/gofish?play=people")
    tab.device.links.append("#/gofish?play=bot")
    assert tab.still is None
    assert "people or bot" in Driver("#/gofish?play=cat").text


def test_a_challenge_is_not_sent_from_somebody_called_you():
    tab = finished("target=61", players="You,bot:steady")
    tab.storage.pop("setup/cribbage")
    assert tab.follow("#/cribbage/daily").value("name") == "Player 1"
