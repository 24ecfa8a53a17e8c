"""Bringing a list into the editor: bytes to text, text to rows, rows to entries."""

import pytest

from engine.bingo import read_word_list
from tests.engine.bingo.office_files import workbook
from tests.engine.bingo.test_importing import EXPECTED, LISTS
from tests.ui.caller.teaching import (
    PETS,
    edit,
    my_games,
    new_game,
    own_games,
    tiles,
    typed,
)
from tests.ui.driver import Driver

FARM = "cow,it moos,farm\npig,it oinks,sty\nhen,it clucks,coop"
LONG = "\n".join(f"word{number}" for number in range(1, 1501))


def editor(words=None):
    tab = new_game()
    return tab if words is None else tab.press("open-import").type("words", words)


def entries(tab):
    """What the step would add. It is ended on a copy of the device."""
    copy = Driver(tab.address, dict(tab.storage)).press("add-rows")
    lines = copy.press("export-list").device.downloads[-1][1].splitlines()[1:]
    return [[cell or None for cell in line[1:-1].split('","')] for line in lines]


def answers(tab):
    return [answer for answer, _ in entries(tab)]


def chosen(tab):
    return [tile["aria-pressed"] == "true" for tile in tab.find("data-action", "choose-reading")]


@pytest.mark.parametrize("name", EXPECTED)
def test_every_kind_of_file_is_right_after_at_most_one_tap(name):
    tab, case = editor().choose_file("file", name, (LISTS / name).read_bytes()), EXPECTED[name]
    readings = [entries(tab)]
    for number in range(1, len(places := chosen(tab))):
        assert chosen(tab.press("choose-reading", str(number))) == [place == number for place in range(len(places))]
        readings.append(entries(tab))
    assert readings == [
        list(map(list, each.entries))
        for found in [read_word_list((LISTS / name).read_bytes(), name)]
        for each in (found, *found.others)
    ]
    assert case["entries"] in readings


def test_a_clean_list_offers_no_other_reading():
    assert chosen(editor("cat - purrs\ndog - barks")) == []


def test_a_reading_that_was_tapped_outlasts_a_reload_and_more_typing_and_the_best_comes_back():
    tab = editor("1: uno\n2: dos").press("choose-reading", "1").reload()
    assert chosen(tab) == [False, True]
    assert entries(tab.type("words", "1: uno\n2: dos\n3: tres"))[2] == ["3", "tres"]
    assert answers(tab.press("choose-reading", "0")) == ["uno", "dos", "tres"]
    assert answers(tab.type("words", "cat - purrs\ndog - barks")) == ["cat", "dog"]


def test_another_list_or_another_sheet_is_read_afresh():
    tab = editor("1: uno\n2: dos").press("choose-reading", "1").type("words", "cat - purrs\ndog - barks")
    assert (chosen(tab), answers(tab)) == ([], ["cat", "dog"])
    book = workbook(
        {"A": [["cow - it moos"], ["pig - it oinks"], ["hen - it clucks"]], "B": [["eel", "long"], ["cod", "fat"]]}
    )
    tab.choose_file("file", "a.xlsx", book).type("sheet", "A").press("choose-reading", "1")
    assert entries(tab.type("sheet", "B")) == [["eel", "long"], ["cod", "fat"]]


def test_switches_that_spoil_the_list_leave_the_best_reading_on_offer():
    tab = editor("cat - purrs\ndog - barks").type("separator", "colon")
    assert chosen(tab) == [False]
    assert answers(tab.press("choose-reading", "0")) == ["cat", "dog"]


def test_what_was_left_out_of_a_file_is_still_said_after_a_reload():
    name = "workbook-filter-left-on.xlsx"
    assert (
        "3 hidden rows were left out" in editor().choose_file("file", name, (LISTS / name).read_bytes()).reload().text
    )


def test_numbers_in_front_can_be_kept_and_one_of_two_equal_rows_struck_out():
    assert answers(editor("1. Januar\n2. Februar").type("bullets", "kept")) == ["1. Januar", "2. Februar"]
    assert answers(editor("cat\ndog\ncat").press("strike", "2")) == ["cat", "dog"]


def test_a_paste_that_can_be_read_in_two_ways_is_shown_first():
    assert chosen(new_game().type("answer-0", "1: uno\n2: dos\n3: tres")) == [True, False]


def test_the_options_read_a_list_that_shows_no_sign_of_its_layout():
    tab = editor("hond\ndog\nkat\ncat").type("lines", "2")
    assert entries(tab) == [["hond", "dog"], ["kat", "cat"]]
    assert answers(editor("hond kat\nvis").type("ending", "space")) == ["hond", "kat", "vis"]


