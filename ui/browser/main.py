"""The start: takes the page over from assets/boot/, and then fetches the rest of the site."""

from typing import TYPE_CHECKING

from js import document, parlor, window

from engine.lazy import OnUse
from engine.links import Link
from ui.app.routes import bundles_for_options, link_meant
from ui.browser import bundles
from ui.browser.bridge import background_work, in_background
from ui.browser.player_input import PlayerInput
from ui.browser.shell import Shell
from ui.browser.tab_events import TabEvents

if TYPE_CHECKING:
    from ui.browser import keeping
else:
    keeping = OnUse("ui.browser.keeping")

_SECONDS_FOR_EXTRAS = 5


async def start() -> None:
    """Take the page over from boot.js."""
    while names := _missing_for(link_meant(window.location.hash)):
        if failure := await bundles.mount(names[0]):
            parlor.fail(failure.cause)
            return
    shell = Shell()
    await background_work(_SECONDS_FOR_EXTRAS)  # What this game, of all those on its route, has sent for.
    _go_live(shell)


def _missing_for(link: Link) -> list[str]:
    needed = (*bundles.bundles_for(link.path), *bundles_for_options(link.query))
    return [name for name in needed if not bundles.is_mounted(name)]


def _go_live(shell: Shell) -> None:
    """Carry out what was typed and pressed while Python loaded, and start listening."""
    early, player = parlor.handOver(), PlayerInput(shell)
    player.replay_typing(early.typed)
    shell.go_live()
    player.replay_presses(early.pressed)
    player.listen()
    TabEvents(shell).listen()
    document.documentElement.setAttribute("data-ready", "")
    in_background(_keep_site_soon(shell))


async def _keep_site_soon(shell: Shell) -> None:
    await parlor.idle()
    await keeping.keep_site(shell)
