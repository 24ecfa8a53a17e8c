"""Form fields that keep what was typed and show a refusal beside it.

There is no `<form>`, for a sandboxed frame forbids submitting one. Enter in a field carries out
the action in the nearest `data-enter`.
"""

from collections.abc import Mapping

import htpy as h
from htpy import Attribute, Element, Node


class Form:
    """The text in a screen's fields, and what is wrong with it, by field name."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        self.errors: dict[str, str] = {}
        self.drawn: set[str] = set()

    def __getitem__(self, field: str) -> str:
        return self.values.get(field, "")

    def fill(self, values: Mapping[str, object]) -> None:
        """Set fields from typed values; True and False become "1" and "0"."""
        for field, value in values.items():
            self.values[field] = str(int(value) if isinstance(value, bool) else "" if value is None else value)

    def text(self, field: str, label: Node, hint: Node = None, kind: str = "", **more: Attribute) -> Element:
        """A line of text. `kind` is extra classes: "unlabelled" leaves the label to screen readers."""
        plain = {"type": "text", "autocomplete": "off", "dir": "auto"}
        return self._field(field, label, h.input(plain, self._control(field), value=self[field], **more), hint, kind)

    def lines(self, field: str, label: Node, hint: Node = None, kind: str = "", **more: Attribute) -> Element:
        """Many lines of text."""
        # HTML drops a line end that comes first, so give it one to drop.
        control = h.textarea(self._control(field), dir="auto", **more)["\n" + self[field]]
        return self._field(field, label, control, hint, kind)

    def select(self, field: str, label: Node, choices: Mapping[str, str], hint: Node = None, kind: str = "") -> Element:
        """One of many `choices`, which map a value to its label."""
        options = [h.option(value=value, selected=value == self[field])[text] for value, text in choices.items()]
        if self[field] not in choices:  # Or the first choice would seem to be made, and choosing it be no change.
            options.insert(0, h.option(value=self[field], selected=True)["Choose…"])
        return self._field(field, label, h.select(self._control(field))[options], hint, kind)

    def segments(self, field: str, label: Node, choices: Mapping[str, str], hint: Node = None) -> Element:
        """One of a few `choices`, side by side."""
        radios = [
            h.label[
                h.input(self._control(field), id=f"field-{field}-{n}", type="radio", value=value, checked=chosen),
                h.span[text],
            ]
            for n, (value, text) in enumerate(choices.items())
            for chosen in [value == self[field]]
        ]
        return h.fieldset(".field")[h.legend[label], h.div(".segments")[radios], self._notes(field, hint)]

    def switch(self, field: str, label: Node, hint: Node = None) -> Element:
        """On ("1") or off ("0")."""
        box = h.input(self._control(field), type="checkbox", checked=self[field] == "1")
        return h.div(".field")[h.label(".switch")[box, h.span[label]], self._notes(field, hint)]

    def file(self, field: str, label: Node, accept: str, limit: int) -> Element:
        """A button that picks a file, for `Screen.received`. `limit` is in bytes."""
        picker = h.input(self._control(field), type="file", accept=accept, data_limit=limit)
        return h.div(".field")[h.label(".button.file")[picker, label], self.error(field)]

    def error(self, field: str) -> Node:
        """The sentence about `field`, if there is one."""
        self.drawn.add(field)
        return field in self.errors and h.p(".error", id=f"error-{field}", role="alert")[self.errors[field]]

    def other_errors(self) -> Node:
        """The sentences that belong to no field drawn so far, such as one that only a link can set."""
        return [h.p(".error", role="alert")[text] for field, text in self.errors.items() if field not in self.drawn]

    def _control(self, field: str) -> dict[str, Attribute]:
        wrong = field in self.errors
        return {
            "id": f"field-{field}",
            "name": field,
            "aria-invalid": wrong and "true",
            "aria-describedby": wrong and f"error-{field}",
        }

    def _notes(self, field: str, hint: Node) -> Node:
        return [self.error(field), h.p(".hint")[hint] if hint else None]

    def _field(self, field: str, label: Node, control: Node, hint: Node, kind: str) -> Element:
        return h.div(class_=f"field {kind}")[h.label(for_=f"field-{field}")[label], control, self._notes(field, hint)]


def folded(key: str, summary: str, *content: Node, unfold: bool = False) -> Element:
    """Rarely wanted things, folded away. Once the player opens it, it stays open."""
    return h.details(".folded", id=key, open=unfold)[h.summary[summary], h.div(".stack")[content]]
