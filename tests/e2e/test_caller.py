"""The caller, the players' cards and the printed pages, in a browser."""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from engine import Table
from engine.bingo import CardSet, Words
from tests.e2e.harness import LAPTOP, PHONE, TABLET, assert_accessible, assert_fits, go, press, ready, reload, visit
from tools.links import CALLER, CARD, PRINT, cards_link

SMALLEST = {"width": 480, "height": 320}
ZOOMED = {"width": 683, "height": 384}  # A laptop at 200%.
SIZES = [SMALLEST, PHONE, ZOOMED, TABLET, LAPTOP, {"width": 1920, "height": 1080}]
TEXT_BOXES = ".caller-clue, .caller-answer, .caller-fact, .caller-next:not(:has(input)), .handout-squares > *"

CARDS = CardSet.create(30, "demo")
LONG = [
    "Donaudampfschifffahrtsgesellschaft",
    "W" * 200,
    "the quick brown fox " * 9 + "jumps",
    "Шишкин лес",
    "שלום עולם",
]
ANSWERS = [*LONG, "C#", "2+2=?", "50%", "3.5", "-4", "1,000", "🐈🐈", "photosynthesis", "mmm www", *"ABCDEFGHIJ"]
WORDS = Words([(answer, f"{LONG[n % 3][:190]} {n}") for n, answer in enumerate(ANSWERS)])
WORD_CARDS = CardSet.of(WORDS, 30, "demo")


def link(path):
    return cards_link(path, WORD_CARDS, "Words")


def open_panel(page, name):
    page.click("#menu")
    page.click(f'dialog [data-action="open-{name}"]')


def overflowing(page, selector):
    """The texts that are larger than their boxes."""
    assert page.locator(selector).locator("visible=true").count(), "there is nothing to measure"
    return page.eval_on_selector_all(
        selector,
        """boxes => boxes.filter(box => box.checkVisibility()).filter(box => {
            const range = document.createRange();
            range.selectNodeContents(box);
            const text = range.getBoundingClientRect(), room = box.getBoundingClientRect();
            const leading = 0.3 * parseFloat(getComputedStyle(box.firstElementChild ?? box).fontSize);
            return text.width > room.width + 1 || text.height > room.height + leading;
        }).map(box => box.textContent)""",
    )


def test_from_a_pasted_list_to_a_checked_winner(page, url):
    visit(page, url + "#/bingo/caller")
    page.get_by_role("link", name="My games").click()
    page.get_by_role("link", name="New game").click()
    text = "Word;Clue\r\n" + "".join(f"é{n};clue {n}\r\n" for n in range(9))
    page.set_input_files("[name=file]", {"name": "French.csv", "mimeType": "text/csv", "buffer": text.encode("utf-16")})
    expect(page.locator(".import-rows")).to_contain_text("é8clue 8")
    page.locator("[name=words]").press("Control+End")
    page.keyboard.type("last;the end")
    expect(page.locator(".import-rows")).to_contain_text("lastthe end")
    assert_accessible(page)
    press(page, "add-rows")
    press(page, "start")
    page.click("#fact-cards")
    press(page, "make")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    assert_accessible(page)

    pupil = visit(page.context.new_page(), page.input_value("#card-link"))
    pupil.get_by_label("Your card number").fill("12")
    pupil.keyboard.press("Enter")
    squares = pupil.locator("[data-action=mark]")
    squares.first.click()
    assert_accessible(pupil)
    expect(reload(pupil).locator("[aria-pressed=true]")).to_have_text([squares.first.inner_text()])
    on_the_card = squares.all_inner_texts()
    pupil.close()

    press(page, "close")
    for turn in range(1, 11):
        page.keyboard.press("Space")  # Though a clicked button has the focus.
        expect(page.locator("#fact-history")).to_have_text(f"{turn} of 10" if turn < 10 else "All 10 called")
    press(page, "reveal")
    page.click("#check")
    page.keyboard.type("12\n")
    expect(page.locator("[data-verdict=won]")).to_contain_text("Card 12 wins")
    expect(page.locator(".handout-squares > :not(.free)")).to_have_text(on_the_card)
    assert_accessible(page)
    for number in (1, 2):
        page.keyboard.type(f"{number}\n")
        expect(page.locator("[data-verdict]")).to_contain_text(f"Card {number} wins")
    page.click('dialog [data-action="again"]')
    press(page, "confirm")
    expect(page.locator("#fact-history")).to_have_text("10 to call")
    expect(page.locator("#bar h1")).to_have_text("French")


