"""The training scripts have rules and features of their own, in bulk. These tests hold them to the engine's."""

from functools import cache

import numpy as np
import pytest

from engine.cards import PlayingCard, Suit
from engine.cribbage.bots import two_player
from engine.cribbage.bots.features import REPLIES, inputs
from engine.cribbage.bots.network import ONE, Network
from engine.cribbage.bots.outlooks import STEPS, BeforeCut, Needs
from engine.cribbage.discards import analyse_discards
from engine.cribbage.events import Scored
from engine.cribbage.table_files import read_table
from tests.engine.cribbage.helpers import dealt
from tools.train.cribbage import network, win_chances
from tools.train.cribbage.arrays import shuffled_decks
from tools.train.cribbage.compare import Steady
from tools.train.cribbage.features import SCALE
from tools.train.cribbage.first_expert import FirstExpert
from tools.train.cribbage.lessons import lessons
from tools.train.cribbage.outlooks import Board, Outlooks
from tools.train.cribbage.players import Learner, Lessons, Verdicts
from tools.train.cribbage.selfplay import Deals, Style
from tools.train.cribbage.trials import duplicate_games

TILTS = 2 * len(STEPS)


class Greedy:
    """Pegs for the points in front of it, and needs no board."""

    def judge(self, moves):
        worth = -moves.need.astype(float)
        return Verdicts(worth, Outlooks(worth, np.ones(len(worth)), None, moves.need, moves.their_need))


@cache
def board():
    dice = np.random.default_rng(0)
    return Board(Deals(shuffled_decks(3000, dice), np.full((3000, 2), 121), [Style(Greedy())] * 2, dice).record())


def practice(count, seed):
    """Deals far from home that the trained network plays at random: the decks, the needs and how they went."""
    dice = np.random.default_rng(seed)
    decks, needs = shuffled_decks(count, dice), dice.integers(45, 100, (count, 2))
    learner = Learner.from_bytes(read_table("bots/tables/pegging.bin"), board())
    return decks, needs, Deals(decks, needs, [Style(learner, whim=1)] * 2, dice)


def as_text(numbers):
    return " ".join(str(PlayingCard.of(number // 4 + 1, list(Suit)[number % 4])) for number in numbers)


def moves_in_the_engine(view):
    """Each move's cards, with the network's inputs for it."""
    mine, theirs = needs = two_player.needs_of(view)
    if view.starter is None:
        for throw in analyse_discards(view.hand, view.own_crib):
            outlook = BeforeCut(needs, view.own_crib).outlook(throw.spread, throw.crib)
            yield throw.thrown, inputs(two_player.after_throw(throw, view.own_crib), outlook)
    else:
        for cards, points, position in two_player.after_plays(view):
            yield cards, inputs(position, two_player.show_to_come(view).outlook(Needs(mine - points, theirs)))


@pytest.mark.slow
def test_a_deal_in_training_is_a_deal_of_cribbage():
    (decks, needs, deals), tilts_apart = practice(30, seed=1), []
    turns = sorted((made.moment, seat, made) for seat in (0, 1) for made in deals.decisions[seat])
    for number, deck in enumerate(decks):
        scores = tuple((121 - needs[number]).tolist())
        table = dealt(as_text(deck[:6]), as_text(deck[6:12]), starter=as_text(deck[12:13]), scores=scores)
        for moment, seat, made in turns:
            for row in np.flatnonzero(made.deals == number):
                numbers, ways, _ = (field[row].tolist() for field in made.inputs)
                moves = moves_in_the_engine(table.view(seat))
                cards, own = next(move for move in moves if move[1].numbers[:-TILTS] == numbers[:-TILTS])
                assert own.ways == ways
                tilts_apart.append(np.abs(np.subtract(own.numbers, numbers)).max())
                table.play(seat, " ".join(["play" if moment else "discard", *map(str, cards)]))
        pegged = [0, 0]
        for event in table.events(None):
            if type(event) is Scored:
                pegged[event.seat] += event.points
        assert pegged == deals.points[number, :9].sum(axis=0).tolist()
    assert np.percentile(tilts_apart, 90) <= 2  # Training leaves out nobs and blockers, and this board is rougher.


@pytest.mark.slow
def test_the_engine_runs_the_network_that_was_trained():
    played, dice = practice(50, seed=2)[2], np.random.default_rng(2)
    learned = Lessons(*map(np.concatenate, zip(*lessons(played, 0, board()), strict=True)))
    learner = Learner(network.Network.untrained((len(SCALE), 32, 16, 2 * REPLIES), dice), board())
    errors = [learner.learn(learned, rate=5e-3) for _ in range(60)]
    assert errors[-1] < errors[0] / 4
    in_whole_numbers = Network(learner.to_bytes())
    outputs = np.array([in_whole_numbers(row) for row in learned.numbers.tolist()]) / ONE
    assert outputs == pytest.approx(learner.network(learned.numbers * SCALE), abs=0.2)


@pytest.mark.slow
def test_the_first_expert_still_reads_its_tables_rightly():
    """It shares its inputs with the learner. If one changed its meaning, the network would play badly."""
    shares = duplicate_games(Style(FirstExpert()), Style(Steady(0), throws=1), 500, np.random.default_rng(3))
    assert shares.mean() > 0.54


def test_chances_are_worked_out_in_the_order_of_counting():
    """Every deal alike: the dealer pegs 1, then the pone counts 10, then the dealer 10 and a crib of 5."""
    points = np.zeros((1, 12, 2), int)
    points[0, 8, 1], points[0, 9, 0], points[0, 10, 1], points[0, 11, 1] = 1, 10, 10, 5
    dealer_wins = win_chances.before_deal(win_chances.Record(points, *[None] * 4))
    positions = [(1, 1), (2, 10), (16, 11), (17, 11), (17, 12), (27, 26), (27, 27)]
    assert [dealer_wins[needs] for needs in positions] == [1, 0, 1, 0, 1, 0, 1]
