"""A round follows its game, and a link to a teacher's own game knows its cards."""

import pytest

from engine import Table
from engine.bingo.cards.sets import count_in
from tests.ui.caller.teaching import (
    FRUIT,
    PETS,
    agreed,
    answers,
    box,
    by_hand,
    edit,
    make_cards,
    my_games,
    new_game,
    on,
    own_games,
    play,
    play_game,
    rows,
    start,
    tiles,
    typed,
)
from tests.ui.driver import Driver, SmallStorage
from tools.links import CALLER, EDITOR, GAMES, link_to

CLUED = [f"{pet}\tclue {pet}" for pet in PETS]


def in_play(begin):
    return begin().press("open-menu").press("open-voice").type("listen", "0").press("close").play("call 1")


BEGINNINGS = {
    "own": lambda: play(CLUED, "Pets", by_hand()),
    "lesson": lambda: my_games(by_hand()).press("play", "capitals-europe"),
    "link": lambda: Driver(link_to(CALLER, embed="1", manual="1", words="\n".join(CLUED), size="3")),
}


@pytest.mark.parametrize("where", ["this tab", "another tab"])
@pytest.mark.parametrize("begin", BEGINNINGS.values(), ids=BEGINNINGS)
def test_a_clue_corrected_during_play_reaches_the_stage_new_cards_and_the_embed_code(begin, where):
    tab = in_play(begin)
    editor = (tab if where == "this tab" else tab.another_tab()).press("open-menu").go("Edit this game")
    editor.type("clue-0-0", "corrected")
    tab.press("start") if editor is tab else tab.catch_up()
    for each in (tab, tab.reload()):
        assert (bool(each.find("data-call", "corrected")), each.strips) == (True, "")
    make_cards(tab)
    assert "corrected" in Driver(tab.press("open-cards").find("target", "_blank")[0]["href"]).type("sheet", "1").text
    embedded = Driver(box(tab.press("close").press("open-menu").press("open-share").type("with", "page"), "embed-link"))
    assert embedded.play("call 1").find("data-call", "corrected")
    assert (len(tab.table.view(0).calls), len(own_games(tab))) == (1, 1)


def test_a_corrected_clue_keeps_the_printed_cards():
    tab = play(CLUED, "Pets")
    code = make_cards(tab)
    assert "no longer match" not in edit(tab, "Pets").type("clue-0-0", "purrs").text
    view = start(tab).table.view(0)
    assert (view.cards, view.variety.call(1)) == (code, "purrs")


def with_a_changed_answer():
    tab = play(CLUED, "Pets")
    code = make_cards(tab, ["Ann"])
    edit(tab.press("call"), "Pets").type("clue-1-0", "barks").type("answer-0", "yak")
    return tab, code


@pytest.mark.parametrize("reloads", [False, True])
def test_a_changed_answer_says_that_the_cards_no_longer_match_and_can_be_undone(reloads):
    tab, code = with_a_changed_answer()
    tab = tab.reload() if reloads else tab
    assert f"The 30 cards that you made ({code}) no longer match" in tab.text
    assert rows(tab.press("back-to-the-cards"))[:2] == [["cat", "clue cat"], ["dog", "barks"]]
    assert ("no longer match" in tab.text, start(tab).strips) == (False, "")


def test_new_cards_are_for_the_same_class_and_the_round_goes_on_until_the_teacher_says():
    tab, old = with_a_changed_answer()
    assert (tab.press("new-cards").value("names"), tab.find("data-code", old)) == ("Ann", [])
    assert ("no longer match" in start(tab.press("close")).strips, answers(tab)) == (True, PETS)
    view = tab.press("again", "changed").press("confirm").table.view(0)
    assert (view.variety.answers[0], view.cards in ("", old), tab.strips) == ("yak", False, "")


def test_the_caller_offers_new_cards_or_undo_too():
    tab, old = with_a_changed_answer()
    undone = Driver(f"#{CALLER}", dict(tab.storage)).press("undo-edits")
    assert (undone.strips, typed(edit(undone, "Pets"))) == ("", PETS)
    renewed = Driver(f"#{CALLER}", dict(tab.storage)).press("new-cards").press("confirm")
    assert (answers(renewed)[0], renewed.value("names"), renewed.find("data-code", old)) == ("yak", "Ann", [])


