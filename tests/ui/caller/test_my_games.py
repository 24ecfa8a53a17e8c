"""My games: a teacher's games and the ready-made ones. Looking stores nothing, and nothing carries over."""

import json
import re

import pytest

from engine.bingo.lessons import LESSONS
from tests.ui.caller.teaching import (
    FRUIT,
    PETS,
    answers,
    box,
    delete,
    edit,
    make_cards,
    my_games,
    new_game,
    on,
    own_games,
    paste,
    play,
    play_game,
    tiles,
    typed,
)
from tests.ui.driver import Driver, in_bin
from tests.ui.test_owning import Counting
from tools.links import CALLER, GAMES, link_to


def kept(tab):
    return [key for key in tab.storage if key.startswith("shelf/")]


def test_five_presses_from_home_to_printed_cards():
    tab = Driver("#/").go("My games").go("New game").type("answer-0", "\n".join(PETS + FRUIT))
    tab.press("print-cards").settle()
    assert ("print" in tab.offered("data-action"), "Card 30" in tab.text, "mango" in tab.text) == (True, True, True)
    code = re.search(r"cards is (\S+)\.", tab.type("count", "34").text)[1]
    tab.press("print")
    assert play_game(tab, "cat, dog, owl…").table.view(0).cards == code
    assert "34 cards" in tab.text


def test_each_ready_made_game_has_a_tile_with_a_sample_and_its_buttons():
    found = my_games().find("data-game")
    assert [tile["data-game"] for tile in found] == ["75", "90", "30", *LESSONS]
    for tile in found:
        assert all(each.text for each in tile.inside if "game-sample" in each.classes)
        assert tile.text.endswith("PlayPractiseCardsShareEdit")


@pytest.mark.parametrize("key", ["farm", "mixed-numbers", "addition", "french-food"])
def test_a_lesson_is_one_press_from_playing(key):
    tab = my_games().press("play", key)
    assert (tab.press("call").table.view(None).variety, tab.language) == (LESSONS[key].variety(), LESSONS[key].language)


def test_looking_at_a_lesson_playing_it_and_sharing_it_leave_no_copy():
    tab = my_games()
    for _ in range(3):
        assert typed(edit(tab, "On the farm"))[0] == "cow"
        on(tab, "On the farm", "open-cards")
        on(tab, "On the farm", "open-share").type("with", "colleague")
    assert tab.storage == {}
    for _ in range(3):
        play_game(tab, "On the farm").press("call").press("open-menu").press("open-voice").type("listen", "0")
    assert own_games(tab) == kept(tab) == []


@pytest.mark.parametrize("where", ["tile", "caller"])
def test_a_lesson_that_is_given_cards_is_kept_once_and_finds_them_again(where):
    tab = my_games()
    code = make_cards(tab.press("play", "farm")) if where == "caller" else None
    code = code or tab.press("open-cards", "farm").press("make").find("data-code")[0]["data-code"]
    assert my_games(tab).press("open-cards", "farm").find("data-code", code)
    assert my_games(tab).press("play", "farm").table.view(0).cards == code
    assert own_games(tab) == ["On the farm"]


def test_cards_that_are_made_here_for_a_lesson_under_way_come_into_play():
    tab = my_games(my_games().press("play", "farm").press("call")).press("open-cards", "farm").press("make")
    code = tab.find("data-code")[0]["data-code"]
    view = play_game(tab, "On the farm").press("call").table.view(0)
    assert (view.cards, len(view.calls)) == (code, 2)


def test_a_game_is_printed_and_shared_without_being_started():
    tab = my_games(new_game(PETS, Driver(f"#{CALLER}").press("call"), title="Pets"))
    printed = Driver(
        on(tab, "Pets", "open-cards").press("make").type("names", "Ann").find("target", "_blank")[0]["href"]
    )
    assert "PetsCard 1" in printed.text and "Ann" in printed.text
    assert Driver(box(on(tab, "Pets", "open-share"), "card-link") + "&card=2").find("data-action", "mark")
    assert len(answers(Driver(box(tab.type("with", "page"), "embed-link")).press("call"))) == 9
    assert len(my_games(tab).go("The caller").table.view(0).calls) == 1


