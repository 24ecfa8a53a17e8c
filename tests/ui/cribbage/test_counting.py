import pytest

from tests.ui.cribbage.playing import cards, is_counting, pegs, play_until, start


def to_count(query=""):
    """Ann, on 3, is to count 5S 9D 9S 10D with QC, which is worth 6. The bot is on 10."""
    return play_until(start(f"counting=hand&{query}"), is_counting)


def pick(tab, kind, *chosen):
    for card in chosen:
        tab.press("select", card)
    return tab.press("name", kind)


def test_the_score_is_not_given_away():
    tab = to_count()
    assert "Ann, count your hand" in tab.text
    assert tab.offered("data-move") == ["claim 0"]
    assert not tab.find("data-action", "light")


def test_an_overclaim_is_corrected_before_the_next_hand():
    tab = to_count().type("total", "9").play("claim 9")
    assert "9 is too many: the cards are worth 6." in tab.text
    assert max(pegs(tab, 0)) == 9
    assert not is_counting(tab.settle())
    assert "count your crib" in tab.press("continue").text


@pytest.mark.parametrize(("query", "theirs"), [("", 10), ("muggins=1", 14)])
def test_what_is_missed_goes_to_the_opponent_only_with_muggins(query, theirs):
    tab = to_count(query).type("total", "2").play("claim 2")
    assert "That misses 4 points." in tab.text
    assert ("Muggins: 4 to Barnaby" in tab.text) == bool(query)
    tab.press("continue")
    assert (max(pegs(tab, 0)), max(pegs(tab, 1))) == (5, theirs)


def test_combinations_are_picked_out_and_the_missed_are_marked():
    tab = pick(pick(pick(to_count(), "run", "9S", "10D"), "pair", "9D", "9S"), "fifteen", "5S", "QC")
    tab.press("unpick", 0).play("claim fifteen 5S+QC pair 9D+9S")
    assert "fifteen two missedfifteen foura pair is six" in tab.text
    assert "You peg 4 points" in tab.text


@pytest.mark.parametrize("typed", ["30", "-1", "six", "<b>"])
def test_a_bad_total_is_explained_and_stays(typed):
    tab = to_count().type("total", typed)
    assert "The total must be a whole number from 0 to 29" in tab.text
    assert tab.find("name", "total")[0]["value"] == typed
    assert tab.offered("data-move") == ["claim 0"]


def test_cards_that_are_tapped_but_not_named_hold_up_the_claim():
    tab = pick(to_count(), "pair", "9D", "9S").press("select", "5S").press("select", "QC")
    assert tab.offered("data-move") == []
    assert "First name the raised cards" in tab.press("claim").text
    assert tab.press("name", "fifteen").offered("data-move") == ["claim fifteen 5S+QC pair 9D+9S"]


def test_the_combinations_so_far_survive_a_reload():
    assert pick(to_count(), "pair", "9D", "9S").reload().offered("data-move") == ["claim pair 9D+9S"]


def test_the_log_has_what_was_really_claimed():
    tab = pick(pick(to_count(), "pair", "9D", "9S"), "fifteen", "5S", "9D").play("claim fifteen 5S+9D pair 9D+9S")
    assert "Claimed: 4." in tab.text
    assert "claimed fifteen 5♠9♦ and pair 9♦9♠" in tab.press("log").dialog.replace("\ufe0e", "")


def test_claiming_29_does_not_pay():
    assert "You peg 6 points. Muggins: 23 to Barnaby" in to_count("muggins=1").type("total", "29").play("claim 29").text


def test_enter_claims_the_total():
    tab = to_count().type("total", " 6 ")
    assert "You peg 6 points" in tab.enter("total").text


def test_the_hand_stays_in_sight_while_muggins_is_pegged():
    tab = play_until(start("muggins=1", pace="relaxed"), lambda tab: "count your crib" in tab.text)
    crib = cards(tab)
    tab.play("claim 0").settle().press("continue")
    assert "for muggins." in tab.text
    assert cards(tab) == crib
    assert len(crib) == 5


def test_nineteen_is_shown_to_be_no_score_before_it_is_claimed():
    tab = to_count("muggins=1").type("total", "19")
    assert "Nineteen means no score" in tab.text
    assert "You peg nothing. Muggins: 6 to Barnaby" in tab.enter("total").text
