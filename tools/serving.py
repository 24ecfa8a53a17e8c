"""A server in the background, for tests and benchmarks."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from engine.cli.server import SiteHandler, SiteServer


@contextmanager
def serving(site: Path, port: int = 0, handler: type[SiteHandler] = SiteHandler) -> Iterator[SiteServer]:
    """Serve a folder on loopback until the block ends."""
    with SiteServer(site, port, handler) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
