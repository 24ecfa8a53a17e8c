"""Deals that can be checked: the seed's fingerprint from the start, and the seed itself at the end."""

from collections.abc import Callable

import htpy as h
from htpy import Element

from ui.app.actions import Press, action
from ui.app.screen import Dialog
from ui.widgets.controls import button, icon


def seal(explain: Press) -> Element:
    """The way to the explanation."""
    return button("Fair deals", explain, "quiet crib-seal")


def explanation(fingerprint: str, seed: str | None, replay: str | None, copy: Callable[[str], None]) -> Dialog:
    """Why the shuffle can be trusted, and how to check it. The `seed` comes at the end, with a link to `replay` it."""

    def code(label: str, text: str) -> Element:
        copier = button([icon("copy"), "Copy"], action(copy, text), aria_label=f"Copy: {label}")
        return h.section(".crib-code")[h.h3[label], h.code[text], copier]

    promise = h.p[
        "Every deal of this game was fixed before the first card, by one secret seed. "
        "No move and no score can change them, and the bots see only their own cards."
    ]
    proof = h.p(".hint")[
        "" if seed else "The seed is shown when the game ends. ",
        "The fingerprint is the SHA-256 of the seed, which any SHA-256 tool will confirm.",
    ]
    codes = [
        code("A link that gives each seat the same cards again", replay) if replay else None,
        code("The seed", seed) if seed else None,
        code("Fingerprint of the seed", fingerprint),
    ]
    return Dialog("Fair deals", [promise, codes, proof])
