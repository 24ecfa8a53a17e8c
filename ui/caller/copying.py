"""Text to take elsewhere. It is always shown, because a frame may forbid both new tabs and the clipboard."""

import htpy as h
from htpy import Element, Node

from ui.widgets.controls import copy_button


def copyable(key: str, label: str, text: str, rows: int = 1) -> Element:
    """A field that can be selected, and a button that copies it."""
    return h.div(".copyable")[
        h.div(".field.grow")[
            h.label(for_=key)[label],
            h.textarea(id=key, readonly=True, rows=rows, wrap="off" if rows == 1 else None)[text],
        ],
        copy_button(label, text),
    ]


def own_tab(address: str, reason: str) -> Node:
    """An offer to go on outside the frame."""
    return [
        h.p[reason],
        h.a(".button.primary", href=address, target="_blank", data_focus=True)["Open in its own tab"],
        copyable("own-tab-link", "If nothing opens, paste this into a new tab", address),
    ]
