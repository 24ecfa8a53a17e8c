"""The one way to wait for a zip of code or pictures. tools/build/bundles.py says what each zip holds.

A zip that fails is asked for again, for as long as the screen has a use for it, and `failure` says why meanwhile.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from ui.app.device import Device, Failure
from ui.app.waiting import Pending

FILE_DROPPED = "The file wasn't opened, because the part of Parlor that reads it hadn't arrived. Choose it again."
_SECONDS_TO_RETRY = (2, 4, 8, 15)


class _Awaited(NamedTuple):
    bundles: tuple[str, ...]
    arrival: Pending[None]
    lasting: bool
    if_dropped: str


class Downloads:
    """What one screen is waiting for."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._drawn_with: set[str] = set()
        self._is_drawing = False
        self._awaited: list[_Awaited] = []
        self._coming: set[str] = set()
        self._failures: dict[str, list[Failure]] = {}

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """While the screen is drawn, `has` only notes what is asked for. What was noted before no longer counts."""
        self._drawn_with, self._is_drawing = set(), True
        try:
            yield
        finally:
            self._is_drawing = False

    def has(self, *bundles: str) -> bool:
        """Whether the zips that a drawing would use are here. If not, the screen is drawn again when they come.

        Ask in the screen's constructor too, and the page waits a little for them before it goes live.
        """
        self._drawn_with.update(bundles)
        if not self._is_drawing:
            self.send_for_lacking()
        return self._are_here(bundles)

    def fetch(self, *bundles: str, lasting: bool = False, if_dropped: str = "") -> Pending[None]:
        """What an action awaits before it uses these zips. They may be here already.

        The action is dropped if the person does something else first, and they are told `if_dropped`. One that is
        `lasting` is part of the screen's own work, and waits for as long as the screen is open.
        """
        self._awaited.append(_Awaited(bundles, arrival := Pending[None](), lasting, if_dropped))
        if not lasting:
            self._forget_failures(bundles)
        self.send_for_lacking()
        return arrival

    def send_for_lacking(self) -> None:
        """Ask for each zip that the screen has a use for, unless it has failed."""
        for bundle in self.lacking:
            if bundle not in self._failures:
                self._request(bundle)
        self._let_actions_go_on()

    @property
    def is_awaited(self) -> bool:
        """Whether the screen is waiting for a download, and none has failed."""
        return bool(self.lacking) and not self.failure

    @property
    def failure(self) -> Failure | None:
        """Why a zip that the screen has a use for isn't here."""
        return next((self._failures[bundle][-1] for bundle in self.lacking if bundle in self._failures), None)

    @property
    def lacking(self) -> tuple[str, ...]:
        """The zips that the screen has a use for, and that aren't here."""
        wanted = self._drawn_with.union(*(each.bundles for each in self._awaited))
        return tuple(bundle for bundle in sorted(wanted) if not self._device.has(bundle))

    def try_again(self) -> None:
        """Ask at once for whatever has failed."""
        self._forget_failures(self.lacking)
        self.send_for_lacking()

    def move_on(self) -> str:
        """The person has done something else, so what they asked for must not spring up. Return what to say."""
        dropped = [each.if_dropped for each in self._awaited if not each.lasting]
        self._awaited = [each for each in self._awaited if each.lasting]
        return "".join(dropped)

    def leave(self) -> None:
        """The screen has closed."""
        self._drawn_with, self._awaited, self._failures = set(), [], {}

    def _are_here(self, bundles: tuple[str, ...]) -> bool:
        return all(map(self._device.has, bundles))

    def _forget_failures(self, bundles: tuple[str, ...]) -> None:
        for bundle in bundles:
            self._failures.pop(bundle, None)

    def _request(self, bundle: str) -> None:
        if bundle not in self._coming:
            self._coming.add(bundle)
            self._device.fetch(bundle, partial(self._answered, bundle))

    def _answered(self, bundle: str, failure: Failure | None) -> None:
        self._coming.discard(bundle)
        if failure is None:
            self._stop_asking(bundle)
        elif bundle in self.lacking:
            (failures := self._failures.setdefault(bundle, [])).append(failure)
            seconds = _SECONDS_TO_RETRY[min(len(failures), len(_SECONDS_TO_RETRY)) - 1]
            self._device.later(seconds, partial(self._retry, bundle, failure))

    def _retry(self, bundle: str, failure: Failure) -> None:
        if bundle not in self._failures or self._failures[bundle][-1] is not failure:
            return  # It has been asked for again since.
        if bundle not in self.lacking:
            self._stop_asking(bundle)
        elif not failure.is_outdated:
            self._request(bundle)

    def _stop_asking(self, bundle: str) -> None:
        self._failures.pop(bundle, None)
        self._let_actions_go_on()

    def _let_actions_go_on(self) -> None:
        while ready := next((each for each in self._awaited if self._are_here(each.bundles)), None):
            self._awaited.remove(ready)
            ready.arrival.settle(None)
