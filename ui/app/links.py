"""Links into the site: `#/gofish?players=A,B&seed=demo`."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from engine.storage.store import Store, record_text

GUIDE = "guide.html"
"""The teacher's guide, a plain page beside the site's own."""
_SHARED_SLOT = "slot/"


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
    """The slot that a link shares with all that have the same `known` options, in any order. `keys` lists a slot's.

    It is named after the first of them to be opened. A record under the name of the sorted link leads the others there.
    The first release had a slot for each way of writing a link, so one that holds anything goes on serving its link.
    """

    def is_used(slot: str) -> bool:
        return any(store.get(key) is not None for key in keys(slot))

    meant = link.only(known)
    written, own = link.slot(name), meant.slot(name)
    if not meant.query:
        return written if written != own and is_used(written) else own
    in_order = Link(link.path, dict(sorted(meant.query.items()))).slot(name)
    noted = store.load(_SHARED_SLOT + in_order, lambda record: f"{name}/{int(record['checksum'], 16):08x}")
    shared = noted or in_order
    slot = next(filter(is_used, (written, own, shared, in_order)), noted or own)
    if slot != shared and not is_used(shared):
        with suppress(OSError):  # Where there is no room, the link itself still finds its slot.
            store.change({_SHARED_SLOT + in_order: record_text({"checksum": slot.rpartition("/")[2]})})
    return slot
