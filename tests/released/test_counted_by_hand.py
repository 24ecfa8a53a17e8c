"""A game that was counted by hand replays to the same scores, however a later release would judge its claims."""

import json

import pytest

from engine import Table
from engine.cribbage.events import Shown
from tests.released.samples import rows_of

GAMES = rows_of("counted-by-hand")


@pytest.mark.parametrize("game", GAMES, ids=[f"{n} players{rule}" for n in (2, 3, 4) for rule in ("", ", muggins")])
def test_every_count_pegs_what_it_pegged(game):
    save = json.loads(game["save"])
    for count in game["counts"]:
        table = Table.loads(json.dumps(save | {"moves": save["moves"][: count["after move"]]}))
        shown = [event for event in table.log if isinstance(event, Shown)][-1]
        figures = (shown.verdict.worth, shown.points, list(table.view(None).scores))
        assert figures == (count["worth"], count["pegged"], count["scores"]), count
    assert list(Table.loads(game["save"]).outcome().winners) == game["winners"]


@pytest.mark.parametrize("muggins", [False, True])
def test_the_samples_hold_partial_picks_and_overclaims(muggins):
    games = [game for game in GAMES if json.loads(game["save"])["options"]["muggins"] == muggins]
    counts = [count for game in games for count in game["counts"]]
    assert any(0 < count["pegged"] < count["worth"] for count in counts if count["way"] == "a part picked")
    assert any(0 < count["pegged"] == count["worth"] for count in counts if count["way"] == "too much")
