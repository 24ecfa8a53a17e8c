"""An evening of games: planned, printed, called and used again."""

import json

import pytest

from engine import chance
from tests.ui.caller.teaching import PETS, edit, my_games, new_game
from tests.ui.driver import Driver, Network, in_bin
from tools.links import CALLER, PRINT_PROGRAMME, PROGRAMME, link_to


def planned(tab=None):
    """Game 1 is 75 balls for a line and then two; game 2 is 90 balls; game 3 is 30."""
    tab = my_games(tab).go("New programme").type("title", "Spring fair").type("books", "40")
    tab.press("add-game").press("add-game").type("game-2", "90").type("game-3", "30").press("add-stage", 1)
    return tab.type("prize-1-1", "Jam").type("prize-1-2", "A <b>ham").type("prize-3-1", "Tea")


def billing(tab):
    return tab.find("id", "billing")[0].inside[0].text


def call_until_won(tab, winners=1):
    """Call until so many cards have won, and return their numbers with the check open."""
    while True:
        tab.press("open-check").press("name-winners")
        won = [each["data-value"] for each in tab.find("data-winners")[0].inside if "data-value" in each]
        if len(won) >= winners:
            return won[:winners]
        tab.press("close").press("call")


def check(tab, number):
    return tab.type("card", number).press("check")


def win(tab):
    return check(tab, call_until_won(tab)[0])


def table_of(tab):
    return [[cell.text for cell in row.inside if cell.parent is row] for row in tab.find("tag", "tr")][1:]


def to_its_page(tab):
    return tab.key("Escape").press("open-menu").go("Programme")


def test_looking_stores_nothing_and_a_change_is_stored_at_once():
    assert Driver(f"#{PROGRAMME}").storage == {}
    tab = planned().type("prize-2-3", "Two words ")
    assert tab.reload().find("id", "main")[0].text == tab.find("id", "main")[0].text
    assert (tab.reload().value("prize-2-3"), tab.reload().value("books")) == ("Two words ", "40")


def test_the_running_order_has_each_stage_with_its_prize_and_colour():
    assert table_of(planned().type("colour-3", "pink").press("print", "order")) == [
        ["1. 75-ball bingo Blue", "Any line", "Jam"],
        ["Two lines", "A <b>ham"],
        ["2. 90-ball bingo Orange", "One line", ""],
        ["Two lines", ""],
        ["Full house", ""],
        ["3. 30-ball bingo Pink", "Full card", "Tea"],
    ]


def test_a_win_is_recorded_once_with_its_name_and_one_press_goes_on():
    tab = planned().press("start")
    assert billing(tab) == "Game 1 of 3BlueJam"
    assert "go-on" not in check(tab.press("open-check"), "1").offered("data-action")
    first, second = call_until_won(tab.press("close"), 2)
    check(tab, first).type(f"winner-{first}", "Ann")
    assert "2 cards share" in check(check(tab, second), first).dialog
    assert f"Ann (card {first}) wins" in tab.dialog
    calls = tab.table.view(0).calls
    tab = tab.reload().press("go-on")
    assert (billing(tab), tab.table.view(0).calls) == ("Game 1 of 3BlueA <b>ham", calls)
    assert (billing(win(tab).press("go-on")), tab.table.view(0).calls) == ("Game 2 of 3Orange", ())
    results = table_of(to_its_page(tab))
    assert results[0][3].startswith(f"Shared by 2:Ann (card {first}) on call")
    assert f"Card {second} on call" in results[0][3]
    assert [row[-1] for row in results[2:]] == ["–"] * 4


def test_a_win_can_be_taken_off_and_a_game_with_none_is_asked_about_before_it_is_left():
    tab = planned().press("call-game", 2)
    assert "go-on" not in win(tab).press("strike").offered("data-action")
    for _ in range(3):
        tab.key("Escape").press("open-menu").press("go-on")
    assert "Nobody has won yet" in tab.dialog
    assert billing(tab.press("confirm")).startswith("Game 3 of 3")


def test_each_book_has_a_card_for_each_game_and_that_card_is_the_one_that_is_checked():
    tab = planned()
    paper = tab.another_tab().press("print", "books").settle()
    pages = [[each for each in page.inside if "handout" in each.classes] for page in paper.find("class", "print-page")]
    assert [[card["data-sheet"] for card in page] for page in pages] == [["blue", "orange", "green"]] * 40
    for game, card in enumerate(pages[16], 1):
        assert f"Game {game} · " in card.text
        assert "Card 17" in card.text
        caller = check(tab.another_tab().press("call-game", game).press("open-check"), "17")
        printed = next(each for each in card.inside if "handout-squares" in each.classes)
        assert caller.find("class", "handout-squares")[0].text == printed.text


