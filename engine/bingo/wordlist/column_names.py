"""The words that name a list's columns, and telling a row of them, a header, from an entry."""

import re
from collections.abc import Sequence

from engine.bingo.wordlist.cells import OTHER_SCRIPT, Row, is_most


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_FOR_ANSWERS = _words(
    "answer word term vocabulary vocab entry item solution headword keyword lemma wort antwort begriff vokabel "
    "mot réponse terme palabra respuesta término parola palavra слово 单词 單字 単語 단어"
)
_FOR_CLUES = _words(
    "clue question definition def gloss meaning hint prompt description translation problem call "
    "frage hinweis bedeutung übersetzung erklärung définition indice traduction signification "
    "pregunta pista definición significado traducción traduzione tradução перевод значение 释义 意思 意味 뜻 의미"
)
_FOR_NUMBERING = _words("# no nr n id")
_FOR_WHOLE_LIST = _words("answer word term vocabulary vocab") | {"word list"}
_SURE = (_FOR_ANSWERS | _FOR_CLUES | _FOR_NUMBERING) | _words(
    "number front back note example country state capital element symbol "
    "english spanish french german italian welsh irish latin"
)
"""Two of these make a header, whatever stands below them."""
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
_OTHERS = _words(
    "category topic theme unit week lesson chapter level tag type pos gender article plural sentence phrase name "
    "expression reading pronunciation phonetic ipa pinyin hanzi kanji kana hiragana romaji image audio source target"
)
_KNOWN = {name.casefold().removesuffix("s") for name in _SURE | _LANGUAGES | _OTHERS}
_COMPARED = 50  # Rows and columns.


def _as_name(cell: str) -> str:
    """A header's cell as the sets here spell it: `Words (English):` is `word`."""
    return cell.partition("(")[0].casefold().strip(" :.").removesuffix("s")


def names_answers(cell: str) -> bool:
    """Whether a header's cell says that its column holds the answers."""
    return _as_name(cell) in _FOR_ANSWERS


def names_clues(cell: str) -> bool:
    """Whether a header's cell, such as `Clue` or `English meaning`, says that its column holds the clues."""
    return not _FOR_CLUES.isdisjoint(_parts(cell))


def names_numbering(cell: str) -> bool:
    """Whether a header's cell, such as `No.`, says that its column only counts the rows."""
    return _as_name(cell) in _FOR_NUMBERING


def names_whole_list(cell: str) -> bool:
    """Whether a cell, such as `Words`, can stand alone over a list."""
    return _as_name(cell) in _FOR_WHOLE_LIST


def names_nothing_to_call(cell: str) -> bool:
    """Whether a header's cell, such as `Week` or `Image`, says that its column is only about the entry."""
    return _as_name(cell) in _FOR_NUMBERING | _words("unit week lesson chapter level tag image audio")


def is_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row names its columns: in known words, by its capitals, or as words over numbers or another script."""
    if is_bingo(row) or sum(_as_name(cell) in _SURE for cell in row.cells) > 1:
        return True
    if (names_whole_list(row.first) and any(map(str.istitle, row.cells))) or _alone_has_capitals(row, below):
        return True
    if len(below) < 2 or is_most([_count_known(other) > 1 for other in below[:3]]):  # A list of languages.
        return False
    if _count_known(row) > 1:
        return True
    is_terse = all(len(cell.split()) < 4 and not cell[:1].isdigit() for cell in row.cells)
    return is_terse and any(_stands_out(row, place, below[:_COMPARED]) for place in range(len(row.cells[:_COMPARED])))


def may_be_header(row: Row) -> bool:
    """Whether a row that was kept has one word of a header, as `Animal, Definition` has."""
    return row.filled > 1 and any(cell[:1].isupper() and _as_name(cell) in _KNOWN for cell in row.cells)


def is_bingo(row: Row) -> bool:
    """Whether a row is the top of a card."""
    return row.key.upper() == "B, I, N, G, O"


def _alone_has_capitals(row: Row, below: Sequence[Row]) -> bool:
    if len(below) < 3 or not all(cell.isalpha() and cell.istitle() for cell in row.cells if cell):
        return False
    return all(cell[0].islower() for other in below for cell in other.cells if cell)


def _parts(cell: str) -> list[str]:
    """A short cell's first and last word."""
    words = re.split("[ _]", _as_name(cell))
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
