"""Text to take elsewhere. It is always shown, because a frame may forbid both new tabs and the clipboard."""

import htpy as h
from htpy import Element, Node

from engine.links import Link
from ui.app.actions import action
from ui.app.language import ENGLISH, Language
from ui.app.page import Page
from ui.widgets.controls import button, icon


def address_of(page: Page, link: Link) -> str:
    """The whole address of a link, for use outside this tab."""
    return page.device.site_url + str(link)


def copyable(page: Page, key: str, label: str, text: str, rows: int = 1, language: Language = ENGLISH) -> Element:
    """A field that can be selected, and a button that copies it. Both give exactly `text`, even if that is HTML."""
    plain = "".join(text)  # `str(element)` is Markup, which would go into the box unescaped.
    copy = language.gettext("Copy")
    return h.div(".copyable")[
        h.div(".field.grow")[
            h.label(for_=key)[label],
            h.textarea(id=key, readonly=True, rows=rows, wrap="off" if rows == 1 else None)[plain],
        ],
        button([icon("copy"), copy], action(page.copy, plain, language).spelled(plain), aria_label=f"{copy}: {label}"),
    ]


def own_tab_offer(page: Page, link: Link, reason: str, language: Language = ENGLISH) -> Node:
    """An offer to go on outside the frame."""
    address = address_of(page, link)
    return [
        h.p[reason],
        h.a(".button.primary", href=address, target="_blank", data_focus=True)[language.gettext("Open in its own tab")],
        copyable(
            page, "own-tab-link", language.gettext("If nothing opens, paste this into a new tab"), address, 1, language
        ),
    ]
