"""Workbooks and Word documents are read as their owners see them."""

import tracemalloc
from datetime import datetime

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from engine.bingo import read_word_list
from tests.engine.bingo.office_files import SHEET, document, paragraph, sheet_of, table, text_cell, with_parts, workbook
from tests.engine.bingo.test_importing import ANIMALS, FARM, others, read

VE_DAY = datetime(1945, 5, 8, 15, 0)
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1.5, "[$£-809]#,##0.00", "£1.50"),
        (1.5, '#,##0.00\\ "€"', "1.50 €"),
        (1.5, BUILTIN_FORMATS[44], "$1.50"),
        (1.5, "[$-409]0.00", "1.50"),
        (1 / 3, "# ?/?", "1/3"),
        (1.5, "?/8", "12/8"),
        (0.125, "0.0%", "12.5%"),
        (5, '0.##" m"', "5 m"),
        (5.25, '0.##" m"', "5.25 m"),
        (1e-9, "General", "0.000000001"),
        (0.1 + 0.2, "General", "0.3"),
        (True, "General", "TRUE"),
        ((19 * 60 + 42) / 1440, "hh:mm", "19:42"),
        ((19 * 60 + 42.75) / 1440, "hh:mm", "19:42"),
        (1.5, "[h]:mm", "36:00"),
        (VE_DAY, "mm-dd-yy", "8 May 1945"),
        (VE_DAY, "m/d/yy h:mm", "8 May 1945 15:00"),
        (VE_DAY, "dd.mm.yyyy", "08.05.1945"),
        (1e300, "dd/mm/yyyy", "1e+300"),
        ("cat", '"the "@', "the cat"),
        ("two_x000D_lines", "General", "two lines"),
        (CellRichText("H", TextBlock(InlineFont(vertAlign="subscript"), "2"), "O"), "General", "H₂O"),
        (CellRichText("4", TextBlock(InlineFont(vertAlign="superscript"), "1/2")), "General", "4^(1/2)"),
        (CellRichText("2", TextBlock(InlineFont(vertAlign="superscript"), "0.5")), "General", "2^0.5"),
    ],
)
def test_a_cell_is_the_text_that_it_shows(value, number_format, shown):
    assert read(workbook({"List": [["a", "b"], ["c", (value, number_format)]]}))[1] == ("c", shown)


@pytest.mark.parametrize("setting", [{"iso_dates": True}, {"epoch": CALENDAR_MAC_1904}], ids=str)
def test_a_date_is_the_same_however_it_is_stored(setting):
    def change(book):
        setattr(book, *next(iter(setting.items())))

    assert read(workbook({"List": [[(VE_DAY, "mm-dd-yy")]]}, change)) == [("8 May 1945", None)]


def test_cells_stay_whole():
    cells = ["a, b", "c - d", '"e" said', "f\ng", "**h**", "i: j"]
    assert read(workbook({"List": [[cell] for cell in cells]})) == [(cell.replace("\n", " "), None) for cell in cells]
    typed_in_one_cell = workbook({"List": [[" - ".join(entry)] for entry in FARM]})
    assert (read(typed_in_one_cell)[0], others(typed_in_one_cell)) == (("cow - it moos", None), [FARM])


def test_a_number_in_front_of_a_cell_stays_at_first():
    book = workbook({"List": [[(datetime(2000, n, n), "d. mmmm")] for n in (1, 2, 3)]})
    assert (read(book)[0], others(book)[0][0]) == (("1. January", None), ("January", None))


def test_hidden_columns_are_left_out_and_hidden_rows_are_another_reading():
    def hide(book):
        book["List"].column_dimensions.group("B", "C", hidden=True)
        book["List"].row_dimensions[2].hidden = True

    book = workbook({"List": [[answer, "x", "=1+1", clue] for answer, clue in FARM]}, hide)
    assert (read(book), others(book)) == ([FARM[0], *FARM[2:]], [FARM])
    assert read_word_list(book).notes == ("1 hidden column was left out.", "1 hidden row was left out.")


