"""What surrounds every screen: the bar, the notices and the frame of a dialog."""

import htpy as h
from htpy import Element, Node

from ui.parts.caching import cached_html
from ui.parts.controls import button, icon, tool
from ui.screen import Dialog, Screen


def whole_screen(screen: Screen, storage_problem: str) -> Element:
    """The screen on its surface."""
    notice = "" if screen.page.dialog else screen.page.notice
    return h.div("#screen.screen", data_surface=screen.surface, data_route=screen.link.path)[
        None if screen.bare else _bar(screen),
        _storage_notice(screen, storage_problem) if storage_problem else None,
        h.main("#main", tabindex=-1)[screen.render()],
        h.div("#toast.toast", role="alert")[h.p[notice] if notice else None],
    ]


@cached_html
def _way_home() -> Element:
    return h.a(".tool", href="#/", title="All games")[icon("home"), h.span(".tool-label")["All games"]]


def _bar(screen: Screen) -> Element:
    return h.header("#bar.bar")[
        _way_home(),
        h.h1[screen.title],
        h.div(".tools")[update_offer(screen), screen.tools()],
    ]


def update_offer(screen: Screen) -> Node:
    """A button for a new version that is waiting. It interrupts nothing."""
    return screen.device.update_ready and tool("update", "New version: update", "update", id="update")


def mute_tool(screen: Screen) -> Node:
    """The button that turns sounds off and on."""
    on = screen.page.prefers("sound")
    return tool("sound" if on else "muted", "Mute" if on else "Unmute", "mute")


def _storage_notice(screen: Screen, problem: str) -> Element:
    own_tab = h.a(href=screen.device.site_url + str(screen.own_tab_link()), target="_blank")["Open in its own tab"]
    return h.div("#storage-notice.strip", role="status")[
        h.p[f"{problem} ", own_tab if screen.device.framed else None],
        button("OK", "dismiss", kind="quiet"),
    ]


def dialog_body(dialog: Dialog, notice: str) -> Element:
    """What goes inside the page's one `<dialog>`."""
    return h.div(class_=["dialog", {"wide": dialog.wide}])[
        h.header[h.h2("#dialog-title")[dialog.title], tool("close", "Close", "close")],
        h.div(".dialog-content.stack", tabindex=0, role="group", aria_labelledby="dialog-title")[dialog.render()],
        h.div(".toast", role="alert")[h.p[notice] if notice else None],
    ]
