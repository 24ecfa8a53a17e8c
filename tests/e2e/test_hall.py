from playwright.sync_api import expect

from tests.e2e.harness import assert_fits, go, press, visit


def test_the_hall_and_the_tower_fit_the_smallest_phone_and_the_list_follows_the_buyer(new_tab, url):
    page = new_tab(viewport={"width": 320, "height": 568})
    visit(page, f"{url}#/bingo/hall?seed=s&players={','.join(letter * 60 for letter in 'WMABCDEF')}")
    press(page, "start")
    for move in ["buy 1"] * 8:
        expect(page.locator(".hall-purses [aria-current]")).to_be_in_viewport(ratio=0.99)
        assert_fits(page)
        page.click(f'[data-move="{move}"]')
    for move in ("draw until bingo", "pay"):
        expect(page.locator("#end")).to_be_in_viewport(ratio=1)
        assert_fits(page)
        page.click(f'[data-move="{move}"]')
    press(page, "end")
    press(page, "confirm")
    expect(page.locator("[data-outcome]")).to_be_in_viewport(ratio=1)
    assert_fits(page)
    press(go(page, "#/hanoi?disks=10"), "start")
    expect(page.locator(".disk")).to_have_count(10)
    assert_fits(page)
