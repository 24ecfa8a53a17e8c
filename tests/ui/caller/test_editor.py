"""The editor's table, and how a round follows the game that is edited."""

import re

import pytest

from tests.ui.caller.teaching import (
    FRUIT,
    PETS,
    answers,
    box,
    edit,
    make_cards,
    my_games,
    new_game,
    own_games,
    paste,
    play,
    play_game,
    rows,
    start,
    tiles,
    typed,
)
from tests.ui.driver import Driver
from tools.links import CALLER, EDITOR, link_to

CLUED = [f"{pet}\tclue {pet}" for pet in PETS]


def marks(tab):
    return {each["id"].removeprefix("mark-"): each.text for each in tab.find("id") if each["id"].startswith("mark-")}


def focused(tab):
    return [each["name"] for each in tab.find("data-take-focus")]


def card(tab):
    return [each.text for each in tab.find("class", "handout-squares")[0].inside if each.text not in ("", "Free")]


def calls_expected(tab):
    return int(re.match(r"About (\d+) calls with 30 cards: \d+ minutes? at", box(tab, "length"))[1])


def test_a_list_is_kept_from_its_first_key_and_an_empty_one_is_not():
    tab = new_game(size="4")
    assert (tab.storage, focused(tab)) == ({}, ["answer-0"])
    assert typed(tab.type("answer-0", "c").reload()) == ["c"]
    assert tab.type("answer-0", "").storage == {}


def test_enter_adds_a_row_under_the_cursor_and_no_second_blank_one():
    tab = new_game(["cat", "owl"]).enter("clue-0-0")
    assert focused(tab) == ["answer-1"]
    assert focused(tab.enter("answer-1")) == ["answer-1"]
    tab.type("answer-1", "dog").enter("answer-2").type("answer-3", "hen").type("answer-3", "hen\n")
    assert (focused(tab), typed(tab.reload())) == (["answer-4"], ["cat", "dog", "owl", "hen"])


def test_a_paste_adds_rows_and_replaces_none():
    tab = new_game(PETS).type("answer-1", "fig\nplum\ncat")
    assert (typed(tab), tab.notice) == (["cat", "dog", "fig", "plum", *PETS[2:]], "2 rows added. 1 was there already.")
    assert typed(tab.press("undo-edit")) == PETS


def test_a_column_that_is_pasted_among_the_clues_fills_them_downwards():
    assert rows(new_game(PETS[:4]).type("clue-1-0", "barks\n\nclucks\n")) == [
        ["cat"],
        ["dog", "barks"],
        ["owl"],
        ["hen", "clucks"],
    ]


def test_a_line_of_words_with_commas_is_a_list_and_a_clue_with_commas_is_not():
    tab = paste(new_game(), ", ".join(PETS)).type("clue-0-0", ", ".join(FRUIT))
    assert (typed(tab), rows(tab)[0]) == (PETS, ["cat", ", ".join(FRUIT)])


@pytest.mark.parametrize("text", ["a: b", "3 - 2", "=SUM(A1)", "1. one", "# x", '"q"', "a, b", "a | b"])
def test_a_cell_has_no_syntax(text):
    tab = new_game(PETS).type("answer-9", text).type("clue-0-0", text)
    variety = start(tab.reload()).table.view(0).variety
    assert (variety.answers[-1], variety.clues(1)) == (text, [text])


@pytest.mark.parametrize("maths", ["0", "1"])
def test_an_answer_has_several_clues_each_in_its_own_cell(maths):
    tab = new_game(CLUED, maths=maths).press("add-clue", 0)
    assert focused(tab) == ["clue-0-1"]
    tab = tab.type("clue-0-1", "purrs").reload()
    assert rows(tab)[0] == ["cat", "clue cat", "purrs"]
    embedded = Driver(box(tab.press("open-share").type("with", "page"), "embed-link")).press("call")
    assert embedded.table.view(0).variety.clues(1) == ["clue cat", "purrs"]


@pytest.mark.parametrize("way", ["typed", "pasted"])
def test_an_answer_with_its_clues_on_one_line_does_not_pass_for_one_answer_in_a_copied_lesson(way):
    tab, line = edit(my_games(), "Equivalent fractions"), "1/7: 2/14 | 3/21"
    last = len(rows(tab))
    if way == "typed":
        assert list(marks(tab.type(f"answer-{last}", line))) == [f"answer-{last}"]
        tab.press("part-row")
    else:
        paste(tab, f"{line}\n2/7: 4/14 | 6/21")
    assert (rows(tab)[last], marks(tab)) == (["1/7", "2/14", "3/21"], {})
    assert "1/7" not in answers(my_games(start(tab)).press("play", "equivalent-fractions"))


