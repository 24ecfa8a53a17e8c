from playwright.sync_api import expect

from tests.e2e.harness import PHONE, assert_accessible, assert_fits, press, reload, visit


def test_a_tower_is_moved_by_hints_across_a_reload(new_tab, url):
    page = visit(new_tab(viewport=PHONE), f"{url}#/hanoi?disks=3")
    assert_accessible(page)
    press(page, "start")
    for move in range(7):
        press(page, "hint")
        if move == 3:
            assert_accessible(page)
            assert_fits(page)
            press(reload(page), "hint")
        page.locator(".hinted").click()
    expect(page.locator("[data-outcome]")).to_contain_text("Solved in 7 moves")
