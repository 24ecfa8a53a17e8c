import json
import shlex
from dataclasses import fields

import pytest

from engine.cli import main
from engine.workshop.ladders import LADDERS
from tests.ui.driver import Driver, Network, SmallStorage, in_bin

CHOOSE = "def choose(view, moves):\n    "
FIRST, LAST = CHOOSE + "return moves[0]\n", CHOOSE + "return moves[-1]\n"


def workshop(options="games=6", **more):
    return Driver(f"#/workshop?{options}", **more)


def outcome(tab):
    return [(each["data-outcome"], each.text) for each in tab.find("data-outcome")]


def choices(tab, field):
    return {each.text: each["value"] for each in tab.find("name", field)[0].inside if each["tag"] == "option"}


def test_the_starters_result_is_two_presses_from_home_and_nothing_runs_or_is_stored_before():
    tab = Driver("#/")
    tab.follow(next(link for link in tab.offered("href") if "workshop" in link))
    assert (tab.code, tab.request, tab.storage) == (LADDERS["gofish"].starter, "", {})
    tab.press("run").work(11)
    assert "Played 20 of 200" in tab.text
    assert outcome(tab) == []
    [(ending, words)] = outcome(tab.work())
    assert (ending, words.startswith("Your bot loses to easy.")) == ("behind", True)
    assert tab.announcement.startswith("Your bot loses to easy. ")


@pytest.mark.parametrize("game", LADDERS)
def test_the_downloaded_file_gives_the_same_figure_by_the_command_that_is_shown(game, tmp_path, monkeypatch, capsys):
    tab = workshop(f"game={game}&games=9&rival=steady&seed=-it's").write(LADDERS[game].steps[1].answer)
    tab.press("run").work().press("download")
    [(filename, text)] = tab.device.downloads
    (tmp_path / filename).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    main(shlex.split(next(each.text for each in tab.elements if each.text.startswith("parlor arena")))[1:])
    assert capsys.readouterr().out.splitlines()[1].removeprefix(f"  {filename}  ") in outcome(tab)[0][1]


def test_the_worker_is_handed_the_code_and_nothing_stored():
    tab = workshop().write("# private\n" + LAST).press("new-bot").write(FIRST).press("run")
    assert json.loads(tab.request) == ["gofish", FIRST, "easy", "", 6, "arena"]


def test_no_link_carries_code_or_starts_a_run():
    tab = workshop("code=print(1)&source=print(1)&run=1")
    assert (tab.code, tab.request) == (LADDERS["gofish"].starter, "")
    assert "moves" not in tab.write(FIRST).press("run").address
    assert tab.reload().request == ""


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("game=hanoi", "must be gofish or cribbage"),
        ("rival=wise", "no rival called “wise”"),
        ("games=0", "from 1 to 10,000"),
        (f"seed={'s' * 191}", "at most 190 characters"),
    ],
)
def test_a_wrong_option_is_named(options, cause):
    tab = workshop(options)
    assert cause in tab.text + tab.press("run").text
    assert bool(tab.request) == options.startswith(("game=", "rival="))


def test_the_text_and_the_choices_are_kept_as_they_are_typed():
    tab = Driver("#/workshop").type("game", "cribbage").write("def ch").type("rival", "expert").type("games", "50")
    again = tab.reload()
    assert (again.code, again.value("rival"), again.value("games")) == ("def ch", "expert", "50")
    assert tab.another_tab("#/workshop").code == "def ch"
    assert tab.type("game", "gofish").code == LADDERS["gofish"].starter
    assert tab.type("game", "cribbage").code == "def ch"


def test_bots_and_their_results_are_in_a_backup():
    tab = workshop().write(FIRST).press("run").work().follow("#/settings").press("export")
    fresh = Driver("#/settings").choose_file("backup", "b.json", tab.device.downloads[0][1].encode())
    fresh.follow("#/workshop").press("show-panel", "results")
    assert (fresh.code, fresh.request, "Version 1" in fresh.text) == (FIRST, "", True)


def test_earlier_results_stay_and_say_which_code_they_are_of():
    tab = workshop().write(FIRST).press("run").work().write(LAST).press("run").work()
    tab.write(FIRST).type("rival", "steady").press("run").work().press("run").work()
    rows = [each.text for each in tab.reload().press("show-panel", "results").elements if each["tag"] == "tr"][1:]
    assert [row.partition("6 games")[0] for row in rows] == ["Version 1steady", "Version 2easy", "Version 1easy"]


