"""Plays the cribbage screen by its public hooks alone."""

from tests.ui.driver import Driver


def start(query="", storage=None, players="Ann,bot:steady", pace="instant", seed="demo"):
    return Driver(f"#/cribbage?players={players}&seed={seed}&pace={pace}&{query}", storage).press("start")


def reload(tab):
    return Driver("#/cribbage", tab.storage)


def step(tab):
    """Let a timer ring; else press any move, else continue, else select a card."""
    if tab.is_busy:
        return tab.tick()
    if moves := tab.offered("data-move"):
        return tab.play(moves[0])
    return tab.press("continue" if "continue" in tab.offered("data-action") else "select")


def play_until(tab, reached):
    for _ in range(3000):
        if reached(tab):
            return tab
        step(tab)
    raise AssertionError("it never came to that")


def is_over(tab):
    return bool(tab.find("data-outcome"))


def is_showing(tab):
    return "continue" in tab.offered("data-action") and not tab.find("data-cover")


def is_counting(tab):
    return "claim 0" in tab.offered("data-move")


def finished(query="", storage=None, levels=("easy", "steady"), **more):
    """A tab on a game that was played to its end away from the screen, which is quicker."""
    return finish(start(query, storage, **more), levels)


def finish(tab, levels=("easy", "steady")):
    table = tab.table.restarted()
    while table.to_act():
        seat = table.to_act()[0]
        table.play(seat, table.suggest(seat, levels[seat % 2]))
    tab.storage["game/cribbage"] = table.dumps()
    tab.storage.pop("cribbage/show", None)
    return reload(tab)


def cards(tab, kind=""):
    """The face-up cards, or those of one class."""
    return [each["data-card"] for each in tab.find("data-card") if not kind or kind in each.classes]


def pegs(tab, lane):
    return [int(each["data-hole"]) for each in tab.find("data-hole") if each["data-seat"] == str(lane)]
