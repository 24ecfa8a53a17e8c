"""The site's windows in one browser tell each other how they stand. Nothing of that is stored, or leaves the device."""

import json
from collections.abc import Mapping
from typing import Any

from ui.app.device import Device

Status = Mapping[str, Any]
"""What a window says of itself, as JSON can hold it."""


class Windows:
    """Only a window whose drawing has a `status` takes part. One that joins is told of all the others."""

    def __init__(self, device: Device) -> None:
        self._device, self._id = device, device.new_id()
        self._own: Status | None = None
        self._others: dict[str, Status] = {}
        self._is_closed = False

    @property
    def others(self) -> list[Status]:
        """The latest status of each, the one that was heard last at the end."""
        return list(self._others.values())

    def tell(self, status: Status | None) -> None:
        """Make this window's status known, if it has changed."""
        if status != self._own and not self._is_closed:
            is_joining, self._own = self._own is None, status
            self._others = self._others if status else {}
            self._send(is_joining=is_joining)

    def hear(self, text: str) -> None:
        """Take in what another window has sent."""
        message = json.loads(text)
        if self._own is None:
            return
        self._others.pop(message["window"], None)
        if message["status"] is not None:
            self._others[message["window"]] = message["status"]
        if message["joining"]:
            self._send(is_joining=False)

    def set_closed(self, *, closed: bool) -> None:
        """The page is going away; or the browser has brought it back, and its next drawing joins again."""
        if closed:
            self.tell(None)
        self._is_closed = closed

    def _send(self, *, is_joining: bool) -> None:
        self._device.broadcast(json.dumps({"window": self._id, "status": self._own, "joining": is_joining}))
