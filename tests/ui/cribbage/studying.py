"""Finished games for the review, the list, training and the daily deal, made away from the screen."""

import json
from functools import cache

from engine import Table
from tests.ui.driver import Driver

HISTORY = "history/cribbage/"


@cache
def _save(players, levels, seed, **options):
    table = Table.start("cribbage", players.split(","), seed, target=61, **options)
    return played_out(table, levels).dumps()


def played_out(table, levels=("easy", "steady")):
    while due := table.to_act():
        table.play(due[0], table.suggest(due[0], levels[due[0] % 2]))
    return table


def at_the_end(storage=None, players="Ann,bot:steady", levels=("easy", "steady"), seed="demo", clock=None, **options):
    """A tab on a game that has just ended. Ann plays at random, and so makes mistakes."""
    storage = {} if storage is None else storage
    storage["game/cribbage"] = _save(players, levels, seed, **options)
    return Driver("#/cribbage", storage, **({"clock": clock} if clock else {}))


def link_with(tab, start):
    return next(link for link in tab.offered("href") if link.startswith(start))


def reviewed(**game):
    tab = at_the_end(**game)
    return tab.follow(link_with(tab, "#/cribbage/review")).settle()


def kept(storage):
    """The records of the past games, by key, the oldest first."""
    return {key: json.loads(text) for key, text in sorted(storage.items()) if key.startswith(HISTORY)}


def text_of(tab, name):
    return tab.find("id", name)[0].text


def attempt(tab, move):
    """Make a move in the review or in training."""
    verb, *words = move.split()
    if verb == "claim":
        return tab.type("total", words[0]).enter("total")
    for card in words if verb == "discard" else ():
        tab.press("select", card)
    return tab.press("try", move)
