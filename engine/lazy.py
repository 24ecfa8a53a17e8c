"""Importing is most of the start, so what only some players need is imported when it is first used.

    if TYPE_CHECKING:
        from engine.cribbage import coach
    else:
        coach = OnUse("engine.cribbage.coach")

Always spell a module's name out in full, here and for `named`: tools/imports.py reads it, for the tests.
"""

from importlib import import_module
from typing import Any


class OnUse:
    """Stands for a module, and imports it when one of its names is first wanted."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self._module), name)


def named(path: str) -> Any:
    """What a path such as "engine.hanoi.game:Hanoi" names. Its module is imported now."""
    module, _, name = path.partition(":")
    return getattr(import_module(module), name)
