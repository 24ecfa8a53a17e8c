"""HTML as a list of elements that a test can search."""

from html.parser import HTMLParser

VOID = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}


class Element(dict):
    """An element's attributes, with its name under "tag"."""

    def __init__(self, markup, parent, attributes):
        super().__init__(attributes)
        self.parent, self._markup = parent, markup
        self._start = self._end = markup.position

    def close(self):
        self._end = self._markup.position

    @property
    def text(self):
        return "".join(self._markup.words[self._start[0] : self._end[0]])

    @property
    def inside(self):
        """The elements within this one, at any depth."""
        return self._markup.elements[self._start[1] + 1 : self._end[1]]

    @property
    def classes(self):
        return (self.get("class") or "").split()

    def closest(self, attribute):
        """This element or the nearest around it that has the attribute, or None."""
        return self if attribute in self else self.parent and self.parent.closest(attribute)


class Markup(HTMLParser):
    """Every element in order, and all the text."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.words, self._open = [], [], [None]
        self.feed(html)
        self.text = "".join(self.words)

    @property
    def position(self):
        return len(self.words), len(self.elements)

    def handle_starttag(self, tag, attrs):
        self.elements.append(element := Element(self, self._open[-1], [("tag", tag), *attrs]))
        if tag not in VOID:
            self._open.append(element)

    def handle_endtag(self, tag):
        if tag not in VOID:
            self._open.pop().close()

    def handle_data(self, data):
        self.words.append(data)
