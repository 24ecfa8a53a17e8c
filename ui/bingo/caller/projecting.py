"""The caller's side of a display: what it is sent, and the clock that the two windows keep between them."""

from dataclasses import dataclass

from engine.bingo.caller.displays import Status, caller_status
from engine.bingo.caller.scene import Scene
from engine.client.timer import Timer
from ui.app.page import Page
from ui.bingo.caller.dock import Cage
from ui.bingo.caller.game import CallerGame


@dataclass
class Projecting:
    """Auto-call goes on under a display that covers this window. It `is_held` while neither is in sight."""

    page: Page
    game: CallerGame
    cage: Cage
    is_held: bool = False

    def timer(self) -> Timer | None:
        """The next second of the countdown. Whichever window counts it first, it counts once."""
        return None if self.is_held else self.cage.timer()

    def status(self, scene: Scene) -> Status | None:
        """What the other windows are told. A frame on another site can't reach them."""
        if self.page.device.framed:
            return None
        if not self.game.displays.is_open:
            return caller_status(self.game.slot)
        timer = None if self.page.visible else self.timer()
        return caller_status(self.game.slot, scene.as_message(), str(timer.key) if timer else "")

    def heard(self) -> None:
        """A display may have come, gone or counted a second."""
        displays = self.game.displays
        self.is_held = not (self.page.visible or displays.is_in_sight)
        if (timer := self.timer()) and str(timer.key) in displays.rang:
            timer.run()

    def hidden(self) -> None:
        """This window has gone out of sight."""
        if not self.game.displays.is_open:
            self.cage.pause()
        self.heard()

    def catch_up(self) -> None:
        """A host who comes back to a clock that was held finds it paused."""
        if self.is_held and self.page.visible:
            self.is_held = False
            self.cage.pause()
