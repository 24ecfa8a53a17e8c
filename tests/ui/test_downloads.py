"""A zip that is late or doesn't come holds up only what needs it. The screen says why, and asks again."""

import pytest

from engine.bingo import CardSet, Words
from tests.ui.caller.teaching import (
    PETS,
    box,
    new_game,
    on,
    own_games,
    play,
)
from tests.ui.cribbage.studying import at_the_end
from tests.ui.driver import OUTDATED, Driver, Network
from tools.links import CALLER, CARD, GAMES, PRINT, cards_link, link_to

FAILED = "Part of Parlor is missing: a download failed."
HALVES = CardSet.of(Words([f"{n}/2" for n in range(1, 18, 2)], 3, maths=True), 2, "s")
DISCARD = "#/cribbage/discard?cards=5H,5S,6D,7C,JH,KD"


def mended(tab):
    tab.network.broken.clear()
    return tab


def test_a_still_does_not_make_a_late_zip_seem_to_be_here():
    tab = Driver(f"#{GAMES}", network=Network(slow=["bingo-maths"]))
    tab.press("play", "times").press("call")
    assert tab.still is None
    assert tab.press("call").find("data-call")
    assert tab.deliver().still.html == tab.reload().deliver().html


def test_a_still_of_a_picture_game_is_drawn_once_the_pictures_are_here():
    tab = Driver(link_to(CALLER, words="🐸,🦊,🐶,🐱,🐭,🐰,🐻,🐼", size="3")).press("call")
    assert "data-picture" in tab.still.html


def is_printable(tab):
    return "print" in tab.offered("data-action")


def test_cards_wait_for_their_language_and_print_in_english_only_if_it_fails():
    link = link_to(PRINT, language="es")
    tab = Driver(link, network=Network(slow=["bingo-languages"]))
    assert not is_printable(tab)
    assert "Waiting for a download" in tab.text
    assert is_printable(tab.deliver().settle())
    assert "Cartón" in tab.text
    assert is_printable(Driver(link, network=Network(broken=["bingo-languages"])))


def is_ranked(tab):
    return bool(tab.find("id", "throws"))


def has_bot_thrown(tab):
    return bool(tab.table.history)


def has_hint(tab):
    return "Runners-up" in tab.dialog


def is_judged(tab):
    return "In all" in tab.text


def at_cribbage(network, opponent):
    return Driver(f"#/cribbage?players=A,{opponent}&seed=demo&pace=instant", network=network).press("start").settle()


WAITING = {
    "the print page": ("bingo-maths", lambda network: Driver(cards_link(PRINT, HALVES), network=network), is_printable),
    "Best discard": ("cribbage-expert", lambda network: Driver(DISCARD, network=network), is_ranked),
    "a bot": ("cribbage-expert", lambda network: at_cribbage(network, "bot:expert"), has_bot_thrown),
    "a hint": (
        "cribbage-expert",
        lambda network: at_cribbage(network, "B").press("continue").settle().press("hint"),
        has_hint,
    ),
    "past games": (
        "cribbage-expert",
        lambda network: Driver("#/cribbage/games", at_the_end().storage, network=network),
        is_judged,
    ),
    "a panel": (
        "bingo-panels",
        lambda network: Driver(f"#{CALLER}", network=network).press("open-cards"),
        lambda tab: "Make the cards" in tab.dialog,
    ),
    "a language": (
        "bingo-languages",
        lambda network: Driver(f"#{CALLER}?language=es", network=network),
        lambda tab: tab.language == "es",
    ),
    "a card's maths": (
        "bingo-maths",
        lambda network: Driver(cards_link(CARD, HALVES) + "&card=1", network=network),
        lambda tab: bool(tab.find("tag", "math")),
    ),
    "a screen": (
        "gofish",
        lambda network: Driver("#/", network=network).follow("#/gofish"),
        lambda tab: tab.is_setting_up,
    ),
}


@pytest.mark.parametrize("again", [Driver.wait_a_while, lambda tab: tab.press("try-again")], ids=["itself", "pressed"])
@pytest.mark.parametrize("case", WAITING)
def test_a_failed_download_is_named_and_tried_again(case, again):
    bundle, begin, is_done = WAITING[case]
    tab = begin(Network(broken=[bundle])).settle()
    for _ in range(2):
        assert (FAILED in tab.text, is_done(tab)) == (True, False)
        again(tab).settle()
    again(mended(tab)).settle()
    assert (FAILED in tab.text, is_done(tab)) == (False, True)