def test_the_menu_of_encodings_shows_what_each_makes_of_the_file():
    tab = editor().choose_file("file", "fruit.txt", "apple\nяблоко".encode("cp1251"))
    assert "Cyrillic (Windows): яблоко" in tab.text
    assert not editor().choose_file("file", "fruit.txt", b"apple\npear").find("name", "encoding")
    assert not editor().choose_file("file", "fruit.pdf", b"%PDF-\xe2").find("name", "encoding")


def test_a_file_that_is_refused_for_its_encoding_still_has_the_menu():
    tab = editor().choose_file("file", "pets.txt", "кот".encode("utf-16-le") + bytes(2))
    assert "not plain text" in tab.errors["file"]
    assert tab.type("encoding", "utf_16_le").value("words") == "кот"
    assert not tab.errors


def test_a_sheet_is_chosen_by_name():
    book = workbook({"Cover": [], "Pets": [["cat, tame"], ["dog"]], "Sea": [["eel", "long"]]})
    tab = editor().choose_file("file", "Animals.xlsx", book)
    assert (tab.value("sheet"), answers(tab)) == ("Pets", ["cat, tame", "dog"])
    assert entries(tab.type("sheet", "Sea")) == [["eel", "long"]]
    assert "nothing in “Cover”" in tab.type("sheet", "Cover").errors["file"]
    assert answers(tab.type("sheet", "Pets")) == ["cat, tame", "dog"]


def test_looking_at_another_sheet_loses_no_choice():
    rows = [line.split(",") for line in FARM.splitlines()]
    tab = editor().choose_file(
        "file", "Animals.xlsx", workbook({"Farm": rows, "Sea": [["eel", "long"], ["cod", "fat"]]})
    )
    tab.type("clue-column", "2").press("strike", "1").type("swap", "1")
    assert entries(tab.type("sheet", "Sea")) == [["long", "eel"], ["fat", "cod"]]
    assert entries(tab.type("sheet", "Farm")) == [["farm", "cow"], ["coop", "hen"]]
    assert "open-bin" not in tab.offered("data-action")


def test_another_encoding_keeps_the_switches():
    tab = editor().choose_file("file", "a.csv", "thé,tea\ncafé,coffee".encode("cp1252")).type("swap", "1")
    assert entries(tab.type("encoding", "cp1251"))[0] == ["tea", "thй"]


def test_a_merged_answer_becomes_a_row_with_both_clues():
    book = workbook(
        {"List": [["12", "3 × 4"], [None, "2 × 6"], ["8", "2 × 4"]]}, lambda book: book["List"].merge_cells("A1:A2")
    )
    tab = editor().choose_file("file", "Sums.xlsx", book).press("add-rows")
    assert [tab.value(cell) for cell in ("answer-0", "clue-0-0", "clue-0-1", "answer-1")] == [
        "12",
        "3 × 4",
        "2 × 6",
        "8",
    ]


def test_text_that_a_file_takes_the_place_of_comes_back_from_the_bin():
    tab = editor(FARM).type("answer-column", "2").choose_file("file", "thé.txt", "thé\ncafé".encode("cp1252"))
    assert tab.value("words") == "thé\ncafé"
    tab.press("open-bin").press("put-back").press("close")
    assert (tab.value("words"), answers(tab)) == (FARM, ["farm", "sty", "coop"])


def test_another_encoding_bins_only_what_was_typed_since():
    tab = editor().choose_file("file", "a.txt", "thé\ncafé".encode("cp1252")).type("encoding", "cp1250")
    assert "open-bin" not in tab.offered("data-action")
    tab.type("words", "thé\ncafé\nlait").type("encoding", "cp1251")
    assert tab.press("open-bin").press("put-back").press("close").value("words") == "thé\ncafé\nlait"


@pytest.mark.parametrize("data", [b"PK\x03\x04", b"", b"\x89PNG", b"a" * (2**20 + 1)], ids=len)
def test_a_file_that_is_refused_costs_nothing(data):
    tab = editor(FARM).choose_file("file", "list.xlsx", data)
    assert tab.errors["file"]
    assert tab.value("words") == FARM


def test_columns_are_chosen():
    tab = editor(FARM)
    assert entries(tab.type("clue-column", "2"))[0] == ["cow", "farm"]
    assert entries(tab.type("answer-column", "2"))[0] == ["farm", "cow"]
    assert entries(tab.type("answer-column", "0").type("clue-column", "rest"))[0] == ["cow", "it moos, farm"]
    assert entries(tab.type("clue-column", "none"))[0] == ["cow", None]
    assert answers(tab.type("answer-column", "all"))[:4] == ["cow", "it moos", "farm", "pig"]
    assert entries(tab.type("answer-column", "1"))[0] == ["it moos", "farm"]
    assert entries(tab.type("swap", "1"))[0] == ["farm", "it moos"]