def test_a_round_under_way_is_gone_on_with_or_asked_about():
    tab = play(PETS, "Pets").press("call").press("call")
    assert "Continue" in tiles(tab)["Pets"].text
    assert len(on(tab, "Pets", "play").table.view(0).calls) == 2
    assert "clears the 2 calls so far in “Pets”" in on(tab, "Rhymes", "play").dialog
    assert answers(tab.press("close").go("The caller")) == PETS


def test_a_game_that_is_too_short_says_so_on_every_button():
    tab = new_game(PETS[:5], title="Few")
    for action in ("play", "open-cards", "open-share"):
        assert ("Add 3 more" in on(tab, "Few", action).notice, tab.dialog) == (True, "")


def test_a_prepared_list_is_never_reopened_by_new_game():
    tab = new_game(PETS)
    assert typed(new_game(tab=tab)) == []
    assert own_games(paste(tab, "\n".join(FRUIT))) == ["fig, plum, pear…", "cat, dog, owl…"]


def test_two_games_can_always_be_told_apart_and_keep_their_names_when_one_is_edited():
    tab = my_games()
    for words, title in [(PETS, "Week 1"), (FRUIT, "week 1"), (FRUIT, "Week 1 (2)"), (PETS, ""), (PETS, "")]:
        new_game(words, tab, title=title)
    assert own_games(tab) == ["cat, dog, owl… (2)", "cat, dog, owl…", "Week 1 (2)", "week 1 (3)", "Week 1"]
    assert typed(edit(edit(tab, "Week 1").type("clue-0-0", "purrs"), "Week 1")) == PETS


def test_neither_listening_mode_nor_the_language_carries_into_the_next_game():
    tab = my_games().press("play", "spanish-food").press("open-menu").press("open-voice").type("listen", "1")
    counting = play_game(tab, "Counting to 10").press("call")
    assert ("How many?" in counting.find("data-call")[0].text, counting.device.spoken) == (True, [])
    play(PETS, "Pets", tab, language="es", calling="by-ear")
    for balls in (play_game(tab, "75-ball bingo").press("call"), tab.reload()):
        assert (bool(balls.find("data-call")), balls.language, balls.device.spoken) == (True, "en", [])
    assert play_game(tab, "Pets").press("call").find("data-listening")
    assert tab.language == "es"


def test_an_embedded_callers_options_do_not_carry_into_the_next_game_either():
    tab = Driver(link_to(CALLER, embed="1", listen="1", language="es", title="Uno"), framed=True)
    tab = play_game(tab, "75-ball bingo").press("call").reload()
    assert (bool(tab.find("data-call")), tab.language, "Uno" in tab.text, tab.find("href", "#/")) == (
        True,
        "en",
        False,
        [],
    )


@pytest.mark.parametrize("key", [key for key, lesson in LESSONS.items() if lesson.about.startswith("Hear")])
def test_a_lesson_that_is_to_be_heard_is_spoken_and_never_shows_its_answer(key):
    tab = my_games().type("search", LESSONS[key].title).press("play", key).press("call")
    [ball] = tab.table.view(0).calls
    assert len(tab.device.spoken) == 1
    assert LESSONS[key].entries[ball - 1].answer not in [
        each["data-call"].partition(",")[0] for each in tab.find("data-call")
    ]


def test_times_tables_are_ticked_and_the_title_says_which():
    tab = my_games().press("adjust", "times").press("untick-all")
    assert "at least one table" in tab.dialog
    for table in (10, 2, 5):
        tab.type(f"table-{table}", "1")
    tab = play_game(tab.press("close").reload(), "2, 5 and 10 times tables")
    variety = tab.table.view(0).variety
    assert {clue.split()[0] for ball in variety.balls for clue in variety.clues(ball)} == {"2", "5", "10"}
    assert (tab.title, variety.clues(variety.answers.index("10") + 1)) == (
        "2, 5 and 10 times tables · Parlor",
        ["2 × 5", "5 × 2", "10 × 1"],
    )
    assert edit(tab, "2, 5 and 10 times tables").value("title") == "2, 5 and 10 times tables"


