"""Pictures in a list are plain text: an emoji, or `[image 3fa9c1d2]` for a teacher's own.

This module finds them in a text, and finds them for a word. How they look is no concern of the engine.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.bingo.cards.entries import LONGEST_CELL, Entry

LANGUAGES = ("en", "es", "fr", "de")
OWN_IMAGE = r"\[image [0-9a-f]{8}\]"

# Signs that have a use in ordinary text, such as © and ↔, are pictures only with U+FE0F, the mark of an emoji.
_EMOJI = "(?:[\u231a-\u23ff\u25fd-\u27bf\u2b1b-\u2b55\U0001f000-\U0001faff]|[#*0-9]\ufe0f?\u20e3|.\ufe0f)"
_STYLE = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_PICTURE = re.compile(f"{OWN_IMAGE}|{_EMOJI}{_STYLE}(?:\u200d.{_STYLE})*")
_ARTICLE = re.compile(r"^(?:(?:a|an|the|to|el|la|los|las|un|una|le|les|une|des|der|die|das|ein|eine) |l')")
_ACCENT = re.compile("[\u0300-\u036f]")
_PLURALS = {
    "en": (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("", "s"), ("y", "ies")),
    "es": (("s", ""), ("es", ""), ("", "s")),
    "fr": (("s", ""), ("x", ""), ("aux", "al"), ("", "s")),
    "de": (("n", ""), ("e", ""), ("en", ""), ("er", ""), ("s", ""), ("", "n")),
}
"""An ending, and what takes its place to turn a plural into a singular, or the other way about."""
_SHORTEST_STEM = 3

_UNSUITABLE = {
    "rude": "🖕 🤘 🤬 💩",
    "weapons and war": "🔫 🗡 ⚔ 💣 🧨 🏹 🪓 🪒 🪖",
    "alcohol": "🍶 🍾 🍷 🍸 🍹 🍺 🍻 🥂 🥃 🥴",
    "tobacco and drugs": "🚬 🚭 💊 💉",
    "gambling": "🎰",
    "sex and underwear": "🏩 🔞 🫦 💋 👙 🩲 👯 👯\u200d♂ 👯\u200d♀",
    "blood and death": "🩸 ☠ ⚰ ⚱ 🪦",
}
"""What is never offered to a primary class, in `bare` spelling. It is still drawn in a list that has it."""
_UNSUITABLE_HINTS = re.compile(r"\b(?:weapon|arma|arme|waffe|killer|sexy|flirt\w*|lmao|dope)\b")
"""Unicode's hints for pictures that are harmless in themselves: "weapon" would find a kitchen knife."""


class Pictured(NamedTuple):
    """A text with its pictures set apart. If there are words on both sides of one, all of it is `words`."""

    pictures: tuple[str, ...]
    words: str


def own_images(texts: Iterable[str]) -> list[str]:
    """The teacher's images that the texts name, each once."""
    return list(dict.fromkeys(re.findall(OWN_IMAGE, "\n".join(texts))))


def bare(picture: str) -> str:
    """A picture in the one spelling that a set knows it by."""
    return picture.replace("\ufe0f", "")


class PictureSet:
    """The emoji that can be drawn. `names` has each one's name in each of `LANGUAGES`, the most wanted first."""

    def __init__(self, names: Mapping[str, Sequence[str]]) -> None:
        self.names = {bare(picture): each for picture, each in names.items()}

    def pieces(self, text: str) -> list[str]:
        """The text cut at its pictures: words first, and then pictures and words in turn."""
        pieces, start = [], 0
        for found in _PICTURE.finditer(text):
            if found[0].startswith("[image") or bare(found[0]) in self.names:
                pieces += [text[start : found.start()], found[0]]
                start = found.end()
        return [*pieces, text[start:]]

    def split(self, text: str) -> Pictured:
        """The pictures that a text starts or ends with, and the rest of it."""
        pieces = self.pieces(text)
        before, after = pieces[0].strip(), pieces[-1].strip()
        if len(pieces) == 1 or (before and after) or "".join(pieces[2:-1:2]).strip():
            return Pictured((), text)
        return Pictured(tuple(pieces[1::2]), before or after)

    def name(self, picture: str, language: str = "en") -> str:
        """What a picture is called, in English if not in that language. A teacher's image has no name."""
        names = self.names.get(bare(picture))
        return names[LANGUAGES.index(language) if language in LANGUAGES else 0] if names else ""

    def in_words(self, text: str, language: str = "en") -> str:
        """The words that stand beside a text's pictures; or, with none, the text with each picture named."""
        pictures, words = self.split(text)
        if pictures and any(map(str.isalnum, words)):
            return words
        named = (f" {self.name(piece, language)} " if n % 2 else piece for n, piece in enumerate(self.pieces(text)))
        return " ".join("".join(named).split())

    def on_cards(self, answers: Sequence[str], show: str, language: str = "en") -> list[Pictured]:
        """What the squares show. Where that would make two look alike, they show both picture and word."""

        def face(answer: str, show: str) -> Pictured:
            pictures, words = whole = self.split(answer)
            if not pictures or show == "typed":
                return whole
            words = words or self.in_words(answer, language)
            return Pictured(() if show == "word" and words else pictures, "" if show == "picture" else words)

        faces = [face(answer, show) for answer in answers]
        looks = [bare(str(each)) for each in faces]
        first = {look: place for place, look in reversed(list(enumerate(looks)))}
        alike = {look for place, look in enumerate(looks) if first[look] != place}
        return [face(answer, "both") if look in alike else each for answer, each, look in zip(answers, faces, looks)]  # noqa: B905


