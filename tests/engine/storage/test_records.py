"""How a record is spelled."""

import json

import pytest

from engine.storage.records import record_text


@pytest.mark.parametrize(("name", "is_latin_1"), [("Zoë", True), ("Łucja 🐕 \\Ł \ud83d", True), ("Ω" * 100, False)])
def test_a_few_characters_beyond_latin_1_are_escaped_and_many_are_not(name, is_latin_1):
    record = {"name": name, "clues": "é" * 1000}
    text = record_text(record)
    assert (json.loads(text), max(text) <= "\xff", len(text) < 1200) == ({"format": 1, **record}, is_latin_1, True)
