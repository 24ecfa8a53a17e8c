"""The check uses the right cards, and knows whose they are."""

from engine.bingo import CardSet
from tests.ui.caller.teaching import (
    FRUIT,
    PETS,
    answers,
    box,
    edit,
    make_cards,
    own_games,
    play,
    play_game,
    start,
)
from tests.ui.driver import Driver
from tools.links import CALLER, CARD, link_to

CLASS = ["Ann Lee", "", "<b>Bo</b> {number}"]


def check(tab, number):
    return tab.type("card", tab.value("card") + str(number)).enter("card")


def by_code(tab, code):
    return tab.key("Escape").press("open-check").type("code", code.lower()).enter("code")


def marks(tab):
    return [each["data-value"] for each in tab.find("aria-pressed", "true")]


def test_each_number_is_typed_afresh_even_after_a_refusal():
    tab = Driver(f"#{CALLER}")
    code = make_cards(tab)
    assert f"30 cards with the code {code}" in tab.press("open-check").dialog
    assert check(check(tab, 1), 2).announcement.startswith("Card 2 ")
    assert "Card 2 " in tab.enter("card").dialog
    assert "“31”" in check(tab, 31).errors["card"]
    assert check(tab, 3).announcement.startswith("Card 3 ")
    assert code in tab.dialog


def test_a_code_finds_its_game_among_later_ones():
    tab = play(PETS, "Pets")
    code = make_cards(tab, CLASS)
    make_cards(play(FRUIT, "Fruit", tab))
    tab = by_code(tab.press("call").reload(), code)
    assert "Those cards are for “Pets”. Opening it clears the 1 call" in tab.dialog
    assert answers(tab) == FRUIT
    assert check(tab.press("open-game"), 1).announcement.startswith("Ann Lee (card 1) hasn't won")
    assert (answers(tab), tab.table.view(0).cards) == (PETS, code)


def test_cards_can_be_checked_after_their_list_was_changed():
    tab = play(PETS, "Pets")
    old = make_cards(tab)
    new = edit(tab, "Pets").type("answer-9", "yak").press("new-cards").find("data-code")[0]["data-code"]
    start(tab.press("close"))
    assert "as it was before you changed it" in by_code(tab, old).dialog
    assert (answers(tab.press("open-game")), tab.table.view(0).cards) == (PETS, old)
    assert (answers(play_game(tab, "Pets")), tab.table.view(0).cards) == ([*PETS, "yak"], new)


def test_another_set_of_numbers_keeps_the_calls_and_brings_its_names():
    tab = Driver(f"#{CALLER}")
    first = make_cards(tab, CLASS)
    tab.press("open-cards").type("count", "40").press("resize").press("close")
    play_game(play_game(tab, "90-ball bingo"), "75-ball bingo").press("open-cards").press("put-away").press("close")
    assert make_cards(tab.press("call")) != first
    assert "40 cards" in by_code(tab, first).dialog
    assert "Ann Lee (card 1)" in check(tab, 1).dialog
    assert len(tab.table.view(0).calls) == 1
    assert own_games(tab) == ["75-ball bingo"]


def test_a_code_that_is_not_in_my_games_says_what_it_is_for():
    code = CardSet.create(30, words=PETS, size=3).code
    assert "word bingo" in by_code(Driver(f"#{CALLER}"), code).errors["code"]


def test_names_are_printed_and_named_in_the_verdict():
    tab = play(PETS, "Pets")
    make_cards(tab, CLASS)
    printed = Driver(tab.press("open-cards").find("target", "_blank")[0]["href"]).type("per", "2").reload()
    assert [each.text.partition("Code")[0] for each in printed.find("tag", "footer")[:4]] == [
        *(name or "Name" for name in CLASS),
        "Name",
    ]
    tab.press("close").press("auto").settle().press("open-check")
    assert check(tab, 3).announcement.startswith("Bingo! <b>Bo</b> {number} (card 3) wins.")
    assert "Winners:Ann Lee2<b>Bo" in tab.press("name-winners").dialog


def test_more_names_than_cards_enlarge_the_set_and_a_bad_name_is_refused():
    tab = Driver(f"#{CALLER}")
    assert len(CardSet.from_code(make_cards(tab, [f"Pupil {n}" for n in range(33)]))) == 33
    assert "one on each line" in tab.press("open-cards").type("names", "Ann, " * 20).errors["names"]
    assert tab.reload().press("open-cards").value("names") == "Ann, " * 20


def test_last_weeks_class_is_one_tap_away():
    tab = play(PETS, "Pets")
    make_cards(tab, CLASS)
    play(FRUIT, "Fruit", tab).press("open-cards").press("make").press("same-class")
    assert tab.reload().press("open-cards").value("names") == "\n".join(CLASS)


def test_a_pupils_own_link_opens_their_card_and_no_other():
    tab = play(PETS, "Pets")
    make_cards(tab, CLASS)
    lines = tab.press("open-cards").type("pupil", "3").press("copy-links").device.copied[0].splitlines()
    links = dict(line.split("\t") for line in lines)
    assert (list(links), links[CLASS[2]]) == ([CLASS[0], CLASS[2]], box(tab, "pupil-link"))
    ann = Driver(links["Ann Lee"])
    assert "Ann Lee · Card 1" in ann.text
    assert "another" not in ann.offered("data-action")
    bo = Driver(links[CLASS[2]], ann.storage).press("another")
    assert "card" not in bo.offered("name")
    assert "Ann Lee · Card 1" in bo.press("resume", 1).reload().text


def test_a_larger_set_keeps_the_pupils_links_and_marks():
    tab = play(PETS, "Pets")
    make_cards(tab)
    old = box(tab.press("open-cards"), "card-link")
    pupil = Driver(old).type("card", "7").press("start").press("mark")
    new = box(tab.type("count", "35").press("resize"), "card-link")
    later = pupil.another_tab(new).press("resume", 7)
    assert marks(later) == marks(pupil) != []
    later.click(later.find("aria-pressed", "false")[0])
    assert marks(pupil.reload()) == marks(later)
    later.press("another").type("card", "35").press("start")
    assert "Card 35" in pupil.another_tab(old).press("resume", 35).text


def test_a_shared_tablet_asks_whose_card_it_is():
    link = link_to(CARD, cards=CardSet.create(30, "demo").code)
    first = Driver(link).type("card", "7").press("start").press("mark")
    second = first.another_tab(link)
    assert "Whose card is it?Card 7" in second.text
    assert marks(second.type("card", "8").press("start")) == []
    assert "Card 8" in second.reload().text
    assert "Whose card is it?Card 7Card 8" in (home := first.another_tab(f"#{CARD}")).text
    assert marks(home.press("resume", 7)) == marks(first)
