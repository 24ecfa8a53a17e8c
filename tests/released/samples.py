"""The samples that `write_samples.py` wrote with the first release. Never change them, or the values expected."""

import json
from pathlib import Path

from engine.bingo import Words

FOLDER = Path(__file__).with_name("1.0")
HANDED_OUT = json.loads((FOLDER / "handed-out.json").read_bytes())
ENTRIES = [
    *(("C#", "a note"), ("=SUM(A1)", "a formula"), ("-4", "1 − 5"), ("1,000", "ten hundreds"), ("thé", "Tee")),
    *(("שלום", "peace"), ('<b>&"', "it's markup"), ("🐈", "purrs"), ("50%", None)),
]
WORDS = Words(ENTRIES, 3, False)
TITLE = "Week 1/Zoë"
VOICES = [("Amélie", "fr-FR", True)]
CALLING = {"speed": "5", "chime": "1", "speak": "1", "language": "fr-FR", "voice": "Amélie", "twice": "1"}
CARDS_NUMBER_7 = [
    [7, 24, 32, 46, 63, 3, 30, 41, 54, 75, 10, 22, 53, 73, 2, 28, 36, 47, 71, 5, 21, 44, 50, 72],
    [13, 33, 47, 78, 83, 20, 34, 56, 79, 86, 1, 17, 37, 61, 89],
    [5, 9, 4, 6, 2, 1, 7, 3, 8],
]


def rows_of(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_bytes().splitlines()]


def shows(tab, fields):
    """What the tab has in each of these fields."""
    return {field: tab.value(field) for field in fields}


def calling_panel(tab):
    return tab.press("open-menu").press("open-voice")


def balls_on(tab):
    return [int(each["data-value"]) for each in tab.find("data-action", "mark")]


def cards_on(tab):
    return sorted({each["data-card"] for each in tab.find("data-card")})
