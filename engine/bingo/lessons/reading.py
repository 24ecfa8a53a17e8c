"""Letters, sounds and sight words.

The sight words are Edward Dolch's 220 service words of 1936, in their usual five levels, and his 95 nouns.
Where two words of a level sound alike, each has a clue.
"""

from engine.bingo.caller.settings import Calling
from engine.bingo.cards.entries import Entry
from engine.bingo.lessons.lesson import Lesson, answers
from engine.bingo.ready_made import letters

_SOUND_ALIKES = {
    "to": "to, as in “go to bed”",
    "two": "two, as in “two feet”",
    "are": "are, as in “we are friends”",
    "our": "our, as in “our school”",
    "right": "right, as in “turn right”",
    "write": "write, as in “write a letter”",
}


def _dolch(level: str, size: int, words: str) -> Lesson:
    entries = tuple(Entry(word.replace("_", " "), _SOUND_ALIKES.get(word)) for word in words.split())
    key = f"dolch-{level.replace(' ', '-')}"
    return Lesson(key, f"Dolch words: {level}", "Hear a sight word, and find it.", entries, size, Calling.BY_EAR)


LESSONS = (
    Lesson("capitals", "Capital letters", "Hear a letter's name, and find it.", letters(), calling=Calling.BY_EAR),
    Lesson("small", "Small letters", "Hear a letter's name, and find it.", letters(small=True), calling=Calling.BY_EAR),
    Lesson(
        "letter-sounds",
        "Letter sounds",
        "Which sound does the picture start with?",
        answers(  # C and K share a square, since they share a sound. No picture is beyond doubt for I or J.
            """a: 🍎, b: 🍌, c k: 🪁, d: 🚪, e: 🐘, f: 🐟, g: 🎸, h: 🏠, l: 🦁, m: 🐒, n: 👃, o: 🐙, p: 🐖, r: 🌈,
            s: ☀️, t: 🐅, u: ☂️, v: 🌋, w: 🪟, y: 🪀, z: 🦓"""
        ),
        size=4,
        calling=Calling.SPOKEN,
    ),
    Lesson(
        "rhymes",
        "Rhymes",
        "Find the picture that rhymes with the word.",
        answers(
            """🐈 cat: hat, 🐕 dog: log, 🐖 pig: wig, 🦊 fox: box, 🐝 bee: knee, 🐐 goat: coat, ⭐ star: jar,
            🐍 snake: lake, 🌙 moon: spoon, 🐟 fish: dish, 🦆 duck: luck, 🐁 mouse: house, ☀️ sun: run, 🔔 bell: well,
            💍 ring: king, 🛏️ bed: red"""
        ),
        size=3,
        calling=Calling.SPOKEN,
    ),
    _dolch(
        "pre-primer",
        4,
        """a and away big blue can come down find for funny go help here I in is it jump little look make me my not
        one play red run said see the three to two up we where yellow you""",
    ),
    _dolch(
        "primer",
        4,
        """all am are at ate be black brown but came did do eat four get good have he into like must new no now on
        our out please pretty ran ride saw say she so soon that there they this too under want was well went what
        white who will with yes""",
    ),
    _dolch(
        "first grade",
        5,
        """after again an any as ask by could every fly from give going had has her him his how just know let live
        may of old once open over put round some stop take thank them then think walk were when""",
    ),
    _dolch(
        "second grade",
        5,
        """always around because been before best both buy call cold does don't fast first five found gave goes green
        its made many off or pull read right sing sit sleep tell their these those upon us use very wash which why
        wish work would write your""",
    ),
    _dolch(
        "third grade",
        5,
        """about better bring carry clean cut done draw drink eight fall far full got grow hold hot hurt if keep kind
        laugh light long much myself never only own pick seven shall show six small start ten today together try
        warm""",
    ),
    _dolch(
        "nouns",
        5,
        """apple baby back ball bear bed bell bird birthday boat box boy bread brother cake car cat chair chicken
        children Christmas coat corn cow day dog doll door duck egg eye farm farmer father feet fire fish floor flower
        game garden girl goodbye grass ground hand head hill home horse house kitty leg letter man men milk money
        morning mother name nest night paper party picture pig rabbit rain ring robin Santa_Claus school seed sheep
        shoe sister snow song squirrel stick street sun table thing time top toy tree watch water way wind window
        wood""",
    ),
)
