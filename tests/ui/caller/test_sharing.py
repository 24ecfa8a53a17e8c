"""One Share button: for pupils, a colleague and the class page."""

from urllib.parse import unquote

import pytest

from tests.ui.caller.teaching import FRUIT, PETS, answers, box, make_cards, on_shelf, play, shelf
from tests.ui.driver import Driver
from tools.links import CALLER


def share(tab, whom):
    return tab.key("Escape").press("open-share").type("with", whom)


@pytest.mark.parametrize("whom", ["pupils", "page"])
def test_cards_are_offered_until_there_are_some(whom):
    tab = share(Driver(f"#{CALLER}"), whom)
    assert "no cards yet" in tab.text
    assert "no cards yet" not in share(tab.press("open-cards").press("make"), whom).text


def test_names_stay_out_of_the_classs_link_and_the_embed_code():
    tab = play(PETS, "Pets")
    make_cards(tab)
    before = box(share(tab, "pupils"), "card-link"), box(share(tab, "page"), "snippet")
    tab.press("close").press("open-cards").type("names", "Zebedee")
    assert (box(share(tab, "pupils"), "card-link"), box(share(tab, "page"), "snippet")) == before
    assert "Zebedee" in unquote(box(share(tab, "pupils").type("pupil", "1"), "pupil-link"))


@pytest.mark.parametrize(("with_names", "names"), [("0", ""), ("1", "Ann")])
def test_a_colleague_gets_the_whole_game_on_their_shelf_and_keeps_their_own(with_names, names):
    tab = play([f"{pet} - clue {pet}" for pet in PETS], "Pets", free="0").press("open-pattern").press("choose", "x")
    make_cards(tab, ["Ann"])
    link = box(share(tab, "colleague").type("with-names", with_names), "game-link")
    theirs = play(FRUIT, "Pets").press("call").follow(link).follow(link)
    assert (on_shelf(theirs), answers(theirs), theirs.address) == (["Pets", "Pets"], FRUIT, f"#{CALLER}")
    assert theirs.press("start").table.view(0) == tab.table.view(0)
    assert theirs.press("open-cards").value("names") == names


def test_each_link_says_that_a_teachers_own_images_are_not_in_it():
    plain, pictured = play(PETS), play([*PETS, "[image 3fa9c1d2] Gran"])
    for tab in (plain, pictured):
        make_cards(tab)
        for whom in ("pupils", "colleague", "page"):
            assert ("can't travel in a link" in share(tab, whom).dialog) == (tab is pictured)


def test_a_game_of_numbers_can_be_shared_and_a_cut_link_is_named():
    link = box(share(Driver(f"#{CALLER}?balls=90"), "colleague"), "game-link")
    assert "90 to call" in Driver(link).press("start").text
    assert "cut short" in (cut := Driver(link[:-9])).notice
    assert on_shelf(shelf(cut)) == []


@pytest.mark.parametrize(
    ("count", "order"), [(9, ["qr", "card-link"]), (70, ["card-link", "qr"]), (300, ["card-link"])]
)
def test_the_link_leads_when_a_qr_code_would_be_too_dense(count, order):
    tab = play([str(7**n)[:20] for n in range(20, 20 + count)])
    make_cards(tab)
    assert [each["id"] for each in share(tab, "pupils").find("id") if each["id"] in ("qr", "card-link")] == order
    assert (len(box(tab, "card-link")) <= 800) == (order[0] == "qr")
    assert Driver(box(tab, "card-link") + "&card=1").find("data-action", "mark")
    if "qr" in order:
        assert "with" not in tab.press("enlarge").offered("name")
