"""The editor and the worker, which only a browser has."""

import re

from playwright.sync_api import expect

from engine.arena import Arena
from engine.bot_files import load_bot
from engine.workshop.ladders import LADDERS
from tests.e2e.harness import assert_accessible, assert_fits, go, kept_offline, press, reload, visit
from tests.e2e.hosts import Host
from tools.serving import serving

CHOOSE = "def choose(view, moves):\n    "


def write(page, source):
    page.get_by_role("textbox").press("Control+a")
    page.keyboard.insert_text(source)
    return page


def result_of(page, source):
    press(write(page, source), "run")
    return page.locator("#arena:has([data-outcome])")


def test_once_opened_it_runs_offline_with_the_whole_library_and_the_terminals_figure(new_tab, site):
    page, host = new_tab(service_workers="allow"), Host()
    with serving(site, handler=host.handler) as server:
        kept_offline(visit(page, server.url))
        assert [path for path in host.requested if "workshop" in path and path.endswith(".zip")] == []
        page.get_by_role("link", name="Workshop").click()
        press(page, "run")
        expect(page.locator('[data-outcome="behind"]')).to_be_visible()
        kept_offline(page)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)
    for game, ladder in LADDERS.items():
        source = f"import csv, decimal, sqlite3, statistics\n{ladder.steps[-1].answer}"
        share, _ = Arena(game, [load_bot(source, "bot.py"), "expert"]).run(10, "é")
        go(page, f"#/workshop?game={game}&rival=expert&games=10&seed=%C3%A9")
        expect(result_of(page, source)).to_contain_text(f"{share} of the wins")


def test_by_keyboard_a_bot_is_typed_mended_and_watched(page, url):
    editor, keys = visit(page, f"{url}#/workshop?games=20").get_by_role("textbox"), page.keyboard
    page.get_by_role("button", name="Rename").focus()
    for _ in range(2):
        keys.press("Tab")
    expect(page.locator("[name=bot-file]")).to_be_focused()
    keys.press("Shift+Tab")
    keys.press("Control+a")
    keys.type("def choose(view, moves):\nprint(view.sto")
    expect(page.get_by_role("option", name="stock")).to_be_visible()
    keys.type("ck)\nreturn mvoes[0]")
    keys.press("Control+Enter")
    expect(page.locator(".cm-lintRange-error")).to_have_text("return mvoes[0]")
    expect(editor).to_be_focused()
    assert_accessible(page)
    keys.press("Shift+End")
    keys.type("return moves[-1]")
    expect(page.locator(".cm-lintRange-error")).to_have_count(0)
    keys.press("Escape")
    for _ in range(3):
        keys.press("Tab")
    expect(page.locator("#run")).to_be_focused()
    keys.press("Enter")
    expect(page.locator("[data-outcome]")).to_contain_text("of the wins")
    expect(page.locator("#run")).to_be_focused()
    for panel in ("results", "watch"):
        page.locator(f"#show-{panel}").press("Enter")
        assert_accessible(page)
        assert_fits(page)
    expect(page.locator(".shop-source")).to_have_text("42")
    lines = ["def choose(view, moves):", "    print(view.stock)", "    return moves[-1]"]
    assert reload(page).locator(".cm-line").all_text_contents() == lines


def test_no_bot_can_hold_up_the_page_or_the_next_run(page, url):
    visit(page, f"{url}#/workshop?games=20")
    flood = "while view.stock == 42 and next(deals) > 4: print('x' * 1000)"
    press(write(page, f"deals = iter(range(10**9))\n{CHOOSE}{flood}\n    return moves[0]"), "run")
    expect(page.locator(".shop-fault")).to_contain_text("Line 3")
    press(page, "stop")
    expect(page.locator('[data-outcome="stopped"]')).to_contain_text(re.compile("Stopped after [1-9]"))
    expect(page.locator(".cm-lintRange-error")).to_have_text(flood)
    expect(page.locator(".shop-source")).to_contain_text("which was not kept")
    press(write(page, "import itertools\nall(itertools.repeat(True))"), "run")  # No Python runs in this loop.
    expect(page.get_by_text("Played 0 of 20")).to_be_visible()
    press(write(page, "# The editor still works."), "stop")
    expect(page.locator('[data-outcome="stopped"]')).to_be_visible()
    expect(result_of(page, "hoard = []\nwhile True: hoard.append('x' * 10**8)")).to_contain_text("used up its memory")
    expect(result_of(page, "import os\nos._exit(1)")).to_contain_text("made Python itself stop")
    expect(result_of(page, "import builtins\nbuiltins.spoilt = 1\n1 / 0")).to_contain_text("divides by zero")
    expect(result_of(page, "spoilt")).to_contain_text("name 'spoilt' is not defined")


def test_a_bot_reaches_no_storage_and_no_other_host_even_where_the_site_has_no_policy(page, site, watch, tmp_path):
    watch.expect("script.js|404")
    (tmp_path / "netlify.toml").write_text("headers = []")
    own, other = Host(has_policy=False), Host()
    with serving(site, handler=own.handler) as ours, serving(tmp_path, handler=other.handler) as theirs:
        with page.expect_worker() as started:  # It keeps `eval`, which the driver needs, until it is given a bot.
            visit(page, f"{ours.url}#/workshop?games=2")
        assert started.value.evaluate("self.origin") == "null"
        for server in (ours, theirs):  # This door is syntax, and can't be taken away.
            started.value.evaluate("url => import(url).catch(() => {})", f"{server.url}script.js")
        doors = "localStorage indexedDB caches navigator BroadcastChannel Worker fetch WebSocket postMessage crypto"
        source = f"import js\nprint([door for door in {doors.split()} if hasattr(js, door)])"
        expect(result_of(page, source).locator(".shop-source")).to_have_text("['crypto']")
    assert ("/script.js" in own.requested, other.requested) == (True, [])
