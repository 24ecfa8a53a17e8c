"""Small pieces of English that every game's messages need, and how a person's own text goes into them."""

import re
import unicodedata
from collections.abc import Iterable

YOU = "You"
"""The name of a person who has given none. A sentence about them is said to them."""

_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"
_OPENS_AN_ISOLATE = ("LRI", "RLI", "FSI")
_STEERS = {"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "PDF", "PDI", "B", *_OPENS_AN_ISOLATE}
"""The bidirectional classes of the characters that can reorder the words around them."""
_JOINER = "\u200d"
_ADDS_TO_AN_EMOJI = "[\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
_FLAG_LETTERS_AT_THE_END = "[\U0001f1e6-\U0001f1ff]*$"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """The items as in a sentence: "A, B and C"."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def verb_for(name: str, verb: str) -> str:
    """A verb such as "wins" or "is", in the form that follows a player's name."""
    return {"is": "are", "has": "have"}.get(verb, verb.removesuffix("s")) if name == YOU else verb


def does(name: str, verb: str) -> str:
    """A player with a verb: "Ann wins", or "You win"."""
    return f"{name} {verb_for(name, verb)}"


def possessive(name: str) -> str:
    """A player as an owner: "Ann's", or "Your"."""
    return "Your" if name == YOU else f"{name}'s"


def mid_sentence(name: str) -> str:
    """A player's name, or its possessive, where it doesn't begin the sentence."""
    return name.lower() if name in (YOU, "Your") else name


def language_code(tag: str) -> str:
    """A tag's language, without its region: `es-MX` is `es`. Android writes `es_MX`."""
    return tag.replace("_", "-").partition("-")[0].lower() or "en"


def searchable(text: str) -> str:
    """The text without capitals or accents, for a search that forgives both."""
    plain = text.strip().casefold()
    return plain if plain.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", plain))


def is_ordinary(character: str) -> bool:
    """Whether a character can be in a line of text. Joiners can, and so can an emoji that is newer than Python."""
    return unicodedata.category(character) not in ("Cc", "Cs", "Zl", "Zp")


def isolated(text: str) -> str:
    """Somebody's own text, ready to go into a sentence: if it could turn that round, it is put in a Unicode isolate."""
    if text.isascii() or _STEERS.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return _ISOLATE + for_its_own_box(text) + _END_OF_ISOLATE


def for_its_own_box(text: str) -> str:
    """The text for a place that isolates it, such as `<bdi>`: with no isolate around it, and no way to break out."""
    inside = text[1:-1]
    return inside if text == _ISOLATE + inside + _END_OF_ISOLATE and inside == _balanced(inside) else _balanced(text)


def _balanced(text: str) -> str:
    """The text, closing just the isolates that it opens. A new paragraph would close them all, so it has none."""
    if text.isascii():
        return text
    kept, depth = [], 0
    for character in text:
        kind = unicodedata.bidirectional(character)
        if kind == "PDI" and not depth:
            continue
        depth += (kind in _OPENS_AN_ISOLATE) - (kind == "PDI")
        kept.append(" " if kind == "B" else character)
    return "".join(kept) + _END_OF_ISOLATE * depth


def shortened(text: str, longest: int) -> str:
    """The text; or at most `longest` characters of it and an ellipsis, never cut inside a letter or an emoji."""
    if len(text) <= longest:
        return text
    end = next((end for end in range(longest, 0, -1) if _can_part(text[:end], text[end])), longest)
    return _balanced(text[:end] + "…")


def _can_part(before: str, following: str) -> bool:
    is_attached = unicodedata.category(following).startswith("M") or re.match(_ADDS_TO_AN_EMOJI, following)
    is_half_a_flag = len(re.findall(_FLAG_LETTERS_AT_THE_END, before)[0]) % 2
    return not (is_attached or is_half_a_flag or before.endswith(_JOINER))