@pytest.mark.parametrize(
    ("cell", "text", "cause", "left"),
    [
        ("answer-9", "x" * 201, "201 characters, and the limit is 200", 9),
        ("answer-9", "dog", "“dog” is in row 2 already", 9),
        ("answer-9", "a\0b", "not text", 9),
        ("clue-9-0", "no answer", "needs an answer", 9),
        ("answer-3", "", "needs an answer", 8),
        ("clue-3-0", "x" * 201, "201 characters", 9),
    ],
)
def test_a_bad_cell_is_marked_and_kept_and_the_rest_stays_good(cell, text, cause, left):
    tab = new_game(CLUED, title="Pets").type(cell, text)
    again = tab.reload()
    assert (rows(again), marks(again)) == (rows(tab), marks(tab))
    [sentence] = marks(tab).values()
    assert cause in sentence
    assert "1 row to mend" in tiles(tab)["Pets"].text
    assert len(answers(play_game(tab, "Pets"))) == left


def test_bad_rows_keep_their_places_among_blank_ones():
    tab = new_game(CLUED).enter("answer-0").type("answer-3", "cat").type("clue-5-0", "x" * 201).type("answer-7", "")
    assert rows(tab.reload()) == rows(tab)


def test_a_clue_that_has_two_answers_is_warned_of_and_stays_in_the_game():
    tab = new_game(CLUED).type("clue-4-0", "Clue  DOG")
    assert marks(tab) == {
        "clue-1-0": "This clue has two answers: it also calls “cow”, in row 5.",
        "clue-4-0": "This clue has two answers: it also calls “dog”, in row 2.",
    }
    assert start(tab).table.view(0).variety.call(5) == "Clue DOG"


def test_undo_goes_back_through_every_kind_of_edit_and_redo_forward():
    tab = new_game(CLUED)
    steps = [
        lambda: [tab.type("answer-0", "lion"[:length]) for length in range(5)],
        lambda: tab.press("remove-row", 2),
        lambda: tab.press("swap"),
        lambda: [tab.type("title", title) for title in ("P", "Pe", "Pets ")],
        lambda: tab.type("language", "fr"),
        lambda: tab.type("calling", "spoken"),
    ]

    def state(tab):
        return rows(tab), tab.value("title").strip(), tab.value("language"), tab.value("calling")

    states = [state(tab), *(step() and state(tab) for step in steps)]
    assert [state(tab.key("Control+z")) for _ in steps] == states[-2::-1]
    assert state(tab.reload()) == states[0]
    assert [state(tab.press("redo-edit")) for _ in steps] == states[1:]


def test_a_removed_row_stays_in_sight_so_that_no_other_slides_under_the_finger():
    def in_sight():
        return [
            re.search("[a-z]{3}", each.text.replace("Picture for row", ""))[0] for each in tab.find("tag", "tr")[1:-1]
        ]

    tab = new_game(PETS).press("remove-row", 4).press("remove-row", 1).press("remove-row", 3)
    assert (in_sight(), typed(tab)) == (PETS, ["cat", "owl", "hen", "fox", "bee", "ant"])
    assert len(tab.type("answer-0", "yak").find("tag", "tr")) == 8


def test_swap_exchanges_the_sides_with_their_languages_and_pictures():
    tab = new_game(["🐱 cat\tel gato", "dog"], clue_language="es").press("swap")
    assert (rows(tab), tab.value("language"), tab.value("clue-language")) == (
        [["el gato", "🐱 cat"], ["dog"]],
        "es",
        "",
    )
    assert rows(tab.press("swap")) == [["cat", "el gato"], ["dog"]]
    assert tab.find("data-picture", "🐱")


def test_the_card_beside_the_table_is_live():
    tab = new_game(PETS[:3])
    assert sorted(card(tab)) == sorted(PETS[:3])
    assert len(card(paste(tab, "\n".join(PETS[3:] + FRUIT)))) == 16
    assert "yak" in card(tab.type("answer-18", "yak"))


def test_a_long_list_is_shown_a_page_at_a_time_and_a_bad_cell_elsewhere_can_be_reached():
    tab = new_game([f"word {n}" for n in range(1000)])
    assert (len(rows(tab)), typed(tab.press("turn-to", 40))[0]) == (40, "word 40")
    assert "1,000 answers, and this is one more" in marks(tab.press("last-row").type("answer-1000", "x"))["answer-1000"]
    assert focused(tab.reload().press("go-to")) == ["answer-1000"]


def test_the_seven_times_table_lasts_and_can_be_made_shorter_or_longer():
    tab = Driver(link_to(EDITOR, lesson="times", tables="7"))
    assert (tab.value("title"), calls_expected(tab)) == ("7 times table", 10)
    assert [calls_expected(tab.press("shorter")) for _ in range(4)] == [6, 4, 2, 2]
    assert "as short as it gets" in tab.notice
    assert start(tab.press("longer")).table.view(0).pattern.key == "two-lines"


def test_a_pattern_is_chosen_and_gives_way_if_the_card_no_longer_has_it():
    tab = new_game([*PETS, *FRUIT, *"abcdef"]).press("open-pattern").press("choose", "heart")
    assert box(tab, "pattern") == "Heart"
    assert start(tab.type("size", "4")).table.view(0).pattern.key == "two-lines"


