"""What a teacher does again and again, for the tests of the shelf, the check and sharing."""

from tests.ui.driver import Driver
from tools.links import CALLER

PETS = ["cat", "dog", "owl", "hen", "cow", "pig", "fox", "bee", "ant"]
FRUIT = ["fig", "plum", "pear", "lime", "kiwi", "date", "mango", "melon", "grape"]


def play(words, name="", tab=None, **choices):
    """Type a new list, and start it."""
    tab = (tab or Driver(f"#{CALLER}")).press("open-menu").press("open-words")
    for field, text in {"words": "\n".join(words), "name": name, **choices}.items():
        tab.type(field, text)
    return tab.press("start")


def make_cards(tab, names=()):
    """Make thirty cards, and return their code."""
    tab.press("open-cards").press("make")
    if names:
        tab.type("names", "\n".join(names))
    return tab.press("close").table.view(0).cards


def shelf(tab):
    return tab.key("Escape").press("open-menu").press("open-shelf")


def on_shelf(tab):
    """The names that the open shelf shows."""
    return [next(part.text for part in row.inside if part["tag"] == "b") for row in tab.find("data-action", "choose")]


def choose(tab, name):
    return tab.click(tab.find("data-action", "choose")[on_shelf(tab).index(name)])


def answers(tab):
    return list(tab.table.view(0).variety.answers)


def box(tab, name):
    """The text in a box for copying."""
    return tab.find("id", name)[0].text
