"""Wrote the samples in `1.0/`, by using the first release as a player would. They must never be written again.

It runs that release's own engine, screens and test driver, so a checkout of 6c084f2 must come first on the path:

    PYTHONPATH=path/to/checkout python tests/released/write_samples.py FOLDER
"""

import json
import sys
from itertools import count, cycle
from pathlib import Path
from types import SimpleNamespace

from engine import Table, chance
from engine.bingo import CardSet, Ninety, SeventyFive, Words
from engine.cribbage.claims import Pick, claim_move
from engine.cribbage.events import Shown
from tests.ui.driver import Driver

CALLER = "#/bingo/caller"
ODD_LIST = [
    *(["C#", "a note"], ["=SUM(A1)", "a formula"], ["-4", "1 − 5"], ["1,000", "ten hundreds"], ["thé", "Tee"]),
    *(["שלום", "peace"], ['<b>&"', "it's markup"], ["🐈", "purrs"], ["50%", None]),
]
ODD_TEXT = "\n".join(f"{answer}\t{clue or ''}" for answer, clue in ODD_LIST)
LETTERS = [[letter, None] for letter in "abcdefghijklmnopqrstuvwxyz"]
CALLING = {"speed": "5", "chime": "1", "speak": "1", "language": "fr-FR", "voice": "Amélie", "twice": "1"}
SLOTS = [f"{CALLER}?embed=1", f"{CALLER}?embed=1&id=room%202", f"{CALLER}?embed=1&balls=90&title=Zo%C3%AB's+night"]
TYPED_LINKS = [
    *("#/", "#/about", "#/settings", CALLER, "#/bingo/card", "#/bingo/print?count=3&seed=s&per=2&balls=90"),
    "#/bingo/hall?players=A,Zo%C3%AB,C&dollars=50,2.50,10&house=20&seed=s",
    "#/bingo/hall?players=A,B&dollars=1,000&seed=s",
    "#/gofish?players=A,B,bot:expert&seed=demo&pace=instant",
    "#/gofish?players=Maya,Theo,bot:easy&rules=full&pairs=1&first=1&speak=1&open=1&pace=brisk&seed=s",
    "#/cribbage?players=Ann,bot:expert&seed=demo&pace=instant",
    "#/cribbage?players=A,bot:easy,C,D&target=61&dealer=2&by_hand=0,2&muggins=1&step=1&warn=1&seed=s",
    "#/cribbage?players=A,B,bot:steady&counting=hand&seed=s",
    "#/cribbage/score?cards=5H,5C,5S,JD,5D",
    "#/cribbage/score?cards=2H,4H,6H,8H,10S&crib=1",
    "#/cribbage/score?mode=practice&cards=5H,KD,2C,9S,KS",
    "#/cribbage/discard?cards=5H,5S,6D,7C,JH,KD&crib=theirs&players=2",
    "#/cribbage/discard?cards=5H,5S,6D,7C,JH&crib=mine&players=4",
    "#/hanoi?disks=3&seed=s",
    f"{CALLER}?seed=s&calls=52,7,33&pattern=corners&skip=1&speed=3&speak=1&twice=1&chime=1&title=Friday&id=a",
    f"{CALLER}?seed=s&balls=90&pattern=two-lines&manual=1&calls=90,1",
    f"{CALLER}?seed=s&words=cat,dog,owl,hen,fox,bee,ant,elk,yak&size=3&free=0&pattern=xx./xx./...:turn:slide",
]


def menu(tab, panel):
    return tab.press("open", "menu").press("open", panel)


def call(tab, times):
    for _ in range(times):
        tab.press("call")
    return tab


def copied(tab):
    return tab.press("copy").device.copied[-1]


def opened(address, storage=None):
    return Driver("#" + address.partition("#")[2], storage)


