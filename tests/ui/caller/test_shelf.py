"""A teacher's games are kept as they are made, and nothing replaces one without a way back."""

import json

import pytest

from tests.ui.caller.teaching import FRUIT, PETS, answers, choose, make_cards, on_shelf, play, shelf
from tests.ui.driver import Driver, in_bin
from tests.ui.test_owning import Counting
from tools.links import CALLER, link_to


def caller(storage=None, **query):
    return Driver(link_to(CALLER, **query), storage)


def test_this_weeks_list_never_overwrites_last_weeks_even_with_the_same_name_or_none():
    tab = play(PETS, "Week 1")
    assert tab.press("open-words").value("words") == ""
    play(FRUIT, "Week 1", tab.press("close"))
    play(PETS[::-1], "", tab).press("open-new-game").type("kind", "90").press("start")
    tab = shelf(tab.reload())
    assert on_shelf(tab) == ["ant, bee, fox…", "Week 1", "Week 1"]
    assert answers(tab.click(tab.find("data-action", "choose")[2]).press("start")) == PETS


def test_a_list_is_kept_from_its_first_keystroke_and_an_empty_one_is_not():
    tab = caller().press("open-words").type("size", "4")
    assert on_shelf(shelf(tab)) == []
    tab.press("close").press("open-words").type("words", "cat")
    assert on_shelf(shelf(tab.reload())) == ["cat…"]
    assert tab.press("close").press("open-words").value("words") == "cat"
    assert tab.press("another-list").value("words") == ""
    assert on_shelf(shelf(tab.type("words", "dog"))) == ["dog…", "cat…"]


def test_each_game_has_its_own_card_pattern_language_and_cards():
    tab = play(PETS + FRUIT, "Small", size="3", free="0", language="fr").press("open-pattern").press("choose", "x")
    code = make_cards(tab)
    other = play(FRUIT + PETS, "Large", tab).table.view(0)
    assert (other.variety.width, other.pattern.key, other.cards) == (4, "line", "")
    assert "Mot suivant" not in tab.text
    view = choose(shelf(tab.reload()), "Small").press("start").table.view(0)
    assert (view.variety.width, view.variety.free, view.pattern.key, view.cards) == (3, frozenset(), "x", code)
    assert "Mot suivant" in tab.reload().text


def test_a_new_title_renames_the_game_wherever_it_is_typed():
    tab = play(PETS, "One")
    make_cards(tab)
    tab = shelf(tab.press("open-cards").type("title", "Two").reload())
    assert on_shelf(tab) == ["Two"]
    assert on_shelf(tab.type("name", "Three")) == ["Three"]
    assert tab.press("close").press("open-cards").value("title") == "Three"
    assert on_shelf(shelf(shelf(tab).press("edit").type("name", "Four").press("start"))) == ["Four"]


def test_a_copy_is_changed_apart_from_its_original():
    tab = shelf(play(PETS, "Pets")).press("copy-game").press("edit").type("words", "\n".join(FRUIT)).press("start")
    assert on_shelf(shelf(tab)) == ["Pets (copy)", "Pets"]
    assert answers(choose(tab, "Pets").press("start")) == PETS


def test_an_edit_can_be_undone():
    tab = shelf(play(PETS, "Pets")).press("edit")
    assert "undo-changes" not in tab.offered("data-action")
    tab.type("words", "oops").type("size", "5").press("undo-changes")
    assert answers(shelf(tab.reload()).press("start")) == PETS


def test_a_deleted_game_comes_back_whole_by_undo():
    tab = play(PETS, "Pets")
    code = make_cards(tab, ["Ann"])
    assert on_shelf(shelf(tab).press("delete-game")) == []
    assert on_shelf(shelf(tab.reload())) == []
    assert f"{code}: 30 cards, 1 name" in tab.press("undo").dialog
    assert on_shelf(shelf(tab.reload())) == ["Pets"]


def test_a_file_in_place_of_typed_text_can_be_undone():
    tab = caller().press("open-words").type("words", "cat\ndog").choose_file("file", "Fruit.txt", b"fig\nplum")
    assert tab.press("undo").value("words") == "cat\ndog"
    assert on_shelf(shelf(tab.reload())) == ["cat, dog…"]


def exported():
    tab = play(PETS, "Pets", free="0").press("open-pattern").press("choose", "x")
    code = make_cards(tab, ["Ann"])
    [(filename, text)] = shelf(tab).press("export-game").type("with-names", "1").press("export-file").device.downloads
    return code, filename, text


