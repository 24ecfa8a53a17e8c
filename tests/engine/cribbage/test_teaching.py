import os
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from engine import Table
from engine.cards import parse_cards
from engine.cribbage.claims import claim_move
from engine.cribbage.events import Scored, Shown
from engine.cribbage.lesson import teaching
from engine.cribbage.view import Counting
from tests.engine.cribbage.fact_check import CLAIMS, LEARNER, Facts
from tests.engine.cribbage.helpers import cards, dealt, in_play, of_type, play

LESSONS = int(os.environ.get("PARLOR_LESSONS", "10"))
LESSON_SEED = "lesson 803"


def claims_before(table, move):
    """Check all that the coach says while the learner chooses this move."""
    view = table.view(LEARNER)
    if view.counting:
        scores, claims = view.counting.hand.breakdown(), Counter()
        for place in range(len(scores) + 1):
            found, wanted = scores[:place], [score for score in scores[place:] if score.kind is scores[place].kind]
            claims += Facts(table, found=found).check(teaching.on_count(view.counting, view.deal, found, wanted).text)
        return claims
    if view.starter:
        return Facts(table).check(teaching.on_play(view).text)
    choices = [(), tuple(parse_cards(move.removeprefix("discard "))), teaching.simple_throw(view)]
    return sum((Facts(table, chosen).check(teaching.on_throw(view, chosen).text) for chosen in choices), Counter())


def claims_in_a_lesson(seed, dice):
    table = Table.start("cribbage", ["Learner", "bot:easy"], seed, target=61, dealer=LEARNER, by_hand=[LEARNER])
    claims = Counter()
    while due := table.to_act():
        seat, view = due[-1], table.view(LEARNER)
        move = claim_move(view.counting.hand.tally()) if view.counting else dice.choice(table.moves(seat))
        if seat == LEARNER:
            claims += claims_before(table, move)
        for shown in of_type(Shown, table.play(seat, move)):
            claims += Facts(table, shown=shown).check(teaching.on_shown(view, shown, view.deal).text)
    return claims


@pytest.mark.slow
def test_every_claim_in_lessons_with_random_moves_is_true():
    """Half of the games have the lesson's own cards, and half have others. A short run may keep no flush."""
    seeds = [LESSON_SEED] * LESSONS + [f"other {number}" for number in range(LESSONS)]
    claims = sum((claims_in_a_lesson(seed, random.Random(place)) for place, seed in enumerate(seeds)), Counter())
    assert [claim for claim in CLAIMS if claim not in claims and not re.search("flush|Tap all", claim)] == []


def test_four_of_a_suit_are_worth_keeping():
    view = dealt("5H 9H 10H JH 5C 2S", "AD 2D 3D 4D 6D 7D", starter="KC").view(0)
    assert "hold 11 points. No four hold more." in teaching.on_throw(view, cards("2S 5C")).text


def test_there_is_no_warning_against_an_opponent_who_has_no_cards():
    table = in_play("KH QH 4H 5H 2S 3S", "AD AC 2D 2C KC KS", starter="9C")
    view = table.view(0)
    alone = replace(view, hand=cards("5H KH"), held=(2, 0))
    assert "beware of 5" in teaching.on_play(replace(alone, held=(2, 1))).text
    assert teaching.on_play(alone).text == "You lead. Play any card."


def test_the_last_card_is_said_to_score():
    table = in_play("KH QH 2H 7H 2S 3S", "KD 9D 4D 8D KC KS", starter="4C")
    play(table, "QH 9D KH 2H 4D 7H 8D")
    assert teaching.on_play(table.view(1)).text.endswith("Play the king of diamonds, and peg one for the last card.")


def test_a_last_card_that_has_won_already_pegs_no_more():
    table = in_play("QH 2H 7H 6H 2S 3S", "6D 9D 4D 10D KC KS", starter="4C")
    play(table, "QH 9D 7H 4D 2H 10D 6H")
    table._state.board.scores = (100, 119)
    assert teaching.on_play(table.view(1)).text.endswith("peg two for a pair.")


def test_a_crib_is_not_said_to_be_a_flush_with_four_cards():
    crib = Counting(0, cards("2H 4H 6H 8H"), cards("10H")[0], is_crib=True)
    said = teaching.on_count(crib, 2, [], crib.hand.breakdown()).text
    assert said == "A crib is a flush only if the starter is of its suit too. Tap all 5."


def test_a_go_that_ends_the_game_is_not_said_to_start_a_new_count():
    def news(scores):
        table = in_play("KH QH JH 9H 2S 3S", "6D AD 2D 8D KC KS", starter="4C", scores=scores)
        [go] = of_type(Scored, play(table, "KH 6D QH AD 2D"))
        return teaching.first_time(table.view(0), go)

    assert "the count starts again" in news((0, 0)).text
    assert news((0, 120)) is None
