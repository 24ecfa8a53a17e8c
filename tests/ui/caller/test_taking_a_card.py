"""A guest gets a card from one link; and a code opens its cards, or says what will."""

import re

import pytest

from engine.bingo import CardSet, Words
from engine.bingo.lessons import LESSONS
from tests.ui.caller.teaching import PETS, box, edit, make_cards, my_games, play
from tests.ui.driver import Driver, Network, SmallStorage
from tools.links import CALLER, CARD, EDITOR, link_to


def number_on(tab):
    return int(re.search(r"Card (\d+)", tab.find("tag", "h2")[0].text)[1])


def on_card(tab):
    return [int(each["data-value"]) for each in tab.find("data-action", "mark")]


def dealing(tab):
    return box(tab.press("open-cards").press("deal"), "card-link")


def by_code(code, number="7", tab=None):
    return (tab or Driver().go("Open my card")).type("cards", code).type("card", number).press("start")


def test_each_device_gets_a_card_with_no_press_and_keeps_it():
    link = dealing(Driver(f"#{CALLER}"))
    guests = [Driver(link) for _ in range(12)]
    numbers = list(map(number_on, guests))
    assert "deal=1" in link
    assert len(set(numbers)) > 9
    assert 100 < min(numbers) < max(numbers) <= 2000
    guest = guests[0].press("mark")
    for again in (guest.reload(), guest.another_tab(link), guest.another_tab(f"#{CARD}")):
        assert (number_on(again), len(again.find("aria-pressed", "true"))) == (numbers[0], 1)
    assert "card=" not in guest.address, "a friend who is sent the address would get the same card"


def test_where_nothing_is_stored_the_address_keeps_the_card():
    guest = Driver(dealing(Driver(f"#{CALLER}")), SmallStorage())
    assert number_on(guest.reload()) == number_on(guest)


def test_a_dealt_card_is_checked_and_no_other_is_counted_forecast_or_listed():
    tab = Driver(link_to(CALLER, manual="1"))
    guest = Driver(dealing(tab))
    assert "expect a winner" not in tab.dialog
    tab.press("close")
    for ball in on_card(guest)[:5]:
        tab.play(f"call {ball}")
    embedded = Driver(box(tab.press("open-share").type("with", "page"), "embed-link"))
    for caller, verdict in ((tab.reload(), "won"), (embedded, "not-yet")):
        caller.press("open-check").type("card", str(number_on(guest))).press("check")
        assert caller.find("data-verdict", verdict)
        assert "away" not in caller.text
        assert "name-winners" not in caller.offered("data-action")


def test_the_switch_deals_a_numbered_set_and_its_cards_and_names_stay():
    code = make_cards(tab := play(PETS, "Pets"), ["Ann"])
    numbered = box(tab.press("open-cards"), "card-link")
    dealt = box(tab.type("deal", "1"), "card-link")
    assert on_card(Driver(dealt + "&card=1")) == on_card(Driver(numbered + "&card=1"))
    assert "own card" in tab.press("enlarge").dialog
    assert f"cards={tab.press('enlarge').find('data-code')[0].text}" in dealt
    assert box(tab.type("deal", "0"), "card-link") == numbered
    assert (tab.find("data-code")[0].text, tab.value("names")) == (code, "Ann")


def test_a_dealt_sets_code_serves_a_guest_with_no_camera_and_a_caller_on_another_computer():
    code = my_games().press("open-cards", "meeting").press("deal").find("data-code")[0].text
    guest = Driver().go("Open my card").type("cards", code).press("take-card")
    caller = Driver(f"#{CALLER}").press("open-check").type("code", code).press("use-code").press("open-game")
    assert caller.type("card", str(number_on(guest))).press("check").find("data-verdict")
    assert "name-winners" not in caller.offered("data-action")


def test_two_guests_can_share_a_phone_and_it_takes_another_games_code_later():
    link = dealing(Driver(f"#{CALLER}"))
    guest = Driver(link)
    numbers = {number_on(guest)}
    while len(numbers) < 2:
        numbers.add(number_on(guest.press("another").press("take-card")))
    assert number_on(guest.reload()) == number_on(guest)
    assert set(map(int, guest.another_tab(link).offered("data-value"))) == numbers
    assert len(on_card(by_code(CardSet.create(30, balls=90).code, tab=guest.press("another")))) == 15


