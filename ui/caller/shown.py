"""An answer or a clue as the class sees and hears it. Every screen and printout goes through here.

What is drawn is plain text or `Markup`, so that it can be an argument of cached HTML.
"""

from engine.bingo.variety import Variety


def in_box(variety: Variety, text: str) -> str:
    """`text` for a box of `--w` by `--h`. A picture or a formula sizes itself; plain text comes back as it is."""
    return text


def on_card(variety: Variety, ball: int) -> str:
    """What is in a ball's square: like `in_box`, but with the picture, the word or both, as the game says."""
    return variety.label(ball)


def in_line(variety: Variety, text: str) -> str:
    """`text` at the size of the words around it."""
    return text


def spoken(variety: Variety, text: str, language: str) -> str:
    """What a voice or a screen reader should say for `text`."""
    return text
