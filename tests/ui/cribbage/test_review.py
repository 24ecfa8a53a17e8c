import re

import pytest

from engine import Table
from engine.cribbage.packing import pack_game, unpack_game
from engine.cribbage.review import decisions, given_away
from tests.ui.cribbage.playing import cards, pegs
from tests.ui.cribbage.studying import at_the_end, attempt, link_with, played_out, reviewed, text_of
from tests.ui.driver import Driver

REVIEW = "#/cribbage/review"


@pytest.fixture(scope="module")
def game():
    """A game with counting by hand: its link, its table, and the first seat's decisions."""
    link = link_with(at_the_end(by_hand="0", muggins=True), REVIEW)
    table = unpack_game(re.search("game=([^&]+)", link)[1])
    return link, table, list(decisions(table, seats=[0], forced=False))


@pytest.fixture(scope="module")
def tab(game):
    """The review on another device than the game's."""
    return Driver(game[0]).settle()


def test_the_board_and_the_first_figures_show_while_the_moves_are_judged(game):
    tab, first = Driver(game[0]), game[2][0]
    assert "Going over this move" in tab.text
    assert f"Ann gave away {first.given_away:.1f} pointsSo far, in 1 of" in tab.tick().text
    assert "Ann throws" in tab.text
    assert 0 < int(tab.tick().find("max")[0]["value"]) < len(game[1].history)
    assert tab.press("step-to", "next").address.endswith("move=2")
    while "So far" in tab.text:
        tab.tick()
    assert "Going over the other side's moves" in tab.text
    assert "Cards or play?" not in tab.text
    assert "Going over every move" in tab.press("review-seat", 1).text
    assert "Cards or play?" in tab.settle().text


def test_every_decision_shows_its_points_and_they_add_up(tab, game):
    rows = {int(each["data-value"]): each.text for each in tab.find("data-action", "go-to")}
    assert sorted(rows) == [each.number for each in game[2]]
    shown = [float(cost[1]) for text in rows.values() if (cost := re.search(r"−(\d+\.\d)$", text))]
    assert f"Ann gave away {sum(shown):.1f} points" in tab.text
    assert sum(shown) == pytest.approx(given_away(game[2], 0).total)
    assert [each.number for each in game[2] if each.given_away and "Nothing given" in rows[each.number]] == []


def test_the_board_is_stepped_to_the_end_with_both_scores(tab, game):
    table, scores = game[1], []
    tab.press("go-to", game[2][0].number).key("Home")
    while any(each.get("id") == "step-next" for each in tab.within_reach):
        scores.append((max(pegs(tab, 0)), max(pegs(tab, 1))))
        tab.press("step-to", "next")
    assert {position.view(None).scores for position, _, _ in table.positions()} <= set(scores)
    assert table.log[-1].describe(["Ann", "Barnaby"]) in text_of(tab, "scene")
    assert text_of(tab, "seat-1").startswith(f"{table.outcome().scores[1]}Barnaby")


@pytest.mark.parametrize("verb", ["discard", "play", "claim"])
def test_any_decision_can_be_tried_again(tab, game, verb):
    slip = next(each for each in game[2] if each.made.move.startswith(verb) and each.given_away)
    tab.press("go-to", slip.number).press("try-again")
    assert "Best:" not in text_of(tab, "said")
    assert text_of(tab, "seat-1").endswith("Barnaby")
    said = text_of(attempt(tab, slip.best.move), "said")
    assert re.search(f"^Now:.*Nothing given away.*In the game:.*−{slip.given_away:.1f}$", said)
    said = text_of(attempt(tab.press("try-again"), slip.made.move), "said")
    assert said.count(f"−{slip.given_away:.1f}") == 2
    assert "Best:" in said


def test_next_slip_goes_round_the_serious_mistakes_and_a_reload_stays_there(tab, game):
    serious = [each for each in game[2] if each.is_serious]
    tab.press("go-to", serious[-1].number).press("step-to", "slip")
    assert tab.address.endswith(f"&move={serious[0].number + 1}")
    assert text_of(tab.reload().settle(), "said") == text_of(tab, "said")


def test_the_review_shows_what_was_really_claimed():
    table = Table.start("cribbage", ["A", "B"], "s1122", dealer=1, by_hand=[0], muggins=True, target=61)
    table.play(0, "discard 2C 9S")
    table.play(1, "discard AH KS")
    while not table.view(0).counting:
        table.play(seat := table.to_act()[0], table.moves(seat)[0])
    table.play(0, "claim fifteen 6H+9H pair 6H+9H")
    move = len(table.history)
    tab = Driver(f"{REVIEW}?game={pack_game(played_out(table, ['steady'] * 2))}&move={move}").settle()
    assert text_of(tab, "said").replace("\ufe0e", "").startswith("A claims fifteen 6♥9♥ and pair 6♥9♥−")
    assert "9H" in cards(tab)


def test_three_players_have_a_lead_and_each_has_a_report():
    tab = reviewed(players='<b>&" 5H,Bo,bot:easy')
    assert "Lead over the best other side" in tab.text
    assert '<b>&" 5H' not in tab.html
    assert '<b>&" 5H gave away' in tab.text
    assert "Bo gave away" in tab.press("review-seat", 1).text
    assert tab.press("copy").device.copied == [tab.device.site_url + tab.address]


def test_a_link_with_no_game_opens_the_last_one_kept():
    assert "No game to review yet" in Driver(REVIEW).text
    assert Driver(REVIEW, at_the_end().storage).is_busy


def test_a_wrong_link_names_its_fault(game):
    assert "The game's code is cut off." in Driver(game[0][:202]).text.replace("damaged or ", "")
    assert "The seat must be" in Driver(game[0].replace("seat=0", "seat=7")).notice
    assert "The move must be" in Driver(f"{game[0]}&move=999").notice


def test_a_reason_for_another_players_move_says_whom_it_speaks_to():
    tab = reviewed()
    said = {text_of(tab, "said"), text_of(tab.key("ArrowRight"), "said")}
    assert {(words.split()[0], "The coach to Barnaby: “Keeps" in words) for words in said} == {
        ("Ann", False),
        ("Barnaby", True),
    }
