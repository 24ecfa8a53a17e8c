"""Pictures and maths on the stage, on cards and on paper; the picker; a teacher's own images; the lessons."""

import json
import re

import pytest

from engine.bingo import CardSet, Words
from tests.ui.caller.teaching import (
    PETS,
    answers,
    box,
    by_hand,
    make_cards,
    my_games,
    new_game,
    paste,
    start,
    typed,
)
from tests.ui.driver import Driver
from tools.links import CALLER, CARD, PRINT, cards_link, link_to

ANIMALS = list("🐸🦊🐶🐱🐭🐰🐻🐼")
WORDS = "cat\ndog\napple\nsun\nhouse\ntree\nbicycle\nbecause"
SUMS = "3/4\n1 1/2\nx^2\nsqrt(16)\ncbrt(8)\n12\n(x+1)/2\n<b>1/2</b>"
PNG = b"\x89PNG"


def pictures(tab):
    return [each["data-picture"] for each in tab.find("data-picture")]


def tags(tab):
    return {each["tag"] for each in tab.elements}


def card_of(answers, options=""):
    return Driver(cards_link(CARD, CardSet.of(Words(answers, 3), 1, "s"), "") + "&card=1" + options)


def editor(words="", storage=None):
    return new_game(words.splitlines(), Driver(link_to(CALLER), storage))


def test_a_link_of_emoji_is_a_picture_game_that_says_their_names_in_its_language():
    tab = Driver(link_to(CALLER, words=",".join(ANIMALS), size="3", manual="1", speak="1", language="es-MX"))
    tab.play("call 1")
    assert [each["data-picture"] for each in tab.find("data-call")[0].inside if "data-picture" in each] == ["🐸"]
    assert (tab.device.spoken, tab.announcement) == (["rana"], "rana")
    assert tab.device.styled == set(ANIMALS)


def test_pictures_are_on_a_pupils_card_and_on_paper():
    assert sorted(pictures(card_of(ANIMALS))) == sorted(ANIMALS)
    paper = Driver(link_to(PRINT, words=",".join(ANIMALS), size="3", count="4", sheet="1")).settle()
    assert sorted(pictures(paper)) == sorted(ANIMALS * 5)


@pytest.mark.parametrize(
    ("show", "picture", "word"), [("picture", True, False), ("word", False, True), ("both", True, True)]
)
def test_a_card_shows_the_picture_the_word_or_both(show, picture, word):
    card = card_of(ANIMALS, f"&show={show}")
    assert ("🐸" in pictures(card), "frog" in card.text) == (picture, word)


def test_a_game_of_numbers_or_of_plain_words_sends_for_neither_pictures_nor_maths():
    plain = Driver(link_to(CALLER, words=SUMS, size="3", manual="1", speak="1")).play("call 1")
    for tab in (Driver(link_to(CALLER)).press("call"), card_of("cat dog été niño 日本 © ½ 3/4".split()), plain):
        assert not tab.device.fetched
    assert plain.device.spoken == ["3/4"] and "math" not in tags(plain)


def test_maths_is_mathml_everywhere_and_is_spoken():
    tab = (
        new_game(SUMS.splitlines(), by_hand()).type("maths", "1").press("start").press("open-menu").press("open-voice")
    )
    tab.type("speak", "1").key("Escape").play("call 2")
    assert tab.device.spoken[-1] == "one and a half"
    paper = Driver(link_to(PRINT, words=SUMS, size="3", maths="1")).settle()
    for each in (tab, tab.reload(), paper, card_of(SUMS.splitlines(), "&maths=1")):
        assert {"mfrac", "msup", "msqrt", "mroot"} <= tags(each)
        assert "<b>1" not in each.html


def test_add_pictures_suggests_one_for_each_word_and_can_be_undone():
    tab = editor(WORDS).press("add-pictures")
    assert "7 pictures added. 1 answer has none" in tab.notice
    assert (len(set(pictures(tab))), pictures(tab.press("undo-edit"))) == (7, [])
    tab.press("add-pictures").type("show", "picture").press("start")
    assert answers(tab)[:2] == ["🐱 cat", "🐶 dog"] and answers(tab)[-1] == "because"
    assert tab.reload().press("open-menu").press("again").table.view(None).variety.show == "picture"


def test_the_picker_adds_changes_and_removes_a_picture():
    tab = editor().press("choose-picture").type("picture-search", "fro").press("pick", "🐸").press("pick", "🐸")
    assert "in the list already" in tab.notice
    tab.type("picture-search", "zorro").press("pick", "🦊").press("close").press("choose-picture", 0)
    assert tab.value("picture-search") == "frog"
    assert "No picture matches" in tab.type("picture-search", "zzzz").dialog
    tab.type("picture-search", "turtle").press("pick", "🐢").press("choose-picture", 1).press("remove-picture")
    assert (typed(tab.reload()), set(pictures(tab))) == (["frog", "fox"], {"🐢"})


