"""What can be chosen for the board."""

from engine.client.setup import Choices
from engine.cribbage.pegboard.game import Pegboard
from engine.forms import Owner, Setting
from engine.options import flag

TARGET = Setting[int]("target", Pegboard.options["target"])
DEALER = Setting[int]("dealer", Pegboard.options["dealer"], Owner.THIS_GAME)
FACING = Setting[bool]("facing", flag("Turning the buttons", default=True))

CHOICES = Choices("pegboard", ("Player 1", "Player 2"), [TARGET, DEALER, FACING], seat_choices=[DEALER])