def test_an_exported_game_opens_whole_on_another_device_and_only_once():
    code, filename, text = exported()
    tab = shelf(caller())
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert on_shelf(tab.choose_file("game-file", filename, text.encode(encoding))) == ["Pets"]
    view = tab.press("start").table.view(0)
    assert (answers(tab), view.variety.free, view.pattern.key, view.cards) == (PETS, frozenset(), "x", code)
    assert tab.press("open-cards").value("names") == "Ann"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "cut off"),
        (lambda text: "cat,dog", "not JSON"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer version"),
        (lambda text: text.replace("bingo game", "backup"), "Import it in Settings"),
        (lambda text: json.dumps(json.loads(text) | {"sets": [7]}), "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"changed": 1e99}), "damaged"),
        (lambda text: text + " " * 4_000_000, "too large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(spoil, cause):
    tab = shelf(caller()).choose_file("game-file", "game.json", spoil(exported()[2]).encode())
    assert cause in tab.errors["game-file"]
    assert on_shelf(tab) == []


def test_an_embedded_caller_can_go_back_to_its_pages_own_game():
    tab = Driver(link_to(CALLER, embed="1", words=",".join(PETS), size="3", title="Pets"), framed=True)
    play(FRUIT, "Fruit", tab)
    shelf(tab).press("choose-linked").press("delete-game")
    assert answers(shelf(tab.reload()).press("choose-linked").press("start")) == PETS


def test_a_tab_of_its_own_never_shows_an_earlier_games_calls():
    frame = Driver(link_to(CALLER, embed="1"), framed=True)

    def own_tab():
        frame.key("Escape").press("open-menu").press("open-own-tab")
        return Driver(frame.find("target", "_blank")[0]["href"], frame.storage)

    assert own_tab().press("call").reload().find("data-call")
    assert not own_tab().find("data-call")


def test_cards_made_in_another_tab_outlive_an_edit_here():
    tab = play(PETS, "Pets")
    other = tab.another_tab()
    shelf(tab).press("edit")
    code = make_cards(other)
    assert code in tab.type("name", "Animals").press("show-shelf").dialog


def test_a_backup_carries_the_shelf_and_bins_a_game_that_it_replaces():
    tab = play(PETS, "Pets")
    [(filename, text)] = tab.another_tab("#/settings").press("export").device.downloads
    shelf(tab).type("name", "Animals")
    settings = tab.follow("#/settings").choose_file("backup", filename, text.encode()).press("confirm")
    assert "The bingo game “Animals”" in settings.text
    assert on_shelf(shelf(caller(tab.storage))) == ["Pets"]


def test_a_damaged_record_is_named_and_kept():
    storage = {"list/Bad": '{"format": 1}', "shelf/1": '{"format": 1, "sets": 3}'}
    assert "damaged" in shelf(caller(storage)).notice
    assert in_bin(storage, "list/Bad") + in_bin(storage, "shelf/1") == ['{"format": 1}', '{"format": 1, "sets": 3}']


def test_a_list_of_the_first_release_stays_where_it_is_if_the_move_cannot_be_stored():
    class Full(dict):
        def __setitem__(self, key, text):
            raise OSError("The storage on this device is full.")

    storage = Full({"list/Old": '{"format": 1, "entries": [["cat", "purrs"]]}'})
    assert on_shelf(shelf(caller(storage))) == ["Old"]
    assert list(storage) == ["list/Old"]


def test_a_full_shelf_is_searched_and_a_keystroke_touches_one_record():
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
    for n in range(40):
        storage[f"list/Unit {n}"] = json.dumps({"format": 1, "entries": [f"word{n}"]})
    tab = shelf(caller(storage))
    assert (len(on_shelf(tab)), len(on_shelf(tab.press("show-more")))) == (30, 41)
    for search, found in [("UNIT 17", "Unit 17"), ("word23", "Unit 23"), (code.lower(), "Pets")]:
        assert on_shelf(tab.type("search", search)) == [found]
    tab.type("kind", "words").type("words", "a")
    storage.read.clear()
    storage.writes.clear()
    tab.type("words", "ab")
    assert storage.writes == [key for key in storage.read if key.startswith("shelf/")]
    assert len(storage.writes) == 1


@pytest.mark.parametrize("panel", ["open-check", "open-cards", "open-share"])
def test_a_panel_never_puts_last_games_pupils_on_the_cards_of_another_tab(panel):
    tab = play(PETS, "Pets")
    make_cards(tab, ["Ana"])
    other = tab.press(panel).another_tab().key(" ")
    assert tab.catch_up().dialog
    make_cards(play(FRUIT, "Fruit", other), ["Bo"])
    assert (tab.catch_up().dialog, "another tab" in tab.notice) == ("", True)
    assert "Bo (card 1)" in tab.press("open-check").type("card", "1").enter("card").dialog


def test_a_list_that_is_edited_in_two_tabs_keeps_both_versions():
    tab = shelf(play(PETS, "Pets")).press("edit")
    shelf(tab.another_tab()).press("edit").type("words", "\n".join([*PETS, "yak"]))
    tab.type("free", "0").type("words", "\n".join([*PETS, "em"])).type("words", "\n".join([*PETS, "emu"]))
    assert "“Pets (copy)”" in tab.text
    assert sorted(on_shelf(shelf(tab))) == ["Pets", "Pets (copy)"]
    assert answers(choose(tab, "Pets (copy)").press("start")) == [*PETS, "yak"]
    assert answers(choose(shelf(tab), "Pets").press("start")) == [*PETS, "emu"]


def test_only_the_games_that_are_shown_are_read_whole():
    storage = {}
    for n in range(40):  # Each has an answer twice, so one that is read whole goes to the bin.
        game = {"choices": {}, "typed": {}, "sets": [], "changed": n, "entries": [[word] for word in [*PETS, "cat"]]}
        storage[f"shelf/{n}"] = json.dumps({"format": 1, **game})
    tab = play(FRUIT, "Fruit", caller(storage))
    make_cards(tab)
    assert "shelf/39" in storage
    shelf(tab)
    assert ("shelf/39" in storage, "shelf/0" in storage) == (False, True)


def test_a_chosen_voice_stays_only_for_games_in_its_language():
    tab = play(PETS, "Pets", language="fr")
    tab.press("open-menu").press("open-voice").type("speak", "1").type("voice", "Amélie").press("close")
    for language, voice in (("fr", "Amélie"), ("es", "")):
        play(FRUIT, language, tab.key("Escape"), language=language)
        assert tab.press("open-menu").press("open-voice").value("voice") == voice


def test_a_renamed_game_is_found_by_its_new_name_while_another_is_chosen():
    storage = {f"list/Unit {n}": json.dumps({"format": 1, "entries": [f"word{n}"]}) for n in range(7)}
    tab = choose(choose(shelf(caller(storage)), "Unit 3").type("name", "Verbs"), "Unit 4")
    assert on_shelf(tab.type("search", "verb")) == ["Verbs"]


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
