"""Makes things glide to their new places. `ui.widgets.cards` describes `data-fly` and `data-from`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from js import JSON, Array, Element, Function, document, window

from ui.browser.bridge import is_present, options

_FLIGHT = options(duration=340, easing="cubic-bezier(.2,.7,.2,1)", id="flight")
_STILL = window.matchMedia("(prefers-reduced-motion: reduce)")
_BOX_OF = Function.prototype.call.bind(Element.prototype.getBoundingClientRect)

Point = tuple[float, float]


class Motion:
    """The things under `root` that can fly. Each crossing to JavaScript costs, so all are measured in one."""

    def __init__(self, root: Any) -> None:
        self._root = root
        self._flights: list[Any] = []
        self._find_fliers()

    @contextmanager
    def around_change(self) -> Iterator[None]:
        """Note where things are, let the DOM change, then start each from where it was."""
        before = dict(zip(self._keys, _centres(self._fliers), strict=True))
        while self._flights:
            self._flights.pop().cancel()
        yield
        self._find_fliers()
        if _STILL.matches:
            return
        # All the measuring comes first: each animation would make the browser lay out again.
        starts = [before.get(key) or _source_of(self._fliers[n]) for n, key in enumerate(self._keys)]
        for n, (start, (x, y)) in enumerate(zip(starts, _centres(self._fliers), strict=True)):
            if start and abs(start[0] - x) + abs(start[1] - y) > 2:
                path = {"translate": [f"{start[0] - x}px {start[1] - y}px", "0 0"]}
                self._flights.append(self._fliers[n].animate(JSON.parse(json.dumps(path)), _FLIGHT))

    def _find_fliers(self) -> None:
        self._fliers = self._root.querySelectorAll("[data-fly]")
        self._keys: list[str] = [element.getAttribute("data-fly") for element in self._fliers]


def _source_of(element: Any) -> Point | None:
    source = document.getElementById(element.getAttribute("data-from") or "")
    return _centres(Array.of(source))[0] if is_present(source) else None


def _centres(elements: Any) -> list[Point]:
    boxes = json.loads(JSON.stringify(Array.from_(elements, _BOX_OF)))
    return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