@pytest.mark.parametrize(
    "filename", ["IMG_4072.JPG", "image.png", "PXL_20261230_101500.jpg", "Screenshot 2026-12-30 at 10.15.png"]
)
def test_an_own_image_is_in_the_game_only_once_it_has_a_word(filename):
    tab = editor(WORDS).press("choose-picture", 8).choose_file("image-file", filename, PNG).press("close")
    assert "Give this image a word" in tab.find("id", "mark-answer-8")[0].text
    assert len(answers(start(tab.another_tab()))) == 8
    make_cards(tab.type("answer-8", "Gran").type("free", "0"))
    phone = Driver(box(tab.press("open-cards"), "card-link") + "&card=1")
    assert "Gran" in phone.text
    assert filename[:3] not in phone.text


def test_an_own_image_for_a_row_keeps_the_rows_word():
    tab = editor(WORDS).press("choose-picture", 1).choose_file("image-file", "IMG_4072.JPG", PNG).press("close")
    assert re.fullmatch(r"\[image \w+\] dog", answers(start(tab))[1])


def test_a_word_that_a_camera_gave_is_pointed_out_and_an_image_on_printed_cards_is_never_dropped():
    tab = Driver(link_to(CALLER, words="\n".join(["[image 3fa9c1d2] IMG 4072", "[image 3fa9c1d3]", *PETS]), size="3"))
    tab.press("open-menu").go("Edit this game").type("clue-2-0", "purrs")
    assert ("name of a file" in tab.text, "11 answers" in tab.text) == (True, True)


def with_own_image():
    tab = editor(WORDS).press("choose-picture", 8).choose_file("image-file", "our_school.png", PNG)
    return tab.key("Escape").type("show", "picture").press("start")


def test_an_own_image_is_printed_here_and_elsewhere_its_word_takes_its_place():
    tab = with_own_image()
    picture, _, word = answers(tab)[-1].partition("] ")
    link = link_to(PRINT, words="\n".join(answers(tab)), size="3", free="0", show="picture")
    here, elsewhere = tab.another_tab(link).settle(), Driver(link).settle()
    assert word == "our school" and f"{picture}]" in pictures(here) and word not in here.text
    assert "[image" not in "".join(pictures(elsewhere)) + elsewhere.text and word in elsewhere.text


def own_images(storage):
    return {key: text for key, text in storage.items() if key.startswith("image/")}


def test_own_images_travel_in_the_games_file():
    tab = with_own_image().press("open-share").type("with", "colleague").press("export-game")
    other = my_games()
    other.choose_file("game-file", "game.json", tab.device.downloads[-1][1].encode())
    assert own_images(other.storage) == own_images(tab.storage) != {}


@pytest.mark.parametrize(
    "images", [[{"address": 'data:image/png;base64,A")}*{color:red', "name": "x"}], [{}], 7, ["x"], None]
)
def test_a_file_with_anything_but_an_image_among_its_images_says_so(images):
    tab = with_own_image().press("open-share").type("with", "colleague").press("export-game")
    spoiled = json.loads(tab.device.downloads[-1][1]) | {"images": images}
    other = my_games()
    other.choose_file("game-file", "game.json", json.dumps(spoiled).encode())
    assert "without its images" in other.errors["game-file"] and not own_images(other.storage)


def test_an_image_as_it_is_stored_opens_and_can_be_deleted_with_a_way_back():
    stored = {"image/29ab04db": '{"format": 1, "address": "data:image/png;base64,iVBORw==", "name": "Gran"}'}
    tab = editor("", dict(stored)).press("choose-picture").press("delete-image")
    assert not own_images(tab.storage)
    assert own_images(tab.press("undo").storage) == stored


def test_images_past_the_limits_are_refused():
    tab = editor().press("choose-picture")
    assert "limit is 20 MB" in tab.choose_file("image-file", "huge.png", PNG + bytes(21 * 2**20)).errors["image-file"]
    assert "not an image" in tab.choose_file("image-file", "notes.txt", b"hello").errors["image-file"]
    tab.storage.update({f"image/{number:08x}": "{}" for number in range(75)})
    assert "can keep 75" in tab.choose_file("image-file", "one.png", PNG).errors["image-file"]
    assert len(own_images(tab.storage)) == 75


def test_with_maths_the_rows_of_one_answer_are_its_several_clues():
    rows = "12, 3 x 4\n12, 2 x 6\n" + "\n".join(f"{number}, {number} + 0" for number in range(7))
    tab = start(paste(new_game(maths="1"), rows))
    assert tab.table.view(None).variety.clues(1) == ["3 x 4", "2 x 6"]


def test_the_picker_offers_no_rude_picture_and_a_game_that_has_one_opens_whole():
    tab = editor("beer\nbomb\ncat").press("add-pictures").press("choose-picture").type("picture-search", "finger")
    assert "👆" in "".join(pictures(tab))
    assert not {"🖕", "🍺", "💣"} & set("".join(pictures(tab)))
    own = [*ANIMALS[:6], "🍺", "💣"]
    assert sorted(pictures(card_of(own).reload())) == sorted(own)
