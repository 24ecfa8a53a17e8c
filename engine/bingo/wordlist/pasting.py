"""What comes along when a list is copied from a chat, a web page or a single cell."""

import re

__all__: list[str] = []

_TABLE_RULE = r"(?m)^ ?\|[-:| ]{3,2000}$"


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