def test_a_stopped_run_can_be_watched_but_is_no_result_and_passes_no_step():
    tab = workshop("").write(LADDERS["gofish"].steps[2].answer).press("run").work(90).press("stop")
    [(ending, words)] = outcome(tab)
    assert (ending, "Stopped after 178 of 200 games." in words, tab.request) == ("stopped", True, "")
    assert [key.partition("/")[0] for key in tab.storage] == ["bot"]
    assert "of 178" in tab.press("show-panel", "watch").text


def test_leaving_or_opening_another_bot_ends_the_run():
    tab = workshop().press("run").work(2).follow("#/")
    assert not tab.request
    assert (outcome(tab.follow("#/workshop"))[0][0], tab.request) == ("stopped", "")
    assert (outcome(tab.press("run").work(2).press("new-bot")), tab.request) == ([], "")


def test_a_worker_that_fails_is_named_and_run_can_be_pressed_again():
    tab = workshop().press("run").lose_worker("Failed to fetch")
    assert "Python didn't start" in tab.text
    tab.press("run").work(1).lose_worker("Traceback\n  File engine/arena.py\nKeyboardInterrupt\n")
    assert ("KeyboardInterrupt" in tab.text, "arena.py" in tab.text) == (True, False)


def test_a_run_waits_for_its_python_while_the_editor_is_there():
    tab = workshop(network=Network(slow=["workshop-python"])).write(FIRST).press("run")
    assert (tab.request, "Starting Python" in tab.text) == (None, True)
    assert outcome(tab.deliver().work())


def test_an_error_marks_its_line_until_the_text_changes():
    tab = workshop().write(CHOOSE + "print('<b>hi')\n    return mvoes[0]\n").press("run").work()
    assert (tab.wrong_line, outcome(tab)[0][0]) == (3, "fault")
    for words in ("Line 3return mvoes[0]", "doesn't know this name", "game 1, at your bot's turn 1", "<b>hi"):
        assert words in tab.text
    assert tab.write(FIRST).wrong_line == 0


def test_an_illegal_move_lists_the_legal_ones():
    tab = workshop().write(CHOOSE + "print(*moves, sep='')\n    return 'fold'").press("run").work()
    listed, printed = (
        next(e.text for e in tab.elements if kind in e.classes) for kind in ("shop-moves", "shop-source")
    )
    assert listed == printed.strip() != ""


def test_watch_steps_through_any_game():
    tab = workshop().write(CHOOSE + "print('seat', view.seat)\n    return moves[0]").press("run").work()
    tab.press("show-panel", "watch")
    assert ("Turn 1 of" in tab.text, "seat 0" in tab.text) == (True, True)
    assert "seat 1" in tab.type("watched", "4").text
    while tab.find("data-value", "next"):
        tab.press("watch-turn", "next")
    assert "The end" in tab.text
    assert tab.type("watched", "7").errors == {"watched": "Type a number from 1 to 6."}
    assert "of 6: lost" in tab.press("watch-game", "loss").text


def test_one_press_opens_a_cribbage_game_in_the_review_and_back_finds_the_run():
    tab = workshop("game=cribbage&games=2").press("run").work().press("show-panel", "watch").type("watched", "2")
    here = tab.address
    tab.go("Coach's review").settle()
    assert ("Your bot gave away" in tab.text, "The costliest decisions" in tab.text) == (True, True)
    assert "seat=1" in tab.address
    assert tab.follow(here).value("watched") == "2"


@pytest.mark.parametrize("game", LADDERS)
def test_every_field_of_the_view_is_listed_with_a_sentence(game):
    inside = workshop(f"game={game}").find("id", "reference")[0].inside
    names, sentences = ([each.text for each in inside if each["tag"] == tag] for tag in ("dt", "dd"))
    listed = {name: about for name, about in zip(names, sentences, strict=True) if name.startswith("view.")}
    assert {f"view.{field.name}" for field in fields(LADDERS[game].view)} < listed.keys()
    assert all(listed.values())


