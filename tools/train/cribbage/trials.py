"""Records of play, the scores at which deals begin, and matches between players, all in bulk."""

import numpy as np

from engine.cribbage.bots.win_chances import NEEDS
from tools.train.cribbage.arrays import Array, shuffled_decks
from tools.train.cribbage.players import Player
from tools.train.cribbage.selfplay import Deals, Style
from tools.train.cribbage.win_chances import PONE, Record

GAME = NEEDS - 1
AT_ONCE = 2048
MOST_DEALS = 30
MID_GAME = (70, 76)
"""The needs of a pone and a dealer who are level, with far to go."""


def record_of(player: Player, deals: int, dice: np.random.Generator) -> Record:
    """How deals go when the player takes both sides, with no reason to attack or defend."""
    needs, styles = np.tile(MID_GAME, (AT_ONCE, 1)), [Style(player)] * 2
    records = [Deals(shuffled_decks(AT_ONCE, dice), needs, styles, dice).record() for _ in range(deals // AT_ONCE + 1)]
    return Record(*map(np.concatenate, zip(*records, strict=True)))


def openings(record: Record, games: int, dice: np.random.Generator) -> Array:
    """The pone's need and the dealer's at the start of every deal of so many games."""
    totals, needs, found = record.points.sum(axis=1), np.full((games, 2), GAME), []
    while len(needs):
        found.append(needs)
        needs = (needs - dice.choice(totals, len(needs)))[:, ::-1]
        needs = needs[needs.min(axis=1) > 0]
    return np.concatenate(found)


def duplicate_games(style: Style, rival: Style, seeds: int, dice: np.random.Generator) -> Array:
    """For each run of decks, the style's share of two whole games: one as the first pone, one as the first dealer."""
    won = np.zeros(seeds)
    for some in np.array_split(np.arange(seeds), seeds // (2 * AT_ONCE) + 1):
        decks = [shuffled_decks(len(some), dice) for _ in range(MOST_DEALS)]
        first, second = (_first_pone_wins(styles, decks, dice) for styles in ([style, rival], [rival, style]))
        won[some] = np.mean([first, ~second], axis=0)
    return won


def _first_pone_wins(styles: list[Style], decks: list[Array], dice: np.random.Generator) -> Array:
    games = np.arange(len(decks[0]))
    wins, needs, place = np.zeros(len(games), bool), np.full((len(games), 2), GAME), PONE
    for each in decks:
        points = Deals(each[games], needs, styles, dice).points
        is_out = points.cumsum(axis=1) >= needs[:, None]
        moments_short = (~is_out).sum(axis=1)
        wins[games] = moments_short[:, place] < moments_short[:, 1 - place]
        going_on = ~is_out.any(axis=(1, 2))
        if not going_on.any():
            break
        games, needs = games[going_on], (needs - points.sum(axis=1))[going_on, ::-1]
        styles, place = styles[::-1], 1 - place
    return wins