def play_until(tab, attribute, value=None):
    """Play by the public hooks, as the docs say that a script may."""
    while not tab.settle().find(attribute, value):
        if moves := tab.offered("data-move"):
            tab.play(moves[0])
        else:
            tab.press("continue" if "continue" in tab.offered("data-action") else "select")
    return tab


def word_caller(storage):
    """A caller with a list of its own, cards, a pattern, every setting and three calls."""
    tab = Driver(CALLER, storage).press("open", "words").type("words", ODD_TEXT).type("free", "0")
    tab.type("name", "Week 1/Zoë").press("start").press("open", "cards").press("make").press("close")
    tab.press("open", "pattern").press("choose", "x")
    tab.device.voices = lambda: [SimpleNamespace(name="Amélie", language="fr-FR", local=True)]
    menu(tab, "calling")
    for field, text in CALLING.items():
        tab.type(field, text)
    return call(tab.press("close"), 3)


def device():
    """Everything that a busy device holds, as Settings exports it."""
    storage = {"setup/hanoi": "{damaged"}
    hanoi = Driver("#/hanoi?disks=3", storage).press("start")
    for source, target in ("AC", "AB", "CB", "AC", "BA", "BC", "AC"):
        hanoi.press("select", source).play(f"move {source} {target}")
    hall = Driver("#/bingo/hall?players=A,Zoë&dollars=50,2.50&house=20&seed=s", storage).press("start")
    hall.play("buy 3").play("buy 1").play("draw until bingo").play("pay").play("buy 2").play("sit out").play("draw")

    fish = Driver("#/gofish?players=Ann,Bo,bot:easy&open=1&speak=1&pairs=1&pace=instant&seed=s", storage).press("start")
    for _ in range(2):
        play_until(fish, "data-outcome").press("again")
    fish.settle().press("select").play(fish.offered("data-move")[0]).settle()

    crib = Driver("#/cribbage?players=Ann,bot:steady&target=61&warn=1&pace=instant&seed=s", storage)
    play_until(crib.press("start"), "data-outcome").press("again")
    play_until(crib, "data-action", "light").press("continue")

    letters = Driver(CALLER, storage).press("open", "words").type("words", "\n".join(word for word, _ in LETTERS))
    letters.type("name", "Letters").press("save-list")
    word_caller(storage)
    for times, link in enumerate(SLOTS, 1):
        menu(call(Driver(link, storage), times), "calling").type("speed", str(10 + times))
    for link in card_links():
        pupil = opened(link, storage).type("card", "7").press("start")
        for square in pupil.find("data-action", "mark")[1:4]:
            pupil.press("mark", square["data-value"])
    hanoi.press("mute")
    return Driver("#/settings", storage).type("four-colour", "1").press("export").device.downloads[0][1]


def card_links():
    """The links for players that callers of 75 balls, 90 balls and words hand out."""
    numbers = [Driver(f"{CALLER}?cards={CardSet.create(30, 'pupils', balls=balls).code}") for balls in (75, 90)]
    words = Driver(CALLER).press("open", "words").type("words", ODD_TEXT).type("free", "0").press("start")
    words.press("open", "cards").type("code", CardSet.of(Words(ODD_LIST, 3, False), 30, "pupils").code)
    words.press("use-code").press("close")
    return [copied(tab.press("open", "cards")) for tab in (*numbers, words)]


def handed_out():
    """Links, a snippet and a file that the screens themselves made."""
    tab = word_caller({})
    tab.device.framed = True
    links = {"print": tab.press("open", "cards").find("target", "_blank")[0]["href"] + "&sheet=1&per=6"}
    links["own tab"] = menu(tab.press("close"), "own-tab").find("target", "_blank")[0]["href"]
    links["snippet"] = copied(menu(tab.press("close"), "embed"))
    links["plain snippet"] = copied(menu(Driver(CALLER), "embed"))
    links["score"] = copied(Driver("#/cribbage/score").type("cards", "8S 7S 7C AD 7H").type("crib", "1"))
    links["discard"] = copied(Driver("#/cribbage/discard").type("cards", "5H 5S 6D 7C JH KD").type("crib", "mine"))
    links["cards"] = card_links()
    [(_, exported)] = tab.press("close").press("open", "words").press("export-list").device.downloads
    return links, exported


