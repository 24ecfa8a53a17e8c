"""Somebody's text as a cell of a spreadsheet, where it must stay text."""

import re

FORMULA = r"'*[-+=@＝＋－＠]"
"""How a cell begins if a spreadsheet would run it, or if it has been guarded against that already."""


def as_cell(text: str) -> str:
    """The text for a CSV file: in quotation marks, and with an apostrophe in front if it could run as a formula."""
    return '"' + _guarded(text).replace('"', '""') + '"'


def as_pasted_cell(text: str) -> str:
    """A line of text for the clipboard. People read it too, so it is in quotation marks only if it begins with one."""
    return as_cell(text) if text.startswith('"') else _guarded(text)


def _guarded(text: str) -> str:
    return "'" + text if re.match(FORMULA, text) else text
