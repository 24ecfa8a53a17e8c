"""The engine's interface is what the manual shows. Its examples run as doctests, and these tests cover the rest."""

import re
from pkgutil import resolve_name

import pytest

from engine import Table
from engine.bingo.caller.links import CALLER_OPTIONS
from engine.bingo.printing.links import PRINT_OPTIONS
from engine.bingo.pupil.links import CARD_OPTIONS
from engine.cribbage.pegboard.choices import CHOICES as PEGBOARD
from engine.cribbage.playing.choices import CHOICES as CRIBBAGE
from engine.gofish.choices import CHOICES as GO_FISH
from engine.storage import keys
from tools.build.files import ROOT

PAGES = [path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))]
CODE = "\n".join(code for page in PAGES for code in re.findall(r"```.*?```|`[^`]+`", page, re.DOTALL))
PATHS = sorted(set(re.findall(r"(?<![\w/.-])engine(?:\.\w+)+(?::\w+)?", CODE)))
EXPORTERS = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in ROOT.glob("engine/**/*.py")
    if b"__all__" in path.read_bytes()
)


def test_there_is_something_to_check():
    assert "engine.bingo.wordlist.as_csv" in PATHS
    assert "engine.bingo" in EXPORTERS


@pytest.mark.parametrize("path", PATHS)
def test_each_path_in_the_manual_imports(path):
    assert resolve_name(path)


@pytest.mark.parametrize("module", EXPORTERS)
def test_each_exported_name_imports_and_is_in_the_manual(module):
    exporter = resolve_name(module)
    assert [getattr(exporter, name).__name__ for name in exporter.__all__] == exporter.__all__
    assert set(exporter.__all__) - set(re.findall(r"\w+", CODE)) == set()


def read(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def test_the_manual_lists_the_options_of_links():
    of_forms = [option for choices in (GO_FISH, CRIBBAGE, PEGBOARD) for option in choices.link_options]
    listed = set(re.findall(r"`([\w-]+)`", read("links.md")))
    assert {*CALLER_OPTIONS, *CARD_OPTIONS, *PRINT_OPTIONS, *of_forms} - listed == set()


def test_the_manual_lists_the_stores_shared_keys():
    prefixes = [value for name, value in vars(keys).items() if name.isupper() and isinstance(value, str)]
    assert "shelf/" in prefixes
    assert [prefix for prefix in prefixes if f"`{prefix}" not in read("formats.md")] == []


def test_the_manuals_save_opens():
    save = re.search(r"## A save\n.*?```json\n(.*?)```", read("formats.md"), re.DOTALL)[1]
    assert Table.loads(save).history