def test_a_range_of_sums():
    tab = my_games().press("adjust", "addition").type("first", "7")
    assert "whole number" in tab.type("last", "x").dialog
    assert answers(play_game(tab.type("last", "20"), "Addition: 7 to 20")) == [str(n) for n in range(7, 21)]


def test_the_search_and_the_subjects_cover_both_kinds_of_game():
    tab = my_games(new_game([*PETS, "Reykjavík"], title="Mine"))
    assert list(tiles(tab.type("search", "REYKJAVIK"))) == ["Mine", "Capitals of Europe"]
    assert list(tiles(tab.type("subject", "geography"))) == ["Capitals of Europe"]
    assert "No game matches" in tab.type("subject", "maths").text
    assert list(tiles(tab.type("search", "").type("subject", "mine"))) == ["Mine"]


def test_each_game_has_its_own_card_pattern_language_and_cards():
    tab = play(PETS + FRUIT, "Small", size="3", free="0", language="fr").press("open-pattern").press("choose", "x")
    code = make_cards(tab)
    other = play(FRUIT + PETS, "Large", tab).table.view(0)
    assert (other.variety.width, other.pattern.key, other.cards) == (4, "three-lines", "")
    assert "Mot suivant" not in tab.text
    view = play_game(tab, "Small").table.view(0)
    assert (view.variety.width, view.variety.free, view.pattern.key, view.cards) == (3, frozenset(), "x", code)
    assert "Mot suivant" in tab.reload().text


def test_a_new_title_renames_the_game_wherever_it_is_typed():
    tab = play(PETS, "One")
    make_cards(tab)
    tab = tab.press("open-cards").type("title", "Two").reload()
    assert own_games(tab) == ["Two"]
    assert own_games(on(tab, "Two", "open-cards").type("title", "Three")) == ["Three"]
    assert edit(tab, "Three").value("title") == "Three"
    assert my_games(tab.type("title", "Five")).go("The caller").title == "Five · Parlor"


def test_a_copy_is_changed_apart_from_its_original():
    tab = edit(on(play(PETS, "Pets"), "Pets", "more").press("copy-game"), "Pets (copy)").type("answer-0", "yak")
    assert own_games(tab) == ["Pets (copy)", "Pets"]
    assert answers(play_game(tab, "Pets")) == PETS


def test_a_deleted_game_comes_back_whole_by_undo():
    tab = play(PETS, "Pets")
    code = make_cards(tab, ["Ann"])
    assert own_games(delete(tab, "Pets")) == own_games(tab.reload()) == []
    assert f"{code}: 30 cards, 1 name" in tiles(tab.press("undo"))["Pets"].text
    assert own_games(tab.reload()) == ["Pets"]


def test_the_page_follows_another_tab():
    tab = my_games()
    new_game(PETS, tab.another_tab(), title="Pets")
    assert own_games(tab.catch_up()) == ["Pets"]


def test_an_embedded_caller_can_go_back_to_its_pages_own_game():
    tab = Driver(link_to(CALLER, embed="1", words=",".join(PETS), size="3", title="Pets"), framed=True)
    link = tab.address
    assert (answers(play(FRUIT, "Fruit", tab)), tab.address) == (FRUIT, link)
    tab = tab.reload()
    assert (answers(play_game(tab, "Pets")), tab.address, tab.title) == (PETS, link, "Pets · Parlor")


def test_a_game_that_was_played_from_a_link_is_not_lost_to_the_next():
    tab = Driver(link_to(CALLER, words=",".join(PETS), size="3")).press("call")
    assert own_games(tab.another_tab(f"#{GAMES}")) == own_games(tab) == ["cat, dog, owl…"]


def test_a_tab_of_its_own_never_shows_an_earlier_games_calls():
    frame = Driver(link_to(CALLER, embed="1"), framed=True)

    def own_tab():
        frame.key("Escape").press("open-menu").press("open-own-tab")
        return Driver(frame.find("target", "_blank")[0]["href"], frame.storage)

    assert own_tab().press("call").reload().find("data-call")
    assert not own_tab().find("data-call")


