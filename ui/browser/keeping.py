"""Once the game is live: when the rest of the site is fetched, and kept for offline use."""

import asyncio
import gc
import random

from js import PerformanceObserver, document, parlor, performance, window
from pyodide.ffi import create_proxy

from ui.app.routes import is_one_of_many, link_meant
from ui.browser import bundles
from ui.browser.bridge import listen_to, options
from ui.browser.shell import Shell

_QUIET_SECONDS = 120
"""A class has the network to itself for so long. The devices then take up to as long again, so as not to go at once."""
_NAMED_FOLDERS = ("app/", "runtime/")
_AT_THE_ROOT = ("pyscript.toml", "manifest.webmanifest", "classroom.html")


async def keep_site(shell: Shell) -> None:
    """Fetch the rest of the code, and then let the service worker keep all. Some screens first wait a while."""
    gc.freeze()  # All that the start made is here to stay, so no collection need look at it again.
    if _is_quiet() and not shell.device.offline.answers:
        await _keep_only_this_screen(shell)
    shell.fetch_extras()
    for name in parlor.everyBundle:
        await bundles.mount(name)  # One that fails is asked for again by the screen that needs it.
    await shell.device.offline.register()


def _is_quiet() -> bool:
    return is_one_of_many(link_meant(window.location.hash))


async def _keep_only_this_screen(shell: Shell) -> None:
    """Have each file kept that the page uses, until the quiet time is over or another screen is opened."""
    offline, stirred = shell.device.offline, asyncio.Event()
    observer = PerformanceObserver.new(create_proxy(lambda *_: stirred.set()))
    observer.observe(options(type="resource"))
    listen_to(window, hashchange=lambda _: stirred.set())
    quiet_time = asyncio.ensure_future(asyncio.sleep(_QUIET_SECONDS * (1 + random.random())))
    quiet_time.add_done_callback(lambda _: stirred.set())
    if link_meant(window.location.hash).path == "/bingo/caller":
        await bundles.mount("bingo-panels")  # Checking a card must work offline too.
    kept = frozenset[str]()
    while _is_quiet() and not quiet_time.done():
        if (used := _files_used(shell.device.site_url)) != kept:
            await offline.register(kept := used)
        await stirred.wait()
        stirred.clear()
    observer.disconnect()
    offline.want_all()


def _files_used(site_url: str) -> frozenset[str]:
    """The site's files that this page has fetched or links to, and the page around it if that is ours."""
    fetched = [entry.name for entry in performance.getEntriesByType("resource")]
    linked = [link.href for link in document.querySelectorAll("link[rel=icon], link[rel=manifest]")]
    folder = site_url.partition("?")[0].rpartition("/")[0] + "/"
    files = (address.removeprefix(folder).partition("?")[0] for address in (*fetched, *linked, document.referrer))
    return frozenset(file for file in files if file.startswith(_NAMED_FOLDERS) or file in _AT_THE_ROOT)
