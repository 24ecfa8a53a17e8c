"""The screen that is kept for the next visit."""

import pytest

from engine.bingo import CardSet
from tests.ui.driver import Driver
from tests.ui.secrecy import cards_named
from tools.links import CARD, cards_link


def under_way(link):
    return Driver(f"{link}&seed=s&pace=instant").press("start").settle()


@pytest.mark.parametrize(
    "tab",
    [
        lambda: Driver("#/bingo/caller?embed=1&size=3&words=a,b,c,d,e,f,g,h,i").press("call").press("call"),
        lambda: Driver(cards_link(CARD, CardSet.create(5, "s")) + "&card=2").press("mark"),
        lambda: under_way("#/gofish?players=A,bot:easy").press("select"),
        lambda: under_way("#/cribbage?players=A,bot:easy").press("select"),
        lambda: under_way("#/bingo/hall?players=A,B").play("buy 2"),
    ],
)
def test_a_still_is_what_a_reload_shows_and_drawing_it_changes_nothing(tab):
    tab = tab()
    before = dict(tab.storage), len(tab.device.links), len(tab.device.sounds)
    still = tab.still
    assert (tab.storage, len(tab.device.links), len(tab.device.sounds)) == before
    assert not still.listed or CARD in tab.address  # Or any other game's first move would void it.
    assert Driver(tab.address, {key: tab.storage[key] for key in still.read if key in tab.storage}).html == still.html
    assert tab.reload().html == still.html


@pytest.mark.parametrize("game", ["gofish", "cribbage"])
def test_a_shared_screen_is_kept_with_the_hands_covered(game):
    tab = under_way(f"#/{game}?players=A,B").press("continue").settle()
    held = {str(card) for seat in (0, 1) for card in tab.table.view(seat).hand}
    assert len(held & cards_named(tab.html)) >= 5
    assert not held & cards_named(tab.still.html)


def test_there_is_none_of_a_day():
    assert Driver("#/cribbage/daily").still is None
