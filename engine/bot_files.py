"""A bot's file becomes its `choose`, in the same way for the terminal and for the workshop."""

import sys
from types import ModuleType

from engine.arena import Choose, repeatable_random

_MODULE = "parlor_bot"


def load_bot(source: str | bytes, filename: str) -> Choose | None:
    """Run the file, and return its function `choose` if it has one. It may raise anything at all."""
    module = sys.modules[_MODULE] = ModuleType(_MODULE)  # A dataclass looks its module up there.
    module.__file__ = filename
    with repeatable_random(_MODULE):
        exec(compile(source, filename, "exec", dont_inherit=True), vars(module))
    choose = getattr(module, "choose", None)
    return choose if callable(choose) else None
