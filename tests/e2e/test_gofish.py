import json

from playwright.sync_api import expect

from engine import Table
from tests.e2e.harness import LAPTOP, PHONE, TABLET, assert_accessible, assert_fits, go, press, reload, visit
from tests.e2e.players import play_on
from tests.engine.gofish.rigging import hoarding, play_out

ZOOMED = {"width": LAPTOP["width"] // 2, "height": LAPTOP["height"] // 2}
SMALLEST = {"width": 320, "height": 568}
LONG_NAMES = [f"{name} Featherstonehaugh-Cholmondeley ".ljust(60, "W") for name in "Wm Bo Max Ana Cy Mo".split()]

# Every card that has been in the document since the last look, however briefly.
WATCH_CARDS = """() => {
    const cards = () => [...document.querySelectorAll("[data-card]")].map(card => card.dataset.card);
    let seen = [];
    const observer = new MutationObserver(() => seen.push(...cards()));
    observer.observe(document, {subtree: true, childList: true, attributes: true});
    window.look = () => {
        const since = seen;
        seen = [];
        return {now: cards(), since, said: document.documentElement.outerHTML + document.title + location.href};
    };
}"""


def assert_private(page, table, holder):
    """The page shows the holder's hand, and has shown and names no card that the holder may not know."""
    look = page.evaluate("look()")
    assert set(look["now"]) == set(map(str, table.view(holder).hand if table.to_act() else ()))
    said = look["said"] + page.locator("body").aria_snapshot()
    for card in table._state.hidden_from(holder):
        assert str(card) not in look["since"]
        assert f'"{card}"' not in said and card.name not in said


def ask(page, move):
    page.click(f'[data-action="select"][data-value="{move.split()[-1]}"]')
    page.click(f'[data-move="{move}"]')


def open_save(page, table):
    go(page, "#/")
    page.evaluate("save => localStorage.setItem('parlor/game/gofish', save)", table.dumps())
    go(page, "#/gofish")


def moves_saved(page):
    return json.loads(page.evaluate("localStorage.getItem('parlor/game/gofish')"))["moves"]


def test_three_people_play_to_the_end_and_never_see_a_card_that_they_may_not_know(new_tab, url):
    table = Table.start("gofish", ["Ann", "Bo", "Cy"], seed="family 30")
    page = new_tab(viewport=PHONE)
    visit(page, f"{url}#/gofish?players=Ann,Bo,Cy&seed=family%2030&pace=instant").evaluate(WATCH_CARDS)
    press(page, "start")
    while table.to_act():
        (seat,) = table.to_act()
        expect(page.locator("#cover h2")).to_have_text(f"Pass to {table.names[seat]}")
        assert_private(page, table, None)
        page.wait_for_function("!document.getElementById('lift-cover').disabled")
        press(page, "continue")
        while table.to_act() == (seat,):
            assert_private(page, table, seat)
            expect(page.locator("#pond")).to_contain_text(f"{table.view(seat).stock} card")
            ask(page, move := table.suggest(seat, "steady"))
            table.play(seat, move)
        assert_private(page, table, seat)
        if table.to_act():
            press(page, "continue")
    assert_private(page, table, None)
    for seat in table.outcome().winners:
        expect(page.locator("[data-outcome] h2")).to_contain_text(table.names[seat])
    press(page, "again")
    expect(page.locator("#cover h2")).to_have_text("Pass to Bo")


def test_a_turn_by_keyboard_survives_a_reload_in_mid_flight_and_always_comes_back_covered(new_tab, url):
    page = new_tab(reduced_motion="no-preference")

    def assert_covered_for(name):
        expect(page.locator("#cover h2")).to_have_text(f"Pass to {name}")
        expect(page.locator("[data-card]")).to_have_count(0)

    visit(page, f"{url}#/gofish?players=Ann,Bo&seed=demo").press("#start", "Enter")
    expect(page.locator("#lift-cover")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="one ace: diamonds")).to_be_focused()
    for key in ("Tab", "Tab", "Tab", "Space", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Ask Bo for kings")).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_function("document.getElementById('announcer').textContent.includes('go fish!')")
    reload(page)
    assert_covered_for("Bo")
    assert moves_saved(page) == [[0, "ask 1 K"]]

    press(page, "continue")
    page.get_by_role("link", name="Home").click()
    expect(page.locator("#fishing")).to_have_count(0)
    page.go_back()
    assert_covered_for("Bo")

    press(page, "continue")
    ask(page, "ask 0 5")
    expect(page.locator("#done")).to_be_focused()
    page.evaluate("() => { for (const _ of [1, 2]) document.querySelector('[data-action=continue]').click() }")
    assert_covered_for("Ann")


def test_six_long_names_and_a_hand_of_31_fit_every_screen_and_are_accessible(new_tab, url):
    def check():
        for size in (LAPTOP, TABLET, ZOOMED, SMALLEST, PHONE):
            page.set_viewport_size(size)
            assert_fits(page)
        assert_accessible(page)

    page = visit(new_tab(), f"{url}#/gofish")
    table = hoarding(LONG_NAMES)
    open_save(page, table)
    expect(page.locator("#lift-cover")).to_be_enabled()
    check()
    press(page, "continue")
    expect(page.locator("[data-card]")).to_have_count(31)
    press(page, "select")
    check()
    boxes = page.locator("main button").evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    press(page, "hint")
    check()
    press(page, "log")
    assert_accessible(page)
    open_save(page, play_out(table))
    check()


def test_a_script_reaches_the_end_of_a_childs_game_on_the_smallest_phone_and_no_ordinary_name_is_cut(new_tab, url):
    page = new_tab(viewport=SMALLEST)
    players = "Christopher,Grandma Josephine,Mary-Elizabeth,bot:steady,bot:steady,bot:expert"
    visit(page, f"{url}#/gofish?players={players}&rules=little&help=1,0,0&show=1,1,0&seed=s&pace=instant")
    press(page, "start")
    expect(page.locator("#pointer")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    is_cut = "name => name.scrollWidth > name.clientWidth + 1 || name.scrollHeight > name.clientHeight + 2"
    assert page.locator("main bdi").evaluate_all(f"names => names.filter({is_cut}).length") == 0
    play_on(page)
    expect(page.locator("[data-outcome]")).to_be_visible()
    assert_fits(page)
