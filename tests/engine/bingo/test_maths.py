"""Maths as it is typed and said, and several clues for one answer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Table
from engine.bingo import CardSet, Words
from engine.bingo.maths.formulas import read_formula
from engine.bingo.maths.speech import say_formula

SAID = {
    "3/4": ("three quarters", "tres cuartos", "trois quarts", "drei Viertel"),
    "1/3": ("one third", "un tercio", "un tiers", "ein Drittel"),
    "2/3": ("two thirds", "dos tercios", "deux tiers", "zwei Drittel"),
    "3/2": ("three halves", "tres medios", "trois demis", "drei Halbe"),
    "7/100": ("seven hundredths", "siete centésimos", "sept centièmes", "sieben Hundertstel"),
    "5/24": ("5 over 24", "5 sobre 24", "5 sur 24", "5 durch 24"),
    "1 1/2": ("one and a half", "uno y medio", "un et demi", "eineinhalb"),
    "2 3/5": ("two and three fifths", "dos y tres quintos", "deux et trois cinquièmes", "zwei und drei Fünftel"),
    "x^2": ("x squared", "x al cuadrado", "x au carré", "x zum Quadrat"),
    "2^3": ("2 cubed", "2 al cubo", "2 au cube", "2 hoch 3"),
    "10^-4": ("10 to the power of minus 4", "10 elevado a menos 4", "10 puissance moins 4", "10 hoch minus 4"),
    "sqrt(16)": ("the square root of 16", "la raíz cuadrada de 16", "racine carrée de 16", "die Wurzel aus 16"),
    "cbrt(8)": ("the cube root of 8", "la raíz cúbica de 8", "racine cubique de 8", "die dritte Wurzel aus 8"),
    "12 ÷ 4 − 1": (
        "12 divided by 4 minus 1",
        "12 entre 4 menos 1",
        "12 divisé par 4 moins 1",
        "12 geteilt durch 4 minus 1",
    ),
    "3 × ? = 6": (
        "3 times what equals 6",
        "3 por cuánto es igual a 6",
        "3 fois combien égale 6",
        "3 mal wie viel ist gleich 6",
    ),
}


@pytest.mark.parametrize("typed", SAID)
def test_a_formula_is_said_in_each_language(typed):
    assert tuple(say_formula(typed, language) for language in ("en", "es", "fr", "de")) == SAID[typed]


@pytest.mark.parametrize(
    "spellings",
    [
        ("1 1/2", "1½", "1 ½", "1 1⁄2"),
        ("x^2", "x²", "x**2", "x ^ 2"),
        ("10^-3", "10⁻³", "10^−3"),
        ("√16", "sqrt 16", "sqrt16", "√ 16"),
        ("3 × 4", "3 x 4", "3 X 4", "3 * 4"),
        ("12 ÷ 4", "12 / 4"),
        ("5 − 2", "5 - 2", "5 – 2"),
    ],
)
def test_every_way_of_typing_it_reads_the_same(spellings):
    assert len({read_formula(typed) for typed in spellings}) == 1


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("What is 3/4 of 12?", "What is three quarters of 12?"),
        ("(x+1)/2", "open bracket x plus 1 close bracket over 2"),
        ("2x - 3", "2 x minus 3"),
        ("50% of 8 cm²", "50 percent of 8 cm squared"),
        ("5 miles - 2 miles", "5 miles minus 2 miles"),
    ],
)
def test_maths_among_words(typed, said):
    assert say_formula(typed) == said


@pytest.mark.parametrize("text", ["twenty-one", "km/h", "x-axis", "it's the 2nd (in cm)", "3:30", "1,000.5", "spin"])
def test_what_is_no_formula_is_said_as_typed(text):
    assert say_formula(text) == text


@pytest.mark.parametrize(
    "text",
    "3-sided|a 2-digit number|x-axis|3-D|a 3-d shape|T-shirt|10-year-old|3- and 4-sided|base-10|COVID-19|3-by-3|"
    "5-a-side|2-cm cubes|n-sided|3-mal|the -ing ending".split("|"),
)
def test_a_hyphen_is_no_minus_sign(text):
    assert say_formula(text) == text
    assert "−" not in repr(read_formula(text))


@pytest.mark.parametrize("text", "3-x|5-2|x-y|x-3|3-d|x+3-D|2-ab|3-xyz|1-sin x|5-pi|5cm-2cm|5 miles-2 miles".split("|"))
def test_a_minus_sign_needs_no_spaces(text):
    assert " minus " in say_formula(text)
    assert "−" in repr(read_formula(text))


def test_a_hyphen_stays_with_the_formula_before_it():
    assert say_formula("a 1/2-inch nail") == "a one half-inch nail"


def test_words_without_spaces_are_no_part_of_a_fraction():
    assert [type(part).__name__ for part in read_formula("12の3/4は").parts] == ["Atom", "Atom", "Fraction", "Atom"]


def test_another_language_is_left_to_its_voice():
    assert say_formula("3/4", "it") == "3/4"


@given(st.text("12x ()/^√-+?½²{}", max_size=200))
def test_any_text_can_be_said_and_loses_no_letter(text):
    assert say_formula(text.replace("x", "y")).count("y") >= text.count("x")


@pytest.mark.parametrize("text", ["(" * 99 + "1" + ")" * 99, "2^" * 99 + "2", "√" * 199 + "2"])
def test_a_formula_nested_past_all_sense_stays_as_typed(text):
    assert say_formula(text) == text


PRODUCTS = [("12", "3 × 4 | 2 × 6 | 1 × 12"), *"abcdefg"]


def clue_for_twelve(seed, **options):
    table = Table.start("caller", seed=seed, words=PRODUCTS, size=3, **options)
    while 1 not in table.view(None).calls:
        table.play(0, "call")
    said = table.events(None)[-1].words
    assert said == Table.loads(table.dumps()).view(None).words(1)
    return said


def test_one_of_several_clues_is_called_and_a_reload_keeps_it():
    assert {clue_for_twelve(str(seed), maths=True) for seed in range(20)} == {"3 × 4", "2 × 6", "1 × 12"}


def test_without_maths_a_clue_stays_as_typed():
    assert clue_for_twelve("any") == "3 × 4 | 2 × 6 | 1 × 12"


def test_how_entries_are_shown_has_no_part_in_dealing_cards():
    plain, fancy = (CardSet.of(Words(PRODUCTS, 3, **looks), 5, "s") for looks in ({}, {"maths": True, "show": "word"}))
    assert (plain.code, plain.squares(5)) == (fancy.code, fancy.squares(5))
