"""One Share button: for pupils, a colleague and the class page."""

import csv
import json
from urllib.parse import unquote

import pytest

from engine.bingo.cards.packed_lists import packing_of, unpack_list
from tests.ui.caller.teaching import (
    FRUIT,
    PETS,
    answers,
    box,
    edit,
    make_cards,
    new_game,
    on,
    own_games,
    play,
    play_game,
    replace_list,
    start,
    typed,
)
from tests.ui.driver import Driver
from tools.links import CALLER, GAMES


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
def test_a_colleague_gets_the_whole_game_and_keeps_their_own(with_names, names):
    tab = play([f"{pet} - clue {pet}" for pet in PETS], "Pets", free="0").press("open-pattern").press("choose", "x")
    make_cards(tab, ["Ann"])
    link = box(share(tab, "colleague").type("with-names", with_names), "game-link")
    theirs = play(FRUIT, "Pets").press("call").follow(link).follow(link)
    assert (own_games(theirs), theirs.address) == (["Pets (2)", "Pets"], f"#{GAMES}")
    assert answers(theirs.another_tab(f"#{CALLER}")) == FRUIT
    assert play_game(theirs, "Pets (2)").table.view(0) == tab.table.view(0)
    assert theirs.press("open-cards").value("names") == names


@pytest.mark.parametrize(
    ("whom", "lead"), [("pupils", "Print the cards"), ("colleague", "Download the game"), ("page", "Download the game")]
)
def test_where_images_cannot_travel_sharing_says_so_first_and_leads_with_print_or_a_file(whom, lead):
    plain, pictured = play(PETS), play([*PETS, "[image 3fa9c1d2] Gran"])
    for tab in (plain, pictured):
        make_cards(tab)
    assert "can't travel" not in share(plain, whom).dialog
    assert share(pictured, whom).dialog.partition("A web page")[2].startswith("Your own images can't travel")
    assert [each.text for each in pictured.within_reach if "primary" in each.classes] == [lead]
    [folded] = pictured.find("id", "without-images")
    assert all(each in folded.inside for each in pictured.find("class", "copyable"))


def test_a_game_of_numbers_can_be_shared_and_a_cut_link_is_named():
    link = box(share(Driver(f"#{CALLER}?balls=90"), "colleague"), "game-link")
    assert "90 to call" in play_game(Driver(link), "90-ball bingo").text
    assert "cut short" in (cut := Driver(link[:-9])).notice
    assert own_games(cut) == []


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
        source = share(tab, "colleague") if way == "file" else on(tab, "Pets", "more")
        if "export-file" in source.press("export-game").offered("data-action"):
            source.press("export-file")
        text = source.device.downloads[-1][1]
    game = json.loads(text)
    return str([game, [unpack_list(each["made_for"]["list"]) for each in game["sets"]]])


@pytest.mark.parametrize("way", ["link", "file", "export"])
def test_a_column_that_was_left_out_stays_on_the_device(way):
    tab = start(new_game(PETS, title="Pets").type("answer-9", NOTES).press("replace-list"))
    tab = start(edit(tab, "Pets").press("open-import").type("words", NOTES).reload())
    assert "private note" in "".join(tab.storage.values())
    assert "clue cat" in (text := sent(tab, way))
    assert "private" not in text


@pytest.mark.parametrize("way", ["link", "file", "export"])
def test_clues_that_were_taken_out_do_not_travel_with_earlier_cards(way):
    tab = play([f"{pet} - private note {n}" for n, pet in enumerate(PETS)], "Pets")
    code = make_cards(tab)
    start(replace_list(edit(tab, "Pets"), [*PETS, "yak"]))
    assert code in (text := sent(tab, way))
    assert "private" not in text


@pytest.mark.parametrize("way", ["link", "file", "export"])
def test_the_cards_of_an_earlier_list_travel_only_if_the_teacher_says_so(way):
    tab = play([f"private note {n}" for n in range(9)], "Pets")
    old = make_cards(tab)
    new = make_cards(start(replace_list(edit(tab, "Pets"), PETS)))
    assert new in (text := sent(tab, way))
    assert "private" not in text
    assert old in share(tab, "colleague").type("with-earlier-cards", "1").press("export-game").device.downloads[-1][1]


def test_a_line_that_is_too_long_is_all_that_a_kept_game_loses_and_it_is_not_sent():
    tab = edit(play(PETS, "Pets"), "Pets").type("answer-9", "x" * 201)
    theirs = Driver(box(share(tab, "colleague"), "game-link"))
    assert typed(edit(theirs, "Pets")) == PETS
    assert typed(tab.reload()) == [*PETS, "x" * 201]


@pytest.mark.parametrize("begin", [lambda tab: on(tab, "Pets", "more"), lambda tab: tab.press("open-cards")])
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
