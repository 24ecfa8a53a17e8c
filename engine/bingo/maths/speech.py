"""A formula as a teacher would say it. Voices read plain numbers well, and `3/4` as a date."""

from dataclasses import dataclass

from engine.bingo.maths.formulas import HYPHEN, SPACE, Atom, Fraction, Part, Power, Root, Row, is_whole, read_formula

_SIGNS = "+−×·÷:=≠≈<>≤≥±%°π"
_DENOMINATORS = [*map(str, range(2, 21)), "100", "1000"]


@dataclass(frozen=True)
class _Wording:
    """How one language says maths. Each list is one text, with commas between its items."""

    signs: str
    """In the order of `_SIGNS`."""
    counting: str
    """One to twenty, as they are said before a noun."""
    parts: str
    """The names of the `_DENOMINATORS`. A plural that doesn't end in `plural` follows a slash."""
    plural: str
    one: str
    """The whole part of 1½."""
    mixed: str
    and_a_half: str
    over: str
    powers: str
    """The second, the third, and any other."""
    roots: str
    """The second, the third and the fourth."""
    brackets: str
    blank: str


_WORDINGS = {
    "en": _Wording(
        signs="plus, minus, times, times, divided by, to, equals, is not equal to, is about, is less than, "
        "is greater than, is less than or equal to, is greater than or equal to, plus or minus, percent, degrees, pi",
        counting="one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, "
        "fifteen, sixteen, seventeen, eighteen, nineteen, twenty",
        parts="half/halves, third, quarter, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, "
        "thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, hundredth, "
        "thousandth",
        plural="s",
        one="one",
        mixed="{} and {}",
        and_a_half="{} and a half",
        over="{} over {}",
        powers="{} squared, {} cubed, {} to the power of {}",
        roots="the square root of {}, the cube root of {}, the fourth root of {}",
        brackets="open bracket {} close bracket",
        blank="what",
    ),
    "es": _Wording(
        signs="más, menos, por, por, entre, entre, es igual a, no es igual a, es aproximadamente, es menor que, "
        "es mayor que, es menor o igual que, es mayor o igual que, más menos, por ciento, grados, pi",
        counting="un, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, "
        "dieciséis, diecisiete, dieciocho, diecinueve, veinte",
        parts="medio, tercio, cuarto, quinto, sexto, séptimo, octavo, noveno, décimo, onceavo, doceavo, treceavo, "
        "catorceavo, quinceavo, dieciseisavo, diecisieteavo, dieciochoavo, diecinueveavo, veinteavo, centésimo, "
        "milésimo",
        plural="s",
        one="uno",
        mixed="{} y {}",
        and_a_half="{} y medio",
        over="{} sobre {}",
        powers="{} al cuadrado, {} al cubo, {} elevado a {}",
        roots="la raíz cuadrada de {}, la raíz cúbica de {}, la raíz cuarta de {}",
        brackets="abre paréntesis {} cierra paréntesis",
        blank="cuánto",
    ),
    "fr": _Wording(
        signs="plus, moins, fois, fois, divisé par, divisé par, égale, est différent de, vaut environ, "
        "est inférieur à, est supérieur à, est inférieur ou égal à, est supérieur ou égal à, plus ou moins, "
        "pour cent, degrés, pi",
        counting="un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, "
        "seize, dix-sept, dix-huit, dix-neuf, vingt",
        parts="demi, tiers/tiers, quart, cinquième, sixième, septième, huitième, neuvième, dixième, onzième, "
        "douzième, treizième, quatorzième, quinzième, seizième, dix-septième, dix-huitième, dix-neuvième, vingtième, "
        "centième, millième",
        plural="s",
        one="un",
        mixed="{} et {}",
        and_a_half="{} et demi",
        over="{} sur {}",
        powers="{} au carré, {} au cube, {} puissance {}",
        roots="racine carrée de {}, racine cubique de {}, racine quatrième de {}",
        brackets="ouvrez la parenthèse {} fermez la parenthèse",
        blank="combien",
    ),
    "de": _Wording(
        signs="plus, minus, mal, mal, geteilt durch, geteilt durch, ist gleich, ist ungleich, ist ungefähr, "
        "ist kleiner als, ist größer als, ist kleiner oder gleich, ist größer oder gleich, plus minus, Prozent, "
        "Grad, Pi",
        counting="ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, "
        "fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig",
        parts="halb/Halbe, Drittel, Viertel, Fünftel, Sechstel, Siebtel, Achtel, Neuntel, Zehntel, Elftel, Zwölftel, "
        "Dreizehntel, Vierzehntel, Fünfzehntel, Sechzehntel, Siebzehntel, Achtzehntel, Neunzehntel, Zwanzigstel, "
        "Hundertstel, Tausendstel",
        plural="",
        one="ein",
        mixed="{} und {}",
        and_a_half="{}einhalb",
        over="{} durch {}",
        powers="{} zum Quadrat, {} hoch 3, {} hoch {}",
        roots="die Wurzel aus {}, die dritte Wurzel aus {}, die vierte Wurzel aus {}",
        brackets="Klammer auf {} Klammer zu",
        blank="wie viel",
    ),
}


