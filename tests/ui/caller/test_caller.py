"""The caller's screen, with no browser."""

import re
from html import unescape
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Table
from engine.bingo import CardSet, SeventyFive, Tracker, pattern_for
from tests.ui.caller.teaching import (
    play_game,
)
from tests.ui.driver import Driver, in_bin
from tests.ui.markup import Markup
from tests.ui.test_owning import Counting
from tools.links import CALLER, CARD, PRINT, cards_link, link_to

CARDS = CardSet.create(30, "demo")
SQUARES = "\n".join(f"{n * n}\t{n} squared" for n in range(11, 19))
FACTS = ("history", "pattern", "cards")
PANELS = ("voice", "cards", "check", "share", "help", "history", "menu", "own-tab", "pattern")


def caller(storage=None, **query):
    return Driver(link_to(CALLER, **query), storage)


def calls(tab):
    """The calls that are saved, once it is checked that the screen shows as many, and the same last one."""
    view = tab.table.view(0)
    if view.calls:
        assert re.search(rf"(?<!\d){len(view.calls)} of \d|All {len(view.calls)} called", facts(tab))
        latest = view.variety.call(view.calls[-1]) if view.variety.entries else str(view.calls[-1])
        assert tab.find("data-call", latest) or tab.find("data-listening")
    else:
        assert not tab.find("data-call")
    return view.calls


def facts(tab):
    """What the screen says of the calls, the pattern and the cards."""
    return " ".join(each.text for fact in FACTS for each in tab.find("id", f"fact-{fact}"))


def calling_settings(tab):
    panel(tab, "voice")
    shown = {field: tab.value(field) for field in tab.offered("name")}
    tab.press("close")
    return shown


def has_bar(tab):
    return bool(tab.find("href", "#/"))


def call(tab, times=1):
    for _ in range(times):
        tab.press("call")
    return tab


def panel(tab, name):
    return tab.press("open-menu").press(f"open-{name}")


def test_the_screen_calls_what_the_engine_calls_and_announces_it():
    tab, table = caller(seed="demo"), Table.start("caller", seed="demo")
    for _ in range(75):
        assert not tab.find("data-outcome")
        [event] = table.play(0, "call")
        assert call(tab).find("data-call")[0]["data-call"] == str(event.ball)
        assert tab.announcement == event.words
    assert tab.find("data-outcome")
    assert "call" not in tab.offered("data-action")


def test_looking_saves_nothing_and_calling_keeps_the_screen_awake():
    tab = caller()
    assert (tab.storage, tab.stays_awake) == ({}, False)
    assert call(tab).stays_awake


def test_auto_call_counts_down_and_pauses():
    tab = caller(speed="3").press("auto")
    seen = []
    for _ in range(4):
        seen.append((len(calls(tab)), tab.find("data-countdown")[0]["data-countdown"]))
        tab.tick()
    assert seen == [(1, "3"), (1, "2"), (1, "1"), (2, "3")]
    assert tab.press("speed", 4).find("data-countdown", "4")
    assert tab.press("auto").timer is None
    assert len(calls(tab.press("auto").settle())) == 75


@pytest.mark.parametrize("speak", ["0", "1"])
def test_the_dock_has_the_same_buttons_paused_running_and_finished(speak):
    def buttons():
        [dock] = tab.find("class", "caller-dock")
        return [each["id"] for each in dock.inside if each["tag"] == "button"][1:]

    tab = caller(speak=speak, speed="1")
    at_first = buttons()
    assert "speed" not in tab.offered("data-action")
    tab.press("auto")
    assert buttons() == at_first
    tab.settle()
    assert buttons() == at_first
    assert not {"auto", "speed"} & set(tab.offered("data-action"))


def test_a_reload_during_auto_call_returns_the_same_calls_paused():
    tab = caller(speed="1").press("auto").tick().tick()
    again = caller(tab.storage, speed="1")
    assert (calls(again), again.timer) == (calls(tab), None)
    assert len(calls(again)) == 3


