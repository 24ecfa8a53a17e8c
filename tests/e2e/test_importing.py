"""The readers of files run in the browser, and come only when they are needed."""

from playwright.sync_api import expect

from engine.bingo.wordlist.files.encodings import ENCODINGS
from tests.e2e.harness import assert_accessible, go, kept_offline, press, reload, visit
from tests.engine.bingo.test_importing import EXPECTED, LISTS
from tools.serving import serving


def test_the_readers_come_with_my_games_and_then_read_every_kind_of_file_offline(new_tab, site):
    page, asked_for = new_tab(service_workers="allow"), []
    page.context.on("request", lambda request: asked_for.append(request.url))
    with serving(site) as server:
        kept_offline(visit(page, server.url))
        assert not [url for url in asked_for if "bingo-workbooks" in url]
        kept_offline(go(page, "#/bingo/games"))
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page).get_by_role("link", name="New game").click()
    preview = page.get_by_role("group", name="Preview")
    for name in ("workbook-powers.xlsx", "word-document.docx", "encoding-cp932.csv"):
        reload(page).locator("[name=file]").set_input_files(LISTS / name)
        expect(preview).to_contain_text("".join(EXPECTED[name]["entries"][0]))
    expect(page.locator("[name=encoding] option")).to_have_count(1 + len(ENCODINGS))
    page.locator("[name=file]").set_input_files(LISTS / "workbook-filter-left-on.xlsx")
    page.get_by_role("button", name="With the hidden rows").click()
    expect(preview).to_contain_text("birch")
    assert_accessible(page)


def test_a_long_paste_never_reaches_the_box(page, url):
    press(visit(page, f"{url}#/bingo/edit"), "open-import")
    words = page.locator("[name=words]")
    words.fill("🐈\ndog")
    page.keyboard.insert_text("word\n" * 400_000)
    expect(page.locator("#error-words")).to_contain_text("the limit is 1 MB")
    expect(words).to_have_value("🐈\ndog")
    page.keyboard.insert_text("".join(f"\n{number:x>100}" for number in range(1100)))
    expect(page.get_by_text("The list has 1,102 entries")).to_be_visible()


def test_a_link_written_by_hand_fetches_its_reader(page, url):
    visit(page, f"{url}#/bingo/print?words=ant,bee,cat,dog,eel,fox,gnu,hen,owl&size=3&free=0&count=1&seed=s")
    expect(page.locator("main")).to_contain_text("gnu")
