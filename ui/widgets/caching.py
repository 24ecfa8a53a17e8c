"""Building HTML is the largest part of a click, so pieces that seldom change are built once."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, cast

import htpy as h
from htpy import Node
from markupsafe import Markup

_Arguments = ParamSpec("_Arguments")
_MOST_KEPT = 256  # For each function.


def cached_html(draw: Callable[_Arguments, Node]) -> Callable[_Arguments, Markup]:
    """Keep what a function draws, as finished HTML. It must depend on nothing but its hashable arguments."""

    @wraps(draw)
    def finished(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> Markup:
        return Markup(h.fragment[draw(*arguments, **named)])

    return cast("Callable[_Arguments, Markup]", lru_cache(_MOST_KEPT, typed=True)(finished))