@pytest.mark.parametrize(
    ("rows", "merged", "meant"),
    [
        ([["bat", "flies"], [None, "hits"], ["cat", "purrs"]], ["A1:A2"], [("bat", "flies | hits"), ("cat", "purrs")]),
        (
            [["a", "1st"], [None, "2nd"], ["b", "3rd"], [None, "4th"]],
            ["A1:A2", "A3:A4"],
            [("a", "1st | 2nd"), ("b", "3rd | 4th")],
        ),
        ([["cat", "a pet"], ["dog"], ["ox", "big"]], ["B1:B2"], [("cat", "a pet"), ("dog", "a pet"), ("ox", "big")]),
        ([["Farm", *FARM[0]], *([None, *entry] for entry in FARM[1:])], ["A1:A4"], FARM),
        ([["On the farm"], *FARM], ["A1:B1"], FARM),
    ],
    ids=["an answer", "every answer", "a clue", "a topic", "a title"],
)
def test_merged_cells(rows, merged, meant):
    assert read(workbook({"List": rows}, lambda book: [book["List"].merge_cells(each) for each in merged])) == meant


def test_a_far_cell_that_is_only_formatted_changes_nothing():
    def change(book):
        book["List"]["XFD1048576"].font = Font(bold=True)

    found = read_word_list(workbook({"List": FARM}, change))
    assert (list(found.entries), found.notes, found.others) == (FARM, (), ())


def test_a_formula_gives_its_stored_value_and_is_refused_without_one():
    rows = '<row><c><f>3+4</f><v>7</v></c><c t="str"><f>""</f><v></v></c></row>'
    assert read(sheet_of(rows)) == [("7", None)]
    with pytest.raises(ValueError, match=r"formula in B2 has no stored value.*Open the workbook"):
        read_word_list(workbook({"List": [["a", "b"], ["c", "=3+4"]]}))


def test_formulas_that_all_store_zero_were_never_worked_out():
    with pytest.raises(ValueError, match="formula in A1 has no stored value"):
        read_word_list(sheet_of("<row><c><f>2*3</f><v>0</v></c></row>" * 2))


def test_the_sheet_that_was_left_in_front_is_read_first():
    sheets = {name: [[f"{name} {n}"] for n in range(9)] for name in ("Rules", "Words")}
    assert read(workbook(sheets, lambda book: setattr(book, "active", 1)))[0] == ("Words 0", None)


def test_the_first_sheet_with_a_list_is_read_unless_one_is_named():
    def hide(book):
        book["Secret"].sheet_state, book.active = "hidden", 1

    book = workbook({"Secret": [["x"]], "Cover": [["Class 4"]], "Farm": FARM, "Sea": [["eel"]]}, hide)
    found = read_word_list(book)
    assert list(found.entries) == FARM
    assert "3 sheets, and “Farm” was read" in found.notes[0]
    assert read_word_list(book, sheet="Sea")[:2] == ((("eel", None),), ())
    with pytest.raises(ValueError, match="“Cover”, “Farm” or “Sea”, not “Sky”"):
        read_word_list(book, sheet="Sky")


@pytest.mark.parametrize(
    ("parts", "meant"),
    [
        ([paragraph("Farm words"), table([("Word", "Meaning"), *FARM]), paragraph("Learn them.")], FARM),
        ([table([("Word", "Clue"), *FARM[:2]]), paragraph("More"), table([("Word", "Clue"), *FARM[2:]])], FARM),
        ([paragraph("Beasts", heading=True), *(paragraph("\t".join(entry)) for entry in FARM)], FARM),
        ([table([("Name:", "Date:")]), *(paragraph(answer) for answer, _ in FARM)], ANIMALS),
        (
            [table([("bat", "flies\nat night"), (None, "hits"), ("cat", "purrs")])],
            [("bat", "flies at night | hits"), ("cat", "purrs")],
        ),
        ([paragraph("2", ("3", "superscript")), paragraph("O", ("2", "subscript"))], [("2³", None), ("O₂", None)]),
    ],
    ids=["a table", "two tables", "lines", "lines under a form", "merged cells", "raised digits"],
)
def test_a_document_gives_its_table_or_else_its_lines(parts, meant):
    assert read(document(*parts), "list.docx") == meant


def test_a_table_that_only_sets_a_list_in_columns_gives_its_lines():
    assert read(document(table([("a\nb\nc", "d\ne\nf")]))) == [(letter, None) for letter in "abcdef"]


