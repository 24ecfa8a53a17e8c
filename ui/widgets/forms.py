"""Fields as HTML, each with its refusal beside it.

There is no `<form>`, for a sandboxed frame forbids submitting one: `ui.app.actions.entering` says what Enter does.
"""

from collections.abc import Callable, Iterable, Mapping

import htpy as h
from htpy import Attribute, Element, Node

from engine.forms import Field
from ui.app.actions import on_screen


def text(field: Field, label: Node, hint: Node = None, kind: str = "", **more: Attribute) -> Element:
    """A line of text. `kind` is extra classes: "unlabelled" leaves the label to screen readers."""
    plain = {"type": "text", "autocomplete": "off", "dir": "auto"}
    return _labelled(field, label, h.input(plain, _control(field), value=field.text, **more), hint, kind)


def lines(field: Field, label: Node, hint: Node = None, kind: str = "", **more: Attribute) -> Element:
    """Many lines of text."""
    # HTML drops a line end that comes first, so give it one to drop.
    return _labelled(field, label, h.textarea(_control(field), dir="auto", **more)["\n" + field.text], hint, kind)


def cell(name: str, text: str, edit: Callable[[str], None], **more: Attribute) -> Element:
    """A cell of a table: one line that wraps. A pasted list goes to `edit` whole, in place of the cell's own text."""
    on_screen().fields[name] = edit
    plain: dict[str, Attribute] = {
        "id": f"field-{name}",
        "name": name,
        "rows": 1,
        "dir": "auto",
        "autocapitalize": "off",
        "enterkeyhint": "next",
    }
    return h.textarea(plain, data_takes_lists=True, **more)["\n" + text]


def select(field: Field, label: Node, choices: Mapping[str, str], hint: Node = None, kind: str = "") -> Element:
    """One of many `choices`, which map a value to its label."""
    options = [h.option(value=value, selected=value == field.text)[words] for value, words in choices.items()]
    if field.text not in choices:  # Or the first choice would seem to be made, and choosing it be no change.
        options.insert(0, h.option(value=field.text, selected=True)["Choose…"])
    return _labelled(field, label, h.select(_control(field))[options], hint, kind)


def segments(field: Field, label: Node, choices: Mapping[str, str], hint: Node = None) -> Element:
    """One of a few `choices`, side by side."""
    radios = [
        h.label[
            h.input(_control(field), id=f"field-{field.name}-{n}", type="radio", value=value, checked=chosen),
            h.span[words],
        ]
        for n, (value, words) in enumerate(choices.items())
        for chosen in [value == field.text]
    ]
    return h.fieldset(".field")[h.legend[label], h.div(".segments")[radios], _notes(field, hint)]


def tick(field: Field, label: Node) -> Element:
    """One of several that can be on together, to go inside `.segments`."""
    return h.label[h.input(_control(field), type="checkbox", checked=field.on), h.span[label]]


def switch(field: Field, label: Node, hint: Node = None) -> Element:
    """On or off."""
    box = h.input(_control(field), type="checkbox", checked=field.on)
    return h.div(".field")[h.label(".switch")[box, h.span[label]], _notes(field, hint)]


def file(
    field: Field, label: Node, accept: str, limit: int, receive: Callable[[str, bytes], object], most: int = 1
) -> Element:
    """A button that hands each of at `most` files to `receive`, by its name and bytes. They stop one past `limit`."""
    on_screen().files[field.name] = receive
    picker = h.input(_control(field), type="file", accept=accept, data_limit=limit, data_most=most, multiple=most > 1)
    return h.div(".field")[h.label(".button.file")[picker, label], error(field)]


def error(field: Field) -> Node:
    """The sentence about a field, if there is one."""
    if not field.error:
        return None
    on_screen().refusals[field.name] = field.error
    return h.p(".error", id=f"error-{field.name}", role="alert")[field.error]


def other_errors(fields: Iterable[Field]) -> Node:
    """The sentences about those fields that have not been drawn so far, such as one that only a link can set."""
    return [error(field) for field in fields if field.name not in on_screen().refusals]


def folded(key: str, summary: str, *content: Node, unfold: bool = False) -> Element:
    """Rarely wanted things, folded away. Once the player opens it, it stays open."""
    return h.details(".folded", id=key, open=unfold)[h.summary[summary], h.div(".stack")[content]]


def _control(field: Field) -> dict[str, Attribute]:
    on_screen().fields[field.name] = field.edit
    wrong = bool(field.error)
    return {
        "id": f"field-{field.name}",
        "name": field.name,
        "aria-invalid": wrong and "true",
        "aria-describedby": wrong and f"error-{field.name}",
    }


def _notes(field: Field, hint: Node) -> Node:
    return [error(field), h.p(".hint")[hint] if hint else None]


def _labelled(field: Field, label: Node, control: Node, hint: Node, kind: str) -> Element:
    return h.div(class_=f"field {kind}")[h.label(for_=f"field-{field.name}")[label], control, _notes(field, hint)]
