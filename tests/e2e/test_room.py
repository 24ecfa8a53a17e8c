"""Paper either way up, words that fill their squares, another language, and full screen, in a browser."""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from engine.bingo import CardSet, Words
from tests.e2e.harness import PHONE, assert_accessible, assert_fits, go, press, visit
from tests.e2e.test_caller import SIZES, TEXT_BOXES, overflowing
from tools.links import CALLER, CARD, PRINT, cards_link

UNBROKEN = "cat owl WWW mmm niño œuf elephant Überraschung illicit 1,000 QUICK jumpy fox vexed Zwölf 50% ÀÉÎ".split()
PHRASES = ["pomme de terre", "quatre-vingt-dix", "the capital of France", "3 × 4", "¿Qué tal?", "l’été", "Mr. B (2)"]
WORD_CARDS = CardSet.of(Words(UNBROKEN + PHRASES), 1, "demo")


def printed(page, **options):
    """For each page of the PDF: whether it is landscape, and the numbers of its cards."""
    pages = PdfReader(io.BytesIO(page.pdf(**options))).pages
    return [
        (
            each.mediabox.width > each.mediabox.height,
            sorted(map(int, re.findall(r"Card ?(\d+)", each.extract_text()))),
        )
        for each in pages
    ]


def test_the_pdf_has_as_many_pages_either_way_up_and_large_print_is_large(page, url):
    visit(page, url + f"#{PRINT}")
    cases = [
        ("per=4&design=party", 4, {"format": "A4", "landscape": True}),
        ("per=1&design=ballroom", 1, {"format": "Letter", "landscape": True}),
        ("balls=90&design=plain", 6, {"format": "A4", "landscape": True}),
        ("per=2&landscape=1&design=garden", 2, {"format": "Letter", "prefer_css_page_size": True}),
        ("balls=90&large=1", 2, {"format": "A4", "prefer_css_page_size": True}),
    ]
    for query, per, dialog in cases:
        go(page, f"#{PRINT}?count={2 * per}&{query}")
        assert printed(page, **dialog) == [(True, list(range(first, first + per))) for first in (1, per + 1)], query

    page.emulate_media(media="print")
    page.set_viewport_size({"width": 1000, "height": 1400})  # Here it stands for the paper, and is portrait.
    for query, least_points in [("large=1", 72), ("large=1&balls=90", 52)]:
        square = go(page, f"#{PRINT}?count=2&{query}").locator(".handout-squares > :not([class])").first
        assert square.evaluate("each => parseFloat(getComputedStyle(each).fontSize)") * 0.75 >= least_points
        assert overflowing(page, ".handout-squares > *") == []


def test_each_word_fills_its_square_and_none_is_broken(page, url):
    visit(page, url + cards_link(CARD, WORD_CARDS) + "&card=1")
    page.evaluate("document.fonts.ready")
    for size in (PHONE, SIZES[-1]):
        page.set_viewport_size(size)
        squares = page.eval_on_selector_all(
            "[data-action=mark]",
            """squares => squares.map(square => {
                const range = document.createRange();
                range.selectNodeContents(square.firstChild);
                const text = range.getBoundingClientRect(), room = square.getBoundingClientRect();
                const share = Math.max(text.width / room.width, text.height / room.height);
                return [square.textContent, range.getClientRects().length, share];
            })""",
        )
        assert sorted(word for word, lines, _ in squares if lines == 1 and word in UNBROKEN) == sorted(UNBROKEN)
        assert [square for square in squares if not 0.66 < square[2] <= 1.05] == []


def test_another_language_is_there_when_the_page_is_ready_and_fits_every_screen(page, url):
    page.add_init_script("""new MutationObserver(() => window.atReady ??= document.documentElement.lang)
        .observe(document, {subtree: true, attributeFilter: ["data-ready"]})""")
    visit(page, url + f"#{CALLER}?language=es-MX&speak=1&calls=1&pattern=pyramid")
    assert page.evaluate("atReady") == "es"
    page.click("#menu")
    press(page, "open-voice")
    expect(page.locator("[name=language] :checked")).to_have_text("Spanish (Mexico)")
    page.keyboard.press("Escape")
    for link in (f"#{CALLER}?language=de&listen=1&calls=1", f"#{CALLER}?balls=90&speak=1&calls=64"):
        press(go(page, link + "&speed=120"), "auto")
        for size in SIZES:
            page.set_viewport_size(size)
            assert_fits(page)
            assert overflowing(page, f"{TEXT_BOXES}, .caller-nickname") == [], (link, size)
    assert_accessible(go(page, f"#{CALLER}?language=fr&listen=1&calls=1"))


def test_in_full_screen_the_controls_fade_until_they_are_wanted(new_tab, url):
    page = new_tab(reduced_motion="no-preference")
    visit(page, url + f"#{CALLER}")
    dock = page.locator(".caller-dock")
    page.click("#menu")
    press(page, "full-screen")
    expect(dock).to_have_css("opacity", "0")
    page.keyboard.press("Space")
    expect(page.locator("#fact-history")).to_have_text("1 of 75")
    assert dock.evaluate("dock => getComputedStyle(dock).opacity") == "0"
    page.mouse.move(200, 200)
    page.keyboard.press("Tab")
    expect(dock).to_have_css("opacity", "1")