def test_changing_to_manual_calling_stops_the_timer():
    tab = caller().press("auto")
    assert tab.timer == 1
    other = panel(caller(tab.storage), "voice").type("manual", "1").press("close")
    assert (tab.catch_up().timer, other.timer) == (None, None)
    assert "auto" not in tab.offered("data-action")


def test_a_hidden_tab_or_an_open_panel_pauses():
    tab = caller().press("auto")
    assert tab.timer == 1
    assert tab.hide().timer is None
    assert tab.show().press("auto").timer == 1
    assert tab.press("open-check").timer is None


@pytest.mark.parametrize("key", [" ", "PageDown"])
def test_a_key_calls_unless_a_panel_is_open(key):
    tab = caller().key(key).press("open-menu").key(key)
    assert len(calls(tab)) == 1
    assert len(calls(tab.key("Escape").key(key))) == 2


def test_a_real_cage_by_tapping_or_typing_with_undo():
    tab = caller(manual="1").play("call 52").type("ball", "b 7").press("call")
    assert calls(tab) == (52, 7)
    assert "52 has been called already" in tab.type("ball", "52").press("call").text
    assert tab.find("name", "ball")[0]["value"] == "52"
    assert calls(tab.play("undo")) == (52,)


@pytest.mark.parametrize(
    ("query", "typed", "cause"),
    [
        ({}, "B 52", "52 is under G, not B. Check the ball."),
        ({}, "-52", "There is no ball “-52”. They run from 1 to 75."),
        ({}, " ", ""),
        ({"balls": "90"}, "B 52", "There is no ball “B 52”. They run from 1 to 90."),
        ({"language": "es"}, "b52", "El 52 está en la columna G, no en la B. Revisa la bola."),
        ({"language": "es"}, "B 7", "7 ya ha salido."),
    ],
)
def test_a_real_cage_refuses_what_names_no_ball_and_leaves_it_to_be_mended(query, typed, cause):
    tab = caller(manual="1", **query).play("call 7").type("ball", typed).enter("ball")
    assert (tab.table.view(0).calls, tab.notice, tab.value("ball")) == ((7,), cause, typed)


def test_the_history_is_in_order():
    tab = caller(calls="52,7,33").press("open-history")
    assert "G 52B 7N 33" in tab.text
    assert calls(tab.play("undo")) == (52, 7)


def test_an_answer_is_not_in_the_page_until_it_is_revealed():
    tab = caller(words=SQUARES, size="3", speak="1", calls="1")
    assert "121" not in tab.press("open-history").press("close").text + tab.press("open-history").text
    assert "121" in tab.press("close").press("reveal").text
    assert tab.device.spoken == ["121"]
    assert "reveal" in call(tab).offered("data-action")


def test_speech_twice_with_a_chime():
    tab = call(caller(seed="demo", speak="1", twice="1", chime="1"))
    assert (tab.device.spoken, tab.device.sounds) == (["B 9", "B 9"], ["chime"])
    assert call(caller()).device.spoken == []


def test_a_saved_voice_that_is_gone_breaks_nothing():
    voices = [("Amélie", "fr-FR", True), ("Kate", "en-GB", False)]
    tab = panel(Driver(f"#{CALLER}", voices=voices), "voice").type("speak", "1")
    assert "Kate" in tab.text
    tab.type("language", "fr-FR").type("voice", "Amélie")
    assert "Kate" not in tab.text
    other = call(Driver(f"#{CALLER}", tab.storage, voices=[("Thomas", "fr-FR", True)]))
    assert (other.device.voices_used, panel(other, "voice").value("voice")) == (["Thomas"], "")
    silent = call(Driver(f"#{CALLER}", tab.storage, voices=[]))
    assert "no voice" in panel(silent, "voice").dialog


def test_a_bad_speed_is_refused_beside_its_field():
    tab = panel(caller(), "voice").type("speed", "0")
    assert tab.find("id", "error-speed")
    assert tab.press("close").press("auto").find("data-countdown", "8")


def test_patterns_are_chosen_drawn_and_skipped():
    tab = caller().press("open-pattern").type("skip", "1").press("choose", "corners")
    assert "30 to call" in tab.text
    assert "at least one square" in tab.press("open-pattern").press("dab", 12).press("use-drawing").text
    tab.press("dab", 0).type("turn", "1").press("use-drawing")
    assert tab.table.view(0).pattern.key == "x..../...../..x../...../.....:turn"


