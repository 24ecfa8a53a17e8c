import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import BadSave, BadSetup, IllegalMove, Table
from engine.catalog import GAMES
from engine.saves import LONGEST_SAVE, MOST_MOVES


def played(game, moves=4):
    table = Table.start(game, seed="s")
    for _ in range(moves):
        seat = table.to_act()[0]
        table.play(seat, table.moves(seat)[0])
    return table


def altered(**parts):
    return json.dumps(json.loads(played("gofish").dumps()) | parts)


@pytest.mark.parametrize(
    ("players", "cause", "seat"),
    [
        (["A"], "2 to 6 players, not 1", None),
        (list("ABCDEFG"), "2 to 6 players, not 7", None),
        ("AB", "a list of names", None),
        (["A", " \u200b"], "Player 2 needs a name", 1),
        (["Zoë", "B", "zoe\u0308 "], "Two players are called", 2),
        (["A" * 61, "B"], "at most 60 characters", 0),
        (["A\nB", "C"], "one line", 0),
        (["A", "bot:genius"], "easy, steady or expert", 1),
    ],
)
def test_bad_players_are_refused(players, cause, seat):
    with pytest.raises(BadSetup, match=cause) as refusal:
        Table.start("gofish", players)
    assert (refusal.value.field, refusal.value.seat) == ("players", seat)


def test_an_unknown_game_or_option_is_named():
    with pytest.raises(BadSetup, match="no game called “chess”"):
        Table.start("chess")
    with pytest.raises(BadSetup, match="no option called “rule”"):
        Table.start("gofish", rule="full")


def test_names_stay_as_typed_and_bots_get_names_of_their_own():
    table = Table.start("gofish", ['<b>&"', "مريم", "bot:easy", "Easy bot", "BOT:Easy"])
    assert Table.loads(table.dumps()).names == ('<b>&"', "مريم", "Easy bot 2", "Easy bot", "Easy bot 3")
    assert table.isolated_names[:3] == ('<b>&"', "\u2068مريم\u2069", "Easy bot 2")
    assert table.bots == (None, None, "easy", None, "easy")


def test_without_a_seed_each_game_has_256_bits_of_its_own():
    seeds = {Table.start("gofish").seed for _ in range(3)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [32] * 3


def test_a_move_out_of_turn_names_who_is_due():
    with pytest.raises(IllegalMove, match="waiting for A"):
        Table.start("gofish", ["A", "B"]).play(1, "ask 0 Q")


@pytest.mark.slow
def test_a_game_never_grows_past_what_a_save_may_hold():
    table = Table.start("hanoi")
    for number in range(MOST_MOVES):
        table.play(0, "ba" if number % 2 else "ab")
    with pytest.raises(IllegalMove, match="at most 50,000 moves"):
        table.play(0, "ab")
    assert len(Table.loads(table.dumps()).history) == MOST_MOVES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("hello", "not JSON"),
        ("[1]", "not a Parlor save"),
        (b"\xff\xff\xff", "not readable"),
        ("[" * 100_000, "nested too deeply"),
        (" " * (LONGEST_SAVE + 1), "too large"),
        (played("gofish").dumps()[:-9], "cut off"),
        (altered(format=2), "newer version"),
        (altered(seed=None), "“seed” part is of the wrong kind"),
        (altered(game="chess"), "no game called"),
        (altered(options={"rules": "slow"}), "quick, full or little"),
        (altered(moves=[[0]]), "move 1 is not"),
        (altered(moves=[[1, "ask 0 Q"]]), "damaged at move 1"),
        (altered(moves=[[0, ""]] * (MOST_MOVES + 1)), "too large"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_save_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadSave, match=cause):
        Table.loads(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_opens_however_an_editor_wrote_it(encoding):
    table = Table.start("gofish", ["Zoë", "[[[[[[[[[[[[[[[[[[[[[[[[[\\"])
    rewritten = json.dumps(json.loads(table.dumps()), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert Table.loads(rewritten.encode(encoding)).dumps() == table.dumps()


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)


def opens_or_is_refused(text):
    try:
        table = Table.loads(text)
    except BadSave as refusal:
        assert str(refusal).encode()
    else:
        assert Table.loads(table.dumps().encode()).view(0) == table.view(0)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=120)
@given(data=st.data(), value=anything)
def test_a_save_with_any_part_replaced_opens_or_is_refused(game, data, value):
    save = json.loads(played(game).dumps())
    within = data.draw(st.sampled_from([save, save["options"], save["players"], save["moves"], save["moves"][-1]]))
    within[data.draw(st.sampled_from(list(within) if isinstance(within, dict) else range(len(within))))] = value
    opens_or_is_refused(json.dumps(save))


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=120)
@given(start=st.integers(0, 300), length=st.integers(0, 9), patch=st.text('01 -",:[]{}\\eH', max_size=4))
def test_a_save_with_any_characters_replaced_opens_or_is_refused(game, start, length, patch):
    text = played(game).dumps()
    start %= len(text)
    opens_or_is_refused(text[:start] + patch + text[start + length :])


def test_tables_share_no_options():
    Table.start("bingo").options["dollars"].append("$1")
    assert Table.start("bingo").options["dollars"] == ["$50.00"]


@pytest.mark.parametrize("players", [3, {"A", "B"}])
def test_players_must_come_in_an_order(players):
    with pytest.raises(BadSetup, match="list of names"):
        Table.start("gofish", players)


@pytest.mark.parametrize("moves", [-1, 5, True, 1.0, "1", None])
def test_going_back_to_a_move_that_was_never_made_is_refused(moves):
    with pytest.raises(ValueError, match=f"no move “{moves}” to go back to. Choose from 0 to 4"):
        played("gofish").at(moves)
