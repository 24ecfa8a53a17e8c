"""The text that a spreadsheet shows in a cell. xlfmt applies its number format."""

import re
from functools import lru_cache
from typing import Any

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import CALENDAR_MAC_1904, to_excel
from openpyxl.utils.escape import unescape
from xlfmt import format_value

from engine.bingo.wordlist.markup import off_the_line

_DATE = "d mmmm yyyy"
BUILT_IN = BUILTIN_FORMATS | {
    # These follow the owner's computer, so the file doesn't say whether 3/2 is in February or in March.
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 55), 57, 58), _DATE),
    22: f"{_DATE} h:mm",
    **dict.fromkeys((32, 34, 55), "h:mm"),
    **dict.fromkeys((33, 35, 56), "h:mm:ss"),
    44: '"$"#,##0.00;("$"#,##0.00)',  # openpyxl's copy has lost its semicolons.
}
"""The number formats that a workbook names only by their number."""

_LONGEST_FORMAT = 255
_LITERAL = r'"[^"]*"|\\.|\[[^]]*\]'
_HALF_A_SECOND = 0.5 / 24 / 60 / 60


def text_of(value: Any, number_format: str, epoch: Any) -> str:
    """What is shown for a value as openpyxl gives it."""
    if isinstance(value, CellRichText):
        value = "".join(map(_run_text, value))
    if isinstance(value, str):
        value = re.sub("[\0-\x1f\x7f]", " ", unescape(value))
        return str(format_value(value, number_format)) if "@" in number_format else value
    if not isinstance(value, int | float):  # A date that was stored as ISO text.
        value, number_format = to_excel(value, epoch), number_format if is_date_format(number_format) else _DATE
    try:
        if so_many := re.fullmatch(r"[?#0]+/([1-9]\d*)", number_format):  # xlfmt takes the wholes out of 12/8.
            value, number_format = value * int(so_many[1]), f'0"/{so_many[1]}"'
        number_format, steps = _for_xlfmt(number_format[:_LONGEST_FORMAT], is_whole=value % 1 == 0)
        if steps:  # A spreadsheet cuts off what a time doesn't show, and xlfmt would round it.
            value = int((value + _HALF_A_SECOND) * steps) / steps
        return str(format_value(value, number_format, epoch == CALENDAR_MAC_1904))
    except (ArithmeticError, LookupError, ValueError):  # No date is so late, or no number so long.
        return str(value)


def _run_text(run: str | TextBlock) -> str:
    if isinstance(run, str):
        return run
    level = run.font.vertAlign
    return (
        off_the_line(run.text, is_raised=level == "superscript") if level in ("superscript", "subscript") else run.text
    )


@lru_cache(maxsize=64)
def _for_xlfmt(number_format: str, *, is_whole: bool) -> tuple[str, int]:
    """The format in a spelling that xlfmt 0.1 gets right, and the steps in a day if it is a time with no seconds."""

    def replaced(pattern: str, by: str) -> str:
        return re.sub(f"({_LITERAL})|{pattern}", lambda part: part[1] or by, number_format)

    number_format = re.sub(r"\[\$-[^]]*\]", "", number_format)  # It takes a bare language for a dollar sign.
    if not is_date_format(number_format):  # It loses the unit of 0.##" cm" along with the decimals.
        return replaced(r"\.#+(?![#0?])", "") if is_whole else number_format, 0
    bare = re.sub(f"{_LITERAL}|am/pm", "", number_format.lower())
    is_a_time = ("h" in bare or "[h" in number_format) and "s" not in bare
    steps = 24 * (60 if "m" in bare.rpartition("h")[2] else 1) * is_a_time
    return replaced(r"\.(?!0)", r"\."), steps  # It loses the dots of dd.mm.yyyy.
