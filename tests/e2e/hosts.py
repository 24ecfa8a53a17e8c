"""A stand-in for an unkind host, and for a school's filter in front of it."""

from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

from engine.cli.server import SiteHandler

BLOCK_PAGE = b"<!DOCTYPE html>\n<html><head><title>Blocked</title></head><body>Not allowed at school.</body></html>"


class Host:
    """`blocked` maps the end of a path to the Content-Type of the filter's page. Those in `cut` come cut short.

    A test may change either at any time.
    """

    def __init__(self, *, edits_pages=False, allows_cors=True, has_policy=True):
        self.blocked, self.cut, self.requested = {}, set(), []
        host = self

        class Handler(SiteHandler):
            def send_header(self, keyword, value):
                if {"Access-Control-Allow-Origin": allows_cors, "Content-Security-Policy": has_policy}.get(
                    keyword, True
                ):
                    super().send_header(keyword, value)

            def send_head(self):
                host.requested.append(path := urlsplit(self.path).path)
                for ending, content_type in list(host.blocked.items()):
                    if path.endswith(ending):
                        self.send_response_only(200)
                        self.send_header("Cache-Control", "public, max-age=86400")
                        return self.body(BLOCK_PAGE, content_type)
                if path.endswith(tuple(host.cut)):
                    self.send_response(200)
                    return self.body(Path(self.directory, path[1:]).read_bytes()[:-500], self.guess_type(path))
                if edits_pages and path.endswith(("/", ".html")):
                    page = Path(self.directory, path.removeprefix("/") or "index.html").read_bytes()
                    comment = f"<head><!-- Hosted here. Request {len(host.requested)}. -->"
                    self.send_response(200)
                    return self.body(page.replace(b"<head>", comment.encode()), "text/html")
                return super().send_head()

            def body(self, content, content_type):
                self.send_header("Content-Type", content_type)
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                return BytesIO(content)

        self.handler = Handler
