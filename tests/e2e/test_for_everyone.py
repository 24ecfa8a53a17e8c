import pytest
from playwright.sync_api import expect

from tests.e2e.harness import LAPTOP, PHONE, TABLET, assert_accessible, assert_fits, go, press, visit
from tests.e2e.players import GAMES, play_on
from tools.links import ROUTES

ZOOMED = {"width": LAPTOP["width"] // 2, "height": LAPTOP["height"] // 2}


def assert_no_sideways_scroll(page):
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0, page.url


def test_every_first_screen_is_accessible_and_fits_a_phone_and_a_zoomed_laptop(page, url):
    visit(page, url)
    for path in [*ROUTES, "/nowhere", "/gofish?players=A,A&colour=red"]:
        assert_accessible(go(page, f"#{path}"))
        for size in (PHONE, ZOOMED, LAPTOP):
            page.set_viewport_size(size)
            assert_no_sideways_scroll(page)


def test_the_hall_is_accessible_and_fits_in_every_phase(page, url):
    press(visit(page, f"{url}#/bingo/hall?players=A,B&seed=s"), "start")
    for controls in [[], ["#buy-4", "#buy-4", "#draw"], ["#draw-on"], ["#pay", "#end", '[data-action="confirm"]']]:
        for control in controls:
            page.click(control)
        assert_accessible(page)
        for size in (PHONE, TABLET, LAPTOP):
            page.set_viewport_size(size)
            assert_fits(page)
    expect(page.locator("[data-outcome]")).to_be_visible()


def by_keyboard(page):
    def press_with_keys(control):
        assert page.evaluate("document.activeElement !== document.body"), "the focus was lost"
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                assert control.evaluate("control => getComputedStyle(control).outlineStyle") != "none"
                page.keyboard.press("Enter")
                return
            behind = "control => control.compareDocumentPosition(document.activeElement) === 4"
            page.keyboard.press("Shift+Tab" if control.evaluate(behind) else "Tab")
        pytest.fail("Tab never reaches the control")

    return press_with_keys


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_by_keyboard_at_double_size_and_announced(new_tab, url, game):
    page = visit(new_tab(viewport=ZOOMED), url + GAMES[game])
    page.keyboard.press("Tab")
    by_keyboard(page)(page.query_selector("#start"))
    play_on(page, presses=24, press=by_keyboard(page))
    expect(page.locator("#announcer")).not_to_be_empty()
    assert_no_sideways_scroll(page)
    assert page.evaluate("document.getAnimations().length") == 0


def test_a_dialog_takes_the_focus_and_gives_it_back(page, url):
    visit(page, f"{url}#/hanoi").locator('[data-action="help"]').press("Enter")
    expect(page.locator("dialog :focus")).to_have_count(1)
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator('[data-action="help"]')).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_be_visible()


SPILLING = """() => [...document.querySelectorAll("#screen *")].filter(each => {
    const box = each.getBoundingClientRect(), around = each.parentElement.closest(".sheet, .tile, #screen");
    const isShown = box.width > 1 && !each.closest(".visually-hidden, svg, .confetti, .print-pages, #code");
    return isShown && box.right > around.getBoundingClientRect().right + 1;
}).map(each => each.outerHTML.slice(0, 80))"""


def test_nothing_spills_on_the_narrowest_phone(new_tab, url):
    page = visit(new_tab(viewport={"width": 320, "height": 568}), url)
    deal = "#/cribbage/discard?cards=10H,10S,10D,10C,JH,QD&crib=theirs"
    for link in (*(f"#{path}" for path in ROUTES), deal, f"{deal}&score=100&their-score=110"):
        go(page, link)
        if "cards=" in link:
            page.locator("#throws").wait_for()
        assert (page.evaluate("document.documentElement.scrollWidth"), page.evaluate(SPILLING)) == (320, []), link
