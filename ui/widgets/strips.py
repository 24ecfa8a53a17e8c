"""The strips that say what is wrong with the device: under the bar, or at the top of a dialog."""

import htpy as h
from htpy import Element, Node

from engine.links import Link
from ui.app.actions import Press
from ui.app.language import ENGLISH, Language
from ui.app.page import Page
from ui.app.screen import Drawing, Strip
from ui.widgets.controls import button


def draw(strip: Strip, dismiss: Press | None = None, id: str | None = None) -> Element:
    """A strip, with OK if it can be put away."""
    ok = dismiss and button(strip.language.gettext("OK"), dismiss, "quiet")
    return h.div(".strip", id=id, role="status", lang=strip.language.code)[h.p[strip.words], strip.remedy, ok]


def warning(page: Page) -> Strip | None:
    """What `page.warn` was last told."""
    return Strip(page.warning, page.warning) if page.warning else None


def failed_download(page: Page, language: Language = ENGLISH) -> Strip | None:
    """Why something that the screen needs isn't here. The browser names the cause only in English."""
    if not (failure := page.downloads.failure):
        return None
    remedy = (
        button(language.gettext("Reload"), page.update)
        if failure.is_outdated
        else button(language.gettext("Try again"), page.downloads.try_again)
    )
    translated = language.catalog and language.gettext("Part of Parlor couldn't be downloaded.")
    return Strip(page.downloads.lacking, translated or f"Part of Parlor is missing: {failure.cause}", remedy, language)


def not_saved(page: Page, link: Link, drawing: Drawing) -> Strip | None:
    """Why something is held only in memory. After OK, it comes back as soon as anything else is."""
    if not (problem := page.store.problem):
        return None
    language = drawing.language
    remedy = _own_tab(page, link, drawing) if page.device.framed else _to_settings(link, language)
    cause = language.gettext("There is no room here, or saving isn't allowed.") if language.catalog else problem
    words = [cause, " ", language.gettext("Your latest changes aren't saved."), " ", remedy]
    return Strip(frozenset(page.store.refused), words, language=language)


def forgetful_frame(page: Page, link: Link, drawing: Drawing) -> Strip | None:
    """What is saved in a frame in Safari won't last."""
    if not (page.device.in_safari and page.device.framed):
        return None
    words = [frame_forgets(drawing.language), " ", _own_tab(page, link, drawing)]
    return Strip("forgetful frame", words, language=drawing.language)


def frame_forgets(language: Language = ENGLISH) -> str:
    """The sentence about a frame in Safari."""
    return language.gettext("Safari forgets what is saved here when it quits.")


def _own_tab(page: Page, link: Link, drawing: Drawing) -> Node:
    address = page.device.site_url + str(drawing.own_tab_link() if drawing.own_tab_link else link)
    return h.a(href=address, target="_blank")[drawing.language.gettext("Open in its own tab")]


def _to_settings(link: Link, language: Language) -> Node:
    return link.path != "/settings" and h.a(href="#/settings")[language.gettext("Make room, or export them")]
