"""What is said about offline use and Safari's storage, and to whom."""

import pytest

from tests.ui.driver import Driver


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({}, "is being kept for offline play"),
        ({"offline_ready": True}, "Ready to play offline."),
        ({"offline_problem": "The host didn't send a.zip."}, "offline play. The host didn't send a.zip."),
        ({"in_safari": True}, "starts empty there, so Export here first"),
        ({"in_safari": True, "on_home_screen": True}, "open Parlor in Safari, choose Export"),
        ({"in_safari": True, "framed": True}, "Export here, and Import in a tab"),
    ],
)
def test_settings_says_how_things_are_kept(facts, words):
    assert words in Driver("#/settings", **facts).text


def test_other_browsers_hear_nothing_of_safari():
    for link in ("#/", "#/settings", "#/bingo/caller?embed=1"):
        assert "Safari" not in Driver(link, framed=True).text


def test_only_an_empty_home_screen_app_points_back_to_safari():
    assert "Bring them over" in Driver("#/", on_home_screen=True).text
    played = Driver("#/bingo/caller").press("call").storage
    assert "Bring them over" not in Driver("#/", played, on_home_screen=True).text


def test_a_frame_in_safari_warns_until_it_is_told_ok():
    frame = Driver("#/bingo/caller?embed=1", in_safari=True, framed=True).press("call")
    assert "Safari forgets what is saved here when it quits. Open in its own tab" in frame.text
    assert "Safari forgets" not in frame.press("dismiss").press("call").text