def test_a_round_that_has_not_begun_and_has_no_cards_just_takes_the_new_answers():
    tab = my_games(edit(play(PETS, "Pets"), "Pets").type("answer-0", "yak")).go("The caller")
    assert (tab.strips, answers(tab.press("call"))[0]) == ("", "yak")


def test_a_round_outlasts_a_list_that_is_emptied():
    tab = edit(play(PETS, "Pets").press("call"), "Pets")
    for _ in PETS:
        tab.press("remove-row", 0)
    assert len(my_games(tab).go("The caller").press("call").table.view(0).calls) == 2
    assert typed(edit(tab.press("undo-edits"), "Pets")) == PETS


def test_a_pattern_that_is_changed_in_the_editor_is_played_for_at_once_and_next_time():
    tab = play(PETS, "Pets")
    make_cards(tab)
    edit(tab.press("call"), "Pets").press("open-pattern").press("choose", "corners")
    assert start(tab).table.view(0).pattern.key == "corners"
    tab.press("open-pattern").press("choose", "blackout").press("open-cards").type("count", "31").press("resize")
    assert tab.reload().press("open-menu").press("again").press("confirm").table.view(0).pattern.key == "corners"


def test_the_callers_undo_takes_unfinished_rows_to_the_bin_with_the_rest():
    tab = start(new_game(CLUED, title="Pets").type("clue-8-0", "x" * 201))
    make_cards(tab)
    start(edit(tab.press("call"), "Pets").press("remove-row", 0)).press("undo-edits")
    assert typed(edit(tab, "Pets")) == PETS
    assert "x" * 201 in tab.press("open-bin").press("put-back").text


def test_an_edit_does_not_take_over_a_round_that_another_tab_has_begun_since():
    tab = my_games().press("play", "farm").press("open-menu").go("Edit this game")
    other = play(PETS, "Pets", tab.another_tab(f"#{GAMES}"))
    tab.type("title", "My farm")
    assert (other.catch_up().title, other.strips) == ("Pets · Parlor", "")


def own_embed():
    tab = play(PETS, "Pets")
    code = make_cards(tab, ["Ann", "Bo"])
    return tab.another_tab(box(tab.press("open-share").type("with", "page"), "embed-link")), code


@pytest.mark.parametrize(
    "use",
    [
        lambda tab: tab.press("call"),
        lambda tab: tab.press("open-cards").type("count", "35").press("resize"),
        lambda tab: tab.press("open-menu").press("open-voice").type("speak", "1"),
        lambda tab: start(tab.press("open-menu").go("Edit this game").type("clue-0-0", "purrs")),
    ],
)
def test_a_teachers_own_embed_names_the_pupils_and_neither_loses_them_nor_doubles_the_game(use):
    tab, _ = own_embed()
    assert own_games(use(tab).another_tab(f"#{GAMES}")) == ["Pets"]
    for each in (tab.reload(), tab.another_tab(f"#{CALLER}")):
        assert each.press("open-check").type("card", "2").enter("card").announcement.startswith("Bo (card 2)")


def test_an_embed_keeps_its_links_cards_but_takes_those_of_another_game_that_is_played_there():
    tab, code = own_embed()
    tab.press("open-cards").type("names", "Ann").press("close")
    make_cards(tab.another_tab(f"#{CALLER}").press("open-cards").press("put-away").press("close"))
    assert tab.catch_up().press("call").table.view(0).cards == code
    play(FRUIT, "Fruit", tab).press("call").press("open-menu").go("Edit this game")
    assert make_cards(tab) == start(tab).press("call").table.view(0).cards