def test_a_table_with_other_columns_is_named_and_is_in_another_reading():
    file = document(table(FARM), table([("owl", "it hoots", "")]), table([("eel", "it swims", "sea")]))
    assert read_word_list(file)[:2] == ((*FARM, ("owl", "it hoots")), ("1 table with other columns left out.",))
    assert others(file)[0][-1] == ("eel", "it swims")


def test_equations_fields_and_words_with_a_reading_above_them_are_not_lost():
    def sign(text):
        return f"<m:r><m:t>{text}</m:t></m:r>"

    def fraction(top, bottom):
        return f"<m:f><m:fPr/><m:num>{sign(top)}</m:num><m:den>{sign(bottom)}</m:den></m:f>"

    square = f"<m:sSup><m:e>{sign('x')}</m:e><m:sup>{sign(2)}</m:sup></m:sSup>"
    equations = [f"<m:oMath>{each}</m:oMath>" for each in (sign(1) + fraction(1, 2), fraction("a+b", 2), square)]
    ruby = "<w:r><w:ruby><w:rt><w:r><w:t>いえ</w:t></w:r></w:rt>"
    ruby += "<w:rubyBase><w:r><w:t>家</w:t></w:r></w:rubyBase></w:ruby></w:r>"
    field = '<w:fldSimple w:instr="PAGE"><w:r><w:t>7</w:t></w:r></w:fldSimple>'
    file = document(*(f"<w:p>{each}</w:p>" for each in (*equations, ruby, field)))
    assert [answer for answer, _ in read(file)] == ["1 1/2", "(a+b)/2", "x²", "家", "7"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (
            lambda: b"PK\x03\x04" + bytes(26) + b"mimetypeapplication/vnd.oasis.opendocument.spreadsheet",
            r"\(\.ods\).*save it as an Excel workbook",
        ),
        (lambda: OLD_OFFICE + "Workbook".encode("utf-16-le"), r"\(\.xls\).*save it as an Excel workbook"),
        (lambda: OLD_OFFICE + "WordDocument".encode("utf-16-le"), r"\(\.doc\).*save it as a Word document"),
        (lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (lambda: with_parts(sheet_of(""), {SHEET: "<worksheet>"}), "not an .xlsx workbook, or it is damaged"),
        (lambda: with_parts(document(), {"word/document.xml": "<a>"}), "not a .docx document, or it is damaged"),
        (lambda: with_parts(sheet_of(""), {"xl/a.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "damaged"),
        (lambda: sheet_of("<row>" + "<c/>" * 20_000 + "</row>"), "damaged"),
        (lambda: sheet_of("", strings=" " * 11_000_000), "limit of 10 MB"),
        (
            lambda: sheet_of('<row><c t="s"><v>0</v></c></row>' * 999, strings=f"<si><t>{'x' * 100_000}</t></si>"),
            "limit of 10 MB",
        ),
        (lambda: sheet_of("<row/>" * 700_000), "too much in it"),
        (lambda: document("<w:p/>" * 200_000), "too much in it"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_way_out(make, cause):
    with pytest.raises(ValueError, match=cause):
        read_word_list(make())


def test_many_tall_merges_cost_no_quadratic_work():
    def peak_memory(size):
        rows = "<row>" + "<c><v>1</v></c>" * size + "</row>" + "<row><c><v>2</v></c></row>" * size
        merges = "".join(f'<mergeCell ref="{it}1:{it}{size}"/>' for it in map(get_column_letter, range(2, size)))
        book = sheet_of(rows, f"<mergeCells>{merges}</mergeCells>")
        tracemalloc.start()
        try:
            with pytest.raises(ValueError, match="limit of 10 MB"):
                read_word_list(book)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak_memory(2400) < 2.5 * peak_memory(1200)


def test_vast_ranges_and_far_columns_cost_no_memory():
    rows = "".join(f"<row>{text_cell(f'w{n}')}{text_cell(f'clue {n}', f'XFD{n}')}</row>" for n in range(1, 501))
    vast = '<mergeCells><mergeCell ref="B1:XFC1048576"/></mergeCells>'
    vast += '<hyperlinks><hyperlink ref="A1:XFD1048576"/></hyperlinks>'
    book = sheet_of(rows, vast)
    tracemalloc.start()
    try:
        entries, (_, peak) = read(book), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (len(entries), entries[0]) == (500, ("w1", "clue 1"))
    assert peak < 20_000_000