def test_new_cards_after_an_edit_are_dealt_too_and_the_pattern_is_for_a_usual_crowd():
    tab = my_games()
    numbered = box(tab.press("open-cards", "farm").press("make"), "card-link")
    dealt = box((tab := my_games()).press("open-cards", "farm").press("deal"), "card-link")
    assert re.findall("pattern=[^&]+", dealt) == re.findall("pattern=[^&]+", numbered) != []
    assert "deal=1" in box(edit(tab, "On the farm").type("answer-0", "bull").press("new-cards"), "card-link")


def test_a_numbered_link_asks_for_a_number_and_states_the_range_even_after_a_dealt_one():
    code = CardSet.create(45, "demo").code
    guest = Driver(link_to(CARD, cards=code, deal="1"))
    assert number_on(guest) <= 45
    assert "from 1 to 45" in guest.follow(link_to(CARD, cards=code)).text


@pytest.mark.parametrize("key", ["farm", "times", "french-animals", "german-animals", "meeting"])
def test_a_ready_made_game_opens_by_its_code_alone(key):
    tab = my_games().press("open-cards", key).press("make")
    code, linked = tab.find("data-code")[0].text, Driver(box(tab, "card-link") + "&card=7")
    assert f"code {code}" in tab.dialog
    typed = by_code(code.lower())
    for pupil in (typed, typed.reload(), Driver(link_to(CARD, cards=code, card="7"))):
        assert pupil.find("id", "main")[0].text == linked.find("id", "main")[0].text
        assert (on_card(pupil), pupil.find("id", "goal")) == (on_card(linked), linked.find("id", "goal"))


def test_a_lesson_is_found_by_its_code_and_gives_out_none_once_its_cards_show_something_else():
    code = CardSet.of(LESSONS["farm"].variety(), 30).code
    assert [each["data-game"] for each in my_games().type("search", code).find("data-game")] == ["farm"]
    tab = Driver(link_to(EDITOR, lesson="farm")).press("open-cards").press("make").press("close")
    assert "need the link" in tab.type("show", "word").press("open-cards").dialog


def test_a_lessons_code_waits_for_the_lessons_and_takes_the_place_of_the_last_cards_list():
    code = CardSet.of(LESSONS["times"].variety(), 30).code
    make_cards(tab := play(PETS))
    pupil = Driver(box(tab.press("open-cards"), "card-link") + "&card=1", network=Network(slow=["bingo-lessons"]))
    assert pupil.device.under_way == []
    assert not by_code(code, tab=pupil.press("another")).find("data-action", "mark")
    assert "2 to 10 times tables" in pupil.deliver().text


def test_the_code_of_an_own_list_is_not_offered_to_pupils_and_says_what_will_do():
    tab = play(PETS).press("open-cards").press("make")
    assert "need the link or its QR code" in tab.dialog
    assert "code " + (code := tab.find("data-code")[0].text) not in tab.dialog
    assert "Open their link" in by_code(code).errors["cards"]


@pytest.mark.parametrize(
    ("options", "variety", "name"),
    [
        ({}, CardSet.create(1, balls=90).variety, "90-ball bingo"),
        ({"balls": "90"}, CardSet.create(1).variety, "75-ball bingo"),
        ({"words": ",".join(PETS), "size": "3"}, CardSet.create(1).variety, "75-ball bingo"),
        ({}, LESSONS["farm"].variety(), "On the farm"),
    ],
)
def test_the_caller_offers_to_switch_to_the_game_of_a_code(options, variety, name):
    code = CardSet.of(variety, 30).code
    tab = Driver(link_to(CALLER, **options)).press("call").press("open-check").type("code", code).press("use-code")
    assert f"Those cards are for “{name}”. Opening it clears the 1 call" in tab.dialog
    assert tab.press("open-game").type("card", "30").press("check").find("data-verdict")
    assert (tab.table.view(0).cards, tab.table.view(0).variety) == (code, variety)


def test_a_pupils_link_for_one_kind_takes_a_code_of_the_other():
    tab = by_code(CardSet.create(30, "demo").code, tab=Driver(link_to(CARD, balls="90")))
    assert len(on_card(tab)) == 24


def test_no_own_lists_code_opens_a_lesson():
    """One in ten has the same small fingerprint as some lesson."""
    for n in range(60):
        assert by_code(CardSet.of(Words([*PETS, str(n)], 3), 30).code).errors