def test_a_step_is_passed_by_a_lead_beyond_the_margin_and_its_answer_replaces_nothing():
    tab = workshop().write(FIRST).press("try-step", "any-move").work()
    assert (outcome(tab)[0][0], "passes step" in tab.text) == ("level", False)
    tab.press("show-panel", "ladder").press("show-answer", "any-move").press("open-answer")
    assert (outcome(tab.type("games", "198").press("run").work())[0][0], "passes step" in tab.text) == ("ahead", False)
    assert "passes step 1" in tab.press("show-panel", "ladder").press("try-step", "any-move").work().text
    for each in (tab.press("next-step"), tab.reload()):
        assert "Passed: Make any legal move" in each.text
        assert [step["data-value"] for step in each.find("data-action", "try-step")] == ["move-on"]
    assert tab.type("bot", choices(tab, "bot")["My Go Fish bot"]).code == FIRST


def test_another_of_ones_own_is_shown_before_it_is_run():
    tab = workshop().write(LAST).press("copy-bot").write(FIRST)
    tab.type("rival", choices(tab, "rival")["My Go Fish bot"])
    assert LAST in tab.text
    assert LAST in tab.reload().text
    tab.press("show-panel", "ladder").press("run")
    assert (tab.request, LAST in tab.text) == ("", True)
    assert "against My Go Fish bot" in outcome(tab.press("run").work())[0][1]
    assert "rival" not in tab.type("game", "cribbage").address


def test_an_opened_file_is_another_bot_and_is_shown_but_not_run():
    source = LADDERS["cribbage"].steps[0].answer
    tab = workshop().write(FIRST).choose_file("bot-file", "pegger.py", source.replace("\n", "\r\n").encode())
    assert (tab.code, tab.value("game"), list(choices(tab, "bot")), tab.request) == (source, "cribbage", ["pegger"], "")
    assert "is empty" in tab.choose_file("bot-file", "none.py", b"").errors["bot-file"]
    assert tab.type("game", "gofish").code == FIRST


def test_two_bots_never_share_a_name():
    tab = workshop().write(FIRST).press("new-bot").press("copy-bot")
    assert list(choices(tab, "bot")) == ["My Go Fish bot", "My Go Fish bot 2", "My Go Fish bot 3"]
    tab.press("rename-bot").type("name", " <Zoë>\0 ").enter("name").press("new-bot")
    assert list(choices(tab.press("rename-bot").type("name", "<Zoë>").enter("name"), "bot"))[:2] == ["<Zoë>", "<Zoë> 2"]


def test_a_deleted_bot_comes_back_with_its_results():
    tab = workshop().write(FIRST).press("run").work().press("delete-bot")
    assert (tab.code, "Version 1" in tab.text) == (LADDERS["gofish"].starter, False)
    assert "The bot “My Go Fish bot”, with 2 lines" in tab.reload().press("open-bin").dialog
    assert (tab.press("undo").code, "Version 1" in tab.text) == (FIRST, True)


def test_text_that_is_pasted_over_goes_to_the_bin_and_comes_back_beside_the_later_results():
    tab = workshop().write(FIRST).write(FIRST + "# More.").write("choose = lambda _, all: all[1 % len(all)]")
    [key] = [key for key in tab.storage if key.startswith("bot/")]
    assert [json.loads(text)["source"] for text in in_bin(tab.storage, key)] == [FIRST + "# More."]
    tab.press("run").work().press("open-bin").press("put-back")
    assert (tab.code, "Version 1" in tab.text) == (FIRST + "# More.", True)


def test_results_go_when_their_bot_is_deleted_for_good():
    tab = workshop().press("run").work().press("delete-bot").reload()
    assert [key for key in tab.storage if key.startswith("runs/")]
    assert tab.press("open-bin").press("empty-bin").press("confirm").reload().storage == {}


def test_a_bot_can_be_moved_to_the_other_game():
    tab = workshop().write(FIRST).press("run").work().press("show-panel", "watch")
    tab.press("rename-bot").type("its-game", "cribbage").press("confirm")
    assert (tab.code, tab.reload().value("game"), list(choices(tab, "bot"))) == (FIRST, "cribbage", ["My Go Fish bot"])


def test_too_long_a_text_changes_nothing_and_a_full_device_says_so():
    tab = workshop(storage=SmallStorage(room=1000)).write(FIRST).write("#" * 100_001)
    assert (tab.code, "at most 100,000 characters" in tab.notice) == (FIRST, True)
    assert tab.write(FIRST + "#" * 2000).strips
    assert tab.code == FIRST + "#" * 2000


def test_a_second_tab_follows_the_text():
    tab = workshop().write(FIRST)
    other = tab.another_tab().write(FIRST + "# More.")
    assert tab.catch_up().code == FIRST + "# More."
    other.press("delete-bot")
    assert tab.catch_up().code == LADDERS["gofish"].starter
