"""The properties that every game in the catalog must have. No game is a special case."""

import dataclasses
import random
from contextlib import contextmanager
from importlib.util import find_spec
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import IllegalMove, Table, chance
from engine.catalog import GAMES, rules_of
from tests.engine.positions import FOLDS
from tests.playing import play_on, random_table

every_game = pytest.mark.parametrize("game", GAMES)
seeds = st.integers(0, 2**32)


def everything(table):
    viewers = [None, *range(len(table.players))]
    return (
        table.dumps(),
        table.outcome(),
        [table.moves(seat) for seat in table.to_act()],
        [(table.view(seat), table.events(seat)) for seat in viewers],
    )


def part_played(game, dice):
    table = random_table(game, dice)
    play_on(table, dice, moves=dice.randrange(60))
    return table


@every_game
@given(seed=seeds)
def test_play_ends_and_conserves_the_pieces(game, seed):
    dice = random.Random(seed)
    table = random_table(game, dice)
    at_the_start = table._state.stock_take()
    while table.to_act():
        assert table.outcome() is None
        assert len(table.history) < 20_000
        play_on(table, dice, moves=1)
        assert table._state.stock_take() == at_the_start
    assert len(table.outcome().scores) == len(table.players)
    assert set(table.outcome().winners) <= set(range(len(table.players)))
    assert all(event.describe(table.names) for event in table.events(None))


@every_game
@given(seed=seeds)
def test_a_reload_gives_the_same_game(game, seed):
    table = part_played(game, random.Random(seed))
    reloaded = Table.loads(table.dumps())
    assert everything(reloaded) == everything(table)
    for each in (table, reloaded):
        play_on(each, random.Random(seed), moves=10)
    assert everything(reloaded) == everything(table)


@every_game
@given(seed=seeds)
def test_going_back_gives_the_game_as_it_was(game, seed):
    dice = random.Random(seed)
    table = part_played(game, dice)
    moves, then = len(table.history), everything(table)
    play_on(table, dice, moves=dice.randrange(20))
    now = everything(table)
    earlier = table.at(moves)
    assert everything(earlier) == then
    play_on(earlier, dice, moves=3)
    assert everything(table) == now


@every_game
@given(seed=seeds, noise=st.text(max_size=8))
def test_a_refused_move_changes_nothing(game, seed, noise):
    dice = random.Random(seed)
    table = part_played(game, dice)
    elsewhere = [move for _, move in part_played(game, dice).history[-8:]]
    mangled = [" ".join([*move.split()[:-1], noise]) for move in elsewhere]
    before = everything(table)
    for move in ["", noise, *elsewhere, *mangled]:
        seat = dice.choice([*table.to_act(), dice.randrange(-1, len(table.players) + 1)])
        legal = table.moves(seat)
        try:
            table.play(seat, move)
        except IllegalMove as refusal:
            assert str(refusal)
            assert move not in legal
            assert everything(table) == before
        else:
            before = everything(table)


@pytest.mark.parametrize("game", [game for game in GAMES if find_spec(f"{GAMES[game].rpartition('.')[0]}.position")])
@settings(max_examples=12)
@given(seed=seeds)
def test_the_events_that_a_seat_saw_add_up_to_its_view(game, seed):
    dice = random.Random(seed)
    table = random_table(game, dice)
    while True:
        for seat in [None, *range(len(table.players))]:
            folded, view = FOLDS[game](table, seat), table.view(seat)
            assert folded == {field: getattr(view, field) for field in folded}
        if table.outcome():
            break
        play_on(table, dice, moves=1)


@every_game
def test_views_are_frozen(game):
    view = Table.start(game).view(0)
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(view, dataclasses.fields(view)[0].name, None)


@contextmanager
def watching_shuffles(rig=lambda number, order: order):
    """Record every shuffle, and let `rig` change how it comes out."""
    shuffles, honest = [], chance.sample

    def sample(items, count, source):
        shuffles.append(rig(len(shuffles), honest(items, count, source)))
        return list(shuffles[-1])

    with patch.object(chance, "sample", sample):
        yield shuffles


def twin_of(table, swaps):
    """The same moves with `swaps` made in the last shuffle, or None if play can't go the same way."""
    with watching_shuffles() as shuffles:
        Table.loads(table.dumps())
    last = max(number for number, order in enumerate(shuffles) if all(item in order for item in swaps))
    words = {str(old): str(new) for old, new in swaps.items()}

    def rig(number, order):
        return [swaps.get(item, item) for item in order] if number == last else order

    with watching_shuffles(rig):
        twin = table.restarted()
        for seat, move in table.history:
            renamed = " ".join(words.get(word, word) for word in move.split())
            try:
                twin.play(seat, move if move in twin.moves(seat) else renamed)
            except IllegalMove:
                return None
    return twin if twin.to_act() == table.to_act() else None


@every_game
def test_permuting_hidden_cards_changes_nothing_that_a_seat_sees(game):
    had_secrets = compared = 0
    for seed in range(60):
        dice = random.Random(seed)
        table = part_played(game, dice)
        seat = dice.choice([None, *range(len(table.players))])
        hidden = list(table._state.hidden_from(seat))
        if len(hidden) < 2 or table.outcome():
            continue
        had_secrets += 1
        for size in (2, 3, 6, len(hidden)):
            moved = dice.sample(hidden, min(size, len(hidden)))
            twin = twin_of(table, dict(zip(moved, moved[1:] + moved[:1], strict=True)))
            # A twin in which other cards came to light is a game that the seat may tell apart.
            if twin is None or set(twin._state.hidden_from(seat)) != set(hidden):
                continue
            compared += 1
            assert twin.view(seat) == table.view(seat)
            assert twin.events(seat) == table.events(seat)
            if seat in table.to_act():
                assert twin.moves(seat) == table.moves(seat)
                for level in rules_of(game).bots:
                    assert twin.suggest(seat, level) == table.suggest(seat, level)
    assert compared >= had_secrets / 2
