"""An evening of three games with a display, in two windows of a browser."""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from engine.bingo import CardSet, check_card, pattern_for
from engine.bingo.cards.packed_lists import pack_list
from engine.bingo.lessons import LESSONS
from tests.e2e.harness import LAPTOP, PHONE, TABLET, assert_accessible, assert_fits, go, press, ready, reload, visit
from tests.e2e.test_caller import overflowing
from tools.links import CALLER, DISPLAY, PROGRAMME, link_to

PROJECTOR = {"width": 1920, "height": 1080}
BOOKS = 20
# A window that is covered is hidden, and here its timers never ring at all.
COVER = """() => {
    Object.defineProperty(document, "hidden", {value: true});
    const later = setTimeout;
    window.setTimeout = (step, milliseconds) => milliseconds ? 0 : later(step);
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def open_display(host):
    press(host, "open-menu")
    with host.context.expect_page() as opened:
        press(host, "open-display")
    expect(ready(opened.value).locator(".display")).to_be_visible()
    return opened.value


def pages_of(page):
    return [" ".join(each.extract_text().split()) for each in PdfReader(io.BytesIO(page.pdf())).pages]


def check(host, number):
    if not host.locator("dialog[open]").count():
        press(host, "open-check")
    host.fill("#field-card", str(number))
    host.keyboard.press("Enter")
    expect(host.locator(f"#verdict-{number}")).to_be_visible()


def call_until_won(host, display, code, key, calls, count=1):
    """Call until so many cards have the pattern, by their code alone. Return each with the call that it won on."""
    cards = CardSet.from_code(code)
    pattern = pattern_for(cards.variety, key)
    while True:
        won = [(n, on) for n in range(1, BOOKS + 1) if (on := check_card(cards.squares(n), pattern, calls).won_on)]
        if len(won) >= count:
            return won[:count]
        press(host, "call")
        calls.append(int(host.locator(f"#call-{len(calls) + 1}").get_attribute("data-call")))
        expect(display.locator("[data-call]")).to_have_attribute("data-call", str(calls[-1]))


def test_an_evening_with_two_reloads_a_false_claim_and_a_shared_win_prints_the_right_results(page, url):
    host = visit(page, f"{url}#{PROGRAMME}")
    host.fill("#field-title", "Spring fair")
    host.fill("#field-books", str(BOOKS))
    for game, balls in ((2, "90"), (3, "30")):
        host.click("#add-game")
        host.select_option(f"#field-game-{game}", balls)
    host.click('[data-action="remove-stage"][data-value="2-2"]')
    for stage, prize in (("1-1", "Jam"), ("2-1", "Eggs"), ("2-2", "Ham"), ("3-1", "Tea")):
        host.fill(f"#field-prize-{stage}", prize)
    assert_accessible(host)
    host.click('[data-value="books"]')
    host.locator("[data-printable]").wait_for()
    books = pages_of(host)
    assert [re.findall(r"Card ?(\d+)", book) for book in books] == [[str(n)] * 3 for n in range(1, BOOKS + 1)]
    codes = host.locator(".print-page:first-of-type footer > :last-child").all_text_contents()
    first, second, third = (code.removeprefix("Code ") for code in codes)
    host.go_back()
    host.click("#start")
    display = open_display(host)
    expect(display.locator(".display")).to_contain_text(re.compile("Game 1 of 3 Blue.*Any line.*Jam"))

    check(host, 1)
    press(host, "show-the-room")
    expect(display.locator('[data-verdict="not-yet"]')).to_contain_text("Card 1 hasn't won")
    press(host, "close")
    ((ann, on_1),) = call_until_won(host, display, first, "line", [])
    check(host, ann)
    host.fill(f"#field-winner-{ann}", "Ann")
    expect(display.locator("[data-verdict]")).to_have_count(0)
    press(host, "show-the-room")
    expect(display.locator('[data-verdict="won"]')).to_contain_text(f"Ann (card {ann})")
    assert_accessible(host)
    host.click('dialog [data-action="go-on"]')

    (bo, on_2), (other, on_3) = call_until_won(host, display, second, "line", calls := [], 2)
    expect(reload(display).locator("[data-call]")).to_have_attribute("data-call", str(calls[-1]))
    check(host, bo)
    host.fill(f"#field-winner-{bo}", "Bo")
    check(host, other)
    press(reload(host), "go-on")
    expect(display.locator(".display")).to_contain_text(re.compile("Game 2 of 3.*Full house.*Ham"))
    for size in (PHONE, LAPTOP):
        host.set_viewport_size(size)
        assert_fits(host)
    ((house, on_4),) = call_until_won(host, display, second, "full-house", calls)
    check(host, house)
    host.click('dialog [data-action="go-on"]')

    ((last, on_5),) = call_until_won(host, display, third, "blackout", [])
    check(host, last)
    host.click('dialog [data-action="go-on"]')
    host.click('[data-value="results"]')
    host.locator("[data-printable]").wait_for()
    (printed,) = pages_of(host)
    results = [
        f"1. 75-ball bingo Blue Any line Jam Ann (card {ann}) on call {on_1}",
        f"2. 90-ball bingo Orange One line Eggs Shared by 2: Bo (card {bo}) on call {on_2} Card {other} on call {on_3}",
        f"Full house Ham Card {house} on call {on_4}",
        f"3. 30-ball bingo Green Full card Tea Card {last} on call {on_5}",
    ]
    for row in results:
        assert "".join(row.split()) in "".join(printed.split())
    assert printed.count("on call") == 5
    expect(display.get_by_text("choose Bingo caller")).to_be_visible()


def test_auto_call_goes_on_while_the_hosts_window_is_covered_and_stops_when_it_closes(page, url):
    display = open_display(host := visit(page, url + link_to(CALLER, speed="1")))
    press(host, "auto")
    host.evaluate(COVER)
    expect(display.locator(".caller-recent li")).to_have_count(4)
    host.close()
    expect(display.get_by_text("choose Bingo caller")).to_be_visible()


def test_every_variety_fits_a_projector_and_is_large(page, url):
    display = visit(page, f"{url}#{DISPLAY}")
    host = visit(page.context.new_page(), url)
    clues = {"list": pack_list(LESSONS["remember-when"].entries), "size": "4"}
    for options in ({"balls": "75"}, {"balls": "90"}, {"balls": "30"}, clues):
        go(host, link_to(CALLER, calls="1,2,3,4,5,6,22", title="W" * 60, **options)).fill("#field-line", "Tea " * 30)
        expect(display.locator(f'[data-kind="{options.get("balls", "words")}"] + footer')).to_be_visible()
        for size in (PROJECTOR, TABLET):
            display.set_viewport_size(size)
            assert_fits(display)
            assert overflowing(display, ".caller-clue, .caller-nickname, .caller-board > *") == [], (options, size)
            sizes = display.locator("[data-call] :is(b, p), .caller-board > *").evaluate_all(
                "all => all.map(each => parseFloat(getComputedStyle(each).fontSize) / innerHeight)"
            )
            assert (max(sizes) > 0.09, min(sizes) > 0.04) == (True, True), (options, size, sizes)
    assert_accessible(display)
