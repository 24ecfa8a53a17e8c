"""What a class missed: in the results that pupils hand in, and in a live game."""

from collections import Counter

from engine import chance
from engine.bingo.lessons import LESSONS
from engine.bingo.practice.results import Result
from tests.ui.caller.practising import called, fill_card
from tests.ui.caller.teaching import box, delete, edit, make_cards, my_games, new_game, own_games, play, rows, typed
from tests.ui.driver import Driver
from tools.links import CALLER, EDITOR, RESULTS, link_to

ANSWERS = {f"clue {n}": f"word {n}" for n in range(1, 13)}
LIST = [f"{answer}\t{clue}" for clue, answer in ANSWERS.items()]


def set_as_practice():
    """A teacher's tab on the page of results, and the link that the class was given."""
    tab = new_game(LIST, title="Week 3").press("open-share").type("with", "practice")
    return box(tab, "practice-link"), tab.go("Results")


def handed_in(link, missing=None):
    """A pupil's result, and the answers that they missed: by default, the first."""
    pupil = Driver(link)
    missed = fill_card(pupil, ANSWERS, [called(pupil)] if missing is None else missing)
    return box(pupil, "result"), [ANSWERS[clue] for clue in missed]


def chart(tab):
    names = [next(part.text for part in row.inside if part["tag"] == "bdi") for row in tab.find("data-missed")]
    return {name: int(row["data-missed"]) for name, row in zip(names, tab.find("data-missed"), strict=True)}


def count(tab):
    return sum(int(each["data-results"]) for each in tab.find("data-results"))


def test_thirty_results_amid_other_text_give_the_chart_that_a_count_by_hand_gives():
    (link, tab), by_hand, mail = set_as_practice(), Counter(), []
    for pupil in range(30):
        missing = chance.sample(ANSWERS, pupil % 5, chance.stream("pupil", pupil))
        result, missed = handed_in(f"{link}&seed={pupil}", missing)
        by_hand.update(missed)
        mail.append(f"From: Pupil {pupil}\nHere it is (sorry, late): {result} Bye!\n")
    tab.type("results", "\n".join(mail))
    assert (count(tab), chart(tab)) == (30, by_hand)
    assert list(chart(tab).values()) == sorted(by_hand.values(), reverse=True)
    assert "Left out" not in tab.text
    assert chart(tab.reload()) == by_hand
    assert "Pupil" not in "".join(tab.storage.values())


def test_repeats_and_results_for_other_lists_or_damaged_are_named_and_left_out():
    link, tab = set_as_practice()
    result, (missed,) = handed_in(link)
    farm, unknown = (Result.of(entries, [1, 2], [1]).code for entries in (LESSONS["farm"].entries, []))
    tab.type("results", f"Ann: {result}\nBo: {result}\nCy: {farm}\n{unknown}\nDi: {result[:-9]}")
    assert chart(tab) == {missed: 1}
    assert "as a repeat: line 2 (“Bo”)" in tab.text
    assert "another list, “On the farm”: line 3 (“Cy”)" in tab.text
    assert "another list: line 4." in tab.text
    assert "damaged or cut short: line 5 (“Di”)" in tab.text


def test_results_add_up_over_several_pastes_and_typing_on_makes_no_repeat():
    link, tab = set_as_practice()
    first, second = (handed_in(link)[0] for _ in range(2))
    assert "repeat" not in tab.type("results", first).type("results", f"{first} thanks").text
    assert "as a repeat" in tab.type("results", f"Bo: {first}").text
    assert count(tab.type("results", "").type("results", second)) == 2
    assert "as a repeat: line 1" in (tab := tab.reload().type("results", f"{first}\n{handed_in(link)[0]}")).text
    assert count(tab) == 3
    assert "no result in this text" in tab.type("results", "I did it").text
    assert "1 MB" in tab.type("results", "x" * 2**21).errors["results"]


def test_results_still_count_after_the_game_is_edited():
    link, tab = set_as_practice()
    edit(tab, "Week 3").press("remove-row", 0).type("answer-3", "mended")
    result, missed = handed_in(link, ANSWERS)
    missed = ["mended" if answer == "word 5" else answer for answer in missed]
    assert chart(tab.go("Results").type("results", result)) == Counter(missed)
    assert ("no longer in the game" in tab.text) == ("word 1" in missed)
    assert set(typed(tab.press("make-hard-game"))) >= set(missed) - {"word 1"}


