"""The way from a screen to the games on its device."""

from engine.bingo.library.my_games import MyGames
from ui.app.page import Page

UNUSED_CARDS = "unused-cards"
"""In the page's memory, on the way to the print page: the code of a set that was made just for that."""


def games_on(page: Page) -> MyGames:
    """My games, with this device's clock."""
    return MyGames(page.store, page.device.seconds, page.device.new_id)
