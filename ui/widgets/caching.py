"""Building HTML is the largest part of a click, so pieces that seldom change are built once."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, cast

import htpy as h
from htpy import Node
from markupsafe import Markup

from ui.app.actions import noting

_Arguments = ParamSpec("_Arguments")
_MOST_KEPT = 2048  # For each function: enough for the longest word list, or the cards of a full hall.


def cached_html(draw: Callable[_Arguments, Node]) -> Callable[_Arguments, Markup]:
    """Keep what a function draws, as finished HTML. It must depend on nothing but its hashable arguments.

    It can't make a control, which must be noted at every drawing: hand it `**pressing(...)` instead.
    """

    @wraps(draw)
    def finished(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> Markup:
        with noting(None):
            return Markup(h.fragment[draw(*arguments, **named)])

    return cast("Callable[_Arguments, Markup]", lru_cache(_MOST_KEPT, typed=True)(finished))
