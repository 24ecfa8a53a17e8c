"""Bringing a list into the editor: bytes to text, text to rows, rows to entries."""

import pytest

from tests.engine.bingo.test_importing import EXPECTED, LISTS
from tests.engine.bingo.workbooks import workbook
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


@pytest.mark.parametrize("name", [name for name, case in EXPECTED.items() if case.get("ambiguous")])
def test_an_ambiguous_file_is_right_after_at_most_one_switch(name):
    tab, case = editor().choose_file("file", name, (LISTS / name).read_bytes()), EXPECTED[name]
    if "encoding" in case:
        assert "choose another encoding" in tab.text
        tab.type("encoding", case["encoding"])
    elif entries(tab) != case["entries"]:
        tab.click(tab.find("data-action", "mend")[0])
    assert entries(tab) == case["entries"]


def test_the_menu_of_encodings_shows_what_each_makes_of_the_file():
    tab = editor().choose_file("file", "fruit.txt", "apple\nяблоко".encode("cp1251"))
    assert "Cyrillic (Windows): яблоко" in tab.text
    assert not editor().choose_file("file", "fruit.txt", b"apple\npear").find("name", "encoding")
    assert not editor().choose_file("file", "fruit.pdf", b"%PDF-\xe2").find("name", "encoding")


def test_a_file_that_is_refused_for_its_encoding_still_has_the_menu():
    tab = editor().choose_file("file", "pets.txt", "cat\ndog".encode("utf-16-le"))
    assert "another encoding" in tab.errors["file"]
    assert tab.type("encoding", "utf_16_le").value("words") == "cat\ndog"
    assert not tab.errors


def test_a_sheet_is_chosen_by_name():
    book = workbook({"Cover": [], "Pets": [["cat, tame"], ["dog"]], "Sea": [["eel", "long"]]})
    tab = editor().choose_file("file", "Animals.xlsx", book)
    assert (tab.value("sheet"), answers(tab)) == ("Pets", ["cat, tame", "dog"])
    assert entries(tab.type("sheet", "Sea")) == [["eel", "long"]]
    assert "nothing in “Cover”" in tab.type("sheet", "Cover").errors["file"]
    assert answers(tab.type("sheet", "Pets")) == ["cat, tame", "dog"]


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


def test_any_separator_can_be_typed_or_taken_from_a_note():
    tab = editor("cat is small\ndog is loud").type("separator", "other").type("other-separator", " is ")
    assert entries(tab) == [["cat", "small"], ["dog", "loud"]]
    tab = editor("cat / it purrs\ndog / it barks").press("mend")
    assert (tab.value("other-separator"), entries(tab)[0]) == ("/", ["cat", "it purrs"])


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
