"""Words go to an online voice only if the person has chosen it on this device."""

import pytest

from tests.ui.driver import Driver
from tests.ui.gofish.test_screen import ask
from tools.links import CALLER, link_to

ONLINE = [("Google US English", "en-US", False), ("Google español", "es-ES", False), ("Anna", "de-DE", True)]
MUTE = "no voice of its own"


def caller(voices, **options):
    return Driver(link_to(CALLER, speak="1", **options), voices=voices)


def go_fish(voices, storage=None):
    tab = Driver("#/gofish?players=Ann,Bo&seed=demo&speak=1", storage, voices=voices)
    return tab.press("start").settle()


@pytest.mark.parametrize("voices", [ONLINE, []])
def test_with_no_local_voice_the_caller_is_silent_and_the_stage_says_so(voices):
    tab = caller(voices).press("call")
    assert (tab.device.spoken, MUTE in tab.strips) == ([], True)
    assert ("choose-voice" in tab.offered("data-action")) == bool(voices)
    assert not tab.press("dismiss").press("call").strips


def test_the_stage_says_so_in_the_games_language():
    assert "voz" in caller(ONLINE, language="es").strips


def test_a_caller_that_does_not_speak_says_nothing_of_voices():
    assert not Driver(f"#{CALLER}", voices=[]).press("call").strips


def test_an_online_voice_speaks_once_it_is_chosen():
    tab = caller(ONLINE).press("choose-voice")
    assert "sends everything that is said" in tab.dialog
    assert tab.offered("data-value") == ["Google US English"]
    tab = tab.press("use-voice").reload().press("call")
    assert (tab.device.voices_used, tab.strips) == (["Google US English"], "")


def test_a_link_can_name_a_local_voice_but_not_an_online_one():
    voices = [*ONLINE, ("Kate", "en-GB", True), ("Fred", "en-US", True)]
    assert caller(voices, voice="Fred").press("call").device.voices_used == ["Fred"]
    tab = caller(voices, voice="Google US English").press("call")
    assert tab.device.voices_used == ["Kate"]
    assert tab.press("open-menu").press("open-voice").value("voice") == ""
    assert tab.type("voice", "Google US English").press("try-voice").device.voices_used[-1] == "Google US English"


def test_go_fish_sends_no_childs_name_away_until_a_voice_is_chosen():
    tab = ask(go_fish(ONLINE).press("continue"), "ask 1 K").settle()
    assert (tab.device.spoken, MUTE in tab.strips) == ([], True)
    chosen = tab.press("choose-voice").press("use-voice").storage["preferences"]
    later = go_fish(ONLINE, {"preferences": chosen})
    assert set(later.device.voices_used) == {"Google US English"}
    assert set(go_fish([*ONLINE, ("Kate", "en-GB", True)], {"preferences": chosen}).device.voices_used) == {"Kate"}
    assert MUTE in later.follow("#/settings").press("forget-voice").follow("#/gofish").strips


def test_what_is_said_before_the_voices_are_known_waits_for_them():
    tab = caller(None, calls="1").press("call").press("call")
    assert (tab.device.spoken, tab.strips) == ([], "")
    latest = tab.announcement
    assert tab.learn_voices([*ONLINE, ("Kate", "en-GB", True)]).device.spoken == [latest]
    assert caller(None).press("call").learn_voices(ONLINE).device.spoken == []


@pytest.mark.parametrize(
    ("tag", "voices", "best"),
    [
        ("es-US", ["es_ES", "es_US"], "es_US"),
        ("es_US", ["es-ES", "es-US"], "es-US"),
        ("fr", ["fr-CA", "fr-BE", "fr-FR"], "fr-FR"),
        ("es", ["es_MX", "es_ES"], "es_ES"),
        ("de-AT", ["de-DE"], "de-DE"),
        ("zh", ["zh-HK", "zh_CN_#Hans"], "zh_CN_#Hans"),
        ("fi", ["fil-PH", "fi-FI"], "fi-FI"),
    ],
)
def test_the_voice_is_of_the_right_region(tag, voices, best):
    assert caller([(each, each, True) for each in voices], language=tag).press("call").device.voices_used == [best]


def test_english_is_spoken_by_the_devices_default_voice_and_never_by_a_joke():
    voices = [("Bubbles", "en-US", True, True), ("Fred", "en-US", True, False), ("Kate", "en-GB", True, True)]
    assert caller(voices).press("call").device.voices_used == ["Kate"]
