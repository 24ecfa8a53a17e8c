import random
from itertools import product

import pytest

from engine import Table
from engine.arena import Arena
from engine.cards import RANKS, Deck, parse_cards
from engine.gofish.bots.levels import style_of, sure_catches
from engine.gofish.bots.memory import Memory, remember
from engine.gofish.bots.odds import Odds
from engine.gofish.bots.prospects import Outlook
from engine.gofish.bots.weights import WEIGHTS
from engine.gofish.events import Asked, Dealt, Denied, Drew, Gave, TurnPassed
from engine.gofish.hints import explain, hint
from engine.gofish.rules import SEATS, Rules
from engine.gofish.view import Ask, GoFishView
from tests.engine.gofish.rigging import NAMES
from tools.bench import gofish as bench
from tools.train import gofish as training

TABLES = list(product(("quick", "full"), (False, True), SEATS))


def positions(rules, pairs, seats, seed=0):
    """The table before each ask of a game between bots of random levels."""
    table, dice = Table.start("gofish", list(NAMES[:seats]), seed, rules=rules, pairs=pairs), random.Random(seed)
    levels = dice.choices(bench.LEVELS, k=seats)
    while table.to_act():
        (seat,) = table.to_act()
        yield table, seat
        table.play(seat, table.suggest(seat, levels[seat]))


def miss(seat, target, rank):
    return [Asked(seat, target, rank), Denied(target, seat, rank), Drew(seat, None), TurnPassed(target)]


def view_after(*events, hand, seats=2):
    """Seat 0's view after these events. Only the memory knows the other hands' sizes."""
    history = (*(Dealt(seat, 5) for seat in range(seats)), *events)
    sizes = tuple(each.unseen + sum(each.shown) for each in remember(history).hands)
    return GoFishView(0, Rules(), 0, tuple(parse_cards(hand)), sizes, len(Deck()) - sum(sizes), ((),) * seats, history)


def odds_of(view):
    return Odds(view, remember(view.history))


@pytest.mark.parametrize(("rules", "pairs", "seats"), TABLES)
def test_what_the_memory_holds_certain_is_true(rules, pairs, seats):
    for table, seat in positions(rules, pairs, seats):
        view = table.view(seat)
        held = [[card.rank for card in table.view(each).hand] for each in range(seats)]
        for ranks, known in zip(held, remember(view.history).hands, strict=True):
            assert known.unseen + sum(known.shown) == len(ranks)
            for rank in RANKS:
                assert known.shown[rank] <= ranks.count(rank)
                assert known.likely_room()[rank] > 0 or known.shown[rank] == ranks.count(rank)
        odds = odds_of(view)
        for target, rank in view.asks():
            assert 0 <= odds.catch(target, rank) <= 1
            assert odds.catch(target, rank) > 0 or rank not in held[target]


def test_remembering_in_steps_and_between_games_is_the_same_as_all_at_once():
    for pair in zip(positions("quick", False, 3, seed=1), positions("full", False, 2, seed=2), strict=False):
        for table, seat in (*pair, pair[1]):
            history = table.view(seat).history
            assert list(map(vars, remember(history).hands)) == list(map(vars, Memory().after(history).hands))


def test_a_denial_rules_a_rank_out_until_the_next_draw():
    denied = miss(0, 1, 7)
    assert odds_of(view_after(*denied, hand="7H 2C 3C 4C 5C 6C")).catch(1, 7) == 0
    odds = odds_of(view_after(*denied, *miss(1, 0, 9), hand="7H 2C 3C 4C 5C 6C"))
    assert 0 < odds.catch(1, 7) < odds.catch(1, 2) < odds.catch(1, 9) == 1


def test_a_player_who_passes_up_a_sure_catch_probably_lacks_the_rank():
    odds = odds_of(view_after(*miss(0, 2, 7), *miss(1, 0, 9), hand="7H 2C 3C 4C 5C 6C", seats=3))
    assert odds.catch(1, 7) < odds.catch(1, 2)


