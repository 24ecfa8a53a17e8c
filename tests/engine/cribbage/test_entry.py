"""The cards that are entered in the two tools."""

import pytest

from engine.cribbage.tools.entry import MODE, PLAYERS, DealEntry, HandEntry
from engine.cribbage.tools.typed_cards import read_slots, spell_slots
from engine.links import Link
from tests.engine.stores import store_over

RULE = "There are three"


def opened(kind, options="", store=None, links=None):
    link, links = Link.parse(f"#/cribbage/tool?{options}"), [] if links is None else links
    entry = kind(store or store_over(), link, links.append, lambda: None)
    entry.add_what_is_implied()
    return entry


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [("", ""), ("5h _ jd", "5H _ JD"), ("_ 5H", "_ 5H"), ("5H _ JD 2C", "5H 2C JD"), ("5H 1", "5H"), ("5H Q", "5H")],
)
def test_typed_cards_keep_their_places(typed, spelled):
    slots = read_slots(typed, 3, RULE, finished=False)
    assert (len(slots), spell_slots(slots)) == (3, spelled)


@pytest.mark.parametrize(("typed", "cause"), [("5H Q", "Q"), ("5H _ 5H", "twice"), ("AH 2H 3H 4H", "three, not 4")])
def test_finished_text_that_is_no_hand_is_refused(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read_slots(typed, 3, RULE, finished=True)


def test_a_whole_hand_is_in_the_link_and_anything_less_in_a_draft():
    entry = opened(HandEntry, store=(store := store_over()), links=(links := []))
    entry.typed.edit("5H 5C 5S JD 5D")
    assert (entry.hand.tally(), links[-1].query["cards"], store.keys()) == (29, "5H,5C,5S,JD,5D", [])
    entry.remove(entry.cards[1])
    assert "cards" not in links[-1].query
    assert opened(HandEntry, store=store).slots == entry.slots


def test_practice_starts_with_a_hand_whose_score_has_not_been_seen():
    assert opened(HandEntry, "mode=practice").complete
    assert opened(HandEntry, "mode=practice&cards=5H,5H").typed.error
    seen = (entry := opened(HandEntry, "cards=5H,5C,5S,JD,5D")).cards
    entry.fields[MODE].edit("practice")
    assert entry.complete
    assert entry.cards != seen


def test_five_cards_in_a_link_mean_three_players_unless_it_says_otherwise():
    assert opened(DealEntry, "cards=AH,2H,3H,4H,5H&players=2").players == 2
    entry = opened(DealEntry, "cards=AH,2H,3H,4H,5H")
    assert (entry.players, entry.complete) == (3, True)
    entry.fields[PLAYERS].edit("2")
    assert not entry.complete


@pytest.mark.parametrize(
    ("options", "scores"),
    [("score=0&their-score=7", (0, 7)), ("score=3", None), ("score=3&their-score=7&players=4", None)],
)
def test_scores_count_only_when_both_are_given_for_two_players(options, scores):
    assert opened(DealEntry, options).scores == scores
