"""Some pieces are drawn from templates or kept as finished HTML. A person's own words go through them unchanged."""

import pytest

from engine.bingo import CardSet
from tests.ui.driver import Driver
from tools.links import CALLER, CARD, PRINT, cards_link, link_to

WORDS = '<q>&lt;"{0}'
CARDS = CardSet.create(2, "demo", words=[(f"{WORDS} {n}", f"{WORDS} {n}?") for n in range(9)], size=3)


def shows_as_text(tab):
    return WORDS in tab.text and not tab.find("tag", "q")


@pytest.mark.parametrize(
    ("path", "more"), [(CALLER, "&calls=1,2"), (CALLER, "&manual=1"), (CARD, "&card=1"), (PRINT, "&sheet=1")]
)
def test_a_list_and_its_title(path, more):
    assert shows_as_text(Driver(cards_link(path, CARDS, WORDS) + more))


def test_a_name_in_the_hall():
    tab = Driver(link_to("/bingo/hall", players=f"{WORDS},B")).press("start")
    assert shows_as_text(tab)
    assert shows_as_text(tab.play("buy 1").play("buy 1").play("draw"))


def test_a_name_in_the_log_of_cribbage():
    tab = Driver(link_to("/cribbage", players=f"{WORDS},bot:easy", seed="demo", pace="instant")).press("start").settle()
    while not tab.table.view(0).scores[0]:
        moves, actions = tab.offered("data-move"), tab.offered("data-action")
        (tab.play(moves[0]) if moves else tab.press("continue" if "continue" in actions else "select")).settle()
    assert shows_as_text(tab.press("log"))
    assert f"{WORDS}:" in tab.dialog
