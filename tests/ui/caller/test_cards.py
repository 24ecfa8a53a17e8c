"""A player's card, and the print page."""

from urllib.parse import parse_qs

import pytest

from engine.bingo import CardSet, Words
from engine.bingo.cards.packed_lists import unpack_list
from tests.ui.driver import Driver
from tools.links import CALLER, CARD, PRINT, cards_link, link_to

CARDS = CardSet.create(30, "demo")
WORDS = Words([(f"answer{n}", f"clue{n}") for n in range(9)], 3)
WORD_CARDS = CardSet.of(WORDS, 30, "demo")


def options_in(link):
    return parse_qs(link.partition("?")[2])


def balls(tab):
    return [int(each["data-value"]) for each in tab.find("data-action", "mark")]


def marks(tab):
    return {int(each["data-value"]) for each in tab.find("aria-pressed", "true")}


@pytest.mark.parametrize("cards", [CARDS, CardSet.create(30, "demo", balls=90)])
def test_a_code_and_a_number_give_the_card(cards):
    tab = Driver(f"#{CARD}").type("cards", cards.code.lower()).type("card", "7").press("start")
    assert balls(tab) == [ball for ball in cards.squares(7) if ball]


def test_marks_survive_a_reload_and_a_second_tab_and_are_cleared_on_request():
    link = f"#{CARD}?cards={CARDS.code}"
    tab = Driver(link).type("card", "7").press("start")
    first, second = balls(tab)[:2]
    other = Driver(tab.address, tab.storage)
    tab.press("mark", first)
    other.press("mark", second)
    assert (
        marks(Driver(link, tab.storage).press("resume", 7)) == marks(Driver(f"#{CARD}", tab.storage)) == {first, second}
    )
    assert marks(tab.press("mark", first)) == {second}
    assert marks(tab.press("another").type("card", "8").press("start")) == set()
    assert marks(other.catch_up().press("clear")) == {second}
    assert marks(other.press("confirm")) == set()


@pytest.mark.parametrize(
    ("code", "number", "field"), [("", "1", "cards"), (WORD_CARDS.code, "1", "cards"), (CARDS.code, "31", "card")]
)
def test_a_refusal_stands_beside_its_field(code, number, field):
    tab = Driver(f"#{CARD}").type("cards", code).type("card", number).press("start")
    assert list(tab.errors) == [field]
    assert tab.find("name", "card")[0]["value"] == number


def test_a_players_link_holds_no_clue_and_a_new_code_leaves_its_words_behind():
    link = Driver(cards_link(CALLER, WORD_CARDS)).press("open-cards").press("copy").device.copied[0]
    entries = unpack_list(options_in(link)["list"][0])
    assert [tuple(entry) for entry in entries] == [(answer, None) for answer in WORDS.answers]
    tab = Driver(link).type("card", "2").press("start")
    assert balls(tab) == [ball for ball in WORD_CARDS.squares(2) if ball]
    assert len(balls(tab.press("another").type("cards", CARDS.code).press("start"))) == 24


@pytest.mark.parametrize(("per", "pages"), [("1", 30), ("2", 15), ("4", 8), ("6", 5)])
def test_every_card_is_printed_once_with_its_number_and_the_code(per, pages):
    tab = Driver(f"#{PRINT}?cards={CARDS.code}&title=Friday").type("per", per)
    assert len(tab.find("data-per-page")) == pages
    for number in range(1, 31):
        squares = "".join(str(ball or "Free") for ball in CARDS.squares(number))
        assert tab.text.count(f"FridayCard {number}BINGO{squares}NameCode {CARDS.code}") == 1


def test_a_large_set_shows_its_progress():
    tab = Driver(f"#{PRINT}?count=500")
    assert tab.find("tag", "progress")
    assert "print" not in tab.offered("data-action")
    assert "Card 500" in tab.settle().text
    assert "print" in tab.offered("data-action")


def test_new_cards_come_back_after_a_reload():
    tab = Driver(f"#{PRINT}").type("count", "5").type("per", "2")
    assert Driver(tab.address).html == tab.html
    assert "print" not in tab.type("count", "none").offered("data-action")


def test_the_call_sheet_has_the_clues_and_the_cards_do_not():
    tab = Driver(cards_link(PRINT, WORD_CARDS))
    assert "clue3" not in tab.text
    assert "answer3clue3" in tab.type("sheet", "1").text


def test_where_printing_is_denied_it_offers_a_tab():
    tab = Driver(f"#{PRINT}?cards={CARDS.code}").press("print")
    assert (tab.dialog, "browser's menu" in tab.notice) == ("", True)
    tab = Driver(tab.address, framed=True).press("print")
    assert "doesn't allow printing" in tab.text
    assert CARDS.code in tab.find("target", "_blank")[0]["href"]


def test_an_empty_field_is_asked_for():
    tab = Driver(f"#{CARD}").press("start")
    assert tab.errors == {"cards": "Type the code."}
    assert tab.type("cards", CARDS.code).press("start").errors == {"card": "Type a number from 1 to 30."}


def test_an_unknown_option_is_not_kept_with_the_card():
    tab = Driver(f"#{CARD}?cards={CARDS.code}&card=2&colour=red")
    assert balls(tab)
    assert "colour" not in tab.address + tab.storage["my-card"]


def test_half_an_emoji_in_a_title_is_left_out_of_links():
    assert options_in(Driver(f"#{PRINT}").type("title", "Pets\ud83d").address)["title"] == ["Pets"]
    tab = Driver("#/bingo/caller").press("open-cards").press("make").type("title", "Pets\ud83d")
    assert tab.press("copy").device.copied[0].endswith("title=Pets")


def test_a_half_typed_card_is_kept_but_neither_opened_nor_shown_for_another_set():
    tab = Driver(f"#{CARD}?cards={CARDS.code}&card=7").press("another").type("card", "1")
    link = tab.address
    for later in (tab.reload(), tab.follow("#/").follow(link)):
        assert (later.value("card"), balls(later)) == ("1", [])
    assert tab.another_tab(cards_link(CARD, WORD_CARDS)).value("card") == ""
    assert balls(tab.press("start").reload()) == [ball for ball in CARDS.squares(1) if ball]


def test_a_count_that_is_not_yet_a_number_outlives_a_reload():
    tab = Driver(f"#{PRINT}").type("count", "5").type("title", "Friday").type("count", "5x").reload()
    assert (tab.value("count"), tab.value("title"), list(tab.errors)) == ("5x", "Friday", ["count"])
    assert tab.type("count", "6").storage == {}


@pytest.mark.parametrize("path", [CARD, PRINT])
def test_drawing_again_changes_neither_the_page_nor_the_storage(path):
    tab = Driver(f"#{path}?cards={CARDS.code}&card=7", {f"marks/{CARDS.code}/7": "damaged"})
    before = tab.html, dict(tab.storage)
    assert (tab.hide().html, tab.storage) == before


def test_cards_from_another_reading_of_a_links_words_reopen_for_the_pupil_and_the_caller():
    lines = [f"answer{n}: a clue" for n in range(9)]
    query = {"words": "\n".join(lines), "size": "3", "cards": CardSet.of(Words(lines, 3), 30, "demo").code}
    pupil = Driver(link_to(CARD, card="7", **query))
    ball = balls(pupil)[0]
    assert marks(Driver(f"#{CARD}", pupil.press("mark", ball).storage)) == {ball}
    called = Driver(link_to(CALLER, **query)).press("call")
    view = Driver(called.address, called.storage).table.view(0)
    assert (list(view.variety.answers), len(view.calls)) == (lines, 1)
