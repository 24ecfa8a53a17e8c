"""Links into the site: `#/gofish?players=A,B&seed=demo`."""

from collections.abc import Collection, Mapping
from typing import NamedTuple
from zlib import crc32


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

    def only(self, known: Collection[str]) -> "Link":
        """The link without the options that its screen has no use for."""
        return Link(self.path, {name: text for name, text in self.query.items() if name in known})

    def slot(self, name: str) -> str:
        """The name of a place in the store for this link, just as it is written. One with no options has `name`."""
        return f"{name}/{crc32(str(self).encode()):08x}" if self.query else name

    def __str__(self) -> str:
        if not self.query:
            return f"#{self.path}"
        from urllib.parse import quote, urlencode  # Slow to import, and most visits have no options.

        # A field's length limit can cut an emoji in half, and no address can spell half of one.
        return f"#{self.path}?{urlencode(self.query, quote_via=quote, safe=',:', errors='ignore')}"