def test_the_chances_of_a_catch_are_honest():
    said, caught = [], []
    for seed in range(12):
        for table, seat in positions("quick", False, 2 + seed % 3, seed):
            odds = odds_of(view := table.view(seat))
            said += [odds.catch(*ask) for ask in view.asks()]
            caught += [any(card.rank == rank for card in table.view(target).hand) for target, rank in view.asks()]
    for low, high in [(0, 0.2), (0.2, 0.4), (0.4, 1)]:
        errors = [chance - hit for chance, hit in zip(said, caught, strict=True) if low <= chance < high]
        assert abs(sum(errors) / len(errors)) < 0.08


def test_steady_takes_a_sure_catch_and_otherwise_varies():
    guesses = set()
    for table, seat in positions("full", False, 4):
        ask, view = Ask.parse(table.suggest(seat, "steady")), table.view(seat)
        if sure := sure_catches(view):
            assert ask in sure
        else:
            guesses.add(view.asks().index(ask))
    assert len(guesses) > 5


def test_with_no_stock_the_expert_never_makes_an_ask_that_must_miss():
    late = 0
    for table, seat in positions("full", False, 6):
        if not (view := table.view(seat)).stock:
            late += 1
            assert odds_of(view).catch(*Ask.parse(table.suggest(seat))) > 0
    assert late > 5


def test_every_table_has_weights_and_every_weight_has_a_measure():
    measures = {style: set() for style in WEIGHTS}
    for setup in TABLES:
        for table, seat in positions(*setup):
            view = table.view(seat)
            measures[style_of(view)].update(*(prospect.measures for prospect in Outlook(view).prospects()))
    assert all(weights.keys() <= measures[style] for style, weights in WEIGHTS.items())


def test_games_between_bots_end():
    assert max(map(bench.mixed_game, range(3 * len(TABLES)))) < 1000


@pytest.mark.slow
@pytest.mark.parametrize(("opponents", "least"), [(("easy",), 0.65), (("steady",) * 3, 0.3)])
def test_the_expert_wins_more_than_its_share(opponents, least):
    assert Arena("gofish", ["expert", *opponents]).run(100, "bench")[0].won > least


def test_training_is_seeded_and_moves_the_weights(monkeypatch):
    monkeypatch.setitem(training.COURSES, "quick duel", training.Course(rounds=1))
    weights = training.train("quick duel", games=5)
    assert weights == training.train("quick duel", games=5)
    assert weights.keys() > training.COURSES["quick duel"].first_weights.keys()


def test_a_hint_is_the_experts_ask_with_a_reason():
    for table, seat in positions("full", False, 3):
        ask, reason = hint(table, seat)
        assert str(ask) == table.suggest(seat, "expert")
        assert table.names[ask.target] in reason


CATCH = [Asked(1, 2, 7), Gave(2, 1, 7, tuple(parse_cards("7C 7D")))]


@pytest.mark.parametrize(
    ("events", "rank", "reason"),
    [
        ([*miss(1, 2, 7), *miss(2, 0, 9)], 7, "B asked for sevens two turns ago, and still has one seven."),
        (
            [*CATCH, *miss(1, 0, 9)],
            7,
            "B asked for sevens last turn, and still has three sevens. That makes your book.",
        ),
        ([], 7, "Nobody has asked B for sevens yet: about 3 chances in 10."),
        ([], 2, "Nobody has asked B for twos yet: about 1 chance in 10. One more makes your book."),
        ([*miss(2, 1, 7), *miss(1, 0, 9)], 7, "B has drawn 1 card since being asked for sevens: "),
        ([*miss(1, 0, 9), *miss(2, 1, 7)], 13, "C's sevens can wait until later."),
        (miss(0, 2, 7), 7, "Everyone knows that you hold sevens, so asking gives nothing away."),
    ],
)
def test_the_reasons_for_a_hint(events, rank, reason):
    assert reason in explain(Ask(1, rank), view_after(*events, hand="7H 2C 2D 2H KS", seats=3), NAMES)