@pytest.mark.parametrize("case", WAITING)
def test_a_late_download_is_waited_for(case):
    bundle, begin, is_done = WAITING[case]
    tab = begin(Network(slow=[bundle])).settle()
    assert (tab.notice, FAILED in tab.text, is_done(tab)) == ("One moment…", False, False)
    assert is_done(tab.deliver().settle())


def test_best_discard_does_not_claim_to_be_working():
    assert "Working it out" not in Driver(DISCARD, network=Network(broken=["cribbage-expert"])).text


@pytest.mark.parametrize("then", [Driver.wait_a_while, Driver.reload])
def test_a_colleagues_link_outlasts_a_failed_download(then):
    link = box(play(PETS, "Pets").press("open-share").type("with", "colleague"), "game-link")
    tab = then(mended(Driver("#/", network=Network(broken=["bingo-games"])).follow(link)))
    assert (own_games(tab), tab.address) == (["Pets"], f"#{GAMES}")


@pytest.mark.parametrize("trouble", ["broken", "slow"])
def test_a_panel_does_not_spring_up_once_the_caller_has_gone_on(trouble):
    tab = Driver(f"#{CALLER}", network=Network(**{trouble: ["bingo-panels"]})).press("open-cards").press("call")
    assert not tab.strips
    assert not mended(tab).wait_a_while().deliver().dialog
    assert tab.press("open-cards").dialog


@pytest.mark.parametrize("go_on", [lambda tab: tab.press("undo-edit"), lambda tab: tab.type("answer-0", "yak")])
def test_a_file_whose_reader_is_late_replaces_nothing_once_the_teacher_has_gone_on(go_on):
    tab = new_game(PETS, Driver(f"#{CALLER}", network=Network(slow=["bingo-encodings"])))
    go_on(tab.choose_file("file", "Fruit.txt", b"fig\nplum")).deliver()
    assert "The file wasn't opened" in tab.strips
    assert "plum" not in "".join(tab.storage.values())


def test_a_failure_is_not_held_against_a_screen_that_has_no_use_for_the_zip():
    tab = Driver(f"#{GAMES}", network=Network(broken=["bingo-pictures"]))
    assert FAILED in tab.strips
    assert not tab.type("subject", "geography").strips
    assert not tab.wait_a_while().device.postponed


def test_a_screen_that_comes_late_does_not_open_over_the_next_one():
    tab = Driver("#/", network=Network(slow=["gofish"])).follow("#/gofish")
    assert tab.is_loading
    assert tab.follow("#/settings").deliver().find("data-action", "export")


def test_an_old_tab_after_a_deploy_offers_a_reload_and_stops_asking():
    tab = Driver(f"#{CALLER}", network=Network(broken={"bingo-panels": OUTDATED})).press("open-cards")
    assert "has been updated" in tab.strips
    assert "connection" not in tab.strips
    assert not tab.wait_a_while().device.postponed
    assert tab.press("update").device.reloads == 1


def test_a_games_file_arrives_with_its_images_or_not_yet():
    theirs = new_game(PETS, title="Pets").press("choose-picture", 9)
    theirs.choose_file("image-file", "Gran.png", b"\x89PNG").press("close").press("start")
    [(name, text)] = on(theirs, "Pets", "more").press("export-game").device.downloads
    tab = Driver(f"#{GAMES}", network=Network(broken=["bingo-pictures"]))
    assert own_games(tab.choose_file("game-file", name, text.encode())) == []
    assert len(own_games(mended(tab).wait_a_while())) == 1
    assert [key for key in tab.storage if key.startswith("image/")]


def test_the_last_card_waits_for_the_reader_of_its_list():
    code = CardSet.of(Words(PETS, 3), 2, "s").code
    storage = Driver(link_to(CARD, cards=code, words=",".join(PETS), size="3", card="1")).storage
    tab = Driver(f"#{CARD}", storage, network=Network(slow=["bingo-lists"]))
    assert tab.deliver().find("data-action", "mark")
