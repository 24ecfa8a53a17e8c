import os
from itertools import count

import pytest

from engine import Table, chance
from engine.bingo.cards.sets import CardSet
from tests.ui.monkey import Monkey
from tools.links import ROUTES

CODE = CardSet.create(30, "monkey").code
LINKS = [
    *(f"#{path}" for path in ROUTES if path not in ("/", "/about", "/bingo/display")),
    "#/gofish?players=A,B,bot:easy&pace=instant&rules=full",
    "#/gofish?players=A,B&pairs=1",
    "#/gofish?players=A,B&rules=little&speak=1",
    "#/cribbage?players=A,B&target=61&muggins=1&pace=instant",
    "#/cribbage?players=A,bot:easy,C,D&step=1&warn=1",
    "#/cribbage/score?mode=practice",
    "#/bingo/caller?balls=90&manual=1",
    f"#/bingo/caller?embed=1&cards={CODE}",
    "#/bingo/caller?words=a,b,c,d,e,f,g,h,i,j",
    f"#/bingo/card?cards={CODE}",
    "#/bingo/edit?lesson=rhymes",
    "#/bingo/edit?lesson=equivalent-fractions",
    "#/bingo/practice?words=a,b,c,d,e,f,g,h,i,j&listen=1",
    "#/bingo/results?lesson=farm",
    f"#/bingo/card?cards={CODE}&deal=1",
    "#/bingo/caller?balls=30",
    "#/workshop?game=cribbage&games=4",
    "#/cribbage?play=bot&pace=instant",
    "#/cribbage/board?target=61",
]
STEPS = 40
ROUNDS = int(os.environ.get("PARLOR_MONKEY_ROUNDS", "0"))  # `make monkey` sets it, for a long run.


@pytest.mark.parametrize(("seed", "link"), list(enumerate(LINKS * (ROUNDS or 1))))
@pytest.mark.slow
def test_nothing_that_a_player_does_breaks_a_screen(seed, link, monkeypatch):
    deals = count()
    monkeypatch.setattr(chance, "new_seed", lambda: f"{next(deals):064x}")
    monkey = Monkey(link, seed, mangles=seed % 3 == 0, unlucky=(seed + seed // len(LINKS)) % 2 == 1)
    if "players=" in link:
        monkey.tab.press("start")
    monkey.run(10 * STEPS if ROUNDS else STEPS)


@pytest.mark.slow
def test_the_monkey_finds_the_lessons_save():
    Monkey("#/cribbage/learn", 700010).run(10 * STEPS)


@pytest.mark.parametrize("game", ["gofish", "cribbage"])
def test_the_monkey_notices_a_private_card(game):
    monkey = Monkey(f"#/{game}?players=A,B&seed=demo&pace=instant", 0)
    monkey.tab.press("start").settle()
    monkey.check()
    monkey.tab.press("continue")  # Not by the monkey, to whom this hand is then a stranger's.
    with pytest.raises(AssertionError, match="private cards"):
        monkey.check()


def test_the_monkey_notices_a_move_that_is_not_saved(monkeypatch):
    monkey = Monkey("#/bingo/hall?players=A,B", 0)
    unplayed = monkey.tab.press("start").table.dumps()
    monkeypatch.setattr(Table, "dumps", lambda _: unplayed)
    with pytest.raises(AssertionError, match="a move was lost"):
        monkey.run(STEPS)
