"""The training scripts have rules and features of their own, in bulk. These tests hold them to the engine's."""

from unittest.mock import patch

import numpy as np
import pytest

from engine.cards import PlayingCard, Suit
from engine.cribbage.bots import two_player
from engine.cribbage.bots.features import features
from engine.cribbage.bots.network import Network
from engine.cribbage.bots.win_chances import NEEDS, STEPS
from engine.cribbage.events import Scored
from engine.cribbage.table_files import read_table
from tests.engine.cribbage.helpers import dealt
from tools.train.cribbage import selfplay, win_chances
from tools.train.cribbage.arrays import shuffled_decks
from tools.train.cribbage.features import SCALE
from tools.train.cribbage.network import Learner
from tools.train.cribbage.selfplay import Deals, Style

TILTS = 2 * len(STEPS)


def as_text(numbers):
    return " ".join(str(PlayingCard.of(number // 4 + 1, list(Suit)[number % 4])) for number in numbers)


def same_in_the_engine(table, seat, inputs):
    """The cards of the move for which the engine has these inputs, and its own tilts for it."""
    for candidate in two_player.candidates(table.view(seat)):
        own = features(candidate.position, candidate.outlook)
        if own[:-TILTS] == inputs[:-TILTS].tolist():
            yield candidate.cards, own[-TILTS:]


def test_a_deal_in_training_is_a_deal_of_cribbage():
    tables = np.frombuffer(read_table("bots/tables/win_chances.bin"), "<i2").cumsum().reshape(-1, NEEDS, NEEDS)
    dice, tilts_apart = np.random.default_rng(1), []
    decks, needs = shuffled_decks(120, dice), dice.integers(45, 100, (120, 2))
    at_random = Style(lambda inputs: np.zeros(len(inputs)), whim=1)
    with patch.object(selfplay, "shuffled_decks", return_value=decks):
        deals = Deals(needs, win_chances.Board(tables), [at_random] * 2, dice)
    for number, deck in enumerate(decks):
        scores = tuple((121 - needs[number]).tolist())
        table = dealt(as_text(deck[:6]), as_text(deck[6:12]), starter=as_text(deck[12:13]), scores=scores)
        for moment, made in enumerate(deals.decisions):
            inputs, seat = made.inputs[number], int(made.player[number])
            cards, tilts = next(same_in_the_engine(table, seat, inputs))
            table.play(seat, " ".join(["discard" if moment < 2 else "play", *map(str, cards)]))
            tilts_apart.append(np.abs(inputs[-TILTS:] - tilts).max())
        pegged = [0, 0]
        for event in table.events(None):
            if type(event) is Scored:
                pegged[event.seat] += event.points
        assert pegged == deals.points[number, :9].sum(axis=0).tolist()
    assert np.percentile(tilts_apart, 90) <= 1  # Training leaves out nobs and blockers when it weighs a throw.


def test_the_engine_runs_the_network_that_was_trained():
    dice = np.random.default_rng(2)
    learner = Learner(SCALE, dice)
    inputs = dice.integers(-1, 3, (200, len(SCALE))).astype(np.int8)
    targets = inputs[:, 0] - 2.0 * inputs[:, 1]
    errors = [learner.learn(inputs, targets, rate=1e-3) for _ in range(100)]
    assert errors[-1] < errors[0] / 20
    network = Network(learner.to_bytes())
    assert [network(row) for row in inputs.tolist()] == pytest.approx(learner(inputs), abs=0.1)


def test_chances_are_worked_out_in_the_order_of_counting():
    """Every deal alike: the dealer pegs 1, then the pone counts 10, then the dealer 10 and a crib of 5."""
    points = np.zeros((1, 12, 2), int)
    points[0, 8, 1], points[0, 9, 0], points[0, 10, 1], points[0, 11, 1] = 1, 10, 10, 5
    dealer_wins = win_chances.before_deal(win_chances.Record(points, np.zeros((1, 2))))
    positions = [(1, 1), (2, 10), (16, 11), (17, 11), (17, 12), (27, 26), (27, 27)]
    assert [dealer_wins[needs] for needs in positions] == [1, 0, 1, 0, 1, 0, 1]
