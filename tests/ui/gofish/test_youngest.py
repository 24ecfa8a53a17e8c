import re

import pytest

from engine.cards import RANK_NAMES, RANKS, rank_plural
from engine.gofish.decks import SEA_CREATURES
from tests.ui.driver import Driver
from tests.ui.gofish.test_screen import ask, cards_shown, hand, play_until, start, step
from tests.ui.secrecy import known_by_deal

CREATURE = re.compile("|".join(name for name in SEA_CREATURES.one.values() if name != "fish"))


def faces(tab):
    return {int(each["data-seat"]): each["data-face"] for each in tab.find("data-face")}


def pointed_at(tab):
    [pointer] = tab.find("id", "pointer")
    return pointer.closest("data-move") or pointer.closest("data-action")


@pytest.mark.parametrize("players", ["Maya,bot:easy", "Maya,Theo"])
def test_a_child_who_only_follows_the_pointer_finishes_the_game_and_hears_every_prompt(players):
    tab, taps = start(players, rules="little", speak=1, pace="instant").settle(), set()
    prompts = {"stack": "one of your cards", "ask": "who to ask", "draw": "pond", "done": "hide", "lift": "eyes"}
    while not tab.find("data-outcome"):
        control = pointed_at(tab)
        taps.add(kind := control["id"].partition("-")[0])
        assert prompts[kind] in tab.device.spoken[-1]
        assert tab.device.spoken[-1] != tab.device.spoken[-2:][0] or len(tab.device.spoken) == 1
        tab.click(control).settle()
    assert taps == ({"stack", "ask", "draw"} if "bot" in players else set(prompts))
    assert pointed_at(tab)["id"] == "again"


def test_picking_a_hint_and_a_secret_draw_are_never_spoken():
    tab = start("Maya,Theo", rules="little", speak=1).settle().press("continue").settle()
    while not tab.find("id", "done"):
        heard = len(tab.device.spoken)
        if "select" in tab.offered("data-action"):
            assert not CREATURE.search(
                " ".join(tab.press("select").settle().press("hint").settle().device.spoken[heard:])
            )
        step(tab)
    said = tab.settle().device.spoken
    after_the_miss = said[len(said) - said[::-1].index("Go fish!") :]
    assert [words for words in after_the_miss if CREATURE.search(words) and "lays down" not in words] == []
    assert any(re.fullmatch(r"Theo, do you have any \w+\?", words) for words in said)


def test_the_card_stays_in_the_pond_until_it_is_tapped_and_a_reload_loses_nothing():
    tab = ask(start("Ann,bot:easy", help=1, pace="instant").settle(), "ask 1 K").settle()
    assert (len(cards_shown(tab)), pointed_at(tab)["data-action"]) == (5, "continue")
    assert "42 cards in the pond" in tab.text
    assert cards_shown(tab.reload()) == cards_shown(tab.press("continue")) == hand(tab, 0)


def test_help_is_for_one_player_alone():
    tab, helped = start("Maya,Dad", rules="little", help="1,0", open=1, pace="instant").settle(), set()
    while not tab.find("data-outcome"):
        if tab.find("id", "pointer") or tab.find("id", "draw"):
            helped |= {each["data-seat"] for each in tab.elements if "own" in each.classes}
        step(tab)
    assert helped == {"0"}


@pytest.mark.parametrize("players", ["Maya,Dad", "Maya,bot:easy,Dad"])
def test_a_childs_open_hand_needs_no_cover_and_the_parents_stays_hidden(players):
    tab = start(players, rules="little", show="1,0,0", pace="instant").settle()
    dad, holder, covers = players.count(","), None, set()
    while not tab.find("data-outcome"):
        cover = tab.find("data-cover")
        covers |= {int(each["data-cover"]) for each in cover}
        known = known_by_deal(tab.table, 0)[0] | known_by_deal(tab.table, holder)[0]
        assert cards_shown(tab) <= known
        assert len(tab.find("data-creature")) >= len(cards_shown(tab))
        if "select" in tab.offered("data-action"):
            assert cards_shown(tab) == hand(tab, 0) | hand(tab, tab.table.to_act()[0])
            assert ("Open hand" in tab.text) == (holder is None)
        if tab.find("id", "done"):
            assert (holder, "Hide my cards" in tab.text) == (dad, True)
            holder = None
        elif cover and "continue" in tab.offered("data-action"):
            holder = dad
        step(tab)
    assert covers == {dad}


def test_the_sea_deck_names_no_rank_and_pictures_nothing_that_is_hidden():
    tab = start("Ann,Bo", deck="sea", rules="full", pace="instant").settle()
    assert not tab.find("data-creature")
    tab.press("continue")
    assert {each["data-creature"] for each in tab.find("data-creature")} == {
        SEA_CREATURES.one[card.rank] for card in tab.table.view(0).hand
    }
    ranks = re.compile(rf"\b({'|'.join(map(rank_plural, RANKS))})\b|({'|'.join(RANK_NAMES.values())}) of ")
    while len(tab.table.history) < 20:
        if "hint" in tab.offered("data-action"):
            tab.press("hint")
        assert not ranks.search((tab.html + tab.announcement).replace("pair of", ""))
        step(tab)
    assert not ranks.search(tab.press("log").dialog)


def test_a_face_is_chosen_on_the_form_and_kept_with_help_for_next_time():
    tab = Driver("#/gofish").press("player", 0).press("choose-face", "0 unicorn").type("help-0", "1")
    tab = tab.type("show-0", "1").press("close").reload().press("start").settle()
    assert faces(tab) == faces(tab.reload()) == {0: "unicorn", 1: "whale"}
    assert tab.find("id", "pointer")
    assert "unicorn, help, an open hand" in tab.press("new-game").find("id", "face-0")[0]["aria-label"]


def test_no_two_players_have_one_face_and_a_face_moves_up_with_its_row():
    tab = Driver("#/gofish?players=A,B,C").press("player", 0).press("choose-face", "0 turtle").press("close")
    assert faces(tab) == {0: "turtle", 1: "whale", 2: "crab"}
    assert faces(tab.press("remove-player", 1)) == {0: "turtle", 1: "crab"}
    assert len(set(faces(start("A,B,C,D,E,F", faces="cat", open=1)).values())) == 6


def test_the_little_rules_bring_the_sea_deck_and_help_unless_those_were_chosen():
    tab = Driver("#/gofish").type("rules", "little")
    assert (tab.value("deck"), tab.press("player", 0).value("help-0")) == ("sea", "1")
    assert not set(faces(tab.press("close")).values()) & set(SEA_CREATURES.one.values())
    assert tab.type("rules", "quick").value("deck") == "cards"
    assert tab.type("deck", "cards").type("rules", "little").value("deck") == "cards"
    assert Driver("#/gofish").type("deck", "sea").reload().type("rules", "full").value("deck") == "sea"
    assert Driver("#/gofish?rules=little&deck=cards").value("deck") == "cards"
    assert "12 pairs" in play_until(start("A,bot:easy", rules="little"), "id", "hint").press("help").dialog


@pytest.mark.parametrize(
    ("query", "reason"),
    [("faces=cat,yeti", "not “yeti”"), ("help=1,x", "on (1) or off (0)"), ("deck=x", "cards or sea")],
)
def test_a_wrong_choice_in_a_link_is_named(query, reason):
    tab = Driver(f"#/gofish?{query}").press("start")
    assert (reason in tab.text, tab.table) == (True, None)
