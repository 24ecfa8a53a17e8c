"""A window for the room, beside the host's."""

import pytest

from engine.bingo import CardSet
from tests.ui.caller.teaching import PETS, make_cards, play
from tests.ui.driver import Driver, SmallStorage, side_by_side
from tools.links import CALLER, DISPLAY, link_to

CARDS = CardSet.create(30, "demo")
CLUED = [f"{pet}\tclue {n}" for n, pet in enumerate(PETS)]
TOP_ROW = ",".join(map(str, CARDS.squares(7)[:5]))


def with_display(host):
    display = host.another_tab(host.press("open-menu").press("open-display").device.windows_opened[-1])
    side_by_side(host, display)
    return host, display


def call_on(tab):
    return [each["data-call"] for each in tab.find("data-call")]


def board_of(tab):
    return [each.text for each in tab.find("class", "caller-board")[0].inside if "called" in each.classes]


@pytest.mark.parametrize("balls", ["75", "90", "30"])
def test_it_follows_each_call_with_no_control_no_sound_and_nothing_stored(balls):
    host, display = with_display(Driver(link_to(CALLER, balls=balls, speak="1", chime="1"), SmallStorage()))
    host.type("line", "Tea at eight")
    for _ in range(7):
        side_by_side(host.press("call"), display)
        assert (call_on(display), board_of(display)) == (call_on(host), board_of(host))
    assert display.find("class", "caller-recent")[0].text == host.find("class", "caller-recent")[0].text
    assert "Tea at eight" in display.text
    assert [each for each in display.elements if each["tag"] in ("a", "button", "input") or "data-action" in each] == []
    assert (display.device.spoken, display.device.sounds, display.announcement, display.stays_awake) == (
        [],
        [],
        "",
        True,
    )


def test_an_answer_is_for_the_host_alone_until_it_is_shown():
    host, display = with_display(play(CLUED).press("call"))
    answer = PETS[int(call_on(host)[0][-1])]
    assert host.find("data-answer")[0].text == f"Answer: {answer}"
    assert answer not in display.text
    side_by_side(host.press("reveal"), display)
    assert answer in display.text
    side_by_side(host, display.close())
    assert not host.find("id", "desk")


def test_a_call_that_is_only_said_is_not_on_the_display():
    host, display = with_display(play(PETS, calling="by-ear").press("call").press("call"))
    assert not any(pet in display.text for pet in PETS)
    assert host.find("data-answer")[0].text.endswith(host.device.spoken[-1])


def test_the_host_sees_who_is_near_and_the_room_does_not():
    host, display = with_display(Driver(link_to(CALLER, cards=CARDS.code, calls=TOP_ROW.rpartition(",")[0])))
    assert "need one more: 7" in host.find("id", "desk")[0].text
    assert "one more" not in display.text
    assert "away" not in display.text


def test_a_check_reaches_the_room_only_when_the_host_says_so_and_only_while_it_is_open():
    host, display = with_display(Driver(link_to(CALLER, cards=CARDS.code, calls=TOP_ROW)))
    for number, verdict, sound in (("8", "not-yet", "miss"), ("7", "won", "win")):
        host.device.sounds.clear()
        side_by_side((host if host.dialog else host.press("open-check")).type("card", number).press("check"), display)
        assert (display.find("data-verdict"), host.device.sounds) == ([], [])
        side_by_side(host.press("show-the-room"), display)
        assert [each["data-verdict"] for each in display.find("data-verdict")] == [verdict]
        assert display.find("class", "handout")[0].text == host.find("class", "handout")[0].text
        assert host.device.sounds == [sound]
    side_by_side(host.press("close"), display)
    assert (display.find("data-verdict"), call_on(display)) == ([], call_on(host))


