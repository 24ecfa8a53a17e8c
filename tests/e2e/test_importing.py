"""The readers of files run in the browser, and come only when they are needed."""

from playwright.sync_api import expect

from engine.bingo.wordlist.decoding import ENCODINGS
from tests.e2e.harness import assert_accessible, kept_offline, press, reload, visit
from tests.engine.bingo.test_importing import LISTS


def test_a_workbook_and_any_encoding_are_read_offline(new_tab, url):
    page = new_tab(service_workers="allow")
    kept_offline(visit(page, f"{url}#/bingo/caller"))
    page.context.set_offline(True)
    reload(page).get_by_role("link", name="My games").click()
    page.get_by_role("link", name="New game").click()
    words, file = page.locator("[name=words]"), page.locator("[name=file]")
    file.set_input_files(LISTS / "workbook.xlsx")
    expect(words).to_have_value("Answer\tClue\n50%\tone half\n7\t3 + 4\n0.25\ta quarter\ncafé\tcoffee")
    file.set_input_files(LISTS / "encoding-east-asian.csv")
    expect(page.locator("[name=encoding] option")).to_have_count(1 + len(ENCODINGS))
    page.locator("[name=encoding]").select_option("gbk")
    expect(page.get_by_role("group", name="Preview")).to_contain_text("河流")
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
