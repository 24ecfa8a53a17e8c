"""HTML as a list of elements that a test can search."""

from functools import lru_cache
from html.parser import HTMLParser
from itertools import chain

VOID = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
_END = object()


class Element(dict):
    """An element's attributes, with its name under "tag"."""

    __slots__ = ("_elements", "_first", "_first_word", "_last", "_last_word", "_words", "parent")

    @property
    def text(self):
        return "".join(self._words[self._first_word : self._last_word])

    @property
    def own_words(self):
        """The pieces of its text that are in no element within it."""
        taken = {
            place for each in self.inside if each.parent is self for place in range(each._first_word, each._last_word)
        }
        return [self._words[place] for place in range(self._first_word, self._last_word) if place not in taken]

    @property
    def inside(self):
        """The elements within this one, at any depth."""
        return self._elements[self._first : self._last]

    @property
    def classes(self):
        return (self.get("class") or "").split()

    def closest(self, attribute):
        """This element or the nearest around it that has the attribute, or None."""
        return self if attribute in self else self.parent and self.parent.closest(attribute)


class Markup:
    """Every element in order, and all the text."""

    def __init__(self, html):
        elements, words, around = [], [], None
        for token in _tokens(html):
            if token is _END:
                around._last, around._last_word, around = len(elements), len(words), around.parent
            elif isinstance(token, str):
                words.append(token)
            else:
                elements.append(element := Element(token))
                element.parent, element._elements, element._words = around, elements, words
                element._first = element._last = len(elements)
                element._first_word = element._last_word = len(words)
                if token["tag"] not in VOID:
                    around = element
        self.elements, self.text = elements, "".join(words)


class _Tokenizer(HTMLParser):
    """Its `tokens` are a dictionary for each start tag, `_END` for each end tag, and a string for each text."""

    def __init__(self, html):
        super().__init__()
        self.tokens = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tokens.append({"tag": tag, **dict(attrs)})

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.tokens.append(_END)

    def handle_data(self, data):
        self.tokens.append(data)


def _tokens(html):
    """One frame is much like the last, so each piece from one `<` to the next is parsed only once."""
    before, *pieces = html.split("<")
    parsed = list(map(_tokens_of_piece, pieces))
    return _Tokenizer(html).tokens if before or None in parsed else chain.from_iterable(parsed)


@lru_cache(maxsize=50_000)
def _tokens_of_piece(piece):
    """None if the piece can't be read alone, as when it ends inside a comment, an attribute or a style sheet."""
    tokenizer = _Tokenizer(f"<{piece}")
    return None if tokenizer.rawdata or tokenizer.cdata_elem else tokenizer.tokens
