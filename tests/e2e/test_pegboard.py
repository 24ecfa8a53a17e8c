"""The cribbage board for real cards."""

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import LAPTOP, PHONE, TABLET, assert_accessible, assert_fits, go, press, reload, visit

BOARD = "#/cribbage/board"
TOO_SMALL = """() => [...document.querySelectorAll("main button")].filter(each => each.checkVisibility())
    .filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44).map(each => each.outerHTML)"""
TURN_OF = """each => {
    let turn = 0;
    for (; each; each = each.parentElement) turn += parseFloat(getComputedStyle(each).rotate) || 0;
    return turn;
}"""


def peg(page, move):
    page.locator(f'[data-move="{move}"]').last.click()


def test_a_whole_game_is_pegged_on_a_phone_across_a_reload(new_tab, url):
    page = visit(new_tab(viewport=PHONE), url)
    page.get_by_role("link", name="Board for real cards").click()
    peg(page, "peg 0 2")
    assert_accessible(page)
    page.click("#more-1")
    assert_accessible(page)
    peg(page, "peg 1 17")
    press(page, "count")
    for card in ("5H", "5C", "5S", "JD", "5D"):
        page.click(f"#pick-{card}")
    assert_accessible(page)
    page.get_by_role("button", name="Peg 29").click()
    peg(page, "deal 1")
    expect(reload(page).locator(".peg-score")).to_have_text(["31", "17"])
    expect(page.locator("#track-1")).to_contain_text("Crib")
    for _ in range(8):
        peg(page, "peg 0 12")
    expect(page.locator("[data-outcome]")).to_have_text("Player 1 wins, 121 to 17. Player 2 is double-skunked.")
    assert_fits(page)
    press(page, "again")
    expect(page.locator("#track-0")).to_contain_text("1 game won")
    press(page, "menu")
    assert_accessible(page)


@pytest.mark.parametrize(
    ("players", "turns"), [("Ann,Bo", [0, 180]), ("Ann,Bo,Wilhelmina of Upper Stowey", [0, 90, 180])]
)
def test_the_board_fits_every_screen_and_on_a_tablet_each_pad_faces_its_player(new_tab, url, players, turns):
    page = visit(new_tab(has_touch=True, is_mobile=True), url)
    go(page, f"{BOARD}?players={players}")
    phones = (PHONE, {"width": 320, "height": 568}, {"width": 844, "height": 390})
    for size in (*phones, LAPTOP, TABLET, {"width": 768, "height": 1024}):
        page.set_viewport_size(size)
        assert_fits(page)
        assert page.evaluate(TOO_SMALL) == [], size
        assert [pad.evaluate(TURN_OF) for pad in page.locator(".peg-pad").all()] == [
            0 if size in phones else turn for turn in turns
        ]
    page.click("#more-1")
    assert page.locator(".peg-sheet").evaluate(TURN_OF) == turns[1]
    peg(page, "peg 1 7")
    press(page, "options")
    page.get_by_label("face them").uncheck()
    assert {pad.evaluate(TURN_OF) for pad in page.locator(".peg-pad").all()} == {0}
