"""A person's own text keeps its joiners in a sentence, and its direction to itself."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import BadSetup, IllegalMove, Table
from engine.cribbage.daily import Challenge, daily_game
from engine.errors import quoted
from engine.words import for_its_own_box, isolated, shortened
from tests.direction import NAMES, escaped

PERSIAN = "کلمه\u200cها"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
MARKS = "\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u2029"


@pytest.mark.parametrize(
    "text", ["👩‍🏫", SCOTLAND, "Auf\u200clage", "a\u00a0b", "一\u3000二", "\U0001fae9", "क्\u200dष"]
)
def test_a_quotation_is_as_it_was_typed(text):
    assert quoted(text) == f"“{text}”"


def test_a_quotation_that_runs_right_to_left_is_isolated_inside_its_marks():
    assert quoted(PERSIAN) == f"“\u2068{PERSIAN}\u2069”"
    assert quoted("\u202e" + "a" * 50) == f"“\u2068\u202e{'a' * 39}…\u2069”"


@pytest.mark.parametrize(("text", "shown"), [("a\nb\x1b\ud83d\u2028", "a�b���"), ("\u200b", "�"), (" ", " "), ("", "")])
def test_a_quotation_shows_what_is_not_text_and_what_would_look_like_nothing(text, shown):
    assert quoted(text) == f"“{shown}”"


@pytest.mark.parametrize("whole", ["👩‍🏫", "👩🏽‍🏫", "e\u0301", "1️⃣", "🇫🇷", SCOTLAND])
def test_text_is_never_cut_inside_a_letter_or_an_emoji(whole):
    for room in range(len(whole), 3 * len(whole)):
        assert shortened(whole * 3, room) == whole * (room // len(whole)) + "…"
    assert shortened(whole * 3, 3 * len(whole)) == whole * 3


@given(st.text(f"{MARKS}aא1 ", max_size=12))
def test_no_text_reaches_past_its_isolate(text):
    assert escaped(f"{isolated(text)} wins") == escaped(f"\u2068{for_its_own_box(text)}\u2069 wins") == ""
    assert escaped(shortened(isolated(text), 4)) == ""
    assert isolated(isolated(text)) == isolated(text)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("game", ["gofish", "cribbage", "bingo"])
def test_a_name_turns_no_sentence_round_and_is_saved_as_it_was_typed(game, name):
    table = Table.start(game, [name, "Bo"], seed="demo")
    while len(table.history) < 12 and (due := table.to_act()):
        table.play(due[0], table.moves(due[0])[0])
    with pytest.raises(IllegalMove) as refusal:
        table.play(1 - table.to_act()[0] if len(table.to_act()) == 1 else 2, "x")
    told = " ".join([*(event.describe(table.isolated_names) for event in table.log), str(refusal.value)])
    assert table.isolated_names[0] in told
    assert escaped(told) == ""
    assert json.loads(table.dumps())["players"] == [name, "Bo"]
    assert Table.loads(table.dumps()).log == table.log


def test_other_names_are_shown_as_they_are():
    assert Table.start("bingo", ["Zoë", "李", "👩‍🏫"]).isolated_names == ("Zoë", "李", "👩‍🏫")


def test_a_challenge_carries_the_name_as_it_was_typed():
    name = "م" * 60
    table = daily_game("2026-12-27", name)
    while due := table.to_act():
        table.play(due[0], table.moves(due[0])[0])
    assert Challenge.of("2026-12-27", table).replay().players[0] == name


def test_a_seed_may_have_joiners_but_only_one_line():
    assert Table.start("hanoi", seed=PERSIAN).seed == PERSIAN
    with pytest.raises(BadSetup, match="one line"):
        Table.start("hanoi", seed="a\u2028b")
