import json
import zlib
from base64 import urlsafe_b64encode
from string import ascii_letters

import pytest

from engine import BadSave, BadSetup, Table
from engine.cribbage.daily import Challenge, daily_game, met_an_expert
from engine.cribbage.packing import pack_game, unpack_game
from engine.cribbage.review import decisions
from tests.engine.cribbage.helpers import finished
from tools.build.files import ROOT

DATE = "2026-12-27"
OLD_SAVES = sorted((ROOT / "tests/released/format-1").glob("cribbage*.json"))


def played_out(table, *levels):
    while due := table.to_act():
        table.play(due[-1], table.suggest(due[-1], levels[due[-1] % len(levels)]))
    return table


def code_of(text):
    return urlsafe_b64encode(zlib.compress(text.encode())).decode()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_comes_back_whole_from_a_short_code(players):
    names = ["Zoë (1)", "مريم", "bot:easy", "D"][:players]
    table = played_out(Table.start("cribbage", names, "f" * 64, by_hand=[1]), "easy")
    assert len(code := pack_game(table)) < 600
    assert unpack_game(code).dumps() == table.dumps()


@pytest.mark.parametrize("path", OLD_SAVES, ids=lambda path: path.stem)
def test_a_game_keeps_the_rules_that_it_was_played_by(path):
    table = played_out(Table.loads(path.read_bytes()), "easy")
    assert list(unpack_game(pack_game(table)).log) == list(table.log)


def test_a_damaged_code_is_never_taken_for_a_game():
    code = pack_game(finished("easy", "easy", seed=1, target=61))
    changed = [code[:place] + ("A" if code[place] != "A" else "B") + code[place + 1 :] for place in range(0, 200, 7)]
    for damaged in ["", "é", *changed, *(code[:length] for length in range(1, len(code) - 1, 7))]:
        with pytest.raises(BadSave, match=r"damaged|cut off"):
            unpack_game(damaged)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ""}, "stop before the end"),
        ({"moves": "aaaa"}, "Move 1 can't be made"),
        ({"moves": "(("}, "Move 1 can't be made"),
        ({"moves": []}, "not that of a game of cribbage"),
        ({"game": "gofish"}, "not that of a game of cribbage"),
        ({"format": 2}, "newer version"),
        ({"players": ["A"]}, "2 to 4 players"),
        ({"seed": "x" * 1_000_000}, "too long"),
    ],
)
def test_a_wrong_code_names_its_fault(change, cause):
    with pytest.raises(BadSave, match=cause):
        unpack_game(code_of(json.dumps(json.loads(Table.start("cribbage").dumps()) | {"moves": ""} | change)))


def test_a_date_deals_everyone_the_same_cards_however_they_play():
    def deals(table):
        return [event.hands for event in table.log if hasattr(event, "hands")][:3]

    first, second = played_out(daily_game(DATE, "Ann"), "easy"), played_out(daily_game(DATE, "Bo"), "steady")
    assert deals(first) == deals(second)
    assert deals(first)[0] != deals(daily_game("2026-12-28", "Ann"))[0]


@pytest.mark.parametrize(("date", "name"), [("tomorrow", "Ann"), (DATE, " "), (DATE, " Bot:expert")])
def test_a_daily_deal_needs_a_date_and_a_person(date, name):
    with pytest.raises(BadSetup):
        daily_game(date, name)


def test_a_challenge_is_checked_by_replaying_it():
    table = played_out(daily_game(DATE, "Ann"), "steady")
    challenge = Challenge.of(DATE, table)
    assert set(challenge.moves) <= set(ascii_letters)
    assert challenge.replay().dumps() == table.dumps()
    for change, cause in [
        ({"date": "2026-12-28"}, "can't be made with the cards"),
        ({"moves": challenge.moves[:-1]}, "stop before the end"),
        ({"moves": challenge.moves + "a"}, "go on after the end"),
        ({"name": "x" * 61}, "at most 60"),
    ]:
        with pytest.raises(BadSave, match=cause):
            challenge._replace(**change).replay()


@pytest.mark.parametrize(("opponent", "passes"), [("expert", True), ("steady", True), ("easy", False)])
def test_a_weaker_expert_passes_but_an_opponent_who_throws_the_game_does_not(opponent, passes):
    table = played_out(daily_game(DATE, "Ann"), "steady", opponent)
    assert met_an_expert(decisions(table, seats=[1], forced=False), table.view(None).deal) == passes
