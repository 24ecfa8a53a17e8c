"""A move makes all its events at once. This hands them to the screen one at a time, with a pause for each."""

import math
from collections.abc import Callable, Sequence

from engine import Event

WAIT = math.inf
"""The length of a beat that lasts until the player goes on."""


class Playback:
    """A cursor in a table's growing log. `beat` gives an event's seconds on stage: 0 goes straight by."""

    def __init__(
        self, log: Sequence[Event], told: int, beat: Callable[[Event], float], tell: Callable[[Event], None]
    ) -> None:
        self.told = told
        """How many events have come on stage."""
        self.seconds = 0.0
        """How long the last of them stays there; 0 when the stage is empty."""
        self._log, self._beat, self._tell = log, beat, tell

    @property
    def stage(self) -> Event | None:
        """The event on stage."""
        return self._log[self.told - 1] if self.seconds else None

    @property
    def finishing(self) -> bool:
        """Whether the player has seen all there is, though the last event may linger."""
        return self.seconds != WAIT and not any(map(self._beat, self._log[self.told :]))

    def advance(self) -> None:
        """Clear the stage, and tell events until one stays on it or there are no more."""
        self.seconds = 0
        while not self.seconds and self.told < len(self._log):
            event = self._log[self.told]
            self.told += 1
            self._tell(event)
            self.seconds = self._beat(event)
