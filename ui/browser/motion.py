"""Makes things glide to their new places. `ui.widgets.cards` describes `data-fly` and `data-from`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from js import document, window

from ui.browser.bridge import is_present, options, plain

_FLIGHT = options(duration=340, easing="cubic-bezier(.2,.7,.2,1)", id="flight")
_STILL = window.matchMedia("(prefers-reduced-motion: reduce)")

Point = tuple[float, float]


@contextmanager
def flying(root: Any) -> Iterator[None]:
    """Note where things are, let the DOM change, then start each from where it was."""
    if _STILL.matches:
        yield
        return
    before = {element.getAttribute("data-fly"): _centre(element) for element in root.querySelectorAll("[data-fly]")}
    yield
    fliers = list(root.querySelectorAll("[data-fly]"))
    for animation in root.getAnimations(options(subtree=True)) if fliers else ():
        if animation.id == "flight":
            animation.cancel()
    # All the measuring comes first: each animation would make the browser lay out again.
    flights = [(element, _origin(element, before), _centre(element)) for element in fliers]
    for element, start, (x, y) in flights:
        if start and abs(start[0] - x) + abs(start[1] - y) > 2:
            offset = f"{start[0] - x}px {start[1] - y}px"
            element.animate(plain([{"translate": offset}, {"translate": "0 0"}]), _FLIGHT)


def _origin(element: Any, before: dict[str, Point]) -> Point | None:
    if (key := element.getAttribute("data-fly")) in before:
        return before[key]
    source = document.getElementById(element.getAttribute("data-from") or "")
    return _centre(source) if is_present(source) else None


def _centre(element: Any) -> Point:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2
