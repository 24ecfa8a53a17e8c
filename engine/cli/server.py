"""Serves a built site on loopback, with the headers that its netlify.toml asks for."""

import sys
import tomllib
from fnmatch import fnmatchcase
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"


class SiteHandler(SimpleHTTPRequestHandler):
    """Answers as Netlify would."""

    def __init__(self, *request: Any, site: Path) -> None:
        self._rules = tomllib.loads((site / "netlify.toml").read_text(encoding="utf-8"))["headers"]
        self._status: int = HTTPStatus.OK
        super().__init__(*request, directory=str(site))

    def _site_headers(self) -> dict[str, str]:
        path = urlsplit(getattr(self, "path", "")).path
        headers = {"Cache-Control": "public, max-age=0, must-revalidate"}
        for rule in self._rules:
            # A missing file must not be remembered for a year.
            if fnmatchcase(path, rule["for"]) and (self._status < HTTPStatus.BAD_REQUEST or rule["for"] == "/*"):
                headers |= rule["values"]
        return headers

    def send_response(self, code: int, message: str | None = None) -> None:
        """Begin a response with the site's headers."""
        self._status = code
        super().send_response(code, message)
        for name, value in self._site_headers().items():
            if name != "Content-Type":
                self.send_header(name, value)

    def guess_type(self, path: Any) -> str:
        """The type that the site asks for, else the usual one."""
        return self._site_headers().get("Content-Type") or super().guess_type(path)

    def log_message(self, format: str, *args: Any) -> None:
        """Say nothing: one visit is a hundred requests."""


class SiteServer(ThreadingHTTPServer):
    """A server for one site. Port 0 takes any free port."""

    request_queue_size = 64

    def __init__(self, site: Path, port: int = 0, handler: type[SimpleHTTPRequestHandler] = SiteHandler) -> None:
        super().__init__((LOOPBACK, port), partial(handler, site=site))  # type: ignore[call-arg]

    @property
    def url(self) -> str:
        """Where the site is."""
        return f"http://{LOOPBACK}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Pass over a browser that hung up in the middle of a file."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
