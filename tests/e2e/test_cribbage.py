from playwright.sync_api import expect

from tests.e2e.harness import LAPTOP, PHONE, TABLET, assert_accessible, assert_fits, go, press, reload, visit

ZOOMED = {"width": 683, "height": 384}  # The laptop at 200%.
SMALL_PHONE, TALL_PHONE = {"width": 320, "height": 568}, {"width": 390, "height": 844}
MOVE, CONTINUE, SELECT = "[data-move]:enabled", '[data-action="continue"]:enabled', '[data-action="select"]:enabled'
LONG_NAME = "Wilhelmina Featherstonehaugh of Upper Slaughter and Stowey"
LAYOUT_FAULTS = """() => {
    const all = selector => [...document.querySelectorAll(selector)], box = each => each.getBoundingClientRect();
    const share = (a, b, from, to) => Math.min(box(a)[to], box(b)[to]) - Math.max(box(a)[from], box(b)[from]) > 1;
    const overlap = (a, b) => a !== b && share(a, b, "left", "right") && share(a, b, "top", "bottom");
    const isSmall = each => Math.min(box(each).width, box(each).height) < 43.5;
    const parts = all(".crib > :not(#middle, #confetti), #middle > *");
    if (parts.length < 4 || !all("main :enabled").length) return ["there is no table to measure"];
    return [
        ...parts.filter(a => parts.some(b => overlap(a, b))),
        ...all("main :enabled").filter(isSmall),
        ...all(".crib-result").filter(each => each.scrollHeight > each.clientHeight + 1),
    ].map(each => each.outerHTML.slice(0, 80));
}"""


def open_table(new_tab, url, query, **options):
    page = visit(new_tab(**options), f"{url}#/cribbage?seed=demo&pace=instant&{query}")
    press(page, "start")
    return page


def play_until(page, goal):
    """Press any move, else continue, else select a card."""
    while True:
        found = page.wait_for_function(
            "selectors => selectors.find(each => document.querySelector(each))", arg=[goal, MOVE, CONTINUE, SELECT]
        ).json_value()
        if found == goal:
            return
        page.locator(found).first.click()


def assert_laid_out(page):
    """At each size nothing scrolls, the parts of the table keep apart, and every control is big enough to touch."""
    for size in (LAPTOP, TABLET, ZOOMED, SMALL_PHONE, TALL_PHONE, PHONE):
        page.set_viewport_size(size)
        assert_fits(page)
        assert not page.evaluate(LAYOUT_FAULTS), size


def test_a_game_is_clicked_to_its_end_across_a_reload_and_reviewed(new_tab, url):
    page = open_table(new_tab, url, "players=Ann,bot:expert&target=61", viewport=PHONE)
    press(page, "hint")
    expect(page.get_by_text("Runners-up")).to_be_visible()
    assert_accessible(page)
    page.locator(f"dialog {MOVE}").click()
    play_until(page, '[data-action="light"]')
    press(page, "light")
    assert_accessible(page)
    assert_laid_out(page)
    expect(reload(page).get_by_role("heading", name="Sage's hand")).to_be_visible()
    play_until(page, "[data-outcome]")
    expect(page.locator("[data-outcome]")).to_contain_text("wins, 61 to")
    assert_laid_out(page)
    assert_accessible(page)
    for action, words in (("statistics", "Mean hand"), ("log", "Deal 1")):
        press(page, action)
        expect(page.locator("dialog")).to_contain_text(words)
        assert_accessible(page)
        press(page, "close")
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", name="Ann gave away")).to_be_visible()
    assert_accessible(page)
    for action in ("go-to", "try-again"):
        press(page, action)
        assert_fits(page)
        assert_accessible(page)
    expect(go(page, "#/cribbage/games").get_by_role("link", name="Expert bot")).to_contain_text("given away")
    assert_accessible(page)


def test_four_players_fit_one_screen_in_every_phase(new_tab, url):
    page = open_table(new_tab, url, f"players={LONG_NAME},bot:steady,bot:easy,{LONG_NAME} 2&muggins=1&warn=1")
    for goal in ("#throw:enabled", f"main:has({MOVE}) .crib-pile > :nth-child(9)", "#field-total"):
        play_until(page, goal)
        assert_laid_out(page)
        assert_accessible(page)
    play_until(page, ".crib-verdict")
    assert_laid_out(page)
    play_until(page, "#cover")
    page.set_viewport_size(SMALL_PHONE)
    assert_fits(page)


def test_a_deal_is_played_by_keyboard_alone(new_tab, url):
    page = open_table(new_tab, url, "players=Ann,bot:steady&counting=hand")
    focused, keys = page.locator(":focus"), page.keyboard

    def enter_on(selector):
        expect(page.locator(f"{selector}:focus")).to_be_visible()
        keys.press("Enter")

    expect(focused).to_have_accessible_name("ace of clubs")
    for key in ["Space", "Tab", "Space", *["Tab"] * 6]:
        keys.press(key)
    enter_on('[data-move="discard AC AH"]')
    for card in ("5S", "9D", "9S", "10D"):
        enter_on(f'[data-move="play {card}"]')
    expect(page.locator("#announcer")).to_contain_text("a run of three is nine")
    enter_on(CONTINUE)
    for key in [*["Tab"] * 5, "6", "Enter"]:
        keys.press(key)
    expect(page.locator("#status")).to_have_text("You peg 6 points")
    enter_on(CONTINUE)
    expect(focused).to_have_attribute("data-action", "select")


def test_the_lesson_is_begun_on_a_phone_and_survives_a_reload(new_tab, url):
    page = visit(new_tab(viewport=PHONE), f"{url}#/cribbage/learn?pace=instant")
    press(page, "start")
    for card in ("five of clubs", "jack of hearts"):
        page.get_by_role("button", name=card).click()
    expect(reload(page).locator("#status")).to_contain_text("fifteen two")
    play_until(page, ".crib-pick")
    assert_laid_out(page)
    assert_accessible(page)


def test_the_tools_score_practise_and_rank(new_tab, url):
    page = visit(new_tab(viewport=PHONE), f"{url}#/cribbage/score")
    page.get_by_label("type four cards").press_sequentially("5h 5c 5s jd")
    assert_accessible(page)
    page.get_by_role("button", name="five of diamonds").click()
    expect(page.locator("#worth")).to_have_text("29 points")
    page.get_by_label("Practice").check()
    page.get_by_label("your total").fill("29")  # Not 19, which is right for the one hand in 13 that has no score.
    page.get_by_role("button", name="Check my count").click()
    expect(page.get_by_text("0 of 1 right so far.")).to_be_visible()
    assert_accessible(page)
    press(go(page, "#/cribbage/discard"), "deal")
    ranking = page.locator("#throws").inner_text()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert reload(page).locator("#throws").inner_text() == ranking
