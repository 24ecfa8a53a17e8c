"""Links into the site: `#/gofish?players=A,B&seed=demo`."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

GUIDE = "guide.html"
"""The teacher's guide, a plain page beside the site's own."""


class Link(NamedTuple):
    """A route and its options."""

    path: str
    query: Mapping[str, str] = {}

    @classmethod
    def parse(cls, fragment: str) -> "Link":
        """The link in the part of a URL from `#` on."""
        path, _, query = fragment.removeprefix("#").partition("?")
        path = "/" + path.strip("/").lower()
        if not query:
            return cls(path)
        from urllib.parse import parse_qsl  # Slow to import, and most visits have no options.

        return cls(path, dict(parse_qsl(query, keep_blank_values=True)))

    def slot(self, name: str) -> str:
        """The name of a place in the store that this link has to itself. A link with no options has `name`."""
        return f"{name}/{crc32(str(self).encode()):08x}" if self.query else name

    def __str__(self) -> str:
        if not self.query:
            return f"#{self.path}"
        from urllib.parse import quote, urlencode  # Slow to import, and most visits have no options.

        # A field's length limit can cut an emoji in half, and no address can spell half of one.
        return f"#{self.path}?{urlencode(self.query, quote_via=quote, safe=',:', errors='ignore')}"
