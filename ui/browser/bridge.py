"""Small helps for crossing between Python and JavaScript."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from js import Object, document
from pyodide.ffi import create_proxy, jsnull, to_js

_running: set[asyncio.Task[None]] = set()


def is_present(value: object) -> bool:
    """Whether a JavaScript value is neither `null` nor `undefined`."""
    return value is not None and value is not jsnull


def is_allowed(feature: str) -> bool:
    """Whether the page around a frame permits a feature. Chromium logs an error if we just try."""
    policy = getattr(document, "featurePolicy", None)
    return not feature or policy is None or bool(policy.allowsFeature(feature))


def plain(value: object) -> Any:
    """Lists and dictionaries as JavaScript arrays and objects."""
    return to_js(value, dict_converter=Object.fromEntries)


def options(**values: object) -> Any:
    """Keyword arguments as a JavaScript object."""
    return plain(values)


def listen_to(target: Any, **listeners: Callable[[Any], None]) -> None:
    """Add a listener for each kind of event, for as long as the page lasts."""
    for kind, listener in listeners.items():
        target.addEventListener(kind, create_proxy(listener))


def in_background(work: Coroutine[Any, Any, None]) -> None:
    """Start `work`, and hold on to it until it ends."""
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)


async def background_work(seconds: float) -> None:
    """Wait for all that has been started in the background, but no longer than `seconds`."""
    if _running:
        await asyncio.wait(_running, timeout=seconds)
