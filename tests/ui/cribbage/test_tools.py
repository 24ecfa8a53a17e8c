import pytest

from engine.cards import parse_cards
from engine.cribbage import CribbageHand
from engine.cribbage.judgement import judge_throws
from tests.ui.cribbage.playing import cards
from tests.ui.driver import Driver, Network

SCORE, DISCARD = "#/cribbage/score", "#/cribbage/discard"


def rows(tab):
    return len(tab.find("scope", "row"))


@pytest.mark.parametrize(
    ("typed", "as_hand", "as_crib"),
    [("8S 7S 7C AD 7H", 18, 18), ("5h5c5sjd5d", 29, 29), ("2♥, 4♥, 6♥, 8♥ | ts", 4, 0), ("QC KD AS 7H 9C", 0, 0)],
)
def test_a_typed_hand_is_scored(typed, as_hand, as_crib):
    tab = Driver(SCORE).type("cards", typed)
    assert f"{as_hand} points" in tab.text
    assert tab.type("crib", "1").announcement.startswith(f"{as_crib} points")


def test_hands_are_dealt_again_and_again():
    tab, dealt = Driver(SCORE), set()
    for _ in range(5):
        *held, starter = parse_cards(" ".join(cards(tab.press("deal"))))
        assert f"{CribbageHand(starter, held).tally()} point" in tab.text
        dealt.add((*held, starter))
    assert len(dealt) == 5


def test_a_picked_card_fills_the_gap_and_the_starter_stays():
    tab = Driver(f"{SCORE}?cards=5H,2C,5S,JD,5D").press("remove", "2C")
    assert "Pick 1 card for the hand" in tab.text
    assert "29 points" in tab.press("select", "5C").text
    assert cards(tab.press("light", 14), "lit") == ["JD"]
    assert cards(tab.press("clear")) == []


@pytest.mark.parametrize(
    ("link", "typed", "sentence"),
    [
        (SCORE, "5H 5h", "The five of hearts is there twice."),
        (SCORE, "5H <b>", "is not a card"),
        (SCORE, "AH 2H 3H 4H 5H 6H", "five in all, not 6."),
        (DISCARD, "AH 2H 3H 4H 5H 6H 7H", "you are dealt 6 cards, not 7."),
    ],
)
def test_bad_cards_are_explained_and_stay(link, typed, sentence):
    tab = Driver(link).type("cards", typed)
    assert sentence in tab.text
    assert tab.find("aria-invalid")[0]["value"] == typed


def test_half_a_card_is_no_mistake_until_enter():
    tab, typed = Driver(SCORE), "10H ♥5 QS"
    for length in range(1, len(typed)):
        assert not tab.type("cards", typed[:length]).find("aria-invalid")
    assert "is not a card" in tab.enter("cards").text


@pytest.mark.parametrize(
    ("link", "sentence"),
    [
        (f"{SCORE}?colour=red", "There is no option called"),
        (f"{SCORE}?mode=practice&cards=5H,Q", "is not a card"),
        (f"{DISCARD}?players=9", "must be 2, 3 or 4"),
        (f"{DISCARD}?crib=x", "must be mine or theirs"),
    ],
)
def test_a_bad_link_is_explained(link, sentence):
    assert sentence in Driver(link).text


def test_practice_hides_the_score_and_then_shows_what_was_missed():
    tab = Driver(f"{SCORE}?mode=practice&cards=5H,KD,2C,9S,KS")
    assert "points" not in tab.text + tab.announcement
    tab.press("select", "5H").press("select", "KD").press("name", "fifteen").press("claim", "")
    assert "That misses 4 points." in tab.text
    assert tab.text.count(" missed") == 2
    *held, starter = parse_cards(" ".join(cards(tab.press("deal"))))
    tab.type("total", str(CribbageHand(starter, held).tally())).press("claim", "")
    assert "1 of 2 right so far." in tab.text