class Finder:
    """Looks pictures up by word, among those that suit a primary class.

    For each picture and each of `LANGUAGES`, `keywords` has its other names, a semicolon, and words that only hint at
    it: "bicycle,cycle;ride,pedal". Hints serve a search, but would make poor suggestions: "under" hints at a koala.
    """

    def __init__(self, pictures: PictureSet, keywords: Mapping[str, Sequence[str]]) -> None:
        unsuitable = {picture for group in _UNSUITABLE.values() for picture in group.split()}
        self._pictures = pictures
        self._keywords = {picture: words for picture, words in keywords.items() if bare(picture) not in unsuitable}

    def search(self, query: str, language: str = "en") -> list[str]:
        """The pictures for what has been typed so far, in any language, best first."""
        typed = _ARTICLE.sub("", _plain(query))
        starts = [f" {word}" for word in typed.split()]
        begun = [picture for picture, words in self._all_words.items() if all(start in words for start in starts)]
        pasted = set(map(bare, self._pictures.pieces(query)[1::2]))
        best = [
            *(picture for picture in self._keywords if pasted and bare(picture) in pasted),
            *(picture for each in (language, *LANGUAGES) for picture in self._named(query, each)),
            *(picture for picture in begun if f" {typed}" in f" {_plain(self._pictures.name(picture, language))}"),
        ]
        return list(dict.fromkeys([*best, *begun]))

    def illustrated(self, entries: Sequence[Entry], language: str = "en") -> tuple[Entry, ...]:
        """The entries, with a picture in front of each answer that has none and that names one. None is used twice.

        The answers are read in the language in which most of them name a picture, and so are the clues, which may be
        their translations.
        """
        taken = {bare(each) for entry in entries for each in self._pictures.pieces(entry.answer)[1::2]}
        tongues = [self._language_of([entry[side] or "" for entry in entries], language) for side in (0, 1)]

        def illustrate(entry: Entry) -> Entry:
            named = (
                each for cell, tongue in zip(entry, tongues, strict=True) for each in self._named(cell or "", tongue)
            )
            picture = next((each for each in named if bare(each) not in taken), "")
            taken.add(bare(picture))
            return with_picture(entry, picture)

        return tuple(entry if self._pictures.pieces(entry.answer)[1:] else illustrate(entry) for entry in entries)

    def _language_of(self, words: Sequence[str], likeliest: str) -> str:
        named = {each: sum(any(self._named(word, each)) for word in words) for each in (likeliest, *LANGUAGES)}
        best = max(named, key=named.__getitem__)
        return best if 3 * named[best] >= len(words) else likeliest  # "The" and "pain" are French only by chance.

    def _named(self, text: str, language: str) -> Iterator[str]:
        """The pictures that a word names, with or without its article, in the singular or the plural."""
        word, index = _ARTICLE.sub("", _plain(text)), self._by_name.get(language, {})
        yield from index.get(word, ())
        for ending, in_its_place in _PLURALS.get(language, ()):
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                yield from index.get(word.removesuffix(ending) + in_its_place, ())

    @cached_property
    def _by_name(self) -> dict[str, dict[str, list[str]]]:
        indexes: dict[str, dict[str, list[str]]] = {language: {} for language in LANGUAGES}
        for picture, keywords in self._keywords.items():
            for language, name, more in zip(LANGUAGES, self._pictures.names[bare(picture)], keywords, strict=True):
                for word in {_plain(each) for each in (name, *more.partition(";")[0].split(",")) if each}:
                    indexes[language].setdefault(word, []).append(picture)
        return indexes

    @cached_property
    def _all_words(self) -> dict[str, str]:
        names = self._pictures.names
        words = {
            picture: _plain(re.sub("[,;]", " ", " ".join([*names[bare(picture)], *keywords])))
            for picture, keywords in self._keywords.items()
        }
        return {picture: " " + _UNSUITABLE_HINTS.sub("", each) for picture, each in words.items()}


def with_picture(entry: Entry, picture: str) -> Entry:
    """The entry with a picture in front of its answer, if there is room."""
    answer = f"{picture} {entry.answer}".strip()
    return entry._replace(answer=answer) if len(answer) <= LONGEST_CELL else entry


def _plain(text: str) -> str:
    """Without capitals, accents or hyphens."""
    letters = text.casefold().replace("’", "'").replace("-", " ")
    return " ".join((letters if letters.isascii() else _ACCENT.sub("", unicodedata.normalize("NFKD", letters))).split())
