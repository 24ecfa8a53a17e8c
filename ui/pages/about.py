"""What Parlor is, and whose work is in it."""

from dataclasses import dataclass

import htpy as h

from engine import __version__
from engine.links import Link
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.pages.credits import CREDITS, Credit


@dataclass
class About:
    """Privacy, the version and the credits."""

    page: Page
    link: Link

    def draw(self) -> Drawing:
        """One sheet of prose."""
        ready = self.page.device.offline_ready
        offline = "It is ready to play offline." if ready else "It isn't yet kept for offline play."
        body = h.div(".column.sheet.prose")[
            h.h2["Nothing leaves your device"],
            h.p[
                "Parlor has no account, no advertising and no tracking. The games run in your browser, and your names, "
                "lists and saved games stay in it. If you choose a voice that needs the network, your browser sends "
                "the spoken words to that voice's maker."
            ],
            h.h2["Version"],
            h.p[f"This is Parlor {__version__}. {offline}"],
            h.h2["Credits"],
            h.ul[[h.li[_linked(credit), f" {credit.use} ({credit.licence})."] for credit in CREDITS]],
            h.p[h.a(href="licences.txt", target="_blank")["The licences in full"]],
        ]
        return Drawing(body, "About")


def _linked(credit: Credit) -> h.Node:
    return h.a(href=credit.source, target="_blank")[credit.name] if credit.source else credit.name