@pytest.mark.parametrize(("hand", "verdict"), [("2H,4H,8H,QS,KH", "0 is right."), ("5H,KD,2C,9S,KS", "That misses 6")])
def test_practice_takes_nineteen_as_no_score(hand, verdict):
    assert verdict in Driver(f"{SCORE}?mode=practice&cards={hand}").type("total", "19").enter("total").text


def test_every_throw_is_ranked_with_its_figures():
    tab = Driver(f"{DISCARD}?cards=5H,5S,6D,7C,JH,KD&crib=mine&players=2")
    assert rows(tab) == 15
    best = judge_throws(parse_cards("5H 5S 6D 7C JH KD"), own_crib=True)[0]
    assert cards(tab, "chosen") == [str(card) for card in best.throw.thrown]
    assert f"{best.throw.crib:.2f}{best.pegging:.2f}{best.points:.2f}" in tab.text
    assert "12.4110–20" in tab.text
    assert "Starters for each score: 22 for 10" in tab.html


def test_with_both_scores_the_throws_are_ranked_to_win():
    tab = Driver(f"{DISCARD}?cards=AD,2C,4S,JD,QD,KD")
    for_points = cards(tab, "chosen")
    assert "Peg is" in tab.text
    assert "Win is" not in tab.type("score", "118").text
    assert "Win is" in tab.type("their-score", " 118 ").text
    assert cards(tab, "chosen") != for_points
    assert "at this score this one wins more often" in tab.text
    assert cards(Driver(tab.address), "chosen") == cards(tab, "chosen")
    assert cards(tab.type("score", ""), "chosen") == for_points


def test_a_bad_score_is_explained_and_the_throws_are_ranked_for_points():
    tab = Driver(f"{DISCARD}?cards=AD,2C,4S,JD,QD,KD&score=3").type("their-score", "121")
    for shown in (tab, Driver(tab.address), tab.press("deal")):
        assert "A score must be a whole number from 0 to 120" in shown.text
        assert rows(shown) == 15
        assert "Win is" not in shown.text


@pytest.mark.parametrize("trouble", ["slow", "broken"])
def test_a_whole_hand_takes_no_more_cards_while_the_expert_is_not_here(trouble):
    tab = Driver(DISCARD, network=Network(**{trouble: ["cribbage-expert"]})).press("deal")
    assert "select" not in tab.offered("data-action")
    assert "select" in tab.press("remove").offered("data-action")


@pytest.mark.parametrize("link", [f"{DISCARD}?players=3&their-score=abc", f"{SCORE}?crib=abc", f"{SCORE}?mode=abc"])
def test_a_links_slip_is_not_passed_on(link):
    tab = Driver(link).press("deal")
    assert ("abc" in tab.address, tab.errors) == (False, {})


def test_five_cards_are_for_three_or_four():
    assert rows(Driver(f"{DISCARD}?cards=5H,5S,6D,7C,JH")) == 5
    tab = Driver(DISCARD).type("cards", "5H 5S 6D 7C JH")
    assert "Pick 1 more, or choose 3 or 4 players" in tab.text
    assert rows(tab.type("players", "4")) == 5


@pytest.mark.parametrize(("link", "crib"), [(SCORE, "1"), (DISCARD, "theirs")])
def test_the_result_is_a_link(link, crib):
    tab = Driver(link).press("deal").type("crib", crib).press("copy")
    assert tab.device.copied == [tab.device.site_url + tab.address]
    assert Driver(tab.address).text == tab.text.removesuffix("Copied.")


def test_replacing_one_card_leaves_the_starter_where_it_is():
    def without_the_second():
        return Driver("#/cribbage/score?cards=5H,5C,5S,JD,5D").press("remove", "5C")

    typed = without_the_second().value("cards")
    for tab in (
        without_the_second().press("select", "7C"),
        without_the_second().reload().press("select", "7C"),
        without_the_second().type("cards", f"{typed} 7c"),
        without_the_second().type("cards", typed.replace("_", "7c")),
    ):
        assert "cards=5H,7C,5S,JD,5D" in tab.address
