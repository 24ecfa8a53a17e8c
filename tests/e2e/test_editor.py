"""My games and the editor in a browser: pasting, the keyboard, the focus, and a phone."""

from playwright.sync_api import expect

from tests.e2e.harness import LAPTOP, PHONE, assert_accessible, go, press, ready, reload, visit
from tests.e2e.test_for_everyone import assert_no_sideways_scroll

LIST = "".join(f"word {n}\tclue {n}\r\n" for n in range(24))


def cell(page, label):
    return page.get_by_label(label, exact=True)


def test_five_presses_from_home_to_printed_cards(page, url):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, url).evaluate("text => navigator.clipboard.writeText(text)", LIST)
    page.evaluate("addEventListener('beforeprint', () => document.body.dataset.printed = 'yes')")
    page.get_by_role("link", name="My games").click()
    page.get_by_role("link", name="New game").click()
    expect(cell(page, "Answer 1")).to_be_focused()
    page.keyboard.press("Control+v")
    page.get_by_role("button", name="Print").click()
    expect(page.locator("[data-printable]")).to_contain_text("word 23")
    page.get_by_role("button", name="Print").click()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    page.go_back()
    expect(cell(ready(page), "Clue 24")).to_have_value("clue 23")


def test_cards_that_the_browser_prints_by_itself_belong_to_the_game(page, url):
    visit(page, f"{url}#/bingo/edit?lesson=spanish-food").get_by_role("button", name="Print").click()
    page.fill("[name=count]", "34")
    expect(page.locator("[data-printable]")).to_contain_text("34 cards")
    page.pdf()
    page.get_by_role("link", name="My games").click()
    expect(page.locator(".game-tile").first).to_contain_text("34 cards")


def test_a_list_is_typed_mended_and_undone_by_keyboard_alone(page, url):
    visit(page, f"{url}#/bingo/edit")
    expect(cell(page, "Answer 1")).to_be_focused()
    for answer, clue in [("cat", "purrs"), ("dog", "barks"), ("cat", "purrs")]:
        page.keyboard.type(answer)
        page.keyboard.press("Tab")
        page.keyboard.type(f"{clue}\n")
    expect(cell(page, "Answer 4")).to_be_focused()
    expect(cell(page, "Answer 3")).to_have_accessible_description("“cat” is in row 1 already.")
    assert_accessible(page)
    for _ in range(2):
        page.keyboard.press("Control+z")
    expect(page.locator("#entry-count")).to_have_text("2 answers.")
    page.keyboard.press("Control+Shift+z")
    expect(cell(page, "Answer 3")).to_have_value("cat")

    cell(page, "Answer 1").press("Home")
    page.keyboard.type("tom\nowl")
    expect(cell(reload(page), "Answer 1")).to_have_value("tomcat")
    expect(cell(page, "Answer 2")).to_have_value("owl")


def test_a_paste_over_a_word_that_it_begins_with_is_read_whole(page, url):
    cell(visit(page, f"{url}#/bingo/edit"), "Answer 1").fill("cat")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text("cats\ndogs")
    expect(cell(page, "Answer 2")).to_have_value("cats")
    expect(cell(page, "Answer 1")).to_have_value("cat")


def test_both_pages_and_their_dialogs_are_accessible_and_fit_a_phone(page, url):
    page.set_viewport_size(PHONE)
    visit(page, f"{url}#/bingo/edit?lesson=spanish-food")
    page.get_by_label("Title").fill("W" * 60)
    press(page, "open-cards")
    press(page, "make")
    press(page, "close")
    cell(page, "Answer 1").fill("x" * 300)
    press(page, "remove-row")
    expect(page.get_by_text("no longer match")).to_be_in_viewport()
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    press(page, "open-import")
    page.get_by_label("Paste your list").fill("Word,Clue,Note\ncat,purrs,pet")
    expect(page.get_by_role("group", name="Preview")).to_contain_text("purrs")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")  # Or the sticky buttons cover half of some row.
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    go(page, "#/bingo/games").get_by_label("Find a game").fill("times")
    press(page, "adjust")
    assert_accessible(page)
    press(page, "close")
    page.get_by_label("Find a game").fill("www")
    assert_no_sideways_scroll(page)
    press(page, "more")
    assert_accessible(page)


def test_the_callers_three_buttons_show_their_words_at_any_size(page, url):
    visit(page, f"{url}#/bingo/caller?language=de")
    for size in (PHONE, LAPTOP):
        page.set_viewport_size(size)
        labels = page.locator("#bar .tool-label")
        expect(labels).to_have_text(["Start", "Meine Spiele", "Teilen"])
        assert all(label.bounding_box()["width"] > 20 for label in labels.all())
        assert_no_sideways_scroll(page)
