"""How an entry is said, and where it may break."""

import re

import pytest

from tests.ui.driver import Driver
from tools.links import CALLER, link_to
from ui.bingo.entries.breaking import SOFT_HYPHEN, hyphenated, parts_of
from ui.bingo.entries.fitting import font_size
from ui.bingo.entries.presenter import Presenter


@pytest.mark.parametrize("maths", [False, True])
@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("The ___ sat on the mat", "The… sat on the mat"),
        ("___ is my name.", "… is my name."),
        ("I see a ________.", "I see a…"),
        ("Is it a _ _ _?", "Is it a…?"),
        ("c_t", "c… t"),
        ("A ___ has 3 sides", "A… has 3 sides"),
        ("Half of 10 is ___", "Half of 10 is…"),
        ("ねこが＿＿います", "ねこが… います"),
    ],
)
def test_a_gap_in_a_sentence_is_a_pause(typed, said, maths):
    assert Presenter(sets_maths=maths).spoken(typed) == said


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("3 + ___ = 7", "3 plus what equals 7"),
        ("2, 4, __, 8", "2, 4, what, 8"),
        ("__ cm = 1 m", "what cm equals 1 m"),
        ("Find _/4 of 8", "Find what over 4 of 8"),
    ],
)
def test_a_blank_in_a_sum_is_what(typed, said):
    assert Presenter(sets_maths=True).spoken(typed) == said
    assert "_" not in Presenter().spoken(typed)


@pytest.mark.parametrize("options", [{}, {"maths": "1"}, {"maths": "1", "language": "it"}])
def test_the_room_never_hears_an_underscore(options):
    words = "\n".join(f"{answer}\t🐱 The ___ sat, {answer}" for answer in "abcdefgh")
    tab = Driver(link_to(CALLER, words=words, size="3", manual="1", **options))
    tab.play("call 1")
    assert tab.announcement == "The… sat, a"


@pytest.mark.parametrize("text", ["3-sided", "a 2-digit number", "x-axis", "3-D", "T-shirt"])
def test_a_hyphenated_word_is_not_set_as_maths(text):
    assert Presenter(sets_maths=True).in_box(text) == Presenter(sets_maths=True).in_line(text) == text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("pi", "π"), ("2 pi", "2 π"), ("<=", "≤"), ("!=", "≠"), ("*", "×"), ("cats >= dogs", "cats ≥ dogs"), ("<", "<")],
)
def test_a_sign_with_no_formula_around_it_is_set_in_a_box_too(typed, shown):
    drawn = Presenter(sets_maths=True).in_box(typed)
    assert (drawn, type(drawn)) == (shown, str)
    assert Presenter().in_box(typed) == typed


@pytest.mark.parametrize(
    "word",
    [
        "elephant",
        "photosynthesis",
        "responsibilities",
        "Schlitt-schuh-laufen",
        "Geschwin-digkeits-begren-zung",
        "Kranken-versicherung",
        "Straßen-bahn-haltestelle",
        "Fußball-welt-meister-schaft",
    ],
)
def test_only_a_very_long_word_is_hyphenated(word):
    broken = hyphenated(word.replace("-", ""))
    assert broken == hyphenated(broken) == word.replace("-", SOFT_HYPHEN)


def test_an_ordinary_word_is_fitted_on_one_line():
    for word in ("elephant", "photosynthesis", "ELECTROMAGNETISM", "1,000,000,000,000,000", "りんご"):
        assert re.findall(r"--h\)/([\d.]+)", font_size(word)) == ["1.2"]


def test_japanese_never_breaks_before_a_small_kana_or_a_stop():
    assert [part for _, part in parts_of("「きょうは」雨。")] == ["「きょ", "う", "は」", "雨。"]