def test_checking_a_card_and_playing_on():
    top = CARDS.squares(7)[:5]
    tab = caller(cards=CARDS.code, calls=",".join(map(str, top[:4])))
    assert "1 card needs one more" in tab.text
    tab.press("open-check").type("card", "7").press("check")
    assert tab.announcement == f"Card 7 hasn't won yet. It needs 1 more: {top[4]}."
    panel(tab.press("close"), "voice").type("manual", "1").press("close").play(f"call {top[4]}")
    call(panel(tab, "voice").type("manual", "0").press("close")).press("open-check").type("card", " #07").press("check")
    assert f"Any line, completed by {top[4]} on call 5 (1 call ago)." in tab.text
    assert len(tab.find("class", "called shape")) == 5
    assert len(calls(tab.press("play-on", "two-lines"))) == 6
    assert "from 1 to 30" in tab.press("open-check").type("card", "31").press("check").text


def test_winners_are_hidden_until_the_teacher_asks():
    tab = call(caller(cards=CARDS.code, seed="demo"), 35).press("open-check")
    assert not tab.find("data-winners")
    winners = Tracker(CARDS).standing(pattern_for(SeventyFive(), "line"), calls(tab)).winners
    named = [
        each["data-value"] for each in tab.press("name-winners").find("data-action", "check") if "data-value" in each
    ]
    assert named == list(map(str, winners)) != []


def test_cards_are_made_with_a_forecast_or_found_by_their_code():
    tab = caller().press("open-cards")
    assert "about 20 calls (usually 14 to 26): 3 minutes" in tab.text
    assert "from 1 to 2,000" in tab.type("count", "2001").press("make").text
    first = CardSet.from_code(tab.type("count", "1,200").press("make").table.view(0).cards)
    fewer = CardSet.from_code(tab.type("count", "24").press("resize").table.view(0).cards)
    assert (len(first), len(fewer), fewer.card(24)) == (1200, 24, first.card(24))
    tab.press("put-away").press("close").press("open-check")
    assert "slip" in tab.type("code", "22222-22223").press("use-code").text
    assert tab.type("code", CARDS.code.lower()).press("use-code").find("name", "card")


def test_playing_again_asks_first_and_keeps_the_cards_and_the_opening_pattern():
    tab = call(caller(cards=CARDS.code, pattern="x"), 3).press("open-pattern").press("choose", "blackout")
    assert "This clears the 3 calls so far." in tab.press("open-menu").press("again").dialog
    view = tab.press("confirm").table.view(0)
    assert (tab.dialog, view.calls, view.cards, view.pattern.key) == ("", (), CARDS.code, "x")
    assert "90 to call" in play_game(tab, "90-ball bingo").text


@pytest.mark.parametrize("language", ["", "es", "fr", "de"])
def test_the_bar_has_three_buttons_that_keep_their_words(language):
    [bar] = caller(language=language).find("id", "bar")
    buttons = [each for each in bar.inside if each["tag"] in ("a", "button")]
    assert (len(buttons), all(each.text for each in buttons), "labelled" in bar.classes) == (3, True, True)


def test_six_patterns_are_offered_and_the_rest_are_behind_more():
    tab = caller().press("open-pattern")
    [more] = tab.find("id", "more-patterns")
    hidden = [each for each in more.inside if each.get("data-action") == "choose"]
    assert (len(tab.find("data-action", "choose")) - len(hidden), len(hidden), "open" in more) == (6, 39, False)
    assert "open" in tab.press("choose", "heart").press("open-pattern").find("id", "more-patterns")[0]


def test_two_tabs_share_one_game():
    first = caller()
    second = caller(first.storage)
    call(first, 2)
    assert "another tab" in call(second).text
    call(second)
    assert "another tab" in call(first).text
    assert calls(first) == calls(second.catch_up())
    assert len(calls(first)) == 3


