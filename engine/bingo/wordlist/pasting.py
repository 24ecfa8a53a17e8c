"""What comes along when a list is copied from a chat, a web page, a program's file or a single cell."""

import re
from html import unescape

_TABLE_RULE = r"(?m)^ ?\|[-:| ]{3,2000}$"
_BREAKS = "br|div|p|li|ul|ol|hr"
_TAGS = f"{_BREAKS}|b|i|u|a|em|strong|span|font|sub|sup|img|ruby|small|big|code"
_HTML = re.compile(
    rf"(?i)\w[^<>]{{0,9}}</(?:{_TAGS})>|\w\W? ?<(?:br ?/?>|img )|\w&#?\w{{2,8}};|&#?\w{{2,8}};\w| &amp; "
)
_COMMENT = re.compile(r'(?m)^"?(?:#+|//) (?![-–—=:] ).*|^#+[^\W\d].*')


def plain(text: str) -> str:
    """The text without Markdown, and without quotation marks around the whole of it. Lines keep their numbers."""
    if "\n" in text.strip() and (cell := re.fullmatch(r'"([^"]*+)"\n*', text)):
        text = cell[1]
    if re.search(_TABLE_RULE, text):
        text = re.sub(_TABLE_RULE, "", text)
        text = re.sub(r"(?m)^ ?\|(.*)", lambda row: row[1].replace("|", "\t"), text)
    text = re.sub(r"(?m)^(?:```\w*|-{3,}+|={3,}+)$", "", text)
    return re.sub(
        r"\*\*(?<![\w*)]\*\*)([^*\n]{1,200}+)\*\*(?![\w*(])", r"\1", text
    )  # Bold, but not the powers in 2**3**2.


def with_title_apart(text: str) -> str:
    """In `Pets: cat, dog, owl` the title shares its cell with the first answer."""
    if text.count(":") == 1 and text.count(",") > 1:
        return re.sub(r"^([^,;\t\n:]{0,60}[^\W\d]{3} ?:) ", r"\1, ", text)
    return text


def without_comments(text: str) -> tuple[str, dict[int, str]]:
    """The text without lines such as `## Farm` and `// to do`, and those by number. In a list of `#tags` they stay."""
    lines = text.split("\n")
    comments = {number: line for number, line in enumerate(lines, 1) if _COMMENT.match(line)}
    if not comments or 3 * len(comments) > 2 * sum(bool(line.strip()) for line in lines):
        return text, {}
    return _COMMENT.sub("", text), comments


def has_html(text: str) -> bool:
    """Whether there are tags around or between words. A tag by itself may be an answer."""
    return ("<" in text or "&" in text) and bool(_HTML.search(text))


def without_html(cell: str) -> str:
    """A cell as a browser would show it, without Anki's sounds."""
    if not any(sign in cell for sign in "<&["):
        return cell
    cell = re.sub(rf"(?i)</?(?:{_BREAKS})\b[^<>]*>|\[sound:[^][]*\]", " ", cell)
    return " ".join(unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", cell)).split())
