"""What happens to the tab: a new address, another tab's save, the network's return, printing, and being hidden."""

from typing import Any

from js import document, window

from ui.browser.bridge import in_background, listen_to
from ui.browser.shell import Shell
from ui.browser.stills import STILLS


class TabEvents:
    """Tells the app of each."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._app, self._run = shell, shell.app, shell.run

    def listen(self) -> None:
        """Start listening."""
        listen_to(document, visibilitychange=self._visibility_changed)
        listen_to(
            window,
            beforeprint=lambda _: self._run(self._app.printing),
            hashchange=lambda _: self._shell.follow_address(),
            online=lambda _: self._run(self._app.page.downloads.try_again),
            pagehide=self._going_away,
            pageshow=lambda _: self._run(lambda: self._app.page.windows.set_closed(closed=False)),
            storage=self._stored_elsewhere,
        )

    def _going_away(self, _: Any) -> None:
        self._app.page.windows.set_closed(closed=True)
        self._shell.stills.keep_now()

    def _stored_elsewhere(self, event: Any) -> None:
        if not str(event.key).startswith(STILLS):
            self._run(self._app.stored_elsewhere)

    def _visibility_changed(self, _: Any) -> None:
        visible = not document.hidden
        self._run(lambda: self._app.set_visible(visible=visible))
        if visible:
            in_background(self._shell.device.offline.check_for_update())
        else:
            self._shell.stills.keep_now()
