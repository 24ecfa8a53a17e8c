"""The properties that every game in the catalog must have. No game is a special case."""

import dataclasses
import random
from contextlib import contextmanager
from importlib.util import find_spec
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Event, IllegalMove, Table, chance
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


def twins_of(game):
    """Yield a table, a seat, and a twin that differs only in what the rules hide from that seat."""
    for seed in range(60):
        dice = random.Random(seed)
        table = part_played(game, dice)
        if table.outcome() and table.history:
            table = table.at(dice.randrange(len(table.history)))
        seat = dice.choice([None, *range(len(table.players))])
        hidden = list(table._state.hidden_from(seat))
        if len(hidden) < 2 or table.outcome():
            continue
        for size in (2, 3, 6, len(hidden)):
            moved = dice.sample(hidden, min(size, len(hidden)))
            twin = twin_of(table, dict(zip(moved, moved[1:] + moved[:1], strict=True)))
            # A twin in which other cards came to light is a game that the seat may tell apart.
            if twin is not None and set(twin._state.hidden_from(seat)) == set(hidden):
                yield table, seat, twin


def all_that_is_seen(table, seat):
    seen = {"view": table.view(seat), "events": table.events(seat)}
    if seat in table.to_act():
        seen["moves"] = table.moves(seat)
        seen["bots"] = [table.suggest(seat, level) for level in rules_of(table.game).bots]
    return seen


def played_through(game, seed):
    """One game's log and last view. Only the seed differs from call to call: the choices are made alike."""
    table, dice = Table.start(game, seed=seed), random.Random(0)
    while table.to_act() and len(table.history) < 100:
        seat = table.to_act()[0]
        table.play(seat, dice.choice(table.moves(seat)[:2]))
    return table.log, table.view(0)


@every_game
def test_permuting_hidden_cards_changes_nothing_that_a_seat_sees(game):
    compared = 0
    for table, seat, twin in twins_of(game):
        compared += 1
        assert all_that_is_seen(twin, seat) == all_that_is_seen(table, seat)
    leaves_nothing_to_chance = played_through(game, seed=1) == played_through(game, seed=2)
    assert compared >= 30 or leaves_nothing_to_chance


def events_with_secrets():
    """Each game with each kind of its events that has a `seen_by` of its own."""
    for game in GAMES:
        log, _ = played_through(game, seed=1)
        for kind in dict.fromkeys(map(type, log)):
            if kind.seen_by is not Event.seen_by:
                yield pytest.param(game, kind, id=f"{game}-{kind.__name__}")


@pytest.mark.parametrize(("game", "kind"), list(events_with_secrets()))
def test_an_event_that_told_its_secret_would_be_caught(game, kind):
    with patch.object(kind, "seen_by", Event.seen_by):
        assert any(twin.events(seat) != table.events(seat) for table, seat, twin in twins_of(game))
