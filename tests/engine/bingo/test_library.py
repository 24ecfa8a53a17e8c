"""A teacher's game: its record, its rows, and its length."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Table
from engine.bingo import CardSet, Entry, Tracker
from engine.bingo.caller.settings import Calling, Languages
from engine.bingo.lessons import LESSONS
from engine.bingo.library.editing import Editing
from engine.bingo.library.game import BingoGame, CardShape
from engine.bingo.library.length import expected_calls, with_other_length
from engine.bingo.library.my_games import MyGames
from engine.bingo.library.records import KeptGame, read_record, write_record
from engine.bingo.library.rows import ANSWER
from engine.bingo.library.travelling import read_file, receive, write_file
from tests.engine.stores import store_over
from tests.work import calls_made_by


def game_of(count, **choices):
    return BingoGame(entries=tuple(Entry(f"word {n}", f"clue {n}") for n in range(count)), **choices)


def reread(game):
    return read_record("id", json.loads(json.dumps(write_record(KeptGame("id", game))))).game


@pytest.mark.parametrize(
    "game",
    [
        game_of(30),
        game_of(9, title="T", languages=Languages("es", ""), card=CardShape(0, 3, False), calling=Calling.BY_EAR),
        game_of(16, languages=Languages("", "fr-CA"), show="both", maths=True, pattern="x", calling=Calling.SPOKEN),
        game_of(16, card=CardShape(0, 4, False), several_clues=True),
        BingoGame(card=CardShape(75), skip=True),
        BingoGame(card=CardShape(90)),
    ],
)
def test_a_game_and_its_cards_read_back_as_they_were(game):
    dealt = game.with_cards(CardSet.of(game.variety, 5, "seed"), ("Ann", "", "Bo"))
    assert (reread(game), reread(dealt)) == (game, dealt)
    assert reread(dealt).cards.names == ("Ann", "", "Bo")


@pytest.mark.parametrize(
    ("languages", "shown"),
    [(("es", ""), "es"), (("", "es"), "es"), (("en-GB", "fr"), "fr"), (("de", "fr"), "de"), (("", ""), "")],
)
def test_the_class_sees_the_language_that_is_not_english(languages, shown):
    assert Languages(*languages).shown == shown
    assert Languages.of(Languages(*languages).as_query()) == languages


TEXTS = st.sampled_from(["", " ", "a", "b", "A ", "🐸", "🐸 a", "x" * 201, "y" * 150, "\0", "a: b", "[image 3fa9c1d2]"])
EDITS = st.lists(
    st.tuples(st.sampled_from(["type", "clue", "add", "remove", "swap", "undo"]), st.integers(0, 4), TEXTS), max_size=25
)


@given(EDITS)
def test_whatever_is_typed_the_stored_game_is_good_and_the_rows_come_back(edits):
    games = MyGames(store_over(), lambda: 1, lambda: "id")
    editing = Editing(games, games.new(BingoGame("Title")))
    for kind, place, text in edits:
        place = min(place, len(editing.rows))
        match kind:
            case "type":
                editing.type(place, ANSWER, text)
            case "clue":
                editing.type(place, editing.add_clue(place), text)
            case "add" | "remove":
                (editing.add_row if kind == "add" else editing.remove_row)(place)
            case _:
                getattr(editing, kind)()
    reopened = Editing(games, games.get(editing.kept.id) or editing.kept)

    def words(editing):
        return [" ".join([row.on_the_card, *row.clues]).split() for row in editing.rows if not row.is_blank]

    assert (reopened.game, words(reopened)) == (editing.game, words(editing))
    assert tuple(reopened.checked.entries.values()) == editing.game.entries


def first_win(game, seed):
    table = Table("caller", None, str(seed), game.with_cards(CardSet.of(game.variety, 30, seed)).options())
    tracker, view = Tracker(CardSet.from_code(table.view(0).cards, game.variety)), table.view(0)
    while not tracker.standing(view.pattern, table.view(0).calls).winners:
        table.play(0, "call")
    return len(table.view(0).calls)


def test_the_seven_times_table_for_30_cards_lasts_as_long_as_is_said():
    game = LESSONS["times"].adjusted({"tables": "7"}).game()
    played = [first_win(game, seed) for seed in range(60)]
    assert min(played) >= 8
    assert sum(played) / len(played) == pytest.approx(expected_calls(game), abs=0.4)


@pytest.mark.parametrize(
    "game",
    [*(each.game() for each in LESSONS.values()), *map(game_of, range(8, 41))],
    ids=lambda game: f"{game.name}{len(game.entries)}",
)
def test_no_game_is_over_before_it_has_begun_or_ends_with_every_card_winning(game):
    assert min(10, 0.6 * len(game.entries)) <= expected_calls(game) <= min(30, len(game.entries) - 0.5)


def test_shorter_goes_on_to_a_smaller_card_unless_cards_are_out():
    game = game_of(200)
    assert (game.variety.width, game.winning_pattern().key) == (5, "line")
    assert with_other_length(game, -1).variety.width < 5
    assert with_other_length(game.with_new_cards(), -1) is None
    assert with_other_length(game.with_new_cards(), 1).variety.width == 5


def test_the_pattern_no_longer_changes_by_itself_once_cards_are_out():
    game = game_of(40).with_new_cards()
    more = game.with_cards(CardSet.from_code(game.code, game.variety).resized(2000))
    assert more.winning_pattern() == game.winning_pattern() != replace(more, pattern="auto").winning_pattern()


@pytest.mark.parametrize(
    ("tables", "title"),
    [("7", "7 times table"), ("3,4", "3 and 4 times tables"), ("2,3,4,5,10", "2 to 5 and 10 times tables")],
)
def test_the_title_names_the_tables(tables, title):
    assert LESSONS["times"].adjusted({"tables": tables}).title == title


def test_the_title_of_many_tables_fits():
    assert len(LESSONS["times"].adjusted({"tables": ",".join(str(n) for n in range(1, 26) if n % 3)}).title) <= 60


def test_a_file_with_many_sets_costs_no_quadratic_work():
    def work(count):
        game = BingoGame("Many", tuple(Entry(f"word {n}") for n in range(30)))
        sets = tuple(game.with_cards(CardSet.of(game.variety, 30, seed)).sets[0] for seed in range(count))
        data, games = (
            write_file(replace(game, sets=sets, code=sets[0].code)).encode(),
            MyGames(store_over(), int, lambda: "id"),
        )
        return calls_made_by(lambda: [receive(games, read_file(data).kept)[0].game.to_share() for _ in range(2)])

    assert work(400) < 2.5 * work(200)
