"""From a Word document to text, through mammoth: its tables with a tab between cells, or else its lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from mammoth import documents, docx

from engine.bingo.wordlist.cells import DITTO, Row, as_line
from engine.bingo.wordlist.columns import FEWEST_FOR_A_GAME, filled_columns
from engine.bingo.wordlist.files.packages import unpacked
from engine.bingo.wordlist.markup import off_the_line
from engine.bingo.wordlist.switches import Version
from engine.words import counted

_MOST_ELEMENTS = 150_000
_DEEPEST = 5
_WIDEST = 63  # Word's own limit.
_EQUATIONS = {
    "num": ("⟦", "⟧"),
    "den": ("/⟦", "⟧"),
    "sup": ("⟦^", "⟧"),
    "sub": ("⟦_", "⟧"),
    "rad": ("√⟦", "⟧"),
    "d": ("(", ")"),
}
"""What stands before and after each part of an equation, once it is on one line."""


def read_document(data: bytes) -> tuple[Version, ...]:
    """The document's texts. A small table beside a longer list, as for a name and a date, comes second."""
    with unpacked(data, "document", "a .docx", _MOST_ELEMENTS, _as_plain_runs) as file:
        tables, lines = list[list[list[str]]](), list[str]()
        for part in docx.read(file).value.children:
            if isinstance(part, documents.Paragraph):
                lines.append(_line(part))
            elif isinstance(part, documents.Table) and (rows := [row for row in _rows(part) if any(row)]):
                if _is_for_layout(rows):
                    lines += [cell for row in rows for cell in row]
                else:
                    tables.append(rows)
    around = Version("\n".join(lines).strip("\n"), name="The lines outside the table")
    if not tables:
        return (around,)
    rows, count = [row for table in tables for row in table], len(re.findall(r"(?m)^.*\S", around.text))
    versions = _versions_of(tables)
    if count >= min(FEWEST_FOR_A_GAME, 2 * len(rows)):
        versions.insert(0 if len(rows) < FEWEST_FOR_A_GAME and count >= 2 * len(rows) else 1, around)
    return tuple(version._replace(cost=0.1 * place) for place, version in enumerate(versions))


def _as_plain_runs(xml: bytes) -> bytes:
    """mammoth passes over equations, simple fields, and any word that has its reading above it."""

    def equation_part(tag: re.Match[bytes]) -> bytes:
        is_end, name = bool(tag[1]), tag[2].decode()
        if name == "t" and not tag[0].endswith(b"/>"):
            return b"</w:t></w:r>" if is_end else b"<w:r><w:t>"
        has_signs = name in _EQUATIONS and not tag[0].endswith(b"/>")
        return f"<w:r><w:t>{_EQUATIONS[name][is_end]}</w:t></w:r>".encode() if has_signs else b""

    xml = re.sub(rb"<(/?)w:rt>", rb"<\1w:del>", re.sub(rb"</?w:(?:ruby|rubyBase|fldSimple)\b[^<>]*>", b"", xml))
    return re.sub(rb"<(/?)m:(\w+)[^<>]*>", equation_part, xml)


def _on_one_line(text: str) -> str:
    """An equation's parts get brackets only where they need them."""

    def part(found: re.Match[str]) -> str:
        if found[1]:
            return off_the_line(found[2], is_raised=found[1] == "^")
        return found[2] if re.fullmatch(r"[\w.]*", found[2]) else f"({found[2]})"

    for _ in range(_DEEPEST if "⟦" in text else 0):
        text = re.sub(r"⟦([\^_]?)([^⟦⟧]*+)⟧", part, re.sub(r"(?<=\d)(?=⟦\d++⟧/)", " ", text))
    return text


def _is_for_layout(rows: Sequence[list[str]]) -> bool:
    """Whether a table only sets a list in columns: its few cells each have many lines."""
    return len(rows) < 3 and all(cell.count("\n") > 1 for cell in rows[-1] if cell)


def _versions_of(tables: Sequence[list[list[str]]]) -> list[Version]:
    """A list may go on through several tables, which then fill as many columns."""
    widths = [len(filled_columns([Row(0, row) for row in table])) for table in tables]
    rows_by_width = Counter(width for width, table in zip(widths, tables, strict=True) for _ in table)
    alike = [table for width, table in zip(widths, tables, strict=True) if width == rows_by_width.most_common(1)[0][0]]
    some, every = ("\n".join(as_line(row) for table in each for row in table) for each in (alike, tables))
    if len(alike) == len(tables):
        return [Version(every, name="The table")]
    note = f"{counted(len(tables) - len(alike), 'table')} with other columns left out."
    return [Version(some, name="The table", notes=(note,)), Version(every, name="Every table")]


def _rows(table: Any) -> Iterator[list[str]]:
    merged_until: dict[int, int] = {}
    for number, row in enumerate(table.children):
        cells: list[str] = []
        for cell in (*getattr(row, "children", ()), None):
            while merged_until.get(len(cells), 0) > number:
                cells.append(DITTO)
            if isinstance(cell, documents.TableCell) and len(cells) < _WIDEST:
                merged_until[len(cells)] = number + cell.rowspan
                cells += [_text(cell).strip(), *[""] * min(cell.colspan - 1, _WIDEST)]
        yield cells


def _line(paragraph: Any) -> str:
    """Word keeps a heading's rank and a list's bullet apart from the text. They are put back as Markdown has them."""
    text = _text(paragraph).strip("\n")
    heading = re.fullmatch(r"(?i)title|heading (\d)", paragraph.style_name or "")
    lead = "#" * (int(heading[1] or 0) + 1) + " " if heading else "• " if paragraph.numbering else ""
    return lead + text if text.strip() else ""


def _text(element: Any) -> str:
    if isinstance(element, documents.Text):
        return str(element.value)
    if isinstance(element, documents.Tab | documents.Break):
        return "\t" if isinstance(element, documents.Tab) else "\n"
    text = "".join(map(_text, getattr(element, "children", ())))
    if isinstance(element, documents.Run) and element.vertical_alignment in ("superscript", "subscript"):
        return off_the_line(text, is_raised=element.vertical_alignment == "superscript")
    return _on_one_line(text) + "\n" if isinstance(element, documents.Paragraph) else text
