"""Importing is most of the start, so a module that only a dialog needs can wait until it is used.

    if TYPE_CHECKING:
        from ui.caller import sharing
    else:
        sharing = OnUse("ui.caller.sharing")

mypy and the test for circles both see the real import.
"""

from importlib import import_module


class OnUse:
    """Stands for a module, and imports it when one of its names is first wanted."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self._module), name)
