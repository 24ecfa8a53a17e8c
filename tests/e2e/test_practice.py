"""Practice, its results and a dealt card, in a browser."""

from playwright.sync_api import expect

from engine.bingo import CardSet
from engine.bingo.lessons import LESSONS
from engine.bingo.practice.links import practice_link
from tests.e2e.harness import LAPTOP, PHONE, assert_accessible, assert_fits, go, kept_offline, press, reload, visit
from tools.links import CALLER, CARD, RESULTS, link_to
from tools.serving import serving

FRAME = {"width": 480, "height": 320}
WORDS = LESSONS["french-food"].variety()
LINK = str(practice_link(LESSONS["french-food"].game()))


def tap(page, *, right):
    called = page.locator("[data-call]").get_attribute("data-call")
    ball = next(ball for ball in WORDS.balls if WORDS.call(ball) == called)
    square = f'[data-value="{ball}"]' if right else f':not([data-value="{ball}"])'
    page.locator(f'[data-action="mark"][aria-pressed="false"]{square}').first.click()


def assert_fits_everywhere(page):
    assert_accessible(page)
    for size in (FRAME, LAPTOP, PHONE):
        page.set_viewport_size(size)
        assert_fits(page)


def test_homework_is_done_offline_on_a_phone_and_reaches_the_teachers_chart(new_tab, site, url):
    pupil = new_tab(service_workers="allow", viewport=PHONE)
    with serving(site) as server:
        kept_offline(visit(pupil, server.url + LINK))
        tap(pupil, right=True)
    expect(reload(pupil).locator('[aria-pressed="true"] [data-picture]')).to_have_count(1)
    card = pupil.locator(".handout").bounding_box()
    for _ in range(5):
        tap(pupil, right=False)
        assert pupil.locator(".handout").bounding_box() == card
    assert_fits_everywhere(pupil)
    for _ in range(WORDS.per_card - 1):
        tap(pupil, right=True)
    expect(pupil.locator("[data-outcome] .solved")).to_have_count(4)
    assert_fits_everywhere(pupil)

    teacher = visit(new_tab(), url + link_to(RESULTS, lesson="french-food"))
    teacher.fill("#field-results", f"Bonjour !\n{pupil.input_value('#result')}\nMerci")
    expect(teacher.locator('[data-missed="1"]')).to_have_count(4)
    expect(teacher.get_by_text("Left out")).to_have_count(0)
    assert_accessible(teacher)
    press(teacher, "make-hard-game")
    expect(teacher.locator(".editor")).to_be_visible()


def test_a_recap_of_thirty_calls_is_one_screen(page, url):
    words = ",".join(f"word {n}" for n in range(30))
    visit(page, url + link_to(CALLER, words=words, calls=",".join(map(str, range(1, 31))))).keyboard.press("h")
    press(page, "open-recap")
    expect(page.locator('.solved[aria-pressed="true"]')).to_have_text("word 29")
    assert_accessible(page)
    assert page.locator(".solved-list").evaluate("list => list.scrollHeight <= list.clientHeight")


def test_a_guest_is_dealt_a_lessons_card_from_its_code_alone(page, url):
    link = link_to(CARD, cards=CardSet.of(LESSONS["meeting"].variety(), 2000).code, deal="1")
    number = visit(page, url + link).locator(".my-card h2 b").text_content()
    expect(page.locator('[data-action="mark"]')).to_have_count(24)
    expect(go(reload(page), link).locator(".my-card h2 b")).to_have_text(number)
