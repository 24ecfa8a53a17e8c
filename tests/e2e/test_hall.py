from playwright.sync_api import expect

from tests.e2e.harness import assert_fits, go, press, visit

SMALLEST = {"width": 320, "height": 568}
SIDEWAYS = [{"width": 750, "height": 342}, {"width": 568, "height": 320}]


def assert_fits_each_way_up(page, *in_sight):
    for size in (*SIDEWAYS, SMALLEST):
        page.set_viewport_size(size)
        assert_fits(page)
        for each in (*page.locator(".hall-controls button").all(), *map(page.locator, in_sight)):
            expect(each).to_be_in_viewport(ratio=0.99)


def test_the_hall_and_the_tower_fit_the_smallest_phone_and_the_list_follows_the_buyer(new_tab, url):
    page = new_tab(viewport=SMALLEST)
    visit(page, f"{url}#/bingo/hall?seed=s&players={','.join(letter * 60 for letter in 'WMABCDEFG')}")
    press(page, "start")
    for move in ["buy 4"] * 9:
        expect(page.locator(".hall-purses [aria-current]")).to_be_in_viewport(ratio=0.99)
        assert_fits(page)
        page.click(f'[data-move="{move}"]')
    for move in ("draw", "draw until bingo", "pay", "buy 1"):
        assert_fits_each_way_up(page, "#end")
        page.click(f'[data-move="{move}"]')
    press(page, "end")
    press(page, "confirm")
    assert_fits_each_way_up(page, "[data-outcome]")
    press(go(page, "#/hanoi?disks=10"), "start")
    expect(page.locator(".disk")).to_have_count(10)
    assert_fits(page)