def test_a_backup_carries_the_games_and_bins_one_that_it_replaces():
    tab = play(PETS, "Pets")
    [(filename, text)] = tab.another_tab("#/settings").press("export").device.downloads
    edit(tab, "Pets").type("title", "Animals")
    settings = tab.follow("#/settings").choose_file("backup", filename, text.encode()).press("confirm")
    assert "The bingo game “Animals”" in settings.text
    assert own_games(tab.follow(f"#{GAMES}")) == ["Pets"]


def test_a_damaged_record_is_named_and_kept():
    storage = {"list/Bad": '{"format": 1}', "shelf/1": '{"format": 1, "sets": 3}'}
    assert "damaged" in Driver(f"#{GAMES}", storage).notice
    assert in_bin(storage, "list/Bad") + in_bin(storage, "shelf/1") == ['{"format": 1}', '{"format": 1, "sets": 3}']


def test_a_list_of_the_first_release_stays_where_it_is_if_the_move_cannot_be_stored():
    class Full(dict):
        def __setitem__(self, key, text):
            raise OSError("The storage on this device is full.")

    storage = Full({"list/Old": '{"format": 1, "entries": [["cat", "purrs"]]}'})
    assert own_games(Driver(f"#{GAMES}", storage)) == ["Old"]
    assert list(storage) == ["list/Old"]


def test_many_games_are_searched_and_a_keystroke_touches_one_record():
    class Watched(Counting):
        read = None

        def get(self, key, default=None):
            self.read.add(key)
            return super().get(key, default)

    tab = play(PETS, "Pets")
    code = make_cards(tab)
    storage = Watched()
    storage.read = set()
    storage.update(tab.storage)
    for n in range(30):
        storage[f"list/Unit {n}"] = json.dumps({"format": 1, "entries": [f"word{n}"]})
    tab = Driver(f"#{GAMES}", storage)
    assert (len(own_games(tab)), len(own_games(tab.press("show-more")))) == (12, 31)
    for search, found in [("UNIT 17", "Unit 17"), ("word23", "Unit 23"), (code.lower(), "Pets")]:
        assert own_games(tab.type("search", search)) == [found]
    new_game(tab=tab).type("answer-0", "a")
    storage.read.clear()
    storage.writes.clear()
    tab.type("answer-0", "ab")
    assert storage.writes == [key for key in storage.read if key.startswith("shelf/")]
    assert len(storage.writes) == 1


def test_only_the_games_that_are_shown_are_read_whole():
    storage = {}
    for n in range(40):  # Each has an answer twice, so one that is read whole goes to the bin.
        game = {"choices": {}, "typed": {}, "sets": [], "changed": n, "entries": [[word] for word in [*PETS, "cat"]]}
        storage[f"shelf/{n}"] = json.dumps({"format": 1, **game})
    Driver(f"#{GAMES}", storage)
    assert ("shelf/39" in storage, "shelf/0" in storage) == (False, True)


@pytest.mark.parametrize("panel", ["open-check", "open-cards", "open-share"])
def test_a_panel_never_puts_last_games_pupils_on_the_cards_of_another_tab(panel):
    tab = play(PETS, "Pets")
    make_cards(tab, ["Ana"])
    other = tab.press(panel).another_tab().key(" ")
    assert tab.catch_up().dialog
    make_cards(play(FRUIT, "Fruit", other), ["Bo"])
    assert (tab.catch_up().dialog, "another tab" in tab.notice) == ("", True)
    assert "Bo (card 1)" in tab.press("open-check").type("card", "1").enter("card").dialog


def naming_in_two_tabs():
    tab = play(PETS, "Pets")
    make_cards(tab, ["Ann"])
    tab.press("open-cards").another_tab().press("open-cards").type("names", "Ann\nBo")
    return tab


def test_names_that_are_typed_in_another_tab_show_here():
    tab = naming_in_two_tabs().catch_up()
    assert tab.value("names") == "Ann\nBo"
    assert not tab.type("names", "Ann\nBo\nCy").strips


def test_a_tab_that_is_behind_says_so_and_keeps_the_other_tabs_names():
    tab = naming_in_two_tabs().type("names", "Ann\nCy")
    assert "changed in another tab too" in tab.strips
    assert tab.press("open-bin").press("put-back").press("close").value("names") == "Ann\nBo"
