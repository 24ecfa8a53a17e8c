"""Scales a person's image down, with the browser's own decoders."""

from asyncio import Lock
from collections.abc import Callable
from typing import Any

from js import Blob, createImageBitmap, document
from pyodide.ffi import JsException, to_js

from ui.browser.bridge import plain

_QUALITIES = (0.8, 0.6, 0.4)
_one_at_a_time = Lock()  # A phone's photograph takes 50 MB while it is decoded.


async def shrink(data: bytes, side: int, longest: int, done: Callable[[str], None]) -> None:
    """Hand `done` a `data:` address of at most `side` pixels and `longest` characters; or "" if this is no image."""
    file = Blob.new(plain([to_js(data)]))
    del data
    async with _one_at_a_time:
        done(await _shrunk(file, side, longest))


async def _shrunk(file: Any, side: int, longest: int) -> str:
    try:
        bitmap = await createImageBitmap(file)
    except JsException:
        return ""
    canvas, scale = document.createElement("canvas"), min(side / max(bitmap.width, bitmap.height), 1)
    # WebP keeps what is see-through. Safari can't write it, and a JPEG needs white behind.
    kind = "image/webp" if canvas.toDataURL("image/webp").startswith("data:image/webp") else "image/jpeg"
    while True:
        canvas.width, canvas.height = (max(round(length * scale), 1) for length in (bitmap.width, bitmap.height))
        pen = canvas.getContext("2d")
        pen.imageSmoothingQuality, pen.fillStyle = "high", "white" if kind == "image/jpeg" else "transparent"
        pen.fillRect(0, 0, canvas.width, canvas.height)
        pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
        for quality in _QUALITIES:
            if len(address := canvas.toDataURL(kind, quality)) <= longest:
                bitmap.close()
                return str(address)
        scale *= 0.75
