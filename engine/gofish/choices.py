"""What can be chosen for a game of Go Fish."""

from engine.client.client import OPEN_HANDS, PACE, SHOWN
from engine.client.setup import Choices
from engine.forms import Setting, for_each_seat
from engine.gofish.decks import PLAYING_CARDS, SEA_CREATURES
from engine.gofish.faces import FACE
from engine.gofish.rules import OPTIONS
from engine.options import choice, flag

DECKS = {"cards": PLAYING_CARDS, "sea": SEA_CREATURES}

RULES = Setting[str]("rules", OPTIONS["rules"])
PAIRS = Setting[bool]("pairs", OPTIONS["pairs"])
FIRST = Setting[int]("first", OPTIONS["first"])
SPEAK = Setting[bool]("speak", flag("Speech"))
DECK = Setting[str]("deck", choice("The deck", *DECKS))
FACES = for_each_seat("faces", FACE)
HELPED = for_each_seat("help", flag("Help"))

CHOICES = Choices(
    "gofish",
    ("Player 1", "bot:steady"),
    [RULES, PAIRS, FIRST, DECK, PACE, SPEAK, OPEN_HANDS, FACES, HELPED, SHOWN],
    columns={FACES.name: "", HELPED.name: "", SHOWN.name: ""},
    seat_choices=[FIRST],
    presets={(RULES.name, "little"): {DECK.name: "sea", HELPED.name: "1", SPEAK.name: "1"}},
)