def test_a_book_begins_on_a_new_page_and_some_books_can_be_printed_again():
    paper = planned().press("print", "books").type("per", "2").type("first", "39").settle()
    assert [page.text.count("Card 39") for page in paper.find("class", "print-page")] == [2, 1, 0, 0]
    assert "from 39 to 40" in paper.type("last", "3").errors["last"]
    assert "print" not in paper.offered("data-action")
    large = planned().type("books", "2000").press("print", "books")
    assert large.value("last") == "1333"
    assert "At most 1,333 books" in large.type("last", "2000").errors["last"]


def test_books_that_no_longer_match_are_pointed_out_and_a_removed_game_comes_back():
    tab = planned()
    tab.another_tab().press("print", "books").settle().press("print")
    assert "no longer match" not in tab.catch_up().type("prize-1-1", "Honey").text
    assert "no longer match" in tab.press("later", 1).text
    assert "no longer match" not in tab.press("earlier", 2).text
    assert "no longer match" in tab.press("remove-game", 2).text
    assert "no longer match" not in tab.press("undo").text
    key = next(key for key in tab.storage if key.startswith("programme/"))
    assert len(json.loads(in_bin(tab.storage, key)[0])["items"]) == 3


def test_the_caller_follows_a_programme_that_is_edited_in_play():
    caller = planned().press("start").press("call")
    page = to_its_page(caller.another_tab()).type("prize-1-1", "Honey").type("books", "50").type("title", "Fair")
    page.press("later", 1)
    assert (billing(caller.catch_up()), caller.title) == ("Game 2 of 3BlueHoney", "Fair · Parlor")
    assert check(caller.press("open-check"), "50").find("data-verdict")
    assert len(caller.table.view(0).calls) == 1
    page.press("remove-game", 2)
    assert not caller.catch_up().find("id", "billing")


def test_a_stage_that_is_changed_while_it_is_on_is_played_for_its_new_pattern():
    page = to_its_page(planned().press("start").press("call")).press("choose-pattern", "1-1")
    assert "pattern of its own" in page.press("choose", "two-lines").notice
    page.press("choose-pattern", "1-1").press("choose", "corners")
    assert page.press("start").table.view(0).pattern.key == "corners"


def test_it_is_used_again_next_week_with_the_same_books_and_the_results_go_to_the_bin():
    tab = planned().press("call-game", 3)
    code = tab.table.view(0).cards
    assert win(tab).press("go-on").find("data-outcome")
    assert "27 Dec 2026" in tab.press("print", "results").text
    tab = Driver("#/bingo/games", tab.storage, clock="2027-01-03T19:00:00").press("start-programme").press("confirm")
    assert billing(tab) == "Game 1 of 3BlueJam"
    assert not to_its_page(tab).find("id", "results")
    assert "with 3 games and 1 win" in tab.press("open-bin").dialog
    assert tab.press("close").press("call-game", 3).table.view(0).cards == code


def test_another_game_in_between_is_no_part_of_it_and_it_goes_on_at_its_game():
    tab = planned().press("call-game", 3).press("call")
    assert "Continue" not in my_games(tab).find("data-game", "30")[0].text
    assert not tab.press("play", "30").press("confirm").find("id", "billing")
    assert billing(my_games(tab).press("start-programme")).startswith("Game 3 of 3")
    assert billing(tab.press("open-menu").press("again")).startswith("Game 3 of 3")


def winners_of(tab):
    page = to_its_page(tab.another_tab())
    return [row[-1] for row in table_of(page) if row[-1] != "–"]


def test_a_game_that_is_played_again_or_a_call_that_is_taken_back_loses_its_winners():
    tab = win(planned().press("start")).press("close").press("open-history").play("undo").press("close")
    assert winners_of(tab) == []
    win(tab).press("close").press("open-menu").press("again")
    assert "winners off the results" in tab.dialog
    assert (winners_of(tab.press("confirm")), tab.table.view(0).calls) == ([], ())
    page = to_its_page(win(win(tab).press("go-on")).press("go-on")).press("call-game", 1)
    assert "It has been played" in page.dialog
    assert (winners_of(page.press("confirm")), billing(page)) == ([], "Game 1 of 3BlueJam")


def test_speech_and_language_last_for_the_evening_and_the_next():
    tab = planned().press("start").press("open-menu").press("open-voice").type("speak", "1").type("language", "es")
    tab.press("close").press("open-menu").go("Programa").press("call-game", 3).press("call")
    assert (tab.language, tab.device.voices_used) == ("es", ["Mónica"])


def test_nothing_at_the_caller_gives_a_game_other_cards_than_its_books():
    tab = planned().press("start")
    assert "40 books" in tab.press("open-cards").dialog
    assert tab.offered("name") == []
    assert tab.press("close").press("open-check").offered("name") == ["card"]
    assert "deal" not in tab.press("close").press("open-share").offered("name")
    assert "Edit this game" not in tab.press("close").press("open-menu").dialog


