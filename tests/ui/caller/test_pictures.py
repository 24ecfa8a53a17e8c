"""Pictures and maths on the stage, on cards and on paper; the picker; a teacher's own images; the lessons."""

import json

import pytest

from engine.bingo import CardSet, Words
from engine.bingo.lessons import LESSONS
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
    return Driver(link_to(CALLER), storage).press("open-words").type("words", words)


def answers(tab):
    return list(tab.table.view(None).variety.answers)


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
    tab = editor(SUMS).type("maths", "1").press("start").press("open-menu").press("open-voice")
    tab.type("speak", "1").type("manual", "1").key("Escape").play("call 2")
    assert tab.device.spoken[-1] == "one and a half"
    paper = Driver(link_to(PRINT, words=SUMS, size="3", maths="1")).settle()
    for each in (tab, tab.reload(), paper, card_of(SUMS.splitlines(), "&maths=1")):
        assert {"mfrac", "msup", "msqrt", "mroot"} <= tags(each)
        assert "<b>1" not in each.html


def test_add_pictures_suggests_one_for_each_word_and_can_be_undone():
    tab = editor(WORDS).press("add-pictures")
    assert "7 pictures added. 1 word has none" in tab.notice
    assert tab.press("undo").key("Escape").value("words") == WORDS
    tab.press("add-pictures").key("Escape").type("show", "picture").press("start")
    assert answers(tab)[:2] == ["🐱 cat", "🐶 dog"] and answers(tab)[-1] == "because"
    assert tab.reload().press("open-new-game").press("start").table.view(None).variety.show == "picture"


def test_the_picker_adds_changes_and_removes_a_picture():
    tab = editor().press("choose-pictures").type("picture-search", "fro").press("pick", "🐸").press("pick", "🐸")
    assert "in the list twice" in tab.notice
    tab.type("picture-search", "zorro").press("pick", "🦊").press("choose-entry", 0)
    assert tab.value("picture-search") == "frog"
    tab.type("picture-search", "turtle").press("pick", "🐢").press("choose-entry", 1).press("remove-picture")
    assert "No picture matches" in tab.type("picture-search", "zzzz").dialog
    assert tab.key("Escape").value("words") == "🐢 frog\nfox"


def test_the_picker_does_not_open_over_a_list_that_it_would_lose():
    tab = editor("x" * 201).press("choose-pictures")
    assert "too long" in tab.notice and tab.value("words") == "x" * 201


def with_own_image():
    tab = editor(WORDS).press("add-pictures").choose_file("image-file", "our_school.png", PNG)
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
    tab = with_own_image().press("open-new-game").press("export-game")
    other = Driver(link_to(CALLER)).press("open-menu").press("open-shelf")
    other.choose_file("game-file", "game.json", tab.device.downloads[-1][1].encode())
    assert own_images(other.storage) == own_images(tab.storage) != {}


@pytest.mark.parametrize(
    "images", [[{"address": 'data:image/png;base64,A")}*{color:red', "name": "x"}], [{}], 7, ["x"], None]
)
def test_a_file_with_anything_but_an_image_among_its_images_says_so(images):
    tab = with_own_image().press("open-new-game").press("export-game")
    spoiled = json.loads(tab.device.downloads[-1][1]) | {"images": images}
    other = Driver(link_to(CALLER)).press("open-menu").press("open-shelf")
    other.choose_file("game-file", "game.json", json.dumps(spoiled).encode())
    assert "without its images" in other.errors["game-file"] and not own_images(other.storage)


def test_an_image_as_it_is_stored_opens_and_can_be_deleted_with_a_way_back():
    stored = {"image/29ab04db": '{"format": 1, "address": "data:image/png;base64,iVBORw==", "name": "Gran"}'}
    tab = editor("", dict(stored)).press("choose-pictures").press("delete-image")
    assert not own_images(tab.storage)
    assert own_images(tab.press("undo").storage) == stored


def test_images_past_the_limits_are_refused():
    tab = editor().press("choose-pictures")
    assert "limit is 20 MB" in tab.choose_file("image-file", "huge.png", PNG + bytes(21 * 2**20)).errors["image-file"]
    assert "not an image" in tab.choose_file("image-file", "notes.txt", b"hello").errors["image-file"]
    tab.storage.update({f"image/{number:08x}": "{}" for number in range(75)})
    assert "can keep 75" in tab.choose_file("image-file", "one.png", PNG).errors["image-file"]
    assert len(own_images(tab.storage)) == 75


def test_each_lesson_has_a_tile_with_a_preview():
    tiles = Driver(link_to(CALLER)).press("open-lessons").find("data-lesson")
    assert [tile["data-lesson"] for tile in tiles] == list(LESSONS)
    assert all(each.text for tile in tiles for each in tile.inside if "lesson-sample" in each.classes)


@pytest.mark.parametrize("key", ["farm", "mixed-numbers", "addition", "french-food"])
def test_a_lesson_is_two_taps_from_playing(key):
    tab = Driver(link_to(CALLER)).press("open-lessons").press("play-lesson", key)
    assert not tab.dialog
    assert (tab.press("call").table.view(None).variety, tab.language) == (LESSONS[key].variety(), LESSONS[key].language)


def test_a_copy_of_a_lesson_can_be_changed_and_the_lesson_stays():
    tab = Driver(link_to(CALLER)).press("open-lessons").type("ready", "mixed-numbers").press("copy-lesson")
    tab.type("words", tab.value("words").replace("3 4/5", "9 1/2")).press("start")
    assert answers(tab)[-1] == "9 1/2" and tab.table.view(None).variety.maths
    assert "9 1/2" not in answers(tab.press("open-lessons").press("play-lesson", "mixed-numbers"))


def test_with_maths_the_rows_of_one_answer_are_its_several_clues():
    rows = "12, 3 x 4\n12, 2 x 6\n" + "\n".join(f"{number}, {number} + 0" for number in range(7))
    tab = editor(rows).type("maths", "1").press("start")
    assert tab.table.view(None).variety.clues(1) == ["3 x 4", "2 x 6"]


def test_the_picker_offers_no_rude_picture_and_a_game_that_has_one_opens_whole():
    tab = editor("beer\nbomb\ncat").press("add-pictures").type("picture-search", "finger")
    assert "👆" in "".join(pictures(tab))
    assert not {"🖕", "🍺", "💣"} & set("".join(pictures(tab)))
    own = [*ANIMALS[:6], "🍺", "💣"]
    assert sorted(pictures(card_of(own).reload())) == sorted(own)
