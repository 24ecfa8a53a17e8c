"""What Parlor is, and whose work is in it."""

import htpy as h
from htpy import Node

from engine import __version__
from ui.pages.credits import CREDITS
from ui.app.screen import Screen


class About(Screen):
    """Privacy, the version and the credits."""

    title = "About"

    def render(self) -> Node:
        """One sheet of prose."""
        offline = "It is ready to play offline." if self.device.offline_ready else "It isn't yet kept for offline play."
        return h.div(".column.sheet.prose")[
            h.h2["Nothing leaves your device"],
            h.p[
                "Parlor has no account, no advertising and no tracking. The games run in your browser, and your names, "
                "lists and saved games stay in it. If you choose a voice that needs the network, your browser sends "
                "the spoken words to that voice's maker."
            ],
            h.h2["Version"],
            h.p[f"This is Parlor {__version__}. {offline}"],
            h.h2["Credits"],
            h.ul[
                [
                    h.li[h.a(href=credit.source, target="_blank")[credit.name], f" {credit.use} ({credit.licence})."]
                    for credit in CREDITS
                ]
            ],
            h.p[h.a(href="licences.txt", target="_blank")["The licences in full"]],
        ]