def test_a_game_of_numbers_has_choices_and_no_table():
    tab = edit(my_games(), "90-ball bingo").type("title", "Friday").type("language", "de")
    assert (rows(tab), start(tab).language, len(tab.table.view(0).waiting)) == ([], "de", 90)
    assert own_games(tab) == ["Friday"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"id": "x"}, "not in My games"),
        ({"lesson": "x"}, "no ready-made game"),
        ({"lesson": "times", "tables": "99"}, "from 1 to 25"),
    ],
)
def test_a_link_to_no_game_says_so_and_begins_a_new_one(query, cause):
    tab = Driver(link_to(EDITOR, **query))
    assert (cause in tab.notice, typed(tab)) == (True, [])


def test_a_link_with_too_few_words_leads_to_the_editor():
    tab = Driver(link_to(CALLER, words="cat\ndog")).go("Edit the list")
    assert typed(tab) == ["cat", "dog"]


# Two tabs


def test_cards_made_in_another_tab_outlive_an_edit_here():
    tab = play(PETS, "Pets")
    other = tab.another_tab()
    edit(tab, "Pets")
    code = make_cards(other)
    assert code in tiles(tab.type("title", "Animals").press("undo-edit"))["Pets"].text


def test_a_list_that_is_edited_in_two_tabs_follows_or_keeps_both_versions():
    tab = new_game(PETS)
    other = tab.another_tab().type("answer-9", "yak")
    assert typed(tab.catch_up())[-1] == "yak"
    other.type("answer-10", "gnu")
    assert "changed in another tab too" in tab.type("answer-10", "emu").strips
    assert typed(tab.press("open-bin").press("put-back").press("close"))[-1] == "gnu"


def test_undo_after_another_tab_has_given_an_image_its_word_ends():
    tab = Driver(link_to(CALLER, words="\n".join(["[image 3fa9c1d2]", *PETS]), size="3"))
    make_cards(tab)
    tab.press("open-menu").go("Edit this game").another_tab().type("answer-0", "Gran")
    assert "no longer match" not in tab.catch_up().press("back-to-the-cards").text


@pytest.mark.parametrize("text", ["clue\n" * 5000, "a clue\n" * 600_000], ids=len)
def test_a_long_paste_among_the_clues_adds_nothing_to_the_game(text):
    tab = new_game(PETS).type("clue-0-0", text)
    assert [len(text) < 1000 for key, text in tab.storage.items() if key.startswith("shelf/")] == [True]


def test_rows_that_a_game_has_no_room_for_are_refused():
    tab = new_game([f"word {n}" for n in range(995)]).type("answer-0", "\n".join(PETS))
    assert "room for 5 more, not 9" in tab.press("add-rows").notice


def test_undo_leaves_the_pattern_settled_once_there_are_cards():
    tab = new_game(PETS).type("clue-0-0", "purrs")
    make_cards(tab)
    assert '"auto"' not in "".join(tab.press("undo-edit").storage.values())


@pytest.mark.parametrize("lesson", ["times", "equivalent-fractions", "spanish-food"])
def test_two_swaps_give_the_list_back(lesson):
    tab = Driver(link_to(EDITOR, lesson=lesson))
    before = rows(tab)
    assert (rows(tab.press("swap").press("swap")), marks(tab)) == (before, {})


@pytest.mark.parametrize(
    "text", ["いぬ、ねこ、とり、うま、さる", "قطة، كلب، طير، حصان، قرد", "cat, dog, pig, hen, cow"]
)
def test_a_list_on_one_line_becomes_rows_in_any_script(text):
    assert len(rows(paste(new_game(), text))) == 5


def test_clues_that_a_paste_fills_downwards_are_said_to_be_and_can_be_taken_back():
    tab = new_game(CLUED).type("clue-0-0", "A clue on\ntwo lines")
    assert "2 rows from here down" in tab.notice
    assert rows(tab.press("undo"))[1] == ["dog", "clue dog"]


@pytest.mark.parametrize("way", ["print-cards", "open-cards"])
@pytest.mark.parametrize(("text", "cause"), [("yak: has horns", "answer and its clue"), ("cat", "in row 1 already")])
def test_a_marked_answer_is_pointed_out_before_cards_are_made(way, text, cause):
    tab = new_game(CLUED).type("answer-9", text).press(way)
    assert ("Row 10 needs a look" in tab.dialog, cause in tab.dialog) == (True, True)
    assert focused(tab.press("close")) == ["answer-9"]
    assert "Card" in tab.press(way).press("confirm").text


def test_cards_from_my_games_say_that_a_row_is_left_out():
    assert "1 row is left out" in my_games(new_game(PETS).type("answer-9", "cat")).press("open-cards").dialog


def test_a_title_that_is_typed_for_printing_names_a_game_that_has_none():
    assert own_games(new_game(PETS).press("print-cards").type("title", "Pets").press("print")) == ["Pets"]
