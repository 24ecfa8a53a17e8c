"""The settings that belong to the device, and to no game."""

from engine.forms import Owner, Setting
from engine.options import Option, flag
from engine.storage.settings import Settings, SettingsRecord
from engine.storage.store import Store

SOUND = Setting[bool]("sound", flag("Sound", default=True), Owner.DEVICE)
FOUR_COLOUR = Setting[bool]("four-colour", flag("The four-colour deck"), Owner.DEVICE)
ONLINE_VOICE = Setting[str]("voice", Option("", str), Owner.DEVICE)
"""The voice that the person has chosen for the games that speak English, where the device has none of its own."""


def preferences_in(store: Store) -> Settings:
    """Those in force."""
    return Settings((SOUND, FOUR_COLOUR, ONLINE_VOICE), {Owner.DEVICE: SettingsRecord(store, "preferences")})
