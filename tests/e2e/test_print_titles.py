"""The head of a printed card: a title is whole in every design, and large print is large throughout."""

from itertools import product

import pytest

from engine.bingo.printing.paper import DESIGNS, PER_PAGE
from tests.e2e.harness import go, visit
from tools.links import PRINT, link_to

TITLES = [
    "Bingo",
    "Ms Papageorgiou's jolly spring party, Friday 12 July (Gym B)",
    "W" * 60,
    "ÅÉÎ jiggly gypsy quip WWW MMM " * 2,
    "jjj fff illi " * 4 + "fjord jf",
    "Donaudampfschifffahrtsgesellschaftskapitänsgeburtstagsbingo",
    "きょうはあめがふっています" * 4,
]
VARIETIES = {"75": {}, "90": {"balls": "90"}, "30": {"balls": "30"}, "words": {"words": "a,b,c,d,e,f,g,h", "size": "3"}}
POINTS = 72 / 96
# Letters reach out of their line: an accent on a capital, or the tail of an italic f.
_FAULTS = """card => {
    const title = card.querySelector("header bdi"), range = document.createRange(), style = getComputedStyle(title);
    range.selectNodeContents(title);
    const pen = document.createElement("canvas").getContext("2d"), em = parseFloat(style.fontSize);
    pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const drawn = pen.measureText(title.textContent), text = range.getBoundingClientRect();
    const overhangs = [...title.textContent].map(each => pen.measureText(each).actualBoundingBoxLeft);
    const ink = {
        top: text.top + drawn.fontBoundingBoxAscent - drawn.actualBoundingBoxAscent,
        bottom: text.bottom - drawn.fontBoundingBoxDescent + drawn.actualBoundingBoxDescent,
        left: text.left - Math.max(0, ...overhangs),
    };
    const box = card.getBoundingClientRect(), number = card.querySelector("header b").getBoundingClientRect();
    const header = card.querySelector("header"), below = header.nextElementSibling.getBoundingClientRect();
    const frame = getComputedStyle(card), radius = parseFloat(frame.borderTopLeftRadius);
    const isInCorner = (across, down) =>
        across < radius && down < radius && Math.hypot(radius - across, radius - down) > radius;
    const foot = card.querySelector("footer").getBoundingClientRect();
    return Object.entries({
        corner: isInCorner(ink.left - box.left, ink.top - box.top) || isInCorner(
            box.right - foot.right, box.bottom - foot.bottom),
        top: ink.top < box.top - 0.5,
        left: ink.left < box.left - 0.5,
        bottom: ink.bottom > below.top + 0.5,
        right: text.right > number.left || number.right > box.right + 0.5,
        number: number.top < box.top - 0.5,
        tall: header.offsetHeight > box.height / 4,
        tiny: em < 4,
    }).filter(([, wrong]) => wrong).map(([name]) => name);
}"""


def open_paper(page, **options):
    go(page, link_to(PRINT, count="1", **options)).locator("[data-printable]").wait_for()
    page.evaluate("document.fonts.ready")


def points(page, selector):
    return POINTS * page.locator(selector).first.evaluate("each => parseFloat(getComputedStyle(each).fontSize)")


@pytest.fixture
def paper(page, url):
    page.set_viewport_size({"width": 1000, "height": 1400})  # A wide window would stand for a landscape page.
    visit(page, url + link_to(PRINT, count="1")).emulate_media(media="print")
    return page


@pytest.mark.parametrize("variety", VARIETIES)
def test_no_design_clips_a_title(paper, variety):
    faults = []
    for title, per in product(TITLES, PER_PAGE):
        open_paper(paper, title=title, per=str(per), large="0", language="es", **VARIETIES[variety])
        faults += paper.evaluate(  # The design and the way up are attributes, so each needs no drawing of its own.
            f"""([designs, label]) => designs.flatMap(design => [false, true].flatMap(landscape => {{
                const pages = document.querySelector(".print-pages");
                pages.dataset.design = design;
                pages.toggleAttribute("data-landscape", landscape);
                const faults = ({_FAULTS})(pages.querySelector(".handout"));
                return faults.length ? [[label, design, landscape, ...faults].join(" ")] : [];
            }}))""",
            [[*DESIGNS, "large"], f"{title[:9]} {per}"],
        )
    assert faults == []


@pytest.mark.parametrize(("variety", "figures", "number"), [("75", 72, 54), ("90", 52, 32), ("30", 72, 54)])
def test_large_print_has_large_figures_and_a_large_card_number(paper, variety, figures, number):
    for title in TITLES:
        open_paper(paper, title=title, large="1", names="Wilhelmina Montgomery-Featherstonehaugh", **VARIETIES[variety])
        assert points(paper, ".handout-squares > :not(.free, .blank)") >= figures, title
        assert points(paper, ".handout header strong") >= number
