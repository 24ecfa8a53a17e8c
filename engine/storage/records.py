"""A record is a JSON object with a format number. These write one, and check the parts of one that is read."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

RECORD_FORMAT = 1
_FEW = 50
"""With fewer than one in this many, the escapes add about a tenth at most."""

Key = TypeVar("Key")


def record_text(record: Mapping[str, Any]) -> str:
    """A record as it is stored: JSON, with its format number.

    Safari counts a whole item double if one character of it is beyond Latin-1, so a few such are written as escapes.
    """
    text = json.dumps({"format": RECORD_FORMAT, **record}, ensure_ascii=False)
    beyond = 0 if text.isascii() else len(text) - len(text.encode("latin-1", "ignore"))
    if 0 < beyond * _FEW < len(text):
        return re.sub("[^\0-\xff]+", lambda run: json.dumps(run[0])[1:-1], text)
    return text


def counts(values: Mapping[Key, Any]) -> dict[Key, int]:
    """Part of a record, checked to hold nothing but whole numbers of a size that counting can reach."""
    if not all(type(value) is int and 0 <= value < 10**9 for value in values.values()):
        raise TypeError("not counts")
    return dict(values)


def texts(values: Mapping[Key, Any]) -> dict[Key, str]:
    """Part of a record, checked to hold nothing but text."""
    if not all(isinstance(value, str) for value in values.values()):
        raise TypeError("not text")
    return dict(values)
