"""The messages between a caller and its displays. Each window publishes its own status, and reads the others'.

A caller names its slot. A display names the slot that it follows, and only then is it sent the scene. A browser slows
the timers of a window that is covered, so the display then runs the caller's clock.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

Status = Mapping[str, Any]


class Following(NamedTuple):
    """How the displays of one caller stand. `rang` has the keys of the caller's timers that they have run out."""

    is_open: bool
    is_in_sight: bool
    rang: set[str]

    @classmethod
    def of(cls, slot: str, windows: Iterable[Status]) -> "Following":
        """From the statuses of all the other windows."""
        displays = [each for each in windows if each.get("follows") == slot]
        return cls(bool(displays), any(each["visible"] for each in displays), {each["rang"] for each in displays})


def caller_status(slot: str, scene: Status | None = None, timer: str = "") -> Status:
    """What a caller says. `timer` is the key of a second that a display is to count for it."""
    return {"calls": slot, "scene": scene, "timer": timer}


def display_status(slot: str, rang: str, *, visible: bool) -> Status:
    """What a display says. With no caller to follow, its `slot` is empty."""
    return {"follows": slot, "rang": rang, "visible": visible}


def caller_to_follow(slot: str, windows: Iterable[Status]) -> Status | None:
    """The caller with that slot, or with no slot named, any. Of several, the one with the clock, or the last heard."""
    callers = [each for each in windows if "calls" in each and slot in ("", each["calls"])]
    return max(reversed(callers), key=lambda each: bool(each["timer"]), default=None)
