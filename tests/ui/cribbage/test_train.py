import json

import pytest

from engine import chance
from engine.cribbage.packing import unpack_game
from engine.cribbage.review import STEPS
from engine.cribbage.study.puzzles import Puzzle, dealt_puzzle
from tests.ui.cribbage.playing import cards
from tests.ui.cribbage.studying import at_the_end, attempt, kept, link_with, reviewed, text_of
from tests.ui.driver import Driver

TRAIN = "#/cribbage/train"


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    monkeypatch.setattr(chance, "new_seed", lambda: "demo")


@pytest.fixture(scope="module")
def judged():
    """The storage after a careless game, which training has gone over."""
    tab = Driver(TRAIN, at_the_end(by_hand="0").storage)
    assert "Looking for your mistakes" in tab.tick().text
    return tab.settle().storage


def slips(storage):
    """The decisions that are still to be put right, the worst first."""
    [record] = kept(storage).values()
    game = unpack_game(record["code"])
    numbers = [number for number, *_ in sorted(record["slips"], key=lambda slip: -slip[2])]
    return [Puzzle.before(game, number).judge(game.history[number][1]) for number in numbers]


def test_with_no_games_it_deals_a_throw_a_play_and_a_count():
    tab = Driver(TRAIN)
    for tried, phase in enumerate(STEPS, 1):
        puzzle = dealt_puzzle("demo", phase)
        assert "A new position" in tab.settle().text
        assert text_of(attempt(tab, puzzle.table.suggest(0)), "said").startswith("Right")
        assert f"{tried} of {tried} right" in tab.text
        tab.press("next")


def test_own_mistakes_come_worst_first_and_go_once_they_are_right(judged):
    tab, mistakes = Driver(TRAIN, dict(judged)), slips(judged)
    assert {each.view.phase for each in mistakes} == set(STEPS)
    for each in mistakes:
        fault = f"gave away {each.given_away:.1f} points" if each.given_away else "went wrong"
        assert f"Ann {fault} here on 27 December" in tab.settle().text
        assert set(cards(tab)) <= {str(card) for card in (*each.view.seen, *each.best.cards)}
        assert "In the game:" in attempt(tab, each.best.move).text
        tab.press("next")
    assert "A new position" in tab.settle().text
    assert not slips(Driver("#/cribbage/review", tab.storage).settle().storage)


def test_a_missed_one_comes_back_after_three_others_and_on_another_day(judged):
    tab, (worst, *others) = Driver(TRAIN, dict(judged)).settle(), slips(judged)
    origin = text_of(tab, "said")
    assert "It will come back" in attempt(tab, worst.made.move).text
    assert f"{1 + len(others)} mistakes to put right" in tab.reload().settle().text
    for each in others[:3]:
        attempt(tab.press("next").settle(), each.best.move)
    assert text_of(tab.press("next").settle(), "said") == origin


def test_a_move_that_a_later_expert_finds_sound_is_no_puzzle(judged):
    [(key, record)] = kept(at_the_end(levels=("expert", "easy")).storage).items()
    storage = {key: json.dumps(record | {"given": [[9, 0, 0], [0, 0, 0]], "slips": [[0, 0, 9, 0]]})}
    assert "A new position" in Driver(TRAIN, storage).settle().text
    assert kept(storage)[key]["slips"] == []


def test_another_persons_mistakes_are_left_out(judged):
    assert "A new position" in Driver(f"{TRAIN}?player=Bo", dict(judged)).settle().text


def test_one_persons_answers_leave_the_others_puzzles_alone():
    tab = Driver(TRAIN, at_the_end(players="Ann,Bo", levels=("easy", "easy")).storage).settle()
    assert "Who is training?" in tab.text
    assert [link for link in tab.offered("href") if "player" in link] == [f"{TRAIN}?player=Ann", f"{TRAIN}?player=Bo"]
    before = slips(tab.follow(f"{TRAIN}?player=Bo").settle().storage)
    anns, bos = ([each for each in before if each.seat == seat] for seat in (0, 1))
    assert f"{len(bos)} mistakes to put right" in tab.text
    for each in bos:
        attempt(tab, each.best.move).press("next").settle()
    assert "A new position" in tab.text
    assert slips(tab.storage) == anns != []
    assert "Who is training?" in tab.follow(link_with(tab, TRAIN)).settle().text


def test_a_game_that_another_person_finishes_meanwhile_is_left_out():
    tab = Driver(TRAIN, at_the_end(levels=("expert", "easy")).storage).settle()
    at_the_end(tab.storage, players="Bo,bot:steady")
    attempt(tab, dealt_puzzle("demo", STEPS[0]).table.suggest(0))
    assert "A new position" in tab.press("next").settle().text


def test_the_review_leads_to_the_mistakes_of_the_person_who_is_being_reviewed():
    tab = reviewed(players="Ann,Bo").press("review-seat", 1).key("End")
    assert link_with(tab, TRAIN) == f"{TRAIN}?player=Bo"
