"""The seeded scripts that derive cribbage's tables. docs/bots.md explains the method."""

from pathlib import Path

TABLES = Path(__file__).parents[3] / "engine" / "cribbage" / "tables"
BOT_TABLES = TABLES.parent / "bots" / "tables"
