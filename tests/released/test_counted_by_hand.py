"""A game that was counted by hand replays to the same scores, however a later release would judge its claims."""

import json
from pathlib import Path

import pytest

from engine import BadSave, Table, next_game
from engine.cribbage.events import Shown
from engine.cribbage.match import other_seat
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


@pytest.mark.parametrize("game", GAMES, ids=range(len(GAMES)))
def test_an_old_game_keeps_its_text_and_its_rules_but_hands_neither_on(game):
    table = Table.loads(game["save"])
    assert table.dumps() == table.at(len(table.history)).dumps() == game["save"]
    assert [json.loads(new.dumps())["edition"] for new in (next_game(table), other_seat(table))] == [3, 3]


EDITION_2 = json.loads((Path(__file__).with_name("format-1") / "cribbage-edition-2.json").read_bytes())


@pytest.mark.parametrize(("edition", "pegged", "taken"), [(2, 6, 1), (1, 2, 5)])
def test_four_of_a_flush_of_five_are_judged_by_the_saves_edition(edition, pegged, taken):
    shown = Table.loads(json.dumps(EDITION_2 | {"edition": edition})).log[-2]
    assert (shown.points, shown.muggins) == (pegged, taken)


EDITION_3 = json.loads((Path(__file__).with_name("format-1") / "cribbage-edition-3.json").read_bytes())


@pytest.mark.parametrize(("edition", "counts"), [(3, [(0, 0), (0, 4)]), (2, [(0, 19), (4, 15)]), (1, [(0, 0), (4, 0)])])
def test_nineteen_for_hands_of_0_and_4_is_judged_by_the_saves_edition(edition, counts):
    log = Table.loads(json.dumps(EDITION_3 | {"edition": edition})).log
    assert [(event.points, event.muggins) for event in log if isinstance(event, Shown)] == counts


@pytest.mark.parametrize("edition", [4, 0, "2", None, True])
def test_an_unknown_edition_is_refused(edition):
    with pytest.raises(BadSave, match="of the rules"):
        Table.loads(json.dumps(EDITION_2 | {"edition": edition}))
