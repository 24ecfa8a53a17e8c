"""A program written against a release keeps working. Never change a snapshot: add one for each release."""

import json
import sys
from argparse import ArgumentParser
from importlib import import_module, invalidate_caches
from pathlib import Path

import pytest

from tests.released.interface import breaks, describe, describe_command, describe_engine, describe_parser

SNAPSHOTS = sorted(Path(__file__).parent.glob("interface-*.json"))


def test_every_released_name_and_flag_is_still_there_and_is_called_as_before():
    today = describe_engine() | describe_command()
    assert SNAPSHOTS
    for snapshot in SNAPSHOTS:
        assert breaks(json.loads(snapshot.read_bytes()), today) == [], snapshot.name


LIBRARY = """
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

__all__ = ["LINES", "Pair", "Pile", "Refusal", "Suit", "View", "deal"]
LINES = {121: 90}

def deal(deck, count=5, *, face_up=False): ...

class Refusal(ValueError): ...

class Suit(Enum):
    HEARTS = "H"

class Pair(NamedTuple):
    low: int
    high: int

@dataclass(frozen=True)
class View:
    seat: int
    hand: tuple = ()

class Pile:
    def __init__(self):
        self.cards = []
    def __len__(self): ...
    def top(self): ...
"""


@pytest.fixture
def described(tmp_path, monkeypatch):
    """Describes a small library, given its source."""
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def described(source, file):
        (path := tmp_path / file).parent.mkdir(parents=True)
        path.write_text(source, encoding="utf-8")
        monkeypatch.syspath_prepend(tmp_path / Path(file).parts[0])
        invalidate_caches()
        library = import_module("library")
        found = {key: each for name in library.__all__ for key, each in describe(name, getattr(library, name)).items()}
        del sys.modules["library"]
        return found

    return described


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (', "deal"]', "]", "deal is gone"),
        ("deal(deck,", "deal(pack,", "deal no longer takes deck"),
        ("count=5", "count=6", "deal has changed the default of count"),
        ("count=5", "count", "deal has changed the default of count"),
        ("count=5, *,", "*, count=5,", "deal takes count in another way"),
        ("count=5", "jokers=0, count=5", "deal takes count in another way"),
        ("face_up=False", "face_up=False, seed", "deal now needs seed"),
        ("high: int", "high: int\n    suit: str = ''", "Pair no longer unpacks to low, high"),
        ("seat: int", "seat: int\n    name: str", "View now needs name"),
        ("frozen=True", "frozen=False", "View.__hash__ is gone"),
        ("self.cards", "self._cards", "Pile.cards is gone"),
        ("__init__(self)", "__init__(self, size)", "Pile now needs size"),
        ("def __len__", "def size", "Pile.__len__ is gone"),
        ("def top", "@property\n    def top", "Pile.top was: method, and is now: attribute"),
        ("(ValueError)", "(Exception)", "Refusal has lost ValueError"),
        ('"H"', '"h"', "Suit.HEARTS was: member 'H', and is now: member 'h'"),
        ("121: 90", "61: 30", "LINES has lost 121"),
    ],
)
def test_a_break_is_found(described, old, new, fault):
    assert fault in breaks(described(LIBRARY, "old/library.py"), described(LIBRARY.replace(old, new), "new/library.py"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"deal"]', '"deal", "cut"]\ndef cut(deck): ...'),
        ("face_up=False", "seed=None, face_up=False"),
        ("count=5", "count=5, jokers=0"),
        ("def top(self)", "def bottom(self): ...\n    def top(self, count=1)"),
        ("hand: tuple = ()", "hand: tuple = ()\n    name: str = ''"),
        ("        self.cards = []", "        pass\n    @property\n    def cards(self): ..."),
    ],
)
def test_compatible_growth_passes_and_a_module_may_become_a_package(described, old, new):
    assert old in LIBRARY
    grown = described(LIBRARY.replace(old, new), "new/library/__init__.py")
    assert breaks(described(LIBRARY, "old/library.py"), grown) == []


def command_with(**flags):
    parser = ArgumentParser()
    play = parser.add_subparsers().add_parser("play")
    for name, details in flags.items():
        play.add_argument(f"--{name}", **details)
    return describe_parser("parlor", parser)


def test_a_flag_may_come_but_not_go_change_or_be_demanded():
    released = command_with(seed={})
    assert breaks(released, command_with(seed={}, pace={})) == []
    assert breaks(released, command_with()) == ["parlor play --seed is gone"]
    assert breaks(released, command_with(seed={"required": True})) == ["parlor play now needs --seed"]
    assert "nargs=0" in breaks(released, command_with(seed={"action": "store_true"}))[0]
