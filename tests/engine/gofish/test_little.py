import statistics

import pytest

from engine import Table
from engine.cards import RANKS, Deck, parse_cards
from engine.gofish import GoFish
from engine.gofish.bots.memory import remember
from engine.gofish.bots.odds import Odds
from engine.gofish.decks import SEA_CREATURES
from engine.gofish.events import described
from engine.gofish.hints import explain, hint, likeliest
from tests.engine.gofish.rigging import dealt, play_out, story


def little(players, seed):
    return Table.start("gofish", list("ABCDEF"[:players]), seed=seed, rules="little")


@pytest.mark.parametrize(("players", "each"), [(2, 4), (3, 4), (4, 3), (6, 3)])
def test_twelve_pairs_are_made_from_ace_to_six(players, each):
    table = play_out(little(players, "s"), "expert")
    assert [event.count for event in table.log[:players]] == [each] * players
    assert sorted(rank for books in table.view(None).books for rank in books) == sorted([*range(1, 7)] * 2)
    assert Table.loads(table.dumps()).outcome() == table.outcome()


def test_a_game_with_no_deck_given_shuffles_the_small_one():
    game = GoFish("AB", rules="little")
    assert 14 <= len(game.deck) <= 16
    assert max(card.rank for card in game.deck) <= 6


def test_a_hand_that_is_dealt_as_two_pairs_draws_at_once():
    game = dealt("AH AS 2H 2S", "3H 4H 5H 6H", stock="3S 4S", rules="little")
    assert story(game.events)[-1] == "A has no cards left and draws the three of spades."
    assert list(game.deck) == list(Deck(parse_cards("4S")))


def test_games_are_short_and_everybody_gets_to_ask():
    """A small sample. tools/bench/gofish.py has the figures."""
    assert statistics.median(len(play_out(little(2, seed), "easy").history) for seed in range(101)) <= 20
    tables = [play_out(little(4, seed), "easy") for seed in range(100)]
    assert sum(len({seat for seat, _ in table.history}) == 4 for table in tables) >= 99


def test_the_odds_know_that_the_deck_is_small():
    view = little(2, "demo").view(0)
    odds = Odds(view, remember(view.history))
    assert [rank for rank in RANKS if odds.lucky_draw(rank) and rank > 6] == []
    assert sum(map(odds.lucky_draw, RANKS)) == pytest.approx(1, abs=0.01)


def test_the_likeliest_ask_is_a_sure_catch_when_there_is_one():
    table = little(3, "sure")
    while "still has" not in (advice := hint(table, seat := table.to_act()[0])).reason:
        table.play(seat, table.suggest(seat, "easy"))
    view = table.view(seat)
    assert "still has" in explain(likeliest(view), view, table.names)
    assert likeliest(view, advice.ask.rank).rank == advice.ask.rank


def test_the_sea_deck_has_a_creature_for_each_rank_and_words_for_every_event():
    assert len({SEA_CREATURES.one[rank] for rank in RANKS}) == 13
    game = dealt("AH 2H 3H 4H", "AS 3S 4S 6S", stock="5S 6H", rules="little")
    events = [*game.take_turn(1, 1), *game.take_turn(1, 2)]
    assert [described(event, "AB", SEA_CREATURES) for event in events] == [
        "A asks B for turtles.",
        "B gives A one turtle.",
        "A lays down a pair of turtles.",
        "A asks B for whales.",
        "B has no whales: go fish!",
        "A draws an octopus.",
        "It is B's turn.",
    ]
