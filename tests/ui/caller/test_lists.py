"""Making, keeping and exporting word lists."""

import pytest

from engine.bingo import read_word_list
from tests.ui.driver import Driver

ANSWERS = ["C#", "2+2=?", "50%", "3.5", "-4", "1,000", "שלום", '<b>&"', "{title}"]
TEXT = "\n".join(ANSWERS)


def editor(storage=None):
    return Driver("#/bingo/caller", storage).press("open-words")


def variety(tab):
    return tab.table.view(0).variety


def test_too_few_entries_start_nothing_and_lose_nothing():
    tab = editor().type("words", TEXT).type("size", "4").press("start")
    assert "Add 7 more" in tab.text
    assert TEXT in tab.press("close").press("open-words").text
    assert variety(tab.type("size", "").press("start")).width == 3


def test_answers_stay_as_typed_through_links_and_print():
    tab = editor().type("words", TEXT).type("free", "0").type("name", "{0} & <i>").press("start")
    tab.press("open-cards").press("make")
    addresses = [tab.find("target", "_blank")[0]["href"], tab.press("copy").device.copied[0] + "&card=1"]
    for address in addresses:
        text = Driver(address).text
        assert all(answer in text for answer in [*ANSWERS, "{0} & <i>"])


def test_a_list_is_exported_for_a_spreadsheet():
    tab = editor().type("words", TEXT + "\n=SUM(A1)").type("name", "Week 1")
    [(filename, text)] = tab.press("export-list").device.downloads
    assert filename == "Week 1.csv"
    assert [entry.answer for entry in read_word_list(text).entries] == [*ANSWERS, "=SUM(A1)"]


def test_mending_a_clue_keeps_the_printed_cards():
    tab = editor().type("words", TEXT).press("start").press("open-cards").press("make").press("close")
    code = tab.table.view(0).cards
    editing = tab.reload().press("open-new-game").press("edit")
    reloaded = editing.type("words", TEXT.replace("C#", "C#\ta note")).press("start")
    assert (reloaded.table.view(0).cards, variety(reloaded).call(1)) == (code, "a note")


@pytest.mark.parametrize(("key", "first"), [("times", "2"), ("addition", "1"), ("subtraction", "0"), ("small", "a")])
def test_ready_made_lists(key, first):
    words = variety(editor().type("kind", "ready").type("ready", key).press("start"))
    assert (words.answers[0], words.width) == (first, 5)


def test_a_ready_made_range():
    tab = editor().type("kind", "ready").type("first", "7")
    assert "whole numbers" in tab.type("last", "x").text
    assert variety(tab.type("last", "7").press("start")).answers[-1] == "84"
