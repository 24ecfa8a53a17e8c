"""Links into the site: `#/gofish?players=A,B&seed=demo`."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode


class Link(NamedTuple):
    """A route and its options."""

    path: str
    query: Mapping[str, str] = {}

    @classmethod
    def parse(cls, fragment: str) -> "Link":
        """The link in the part of a URL from `#` on."""
        path, _, query = fragment.removeprefix("#").partition("?")
        return cls("/" + path.strip("/").lower(), dict(parse_qsl(query, keep_blank_values=True)))

    def __str__(self) -> str:
        query = urlencode(self.query, quote_via=quote, safe=",:")
        return f"#{self.path}?{query}" if query else f"#{self.path}"