def test_callers_with_different_links_keep_apart():
    storage = {}
    queries = [{}, {"embed": "1"}, {"embed": "1", "id": "b"}, {"embed": "1", "balls": "90"}]
    for times, query in enumerate(queries, 1):
        panel(call(caller(storage, **query), times), "voice").type("speed", str(times))
    reopened = [caller(storage, **query) for query in queries]
    assert [(len(calls(tab)), calling_settings(tab)["speed"]) for tab in reopened] == [
        (n, str(n)) for n in (1, 2, 3, 4)
    ]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, {"fbclid": "x"}),
        ({"embed": "1", "balls": "90"}, {"balls": "90", "embed": "1"}),
        ({"title": "T", "id": "2", "embed": "1"}, {"id": "2", "title": "T", "embed": "1"}),
        ({"balls": "90", "embed": "1"}, {"embed": "1", "balls": "90"}),
        ({"utm_source": "a", "title": "T", "embed": "1"}, {"embed": "1", "utm_source": "b", "title": "T"}),
    ],
)
def test_neither_an_unknown_option_nor_another_order_leaves_the_game_under_way(first, second):
    tab = panel(call(caller(**first), 3), "voice").type("speed", "5").press("close")
    tab.press("open-cards").type("count", "12")
    again = caller(tab.storage, **second)
    assert (len(calls(again)), calling_settings(again)["speed"]) == (3, "5")
    assert again.press("open-cards").value("count") == "12"


def test_two_tabs_that_were_opened_in_different_orders_before_the_first_call_share_one_game():
    first = caller(title="T", id="2", embed="1")
    second = caller(first.storage, id="2", title="T", embed="1")
    assert calls(call(first)) == calls(second.catch_up())


def stored_by_the_first_release(ball, **query):
    """A game, its settings and a draft, under the checksum of the link just as it is written."""
    slot, table = f"caller/{crc32(link_to(CALLER, **query).encode()):08x}", Table.start("caller")
    table.play(0, f"call {ball}")
    return {
        f"game/{slot}": table.dumps(),
        f"calling/{slot}": f'{{"format": 1, "values": {{"speed": "{ball}"}}}}',
        f"draft/{slot}/cards": f'{{"format": 1, "about": "", "values": {{"count": "{ball}"}}}}',
    }


def holds_the_game_of(ball, tab):
    held = [each["data-call"] for each in tab.find("data-call")], calling_settings(tab)["speed"]
    return (*held, tab.press("open-cards").value("count")) == ([str(ball)], str(ball), str(ball))


@pytest.mark.parametrize(
    ("stored", "opened"),
    [
        ({"title": "T", "embed": "1"}, {"title": "T", "embed": "1"}),
        ({"title": "T", "embed": "1"}, {"title": "T", "embed": "1", "fbclid": "x"}),
        ({"title": "T", "lms": "x", "embed": "1"}, {"title": "T", "lms": "x", "embed": "1"}),
    ],
)
def test_a_game_of_the_first_release_opens_from_its_link_and_then_from_any_order(stored, opened):
    storage = stored_by_the_first_release(52, **stored)
    caller(storage, embed="1", title="T")
    assert holds_the_game_of(52, caller(storage, **opened))
    assert holds_the_game_of(52, caller(storage, embed="1", title="T"))
    assert holds_the_game_of(52, caller(storage, **stored))


def test_two_games_of_the_first_release_whose_links_now_mean_the_same_both_open():
    links = {
        7: {"title": "T", "embed": "1"},
        52: {"embed": "1", "title": "T"},
        9: {"title": "T", "embed": "1", "n": "2"},
    }
    storage = {}
    for ball, query in links.items():
        storage |= stored_by_the_first_release(ball, **query)
    for ball, query in [*links.items()] * 2:
        assert holds_the_game_of(ball, caller(storage, **query))


def test_a_game_of_the_first_release_opens_where_nothing_can_be_written():
    class ReadOnly(dict):
        def __setitem__(self, key, text):
            raise OSError("The storage is full.")

    stored = stored_by_the_first_release(52, title="T", embed="1")
    tab = caller(ReadOnly(stored), title="T", embed="1")
    assert (bool(tab.find("data-call", "52")), tab.storage) == (True, stored)


