"""Pictures in a list are plain text: an emoji, or `[image 3fa9c1d2]` for a teacher's own.

This module finds them in a text, and finds them for a word. How they look is no concern of the engine.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.bingo.cards.entries import LONGEST_CELL, Entry
from engine.bingo.pictures.context import meant
from engine.bingo.pictures.topics import TOPICS, topic_of
from engine.bingo.pictures.vocabulary import ARTICLE, Sense, Vocabulary, folded, plain

LANGUAGES = ("en", "es", "fr", "de")
OWN_IMAGE = r"\[image [0-9a-f]{8}\]"

# Signs that have a use in ordinary text, such as © and ↔, are pictures only with U+FE0F, the mark of an emoji.
_EMOJI = "(?:[\u231a-\u23ff\u25fd-\u27bf\u2b1b-\u2b55\U0001f000-\U0001faff]|[#*0-9]\ufe0f?\u20e3|.\ufe0f)"
_STYLE = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_PICTURE = re.compile(f"{OWN_IMAGE}|{_EMOJI}{_STYLE}(?:\u200d.{_STYLE})*")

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
    Last comes Unicode's name for the picture's subgroup, such as "food-fruit".
    """

    def __init__(self, pictures: PictureSet, keywords: Mapping[str, Sequence[str]]) -> None:
        unsuitable = {picture for group in _UNSUITABLE.values() for picture in group.split()}
        self._pictures = pictures
        self._keywords = {picture: words for picture, words in keywords.items() if bare(picture) not in unsuitable}

    def search(self, query: str, language: str = "en") -> list[str]:
        """The pictures for what has been typed so far, in any language, best first."""
        typed = ARTICLE.sub("", plain(query))
        starts = [f" {word}" for word in typed.split()]
        begun = [picture for picture, words in self._all_words.items() if all(start in words for start in starts)]
        pasted = set(map(bare, self._pictures.pieces(query)[1::2]))
        languages = sorted(LANGUAGES, key=lambda each: each != language)
        best = [
            *(picture for picture in self._keywords if pasted and bare(picture) in pasted),
            *(picture for each in languages for picture in self._vocabularies[each].pictures(query)),
            *(picture for picture in begun if f" {typed}" in f" {plain(self._pictures.name(picture, language))}"),
        ]
        offered = {bare(picture): picture for picture in self._keywords}
        return list(dict.fromkeys(offered[bare(picture)] for picture in (*best, *begun)))

    def illustrated(self, entries: Sequence[Entry], language: str = "en") -> tuple[Entry, ...]:
        """The entries, with a picture in front of each answer that has none and that names one. None is used twice.

        The answers are read in the language that knows most of them, and so are the clues, which may be their
        translations. A word with several meanings has the one that suits its list.
        """
        taken = {bare(each) for entry in entries for each in self._pictures.pieces(entry.answer)[1::2]}
        sides = ([self._pictures.split(entry[side] or "").words for entry in entries] for side in (0, 1))
        senses = meant([*map(_of_both, *(self._senses(words, language) for words in sides))])

        def illustrate(entry: Entry, senses: list[Sense]) -> Entry:
            if self._pictures.pieces(entry.answer)[1:]:
                return entry
            picture = next((each for _, each, _ in senses if each and bare(each) not in taken), "")
            taken.add(bare(picture))
            return with_picture(entry, picture)

        return tuple(map(illustrate, entries, senses))

    def _senses(self, words: Sequence[str], likeliest: str) -> list[list[Sense]]:
        """Once a list has an accent, its writer can type them, and a word without one is meant so."""
        accents = any(plain(word) != folded(word) for word in words)
        readings = {
            language: [self._vocabularies[language].senses(word, accents=accents) for word in words]
            for language in dict.fromkeys((likeliest, *LANGUAGES))
            if language in LANGUAGES
        }
        best = max(readings.values(), key=lambda senses: sum(map(bool, senses)))
        if 3 * sum(map(bool, best)) >= len(words):  # "The" and "pain" are French only by chance.
            return best
        return readings.get(likeliest, [[] for _ in words])

    @cached_property
    def _vocabularies(self) -> dict[str, Vocabulary]:
        return {language: Vocabulary(language, self._words_in(language)) for language in LANGUAGES}

    def _words_in(self, language: str) -> Iterator[tuple[str, Sense]]:
        place = LANGUAGES.index(language)
        for picture, keywords in self._keywords.items():
            sense = Sense(topic_of(bare(picture), keywords[-1]), picture)
            names = (self._pictures.name(picture, language), *keywords[place].partition(";")[0].split(","))
            yield from ((name, sense) for name in names if name)
        for name, topic in TOPICS.items():
            for item in getattr(topic, language).split():
                word, _, picture = item.replace("_", " ").partition("=")
                yield word, Sense(name, picture, is_usual=False)

    @cached_property
    def _all_words(self) -> dict[str, str]:
        names = self._pictures.names
        words = {
            picture: plain(re.sub("[,;]", " ", " ".join([*names[bare(picture)], *keywords[:-1]])))
            for picture, keywords in self._keywords.items()
        }
        return {picture: " " + _UNSUITABLE_HINTS.sub("", each) for picture, each in words.items()}


def with_picture(entry: Entry, picture: str) -> Entry:
    """The entry with a picture in front of its answer, if there is room."""
    answer = f"{picture} {entry.answer}".strip()
    return entry._replace(answer=answer) if len(answer) <= LONGEST_CELL else entry


def _of_both(answer: list[Sense], clue: list[Sense]) -> list[Sense]:
    """What an entry may mean. A clue that is a translation settles it: a "bat" that is a "murciélago" flies."""
    topics = {sense.topic for sense in clue}
    shared = [sense for sense in answer if sense.topic in topics]
    return shared + [sense for sense in clue if any(sense.topic == each.topic for each in shared)] or answer or clue
