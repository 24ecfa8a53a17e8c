"""The strips that say what is wrong with the device: under the bar, or at the top of a dialog."""

import htpy as h
from htpy import Element, Node

from engine.links import Link
from ui.app.actions import Press
from ui.app.page import Page
from ui.app.screen import Drawing, Strip
from ui.widgets.controls import button

FRAME_FORGETS = "Safari forgets what is saved here when it quits."


def draw(strip: Strip, dismiss: Press | None = None, id: str | None = None) -> Element:
    """A strip, with OK if it can be put away."""
    ok = dismiss and button(strip.language.gettext("OK"), dismiss, "quiet")
    return h.div(".strip", id=id, role="status", lang=strip.language.code)[h.p[strip.words], strip.remedy, ok]


def warning(page: Page) -> Strip | None:
    """What `page.warn` was last told."""
    return Strip(page.warning, page.warning) if page.warning else None


def failed_download(page: Page) -> Strip | None:
    """Why something that the screen needs isn't here."""
    if not (failure := page.downloads.failure):
        return None
    remedy = button("Reload", page.update) if failure.is_outdated else button("Try again", page.downloads.try_again)
    return Strip(page.downloads.lacking, f"Part of Parlor is missing: {failure.cause}", remedy)


def not_saved(page: Page, link: Link, drawing: Drawing) -> Strip | None:
    """Why something is held only in memory. After OK, it comes back as soon as anything else is."""
    if not (problem := page.store.problem):
        return None
    remedy = _own_tab(page, link, drawing) if page.device.framed else _to_settings(link)
    words = f"{problem} Your latest changes aren't saved. "
    return Strip(frozenset(page.store.refused), [words, remedy])


def forgetful_frame(page: Page, link: Link, drawing: Drawing) -> Strip | None:
    """What is saved in a frame in Safari won't last."""
    forgets = page.device.in_safari and page.device.framed
    return Strip(FRAME_FORGETS, [FRAME_FORGETS, " ", _own_tab(page, link, drawing)]) if forgets else None


def _own_tab(page: Page, link: Link, drawing: Drawing) -> Node:
    address = page.device.site_url + str(drawing.own_tab_link() if drawing.own_tab_link else link)
    return h.a(href=address, target="_blank")["Open in its own tab"]


def _to_settings(link: Link) -> Node:
    return link.path != "/settings" and h.a(href="#/settings")["Make room, or export them"]
