"""What a word may mean in one language, however it is typed: with an article, in the plural or in capitals."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.bingo.pictures.topics import ADJECTIVES, LOOK_ALIKES, SMALL_WORDS, VERBS

ARTICLE = re.compile(r"^(?:(?:a|an|the|to|el|la|los|las|un|una|le|les|une|des|der|die|das|ein|eine) |l')")
_ACCENT = re.compile("[\u0300-\u036f]")
_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_PLURALS = {
    "en": (("(?<!s)s", ""), ("(?:(?<=[sxzo])|(?<=[cs]h))es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe")),
    "es": (("(?<=[aeiouáéó])s", ""), ("(?<![aeio])es", ""), ("ces", "z")),
    "fr": (("s", ""), ("x", ""), ("aux", "al")),
    "de": (("(?<=[elr])n", ""), ("e", ""), ("en", ""), ("er", ""), ("s", "")),
}
"""An ending, and what takes its place to turn a plural into a singular."""
_SINGULARS = {"en": (("", "s"), ("y", "ies")), "es": (("", "s"),), "fr": (("", "s"),), "de": (("(?<=[el])", "n"),)}
"""The other way about, for a picture that is called "cherries"."""
_SHORTEST_STEM = 3


class Sense(NamedTuple):
    """One meaning of a word. It may have no topic, or no picture."""

    topic: str
    picture: str
    is_usual: bool = True
    """Whether the word is a name of that picture, and so means it unless its list says otherwise."""


class Vocabulary:
    """The words of one language, each with its senses in the order given."""

    def __init__(self, language: str, words: Iterable[tuple[str, Sense]]) -> None:
        self._language = language
        self._exact: dict[str, list[Sense]] = {}
        self._loose: dict[str, list[Sense]] = {}
        for word, sense in words:
            self._loose.setdefault(plain(word), []).append(sense)
            for spelling in self._spellings(folded(word)):
                self._exact.setdefault(spelling, []).append(sense)

    def senses(self, text: str, *, accents: bool) -> list[Sense]:
        """What a word may mean. If `accents` were not typed it may stand for one with them, unless it is a word too."""
        typed = folded(text)
        word = typed if typed in self._exact else ARTICLE.sub("", typed)
        indexes = (self._exact,) if accents else (self._exact, self._loose)
        having_it = [index for index in indexes if word in index]
        found = next(filter(None, (self._look_up(word, index) for index in having_it or indexes)), [])
        if word == typed:
            return found
        if typed.startswith("to "):
            return [sense for sense in found if sense.topic == VERBS] or [Sense(VERBS, "")]
        return [sense for sense in found if sense.topic not in (VERBS, SMALL_WORDS, ADJECTIVES)]

    def pictures(self, text: str) -> list[str]:
        """Every picture that a word might stand for, whatever its accents."""
        word = ARTICLE.sub("", plain(text))
        forms = (word, *self._other_number(word))
        return [sense.picture for form in forms for sense in self._loose.get(form, ()) if sense.picture]

    def _look_up(self, word: str, index: dict[str, list[Sense]]) -> list[Sense]:
        """A word that is listed in a topic may still be a picture's name in the other number, as "glove" is."""
        senses = index.get(word, [])
        if any(sense.is_usual or sense.topic == LOOK_ALIKES for sense in senses):
            return senses
        others = [sense for form in self._other_number(word) for sense in index.get(form, ())]
        return [*(sense for sense in others if sense.is_usual or not senses), *senses]

    def _other_number(self, word: str) -> Iterator[str]:
        for ending, in_its_place in (*_PLURALS[self._language], *_SINGULARS[self._language]):
            if (found := re.search(f"{ending}$", word)) and found.start() >= _SHORTEST_STEM:
                form = word[: found.start()] + in_its_place
                yield form
                if self._language == "de" and found[0] in ("e", "er"):  # Bäume, Bücher
                    yield _unaccented(form)
                if self._language == "es" and found[0] == "es":  # leones, delfines
                    yield unicodedata.normalize("NFC", re.sub("(?<=[aeiou])(?=[ns]$)", "\u0301", form))
        if self._language == "de" and word.endswith(("el", "er")):  # Äpfel
            yield _unaccented(word)

    def _spellings(self, word: str) -> set[str]:
        """German may spell its umlauts out, and French may leave the accent off a capital."""
        if self._language == "de":
            return {word, word.translate(_UMLAUTS_SPELLED_OUT)}
        return {word, _unaccented(word[:1]) + word[1:]} if self._language == "fr" else {word}


def folded(text: str) -> str:
    """Without capitals or hyphens, and with each accent in one spelling."""
    letters = text.casefold().replace("’", "'").replace("-", " ").replace("œ", "oe")
    return " ".join(unicodedata.normalize("NFKC", letters).split())


def plain(text: str) -> str:
    """Without capitals, accents or hyphens."""
    return _unaccented(folded(text))


def _unaccented(text: str) -> str:
    return text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", text))
