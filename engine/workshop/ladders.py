"""The games that the workshop has."""

from engine.cribbage.ladder import CRIBBAGE
from engine.gofish.ladder import GO_FISH

LADDERS = {ladder.game: ladder for ladder in (GO_FISH, CRIBBAGE)}
