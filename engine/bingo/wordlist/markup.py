"""The markup that comes along with a list: Markdown, HTML, and the gaps of Anki's cloze notes."""

import re
from collections.abc import Iterator
from html import unescape

from engine.bingo.wordlist.cells import Row

_TABLE_RULE = r"(?m)^ ?\|[-:| ]{3,2000}$"
_BREAKS = "br|div|p|li|ul|ol|hr"
_TAGS = f"{_BREAKS}|b|i|u|a|em|strong|span|font|sub|sup|img|ruby|small|big|code"
_HTML = re.compile(
    rf"(?i)\w[^<>]{{0,9}}</(?:{_TAGS})>|\w\W? ?<(?:br ?/?>|img )|\w&#?\w{{2,8}};|&#?\w{{2,8}};\w| &amp; "
)
_CLOZE = re.compile(r"\{\{c(\d{1,3})::((?:(?!::|\}\}|\{\{).){1,500}+)(?:::[^{}]{0,200}+)?\}\}")
_LEVEL = "0123456789+-−=()nx"
_RAISED, _LOWERED = str.maketrans(_LEVEL, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣ"), str.maketrans(_LEVEL, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ")
_GAP = "___"


def without_markdown(text: str) -> str:
    """The text without Markdown, and without quotation marks around the whole of it. Lines keep their numbers."""
    if "\n" in text.strip() and (cell := re.fullmatch(r'"([^"]*+)"\n*', text)):
        text = cell[1]
    if re.search(_TABLE_RULE, text):
        text = re.sub(_TABLE_RULE, "", text)
        text = re.sub(r"(?m)^ ?\|(.*)", lambda row: row[1].replace("|", "\t"), text)
    text = re.sub(r"(?m)^(?:```\w*|-{3,}+|={3,}+)$", "", text)
    return re.sub(r"\*\*(?<![\w*)]\*\*)([^*\n]{1,200}+)\*\*(?![\w*(])", r"\1", text)  # Bold, but not 2**3**2.


def without_asides(text: str) -> str:
    """The text without Markdown's comments, and without the rule of a table that has no outer bars."""
    return re.sub(r"(?m)^(?:<!--.*-->|:?-{3,}+:? ?\|[-:| ]*+) *$", "", text)


def with_quotations_kept(text: str) -> str:
    """A program quotes every line, or those that need it. A person who quotes a few means the marks to show."""
    needless = len(re.findall(r'(?m)^"[^",;\t\n]++"$', text))
    if not needless or "\t" in text or not re.search(r'(?m)^[^"\n]++$', text):
        return text
    return re.sub(r'(?m)^"[^"\n]++"$', r'""\g<0>""', text)


def has_html(text: str) -> bool:
    """Whether there are tags around or between words. A tag by itself may be an answer."""
    return "[sound:" in text or (("<" in text or "&" in text) and bool(_HTML.search(text)))


def without_html(cell: str) -> str:
    """A cell as a browser would show it, without Anki's sounds."""
    if not any(sign in cell for sign in "<&["):
        return cell
    cell = re.sub(rf"(?i)</?(?:{_BREAKS})\b[^<>]*>|\[sound:[^][]*\]", " ", cell)
    cell = re.sub(
        r"(?i)<(su[pb])\b[^<>]*>([^<>]*)</\1>",
        lambda tag: off_the_line(tag[2], is_raised=tag[1].lower() == "sup"),
        cell,
    )
    return " ".join(unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", cell)).split())


def off_the_line(text: str, *, is_raised: bool) -> str:
    """Raised or lowered text as plain text can hold it: `2³`, `H₂O`, `2^(1/2)`. The `th` of `19th` stays as it is."""
    signs = text.replace("&minus;", "-").replace("–", "-")
    if not signs.strip(_LEVEL + " "):
        return signs.translate(_RAISED if is_raised else _LOWERED)
    if not is_raised or re.fullmatch(r"\s*(?:[^\W\d]{2,}|[aeo]|\W+|[ºª])\s*", signs):
        return text
    return f"^{signs}" if re.fullmatch(r"[\w.]+ *", signs) else f"^({signs})"


def has_cloze(text: str) -> bool:
    """Whether a text has a gap such as `{{c1::Paris}}`."""
    return "{{c" in text and bool(_CLOZE.search(text))


def cloze_rows(row: Row) -> Iterator[Row]:
    """For each gap of a cloze note, a row with its word and the gapped sentence. Any other row stays as it is."""
    place = next((place for place, cell in enumerate(row.cells) if has_cloze(cell)), None)
    if place is None:
        yield row
        return
    gaps = _CLOZE.findall(sentence := row.cells[place])
    for number in list(dict.fromkeys(number for number, _ in gaps))[:20]:
        answer = ", ".join(dict.fromkeys(word for each, word in gaps if each == number))
        yield Row(row.line, [*row.cells[:place], answer, _gapped(sentence, number), *row.cells[place + 2 :]])


def _gapped(sentence: str, number: str) -> str:
    return _CLOZE.sub(lambda gap: _GAP if gap[1] == number else gap[2], sentence)