def test_by_keyboard_and_by_the_clock_and_after_a_reload(page, url):
    table = Table.start("caller", seed="demo")
    first, second = (table.play(0, "call")[0] for _ in range(2))
    page.clock.install()
    visit(page, url + "#/bingo/caller?seed=demo&speed=60&speak=1&voice=Gone&chime=1")
    page.keyboard.press("Space")
    expect(page.locator(f'[data-call="{first.ball}"]')).to_be_visible()
    expect(page.locator("#announcer")).to_have_text(first.words)
    page.focus("#next")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.locator("#auto")).to_be_focused()
    expect(page.locator("[data-countdown]")).to_be_visible()
    page.clock.run_for(61_000)
    expect(page.locator(f'[data-call="{second.ball}"]')).to_be_visible()
    reload(page)
    expect(page.locator("#fact-history")).to_have_text("2 of 75")
    expect(page.locator("#auto")).to_have_text("Auto-call")


def test_every_variety_fits_every_screen(page, url):
    visit(page, url + "#/bingo/caller")
    calls = "calls=3,9,12,17,20,1,2"
    links = [
        f"#{CALLER}?{calls}&cards={CARDS.code}&pattern=stamp",
        f"#{CALLER}?{calls}&balls=90&embed=1",
        f"#{CALLER}?{calls}&manual=1",
        f"#{CALLER}?{calls}&balls=30",
        f"{link(CALLER)}&{calls}",
        f"{link(CALLER)}&manual=1",
        f"#{CALLER}?calls={','.join(map(str, range(1, 76)))}",
        f"{link(CARD)}&card=1",
    ]
    for each in links:
        go(page, each)
        for action in ("reveal", "auto"):
            if page.locator(f"[data-action={action}]:enabled").count():
                press(page, action)
        for size in SIZES:
            page.set_viewport_size(size)
            assert_fits(page)
            assert overflowing(page, TEXT_BOXES) == [], (each[:60], size)


def test_screens_and_panels_are_accessible(page, url):
    page.set_viewport_size(PHONE)
    visit(page, url + f"#{CALLER}?calls=3,20,40,50,70&cards={CARDS.code}&pattern=x&skip=1")
    assert_accessible(page)
    for name in ("pattern", "voice", "history"):
        open_panel(page, name)
        page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
        assert_accessible(page)
        page.keyboard.press("Escape")
    for each in (f"#{CALLER}?manual=1&calls=5", f"{link(CALLER)}&calls=4,5", f"#{CARD}", f"#{PRINT}?count=1&sheet=1"):
        assert_accessible(go(page, each))


def test_the_real_pdf_has_every_card_whole(page, url):
    visit(page, url + f"#{PRINT}?cards={CARDS.code}&title=Friday")
    for paper, per in [("A4", 4), ("Letter", 4), ("Letter", 1), ("A4", 2), ("Letter", 6)]:
        page.check(f'[name=per][value="{per}"]')
        sheets = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]
        expected = [list(range(first, min(first + per, 31))) for first in range(1, 31, per)]
        assert [sorted(map(int, re.findall(r"Card ?(\d+)", text))) for text in sheets] == expected
        assert [re.sub(r"\s", "", text).count(CARDS.code) for text in sheets] == list(map(len, expected))

    go(page, link(PRINT) + "&sheet=1&count=6")
    for per in (1, 2, 4, 6):
        page.emulate_media(media="screen")
        page.check(f'[name=per][value="{per}"]')
        page.emulate_media(media="print")
        assert overflowing(page, ".handout-squares > *") == []
    cards, call_sheet, *_ = (sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages)
    assert all(answer in cards for answer in ("C#", "2+2=?", "50%", "3.5", "-4", "1,000"))
    assert "call sheet" in call_sheet


def test_the_example_page_and_the_live_preview(page, url):
    name = "Animal bingo"
    page.goto(url + "classroom.html")
    words = ready(page.frame_locator(f'[title="{name}"]'))
    press(words, "call")
    expect(words.locator("#fact-history")).to_have_text("1 of 12")
    page.get_by_role("link", name="Open your card").click()
    expect(ready(page).get_by_role("heading", name=name)).to_be_visible()
    open_panel(go(page, f"#{CALLER}?balls=90"), "share")
    page.check('[name=with][value="page"]')
    preview = ready(page.frame_locator("dialog iframe"))
    press(preview, "call")
    expect(preview.locator("#fact-history")).to_have_text("1 of 90")
