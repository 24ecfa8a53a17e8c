"""The tests' own reader of HTML, which parses a page piece by piece where it can."""

import pytest

from tests.ui.markup import Markup


def test_elements_know_their_attributes_text_and_place():
    page = Markup('<p id="a &amp; b" hidden>1 &lt; 2<br><svg><use href="#x"/></svg><b>3</b></p>4')
    paragraph, *inside = page.elements
    assert paragraph == {"tag": "p", "id": "a & b", "hidden": None}
    assert (page.text, paragraph.text, paragraph.inside) == ("1 < 234", "1 < 23", inside)
    assert [each.parent["tag"] for each in inside] == ["p", "p", "svg", "p"]


@pytest.mark.parametrize(
    ("html", "tags", "text"),
    [
        ('<p title="<b>">x</p>', ["p"], "x"),
        ("<p><!-- <b> -->x</p>", ["p"], "x"),
        ("<style>a<b>c</style>", ["style"], "a<b>c"),
        ("<p>1 < 2</p>", ["p"], "1 < 2"),
        ("x<br>", ["br"], "x"),
    ],
)
def test_a_bracket_that_begins_no_tag_makes_no_element(html, tags, text):
    page = Markup(html)
    assert ([each["tag"] for each in page.elements], page.text) == (tags, text)
