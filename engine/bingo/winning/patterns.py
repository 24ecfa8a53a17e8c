"""What a card must show to win. Links and saves hold a pattern's key, so a key never changes its meaning."""

from functools import lru_cache
from typing import NamedTuple

from engine.bingo.cards.varieties import Ninety, SeventyFive, Thirty, Variety
from engine.bingo.winning.shapes import Shape, any_lines, is_picture, shapes_in
from engine.errors import quoted

OWN_NAME = "Your own pattern"
FULL_CARD = "Full card"
"""What 30-ball bingo calls a blackout."""

# Each key has a name, and then either a number of lines or a picture for each size of card from 5×5 down.
STAGES: dict[str, tuple[str, int]] = {
    "line": ("One line", 1),
    "two-lines": ("Two lines", 2),
    "full-house": ("Full house", 3),
}
LINES: dict[str, tuple[str, int]] = {
    "line": ("Any line", 1),
    "two-lines": ("Two lines", 2),
    "three-lines": ("Three lines", 3),
}
PICTURES: dict[str, tuple[str, ...]] = {
    "blackout": ("Blackout", "xxxxx/xxxxx/xxxxx/xxxxx/xxxxx", "xxxx/xxxx/xxxx/xxxx", "xxx/xxx/xxx"),
    "row": ("Any row", "xxxxx:slide", "xxxx:slide", "xxx:slide"),
    "column": ("Any column", "x/x/x/x/x:slide", "x/x/x/x:slide", "x/x/x:slide"),
    "diagonal": ("Either diagonal", "x/.x/..x/...x/....x:turn", "x/.x/..x/...x:turn", "x/.x/..x:turn"),
    "corners": ("Four corners", "x...x////x...x", "x..x///x..x", "x.x//x.x"),
    "stamp": ("Postage stamp, any corner", "xx/xx:turn", "xx/xx:turn", "xx/xx:turn"),
    "block": ("Block of four, anywhere", "xx/xx:slide", "xx/xx:slide"),
    "six-pack": ("Six pack, anywhere", "xxx/xxx:turn:slide", "xxx/xxx:turn:slide", "xxx/xxx:turn:slide"),
    "nine-pack": ("Block of nine, anywhere", "xxx/xxx/xxx:slide", "xxx/xxx/xxx:slide"),
    "frame": ("Picture frame", "xxxxx/x...x/x...x/x...x/xxxxx", "xxxx/x..x/x..x/xxxx", "xxx/x.x/xxx"),
    "small-frame": ("Small frame", "/.xxx/.x.x/.xxx"),
    "plus": ("Plus sign", "..x/..x/xxxxx/..x/..x", "", ".x/xxx/.x"),
    "small-plus": ("Small plus, anywhere", ".x/xxx/.x:slide", ".x/xxx/.x:slide"),
    "x": ("Letter X", "x...x/.x.x/..x/.x.x/x...x", "x..x/.xx/.xx/x..x", "x.x/.x/x.x"),
    "t": ("Letter T", "xxxxx/..x/..x/..x/..x", "", "xxx/.x/.x"),
    "any-t": ("Letter T, any way up", "xxxxx/..x/..x/..x/..x:turn", "", "xxx/.x/.x:turn"),
    "l": ("Letter L", "x/x/x/x/xxxxx", "x/x/x/xxxx", "x/x/xxx"),
    "any-l": ("Letter L, any way up", "x/x/x/x/xxxxx:turn", "x/x/x/xxxx:turn", "x/x/xxx:turn"),
    "c": ("Letter C", "xxxxx/x/x/x/xxxxx", "xxxx/x/x/xxxx", "xxx/x/xxx"),
    "e": ("Letter E", "xxxxx/x/xxxx/x/xxxxx"),
    "h": ("Letter H", "x...x/x...x/xxxxx/x...x/x...x", "", "x.x/xxx/x.x"),
    "n": ("Letter N", "x...x/xx..x/x.x.x/x..xx/x...x", "x..x/xx.x/x.xx/x..x"),
    "u": ("Letter U", "x...x/x...x/x...x/x...x/xxxxx", "x..x/x..x/x..x/xxxx", "x.x/x.x/xxx"),
    "y": ("Letter Y", "x...x/.x.x/..x/..x/..x", "", "x.x/.x/.x"),
    "z": ("Letter Z", "xxxxx/...x/..x/.x/xxxxx", "xxxx/..x/.x/xxxx"),
    "seven": ("Lucky seven", "xxxxx/...x/..x/.x/x", "xxxx/..x/.x/x"),
    "diamond": ("Diamond", "..x/.x.x/x...x/.x.x/..x", "", ".x/x.x/.x"),
    "small-diamond": ("Small diamond", "/..x/.x.x/..x"),
    "kite": ("Kite, any corner", "xx/xx/..x/...x/....x:turn", "xx/xx/..x/...x:turn"),
    "arrow": ("Arrow, any corner", "xxx/xx/x.x/...x/....x:turn"),
    "pyramid": ("Pyramid, any way up", "//..x/.xxx/xxxxx:turn"),
    "railway": ("Railway tracks", ".x.x/.x.x/.x.x/.x.x/.x.x:turn"),
    "ladder": ("Ladder", ".x.x/.xxx/.x.x/.xxx/.x.x"),
    "stairs": ("Staircase", "....x/...xx/..xxx/.xxxx/xxxxx", "...x/..xx/.xxx/xxxx", "..x/.xx/xxx"),
    "checkers": ("Chequerboard", "x.x.x/.x.x/x.x.x/.x.x/x.x.x", "x.x/.x.x/x.x/.x.x"),
    "bow-tie": ("Bow tie", "x...x/xx.xx/xxxxx/xx.xx/x...x"),
    "hourglass": ("Hourglass", "xxxxx/.xxx/..x/.xxx/xxxxx", "xxxx/.xx/.xx/xxxx"),
    "heart": ("Heart", ".x.x/xxxxx/xxxxx/.xxx/..x"),
    "smile": ("Smile", "/.x.x//x...x/.xxx"),
    "tree": ("Fir tree", "..x/.xxx/xxxxx/..x/..x"),
    "aeroplane": ("Aeroplane", "...x/x..x/xxxxx/x..x/...x"),
    "crown": ("Crown", "/x.x.x/x.x.x/xxxxx/xxxxx"),
}