def test_a_lesson_that_is_edited_after_it_was_set_takes_its_results_and_shows_every_clue():
    entries = LESSONS["times"].entries
    ball = next(n for n, entry in enumerate(entries, 1) if entry.answer == "24")
    tab = Driver(link_to(EDITOR, lesson="times")).type("clue-0-0", "one times two").go("Results")
    tab.type("results", Result.of(entries, [1, ball], [ball]).code)
    assert chart(tab) == {"24": 1}
    assert tab.find("data-missed")[0].text.count("×") == entries[ball - 1].clue.count("×") > 1


def test_results_follow_a_swap():
    link, tab = set_as_practice()
    result, (missed,) = handed_in(link)
    edit(tab, "Week 3").press("swap").go("Results").type("results", result)
    assert chart(tab) == {missed.replace("word", "clue"): 1}


def test_one_press_makes_a_game_of_the_most_missed_filled_up_to_a_card_and_only_once():
    link, tab = set_as_practice()
    result, (missed,) = handed_in(link)
    results = tab.type("results", result).address
    made = rows(tab.press("make-hard-game"))
    assert [missed, missed.replace("word", "clue")] in made
    assert len(made) == 8
    assert tab.press("start").press("call").find("data-call")
    assert sorted(own_games(tab.follow(results).press("make-hard-game"))) == ["Week 3", "Week 3 (hard ones)"]


def test_a_lesson_joins_my_games_with_its_first_result_and_is_found_again():
    def results_of_the_lesson():
        return tab.press("open-share", "farm").type("with", "practice").go("Results")

    tab = my_games()
    assert Driver(box(results_of_the_lesson().press("open-share"), "practice-link")).find("data-call")
    assert tab.press("close").storage == {}
    tab.type("results", Result.of(LESSONS["farm"].entries, range(1, 9), [2]).code)
    assert (count(tab.reload()), own_games(tab)) == (1, ["On the farm"])
    assert count(results_of_the_lesson()) == 1


def test_results_go_to_the_bin_by_themselves_or_with_their_game_and_come_back():
    link, tab = set_as_practice()
    address = tab.type("results", handed_in(link)[0]).address
    assert count(tab.press("clear-results")) == 0
    assert count(tab.press("undo")) == 1
    assert all(key.startswith("kept/") for key in delete(tab, "Week 3").storage)
    assert count(tab.press("undo").follow(address)) == 1


def test_a_page_of_results_with_no_list_says_why():
    assert "not in My games" in Driver(link_to(RESULTS, id="gone")).text
    assert "a game with a list" in Driver(link_to(RESULTS, lesson="75")).text


def hard_in_recap(tab):
    return [each.text for each in tab.within_reach if "solved" in each.classes and each["aria-pressed"] == "true"]


def test_a_key_or_a_tap_marks_the_last_call_and_the_recap_has_every_answer():
    tab = play(LIST, "Week 3")
    assert "disabled" in tab.find("id", "fact-hard")[0]
    calls = [called(tab.press("call"))]
    calls.append(called(tab.key("h").press("call")))
    calls.append(called(tab.click(tab.find("id", "fact-hard")[0]).press("call")))
    assert tab.key("h").key("h").find("id", "fact-hard")[0]["aria-pressed"] == "false"
    calls += [called(tab.press("call")) for _ in range(9)]
    tab = tab.reload().press("open-recap")
    solved = [clue + ANSWERS[clue] for clue in calls]
    assert [each.text for each in tab.find("class", "solved")] == solved
    assert hard_in_recap(tab) == solved[:2]
    assert (
        hard_in_recap(tab.click(tab.find("class", "solved")[0]).click(tab.find("class", "solved")[5])) == solved[1:6:4]
    )
    made = typed(tab.press("make-hard-game"))
    assert len(made) == 8
    assert {ANSWERS[calls[1]], ANSWERS[calls[5]]} < set(made)


def test_a_call_that_is_taken_back_loses_its_mark_and_another_tab_gets_the_others():
    tab = play(LIST).press("call").key("h").press("call").key("h").press("open-history").play("undo").press("close")
    assert len(tab.press("call").table.view(0).hard) == 1
    frame = Driver(f"#{CALLER}", tab.storage, framed=True).press("open-menu").press("open-own-tab")
    assert len(hard_in_recap(Driver(box(frame, "own-tab-link")).press("open-menu").press("open-recap"))) == 1


def test_a_winning_check_leads_to_the_recap():
    make_cards(tab := play(LIST))
    for _ in range(11):
        tab.press("call")
    tab.press("open-check").press("name-winners").click(tab.find("data-winners")[0].inside[1])
    assert len(tab.press("open-recap").find("class", "solved")) == 11
    assert "make-hard-game" not in tab.offered("data-action")


def test_a_game_of_numbers_has_no_such_button():
    tab = Driver(f"#{CALLER}").press("call").key("h")
    assert (tab.find("id", "fact-hard"), len(tab.table.history)) == ([], 1)
