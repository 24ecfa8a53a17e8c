import pytest

from engine.arena import Arena
from engine.bot_files import load_bot
from engine.workshop.ladders import LADDERS
from engine.workshop.runs import standing

STEPS = [pytest.param(ladder, step, id=step.key) for ladder in LADDERS.values() for step in ladder.steps]


def ending_of(source, ladder, step):
    rival = step.level or load_bot(ladder.before(step), "rival.py")
    return standing(Arena(ladder.game, [load_bot(source, "bot.py"), rival]).run(step.games)[0])


@pytest.mark.slow
@pytest.mark.parametrize(("ladder", "step"), STEPS)
def test_the_worked_answer_passes_its_step(ladder, step):
    assert ending_of(step.answer, ladder, step) == "ahead"


@pytest.mark.slow
@pytest.mark.parametrize(("ladder", "step"), STEPS)
def test_the_answer_before_does_not(ladder, step):
    if step.level:
        assert ending_of(ladder.before(step), ladder, step) != "ahead"
    else:  # It is the rival, and duplicate deals leave a bot exactly level with itself in any number of games.
        assert Arena(ladder.game, [load_bot(ladder.before(step), "bot.py") for _ in range(2)]).run(10)[0].won == 0.5


@pytest.mark.parametrize("ladder", LADDERS.values(), ids=LADDERS)
def test_each_step_has_a_rival_of_its_own_and_the_last_is_steady(ladder):
    rivals = [step.level or ladder.before(step) for step in ladder.steps]
    assert (len(set(rivals)), rivals[-1]) == (len(rivals), "steady")


@pytest.mark.parametrize(("ladder", "step"), STEPS)
def test_the_sources_fit_the_editor(ladder, step):
    assert max(map(len, (ladder.starter + step.answer).splitlines())) <= 72
