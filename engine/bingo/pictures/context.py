"""Chooses a word's sense from the rest of its list. If that leaves a doubt, the word gets no picture."""

from collections import Counter
from collections.abc import Sequence

from engine.bingo.pictures.topics import ADJECTIVES, COLOURS, NUMBERS, SMALL_WORDS, VERBS
from engine.bingo.pictures.vocabulary import Sense

_NO_NOUNS = {VERBS, SMALL_WORDS, ADJECTIVES}
_AT_HOME_ANYWHERE = {COLOURS, NUMBERS}
_VOTE = 60
"""It can be shared evenly among a word's topics, so that a tie is exact."""
_TO_RULE_OUT_OTHERS = 2 / 3
"""Where this much of a list is verbs or colours, the rest is taken to be so too: "salmon", or "fish"."""
_TO_OUTWEIGH_A_NAME = 1 / 5
"""How much of the rest of a list must be about computers, say, before a mouse is no animal."""


def meant(words: Sequence[Sequence[Sense]]) -> list[list[Sense]]:
    """For each word of a list, those of its senses that suit the others."""
    for topic in (VERBS, COLOURS):
        has_it = [_topics(senses) for senses in words if topic in _topics(senses)]
        if len(has_it) > _TO_RULE_OUT_OTHERS * len(words) and 2 * has_it.count({topic}) >= len(has_it):
            return [[sense for sense in senses if sense.topic == topic] for senses in words]
    no_nouns = sum(bool(senses) and _topics(senses) <= _NO_NOUNS for senses in words)
    is_of_nouns = _nouns(words) > 2 * no_nouns
    words = [_as_part_of_speech(senses, noun=is_of_nouns) for senses in words]
    votes = Counter[str]()
    for senses in words:
        votes.update(_votes(senses))
    return [_likeliest(senses, votes, len(words) - 1) for senses in words]


def _topics(senses: Sequence[Sense]) -> set[str]:
    return {sense.topic for sense in senses}


def _nouns(words: Sequence[Sequence[Sense]]) -> int:
    """How many can only be things."""
    return sum(bool(senses) and _topics(senses).isdisjoint(_NO_NOUNS | _AT_HOME_ANYWHERE) for senses in words)


def _as_part_of_speech(senses: Sequence[Sense], *, noun: bool) -> Sequence[Sense]:
    """A saw is a tool only in a list of things."""
    no_nouns = [sense for sense in senses if sense.topic in _NO_NOUNS]
    anywhere = [sense for sense in senses if sense.topic in _AT_HOME_ANYWHERE]
    if not no_nouns:
        return senses
    return ([sense for sense in senses if sense not in no_nouns] or senses) if noun else anywhere + no_nouns


def _votes(senses: Sequence[Sense]) -> dict[str, int]:
    """A word's `_VOTE`, shared among its topics."""
    topics = _topics(senses)
    return {topic: _VOTE // len(topics) for topic in topics if topic}


def _likeliest(senses: Sequence[Sense], votes: Counter[str], others: int) -> list[Sense]:
    own, usual = _votes(senses), [sense.topic for sense in senses if sense.is_usual]
    support = {topic: votes[topic] - own.get(topic, 0) for topic in _topics(senses)}
    if len(support) < 2:
        return list(senses)
    enough = max(_TO_OUTWEIGH_A_NAME * others * _VOTE, 1)
    likely = {topic: count for topic, count in support.items() if count >= (1 if topic in usual else enough)}
    best = [topic for topic, count in likely.items() if count == max(likely.values())] or usual[:1]
    return [sense for sense in senses if [sense.topic] == best]
