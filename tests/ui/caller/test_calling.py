"""Calling by ear, saying it again, and the nicknames of the 90 balls."""

import json
import re

import pytest

from tests.ui.caller.test_caller import SQUARES, call, caller, panel


def shown(tab):
    return tab.find("id", "main")[0].text


def drawn(tab):
    """The HTML without its links, which hold what the address bar does."""
    return re.sub('href="[^"]*"', "", tab.html)


def test_listening_says_a_clue_and_shows_it_only_when_asked():
    tab = call(caller(words=SQUARES, size="3", listen="1"), 2)
    first, second = tab.device.spoken
    assert "squared" not in drawn(tab)
    assert first in tab.press("open-history").dialog
    assert second not in drawn(tab)
    tab.press("close").press("say-again", "stage").press("reveal")
    answer = str(int(second.split()[0]) ** 2)
    assert tab.device.spoken == [first, second, second, answer]
    assert second + answer in shown(tab)
    assert "squared" not in drawn(call(tab))


@pytest.mark.parametrize("balls", ["75", "90"])
def test_listening_hides_a_number_its_nickname_and_the_board(balls):
    tab = caller(balls=balls, listen="1", calls="52,22")
    assert not any(hidden in shown(tab) for hidden in ("52", "22", "ducks"))
    assert "22" in shown(tab.press("reveal"))


def test_say_it_again_is_offered_with_speech_and_says_it_once():
    assert "say-again" not in call(caller()).offered("data-action")
    tab = caller(seed="demo", speak="1", twice="1")
    assert "say-again" not in tab.key("r").offered("data-action")
    assert call(tab).press("say-again").key("r").key("PageUp").device.spoken == ["B 9"] * 5
    assert tab.reload().press("say-again").device.spoken == ["B 9"]


def test_each_of_the_90_balls_has_a_nickname_of_its_own():
    tab = call(caller(balls="90", speak="1"), 90)
    nicknames = dict(reversed(words.rsplit(", ", 1)) for words in tab.device.spoken)
    assert (len(set(nicknames.values())), nicknames["22"], nicknames["88"]) == (
        90,
        "Two little ducks",
        "All the eights",
    )
    assert tab.announcement == tab.device.spoken[-1]


@pytest.mark.parametrize("query", [{"balls": "90", "nicknames": "0"}, {"balls": "90", "language": "de"}, {}])
def test_no_nicknames_when_they_are_off_or_would_make_no_sense(query):
    assert "ducks" in caller(balls="90", calls="22").text
    assert "ducks" not in caller(calls="22", **query).text


def test_a_hosts_own_calls_serve_every_game_and_can_be_undone():
    tab = panel(caller(balls="90", calls="22"), "voice").press("edit-nicknames")
    tab.type("nickname-22", " Pat & <Bob> ").type("nickname-11", "").type("nickname-1", "x" * 61)
    assert list(tab.errors) == ["nickname-1"]
    assert json.loads(tab.storage["nicknames/en"]) == {"format": 1, "values": {"22": "Pat & <Bob>", "11": ""}}
    assert "22Pat & <Bob>" in shown(tab)
    other = caller(tab.storage, balls="90", manual="1", speak="1").play("call 11").play("call 22")
    assert other.device.spoken == ["11", "Pat & <Bob>, 22"]
    assert tab.press("reset").value("nickname-22") == "Two little ducks"
    assert tab.press("undo").value("nickname-22") == "Pat & <Bob>"
    assert "Pat" not in shown(tab.press("close").type("nicknames", "0"))


def test_own_calls_are_kept_apart_for_each_language():
    storage = {"nicknames/es": '{"format": 1, "values": {"22": "Los dos patitos"}}'}
    assert "patitos" in caller(storage, balls="90", calls="22", language="es-MX").text
    assert "ducks" in caller(storage, balls="90", calls="22").text
