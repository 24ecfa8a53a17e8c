"""Text without spaces wraps to fill its square, whatever fonts the device has for it."""

import pytest

from engine.bingo import CardSet, Words
from tests.e2e.harness import LAPTOP, PHONE, go, visit
from tests.e2e.test_caller import overflowing
from tools.links import CALLER, CARD, PRINT, cards_link

UPRIGHT = {"width": 1000, "height": 1400}  # In a wide window, print is laid out for a landscape page.
RAIN = "きょうはあめがふっています"
UNSPACED = [
    RAIN,
    "今天下雨了，我们不能去公园玩。",
    "วันนี้ฝนตกหนักมากที่โรงเรียน",
    "Geschwindigkeitsbegrenzung",
    "Donaudampfschifffahrtsgesellschaft",
    "Schlittschuhlaufen",
]
WHOLE = ["elephant", "photosynthesis", "responsibilities"]
AWKWARD = [
    "「ちょっとまって！」と、3人がいっしょにいった。",
    "コンピューターゲーム",
    "Tシャツを100円でかいました",
    "学" * 200,
    "ประเทศไทยมีประชากรประมาณเจ็ดสิบล้านคน",
    "กรุงเทพมหานคร",
    "오늘은 비가 많이 옵니다",
    "Die Straßenbahnhaltestelle ist am Lebensmittelgeschäft",
    "KRAFTFAHRZEUGHAFTPFLICHTVERSICHERUNG",
    "достопримечательность",
    "W" * 20,
    "12の3/4はいくつになるでしょうか",
    "3/4 der Geschwindigkeitsbegrenzung",
    "🐸 かえるがいけでないています",
    "⛸️ Schlittschuhlaufen",
    "a 3-sided shape",
]
ANSWERS = [*UNSPACED, *WHOLE, *AWKWARD]
_SETTING = """boxes => Object.fromEntries(boxes.map(box => {
    const range = document.createRange();
    range.selectNodeContents(box.querySelector("p") ?? box);
    const {width, height} = box.getBoundingClientRect();
    return [box.textContent.replaceAll("\\u00ad", ""), {
        lines: new Set([...range.getClientRects()].map(line => Math.round(line.top))).size,
        size: parseFloat(getComputedStyle(box.firstElementChild ?? box).fontSize), width, height,
    }];
}))"""


def link(path, *, maths=False):
    return cards_link(path, CardSet.of(Words(ANSWERS, 5, free=False, maths=maths), 1, "demo"))


def settings(page, selector):
    page.evaluate("document.fonts.ready")
    assert overflowing(page, selector) == []
    return page.eval_on_selector_all(selector, _SETTING)


def assert_filled(found):
    for text in found.keys() & UNSPACED:
        assert found[text]["lines"] > 1 or not text.isascii(), text  # With no font for it, a script takes little room.
        assert found[text]["size"] > min(found[text]["width"], found[text]["height"]) / 9, text
    assert all(found[text]["lines"] == 1 for text in found.keys() & WHOLE)
    if rain := found.get(RAIN):  # Thirteen squares go in four lines of four.
        assert rain["size"] > min(rain["width"] / 4, rain["height"] / 4.6) * 0.8


@pytest.mark.parametrize("maths", [False, True])
def test_on_a_card_and_on_paper(page, url, maths):
    visit(page, url + link(CARD, maths=maths) + "&card=1")
    page.locator("[data-picture]").first.wait_for()
    page.locator("math").first.wait_for(state="visible" if maths else "detached")
    for size in (PHONE, LAPTOP):
        page.set_viewport_size(size)
        found = settings(page, ".handout-squares > *")
        assert found.keys() >= {*UNSPACED, *WHOLE}
        assert_filled(found)
    page.emulate_media(media="print")
    page.set_viewport_size(UPRIGHT)
    for options in ("per=1", "per=6", "per=2&landscape=1", "large=1"):
        go(page, f"{link(PRINT, maths=maths)}&{options}").locator("[data-printable]").wait_for()
        assert_filled(settings(page, ".handout-squares > *"))


def test_on_the_stage(page, url):
    visit(page, url + link(CALLER))
    for ball in range(1, len(ANSWERS) + 1):
        page.set_viewport_size(PHONE)
        go(page, f"{link(CALLER)}&calls={ball}")
        assert_filled(settings(page, ".caller-clue"))
        page.set_viewport_size(LAPTOP)
        settings(page, ".caller-clue")
