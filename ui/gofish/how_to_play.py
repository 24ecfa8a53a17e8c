"""How to play, under the rules that are chosen."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from engine.gofish.choices import PAIRS, RULES
from engine.gofish.rules import Rules, rules_named


def how_to_play(options: Mapping[str, object], players: int) -> Node:
    """The aim, a turn, and the end."""
    rules = rules_named(RULES.read(options), pairs=PAIRS.read(options))
    word, size = rules.book_word, "two" if rules.pairs else "four"
    next_up = "The player you asked goes next." if rules.quick else "The next player round the table goes."
    return [
        h.p[
            "Collect the most ",
            h.b[f"{word}s"],
            f": {size} cards that match, such as {size} fives or {size} turtles. Everyone starts with"
            f" {rules.hand_size(players)} cards, and the rest of the {len(rules.cards)} go in the pond.",
        ],
        h.h3["On your turn"],
        h.ol[
            h.li["Tap one of your cards, then the player to ask for more like it."],
            h.li["If they have any, they give you them all, and you go again."],
            h.li["If not: ", h.b["go fish!"], " You draw from the pond."],
            h.li["Did you draw what you asked for? Everyone sees it, and you go again."],
            h.li[f"Any other card stays secret and ends your turn. {next_up}"],
        ],
        h.p[f"A {word} is laid down for you as soon as you have it."],
        h.h3["The end"],
        h.p[_ending(rules), f" Most {word}s wins, and a tie is shared."],
    ]


def _ending(rules: Rules) -> str:
    if rules.quick:
        return "The game ends as soon as the pond or anyone's hand is empty."
    return (
        "If your hand is empty, you draw one card. Once the pond is empty too, you are out, and a miss just passes"
        f" the turn. The game ends when all {rules.book_count} {rules.book_word}s are down."
    )
