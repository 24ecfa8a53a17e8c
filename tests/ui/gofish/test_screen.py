import re

import pytest

from engine import Table
from engine.cards import rank_plural
from engine.gofish.events import Drew
from engine.words import counted
from tests.engine.gofish.rigging import play_out
from tests.ui.driver import Driver
from tests.ui.secrecy import cards_named, known_by_deal, viewer_at


def start(players, **options):
    query = "".join(f"&{name}={value}" for name, value in ({"seed": "demo"} | options).items())
    return Driver(f"#/gofish?players={players}{query}").press("start")


def cards_shown(tab):
    return {element["data-card"] for element in tab.find("data-card")}


def hand(tab, seat):
    return set(map(str, tab.table.view(seat).hand))


def ask(tab, move):
    return tab.press("select", move.split()[-1]).play(move)


def step(tab):
    """Do the one thing that there is to do: wait, go on, or ask as the steady bot would."""
    if tab.is_busy:
        return tab.tick()
    if "continue" in tab.offered("data-action"):
        return tab.press("continue")
    table = tab.table
    return ask(tab, table.suggest(table.to_act()[0], "steady"))


def play_until(tab, attribute, value=None):
    while not tab.find(attribute, value):
        step(tab)
    return tab


def lifted(players="Ann,Bo", **options):
    return start(players, **options).settle().press("continue")


@pytest.mark.slow
@pytest.mark.parametrize("players", ["Ann,Bo,Cy", "Ann,bot:easy,Bo", "bot:steady,Ann"])
def test_no_frame_gives_away_a_card_that_the_holder_may_not_know(players):
    tab = start(players, rules="full")
    holder, seen = None, set()
    while not tab.find("data-outcome"):
        if cover := tab.find("data-cover"):
            holder = None
            assert not cards_shown(tab)
        [known] = known_by_deal(tab.table, viewer_at(tab.table, holder))
        named = cards_named(tab.html + tab.announcement + tab.title)
        assert named <= known
        seen |= named
        if "continue" in tab.offered("data-action"):
            holder = int(cover[0]["data-cover"]) if cover else None
        step(tab)
    assert len(seen) == 52  # Each card is in a book by the end.


@pytest.mark.parametrize(("rules", "pairs"), [("quick", 0), ("full", 0), ("full", 1)])
@pytest.mark.slow
def test_the_table_agrees_with_the_engines_view(rules, pairs):
    tab, turns = start("A,B,C,D", seed=3, rules=rules, pairs=pairs, first=2, pace="instant"), 0
    while not tab.find("data-outcome"):
        if "select" in tab.offered("data-action"):
            turns += 1
            (seat,) = tab.table.to_act()
            view = tab.table.view(seat)
            assert cards_shown(tab) == hand(tab, seat)
            pond = f"{counted(view.stock, 'card')} in the pond" if view.stock else "The pond is empty"
            assert pond in [each.text for each in tab.elements]
            for other, (size, books) in enumerate(zip(view.hand_sizes, view.books, strict=True)):
                place = tab.find("data-seat", str(other))[0]
                assert ("to-ask" in place.classes) == (other == seat)
                assert other == seat or counted(size, "card") in [each.text for each in place.inside]
                [label] = [each["aria-label"] for each in place.inside if "books" in each.classes]
                assert re.findall(r"\w+", label.partition(":")[2].replace(" and ", " ")) == [*map(rank_plural, books)]
        step(tab)
    assert turns == len(tab.table.history) > 0


def test_one_tap_on_a_rank_and_one_on_a_face_make_the_ask():
    tab = start("Ann,bot:easy,bot:easy").settle()
    assert cards_shown(tab) == hand(tab, 0)
    assert len(tab.find("data-action", "select")) == len({card[:-1] for card in hand(tab, 0)})
    assert not tab.offered("data-move")
    symbol = tab.table.moves(0)[0].split()[-1]
    tab.press("select", symbol).press("select", symbol)
    assert tab.offered("data-move") == [f"ask 1 {symbol}", f"ask 2 {symbol}"]
    assert "Easy bot 2, got any " in tab.play(f"ask 2 {symbol}").text


def test_the_outgoing_player_sees_the_draw_and_the_incoming_one_a_recap():
    tab = ask(lifted(), "ask 1 K").settle()
    drawn = next(event.card for event in tab.table.events(0) if isinstance(event, Drew))
    assert f"You drew the {drawn.name}." in tab.text
    assert cards_shown(tab) == hand(tab, 0)
    tab.press("continue")
    assert "Pass to Bo" in tab.text
    assert "Ann asked Bo for kings. Go fish." in tab.text
    assert drawn.name not in tab.html + tab.announcement


def test_a_double_tap_on_done_does_not_lift_the_cover():
    tab = ask(lifted(), "ask 1 K").settle().press("continue")
    assert tab.find("data-cover", "1")
    assert "continue" not in tab.offered("data-action")
    assert tab.timer >= 0.5


@pytest.mark.parametrize("ticks", range(4))
def test_a_reload_or_a_return_to_the_tab_comes_up_covered_at_any_moment(ticks):
    tab = ask(lifted(), "ask 1 K")
    for _ in range(ticks):
        tab.tick()
    for each in (tab.hide().show(), tab.reload()):
        assert each.find("data-cover", "1")
        assert not cards_shown(each)


def test_one_person_gets_no_cover_and_with_none_the_bots_play_on():
    tab = start("Ann,bot:expert")
    while not tab.find("data-outcome"):
        assert "continue" not in step(tab).offered("data-action")
    assert start("bot:easy,bot:steady,bot:expert", pace="instant").settle().find("data-outcome")


