"""Telling a header from an entry, and what its words say about the columns."""

import re
from collections.abc import Sequence

from engine.bingo.wordlist.cells import OTHER_SCRIPT, Row, is_most


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Links rely on these sets: see `linked`. A new word goes in those below.
ANSWER_HEADS = _words(
    "answer word term vocabulary vocab entry item solution wort antwort mot réponse palabra respuesta"
)
CLUE_HEADS = _words(
    "clue question definition meaning hint prompt description translation problem call "
    "frage hinweis définition indice pregunta pista definición"
)
COUNTER_HEADS = _words("# no nr n id number")
LONE_HEADS = _words("answer word term vocabulary vocab") | {"word list"}
_COMMON_HEADS = (ANSWER_HEADS | CLUE_HEADS | COUNTER_HEADS) | _words(
    "front back note example country state capital element symbol "
    "english spanish french german italian welsh irish latin"
)

_MORE_ANSWER_HEADS = _words(
    "headword keyword lemma begriff vokabel terme término parola palavra слово 单词 單字 単語 단어"
)
_MORE_CLUE_HEADS = _words(
    "def gloss bedeutung übersetzung erklärung traduction signification significado traducción traduzione tradução "
    "перевод значение 释义 意思 意味 뜻 의미"
)
_LANGUAGES = _words(
    "arabic chinese czech danish dutch finnish greek hebrew hindi hungarian indonesian japanese korean mandarin "
    "norwegian persian polish portuguese romanian russian swedish thai turkish ukrainian urdu vietnamese "
    "deutsch englisch französisch spanisch italienisch latein russisch français francais anglais allemand espagnol "
    "italien español espanol inglés ingles francés alemán italiano inglese português inglês nederlands engels "
    "hollandais néerlandais portugais russe chinois japonais niederländisch türkisch polnisch chinesisch "
    "tedesco francese spagnolo duits frans spaans niemiecki tyska franska spanska cymraeg gaeilge ingilizce "
    "polski angielski svenska engelska dansk norsk engelsk suomi türkçe русский английский "
    "中文 英文 英语 日本語 英語 한국어 영어 "
    "ar cn de en eng es fr it ja jp ko kr nl pl pt ru sv th tr vi zh"
)
_OTHER_HEADS = _words(
    "category topic theme unit week lesson chapter level tag type pos gender article plural sentence phrase name "
    "expression reading pronunciation phonetic ipa pinyin hanzi kanji kana hiragana romaji image audio source target"
)
_ALL_HEADS = _COMMON_HEADS | _MORE_ANSWER_HEADS | _MORE_CLUE_HEADS | _LANGUAGES | _OTHER_HEADS
_KNOWN = {head.casefold().removesuffix("s") for head in _ALL_HEADS}
_COMPARED = 50  # Rows and columns.


def head_of(cell: str) -> str:
    """A header's cell as the sets here spell it."""
    return cell.partition("(")[0].casefold().strip(" :.").removesuffix("s")


def names_answers(cell: str) -> bool:
    """Whether a header's cell says that its column holds the answers."""
    return head_of(cell) in ANSWER_HEADS | _MORE_ANSWER_HEADS


def names_clues(cell: str) -> bool:
    """Whether a header's cell, such as `Clue` or `English meaning`, says that its column holds the clues."""
    return not (CLUE_HEADS | _MORE_CLUE_HEADS).isdisjoint(_parts(cell))


def names_nothing_to_call(cell: str) -> bool:
    """Whether a header's cell, such as `Week` or `Image`, says that its column is only about the entry."""
    return head_of(cell) in COUNTER_HEADS - {"number"} | _words("unit week lesson chapter level tag image audio")


def is_common_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row names its columns in the commonest words, or alone has capitals. Links rely on this."""
    heads = [head_of(cell) for cell in row.cells if cell]
    if sum(head in _COMMON_HEADS for head in heads) > 1 or (
        heads[0] in LONE_HEADS and any(map(str.istitle, row.cells))
    ):
        return True
    is_capitalised = all(cell.isalpha() and cell.istitle() for cell in row.cells if cell)
    return (
        is_capitalised and len(below) > 2 and all(cell[0].islower() for other in below for cell in other.cells if cell)
    )


def is_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row names its columns: in known words, or with a word over numbers or over another script."""
    if is_common_header(row, below) or is_bingo(row):
        return True
    if len(below) < 2 or is_most([_count_known(other) > 1 for other in below[:3]]):  # A list of languages.
        return False
    if _count_known(row) > 1:
        return True
    is_terse = all(len(cell.split()) < 4 and not cell[:1].isdigit() for cell in row.cells)
    return is_terse and any(_stands_out(row, place, below[:_COMPARED]) for place in range(len(row.cells[:_COMPARED])))


def may_be_header(row: Row) -> bool:
    """Whether a row that was kept has one word of a header, as `Animal, Definition` has."""
    return row.filled > 1 and any(cell[:1].isupper() and head_of(cell) in _KNOWN for cell in row.cells)


def is_bingo(row: Row) -> bool:
    """Whether a row is the top of a card."""
    return row.key.upper() == "B, I, N, G, O"


def _parts(cell: str) -> list[str]:
    """A short cell's first and last word."""
    words = re.split("[ _]", head_of(cell))
    return [words[0], words[-1]] if len(words) < 4 else []


def _count_known(row: Row) -> int:
    """How many cells are known words, or are made of them as `English word` and `word_en` are."""
    return sum(bool(parts := _parts(cell)) and _KNOWN.issuperset(parts) for cell in row.cells[:_COMPARED])


def _stands_out(row: Row, place: int, below: Sequence[Row]) -> bool:
    kinds = [_kind(cell) for other in below if other.filled > 1 and (cell := other.cell(place))]
    kind = _kind(row.cells[place])
    return len(kinds) > 3 and len(set(kinds)) == 1 and kind in ("latin", "other script") and kinds[0] not in (kind, "")


def _kind(cell: str) -> str:
    if re.search(OTHER_SCRIPT, cell) or re.search("[α-ωά-ώ]{2}", cell):
        return "other script"
    return "number" if re.fullmatch(r"[\d.]+", cell) else "latin" if re.search("[a-zA-Z]{2}", cell) else ""
