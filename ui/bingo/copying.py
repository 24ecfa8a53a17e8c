"""Text to take elsewhere. It is always shown, because a frame may forbid both new tabs and the clipboard."""

import htpy as h
from htpy import Element, Node

from engine.links import Link
from ui.app.actions import action
from ui.app.page import Page
from ui.widgets.controls import button, icon


def address_of(page: Page, link: Link) -> str:
    """The whole address of a link, for use outside this tab."""
    return page.device.site_url + str(link)


def copyable(page: Page, key: str, label: str, text: str, rows: int = 1) -> Element:
    """A field that can be selected, and a button that copies it. Both give exactly `text`, even if that is HTML."""
    plain = "".join(text)  # `str(element)` is Markup, which would go into the box unescaped.
    return h.div(".copyable")[
        h.div(".field.grow")[
            h.label(for_=key)[label],
            h.textarea(id=key, readonly=True, rows=rows, wrap="off" if rows == 1 else None)[plain],
        ],
        button([icon("copy"), "Copy"], action(page.copy, plain), aria_label=f"Copy: {label}"),
    ]


def own_tab_offer(page: Page, link: Link, reason: str) -> Node:
    """An offer to go on outside the frame."""
    address = address_of(page, link)
    return [
        h.p[reason],
        h.a(".button.primary", href=address, target="_blank", data_focus=True)["Open in its own tab"],
        copyable(page, "own-tab-link", "If nothing opens, paste this into a new tab", address),
    ]
