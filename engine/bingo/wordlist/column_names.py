"""The words that name a list's columns, in many languages."""

import re

from engine.bingo.wordlist.cells import Row


def _words(text: str) -> frozenset[str]:
    return frozenset(word.casefold().removesuffix("s") for word in text.split())


_FOR_ANSWERS = _words(
    "answer word term vocabulary vocab entry item solution headword keyword lemma wort antwort begriff vokabel "
    "mot réponse terme palabra respuesta término parola risposta palavra resposta woord antwoord ord svar sana vastaus "
    "słowo słówko odpowiedź slovo slovíčko szó cuvânt kelime sözcük cevap kata từ gair focal λέξη слово ответ дума "
    "מילה كلمة الكلمة کلمه واژه शब्द คำศัพท์ 語句 单词 单字 词语 單字 單詞 単語 言葉 答案 答え 단어 정답"
)
_FOR_CLUES = _words(
    "clue question definition def gloss meaning hint prompt description translation problem call "
    "frage hinweis bedeutung übersetzung erklärung définition indice traduction signification "
    "pregunta pista definición significado traducción traduzione significato definizione domanda tradução definição "
    "pergunta vertaling betekenis vraag översättning betydelse oversættelse oversettelse betydning käännös merkitys "
    "selitys kysymys tłumaczenie znaczenie definicja pytanie překlad preklad význam jelentés fordítás traducere anlam "
    "anlamı çeviri tanım soru arti terjemahan nghĩa ystyr μετάφραση σημασία ορισμός перевод значение определение "
    "вопрос переклад значення превод תרגום פירוש معنى المعنى الترجمة معنی ترجمه अर्थ ความหมาย คำแปล "
    "释义 意思 翻译 翻譯 解释 问题 意味 訳 問題 뜻 의미"
)
_FOR_BOOKKEEPING = _words(
    "# no nr n id index rank unit week lesson chapter level tag image audio weight frequency freq probability odds "
    "序号 番号 번호 stt"
)
_FOR_WHOLE_LIST = _words("answer word term vocabulary vocab") | {"word list", "name"}
_LANGUAGES = _words(
    "english spanish french german italian welsh irish latin "
    "arabic chinese czech danish dutch finnish greek hebrew hindi hungarian indonesian japanese korean mandarin "
    "norwegian persian polish portuguese romanian russian swedish thai turkish ukrainian urdu vietnamese "
    "deutsch englisch französisch spanisch italienisch latein russisch français francais anglais allemand espagnol "
    "italien español espanol inglés ingles francés alemán italiano inglese português inglês nederlands engels "
    "hollandais néerlandais portugais russe chinois japonais niederländisch türkisch polnisch chinesisch "
    "tedesco francese spagnolo duits frans spaans niemiecki tyska franska spanska cymraeg saesneg gaeilge béarla "
    "polski angielski svenska engelska dansk norsk engelsk suomi englanti ruotsi saksa türkçe ingilizce i̇ngilizce "
    "almanca česky čeština anglicky angličtina magyar angol német română engleză indonesia inggris tiếng anh việt "
    "русский английский немецкий українська англійська ελληνικά αγγλικά עברית אנגלית العربية الإنجليزية हिन्दी "
    "ภาษาไทย ภาษาอังกฤษ 中文 汉语 英文 英语 日本語 英語 한국어 영어 "
    "ar cn de en eng es fr it ja jp ko kr nl pl pt ru sv th tr vi zh"
)
_FOR_DETAILS = _words(
    "note example sentence category topic theme type pos gender article plural reading pronunciation phonetic ipa "
    "pinyin romaji"
)
_OTHERS = _words(
    "number front back country state capital element symbol phrase name expression hanzi kanji kana hiragana source "
    "target language text first last surname animal baby date year event pays capitale land hauptstadt país nom nombre"
)
_KNOWN = _FOR_ANSWERS | _FOR_CLUES | _FOR_BOOKKEEPING | _FOR_DETAILS | _LANGUAGES | _OTHERS
_COMPARED = 20


def _as_name(cell: str) -> str:
    """A header's cell as the sets here spell it: `Words (English):` is `word`."""
    return cell[:1] if cell == "#" else cell.partition("(")[0].casefold().strip(" :.#").removesuffix("s")


def names_answers(cell: str) -> bool:
    """Whether a header's cell says that its column holds the answers."""
    return _as_name(cell) in _FOR_ANSWERS


def names_clues(cell: str) -> bool:
    """Whether a header's cell, such as `Clue` or `English meaning`, says that its column holds the clues."""
    return not (_FOR_CLUES.isdisjoint(_parts(cell)) or names_a_detail(cell))


def names_a_detail(cell: str) -> bool:
    """Whether a header's cell, such as `Gender` or `Example`, says that its column makes a poor clue."""
    return not _FOR_DETAILS.isdisjoint(_parts(cell))


def names_whole_list(cell: str) -> bool:
    """Whether a cell, such as `Words`, can stand alone over a list."""
    return _as_name(cell) in _FOR_WHOLE_LIST


def names_bookkeeping(cell: str) -> bool:
    """Whether a header's cell, such as `No.`, `Week` or `Image`, says that its column is only about the entry."""
    return _as_name(cell) in _FOR_BOOKKEEPING


def names_in(row: Row) -> set[int]:
    """The places of the cells that are known words, or are made of them as `English word` and `word_en` are."""
    cells = enumerate(map(_parts, row.cells[:_COMPARED]))
    return {place for place, parts in cells if parts and _KNOWN.issuperset(parts)}


def is_bingo(row: Row) -> bool:
    """Whether a row is the top of a card."""
    return row.key.upper() == "B, I, N, G, O"


def _parts(cell: str) -> list[str]:
    """A short cell's first and last word."""
    words = re.split("[ _]", _as_name(cell))
    return [words[0].removesuffix("s"), words[-1]] if len(words) < 4 else []
