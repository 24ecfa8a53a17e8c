"""Deals that can be checked: the seed's fingerprint from the start, and the seed itself at the end."""

from collections.abc import Callable

import htpy as h
from htpy import Element

from engine.cribbage.events import GameOver
from ui.app.actions import Press, action
from ui.app.screen import Dialog
from ui.widgets.controls import button, icon


def seal(label: str, code: str, longest: int, explain: Press) -> Element:
    """A fingerprint or a seed, cut to fit, as a button that tells the rest."""
    shown = code if len(code) <= longest else code[:longest] + "…"
    return button(h.span[label, " ", h.code[shown]], explain, "quiet crib-seal")


def explanation(fingerprint: str, end: GameOver | None, copy: Callable[[str], None]) -> Dialog:
    """Why the shuffle can be trusted, and how to check it."""

    def code(label: str, text: str) -> Element:
        copier = button([icon("copy"), "Copy"], action(copy, text), aria_label=f"Copy: {label}")
        return h.section(".crib-code")[h.h3[label], h.code[text], copier]

    promise = h.p[
        "Every deal of this game was fixed before the first card, by one secret seed. "
        "No move and no score can change them, and the bots see only their own cards."
    ]
    proof = h.p(".hint")[
        "" if end else "The seed is shown when the game ends. ",
        "The fingerprint is the seed's SHA-256, which any SHA-256 tool will confirm. "
        "The same seed, under More options, deals the same cards again.",
    ]
    codes = [code("Fingerprint of the seed", fingerprint), code("The seed", end.seed) if end else None]
    return Dialog("Fair deals", [promise, codes, proof])
