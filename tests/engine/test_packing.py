import pytest

from engine import BadSave
from engine.packing import Packing

PACKING = Packing(100, "too long", "damaged", "cut off")
PACKED = PACKING.pack("Zoë's list, of a few words")


@pytest.mark.parametrize("as_mailed", [PACKED, f"{PACKED[:9]}\r\n{PACKED[9:]}", f"{PACKED})."])
def test_text_comes_back_whatever_a_mail_program_has_added(as_mailed):
    assert PACKING.unpack(as_mailed).decode() == "Zoë's list, of a few words"


@pytest.mark.parametrize(
    ("packed", "cause"),
    [
        (PACKED[:20], "cut off"),
        (PACKED[:9] + PACKED[9:].swapcase(), "damaged"),
        ("é" + PACKED, "damaged"),
        ("A" * 201, "too long"),
        (PACKING._replace(most_bytes=10_000).pack("a" * 10_000), "too long"),
    ],
)
def test_what_does_not_unpack_names_the_cause(packed, cause):
    with pytest.raises(BadSave, match=cause):
        PACKING.unpack(packed)