@pytest.mark.parametrize("count", [1, 12, 34])
@pytest.mark.parametrize("is_under_way", [False, True])
def test_a_games_first_cards_are_exactly_those_that_are_printed(count, is_under_way):
    tab = edit(play(PETS, "Pets").press("call"), "Pets") if is_under_way else new_game(PETS, title="Pets")
    tab.press("print-cards").type("count", str(count)).press("print")
    code = tab.text.partition("The code of these cards is ")[2].partition(".")[0]
    assert count_in(code) == count
    assert code in play_game(tab, "Pets").press("open-check").dialog


@pytest.mark.parametrize(
    "hand_out",
    [
        lambda tab: tab.press("print"),
        lambda tab: tab.print_from_the_menu(),
        lambda tab: edit(tab, "Pets").press("print-cards"),
        lambda tab: on(tab, "Pets", "open-cards").follow(tab.device.links[-2]),
    ],
)
def test_printing_a_few_cards_keeps_those_that_may_be_out(hand_out):
    tab = hand_out(new_game(PETS, title="Pets").press("print-cards"))
    assert "30 cards" in tiles(tab.type("count", "2").press("print"))["Pets"].text


@pytest.mark.parametrize(("field", "text"), [("names", "Ada\nBo\nCy"), ("deal", "1")])
def test_printing_keeps_new_cards_that_another_tab_has_named_or_dealt(field, text):
    tab = new_game(PETS, title="Pets").press("print-cards")
    on(my_games(tab.another_tab()), "Pets", "open-cards").type(field, text)
    tab.catch_up().type("count", "2").press("print")
    assert count_in(play_game(tab, "Pets").table.view(0).cards) == 30


@pytest.mark.parametrize(("count", "kept"), [("12", 12), ("34", 34), ("none", 30)])
def test_cards_that_are_printed_from_the_browsers_menu_can_be_checked(count, kept):
    tab = new_game(PETS, title="Pets").press("print-cards").type("count", count).print_from_the_menu()
    assert count_in(play_game(tab, "Pets").table.view(0).cards) == kept


def test_the_print_page_never_shortens_a_set_that_has_changed_since():
    tab = new_game(PETS, title="Pets").press("print-cards")
    link = tab.address
    on(tab, "Pets", "open-cards").type("count", "34").press("resize")
    assert "34 cards" in tiles(tab.follow(link).type("count", "2").press("print"))["Pets"].text


def first_release():
    return {"game/caller": Table.start("caller", words=PETS, size=3).dumps()}


@pytest.mark.parametrize(
    "replace",
    [
        lambda tab: agreed(tab.press("open-menu").press("again")),
        lambda tab: start(tab.follow(link_to(EDITOR, lesson="farm"))),
    ],
)
def test_a_game_of_the_first_release_is_kept_before_its_round_is_replaced(replace):
    assert own_games(replace(Driver(f"#{CALLER}", first_release()))) == ["cat, dog, owl…"]


def test_a_game_of_the_first_release_waits_for_room():
    storage = SmallStorage(first_release(), room=120)
    Driver(f"#{GAMES}", storage)
    assert own_games(Driver(f"#{GAMES}", storage.leave(5000))) == ["cat, dog, owl…"]


@pytest.mark.parametrize("undo", ["at the caller", "in the editor", "never"])
def test_a_round_keeps_each_sides_voice_when_its_game_is_swapped(undo):
    tab = play(CLUED, "Pets", language="es", calling="by-ear")
    make_cards(tab)
    tab = edit(tab.press("call"), "Pets").press("swap").reload()
    start(tab.press("back-to-the-cards") if undo == "in the editor" else tab)
    (tab.press("undo-edits") if undo == "at the caller" else tab).press("call").press("reveal")
    assert tab.device.voices_used == ["Kate", "Mónica"]


def test_cards_and_play_also_say_that_the_earlier_cards_no_longer_match():
    tab, old = with_a_changed_answer()
    assert (
        f"{old} no longer match"
        in play_game(play_game(Driver(f"#{GAMES}", dict(tab.storage)), "Rhymes"), "Pets").strips
    )
    assert f"({old}) no longer match" in on(tab, "Pets", "open-cards").dialog
    assert tab.press("make").value("names") == "Ann"
