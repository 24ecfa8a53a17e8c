"""A pupil plays a list alone."""

import pytest

from engine.bingo.lessons import LESSONS
from engine.bingo.practice.links import practice_link
from tests.ui.caller.practising import called, fill_card, squares, tap
from tests.ui.caller.teaching import FRUIT, PETS, box, my_games, new_game
from tests.ui.driver import Driver, Network, SmallStorage
from tools.links import CALLER, PRACTICE, link_to

ANSWERS = dict(zip(FRUIT, PETS, strict=True))
WORDS = "\n".join(f"{answer}\t{clue}" for clue, answer in ANSWERS.items())
LINK = link_to(PRACTICE, words=WORDS)


def lesson(key, **device):
    return Driver(str(practice_link(LESSONS[key].game())), **device).settle()


def test_a_link_opens_on_a_call_with_no_form_and_a_short_list_gets_a_small_card():
    tab = Driver(LINK)
    assert tab.offered("name") == []
    assert len(squares(tab)) == 8
    assert ANSWERS[called(tab)] in [each.text for each in squares(tab)]


def test_a_wrong_tap_is_answered_kindly_and_the_second_shows_the_answer():
    tab = Driver(LINK)
    first = called(tab)
    assert "Not that one" in tap(tab, ANSWERS, right=False).announcement
    assert squares(tab, "true") == []
    while called(tab) != first:
        tap(tab, ANSWERS, right=True)
    assert ANSWERS[first] not in tab.find("data-call")[0].text
    tap(tab, ANSWERS, right=False)
    assert ANSWERS[first] in tab.find("data-call")[0].text
    assert [each.text for each in squares(tab) if "shape" in each.classes] == [ANSWERS[first]]


def test_the_end_shows_what_was_missed_and_leads_on():
    tab = Driver(LINK)
    (missed,) = fill_card(tab, ANSWERS, [called(tab)])
    assert "7 of 8 right first time" in tab.find("data-outcome")[0].text
    assert [each.text for each in tab.find("class", "solved")] == [missed + ANSWERS[missed]]
    assert tab.reload().html == tab.html
    result = box(tab, "result")
    assert tab.press("copy").device.copied == [result]
    assert called(tab.press("practise-missed")) == missed
    fill_card(tab, ANSWERS)
    assert (box(tab, "result"), "practise-missed" in tab.offered("data-action")) == (result, False)
    assert len(squares(tab.press("new-card"))) == 8


def test_neither_the_address_nor_the_result_shows_what_a_pupil_did():
    tab = Driver(LINK)
    fill_card(tab, ANSWERS, FRUIT)
    assert tab.address == f"{LINK}&full=1"
    assert not any(word in box(tab, "result").lower() for word in ("owl", "dog", "plum", " of "))
    assert len(squares(Driver(tab.address))) == 8


def test_the_next_pupil_at_a_tablet_gets_a_new_card_and_sees_nothing_of_the_last():
    ann = Driver(LINK)
    fill_card(ann, ANSWERS, FRUIT)
    still = Driver(LINK, dict(ann.storage)).html
    bo = ann.another_tab(LINK)
    assert (len(squares(bo)), bo.find("data-outcome"), bo.html) == (8, [], still)
    assert len(squares(tap(bo, ANSWERS, right=True).press("open-menu").press("new-card"))) == 8


@pytest.mark.parametrize("more", ["", "&embed=1"])
def test_a_result_that_was_not_copied_can_be_had_until_the_next_card_is_full(more):
    fill_card(tab := Driver(LINK + more), ANSWERS)
    result = box(tab, "result")
    assert box(tab.press("new-card").reload().press("open-menu"), "result") == result


def test_mute_silences_a_game_that_is_shown_too_but_not_one_that_is_only_said():
    tab = Driver(LINK + "&speak=1").settle().press("open-menu").press("mute").press("close")
    assert (len(tap(tab, ANSWERS, right=True).device.spoken), tab.device.sounds) == (1, [])
    assert tab.another_tab(LINK + "&listen=1").settle().device.spoken == [called(tab)]


def test_a_reload_and_its_still_have_the_same_call_and_marks():
    tab = tap(tap(Driver(LINK), ANSWERS, right=True), ANSWERS, right=False)
    again = tab.reload()
    assert (called(again), squares(again, "true")) == (called(tab), squares(tab, "true"))
    assert tab.still.html == again.html


def test_a_tap_in_a_tab_that_is_behind_is_no_miss():
    behind = (tab := Driver(LINK)).another_tab()
    tap(tap(tab, ANSWERS, right=True), ANSWERS, right=True)
    stored = dict(tab.storage)
    assert called(tap(behind, ANSWERS, right=False)) == called(tab)
    assert tab.storage == stored


