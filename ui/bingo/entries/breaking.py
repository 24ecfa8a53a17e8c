"""Where a line may break. Browsers know more places than these, which can only save a line."""

import re
from functools import lru_cache

SOFT_HYPHEN = "\u00ad"
_LONGEST_WHOLE = 17
"""In letters. It covers "photosynthesis" and "responsibilities"."""
_SHORTEST_START, _SHORTEST_PART = 5, 4

_VOWELS = "aeiouyà-æè-ïò-öø-ýœаеёиоуыэюя"
_CONSONANT = f"[^\\W\\d_{_VOWELS}]"
_STARTS_A_SYLLABLE = f"sch[lmnrw]?|s[pt]r|sp|[cpt]h|ck|pf[lr]?|qu|[bfgkp][lr]|[cdt]r|(?![ьъß]){_CONSONANT}"
_SYLLABLE = f"[{_VOWELS}](?:sch|ch|ck|ph|th|{_CONSONANT})*?(?=(?:{_STARTS_A_SYLLABLE})[{_VOWELS}])"

_SQUARES = (("\u3041", "\u30ff"), ("\u3400", "\u9fff"), ("\uf900", "\ufaff"), ("\U00020000", "\U0003ffff"))
_SQUARE = "".join(map("-".join, _SQUARES))
_OPENS = "（［｛〈《「『【〔"
_NEVER_FIRST = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ\u3099-\u30a0・-ヾ"
_CLOSES = "、。，．！？：；）］｝〉》」』】〕"
_BETWEEN_SQUARES = f"(?<=[{_SQUARE}{_CLOSES}0-9A-Za-z])(?![{_NEVER_FIRST}])(?=[{_OPENS}]?[{_SQUARE}])"
_BY_DICTIONARY = (("\u0e00", "\u0eff"), ("\u1000", "\u109f"), ("\u1780", "\u17ff"))


def hyphenated(text: str) -> str:
    """The text with soft hyphens in each very long word, such as a German compound."""
    if len(text) <= _LONGEST_WHOLE:
        return text
    return re.sub(rf"[^\W\d_]{{{_LONGEST_WHOLE + 1},}}", lambda word: _in_syllables(word[0]), text)


def parts_of(text: str) -> list[tuple[str, str]]:
    """What lies between the places where a line may break, each with the space before it."""
    words = re.findall(rf"(\s*)(\S*?(?:[^\W\d]{{2}}-(?=[^\W\d]{{2}})|{SOFT_HYPHEN})|\S+)", text)
    if text.isascii() or not any(map(is_square, text)):
        return words
    return [
        ("" if place else space, part)
        for space, word in words
        for place, part in enumerate(re.split(_BETWEEN_SQUARES, word))
    ]


def is_square(character: str) -> bool:
    """Whether a character is Chinese or Japanese, which may break between any two."""
    return any(first <= character <= last for first, last in _SQUARES)


def is_by_dictionary(text: str) -> bool:
    """Whether a text has Thai, Lao, Burmese or Khmer in it. Only the browser knows where their words end."""
    return not text.isascii() and any(first <= each <= last for each in text for first, last in _BY_DICTIONARY)


@lru_cache(2048)
def _in_syllables(word: str) -> str:
    """A break needs a consonant on each side: after a vowel, it would too often split a compound as "Hau-saufgabe"."""
    cuts = [0]
    for found in re.finditer(_SYLLABLE, word, re.IGNORECASE):
        at = found.end()
        is_sure = len(found[0]) > 1 and word[found.start() + 1 : at + 1].lower() != "st"  # Halte-stelle, but Meis-ter
        if is_sure and max(cuts[-1] + _SHORTEST_PART, _SHORTEST_START) <= at <= len(word) - _SHORTEST_PART:
            cuts.append(at)
    return SOFT_HYPHEN.join(word[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True))
