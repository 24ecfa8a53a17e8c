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
def test_a_child_who_follows_the_pointer_and_the_voice_finishes_the_game(players):
    tab, taps = start(players, rules="little", pace="instant").settle(), set()
    prompts = {"stack": "one of your cards", "ask": "who to ask", "draw": "pond", "done": "hide", "lift": "eyes"}
    while not tab.find("data-outcome"):
        [control] = tab.find("id", "lift-cover") or [pointed_at(tab)]
        taps.add(kind := control["id"].partition("-")[0])
        assert prompts[kind] in tab.device.spoken[-1]
        assert tab.device.spoken[-1] != tab.device.spoken[-2:][0] or len(tab.device.spoken) == 1
        tab.click(control).settle()
    assert taps == ({"stack", "ask", "draw"} if "bot" in players else set(prompts))
    assert pointed_at(tab)["id"] == "again"


@pytest.mark.parametrize(("helped", "pointed"), [("1,1", set()), ("1,0", {"0"}), ("0,1", {"1"})])
def test_the_pointer_leads_no_child_to_another_persons_cover(helped, pointed):
    tab, covers = start("Maya,Theo", rules="little", help=helped, pace="instant"), set()
    while not tab.settle().find("data-outcome"):
        covers |= {each["data-cover"] for each in tab.find("data-cover") if tab.find("id", "pointer")}
        step(tab)
    assert covers == pointed


@pytest.mark.parametrize(
    ("players", "options"),
    [("Maya,bot:easy,bot:easy", {}), ("Maya,Theo", {"open": 1}), ("Maya,bot:easy,Theo", {"show": "1,0,1"})],
)
def test_with_open_hands_or_one_person_the_screen_is_never_handed_over(players, options):
    tab = start(players, rules="little", **options)
    while not tab.find("data-outcome"):
        assert not re.search("Pass to|[Hh]ide", tab.text + tab.announcement + " ".join(tab.device.spoken))
        step(tab.hide().show() if len(tab.table.history) == 3 else tab)


def test_the_little_game_speaks_unasked_but_only_in_a_voice_of_the_device():
    link, online = "#/gofish?players=Maya,bot:easy&rules=little", [("Cloud", "en-US", False)]
    assert Driver(link).press("start").settle().device.spoken
    assert not Driver(f"{link}&speak=0").press("start").settle().device.spoken
    assert not Driver("#/gofish").press("start").settle().device.spoken
    tab = Driver(link, voices=online).press("start").settle()
    assert (tab.device.spoken, tab.strips) == ([], "")
    assert "no voice of its own" in tab.press("options").dialog
    tab.press("choose-voice").press("use-voice").press("close").press("select").settle()
    assert set(tab.device.voices_used) == {"Cloud"}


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
    tab = start(players, rules="little", show="1,0,0", speak=0, pace="instant").settle()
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
    assert "unicorn, help, an open hand" in tab.new_game().find("id", "face-0")[0]["aria-label"]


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


def with_help(tab):
    """The rows of the form whose faces are marked."""
    badges = [each for each in tab.find("data-action", "player") if "face-button" in each.classes]
    return [seat for seat, badge in enumerate(badges) if ", help" in badge["aria-label"]]


WAYS_TO_LITTLE = {
    "chosen": lambda: Driver("#/gofish").type("rules", "little"),
    "reloaded": lambda: Driver("#/gofish").type("rules", "little").reload(),
    "linked": lambda: Driver("#/gofish?rules=little"),
    "remembered": lambda: Driver("#/gofish").type("rules", "little").press("start").new_game(),
}


@pytest.mark.parametrize("way", WAYS_TO_LITTLE)
def test_a_person_added_to_a_little_game_has_help(way):
    assert with_help(WAYS_TO_LITTLE[way]().press("add-player")) == [0, 2]


@pytest.mark.parametrize("way", WAYS_TO_LITTLE)
def test_quick_after_little_takes_away_the_sea_deck_and_the_help(way):
    tab = WAYS_TO_LITTLE[way]().press("add-player").type("rules", "quick")
    assert (tab.value("deck"), with_help(tab)) == ("cards", [])
    assert with_help(tab.press("add-player")) == []


def test_a_link_after_a_little_game_has_what_goes_with_its_rules():
    last = WAYS_TO_LITTLE["remembered"]()
    quick, others = last.another_tab("#/gofish?rules=quick"), last.another_tab("#/gofish?players=A,B,C")
    assert (quick.value("deck"), with_help(quick)) == ("cards", [])
    assert (others.value("deck"), with_help(others)) == ("sea", [0, 1, 2])


@pytest.mark.parametrize("link", ["#/gofish?deck=sea", "#/gofish?rules=little&deck=sea"])
def test_a_deck_that_was_asked_for_outlasts_the_little_rules(link):
    assert Driver(link).type("rules", "little").type("rules", "quick").value("deck") == "sea"


def test_a_deck_from_the_last_quick_game_outlasts_the_little_rules():
    tab = start("A,B", deck="sea").new_game()
    assert tab.type("rules", "little").type("rules", "quick").value("deck") == "sea"


def test_help_that_was_chosen_stays_with_its_player_when_a_row_is_removed():
    tab = Driver("#/gofish?players=A,B,C&rules=little").press("player", 1).type("help-1", "0").type("help-1", "1")
    tab.press("close").press("remove-player", 0).press("add-player")
    assert with_help(tab.type("rules", "quick")) == [0]


def test_help_is_changed_at_the_table_for_one_person_and_lasts():
    tab = start("Ann,bot:easy,Bo", open=1, pace="instant").settle().press("options")
    assert [name for name in tab.offered("name") if name.startswith("help")] == ["help-0", "help-2"]
    assert "Help for Bo" in tab.dialog
    assert not tab.type("help-2", "1").find("id", "pointer")
    assert tab.type("help-0", "1").find("id", "pointer")
    tab = tab.reload().settle()
    assert tab.find("id", "pointer")
    assert not tab.press("options").type("help-0", "0").find("id", "pointer")
    assert with_help(tab.press("close").new_game()) == [2]


def test_help_that_is_turned_on_in_one_tab_reaches_the_other():
    tab = start("Ann,bot:easy", pace="instant").settle()
    ask(tab.another_tab().press("options").type("help-0", "1").press("close"), "ask 1 K")
    assert tab.catch_up().settle().find("id", "pointer")


def test_turning_help_off_at_the_pond_leaves_the_card_to_be_drawn():
    tab = ask(start("Ann,bot:easy", help=1, pace="instant").settle(), "ask 1 K").settle()
    tab.press("options").type("help-0", "0").press("close")
    assert cards_shown(tab.press("continue")) == hand(tab, 0)


@pytest.mark.parametrize(
    ("query", "reason"),
    [("faces=cat,yeti", "not “yeti”"), ("help=1,x", "on (1) or off (0)"), ("deck=x", "cards or sea")],
)
def test_a_wrong_choice_in_a_link_is_named(query, reason):
    tab = Driver(f"#/gofish?{query}").press("start")
    assert (reason in tab.text, tab.table) == (True, None)
