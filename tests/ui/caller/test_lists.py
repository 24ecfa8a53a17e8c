"""Making, keeping and exporting word lists."""

from engine.bingo import read_word_list
from tests.ui.caller.teaching import (
    new_game,
    play,
    typed,
)
from tests.ui.driver import Driver

ANSWERS = ["C#", "2+2=?", "50%", "3.5", "-4", "1,000", "שלום", '<b>&"', "{title}"]


def variety(tab):
    return tab.table.view(0).variety


def test_too_few_entries_start_nothing_and_lose_nothing():
    tab = new_game(ANSWERS, size="4").press("start")
    assert "Add 7 more" in tab.text
    assert typed(tab.reload()) == ANSWERS
    assert variety(tab.type("size", "0").press("start")).width == 3


def test_answers_stay_as_typed_through_links_and_print():
    tab = play(ANSWERS, "{0} & <i>", free="0")
    tab.press("open-cards").press("make")
    addresses = [tab.find("target", "_blank")[0]["href"], tab.press("copy").device.copied[0] + "&card=1"]
    for address in addresses:
        text = Driver(address).text
        assert all(answer in text for answer in [*ANSWERS, "{0} & <i>"])


def test_a_list_is_exported_for_a_spreadsheet():
    tab = new_game([*ANSWERS, "=SUM(A1)"], title="Week 1")
    [(filename, text)] = tab.press("export-list").device.downloads
    assert filename == "Week 1.csv"
    assert [entry.answer for entry in read_word_list(text).entries] == [*ANSWERS, "=SUM(A1)"]