def test_a_row_stays_struck_out_while_lines_come_and_go_and_a_heading_can_be_kept():
    tab = editor("Word\ncat\ndog\nowl").press("strike", "2")
    assert answers(tab) == ["cat", "owl"]
    assert answers(tab.type("words", "Word\nant\ncat\ndog\nowl").reload()) == ["ant", "cat", "owl"]
    assert answers(tab.press("strike", "0").press("strike", "3")) == ["Word", "ant", "cat", "dog", "owl"]
    assert "left out" not in tab.text
    assert answers(tab.press("strike", "0"))[0] == "ant"


def test_a_line_that_is_too_long_becomes_a_marked_row():
    tab = editor("cat\n" + "x" * 201 + "\ndog").press("add-rows")
    assert typed(tab) == ["cat", "x" * 201, "dog"]
    assert "201 characters" in tab.find("id", "mark-answer-1")[0].text


def test_any_separator_can_be_typed_or_taken_from_a_reading():
    tab = editor("cat is small\ndog is loud").type("separator", "other").type("other-separator", " is ")
    assert entries(tab) == [["cat", "small"], ["dog", "loud"]]
    tab = editor("cat+it purrs\ndog+it barks").press("choose-reading", "1")
    assert (tab.value("other-separator"), entries(tab)[0]) == ("+", ["cat", "it purrs"])


def test_a_long_list_offers_a_range():
    tab = editor(LONG)
    assert "1,500 entries" in tab.text
    assert "Add 1,000 rows" in tab.text
    assert "whole numbers" in tab.type("first", "x").text
    assert "between 1 and 1,500" in tab.type("first", "1501").text
    tab.type("first", "1201").type("last", "1230")
    assert tab.find("data-action", "strike")[0]["aria-label"] == "Strike out word1201"
    assert tab.press("add-rows").press("start").table.view(0).variety.answers == tuple(LONG.split()[1200:1230])


def test_a_random_pick_stays_until_another_is_asked_for():
    tab = editor(LONG).type("part", "pick").type("count", "30")
    picked = answers(tab)
    assert len(picked) == 30
    assert answers(tab.reload()) == picked
    assert answers(editor(LONG).type("part", "pick").type("count", "30")) != picked
    assert answers(tab.press("pick-again")) != picked
    picked = answers(tab)
    assert typed(tab.press("add-rows")) == picked


def test_rows_are_drawn_a_few_at_a_time():
    tab = editor("\n".join(LONG.split()[:100]))
    assert len(tab.find("data-action", "strike")) == 40
    assert len(tab.press("show-more").find("data-action", "strike")) == 100


def test_a_paste_past_the_limit_is_refused_and_the_list_stays():
    tab = editor(FARM).type("words", "é" * 600_000)
    assert "the limit is 1 MB" in tab.errors["words"]
    assert tab.value("words") == FARM


def test_a_text_too_long_to_type_in_is_kept_out_of_the_box():
    tab = editor("\n".join(f"{number:x>100}" for number in range(1100)))
    assert "1,100 lines" in tab.text
    assert not tab.find("name", "words")
    assert tab.press("cancel-import").press("open-import").value("words") == ""


def test_a_file_names_the_game_unless_the_teacher_has():
    tab = editor().choose_file("file", "Pets.txt", b"cat").choose_file("file", "Sea.txt", b"eel").press("add-rows")
    assert tab.value("title") == "Sea"
    assert tab.choose_file("file", "Farm.txt", b"cow").press("add-rows").value("title") == "Sea"
    assert typed(tab) == ["eel", "cow"]


def test_an_import_that_is_left_waits_for_its_own_game_and_no_other():
    tab = editor(FARM)
    assert "an import to finish" in tiles(tab)["No name"].text
    assert new_game(tab=tab).press("open-import").value("words") == ""
    assert edit(tab, "No name").value("words") == FARM
    assert own_games(tab.press("cancel-import")) == []
    assert edit(tab.press("open-bin").press("put-back").press("close"), "No name").value("words") == FARM


def test_a_paste_that_leaves_a_doubt_is_shown_before_it_becomes_rows():
    tab = new_game(PETS).type("answer-9", FARM)
    assert "Add 3 rows" in tab.text
    assert typed(tab.press("cancel-import")) == PETS


def test_nothing_of_a_long_paste_is_stored_with_the_game_or_its_copies():
    tab = new_game(title="Long").type("answer-0", "\n".join(f"word {n}\tclue {n}" for n in range(5000)))
    tab.type("last", "30").press("add-rows")
    for _ in range(13):
        my_games(tab).press("more").press("copy-game")
    stored = "".join(tab.storage.values())
    assert (stored.count("word 29"), "word 30" in stored, len(stored) < 20_000) == (14, False, True)


def test_each_reading_shows_the_row_in_which_they_differ():
    tab = editor("cat\ndog\nowl\nbee\nant\nfrog: It hops\ncow\npig\nhen")
    assert ["frog" in each.text for each in tab.find("class", "import-reading")] == [True, True]