def what_a_link_gives(link):
    """The cards that a link shows, and the save once its game is started or its next ball called."""
    tab = opened(link)
    cards = sorted({each["data-card"] for each in tab.find("data-card")}) if "cards=" in link else []
    if "seed=" in link and "start" in tab.offered("data-action"):
        tab.press("start")
    elif "seed=" in link and link.startswith(CALLER):
        tab.play("call 5") if "manual=1" in link else tab.press("call")
    saves = {key: json.loads(text) for key, text in tab.storage.items() if key.startswith("game/")}
    return {"link": link, "cards": cards, "saves": saves}


def card_sets():
    """The first, a middle and the last card of a set of each form."""
    sets = [(SeventyFive(), 1), (SeventyFive(), 2000), (Ninety(), 7), (Ninety(), 2000), (Words(ODD_LIST, 3, False), 30)]
    sets += [(Words(LETTERS, size, free), 200) for size, free in ((3, True), (4, False), (5, True), (5, False))]
    for variety, size in sets:
        cards = CardSet.of(variety, size, f"released {size}")
        words = variety.entries and [variety.entries, variety.width, bool(variety.free)]
        squares = {number: cards.squares(number) for number in (1, (size + 1) // 2, size)}
        yield {"code": cards.code, "words": words or None, "count": size, "cards": squares}


def claims_for(hand):
    """Ways to count a hand, right and wrong."""
    picks = [Pick(score.cards, score.kind) for score in hand.breakdown()]
    no_fifteen = Pick(tuple(hand)[:1], "fifteen")
    return {
        "a part picked": picks[: len(picks) // 2],
        "too much": min(hand.tally() + 3, 29),
        "all picked": picks,
        "a wrong pick among some": [*picks[1:], no_fifteen],
        "too little": hand.tally() // 2,
        "picks of no named kind": [Pick(pick.cards) for pick in picks[:2]],
        "one picked twice": picks[:1] * 2,
        "the right total": hand.tally(),
        "nothing": 0,
    }


def counted_by_hand(players, *, muggins):
    """A game in which everyone counts by hand, in each of the ways in turn."""
    seats = list(range(players))
    table = Table.start("cribbage", list("ABCD"[:players]), f"by hand {players}", by_hand=seats, muggins=muggins)
    ways, counts = cycle(range(9)), []
    while due := table.to_act():
        if counting := table.view(None).counting:
            way, claim = list(claims_for(counting.hand).items())[next(ways)]
            events = table.play(due[0], claim_move(claim))
            [shown] = [event for event in events if isinstance(event, Shown)]
            figures = {"worth": counting.hand.tally(), "pegged": shown.points, "scores": table.view(None).scores}
            counts.append({"after move": len(table.history), "way": way, **figures})
        else:
            table.play(due[0], table.suggest(due[0], "steady"))
    return {"save": table.dumps(), "counts": counts, "winners": table.outcome().winners}


def write_samples(folder):
    seeds = count()
    chance.new_seed = lambda: f"{next(seeds):064x}"  # So that anyone can check the samples by writing them again.
    links, exported = handed_out()
    rows = {
        "typed-links": map(what_a_link_gives, TYPED_LINKS),
        "card-codes": card_sets(),
        "counted-by-hand": [counted_by_hand(players, muggins=on) for players in (2, 3, 4) for on in (False, True)],
    }
    files = {f"{name}.jsonl": "".join(f"{json.dumps(row)}\n" for row in each) for name, each in rows.items()}
    files |= {"handed-out.json": json.dumps(links, indent=1), "list.csv": exported, "backup.json": device()}
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())


if __name__ == "__main__":
    write_samples(Path(sys.argv[1]))