class Pattern(NamedTuple):
    """A card wins when it has covered any one of `shapes`."""

    key: str
    name: str
    shapes: tuple[Shape, ...]


def patterns_for(variety: Variety) -> list[str]:
    """The keys of the named patterns that fit a variety's cards."""
    if isinstance(variety, Ninety):
        return list(STAGES)
    return [*LINES, *(key for key in PICTURES if _picture(key, variety.width))]


@lru_cache(maxsize=128)
def pattern_for(variety: Variety, key: str) -> Pattern:
    """The pattern with this key, or the one that it draws. `ValueError` if it doesn't fit the cards."""
    lines = STAGES if isinstance(variety, Ninety) else LINES
    if key in lines:
        name, count = lines[key]
        return Pattern(key, name, tuple(any_lines(count, variety.height, variety.width)))
    if key in PICTURES and key in patterns_for(variety):
        name = FULL_CARD if isinstance(variety, Thirty) and key == "blackout" else PICTURES[key][0]
        return Pattern(key, name, tuple(shapes_in(_picture(key, variety.width), variety.width)))
    if not is_picture(key, variety.width) or variety.height != variety.width:
        raise ValueError(f"There is no pattern {quoted(key)} for a card of {variety.height}×{variety.width}.")
    shapes = tuple(shape for shape in shapes_in(key, variety.width) if shape - variety.free)
    if not shapes:
        raise ValueError("A pattern needs at least one square that isn't free.")
    return Pattern(key, OWN_NAME, shapes)


def next_pattern(variety: Variety, key: str) -> str | None:
    """The harder pattern that a game usually goes on to with the same calls."""
    last = "full-house" if isinstance(variety, Ninety) else "blackout"
    return {"line": "two-lines", last: None}.get(key, last)


def needed_balls(variety: Variety, pattern: Pattern) -> list[int]:
    """The balls that can help some card. Only in 75-ball bingo do whole columns drop out."""
    if not isinstance(variety, SeventyFive):
        return list(variety.balls)
    columns = {square % variety.width for shape in pattern.shapes for square in shape - variety.free}
    return [ball for ball in variety.balls if (ball - 1) // 15 in columns]


def _picture(key: str, size: int) -> str:
    return dict(zip((5, 4, 3), PICTURES[key][1:], strict=False)).get(size, "")
