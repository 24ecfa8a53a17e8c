"""What surrounds every screen: the bar, the notices and the frame of a dialog."""

import json

import htpy as h
from htpy import Element, Node

from engine.links import Link
from engine.storage.preferences import SOUND
from ui.app.actions import as_action
from ui.app.doors import menu_at
from ui.app.language import Language
from ui.app.page import Page
from ui.app.screen import Dialog, Drawing
from ui.widgets.caching import cached_html
from ui.widgets.controls import button, link_tool, tool
from ui.widgets.menu import menu_tool


def whole_screen(page: Page, link: Link, drawing: Drawing, strip: Node) -> Element:
    """The screen on its surface."""
    return h.div(
        "#screen.screen", data_surface=drawing.surface, data_route=link.path, data_shortcuts=_shortcuts(drawing)
    )[
        None if drawing.bare else _bar(page, link, drawing),
        strip,
        h.main("#main", tabindex=-1)[drawing.body],
        h.div("#toast.toast", role="alert")[None if page.dialogs else _notice(page, drawing.language)],
    ]


def dialog_body(page: Page, dialog: Dialog, strips: Node) -> Element:
    """What goes inside the page's one `<dialog>`."""
    return h.div(class_=["dialog", {"wide": dialog.wide}], lang=dialog.language.code)[
        h.header[h.h2("#dialog-title")[dialog.title], tool("close", dialog.language.gettext("Close"), page.close)],
        strips,
        h.div(".dialog-content.stack", tabindex=0, role="group", aria_labelledby="dialog-title")[dialog.body],
        h.div(".toast", role="alert")[_notice(page, dialog.language)],
    ]


def update_offer(page: Page) -> Node:
    """A button for a new version that is waiting. It interrupts nothing."""
    return page.device.update_ready and tool("update", "New version: update", page.update, id="update", lang="en")


def mute_tool(page: Page) -> Node:
    """The button that turns sounds off and on."""
    on = page.settings[SOUND]
    return tool("sound" if on else "muted", "Mute" if on else "Unmute", page.mute)


@cached_html
def _way_home(label: str) -> Element:
    return link_tool("home", label, "#/")


def _shortcuts(drawing: Drawing) -> str | None:
    """Each key with its action and value, so that assets/boot/stand-in.js knows them before Python is up."""
    actions = {key: as_action(press) for key, press in drawing.shortcuts.items()}
    return json.dumps({key: [each.name, each.value] for key, each in actions.items()}) if actions else None


def _bar(page: Page, link: Link, drawing: Drawing) -> Element:
    home = _way_home(drawing.language.gettext("Home"))
    last = tool("new", "New game", drawing.new_game) if drawing.new_game else None
    if menu_at(link.path):
        last = menu_tool(page, link.path, drawing.new_game)
    return h.header("#bar", class_=["bar", {"labelled": drawing.labelled_tools}])[
        home, h.h1[drawing.title], h.div(".tools")[update_offer(page), drawing.tools, last]
    ]


def _notice(page: Page, language: Language) -> Node:
    if page.notice:
        return h.p(lang=page.notice_language.code)[page.notice, page.way_back and button("Undo", page.way_back)]
    return h.p(lang=language.code)[language.gettext("One moment…")] if page.downloads.is_awaited else None
