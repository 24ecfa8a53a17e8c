"""Reads the files in `tables/` and `bots/tables/`, which tools/train/cribbage/ writes. None is read at import."""

import json
from functools import cache
from typing import Any


def read_table(name: str) -> bytes:
    """The bytes of a table, by its path in this package, whether that is a folder or a zip."""
    import pkgutil  # Slow to import in the browser, and not needed until a hand is scored.

    folder, _, file = name.rpartition("/")
    data = pkgutil.get_data(f"engine.cribbage.{folder.replace('/', '.')}", file)
    if data is None:
        raise FileNotFoundError(f"The cribbage table {name} can't be read from this copy of the engine.")
    return data


@cache
def read_json(name: str) -> Any:
    """A table that is kept as JSON, read once."""
    return json.loads(read_table(name))