def test_open_hands_show_every_hand_and_need_no_cover():
    tab = start("Ann,Bo,bot:easy", open=1, pace="instant").settle()
    while not tab.find("data-outcome"):
        assert cards_shown(tab) == hand(tab, 0) | hand(tab, 1) | hand(tab, 2)
        step(tab)


def test_asks_and_answers_are_spoken_but_never_a_secret_draw():
    tab = ask(lifted(speak=1), "ask 1 K").settle()
    assert tab.device.spoken[-4:] == [
        *("Bo, got any kings?", "Go fish!", "It is Bo's turn."),
        "Tap the monkey to hide your cards.",
    ]
    assert not ask(lifted(), "ask 1 K").settle().device.spoken
    assert not ask(start("Ann,Bo", speak=1).press("mute").settle().press("continue"), "ask 1 K").settle().device.spoken


def test_cards_fly_from_the_pond_and_from_a_hand_and_a_book_is_held_up():
    tab = start("Ann,bot:steady")
    for source in ("pond", "seat-1", "seat-0"):
        assert all(flier["data-fly"] for flier in play_until(tab, "data-from", source).find("data-from"))
    assert "A book of " in play_until(tab, "class", "new-book").text
    assert tab.device.sounds[-1] == "chime"


def test_a_hint_picks_the_experts_ask_and_is_not_left_for_the_next_player():
    tab = lifted().press("hint")
    move = tab.table.suggest(0)
    assert tab.offered("data-move") == [move]
    assert "Nobody has asked Bo for" in tab.text
    assert "Nobody has asked" in tab.announcement
    play_until(tab.play(move), "data-cover").settle().press("continue")
    assert not tab.find("id", "advice")
    assert not tab.offered("data-move")


def test_the_log_tells_every_ask_and_no_draw():
    tab = lifted(pace="instant")
    assert "No asks yet" in tab.press("log").text
    tab.press("close")
    while len(tab.table.history) < 6:
        step(tab)
    assert tab.press("log").dialog.count(" asked ") == 6
    assert not cards_named(tab.dialog_html)


def test_play_again_keeps_the_players_moves_the_first_turn_on_and_keeps_the_tally():
    tab, wins = start("Ann,bot:easy,bot:easy", pace="instant"), [0, 0, 0]
    for first in (0, 1, 2, 0):
        table = tab.table
        assert (table.names, table.to_act()) == (("Ann", "Easy bot", "Easy bot 2"), (first,))
        table = play_until(tab, "data-outcome").table
        wins = [count + (seat in table.outcome().winners) for seat, count in enumerate(wins)]
        tab = Driver("#/gofish", tab.storage)
        for name, count, books in zip(table.names, wins, table.view(None).books, strict=True):
            assert re.search(rf"{name}[^ ]*{len(books)} books?{count} win", tab.text)
        tab.press("again")


def test_a_damaged_tally_blocks_nothing():
    tab = play_until(start("Ann,bot:easy", pace="instant"), "data-outcome")
    tab.storage["tally/gofish"] = '{"format":1,"seed":"demo","wins":["many"]}'
    assert "tally is damaged" in tab.reload().catch_up().text
    assert tab.reload().find("data-outcome")


def test_a_shared_win_names_each_winner():
    tables = (play_out(Table.start("gofish", ["Ann", "Bo"], seed=seed)) for seed in range(100))
    tie = next(table for table in tables if len(table.outcome().winners) == 2)
    assert "Ann and Bo share the win!" in Driver("#/gofish", {"game/gofish": tie.dumps()}).text


@pytest.mark.parametrize(
    ("query", "said", "unsaid"),
    [
        ("rules=quick", ["5 cards", "four fives", "you asked goes next", "as soon as the pond"], "pair"),
        ("rules=full", ["7 cards", "next player round the table", "all 13 books"], "you asked goes next"),
        ("rules=full&pairs=1&players=A,B,C,D", ["5 cards", "two fives", "all 26 pairs"], "book"),
    ],
)
def test_how_to_play_describes_the_chosen_rules_on_the_form_and_at_the_table(query, said, unsaid):
    for tab in (Driver(f"#/gofish?{query}"), Driver(f"#/gofish?{query}").press("start")):
        help_text = tab.press("help").dialog
        assert all(words in help_text for words in said)
        assert unsaid not in help_text


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("players=Ann", "2 to 6 players, not 1"),
        ("players=A,B,C,D,E,F,G", "2 to 6 players, not 7"),
        ("players=Ann,ann", "Two players are called"),
        ("rules=slow", "quick, full or little"),
        ("first=4", "Player 5 can't start"),
        ("first=x", "whole number"),
    ],
)
def test_a_bad_setup_is_refused_with_its_reason(query, reason):
    tab = Driver(f"#/gofish?{query}").press("start")
    assert reason in tab.text
    assert (tab.is_setting_up, tab.table) == (True, None)


def test_a_name_stays_text_everywhere():
    tab = Driver("#/gofish?players=A,B&seed=demo&pace=instant").type("name-0", '<u>&"').press("start")
    while not tab.find("data-outcome"):
        assert '<u>&"' in step(tab).text
        assert not tab.find("tag", "u")


def test_pace_and_speech_change_at_the_table_and_an_abandoned_form_opens_no_hands():
    tab = lifted().new_game().type("open", "1").press("resume")
    tab.press("options").type("speak", "1").type("pace", "brisk").press("close")
    for each in (tab, tab.reload()):
        assert each.find("data-cover")
        assert not cards_shown(each)
        assert (each.press("options").value("pace"), each.value("speak")) == ("brisk", "1")
    assert ask(tab.press("close").settle().press("continue"), "ask 1 K").timer == 0.75
    assert tab.device.spoken[-1] == "Bo, got any kings?"
