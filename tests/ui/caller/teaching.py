"""What a teacher does again and again, for the tests of My games, the editor, the check and sharing."""

from tests.ui.driver import Driver
from tools.links import CALLER, EDITOR, GAMES

PETS = ["cat", "dog", "owl", "hen", "cow", "pig", "fox", "bee", "ant"]
FRUIT = ["fig", "plum", "pear", "lime", "kiwi", "date", "mango", "melon", "grape"]


def my_games(tab=None):
    """Go to My games as a teacher would from where the tab is."""
    if not tab:
        return Driver(f"#{GAMES}")
    if tab.key("Escape").find("data-route", GAMES):
        return tab
    if tab.find("data-route", CALLER) and not tab.find("href", "#/"):
        tab.press("open-menu")
    return tab.follow(next(link for link in tab.offered("href") if link.startswith(f"#{GAMES}")))


def by_hand():
    """A caller whose link lets even a list be called by hand."""
    return Driver(f"#{CALLER}?manual=1")


def new_game(words=(), tab=None, **fields):
    """Paste a list into a new game, and fill in some fields."""
    tab = my_games(tab).go("New game") if tab else Driver(f"#{EDITOR}")
    if words:
        paste(tab, "\n".join(words))
    for field, text in fields.items():
        tab.type(field.replace("_", "-"), text)
    return tab


def paste(tab, text):
    """Paste into the last row, and take the import as it is offered."""
    tab.type([name for name in tab.offered("name") if name.startswith("answer-")][-1], text)
    return tab.press("add-rows") if "add-rows" in tab.offered("data-action") else tab


def replace_list(tab, words):
    return tab.press("open-import").type("words", "\n".join(words)).press("replace-list")


def agreed(tab):
    """Say yes, if asked whether to clear the calls."""
    return tab.press("confirm") if "confirm" in tab.offered("data-action") else tab


def start(tab):
    return agreed(tab.press("start"))


def play(words, title="", tab=None, **fields):
    """Make a new game, and call it."""
    return start(new_game(words, tab, title=title, **fields))


def make_cards(tab, names=()):
    """Make thirty cards at the caller or in the editor, and return their code."""
    tab.press("open-cards").press("make")
    if names:
        tab.type("names", "\n".join(names))
    code = tab.find("data-code")[0]["data-code"]
    tab.press("close")
    return code


def tiles(tab):
    """Each game's tile by its name, the teacher's own first."""
    found = {}
    for tile in my_games(tab).find("data-game"):
        found.setdefault(next(each.text for each in tile.inside if each["tag"] == "h3"), tile)
    return found


def own_games(tab):
    """The names of the teacher's games that My games shows."""
    return [name for name, tile in tiles(tab).items() if any(each.get("data-action") == "more" for each in tile.inside)]


def on(tab, name, action):
    """Press a button on a game's tile."""
    return tab.press(action, tiles(tab)[name]["data-game"])


def play_game(tab, name):
    return agreed(on(tab, name, "play"))


def edit(tab, name):
    return tab.follow(next(each["href"] for each in tiles(tab)[name].inside if each["tag"] == "a"))


def delete(tab, name):
    return on(tab, name, "more").press("delete-game")


def rows(tab):
    """The editor's rows that aren't blank: each answer, and then its clues."""
    found = [[each.text[1:] for each in row.inside if each["tag"] == "textarea"] for row in tab.find("data-enter")]
    return [[cells[0], *filter(None, cells[1:])] for cells in found if any(cells)]


def typed(tab):
    """The answers in the editor's table."""
    return [row[0] for row in rows(tab)]


def answers(tab):
    """Those of the round that is saved at the caller."""
    return list(tab.table.view(0).variety.answers)


def box(tab, name):
    """The text in a box for copying."""
    return tab.find("id", name)[0].text
