"""The lesson's game, its hunts, and the learner's progress."""

from engine.client.saved_game import SavedGame
from engine.cribbage.lesson.course import LEARNER, SLOT, WARM_UP, is_the_lesson, lesson_game
from engine.cribbage.lesson.hunt import Hunt
from engine.cribbage.lesson.progress import Progress, start_lesson
from tests.engine.cribbage.helpers import cards, hand_of, short_game
from tests.engine.stores import store_over

FIRST_VIEW = lesson_game().view(LEARNER)


def tapped(hunt, text):
    for card in cards(text):
        (hunt.unselect if card in hunt.cards else hunt.select)(card)
    return hunt


def test_the_first_hand_has_an_answer_to_every_exercise():
    assert [bool(list(exercise.answers(FIRST_VIEW.hand))) for exercise in WARM_UP] == [True] * len(WARM_UP)
    assert [is_the_lesson(game) for game in (lesson_game(), short_game(), None)] == [True, False, False]


def test_a_hunt_takes_one_kind_after_another_and_remarks_on_the_rest():
    hunt = Hunt(hand_of("5H KD 2C 9S", "KS").breakdown())
    assert (tapped(hunt, "KD KS").found, hunt.remark) == ([], "10 + 10 = 20: too many. Tap a card to put it back.")
    assert len(tapped(hunt, "5H KS").found) == 1  # Putting a card back left a fifteen.
    assert tapped(hunt, "5H KD").remark == "You have counted those. Change a card."
    hunt.reveal()
    assert (tapped(hunt, "KD KS").found, hunt.wanted) == (hunt.scores, [])


def test_the_warm_up_is_taken_up_where_it_was_left():
    store, finds = store_over(), []
    progress = Progress(store, FIRST_VIEW, 0, lambda: finds.append(True))
    progress.continue_()
    progress.continue_()
    for card in progress.hunt.wanted[0].cards:
        progress.hunt.select(card)
    again = Progress(store, FIRST_VIEW, 0)
    assert (again.exercise, again.hunt.found, again.hunt.wanted) == (WARM_UP[1], progress.hunt.found, [])
    assert finds == [True]  # The answer that was shown was no find.


def test_only_the_learners_own_move_ends_a_task():
    progress, game = Progress(store_over(), FIRST_VIEW, 0), lesson_game()
    progress.throw.select(card := FIRST_VIEW.hand[0])
    game.play(1, game.moves(1)[0])
    progress.follow(game.view(LEARNER), 0)
    assert progress.throw.cards == [card]
    game.play(LEARNER, game.moves(LEARNER)[0])
    progress.follow(game.view(LEARNER), 1)
    assert (progress.throw.cards, progress.exercise) == ([], None)


def test_starting_again_bins_a_game_under_way_and_forgets_the_progress():
    saved = SavedGame(store := store_over(), "cribbage", SLOT, "tab")
    assert not start_lesson(saved)
    Progress(store, FIRST_VIEW, 0).continue_()
    saved.play([(1, saved.table.moves(1)[0])])
    assert start_lesson(saved)
    assert (len(saved.table.history), Progress(store, FIRST_VIEW, 0).hunt.found) == (0, [])
