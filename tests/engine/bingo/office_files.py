"""Writes small .xlsx and .docx files for the tests."""

from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

SHEET = "xl/worksheets/sheet1.xml"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_SHEETS = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_WORDS = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def workbook(sheets, change=lambda book: None):
    """`sheets` maps a name to rows of cells. A cell is a value, or a value and its number format."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for line, row in enumerate(rows, 1):
            for place, cell in enumerate(row, 1):
                value, number_format = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(line, place, value).number_format = number_format
    change(book)
    book.save(file := BytesIO())
    return file.getvalue()


def sheet_of(rows, after="", strings=""):
    """A workbook whose one sheet, and whose shared strings, are given as XML."""
    parts = {
        SHEET: f"<worksheet {_SHEETS}><sheetData>{rows}</sheetData>{after}</worksheet>",
        "xl/strings.xml": f"<sst {_SHEETS}>{strings}</sst>",
        "[Content_Types].xml": f"""<Types><Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>
            <Override PartName="/xl/strings.xml" ContentType="{_TYPE}.sharedStrings+xml"/></Types>""",
    }
    return with_parts(workbook({"List": []}), parts)


def text_cell(text, place=""):
    return f'<c {place and f"r={place!r}"} t="inlineStr"><is><t>{escape(text)}</t></is></c>'


def with_parts(data, parts):
    """A zip with some of its files replaced or added."""
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        if data:
            with ZipFile(BytesIO(data)) as old:
                parts = {name: old.read(name) for name in old.namelist()} | parts
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def document(*parts):
    styles = '<w:style w:type="paragraph" w:styleId="H"><w:name w:val="heading 1"/></w:style>'
    return with_parts(
        b"",
        {
            "word/document.xml": f"<w:document {_WORDS}><w:body>{''.join(parts)}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {_WORDS}>{styles}</w:styles>",
        },
    )


def paragraph(*runs, heading=False):
    """A run is text, or text and "superscript" or "subscript"."""
    xml = '<w:pPr><w:pStyle w:val="H"/></w:pPr>' * heading
    for text, level in (run if isinstance(run, tuple) else (run, "baseline") for run in runs):
        words = escape(text).replace("\t", "</w:t><w:tab/><w:t>")
        xml += f'<w:r><w:rPr><w:vertAlign w:val="{level}"/></w:rPr><w:t>{words}</w:t></w:r>'
    return f"<w:p>{xml}</w:p>"


def table(rows):
    """`None` is a cell that is merged with the one above."""

    def cell(text):
        merge = "<w:vMerge/>" if text is None else '<w:vMerge w:val="restart"/>'
        return f"<w:tc><w:tcPr>{merge}</w:tcPr>{''.join(map(paragraph, (text or '').splitlines()))}</w:tc>"

    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"
