import json

from playwright.sync_api import expect

from engine import Table
from tests.e2e.harness import go, press, reload, visit
from tests.e2e.players import GAMES, play_on
from tools.bench.browser import run_python

DENY_STORAGE = """for (const name of ["localStorage", "indexedDB"])
    Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError"); }});"""
FILL_STORAGE = """() => {
    parlor.stills.forget();  // A still gives up its room to a save.
    for (let size = 1 << 22, n = 0; size; n++)
        try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }
}"""
LETS_THE_PAGE_CLOSE = "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
CALL_ON_A_SIGNAL = """() => { window.accepted = new Promise(done => new BroadcastChannel("go").onmessage = () => {
    let count = 0;
    for (let press = 0; press < 20; press++) {
        document.querySelector('[data-action="call"]').click();
        count += !document.querySelector("#toast").textContent;
    }
    done(count);
}) }"""


def saves(page):
    return page.evaluate("Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes('/game/')))")


def move(page, source, target):
    page.click(f"#pole-{source}")
    page.click(f"#pole-{target}")


def expect_moves(page, count):
    expect(page.locator(".hanoi-count")).to_contain_text(f"Moves {count} ")


def hanoi_begun(page, url):
    press(visit(page, f"{url}#/hanoi"), "start")
    move(page, "A", "C")
    return page


def test_a_tab_closed_in_mid_animation_comes_back_to_the_last_move(new_tab, url):
    page = new_tab(reduced_motion="no-preference")
    visit(page, url)
    for link in GAMES.values():
        press(go(page, link.replace("instant", "brisk")), "start")
        play_on(page, presses=3, press=lambda control: control.dispatch_event("click"))
    before = {key: Table.loads(text) for key, text in saves(page).items()}
    context = page.context
    page.close()
    page = visit(context.new_page(), url)
    expect(page.get_by_text("Continue")).to_have_count(len(GAMES))
    for link in GAMES.values():
        expect(go(page, link.partition("?")[0]).locator("#screen")).not_to_have_attribute("data-surface", "paper")
    after = saves(page)
    assert len(after) == len(before) == len(GAMES)
    for key, text in after.items():
        assert before[key].history
        assert Table.loads(text).history[: len(before[key].history)] == before[key].history


def test_two_tabs_share_one_game(page, url):
    first = hanoi_begun(page, url)
    second = visit(first.context.new_page(), f"{url}#/hanoi")
    move(second, "A", "B")
    expect_moves(first, 2)
    move(first, "C", "B")
    expect_moves(second, 3)
    assert len(json.loads(saves(second)["parlor/game/hanoi"])["moves"]) == 3


def test_with_storage_denied_play_goes_on(page, url):
    page.add_init_script(DENY_STORAGE)
    hanoi_begun(page, url)
    expect(page.locator("#storage-notice")).to_contain_text("Saving isn't allowed here")
    expect_moves(go(go(page, "#/"), "#/hanoi"), 1)


def test_with_storage_full_play_goes_on(page, url):
    hanoi_begun(page, url).evaluate(FILL_STORAGE)
    move(page, "A", "B")
    expect(page.locator("#storage-notice")).to_contain_text("full")
    expect_moves(page, 2)
    assert not page.evaluate(LETS_THE_PAGE_CLOSE)
    other = page.context.new_page()
    other.goto(f"{url}guide.html")
    other.evaluate("localStorage.removeItem(0)")
    expect(page.locator("#storage-notice")).to_have_count(0)
    assert page.evaluate(LETS_THE_PAGE_CLOSE)
    assert len(json.loads(saves(page)["parlor/game/hanoi"])["moves"]) == 2


def test_a_save_that_does_not_open_is_explained_and_kept(page, url):
    good = saves(hanoi_begun(page, url))["parlor/game/hanoi"]
    damaged = {
        "cut off": good[:-5],
        "damaged at move 1": good.replace("A C", "B C"),
        "nested too deeply": "[" * 100_000,
        "too large": good + " " * 4_000_000,
        "newer version": good.replace('"format":1', '"format":2'),
    }
    for cause, text in damaged.items():
        go(page, "#/").evaluate("text => localStorage.setItem('parlor/game/hanoi', text)", text)
        expect(go(page, "#/hanoi").locator(".error")).to_contain_text(cause)
    press(reload(page), "start")
    expect_moves(page, 0)
    assert [text for key, text in saves(page).items() if "/kept/" in key] == [damaged["newer version"]]


def test_everything_is_exported_and_imported_elsewhere(new_tab, url):
    old = new_tab()
    old.add_init_script("navigator.storage.persist = async () => window.askedToPersist = true")
    assert hanoi_begun(old, url).evaluate("askedToPersist")
    go(old, "#/settings").get_by_label("Four-colour deck").check()
    with old.expect_download() as download:
        press(old, "export")
    new = visit(new_tab(), f"{url}#/settings")
    new.set_input_files("[name=backup]", download.value.path())
    expect(new.get_by_label("Four-colour deck")).to_be_checked()
    assert "four-colour" in new.locator('[data-card="QD"]').evaluate("card => getComputedStyle(card).backgroundImage")
    expect_moves(go(new, "#/hanoi"), 1)


def test_an_unexpected_error_is_calm_and_loses_nothing(new_tab, url):
    page = hanoi_begun(new_tab(permissions=["clipboard-read", "clipboard-write"]), url)
    run_python(page, "from engine import Table\nTable.suggest = lambda *_: 1 / 0")
    press(page, "hint")
    expect(page.locator("[data-crash]")).to_contain_text("Your games are saved")
    press(page, "copy")
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert "ZeroDivisionError" in page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("button", name="Try again").click()
    expect_moves(page, 1)


def test_an_import_into_full_storage_is_refused_and_the_game_stays(page, url):
    game = saves(hanoi_begun(page, url))
    go(page, "#/settings").evaluate(FILL_STORAGE)
    too_long = Table.start("hanoi").dumps() + " " * 500_000  # For the room that the stills would make.
    backup = {"format": 1, "parlor": "backup", "items": {"game/hanoi": too_long}}
    page.set_input_files("[name=backup]", {"name": "b.json", "mimeType": "", "buffer": json.dumps(backup).encode()})
    press(page, "confirm")
    expect(page.locator("#toast")).to_have_text("The storage on this device is full. Imported 0 of 1 item.")
    expect(page.locator(".left-out")).to_contain_text("Tower of Hanoi")
    assert saves(page) == game


def test_of_two_tabs_that_call_at_once_each_keeps_its_calls_or_says_so(page, url):
    tabs = [visit(page, f"{url}#/bingo/caller"), visit(page.context.new_page(), f"{url}#/bingo/caller")]
    for tab in tabs:
        tab.evaluate(CALL_ON_A_SIGNAL)
    page.evaluate("new BroadcastChannel('go').postMessage('')")
    accepted = sum(tab.evaluate("accepted") for tab in tabs)
    # A storage's changes arrive in order, so a tab that has the other's mark has all its calls.
    for number, tab in enumerate(tabs):
        tab.evaluate("number => localStorage[number] = 'done'", number)
    for tab in tabs:
        tab.wait_for_function("localStorage[0] && localStorage[1]")
        tab.evaluate("dispatchEvent(new StorageEvent('storage'))")
    kept = len(json.loads(saves(page)["parlor/game/caller"])["moves"])
    assert accepted >= 20
    assert (kept < accepted) == any(tab.get_by_text("not kept").count() for tab in tabs)
