"""A school year is imported in Settings, and is all there after a reload.

WebKit has room for 5 MB. An item takes a byte for each character, or two for each if any is beyond Latin-1.
"""

from base64 import b64encode
from datetime import datetime, timedelta
from functools import cache
from itertools import cycle, islice
from random import Random
from string import ascii_lowercase

import pytest

from engine import Table
from engine.bingo import CardSet
from engine.bingo.cards.entries import Entry
from engine.bingo.library.game import BingoGame
from engine.bingo.library.my_games import MyGames
from engine.bingo.library.records import KeptGame
from engine.bingo.pictures.own_images import LONGEST_ADDRESS, MOST_IMAGES, Image, OwnImages
from engine.cribbage.playing.past_games import PastGames, mark_of
from engine.cribbage.study.judging import judge_past_game
from engine.storage.backup import write_backup
from tests.engine.stores import store_over
from tests.playing import play_on

BINGO_GAMES, ENTRIES, PUPILS, PAST_GAMES = 200, 30, 30, 300
WORDS_IN_A_CLUE = 11
FIRST_DAY = datetime(2026, 9, 1, 10, 15)

ENGLISH = ascii_lowercase
FRENCH = ascii_lowercase + "àçéèê"
POLISH = ascii_lowercase + "ąćęłśż"
EMOJI = ascii_lowercase * 2 + "🐕🍎"
GREEK = "αβγδεζηθικλμνξοπρστυφχψω"
HALF_BEYOND_LATIN_1 = [ENGLISH, ENGLISH, FRENCH, POLISH, EMOJI, GREEK]

STORED = "return Object.entries(localStorage).filter(([key]) => key.startsWith('parlor/'))"
# The longest ASCII text that still fits. Stills give way to anything else, so they go first.
ROOM = """for (const key of Object.keys(localStorage))
        if (key.startsWith("parlor-still/")) localStorage.removeItem(key);
    let [fits, fails] = [0, 2 ** 24];
    while (fails - fits > 1) {
        const length = (fits + fails) >> 1;
        try { localStorage.setItem("", "x".repeat(length)); fits = length; } catch { fails = length; }
        localStorage.removeItem("");
    }
    return fits;"""


def words(dice, letters, count):
    """Random letters, which pack worse than any language."""
    return " ".join("".join(dice.choices(letters, k=dice.randint(3, 8))) for _ in range(count))


def bingo_game(number, letters):
    """With its cards and their names."""
    dice = Random(number)
    entries = tuple(Entry(words(dice, letters, 2), words(dice, letters, WORDS_IN_A_CLUE)) for _ in range(ENTRIES))
    names = ("Łucja", *(words(dice, letters, 2).title() for _ in range(PUPILS - 1)))
    game = BingoGame(words(dice, letters, 3), entries)
    return KeptGame(dice.randbytes(8).hex(), game.with_cards(CardSet.of(game.variety, PUPILS, number), names))


def image(number):
    """Noise, since Settings doesn't draw it."""
    address = "data:image/webp;base64," + b64encode(Random(number).randbytes(LONGEST_ADDRESS)).decode()
    return Image(address[:LONGEST_ADDRESS], f"Φωτογραφία {number}")


@cache
def past_games():
    """Copies of three games that were played to 121 and judged."""
    past = PastGames(store := store_over())
    for seed in range(3):
        table = Table.start("cribbage", ["Ann", "bot:steady"], seed=Random(seed).randbytes(32).hex())
        play_on(table, Random(seed), 1000)
        past.add(table, mark_of(table), FIRST_DAY.isoformat())
        judging = judge_past_game(past, past.with_mark(mark_of(table)))
        while timer := judging.timer():
            timer.run()
    copies = enumerate(islice(cycle(store.items(store.keys()).items()), PAST_GAMES))
    return {
        key.replace(FIRST_DAY.isoformat(), (FIRST_DAY + timedelta(days=day)).isoformat()): text
        for day, (key, text) in copies
    }


def school_year(alphabets):
    store = store_over(items := dict(past_games()))
    OwnImages(store).add(map(image, range(MOST_IMAGES)))
    for kept in map(bingo_game, range(BINGO_GAMES), cycle(alphabets)):
        MyGames(store, FIRST_DAY.timestamp, str).put(kept)
    assert len(items) == BINGO_GAMES + MOST_IMAGES + PAST_GAMES
    return items


def characters_in(items):
    return sum(len(f"parlor/{key}{text}") for key, text in items.items())


def stored(tab):
    return {key.removeprefix("parlor/"): text for key, text in tab.driver.execute_script(STORED)}


def room(tab):
    return tab.driver.execute_script(ROOM)


def import_backup(tab, items, folder):
    """Returns what Settings says of it."""
    [text] = write_backup(store_over(items))
    (file := folder / "parlor-backup.json").write_text(text, encoding="utf-8")
    tab.find("[name=backup]").send_keys(str(file))
    return tab.wait("return document.querySelector('#toast').textContent.match(/.*Imported.*/)?.[0]")


@pytest.fixture(autouse=True)
def empty_settings(tab, url):
    tab.open(f"{url}#/settings")
    # After `clear()`, Firefox sometimes goes on counting what was there.
    tab.driver.execute_script("for (const key of Object.keys(localStorage)) localStorage.removeItem(key)")
    tab.reload()


@pytest.mark.parametrize("alphabets", [[ENGLISH], HALF_BEYOND_LATIN_1, [GREEK]], ids=["English", "mixed", "Greek"])
def test_a_school_year_fits_with_room_to_spare(tab, tmp_path, alphabets):
    year = school_year(alphabets)
    assert import_backup(tab, year, tmp_path) == f"Imported {len(year)} items."
    tab.reload()
    assert stored(tab) == year
    print(f"{characters_in(year):,} characters leave room for {(left := room(tab)):,} more")
    assert left > 250_000


def test_ascii_that_python_writes_takes_a_byte_a_character(tab):
    before = room(tab)
    tab.find(".switch:has([name=four-colour])").click()
    tab.wait("return localStorage.getItem('parlor/preferences')")
    assert before - room(tab) == characters_in(stored(tab))
