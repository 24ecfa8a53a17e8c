"""From a text file's bytes to text, through chardet."""

import re
from math import log

from chardet import detect_all

from engine.bingo.cards.entries import TOO_LARGE, is_too_large
from engine.bingo.wordlist.files.encodings import DETECTED
from engine.bingo.wordlist.source import HOW_TO_PASTE
from engine.bingo.wordlist.switches import Version
from engine.errors import quoted

_TRIED = ("ascii", "utf_8_sig", "utf_16", "utf_32", *DETECTED)
_MOST_VERSIONS = 3
_JUDGED = 20_000
_SIGN_IN_ITS_PLACE = re.compile(
    r"(?<=[a-zA-Z])’(?=(?:s|t|d|m|ll|re|ve|clock)?\b)|(?<![^\s,;\"(])[‘“«¿¡•](?=[\w ])|(?<=[!-~])[”»…](?!\w)"
    r"|(?<=[\d ])[–—×÷·±\xa0](?=[\d ])|(?<!\w)[£€¥](?= ?\d)|(?<=[\d ])[€¢](?!\w)"
    r"|(?<![^\W\d])(?:°[CF]?|[½¼¾])(?![^\W\d])|(?<=[\dmxyab)])[²³](?![^\W\d])"
)
_LETTER_OUT_OF_PLACE = re.compile(
    r"(?<=[a-z])[À-ÖØ-Þ]|(?<=[a-zA-Z])(?:[\u0370-\u0eff]|[^\w\s\0-\x7f’–—…·\u0300-\u036f\u3000-\uffef](?=[a-z]))"
)


def decoded(data: bytes, encoding: str | None) -> tuple[Version, ...]:
    """The file's text in the encoding that is given, or else in the likeliest few."""
    if is_too_large(data):
        raise ValueError(TOO_LARGE)
    if encoding:
        try:
            return (Version(data.decode(encoding, errors="replace")),)
        except (LookupError, UnicodeError):
            raise ValueError(f"There is no encoding called {quoted(encoding)}.") from None
    found = detect_all(
        data, ignore_threshold=True, max_bytes=len(data) or 1, include_encodings=_TRIED, compat_names=False
    )
    if not found[0]["encoding"]:
        raise ValueError(f"This file is not plain text, or it is cut short. {HOW_TO_PASTE}")
    confidences = {"cp1252": 0.0} | {each["encoding"] or "": each["confidence"] for each in found}
    costs: dict[str, float] = {}
    for name, confidence in confidences.items():
        text = data.decode(name, errors="replace")
        cost = _cost(text, confidence * (1.05 if name == "cp1252" else 1))  # It is the commonest, so it wins a tie.
        costs[text] = min(cost, costs.get(text, cost))
    best = sorted(costs, key=costs.__getitem__)[:_MOST_VERSIONS]
    return tuple(Version(text, costs[text] - costs[best[0]], "Other letters") for text in best)


def _cost(text: str, confidence: float) -> float:
    """chardet knows languages by their letters. It takes the signs of `it’s`, `3 × 4` and `20°C` for letters too."""
    judged = text[:_JUDGED]
    odd = len(judged) - len(judged.encode("ascii", errors="ignore")) or 1
    in_place, out_of_place = (len(each.findall(judged)) / odd for each in (_SIGN_IN_ITS_PLACE, _LETTER_OUT_OF_PLACE))
    return -log(confidence + 0.001) / 1.5 - 4 * in_place**2 + 3 * out_of_place