def test_the_snippet_is_a_bare_frame_that_carries_the_game():
    tab = panel(call(caller(words=SQUARES, size="3", free="1", speed="5", pattern="x", title='<b>&"')), "share")
    tab.type("with", "page")
    snippet = tab.press("copy").device.copied[0]
    assert re.fullmatch(r'<iframe src="[^"]+"( \w+="[^"<]*")+></iframe>', snippet)
    framed = Driver(unescape(snippet.split('"')[1]))
    assert (has_bar(tab), has_bar(framed)) == (True, False)
    assert calling_settings(framed) == calling_settings(tab.press("close")) != calling_settings(caller())
    assert not framed.find("data-call")
    view = call(framed).table.view(0)
    assert (view.variety, view.pattern.key, len(view.calls)) == (tab.table.view(0).variety, "x", 1)
    assert framed.press("open-cards").press("make").value("title") == '<b>&"'


@pytest.mark.parametrize("title", ['Unit 3 "Animals"', '"><script>alert(1)</script>', "</textarea><b>", "&amp; &lt;"])
def test_the_embed_box_holds_one_frame_with_exactly_the_title(title):
    tab = panel(caller(title=title), "share").type("with", "page")
    box = tab.find("id", "snippet")[0].text
    [frame] = Markup(box).elements
    assert (frame["tag"], frame["title"], frame.text) == ("iframe", title, "")
    assert tab.press("copy").device.copied == [box]
    assert tab.find("id", "embed-link")[0].text == frame["src"]


def test_a_verdict_is_announced_in_the_very_words_of_the_list():
    words = ["<b>x</b>", "&amp;", "a < b", "<!-- c", "{0}", *"defg"]
    cards = CardSet.create(1, "demo", words=words, size=3, free=False)
    tab = Driver(cards_link(CALLER, cards) + "&pattern=blackout&calls=9").press("open-check")
    tab.type("card", "1").enter("card")
    assert tab.announcement.endswith(
        "more: " + ", ".join(words[ball - 1] for ball in cards.squares(1) if ball != 9) + "."
    )
    assert tab.announcement.removeprefix("Card 1 hasn't won yet. ") in tab.dialog


def test_a_link_with_many_calls_is_saved_once_at_its_first_move():
    tab = caller(Counting(), calls=",".join(map(str, range(1, 71))))
    assert tab.storage.writes == []
    assert call(tab).storage.writes == [tab.save_key]
    assert len(calls(tab)) == 71


def test_an_answer_is_hidden_again_when_another_tab_has_called():
    tab = call(caller(words=SQUARES, size="3")).press("reveal")
    call(tab.another_tab())
    assert "reveal" in call(tab).offered("data-action")


def test_a_setting_that_makes_no_sense_gives_way_to_its_default():
    tab = caller({"calling/caller": '{"format":1,"values":{"speed":"0","chime":"1"}}'})
    assert {"speed": "8", "chime": "1"}.items() <= calling_settings(tab).items()


@pytest.mark.parametrize(
    ("query", "way", "field", "text"),
    [
        ({}, "open-cards", "count", "12x"),
        ({}, "open-check", "code", "ACD"),
        ({"cards": CARDS.code}, "open-check", "card", "1"),
    ],
)
def test_what_is_typed_in_a_dialog_outlives_closing_it_a_reload_and_back(query, way, field, text):
    tab = caller(**query).press(way).type(field, text)
    link = tab.address
    assert tab.press("close").press(way).value(field) == text
    assert tab.reload().press(way).value(field) == text
    assert tab.follow("#/").follow(link).press(way).value(field) == text
    assert caller(tab.storage, **query, id="other").press(way).value(field) != text


def test_a_typed_ball_is_kept_until_it_is_called():
    tab = caller(manual="1").type("ball", "5").reload()
    assert calls(tab.enter("ball")) == (5,)
    assert tab.reload().value("ball") == ""


def test_a_checked_number_is_not_offered_again():
    tab = caller(cards=CARDS.code).press("open-check").type("card", "7").press("check")
    assert tab.press("close").press("open-check").value("card") == ""


