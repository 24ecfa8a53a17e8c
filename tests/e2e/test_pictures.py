"""What only a browser can show of pictures and maths: that they are drawn, fit, come on use and are kept offline."""

from base64 import b64decode

import segno
from playwright.sync_api import expect

from tests.e2e.harness import PHONE, assert_accessible, assert_fits, go, kept_offline, press, visit
from tools.links import CALLER, EDITOR, PRINT, link_to

FORMULAS = ["3/4", "12 11/16", "x^2 + 2x - 100", "sqrt(x^2+1)/2", "cbrt(27)", "(1/2)^2", "What is 3/4 of 12?", "2^2^2"]
_FIRST_DOWNLOADS = """new MutationObserver(() => {
    window.firstDownloads ??= performance.getEntriesByType("resource").map(each => each.name).join();
}).observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""
_SIZE_OF_DRAWING = """async element => {
    const image = Object.assign(new Image(), {src: getComputedStyle(element).content.slice(5, -2)});
    await image.decode();
    return [image.naturalWidth, image.naturalHeight];
}"""
_SPILLING = """selector => [...document.querySelectorAll(selector)].filter(each => {
    const inner = each.getBoundingClientRect(), box = each.closest(".handout-squares > *").getBoundingClientRect();
    return inner.left < box.left || inner.right > box.right || inner.top < box.top || inner.bottom > box.bottom;
}).map(each => each.textContent)"""


def test_numbers_wait_for_no_pictures_and_one_visit_keeps_them_and_the_maths_offline(new_tab, url):
    page = new_tab(service_workers="allow")
    page.add_init_script(_FIRST_DOWNLOADS)
    first = visit(page, url + link_to(CALLER)).evaluate("firstDownloads")
    assert "core.zip" in first and "pictures" not in first and "math" not in first
    kept_offline(page)
    page.context.set_offline(True)
    page.goto("about:blank")
    visit(page, url + link_to(CALLER, words="🐸,🦊,🐶,🐱,🐭,🐰,🐻,🕞", size="3", calls="8,1"))
    for picture in "🐸🕞":
        assert min(page.locator(f'[data-picture="{picture}"]').evaluate(_SIZE_OF_DRAWING)) > 0
    assert page.locator('[data-call] [data-picture="🐸"]').bounding_box()["height"] > 250
    page.set_viewport_size(PHONE)
    assert_fits(page)
    page.set_viewport_size({"width": 1366, "height": 768})
    go(page, link_to(PRINT, words="\n".join([*FORMULAS, "🍕 1/8"]), size="3", free="0", maths="1", count="1"))
    assert page.evaluate("""document.fonts.load('1em "Noto Sans Math"').then(faces => faces.length)""") == 1
    assert page.locator(".handout math").count() == len(FORMULAS) + 1
    assert page.evaluate(_SPILLING, ".handout :is(math, [data-picture])") == []


def test_a_teachers_image_is_scaled_down_and_the_picker_is_accessible(page, url, tmp_path):
    segno.make("a large image").save(large := tmp_path / "our_school.png", scale=60)
    (broken := tmp_path / "broken.png").write_bytes(large.read_bytes()[:20])
    press(visit(page, url + link_to(EDITOR)), "choose-picture")
    page.locator("#field-image-file").set_input_files([large, broken])
    expect(page.locator("#error-image-file")).to_contain_text("broken.png")
    image = page.locator('.picker-results [data-picture^="[image"]')
    assert image.evaluate(_SIZE_OF_DRAWING) == [400, 400]
    assert_accessible(page)


def test_each_kind_of_image_that_the_guide_names_is_read(page, url):
    press(visit(page, url + link_to(EDITOR)), "choose-picture")
    blank = """([kind, width]) => Object.assign(document.createElement("canvas"), {width, height: 8}).toDataURL(kind)"""
    one_dot = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs="
    addresses = {kind: page.evaluate(blank, [f"image/{kind}", width]) for kind, width in (("jpeg", 16), ("webp", 24))}
    for count, (kind, address) in enumerate({**addresses, "gif": one_dot}.items(), 1):
        content = b64decode(address.removeprefix(f"data:image/{kind};base64,"), validate=True)
        file = {"name": f"{kind}.{kind}", "mimeType": f"image/{kind}", "buffer": content}
        page.locator("#field-image-file").set_input_files(file)
        expect(page.locator('.picker-results [data-picture^="[image"]')).to_have_count(count)