def test_a_double_tap_is_one_answer():
    tab = Driver(LINK)
    tab.tap_twice(next(each for each in squares(tab) if each.text != ANSWERS[called(tab)]), by_touch=True)
    assert tab.device.sounds == ["miss"]


def test_practice_goes_on_with_no_room_to_save():
    tab = Driver(LINK, SmallStorage())
    fill_card(tab, ANSWERS)
    assert "aren't saved" in tab.strips


def test_a_child_who_cannot_read_hears_each_call_and_taps_its_picture():
    tab, pictures = lesson("farm"), dict(reversed(entry.answer.split()) for entry in LESSONS["farm"].entries)
    while not tab.find("data-outcome"):
        word = tab.device.spoken[-1]
        assert word not in tab.text
        tab.click(
            next(each for each in squares(tab) if pictures[word] in [part.get("data-picture") for part in each.inside])
        )
    assert (tab.device.sounds, tab.device.spoken[-1]) == (["good"] * 7 + ["win"], "Full card!")


def test_a_wrong_tap_is_said_aloud_before_the_next_call():
    tab = Driver(LINK + "&listen=1&language=es&clue-language=en").settle()
    tap(tab, ANSWERS, right=False)
    assert tab.device.spoken[1:] == ["Esa no es. Volverá a salir.", called(tab)]
    assert tab.device.voices_used == ["Kate", "Mónica", "Kate"]


def test_a_game_that_is_only_shown_is_silent_until_the_pupil_asks():
    tab = tap(Driver(LINK).settle(), ANSWERS, right=True)
    assert tab.device.spoken == []
    assert tab.key("r").device.spoken == [called(tab)]


def test_with_no_voice_a_listening_game_shows_its_calls():
    tab = Driver(LINK + "&listen=1", voices=[("Online", "en-US", False)]).settle()
    assert (tab.find("data-call")[0].text, tab.device.spoken) == (called(tab), [])
    assert "no voice" in tab.strips
    assert tab.press("choose-voice").press("use-voice").reload().settle().device.voices_used == ["Online"]


def test_the_first_call_waits_for_its_maths():
    tab = lesson("equivalent-fractions", network=Network(slow=["bingo-maths"]))
    assert not tab.is_busy
    assert "/" not in tab.deliver().settle().announcement
    assert tab.find("tag", "math")


@pytest.mark.parametrize(("balls", "on_a_card"), [("75", 24), ("90", 15)])
def test_numbers_are_practised_too(balls, on_a_card):
    tab = my_games().press("practise", balls)
    fill_card(tab, {}, [called(tab)])
    assert f"{on_a_card - 1} of {on_a_card}" in tab.text
    assert len(squares(tab.press("practise-missed"))) == on_a_card


@pytest.mark.parametrize(
    ("options", "reason"),
    [({}, "no list"), ({"list": "eNqr"}, "cut short"), ({"words": "a,b,c"}, "3×3 card needs 8 entries")],
)
def test_a_link_with_no_game_says_why(options, reason):
    tab = Driver(link_to(PRACTICE, **options))
    assert reason in tab.text
    assert tab.go("Choose a game").find("data-game")


def test_a_callers_link_serves_as_it_is():
    tab = new_game(WORDS.splitlines(), title="Pets").press("open-cards").press("make").press("close")
    link = box(tab.press("open-share").type("with", "page"), "embed-link")
    pupil = Driver(link.replace(CALLER, PRACTICE))
    assert (pupil.notice, pupil.title) == ("", "Pets · Parlor")
    fill_card(pupil, ANSWERS)


def test_share_has_a_link_a_qr_code_and_an_embed_and_none_has_a_name():
    tab = new_game(WORDS.splitlines(), title="Pets", calling="by-ear")
    tab.press("open-cards").press("make").type("names", "Wilhelmina").press("close")
    tab.press("open-share").type("with", "practice")
    link, embedded = box(tab, "practice-link"), box(tab, "embed-link")
    assert "Wilhelmina" not in tab.dialog_html
    assert box(tab, "snippet").startswith(f'<iframe src="{embedded.replace("&", "&amp;")}"')
    assert Driver(link).find("data-listening")
    assert not Driver(embedded).find("id", "bar")
    assert "Scan it to practise" in tab.press("enlarge").dialog
    assert link.endswith(tab.press("close").press("practise").address)


def test_a_lesson_that_is_practised_does_not_join_my_games():
    assert [key.partition("/")[0] for key in my_games().press("practise", "times").storage] == ["practice"]


def test_a_damaged_round_goes_to_the_bin_and_a_new_card_is_dealt():
    tab = Driver(LINK)
    ((key, text),) = tab.storage.items()
    tab.storage[key] = text.replace('"waiting": [', '"waiting": [77, ')
    tab = tab.reload()
    assert "in the bin" in tab.notice
    assert len(squares(tab)) == 8
