"""The reader of a teacher's file is given workbooks and documents that LibreOffice has saved."""

import os
import subprocess

import pytest

from engine.bingo import read_word_list
from tests.browsers.drivers import program
from tests.engine.bingo.office_files import workbook
from tests.engine.bingo.test_importing import EXPECTED, LISTS, TERMS

OFFICE_FILES = [name for name in EXPECTED if name.endswith((".xlsx", ".docx"))]
SHORT_DATES = ["workbook-iso-dates.xlsx", "workbook-short-dates.xlsx"]
ROWS = "".join(f"<tr><td>{term}</td><td>{meaning}</td></tr>" for term, meaning in TERMS)
ITEMS = "".join(f"<li><b>{term}</b>: {meaning}</li>" for term, meaning in TERMS)
DOCUMENTS = {
    "table": f"<h1>Space</h1><table><tr><th>Term</th><th>Definition</th></tr>{ROWS}</table>",
    "bullets": f"<h1>Space</h1><ul>{ITEMS}</ul>",
    "numbers": f"<h1>Space</h1><ol>{ITEMS}</ol>",
}


@pytest.fixture(scope="module")
def saved_as(tmp_path_factory):
    """Has LibreOffice open some files and save them as a kind, and returns the new files."""
    program("localc", package="libreoffice-calc")
    program("lowriter", package="libreoffice-writer")
    profile = tmp_path_factory.mktemp("profile").as_uri()
    office = [program("soffice", package="libreoffice-common"), "--headless", f"-env:UserInstallation={profile}"]

    def saved_as(kind, *files):
        folder = tmp_path_factory.mktemp("saved")
        command = [*office, "--convert-to", kind, "--outdir", folder, *files]
        subprocess.run(command, check=True, capture_output=True, timeout=300, env=os.environ | {"LC_ALL": "C.UTF-8"})
        return [folder / f"{file.stem}.{kind.partition(':')[0]}" for file in files]

    return saved_as


@pytest.fixture(scope="module")
def saved_again(saved_as):
    kinds = {kind: [LISTS / name for name in OFFICE_FILES if name.endswith(kind)] for kind in ("xlsx", "docx")}
    return {file.name: file for kind, files in kinds.items() for file in saved_as(kind, *files)}


def entries_in(file):
    return list(read_word_list(file.read_bytes(), file.name).entries)


@pytest.mark.parametrize("name", [name for name in OFFICE_FILES if name not in SHORT_DATES])
def test_a_file_reads_the_same_once_libreoffice_has_saved_it(saved_again, name):
    assert entries_in(saved_again[name]) == entries_in(LISTS / name)


@pytest.mark.parametrize("name", SHORT_DATES)
def test_a_short_date_is_read_as_calc_showed_it(saved_again, name):
    """Excel leaves the order of day and month to the computer, but Calc writes its own order into the file."""
    assert [answer for answer, _ in entries_in(saved_again[name])] == "5/8/1945 7/20/1969 11/11/1918 2/3/2001".split()


@pytest.mark.parametrize("layout", DOCUMENTS)
def test_a_document_that_writer_laid_out_is_read(saved_as, tmp_path, layout):
    (page := tmp_path / "space.html").write_text(f"<!doctype html><html><body>{DOCUMENTS[layout]}</body></html>")
    assert entries_in(*saved_as("docx:MS Word 2007 XML", page)) == TERMS


def test_formulas_are_refused_until_calc_has_worked_them_out(saved_as, tmp_path):
    rows = [[f"={number}*7", f'="Seven times "&{number}'] for number in range(2, 11)]
    (file := tmp_path / "sevens.xlsx").write_bytes(workbook({"Sevens": [["Answer", "Clue"], *rows]}))
    with pytest.raises(ValueError, match="Open the workbook in a spreadsheet, save it"):
        entries_in(file)
    assert entries_in(*saved_as("xlsx", file)) == [(str(7 * n), f"Seven times {n}") for n in range(2, 11)]


@pytest.mark.parametrize(
    ("kind", "name"),
    [("ods", "workbook.xlsx"), ("xls", "workbook.xlsx"), *((it, "word-document.docx") for it in ("odt", "doc", "rtf"))],
)
def test_a_kind_that_is_not_read_is_named(saved_as, kind, name):
    with pytest.raises(ValueError, match=rf"\(\.{kind}\).* save it as"):
        entries_in(*saved_as(kind, LISTS / name))
