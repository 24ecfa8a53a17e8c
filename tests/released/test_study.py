"""Kept games, review links and challenges must open in every later release, whatever the expert has become."""

import json
from pathlib import Path

from tests.ui.driver import Driver

SAMPLE = json.loads((Path(__file__).with_name("format-1") / "study.json").read_bytes())


def test_a_review_link_opens():
    assert "wins, 61 to 16." in Driver(SAMPLE["review"]).settle().text


def test_a_challenge_replays():
    assert "Bo challenges youThey gave away" in (tab := Driver(SAMPLE["challenge"]).settle()).text
    assert "too weak" not in tab.text


def test_a_kept_game_is_listed_and_its_slips_come_back():
    tab = Driver("#/cribbage/games", dict(SAMPLE["items"]))
    assert "Lost 16–61Barnaby the Steady bot · 27 December66.1given away" in tab.text
    assert "Ann gave away 24.0 points here" in tab.follow("#/cribbage/train").settle().text


def test_a_dates_cards_never_change():
    tab = Driver("#/cribbage/daily?date=2026-12-27", dict(SAMPLE["items"])).settle()
    assert [each["data-card"] for each in tab.find("data-card")] == ["2S", "5H", "6H", "7H", "9C", "QS"]
    del tab.storage["game/cribbage/daily/2026-12-27"]
    assert "Bo challenges you" in tab.reload().text
