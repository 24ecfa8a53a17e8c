"""One gesture is one act, by mouse and by touch."""

import pytest
from playwright.sync_api import expect

from engine.bingo import CardSet
from tests.e2e.harness import PHONE, go, press, visit
from tests.e2e.test_caller import SIZES

MOVES = "key => JSON.parse(localStorage[`parlor/game/${key}`]).moves.map(([_, move]) => move)"
BOXES = "all => all.map(each => [each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight])"


def double_click(page, selector):
    page.locator(selector).dblclick()


def double_tap(page, selector):
    """Two touches that each count as the first, as Safari's do, with their own times so that no clock matters."""
    box = page.locator(selector).bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.taps = getattr(page, "taps", 0) + 1
    now = page.evaluate("Date.now() / 1000") + page.taps
    protocol = page.context.new_cdp_session(page)
    for step, (kind, points) in enumerate([("touchStart", [spot]), ("touchEnd", [])] * 2):
        protocol.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": now + step / 15})
    page.evaluate("new Promise(requestAnimationFrame)")


def click_steadily(page, selector, times):
    """Clicks 0.45 seconds apart, which a browser counts as one run, with their own times so that no clock matters."""
    box = page.locator(selector).bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    now, protocol = page.evaluate("Date.now() / 1000"), page.context.new_cdp_session(page)
    for count in range(1, times + 1):
        for kind in ("mousePressed", "mouseReleased"):
            click = {"type": kind, "clickCount": count, "timestamp": now + 0.45 * count}
            protocol.send("Input.dispatchMouseEvent", spot | click)


@pytest.mark.parametrize("twice", [double_click, double_tap])
def test_twice_is_once_but_keys_and_scripts_go_at_any_speed(new_tab, url, twice):
    page = visit(new_tab(viewport=PHONE, has_touch=True), f"{url}#/bingo/hall?players=A,B,C,D,E,F,G,H,I&seed=s")
    press(page, "start")
    twice(page, "#buy-4")
    expect(page.locator("#status")).to_contain_text("B: how many")
    page.locator("#buy-1").click()
    page.locator("#buy-1").click()
    page.keyboard.press("Enter")
    page.evaluate("() => { for (const _ of [1, 2]) document.querySelector('#buy-2').click() }")
    assert page.evaluate(MOVES, "bingo") == ["buy 4", "buy 1", "buy 1", "buy 1", "buy 2", "buy 2"]
    click_steadily(page, "#buy-3", 3)
    assert page.evaluate(MOVES, "bingo")[6:] == ["buy 3"] * 3

    twice(go(page, "#/bingo/caller"), '[data-action="call"]')
    expect(page.locator("[data-call]")).to_be_visible()
    page.keyboard.press("Space")
    assert len(page.evaluate(MOVES, "caller")) == 2

    twice(go(page, "#/settings"), 'label:has([name="four-colour"]) span')
    expect(page.locator("html[data-four-colour]")).to_be_attached()


def test_no_button_of_the_caller_moves_as_the_game_goes_on(page, url):
    def places():
        found = []
        for size in SIZES:
            page.set_viewport_size(size)
            boxes = page.locator(":is(.caller-dock, .caller-facts) button").evaluate_all(BOXES)
            found.append((size, boxes))
        return found

    visit(page, url)
    words = "size=3&words=a,b,c,d,e,f,g,h"
    for options, left in ((f"cards={CardSet.create(30, 's').code}", 74), (f"{words}&speak=1&language=de", 7)):
        go(page, f"#/bingo/caller?{options}&speed=100")
        at_first = places()
        double_click(page, "#auto")
        expect(page.locator("[data-countdown]")).to_be_visible()
        expect(page.locator("#toast")).to_be_empty()
        assert places() == at_first
        page.evaluate("left => { while (left--) document.querySelector('#next').click() }", left)
        expect(page.locator("[data-outcome]")).to_be_visible()
        assert places() == at_first
