"""Plays any game through the page's public hooks alone, as an outside script would."""

from tools.playing import NEXT_CONTROL

GAMES = {
    "hall": "#/bingo/hall?players=A,B&dollars=3&seed=s",
    "gofish": "#/gofish?players=A,bot:expert&seed=s&pace=instant",
    "cribbage": "#/cribbage?players=A,bot:expert&target=61&seed=s&pace=instant",
}


def click(control):
    control.click(position={"x": 10, "y": 14})  # Of a card in a fan, only the corner shows.


def play_on(page, presses=2000, press=click):
    """Press what the screen offers until the game ends, or until `presses` are spent."""
    for step in range(presses):
        control = page.wait_for_function(NEXT_CONTROL, arg=step).as_element()
        if control.evaluate("control => control === document.body"):
            return
        press(control)
