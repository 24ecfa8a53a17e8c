"""Writes small .xlsx files for the tests."""

from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


def workbook(sheets, *, hidden=(), formats=(), parts=None):
    """`sheets` maps a name to rows of cells. A cell is text, or a number with the place of its format in `formats`."""
    listed = "".join(
        f'<sheet name="{escape(name)}" state="{"hidden" if name in hidden else "visible"}"/>' for name in sheets
    )
    styles = "".join(f'<xf numFmtId="{number}"/>' for number in formats)
    files = {
        "[Content_Types].xml": _CONTENT_TYPES,
        "xl/workbook.xml": f"<workbook><sheets>{listed}</sheets></workbook>",
        "xl/styles.xml": f"<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>",
        **{f"xl/worksheets/sheet{n}.xml": _sheet(rows) for n, rows in enumerate(sheets.values(), 1)},
        **(parts or {}),
    }
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return file.getvalue()


_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_CONTENT_TYPES = f"""<Types><Override PartName="/xl/styles.xml" ContentType="{_TYPE}.styles+xml"/>
<Override PartName="/xl/strings.xml" ContentType="{_TYPE}.sharedStrings+xml"/></Types>"""


def _sheet(rows):
    lines = (
        f'<row r="{line}">{"".join(_cell(f"{chr(65 + n)}{line}", cell) for n, cell in enumerate(row))}</row>'
        for line, row in enumerate(rows, 1)
    )
    return f"<worksheet><sheetData>{''.join(lines)}</sheetData></worksheet>"


def _cell(place, cell):
    if isinstance(cell, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
    return f'<c r="{place}" s="{cell[1]}"><v>{cell[0]}</v></c>'