@pytest.mark.parametrize("name", [name for name in PANELS if name not in ("menu", "check")])
def test_drawing_again_changes_neither_the_page_nor_the_storage(name):
    tab = panel(call(Driver(link_to(CALLER, words=SQUARES, size="3"), framed=True), 2), name)
    before = tab.html, dict(tab.storage)
    assert (tab.key("x").hide().html, tab.storage) == before


def test_a_frame_that_denies_full_screen_offers_the_game_in_its_own_tab():
    tab = (
        call(Driver(link_to(CALLER, embed="1", cards=CARDS.code), framed=True), 3)
        .press("open-menu")
        .press("full-screen")
    )
    assert "doesn't allow full screen" in tab.text
    own = Driver(tab.find("target", "_blank")[0]["href"])
    assert has_bar(own)
    assert call(own).press("open-history").play("undo").table.view(0) == tab.table.view(0)


@pytest.mark.parametrize(
    ("query", "sentence"),
    [
        ({"balls": "80"}, "75, 90 or 30"),
        ({"list": "eNqr"}, "cut short"),
        ({"cards": "ABC"}, "10 letters and digits"),
        ({"calls": "1,1"}, "called already"),
        ({"words": "cat, dog"}, "Add 22 more"),
        ({"speed": "fast"}, "seconds between calls"),
        ({"colour": "red"}, "“colour”"),
    ],
)
def test_a_bad_link_names_the_cause_and_blocks_nothing(query, sentence):
    tab = caller(**query)
    assert sentence in tab.text
    assert len(calls(call(tab.key("Escape")))) == 1


def test_a_damaged_save_is_named_and_kept():
    storage = {"game/caller": '{"format":1,"game":"cal', "calling/caller": '{"format":1,"values":{"speed":0}}'}
    tab = caller(storage)
    assert "cut off" in tab.text
    call(tab)
    assert in_bin(storage, "game/caller") == ['{"format":1,"game":"cal']
    assert in_bin(storage, "calling/caller")[0] == '{"format":1,"values":{"speed":0}}'


VALUES = st.text(max_size=12) | st.sampled_from(["1", "3", "90", "x", CARDS.code, SQUARES, "9" * 50, "-1", "1,2"])
OPTIONS = """balls words size free pattern skip cards list seed calls title speed manual speak twice chime
language voice embed id card count per sheet"""
NAMES = st.sampled_from(OPTIONS.split())


@settings(max_examples=150)
@given(st.sampled_from([CALLER, CARD, PRINT]), st.dictionaries(NAMES, VALUES, max_size=4))
def test_no_link_crashes_a_screen(path, query):
    assert Driver(link_to(path, **query)).find("data-route", path)


@pytest.mark.slow
@given(st.randoms(use_true_random=True), st.sampled_from([{}, {"balls": "90"}, {"words": SQUARES, "size": "3"}]))
def test_no_sequence_of_presses_crashes_the_caller(dice, query):
    tab = call(Driver(link_to(CALLER, **query), framed=True)).press("open-menu")
    if (first := dice.choice(PANELS)) == "check":
        tab.press("close")
    if first != "menu":
        tab.press(f"open-{first}")
    for _ in range(25):
        control = dice.choice([each for each in tab.within_reach if each.keys() & {"data-action", "data-move", "name"}])
        if "name" not in control:
            tab.click(control)
        elif control.get("type") in ("radio", "checkbox"):
            tab.type(control["name"], control.get("value", "1") or "")
        elif control["tag"] != "select" and control.get("type") != "file":
            tab.type(control["name"], dice.choice(["", "7", "-1", "<b>", SQUARES, CARDS.code]))
    assert calls(tab.reload()) == calls(tab)


def test_one_press_too_many_after_the_last_call_clears_nothing():
    tab = caller(cards=CARDS.code, calls=",".join(map(str, range(1, 75))))
    assert [each["id"] for each in call(tab).find("data-focus")] == ["check"]
    assert "This clears the 75 calls" in tab.press("again").dialog
    assert len(tab.table.view(0).calls) == 75
