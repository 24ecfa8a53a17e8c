"""One Share button: for pupils, a colleague and the class page."""

import csv
import json
from urllib.parse import unquote

import pytest

from engine.bingo.cards.packed_lists import packing_of, unpack_list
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


# What travels

NOTES = "\n".join(f"{pet}\tclue {pet}\tprivate note {n}" for n, pet in enumerate(PETS))


def sent(tab, way):
    """All the text that a colleague's device gets, with its packed lists opened."""
    if way == "link":
        text = packing_of("game").unpack(box(share(tab, "colleague"), "game-link").partition("game=")[2])
    else:
        source = share(tab, "colleague") if way == "file" else shelf(tab)
        if "export-file" in source.press("export-game").offered("data-action"):
            source.press("export-file")
        text = source.device.downloads[-1][1]
    game = json.loads(text)
    return str([game, [unpack_list(each["made_for"]["list"]) for each in game["sets"]]])


@pytest.mark.parametrize("way", ["link", "file", "export"])
def test_a_column_that_was_left_out_stays_on_the_device(way):
    tab = play(NOTES.splitlines(), "Pets")
    assert "private note" in "".join(tab.storage.values())
    assert "clue cat" in (text := sent(tab, way))
    assert "private" not in text


@pytest.mark.parametrize("way", ["link", "file", "export"])
def test_clues_that_were_taken_out_do_not_travel_with_earlier_cards(way):
    tab = play([f"{pet} - private note {n}" for n, pet in enumerate(PETS)], "Pets")
    code = make_cards(tab)
    shelf(tab).press("edit").type("words", "\n".join([*PETS, "yak"])).press("start")
    assert code in (text := sent(tab, way))
    assert "private" not in text


@pytest.mark.parametrize("way", ["link", "file", "export"])
def test_the_cards_of_an_earlier_list_travel_only_if_the_teacher_says_so(way):
    tab = play([f"private note {n}" for n in range(9)], "Pets")
    old = make_cards(tab)
    new = make_cards(shelf(tab).press("edit").type("words", "\n".join(PETS)).press("start"))
    assert new in (text := sent(tab, way))
    assert "private" not in text
    assert old in share(tab, "colleague").type("with-earlier-cards", "1").press("export-game").device.downloads[-1][1]


def test_a_list_that_cannot_be_read_is_not_sent_as_an_empty_game():
    tab = shelf(play(PETS, "Pets")).press("edit").type("words", "\n".join([*PETS, "x" * 500])).press("show-shelf")
    assert (tab.press("export-game").device.downloads, "can't be read" in tab.notice) == ([], True)
    assert "can't be read" in share(tab, "colleague").dialog


@pytest.mark.parametrize("begin", [shelf, lambda tab: tab.press("open-cards")])
@pytest.mark.parametrize("has_names", [True, False])
def test_a_file_has_the_pupils_names_only_if_the_teacher_says_so(begin, has_names):
    tab = play(PETS, "Pets")
    make_cards(tab, ["Zebedee"])
    assert not begin(tab).press("export-game").device.downloads
    [(_, text)] = (tab.type("with-names", "1") if has_names else tab).press("export-file").device.downloads
    assert ("Zebedee" in text) == has_names


def test_no_name_among_everyones_links_runs_as_a_formula():
    tab = play(PETS, "Pets")
    make_cards(tab, ["=HYPERLINK(A1)", "+1", "@Bo", '"=1" Cy', "Ann-Marie"])
    [copied] = share(tab, "pupils").press("copy-links").device.copied
    cells = [row[0] for row in csv.reader(copied.splitlines(), delimiter="\t")]
    assert cells == ["'=HYPERLINK(A1)", "'+1", "'@Bo", '"=1" Cy', "Ann-Marie"]
