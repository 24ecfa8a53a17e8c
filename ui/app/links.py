"""Links into the site: `#/gofish?players=A,B&seed=demo`."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from ui.app.store import Store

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


def open_slot(store: Store, link: Link, name: str, known: Collection[str], keys: Callable[[str], Iterable[str]]) -> str:
    """The slot of every link that has the same `known` options, in any order. `keys` lists a slot's keys.

    The first release named a slot after the link as it was written. What it left there moves to the shared slot; or,
    where that would overwrite something or doesn't fit, it stays and is opened where it is.
    """
    meant = link.only(known)
    shared = Link(link.path, dict(sorted(meant.query.items()))).slot(name)
    for written in dict.fromkeys((link.slot(name), meant.slot(name))):
        if written == shared:
            break
        moves = {old: new for old, new in zip(keys(written), keys(shared), strict=True) if store.get(old) is not None}
        if not moves:
            continue
        if all(store.get(new) is None for new in moves.values()):
            with suppress(OSError):
                store.change({new: store.get(old) for old, new in moves.items()} | dict.fromkeys(moves))
                return shared
        return written
    return shared
