"""How an action waits for an answer or a download: it is `async`, and awaits a `Pending`.

There is no event loop here. The action goes on inside whatever settles its wait, and the page is drawn after that.
"""

from collections.abc import Coroutine, Generator
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")


class Pending(Generic[Result]):
    """A result that is still to come. If it never does, the action that awaits it just goes no further."""

    def __init__(self) -> None:
        self._results: list[Result] = []
        self.action: Coroutine[Any, Any, object] | None = None

    def __await__(self) -> Generator["Pending[Result]", None, Result]:
        if not self._results:
            yield self
        return self._results[0]

    def settle(self, result: Result) -> None:
        """Give the result, and let the action go on."""
        self._results.append(result)
        action, self.action = self.action, None
        carry_on(action)


def carry_on(outcome: object) -> None:
    """Take what a method returned. If the method is `async`, run it to its end or its next wait."""
    if isinstance(outcome, Coroutine):
        try:
            outcome.send(None).action = outcome
        except StopIteration:
            return
