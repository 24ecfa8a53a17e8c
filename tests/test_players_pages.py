"""The pages for players and teachers name real buttons, and show the pictures that were taken for them."""

import re

import pytest

from tools.build.files import ROOT
from tools.build.guide import PAGES, PICTURES

PUT_TOGETHER = {"Easy bot", "Steady bot", "Expert bot", "Replay with Sage's cards"}
"""Labels that the code makes from parts."""


@pytest.fixture(scope="module")
def source():
    return "\n".join(path.read_text(encoding="utf-8") for path in ROOT.glob("ui/**/*.py")) + "".join(
        path.read_text(encoding="utf-8") for path in (ROOT / "index.html", *ROOT.glob("assets/boot/*.js"))
    )


@pytest.mark.parametrize("page", [*PAGES, "gofish.md", "cribbage.md"])
def test_each_label_in_bold_is_on_a_screen(page, source):
    text = " ".join((ROOT / "docs" / page).read_text(encoding="utf-8").split())
    labels = {bold for bold in re.findall(r"\*\*(.+?)\*\*", text) if not bold.endswith(".")}
    assert labels
    assert {label for label in labels - PUT_TOGETHER if not re.search(rf'[">]{re.escape(label)}', source)} == set()


def test_each_picture_is_shown_and_described():
    pages = [path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))]
    shown = {name for page in pages for name in re.findall(r"!\[[^\]]+\]\((?:docs/)?pictures/(.+?)\)", page)}
    assert shown == {path.name for path in PICTURES.iterdir()}
