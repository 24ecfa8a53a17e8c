"""Gathers the licences."""

from pathlib import Path


def write_licences(target: Path) -> None:
    """TEMPORARY."""
    target.write_text("")
