"""Text made short and safe for a link: deflated, in URL-safe base 64 with no padding."""

import binascii
import zlib
from typing import NamedTuple

from engine.errors import BadSave


class Packing(NamedTuple):
    """For one kind of text: the most bytes that it may have, and the sentence for each way to be refused."""

    most_bytes: int
    too_long: str
    damaged: str
    cut_off: str

    def pack(self, text: str) -> str:
        """The text in letters, digits, hyphens and underscores; or `ValueError` if it is too long."""
        data = text.encode(errors="ignore")  # A field's length limit can cut an emoji in half.
        if len(data) > self.most_bytes:
            raise ValueError(self.too_long)
        return binascii.b2a_base64(zlib.compress(data, 9)).decode().translate(str.maketrans("+/", "-_", "=\n"))

    def unpack(self, packed: str) -> bytes:
        """What was packed, or `BadSave`. It never takes more than the limit, however much a few bytes ask for.

        A line end or a full stop that a mail program has put in is passed over. zlib's own sum catches damage.
        """
        if len(packed) > 2 * self.most_bytes:
            raise BadSave(self.too_long)
        inflater = zlib.decompressobj()
        try:
            deflated = binascii.a2b_base64(packed.translate(str.maketrans("-_", "+/")) + "==")
            data = inflater.decompress(deflated, self.most_bytes + 1)
        except (zlib.error, ValueError):
            raise BadSave(self.damaged) from None
        if len(data) > self.most_bytes:
            raise BadSave(self.too_long)
        if not inflater.eof:
            raise BadSave(self.cut_off)
        return data
