"""The short code that is printed on cards: a number in eight characters, and two more that check them.

The checks are sums modulo a prime, one plain and one weighted by place. Together they catch any
slip that touches one or two characters, a swap included.
"""

import unicodedata

from engine.errors import quoted

ALPHABET = "23456789ACDEFHJKMNPRTWX"
BASE = len(ALPHABET)
DIGITS = 8
LENGTH = DIGITS + 2
NUMBERS: int = BASE**DIGITS

_LONGEST_TYPED = 40
_LOOK_ALIKES = str.maketrans("ZSGB", "2568", "-‐‑–—_.")


def write_code(number: int) -> str:
    """The code for a number below `NUMBERS`."""
    digits = [number // BASE**place % BASE for place in range(DIGITS)]
    plain, weighted = _sums(digits)
    last = (DIGITS + 1) * plain - weighted  # With these two, both sums come to nothing.
    text = "".join(ALPHABET[digit % BASE] for digit in [*digits, -plain - last, last])
    return f"{text[:5]}-{text[5:]}"


def read_code(code: str) -> int:
    """The number in a code, typed in either case and with any spaces or dashes."""
    if not isinstance(code, str) or len(code) > _LONGEST_TYPED:
        raise ValueError(f"{quoted(code)} is not a card code. A code has {LENGTH} letters and digits.")
    text = "".join(unicodedata.normalize("NFKC", code).upper().translate(_LOOK_ALIKES).split())
    if len(text) != LENGTH:
        raise ValueError(f"A card code has {LENGTH} letters and digits, and {quoted(code)} has {len(text)}.")
    if strays := [character for character in text if character not in ALPHABET]:
        raise ValueError(f"A card code never has {quoted(strays[0])} in it. Look at the card again.")
    digits = [ALPHABET.index(character) for character in text]
    if any(_sums(digits)):
        raise ValueError(f"There is a slip in the code {quoted(code)}. Look at the card again.")
    return sum(digit * BASE**place for place, digit in enumerate(digits[:DIGITS]))


def _sums(digits: list[int]) -> tuple[int, int]:
    return sum(digits) % BASE, sum(place * digit for place, digit in enumerate(digits, 1)) % BASE
