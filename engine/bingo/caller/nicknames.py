"""The nicknames that a 90-ball caller says before each number: "Two little ducks, 22".

These are the calls of British bingo halls, with a gentler one wherever the usual one is about someone's body or
age, or is bawdy. A host's changes are kept on the device, apart for each language.
"""

from collections.abc import Mapping

from engine.bingo.caller.settings import one_line
from engine.storage.settings import SettingsRecord
from engine.storage.store import Store
from engine.words import language_code

LONGEST_NICKNAME = 60
_NICKNAME = one_line("A call", LONGEST_NICKNAME)

# fmt: off
TRADITIONAL = {
    1: "Kelly's eye", 2: "One little duck", 3: "Cup of tea", 4: "Knock at the door",
    5: "Man alive", 6: "Half a dozen", 7: "Lucky seven", 8: "Garden gate",
    9: "Doctor's orders", 10: "Big Ben", 11: "All the ones", 12: "One dozen",
    13: "Unlucky for some", 14: "Valentine's Day", 15: "Rugby team", 16: "One and six",
    17: "Dancing queen", 18: "A round of golf", 19: "One and nine", 20: "One score",
    21: "Royal salute", 22: "Two little ducks", 23: "Thee and me", 24: "Two dozen",
    25: "Duck and dive", 26: "Pick and mix", 27: "Gateway to heaven", 28: "Two and eight",
    29: "Rise and shine", 30: "Burlington Bertie", 31: "Get up and run", 32: "Buckle my shoe",
    33: "All the threes", 34: "Ask for more", 35: "Jump and jive", 36: "Three dozen",
    37: "More than eleven", 38: "Christmas cake", 39: "Steps", 40: "Two score",
    41: "Time for fun", 42: "Winnie the Pooh", 43: "Four and three", 44: "All the fours",
    45: "Halfway there", 46: "Up to tricks", 47: "Four and seven", 48: "Four dozen",
    49: "PC", 50: "Half a century", 51: "Five and one", 52: "Weeks in a year",
    53: "Stuck in the tree", 54: "Clean the floor", 55: "Snakes alive", 56: "Shotts bus",
    57: "Heinz varieties", 58: "Make them wait", 59: "Brighton line", 60: "Five dozen",
    61: "Baker's bun", 62: "Tickety-boo", 63: "Six and three", 64: "The Beatles' number",
    65: "Six and five", 66: "Clickety-click", 67: "Made in heaven", 68: "Pick a mate",
    69: "Either way up", 70: "Three score and ten", 71: "Bang on the drum", 72: "Six dozen",
    73: "Queen bee", 74: "Hit the floor", 75: "Strive and strive", 76: "Trombones",
    77: "Sunset Strip", 78: "Heaven's gate", 79: "One more time", 80: "Eight and blank",
    81: "Stop and run", 82: "Straight on through", 83: "Time for tea", 84: "Seven dozen",
    85: "Staying alive", 86: "Between the sticks", 87: "Torquay in Devon", 88: "All the eights",
    89: "Nearly there", 90: "Top of the shop",
}
# fmt: on


def own_nicknames(store: Store, tag: str) -> SettingsRecord:
    """Where the host's own nicknames in a language are kept, by number."""
    return SettingsRecord(store, f"nicknames/{language_code(tag)}")


def usual(tag: str) -> Mapping[int, str]:
    """The nicknames to begin with. They play on English words, so other languages have none."""
    return TRADITIONAL if language_code(tag) == "en" else dict.fromkeys(TRADITIONAL, "")


def in_use(store: Store, tag: str) -> dict[int, str]:
    """Each ball's nickname, or nothing for a ball that is called by its number alone."""
    own = own_nicknames(store, tag).read()
    return {ball: own.get(str(ball), nickname) for ball, nickname in usual(tag).items()}


def rename(store: Store, tag: str, ball: int, typed: str) -> None:
    """Give a ball another nickname, or none; or raise `ValueError`. Only those that differ from the usual are kept."""
    record, nickname = own_nicknames(store, tag), _NICKNAME.read(typed)
    own = {**record.read(), str(ball): nickname}
    if nickname == usual(tag)[ball]:
        del own[str(ball)]
    record.write(own)
