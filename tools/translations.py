"""Keeps the translations in step with the source, and compiles them. `python -m tools.translations` does both."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from engine.bingo.programme.programme import COLOURS
from engine.bingo.winning.patterns import FULL_CARD, LINES, OWN_NAME, PICTURES, STAGES
from tools.build.files import ROOT
from ui.bingo.languages import TRANSLATED

FOLDER = ROOT / "ui/bingo/translations"
SOURCES = {code: FOLDER / f"{code}.po" for code in TRANSLATED}


def messages() -> Catalog:
    """All that needs translating: each message in a call of `gettext` or `ngettext`, and the names in tables."""
    found = Catalog(project="Parlor")
    for _, _, message, notes, _ in extract_from_dir(ROOT / "ui", comment_tags=["Translators:"]):
        found.add(message, auto_comments=notes)
    for name in _pattern_names():
        found.add(name, auto_comments=["A winning pattern."])
    for colour in COLOURS:
        found.add(colour.capitalize(), auto_comments=["The colour of a sheet of paper."])
    return found


def _pattern_names() -> Iterator[str]:
    yield from (OWN_NAME, FULL_CARD)
    for table in (STAGES, LINES, PICTURES):
        yield from (pattern[0] for pattern in table.values())


def read(source: Path) -> Catalog:
    """The translations in a .po file."""
    return read_po(BytesIO(source.read_bytes()), locale=source.stem, abort_invalid=True)


def write(source: Path, catalog: Catalog) -> None:
    """Replace the entries of a .po file. Its header stays, for Babel's own is a form with blanks to fill in."""
    header = source.read_bytes().partition(b"\n\n")[0]
    write_po(entries := BytesIO(), catalog, width=120, omit_header=True, sort_output=True, ignore_obsolete=True)
    source.write_bytes(header + b"\n\n" + entries.getvalue().rstrip() + b"\n")


def update_translations() -> None:
    """Give each .po file an empty entry for every new message, and drop those that are no longer used."""
    for source in SOURCES.values():
        catalog = read(source)
        catalog.update(messages(), no_fuzzy_matching=True, update_creation_date=False)
        write(source, catalog)


def compile_translations() -> None:
    """Write a .mo file beside each .po file that has changed."""
    for source in SOURCES.values():
        write_mo(compiled := BytesIO(), read(source))
        target = source.with_suffix(".mo")
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            target.write_bytes(compiled.getvalue())


if __name__ == "__main__":
    update_translations()
    compile_translations()
