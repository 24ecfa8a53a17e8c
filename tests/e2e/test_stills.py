"""A return visit shows the last screen before Python is up."""

import json
from datetime import datetime, timedelta

from playwright.sync_api import expect

from engine.bingo import CardSet, Words
from tests.e2e.harness import assert_fits, held_back, press, visit
from tools.links import CALLER, CARD, cards_link, link_to

WORDS = ",".join(f"<img src=x onerror=alert({n})>" for n in range(9))


def come_back(page, address):
    page.goto("about:blank")
    return held_back(page, address)


def test_a_game_is_back_at_once_and_takes_one_press(page, url):
    address = url + link_to(CALLER, embed="1", size="3", words=WORDS)
    press(visit(page, address), "call")
    first = page.locator("[data-call]").get_attribute("data-call")
    release = come_back(page, address)
    expect(page.locator("[data-call]")).to_have_attribute("data-call", first)
    expect(page.locator("#app img")).to_have_count(0)
    page.locator('[data-action="call"]').click(click_count=3)
    expect(release().locator("[data-call]")).not_to_have_attribute("data-call", first)
    key = page.evaluate("Object.keys(localStorage).find(key => key.includes('game/'))")
    save = page.evaluate("key => localStorage[key]", key)
    assert len(json.loads(save)["moves"]) == 2

    # As if another tab had played on: the still is older than the save.
    come_back(page, address)
    expect(page.locator("[data-call]")).to_have_count(1)
    page.evaluate("key => { localStorage[key] += ' '; dispatchEvent(new StorageEvent('storage')) }", key)
    expect(page.locator("[data-call]")).to_have_count(0)


def test_every_mark_made_on_a_still_counts_and_a_still_gives_way_to_marks(page, url):
    address = url + cards_link(CARD, CardSet.create(5, "s")) + "&card=2"
    visit(page, address)
    release = come_back(page, address)
    squares, marked = page.locator('[data-action="mark"]'), page.locator('[data-action="mark"][aria-pressed="true"]')
    squares.nth(0).click()
    squares.nth(7).click()
    release()
    expect(marked).to_have_count(2)

    # On a later day the card opens with a question, and its still must not show the old marks as if they counted.
    page.goto("about:blank")
    page.clock.set_system_time(datetime.now() + timedelta(days=2))
    release = held_back(page, address)
    expect(page.locator("#loader progress")).to_be_visible()
    expect(marked).to_have_count(0)
    press(release(), "keep-marks")
    expect(marked).to_have_count(2)
    page.wait_for_function("parlor.stills.has(location.hash)")  # Redrawn in a full storage, it might not fit again.
    page.evaluate(
        """() => { for (let n = 0, size = 2 ** 22; size; n++)
            try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; } }"""
    )
    squares.nth(9).click()
    expect(marked).to_have_count(3)
    expect(page.locator("#storage-notice")).to_have_count(0)


def test_a_first_visit_shows_the_title_and_takes_a_call_or_a_card_number(page, url):
    words, title = Words([*"abcdefghi"], 3, False), "<b>Zoë</b>"
    release = held_back(page, url + link_to(CALLER, embed="1", size="3", words=WORDS, title=title, language="es-MX"))
    expect(page.get_by_role("heading")).to_have_text(title)
    page.get_by_role("button", name="Otra palabra").click()
    expect(release().locator("[data-call]")).to_have_count(1)
    assert_fits(page)

    release = come_back(page, url + cards_link(CARD, CardSet.of(words, 5, "s"), title))
    expect(page.locator("main h2")).to_have_text(title)
    page.fill("[name=card]", "4")
    page.keyboard.press("Enter")
    expect(release().locator("main h2")).to_contain_text("Card 4")


def test_a_still_of_a_picture_game_has_parlors_pictures_and_not_the_devices(page, url):
    address = (
        url + cards_link(CARD, CardSet.of(Words("🐸 🐶 🐱 🐷 🐮 🐔 🦊 🐻 🐼".split(), size=3), 5, "s")) + "&card=2"
    )
    drawings = "all => all.map(each => getComputedStyle(each).content)"
    live = visit(page, address).locator("[data-picture]").evaluate_all(drawings)
    assert {each[:15] for each in live} == {'url("data:image'}
    come_back(page, address)
    expect(page.locator("[data-picture]")).to_have_count(len(live))
    assert page.locator("[data-picture]").evaluate_all(drawings) == live
