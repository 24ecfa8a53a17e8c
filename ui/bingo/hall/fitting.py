"""How large the hall's cards can be. Only the style sheet knows the floor's size, so it is handed a sum."""

from functools import lru_cache
from math import ceil

# In rem, as in hall.css: the gap after a card, and what a player's panel adds to its cards across and down.
_GAP, _PANEL_WIDTH, _PANEL_HEIGHT = 0.25, 0.75, 2.4
_CARD_SHAPE = 1.15
"""A card's height over its width, and a little to spare."""
_MOST_ACROSS = 16


@lru_cache(maxsize=8)
def card_width(hands: tuple[int, ...]) -> str:
    """As CSS, the greatest width at which hands of these sizes all fit: the best of so many cards to a row."""
    return f"max({','.join(_fit(hands, across) for across in range(1, min(sum(hands), _MOST_ACROSS) + 1))})"


def _fit(hands: tuple[int, ...], across: int) -> str:
    rows: list[list[int]] = []
    for cards in hands:
        if not rows or sum(rows[-1]) + cards > across:
            rows.append([])
        rows[-1].append(cards)
    down = sum(ceil(sum(row) / across) for row in rows)
    beside, above = _PANEL_WIDTH * max(map(len, rows)) + _GAP * across, _PANEL_HEIGHT * len(rows) + _GAP * down
    return f"min((100cqw - {beside:g}rem)/{across},(100cqh - {above:g}rem)/{down * _CARD_SHAPE:g})"
