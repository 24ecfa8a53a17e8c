"""What a game has around it: its set-up, its cast, moves in the making, the show, and the records."""

import pytest

from engine.client.setup import Setup
from engine.cribbage import Kind
from engine.cribbage.claims import Pick, check_count
from engine.cribbage.events import Shown
from engine.cribbage.playing.bookmark import IN_THE_GAME, Bookmark
from engine.cribbage.playing.calling import Calling
from engine.cribbage.playing.characters import names_at
from engine.cribbage.playing.choices import CHOICES, COUNTING
from engine.cribbage.playing.move_drafts import AT_THE_TABLE, MoveDraft
from engine.cribbage.playing.records import Records
from engine.links import Link
from tests.engine.cribbage.helpers import cards, hand_of, short_game
from tests.engine.stores import store_over


def setup_for(options):
    return Setup(store_over(), Link.parse(f"#/cribbage?players=A,bot:easy,C&{options}"), CHOICES)


def draft_in(store, made, moves=0):
    return MoveDraft(store, AT_THE_TABLE, short_game().view(0), moves, made.append)


def choose(selection, text):
    for card in cards(text):
        selection.select(card)
    return selection


@pytest.mark.parametrize(
    ("options", "by_hand"),
    [("", []), ("muggins=1", [0, 2]), ("counting=hand", [0, 2]), ("by_hand=2", [2]), ("by_hand=2&counting=auto", [])],
)
def test_a_link_implies_who_counts_by_hand(options, by_hand):
    assert setup_for(options).table().options["by_hand"] == by_hand


def test_the_form_overrules_the_seats_that_a_link_names():
    (setup := setup_for("by_hand=2")).field(COUNTING).edit("hand")
    assert setup.table().options["by_hand"] == [0, 2]


def test_no_bot_takes_a_name_that_another_player_has():
    assert names_at(["bot:easy", "pip", "bot:easy"]) == ("Clover", "pip", "Nibbles")


def test_one_card_too_many_puts_the_earliest_back():
    throw = choose(draft_in(store_over(), []).throw, "AH 2H 3H")
    assert (tuple(throw.cards), throw.is_full) == (cards("2H 3H"), True)


def test_a_count_is_stored_for_its_own_decision_until_it_is_used():
    count = draft_in(store := store_over(), made := []).count
    choose(count.chosen, "5H KS")
    count.name(Kind.FIFTEEN)
    assert draft_in(store, made, moves=1).count.so_far is None
    draft_in(store, made).count.claim()
    count.used()
    assert (made, store.keys()) == (["claim fifteen 5H+KS"], [])


def test_a_claim_waits_while_cards_are_raised_but_not_named():
    count = draft_in(store_over(), made := []).count
    choose(count.chosen, "5H KS")
    assert not count.was_held_back
    count.claim()
    assert (made, count.was_held_back) == ([], True)
    count.total.edit("19")
    count.claim()
    assert made == ["claim 0"]


def test_a_hand_is_called_one_combination_at_a_time():
    hand = hand_of("5H KD 2C 9S", "KS")
    calling = Calling(hand, check_count(hand, [Pick(cards("KD KS"))]))
    called = []
    while not calling.done:
        calling.step()
        called.append((len(calling.called), calling.lit))
    assert called == [(1, 0), (2, 1), (3, 2), (3, None)]
    assert list(map(calling.points_missed, calling.scores)) == [2, 2, 0]


def test_the_bookmark_is_at_the_first_hand_not_looked_at_and_never_goes_back():
    store, log = store_over(), short_game().log
    bookmark = Bookmark(store, IN_THE_GAME, short_game().view(None))
    first, second, *_ = (place for place, event in enumerate(log) if isinstance(event, Shown))
    bookmark.rewind()
    assert bookmark.place_in(log) == first
    bookmark.move_past(log[: first + 1])
    bookmark.move_past([])
    assert bookmark.place_in(log) == second
    assert Bookmark(store, IN_THE_GAME, short_game(seed="other").view(None)).place_in(log) == len(log)


def test_a_game_joins_the_records_once_and_only_when_it_is_settled():
    store, game, counted = store_over(), short_game(), []
    records = Records(store, game.players, counted.append)
    records.hold(game)
    assert (records.match.wins, records.people) == ((0, 0), {})
    records.settle()
    records.hold(game)
    records.settle()
    assert (len(counted), sum(Records(store).match.wins), records.people["Ann"]["steady"].games) == (1, 1, 1)


def test_a_new_match_keeps_the_statistics_and_puts_the_old_record_in_the_bin():
    records = Records(store := store_over(), short_game().players)
    records.hold(short_game())
    records.settle()
    records.reset_match()
    assert (records.match.wins, list(records.people), store.has_bin) == ((0, 0), ["Ann"], True)
