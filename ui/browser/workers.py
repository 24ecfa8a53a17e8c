"""Runs a person's code in a worker that can reach nothing of theirs. docs/arena.md says what is left to it.

PyScript's own workers don't serve: they share the site's origin, and so its storage.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from js import document, parlor, window
from pyodide.ffi import JsException, create_proxy, to_js

from ui.app.routes import WORKER
from ui.app.screen import Worker
from ui.browser.bridge import in_background, options
from ui.browser.bundles import read_table

_WITH_NO_ORIGIN = (
    "data:text/javascript,addEventListener('message',({data})=>(0,eval)(new TextDecoder().decode(data)),{once:true})"
)
_NO_OTHER_HOST = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'"
_REFUSED = "This browser, or the site's host, doesn't allow a worker."


class Workers:
    """Keeps one worker in step with the drawing's. `run` takes a step, and then draws."""

    def __init__(self, run: Callable[[Callable[[], object]], None]) -> None:
        self._run = run
        self._wanted: Worker | None = None
        self._worker: Any = None
        self._is_asked, self._failure = False, ""
        self._library = to_js(read_table(WORKER, "library.zip"))  # No Blob: WebKit won't read one with no origin.
        self._script = to_js(read_table(WORKER, "worker.js"))
        self._on_message = create_proxy(lambda event: self._heard(event.data))
        self._on_error = create_proxy(lambda event: self._failed(getattr(event, "message", "") or _REFUSED))
        # A worker takes on its page's policy, and not every host can send one.
        policy = document.createElement("meta")
        policy.httpEquiv, policy.content = "Content-Security-Policy", _NO_OTHER_HOST
        document.head.append(policy)

    def follow(self, wanted: Worker | None) -> None:
        """End the worker, start one, or hand it its request."""
        before, self._wanted = self._wanted, wanted
        if (before and before.key) != (wanted and wanted.key):
            self._end()
            if wanted:
                in_background(self._start(wanted.key))
        self._ask()

    async def _start(self, key: Hashable) -> None:
        try:
            web_assembly = await parlor.webAssembly()
            if self._is_wanted(key) and not self._worker:
                self._worker = window.Worker.new(_WITH_NO_ORIGIN, options(type="module"))
                self._worker.onmessage, self._worker.onerror = self._on_message, self._on_error
                self._worker.postMessage(self._script)
                lock = read_table(WORKER, "lock.json").decode()
                self._worker.postMessage(options(webAssembly=web_assembly, library=self._library, lock=lock))
                self._ask()
        except JsException as error:
            if self._is_wanted(key):
                self._failed(error.message)

    def _is_wanted(self, key: Hashable) -> bool:
        return self._wanted is not None and self._wanted.key == key

    def _ask(self) -> None:
        """One that failed while it got ready is given another try, since the network may be back."""
        if not self._wanted or not self._wanted.request or self._is_asked:
            return
        if self._failure:
            self._end()
            in_background(self._start(self._wanted.key))
        elif self._worker:
            self._worker.postMessage(self._wanted.request)
            self._is_asked = True

    def _heard(self, message: Any) -> None:
        if hasattr(message, "failure"):
            self._failed(message.failure)
        elif self._wanted and self._wanted.request:
            self._run(partial(self._wanted.hear, message.reports))

    def _failed(self, cause: str) -> None:
        self._failure = cause
        if self._wanted and self._wanted.request:
            self._run(partial(self._wanted.fail, cause))

    def _end(self) -> None:
        if self._worker:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._worker, self._is_asked, self._failure = None, False, ""
