"""`parlor serve`: the built site, on loopback."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from engine.cli.arguments import Commands, Refusal
from engine.cli.server import SiteServer

# A browser keeps saved games by port, so the same one is used whenever it is free.
USUAL_PORT = 8000
_HIGHEST_PORT = 65535

_IN_THE_WHEEL = Path(__file__).with_name("site")
_IN_A_CHECKOUT = Path(__file__).parents[2] / "dist"


def register(commands: Commands) -> None:
    """Add `parlor serve`."""
    parser = commands.add("serve", "Serve the site on this computer, and print its URL.", _serve, seeded=False)
    parser.add_argument("--port", type=int, metavar="N", help=f"default: {USUAL_PORT}, or any free port if it is taken")


def _serve(chosen: Namespace) -> None:
    site = next((folder for folder in (_IN_THE_WHEEL, _IN_A_CHECKOUT) if (folder / "index.html").exists()), None)
    if site is None:
        raise Refusal("The site hasn't been built. Run `make build` first.")
    with _listen(site, chosen.port) as server, suppress(KeyboardInterrupt):
        print(f"Parlor is at {server.url} (Ctrl-C stops it)", flush=True)
        server.serve_forever()


def _listen(site: Path, port: int | None) -> SiteServer:
    if port is None:
        with suppress(OSError):
            return SiteServer(site, USUAL_PORT)
        return SiteServer(site)
    if not 0 <= port <= _HIGHEST_PORT:
        raise Refusal(f"A port is a number from 0 to {_HIGHEST_PORT}, not {port}.")
    try:
        return SiteServer(site, port)
    except OSError as error:
        raise Refusal(f"Can't use port {port}: {error.strerror}. Choose another with --port.") from None
