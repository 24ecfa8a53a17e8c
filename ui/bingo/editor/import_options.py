"""The import step's switches, for a list that none of the readings on offer gets right."""

from htpy import Node

from engine.bingo.library.importing import OTHER, ListImport
from engine.errors import quoted
from engine.forms import Field
from ui.widgets import forms

_MARKS = {"tab": "Tab", "comma": "Comma", "semicolon": "Semicolon", "space": "Space", "gap": "Several spaces"}
_SEPARATORS = _MARKS | {
    "colon": "Colon",
    "dash": "Dash",
    "dots": "Dots",
    "brackets": "The clue is in brackets",
    "mixed": "Dash, colon, = or tab",
    OTHER: "Something else…",
    "none": "Nothing: there are no clues",
}
_ENDINGS = {"line": "A new line", "list": "Comma, semicolon or tab"} | _MARKS
_LINES = {
    "1": "One line",
    "2": "Two lines",
    "3": "Three lines",
    "paragraph": "The lines up to a blank one",
    "heading": "A heading and the lines under it",
    "wrapped": "One line, but a clue may run on",
}
_BULLETS = {"kept": "Are part of the answer", "usual": "Are dropped", "loose": "Are dropped, even against the word"}
_HEADERS = {"1": "Is a heading", "0": "Is an entry"}


def import_options(step: ListImport, file_menu: Node) -> Node:
    """All of them, folded away."""
    return forms.folded(
        "switches",
        "Import options",
        file_menu,
        _menu(step.separator, "Between answer and clue", _SEPARATORS),
        step.separator.text == OTHER and forms.text(step.other_separator, "The separator", maxlength=20),
        _menu(step.ending, "Between one answer and the next", _ENDINGS),
        _menu(step.lines, "An answer with its clue takes", _LINES),
        _menu(step.header, "The first row", _HEADERS),
        _menu(step.bullets, "Numbers and bullets in front", _BULLETS),
        forms.switch(step.html, "Remove HTML"),
        forms.switch(step.swap, "Swap answers and clues"),
    )


def _menu(field: Field, label: str, choices: dict[str, str]) -> Node:
    """A reading that was tapped may have set a mark that has no name."""
    choices = {"": "Automatic"} | choices
    return forms.select(field, label, choices | {field.text: choices.get(field.text, quoted(field.text))})
