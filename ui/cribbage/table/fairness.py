"""Deals that can be checked: the seed's fingerprint from the start, and the seed itself at the end."""

from collections.abc import Callable

import htpy as h
from htpy import Element, Node

from ui.app.actions import Press, action
from ui.app.screen import Dialog
from ui.widgets.controls import button, icon, name

_SHORT_SEED = 24


def seal(seed: str | None, explain: Press) -> Element:
    """The way to the explanation. It shows a `seed` that is short enough to have been chosen by a person."""
    words: Node = (
        ["Seed ", h.code[name(seed)]] if seed and len(seed) <= _SHORT_SEED else "The seed" if seed else "Fair deals"
    )
    return button(h.span[words], explain, "quiet crib-seal")


def explanation(fingerprint: str, seed: str | None, to_replay: str | None, copy: Callable[[str], None]) -> Dialog:
    """Why the shuffle can be trusted, and how to check it. The `seed` comes at the end, with that `to_replay` it."""

    def code(label: str, text: str) -> Element:
        copier = button([icon("copy"), "Copy"], action(copy, text), aria_label=f"Copy: {label}")
        return h.section(".crib-code")[h.h3[label], h.code[text], copier]

    promise = h.p[
        "Every deal of this game was fixed before the first card, by one secret seed. "
        "No move and no score can change them, and the bots see only their own cards."
    ]
    proof = h.p(".hint")[
        "" if seed else "The seed is shown when the game ends. Under More options, it deals the same cards again. ",
        "The fingerprint is the SHA-256 of the shuffle's seed, which any SHA-256 tool will confirm.",
    ]
    codes = [
        code("The seed: under More options, it gives each seat the same cards", to_replay) if to_replay else None,
        code("The shuffle's seed, which doesn't say who dealt first", seed) if seed and seed != to_replay else None,
        code("Fingerprint of the seed", fingerprint),
    ]
    return Dialog("Fair deals", [promise, codes, proof])