def test_either_window_can_be_reloaded():
    host, display = with_display(play(PETS, "Pets").press("call"))
    side_by_side(host.type("line", "Welcome"), display)
    shown = display.html
    side_by_side(host.close(), display)
    assert display.html == shown, "a reload must not flash instructions at the room"
    side_by_side(host := host.reload(), display)
    assert (display.html, display.is_busy) == (shown, False)
    side_by_side(host, display.close())
    side_by_side(host, display := display.reload())
    assert (display.html, host.value("line")) == (shown, "Welcome")


def test_in_an_interval_the_title_and_the_line_stay_but_the_line_is_gone_on_another_day():
    host, display = with_display(play(PETS, "Pets").press("call"))
    side_by_side(host.type("line", "Back at nine").enter("line"), display)
    assert host.find("data-take-focus")
    side_by_side(host.follow("#/"), display)
    assert display.settle().text.startswith("BingoPetsBack at nine")
    assert with_display(Driver(f"#{CALLER}", host.storage, clock="2027-01-09T19:00:00"))[0].value("line") == ""


def test_of_two_tabs_of_one_caller_it_follows_the_one_that_is_used():
    host, display = with_display(Driver(link_to(CALLER, cards=CARDS.code)))
    side_by_side(host, second := host.another_tab(), display)
    for tab, number in ((second, "3"), (host, "4")):
        tab.press("open-check").type("card", number).press("check").press("show-the-room")
        side_by_side(host, second, display)
        assert f"Card {number} hasn't" in display.text


def test_with_no_caller_it_says_how_to_start_one_and_then_follows_it():
    display = Driver(f"#{DISPLAY}")
    assert "Bingo caller" not in display.text
    assert "choose Bingo caller" in display.settle().text
    side_by_side(host := Driver(link_to(CALLER, balls="90", calls="5")), display)
    assert call_on(display) == ["5"]
    side_by_side(host.follow("#/"), display)
    assert "choose Bingo caller" in display.settle().text


def test_another_caller_neither_takes_the_display_nor_gives_its_answers_away():
    host, display = with_display(Driver(link_to(CALLER, calls="5")))
    other = host.another_tab(link_to(CALLER, calls="6"))
    side_by_side(host, other.press("call"), display)
    side_by_side(host.close(), other, display)
    assert (call_on(display), other.find("id", "desk")) == (["5"], [])


def test_under_the_display_auto_call_keeps_time_by_the_displays_clock():
    host, display = with_display(Driver(link_to(CALLER, speed="3")))
    side_by_side(host.press("auto").hide(), display)
    for second in range(1, 10):
        assert display.timer == 1
        side_by_side(host, display.tick())
        assert len(host.table.history) == 1 + second // 3
    side_by_side(host.tick(), display)
    side_by_side(host.tick(), display.tick())
    assert host.find("data-countdown")[0]["data-countdown"] == "1", "a second that both have counted is one second"
    side_by_side(host.show(), display)
    assert (host.is_busy, display.is_busy) == (True, False)


def test_with_neither_window_in_sight_nothing_is_called():
    host, display = with_display(Driver(f"#{CALLER}"))
    side_by_side(host.press("auto").hide(), display.hide())
    assert (host.is_busy, display.is_busy) == (False, False)
    side_by_side(host, display.show())
    assert display.is_busy
    side_by_side(host, display.close())
    assert not host.is_busy
    assert not host.show().is_busy


def test_the_display_is_in_the_games_language_and_names_a_winner():
    make_cards(host := play(PETS, language="es"), ["<b>Ana"])
    host, display = with_display(host)
    side_by_side(host.press("open-check").type("card", "1").press("check").press("show-the-room"), display)
    assert (display.language, "<b>Ana (cartón 1)" in display.text) == ("es", True)


def test_a_frame_offers_its_own_tab_and_a_plain_caller_gains_no_button():
    frame = Driver(f"#{CALLER}", framed=True).press("open-menu").press("open-display")
    assert (frame.device.windows_opened, frame.device.unsent, "own tab" in frame.dialog) == ([], [], True)
    plain = ["open-share", "open-history", "open-pattern", "open-cards", "call", "auto", "open-check", "open-menu"]
    assert Driver(f"#{CALLER}").offered("data-action") == plain
