"""A list that is given as text: in a link's `words`, or to `Words`."""

import pytest

from engine.bingo import CardSet, Words, read_word_list
from engine.bingo.caller.links import linked_game
from engine.bingo.wordlist.alternatives import lists_in
from engine.errors import BadSetup

ANIMALS = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "owl"]
WITH_COLONS = [f"{animal}: a beast" for animal in ANIMALS]


def linked(words, **query):
    return linked_game({"words": words, "size": "3", **query}).view(None)


def code_for(answers, **shape):
    return CardSet.create(30, "s", words=answers, size=3, **shape).code


@pytest.mark.parametrize("between", [",", ", ", "\n"])
def test_the_manuals_lists_of_answers(between):
    text = between.join(ANIMALS)
    assert linked(text).variety.entries == Words(text, 3).entries == tuple((animal, None) for animal in ANIMALS)


@pytest.mark.parametrize("between", [" - ", ": ", " = ", ", ", "; ", "\t"])
def test_the_manuals_lists_with_clues(between):
    entries = tuple((animal, f"it starts with {animal[0]}") for animal in ANIMALS)
    text = "\n".join(map(between.join, entries))
    assert linked(text).variety.entries == Words(text, 3).entries == read_word_list(text).entries == entries


@pytest.mark.parametrize(
    ("lines", "answers"),
    [
        (WITH_COLONS, ANIMALS),
        (WITH_COLONS, WITH_COLONS),
        (["Week 3", *WITH_COLONS], WITH_COLONS),
        (["Week 3", "Englisch;Deutsch", *(f"{animal};Tier" for animal in ANIMALS)], ["Englisch", *ANIMALS]),
        (["Englisch;Deutsch", *(f"{animal};Tier" for animal in ANIMALS[:7])], ["Englisch", *ANIMALS[:7]]),
    ],
    ids=["the best", "whole lines", "under a title", "with its header", "the best is too short"],
)
def test_a_code_picks_the_reading_that_its_cards_were_dealt_from(lines, answers):
    assert list(linked("\n".join(lines), cards=code_for(answers)).variety.answers) == answers


def test_the_cards_shape_counts_and_another_slip_is_named_for_what_it_is():
    text, code = "\n".join(WITH_COLONS), code_for(WITH_COLONS, free=False)
    assert linked(text, cards=code, free="0").cards == code
    with pytest.raises(BadSetup) as refusal:
        linked(text, cards=code, free="0", pattern="heart")
    assert refusal.value.field == "pattern"


def test_a_code_for_another_list_is_refused():
    with pytest.raises(BadSetup, match="That code is for cards with another word list") as refusal:
        linked("\n".join(WITH_COLONS), cards=code_for([*ANIMALS, "yak"]))
    assert refusal.value.field == "cards"


def test_readings_are_few_and_the_best_is_first():
    text = "\n".join(["Week 3", "Englisch;Deutsch", *(f"{animal};Tier" for animal in ANIMALS)])
    best, *others = lists_in(text)
    assert best == read_word_list(text).entries
    assert 1 < len({tuple(entry.answer for entry in other) for other in others}) == len(others) <= 7


def test_a_list_that_is_far_too_long_is_not_read_again_and_again():
    text = "\n".join(f"word{number}" for number in range(3000))
    assert len(list(lists_in(text))) == 1
    with pytest.raises(BadSetup, match="at most 1,000 entries"):
        linked(text, cards=code_for(ANIMALS))