def test_a_rehearsal_can_be_cleared_and_the_results_have_the_day_of_the_first_win():
    tab = Driver(f"#{CALLER}", planned().press("start").press("call").storage, clock="2027-01-09T19:00:00")
    assert to_its_page(tab).press("start-again").press("confirm").table.view(0).calls == ()
    assert "Results so far, 9 Jan 2027" in to_its_page(win(tab)).text


def test_undo_on_its_page_keeps_what_was_won_meanwhile():
    caller = planned().press("start")
    page = to_its_page(caller.another_tab()).press("remove-game", 3)
    win(caller.catch_up())
    assert len(winners_of(page.press("undo").follow(f"#{CALLER}"))) == 1


def test_books_that_are_printed_from_the_browsers_menu_are_remembered():
    tab = planned().press("print", "books").settle().print_from_the_menu().go("The programme")
    assert "no longer match" in tab.press("later", 1).text


def test_two_games_never_get_the_same_cards(monkeypatch):
    tab, seeds = planned(), iter("aab")
    monkeypatch.setattr(chance, "fresh", lambda: chance.stream(next(seeds, "c")))
    assert tab.type("game-1", "30").type("game-2", "30").reload().value("game-2") == "30"


def test_printing_only_the_last_books_again_leaves_the_warning_which_starting_repeats():
    tab = planned().press("print", "books").settle().press("print").go("The programme").press("later", 1)
    tab.press("print", "books").type("first", "40").settle().press("print")
    assert "no longer match" in my_games(tab.go("The programme")).press("start-programme").strips


def test_a_late_claim_goes_back_a_stage_and_after_a_filler_a_won_stage_is_not_played_again():
    tab = win(planned().press("start")).press("go-on").press("open-check").play("pattern line")
    assert "The win is recorded" in tab.dialog
    my_games(tab).press("play", "30").press("confirm")
    assert billing(my_games(tab).press("start-programme")) == "Game 1 of 3BlueA <b>ham"


def test_a_pattern_that_is_chosen_in_play_keeps_the_prize_or_follows_a_stage_that_is_won():
    tab = planned().press("start").press("open-pattern").press("choose", "corners")
    assert billing(tab) == "Game 1 of 3BlueJam"
    page = to_its_page(win(tab).press("close").press("open-pattern").press("choose", "x"))
    assert [row[-3:-1] for row in table_of(page)[:3]] == [
        ["Four corners", "Jam"],
        ["Letter X", ""],
        ["Two lines", "A <b>ham"],
    ]
    assert "has been won" in page.press("choose-pattern", "1-1").press("choose", "line").notice


def test_a_list_of_my_own_is_called_with_its_latest_clues():
    tab = planned(new_game([f"{pet}\told" for pet in PETS], title="Pets"))
    tab.type("game-1", "choose").click(
        next(each for each in tab.within_reach if each.text == "Pets" and "data-action" in each)
    )
    edit(tab.another_tab(), "Pets").type("clue-0-0", "new")
    assert tab.press("start").table.view(0).variety.entries[0] == ("cat", "new")


def test_it_is_copied_deleted_put_back_and_carried_to_another_device():
    tab = my_games(planned()).press("more-of-programme").press("export-programme").press("copy-programme")
    assert len(tab.find("data-programme")) == 2
    assert len(tab.type("search", "COPY").find("data-programme")) == 1
    assert "In the bin" in tab.press("more-of-programme").press("delete-programme").text
    assert len(tab.press("undo").reload().find("data-programme")) == 2
    elsewhere = Driver("#/settings")
    elsewhere.choose_file(elsewhere.find("type", "file")[0]["name"], "x.json", tab.device.downloads[0][1].encode())
    assert billing(elsewhere.follow("#/bingo/games").press("start-programme")) == "Game 1 of 3BlueJam"


def test_a_caller_waits_for_the_programmes_code_and_a_plain_one_asks_for_none():
    tab = Driver(f"#{CALLER}", planned().press("start").storage, network=Network(slow=["bingo-panels"]))
    assert not tab.press("call").find("id", "billing")
    assert billing(tab.deliver()).startswith("Game 1")


@pytest.mark.parametrize("path", [PROGRAMME, PRINT_PROGRAMME])
def test_one_that_is_not_here_or_is_damaged_is_named(path):
    assert "My games" in Driver(link_to(path, id="gone")).text
    tab = planned()
    key = next(key for key in tab.storage if key.startswith("programme/"))
    tab.storage[key] = tab.storage[key].replace('"blackout"', '"nothing"')
    tab.another_tab(link_to(path, id=key.partition("/")[2]))
    assert (key in tab.storage, len(in_bin(tab.storage, key))) == (False, 1)
