"""Deals that can be checked: the seed's fingerprint from the start, and the seed itself at the end."""

import htpy as h
from htpy import Element, Node

from engine.cribbage.view import CribbageView
from ui.widgets.controls import button, copy_button


def seal(label: str, code: str, longest: int) -> Element:
    """A fingerprint or a seed, cut to fit, as a button that tells the rest."""
    shown = code if len(code) <= longest else code[:longest] + "…"
    return button(h.span[label, " ", h.code[shown]], "fairness", kind="quiet crib-seal")


def explanation(view: CribbageView, *, ended: bool) -> Node:
    """Why the shuffle can be trusted, and how to check it."""
    return [
        h.p[
            "Every deal of this game was fixed before the first card, by one secret seed. "
            "No move and no score can change them, and the bots see only their own cards."
        ],
        _code("Fingerprint of the seed", view.fingerprint),
        _code("The seed", view.seed) if ended and view.seed is not None else None,
        h.p(".hint")[
            "" if ended else "The seed is shown when the game ends. ",
            "The fingerprint is the seed's SHA-256, which any SHA-256 tool will confirm. "
            "The same seed, under More options, deals the same cards again.",
        ],
    ]


def _code(label: str, code: str) -> Element:
    return h.section(".crib-code")[h.h3[label], h.code[code], copy_button(label, code)]