def say_formula(text: str, language: str = "en") -> str:
    """`text` in words, in "en", "es", "fr" or "de". In any other language it is left to the voice.

    A gap in a sentence keeps its underscores.

    >>> say_formula("2 3/4 + sqrt(9)")
    'two and three quarters plus the square root of 9'
    """
    if language not in _WORDINGS:
        return text
    return " ".join(_say(read_formula(text), _WORDINGS[language]).split())


def _say(part: Part, wording: _Wording) -> str:
    match part:
        case Atom("blank"):
            return f" {wording.blank} "
        case Atom(_, text):
            return f" {wording.signs.split(', ')[_SIGNS.index(text)]} " if text in list(_SIGNS) else text
        case Row(parts, bracketed):
            return _say_row(parts, wording, bracketed=bracketed)
        case Fraction():
            return _say_fraction(part, wording)
        case Power(base, exponent):
            raised = _say_operand(exponent, wording)
            return wording.powers.split(", ")[{"2": 0, "3": 1}.get(raised, 2)].format(_say(base, wording), raised)
        case Root(of, degree):
            return wording.roots.split(", ")[degree - 2].format(_say_operand(of, wording))


def _say_row(parts: tuple[Part, ...], wording: _Wording, *, bracketed: bool) -> str:
    """Brackets about words are an aside, and not maths. A word touches its number only in the likes of "2nd"."""
    words = ""
    for before, part in zip((SPACE, *parts), parts, strict=False):
        if part == HYPHEN and before != SPACE:  # With a space before it, a voice would take it for a minus sign.
            words = words.rstrip()
        touches = isinstance(part, Atom) and part.kind in ("word", "mark", "number")
        words += _say(part, wording) if touches else f" {_say(part, wording)} "
    words = " ".join(words.split()).replace(" ?", "?").replace(" ,", ",")
    if not bracketed:
        return words
    is_aside = any(isinstance(part, Atom) and part.kind == "word" for part in parts)
    return f"({words})" if is_aside else wording.brackets.format(words)


def _say_operand(part: Part, wording: _Wording) -> str:
    """Brackets are said only where leaving them out would change the sense."""
    match part:
        case Row((only,)):
            return _say(only, wording)
        case Row((Atom("sign"), Atom()) as signed):
            return _say(Row(signed), wording)
    return _say(part, wording)


def _say_fraction(fraction: Fraction, wording: _Wording) -> str:
    counting = {str(number): word for number, word in enumerate(wording.counting.split(", "), 1)}
    names = dict(zip(_DENOMINATORS, wording.parts.split(", "), strict=True))
    top, bottom = _say_operand(fraction.top, wording), _say_operand(fraction.bottom, wording)
    if is_whole(fraction.top) and bottom in names:
        one, _, several = names[bottom].partition("/")
        words = f"{counting.get(top, top)} {one if top == '1' else several or one + wording.plural}"
    else:
        words = wording.over.format(top, bottom)
    if not fraction.whole:
        return words
    whole = wording.one if fraction.whole == "1" else counting.get(fraction.whole, f"{fraction.whole} ")
    return wording.and_a_half.format(whole) if (top, bottom) == ("1", "2") else wording.mixed.format(whole, words)
