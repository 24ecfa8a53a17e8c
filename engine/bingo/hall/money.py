"""Play money. It is counted in whole cents, and read and written as dollars."""

import re

from engine.errors import quoted

DOLLAR = 100
MOST_CENTS = 1_000_000 * DOLLAR

_LONGEST_AMOUNT = 30
_AMOUNT = re.compile(r"(?=.*\d)(\d*|\d{1,3}(?:[, ]\d{3})+)(?:[.,](\d{0,2}))?")


def in_dollars(cents: int) -> str:
    """An amount as people write it: `$1,050.25`."""
    return f"${cents // DOLLAR:,}.{cents % DOLLAR:02}"


def read_cents(amount: object) -> int:
    """The cents in an amount of dollars, given as `50`, `12.5`, `"$1,000.00"` or `"12,50"`."""
    text = f"{amount:.6f}".rstrip("0") if isinstance(amount, float) else str(amount)
    text = " ".join(text[: _LONGEST_AMOUNT + 1].replace("$", " ").split())
    if text.startswith(("-", "\N{MINUS SIGN}")):
        raise ValueError(f"Money can't be negative, as {quoted(amount)} is.")
    if len(text) > _LONGEST_AMOUNT or not (match := _AMOUNT.fullmatch(text)):
        raise ValueError(f"{quoted(amount)} is not an amount of money. Write dollars and cents, as in 50 or 12.50.")
    cents = int(re.sub("[, ]", "", match[1]) + (match[2] or "").ljust(2, "0"))
    if cents > MOST_CENTS:
        raise ValueError(f"The most that anyone can start with is {in_dollars(MOST_CENTS)}.")
    return cents
