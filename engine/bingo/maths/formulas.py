"""Reads `1 1/2`, `x^2` or `sqrt(16)` into the parts of a formula. Whatever is no maths stays words."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True)
class Atom:
    """A part with no parts of its own. A `blank` is the gap in `3 + ? = 7`, and a `mark` is anything else.

    A gap in a sentence is a `word`, and the hyphen of "3-sided" is a `mark`.
    """

    kind: Literal["number", "letter", "word", "sign", "blank", "mark", "space"]
    text: str


@dataclass(frozen=True)
class Row:
    """Parts side by side, with round brackets about them or not."""

    parts: tuple["Part", ...]
    bracketed: bool = False


@dataclass(frozen=True)
class Fraction:
    """One part over another. A mixed number has a `whole` in front."""

    top: "Part"
    bottom: "Part"
    whole: str = ""


@dataclass(frozen=True)
class Power:
    """A part raised to another."""

    base: "Part"
    exponent: "Part"


@dataclass(frozen=True)
class Root:
    """A square, cube or fourth root."""

    of: "Part"
    degree: int


Part: TypeAlias = Atom | Row | Fraction | Power | Root

SPACE = Atom("space", " ")
HYPHEN = Atom("mark", "-")
_MOST_NESTED = 30
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿ", "0123456789-+n")
_DEGREES = {"√": 2, "∛": 3, "∜": 4}
_SPELLINGS = {
    r"\*\*": "^",
    r" ?\^ ?": "^",
    "⁄": "/",
    r"(?<![^\W\d])sqrt(?![^\W\d]{2}) ?|√ ": "√",
    r"(?<![^\W\d])cbrt(?![^\W\d]{2}) ?": "∛",
    r"(?<![^\W\d])pi(?![^\W\d])": "π",
    r"\*|(?<=[\d)?_] )[xX](?= [\d(?_√]| [-−]\d)|(?<=\d)[xX](?=\d)": "×",
    "(?<= )/(?= )": "÷",
    "<=": "≤",
    ">=": "≥",
    "!=": "≠",
    r"\+/?-(?= )|\+/-": "±",
}
_ATOM = re.compile(
    r"(?P<number>\d+(?:[.,:]\d+)*|\.\d+)"
    r"|(?P<word>[^\W\d_]+(?:['’][^\W\d_]+|[-/][^\W\d_]{2,})+|[^\W\d_]{2,}(?:/[^\W\d_]\b)?)"
    r"|(?P<letter>[^\W\d_])"
    r"|(?P<sign>[-−–+×÷·=≠≈<>≤≥±]|(?<= ):(?= ))"
    r"|(?P<blank>_+|□|\?(?= ?[-−+×÷=/])|(?<=[-−+×÷=/^])\?|(?<=[-−+×÷=] )\?)"
    r"|(?P<space> )"
    r"|(?P<mark>.)"
)
_UNSPACED = re.compile("([\u0e00-\u0eff\u3001-\u30ff\u3400-\u9fff]+)")
"""Thai, Japanese and Chinese. Their words touch a number without being its factors."""
_SHORT_WORDS = "by cm ft in kg km lb ml mm of oz to up".split()
_NOT_A_WORD = re.compile("(?:arc)?(?:sin|cos|tan)h?[xyθ]?|log[xy]?|exp|abs|abcd?|[b-df-hj-np-tv-zπ]+")
"""A function, or letters that are multiplied."""
_AFTER_A_HANGING_HYPHEN = ("and", "or", "to", "et", "ou", "und", "oder", "bis")


def read_formula(text: str) -> Row:
    """The parts of `text`. A slash with no spaces makes a fraction, and one between spaces divides.

    >>> read_formula("1 1/2").parts
    (Fraction(top=Atom(kind='number', text='1'), bottom=Atom(kind='number', text='2'), whole='1'),)
    """
    spelled = _in_one_spelling(text)
    if len(re.findall("[(^/√∛∜]", spelled)) > _MOST_NESTED:
        return Row((Atom("word", text),))
    return Row(_Reader(_with_gaps(_with_hyphens(_atoms(spelled)))).row())


def is_whole(part: Part) -> bool:
    """Whether a part is a whole number."""
    return isinstance(part, Atom) and part.text.isdecimal()


def is_unspaced(part: Part) -> bool:
    """Whether a part is words in a script that has no spaces."""
    return isinstance(part, Atom) and bool(_UNSPACED.fullmatch(part.text))


def _atoms(text: str) -> list[Atom]:
    atoms: list[Atom] = []
    for place, piece in enumerate(_UNSPACED.split(text)):
        found = (Atom(each.lastgroup, each[0]) for each in _ATOM.finditer(piece))  # type: ignore[arg-type]
        atoms += [Atom("mark", piece)] if place % 2 else found
    return atoms


def _with_hyphens(atoms: list[Atom]) -> list[Atom]:
    """A dash is a minus sign, unless it makes one word of what it touches."""
    read: list[Atom] = []
    for place, atom in enumerate(atoms):
        if read[-1:] == [HYPHEN] and atom.kind == "letter":
            read.append(Atom("word", atom.text))
        elif atom.text == "-" and _is_hyphen([SPACE] * 3 + atoms[:place], atoms[place + 1 :] + [SPACE] * 2):
            read.append(HYPHEN)
        else:
            read.append(Atom("sign", "−") if atom.text in ("-", "–") else atom)
    return read


def _is_hyphen(before: list[Atom], after: list[Atom]) -> bool:
    left, right = before[-1], after[0]
    if left.kind == "number" and right == SPACE:  # 3- and 4-sided
        return after[1].text in _AFTER_A_HANGING_HYPHEN
    if left.text in ("1", "2", "3", "4") and right.text in ("D", "d"):  # 3-D, and a 3-d shape
        is_in_a_sum = any(atom.kind == "sign" and atom.text != "-" for atom in (*before, *after))
        return not is_in_a_sum and (right.text == "D" or any(map(_is_word, after[1:3])))
    amount = before[-3] if before[-2] == SPACE else before[-2]
    is_a_unit = amount.kind == right.kind == "number"  # 5 miles-2 miles
    return _is_word(right) or (_is_word(left) and not is_a_unit)


def _is_word(atom: Atom) -> bool:
    text = atom.text.lower()
    return atom.kind == "word" and (text in _SHORT_WORDS or (len(text) > 2 and not _NOT_A_WORD.fullmatch(text)))


def _with_gaps(atoms: list[Atom]) -> list[Atom]:
    """Underscores stand for a number in an equation, among numbers alone, or beside a sign. Elsewhere, for a word."""
    kinds, texts = {atom.kind for atom in atoms}, [atom.text for atom in atoms]
    if "number" in kinds and ("word" not in kinds or "=" in texts):
        return atoms

    def is_gap(place: int) -> bool:
        beside = "".join(texts[:place]).rstrip()[-1:] + "".join(texts[place + 1 :]).lstrip()[:1]
        return texts[place].startswith("_") and not re.search(f"[+×÷=≠≈<>≤≥±^√{'−/' * ('number' in kinds)}]", beside)

    return [Atom("word", atom.text) if atom.kind == "blank" and is_gap(n) else atom for n, atom in enumerate(atoms)]


def _in_one_spelling(text: str) -> str:
    """There are many ways to type a power or a half. After this there is one."""
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿ]+⁄[₀-₉]+|[¼-¾⅐-⅞]", lambda half: "\0" + unicodedata.normalize("NFKC", half[0]), text)
    text = re.sub("(?<=\\d)\0", " ", text).replace("\0", "")
    text = re.sub("[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ]+", lambda raised: "^" + raised[0].translate(_RAISED), text)
    for typed, meant in _SPELLINGS.items():
        text = re.sub(typed, meant, text)
    return text


class _Reader:
    """Takes atoms from the front. Roots bind closest, then powers, then fractions."""

    def __init__(self, atoms: list[Atom]) -> None:
        self._atoms = atoms

    def row(self) -> tuple[Part, ...]:
        parts: list[Part] = []
        while self._atoms:
            if not self._starts_term():
                parts.append(self._atoms.pop(0))
                continue
            term = self._term()
            match parts[-2:], term:
                case [Atom("number", whole), Atom("space")], Fraction(top, bottom) if (
                    whole.isdecimal() and is_whole(top) and is_whole(bottom)
                ):
                    parts[-2:] = [Fraction(top, bottom, whole)]
                case _:
                    parts.append(term)
        return tuple(parts)

    def _term(self) -> Part:
        """Factors that touch, as in `2x`, and whatever they stand over."""
        factors = [self._power()]
        while self._starts_term():
            factors.append(self._power())
        term = factors[0] if len(factors) == 1 else Row(tuple(factors))
        while self._takes("/"):
            term = Fraction(term, self._signed())
        return term

    def _power(self) -> Part:
        base = self._factor()
        return Power(base, self._signed()) if self._takes("^") else base

    def _signed(self) -> Part:
        return Row((self._atoms.pop(0), self._power())) if self._atoms[0].kind == "sign" else self._power()

    def _factor(self) -> Part:
        end, first = self._closing(0), self._atoms.pop(0)
        if first.text in _DEGREES:
            return Root(self._factor(), _DEGREES[first.text])
        if not end:
            return first
        inside, self._atoms = self._atoms[: end - 1], self._atoms[end:]
        return Row(_Reader(inside).row(), bracketed=True)

    def _takes(self, mark: str) -> bool:
        """Take `mark` if it comes next and has something to work on."""
        signed = [atom.text for atom in self._atoms[1:2]] in (["−"], ["+"])
        if takes := self._starts_term(1 + signed) and self._atoms[0].text == mark:
            del self._atoms[0]
        return takes

    def _starts_term(self, at: int = 0) -> bool:
        if at >= len(self._atoms):
            return False
        if self._atoms[at].text in _DEGREES:
            return self._starts_term(at + 1)
        return self._atoms[at].kind in ("number", "letter", "word", "blank") or bool(self._closing(at))

    def _closing(self, at: int) -> int:
        """Where the bracket that opens `at` is closed; 0 if none opens there, or it is left open."""
        depth = 0
        for place in range(at, len(self._atoms)):
            depth += {"(": 1, ")": -1}.get(self._atoms[place].text, 0)
            if depth <= 0:
                return place if place > at else 0
        return 0
