"""One gesture is one act: the second half of a double click or a double tap does nothing."""

from math import dist
from typing import NamedTuple

DOUBLE_TAP_SECONDS = 0.4
_FINGER_PIXELS = 32  # Less than the distance between two neighbouring buttons.


class Tap(NamedTuple):
    """A click made with a mouse or a finger. `count_in_a_row` is 2 for the second half of a double click."""

    seconds: float
    point: tuple[float, float]
    count_in_a_row: int = 1
    by_touch: bool = False
    for_seat: str = ""
    """The `data-for-seat` of its control: one that stays in its place while players take it in turn."""


class Gestures:
    """Tells a deliberate tap from the echo of the last one. Keys and scripts' clicks never come here."""

    def __init__(self) -> None:
        self._last: Tap | None = None

    def accepts(self, tap: Tap) -> bool:
        """Whether the tap is an act of its own. Steady tapping gets through, at a pace that can be followed."""
        is_double_click = tap.count_in_a_row == 2 and not self._is_for_another_player(tap)
        if is_double_click or ((tap.by_touch or tap.count_in_a_row > 1) and self._follows_closely(tap)):
            return False
        self._last = tap
        return True

    def _is_for_another_player(self, tap: Tap) -> bool:
        """A browser calls clicks half a second apart a double click, and a host goes down a list as fast as that."""
        return bool(self._last and self._last.for_seat and tap.for_seat not in ("", self._last.for_seat))

    def _follows_closely(self, tap: Tap) -> bool:
        """Safari counts every touch as the first, so time and place must tell."""
        last = self._last
        return (
            last is not None
            and tap.seconds - last.seconds < DOUBLE_TAP_SECONDS
            and dist(tap.point, last.point) < _FINGER_PIXELS
        )
