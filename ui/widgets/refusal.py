"""The screen for a link that leads to nothing that can be shown."""

from typing import NamedTuple

import htpy as h

from engine.links import Link
from ui.app.screen import Drawing
from ui.widgets.controls import link_button


class Refusal(NamedTuple):
    """Says why, and offers one way on. `kind` is a class for the sentence, such as "error"."""

    heading: str
    reason: str
    way_on: str
    link: Link
    kind: str | None = None

    def draw(self) -> Drawing:
        """The reason, and the button."""
        way_on = h.div(".row")[link_button(self.way_on, self.link, "primary")]
        body = h.div(".column.sheet.stack")[h.p(class_=self.kind, role="alert")[self.reason], way_on]
        return Drawing(body, self.heading)
