"""The faces that stand for the players."""

from collections.abc import Sequence

from engine.options import Option, choice

_OF_THE_SEA = ("crab", "whale", "turtle", "octopus", "starfish", "pufferfish")
_OF_THE_LAND = ("cat", "dog", "frog", "unicorn", "pig", "panda", "lion", "rabbit", "fox", "robot")
ALL_FACES = (*_OF_THE_LAND, *_OF_THE_SEA)

_ONE_OF_THEM = choice("A face", *ALL_FACES)
FACE = Option("", lambda given: given and _ONE_OF_THEM.read(given))
"""A player's face, or nothing if they have not chosen one."""


def faces_of(chosen: Sequence[str], seats: int, *, sea_deck: bool) -> list[str]:
    """A different face for each seat. Beside the sea deck nobody is given one that is also on a card."""
    faces = [""] * seats
    for seat, face in enumerate(chosen[:seats]):
        if face in ALL_FACES and face not in faces:
            faces[seat] = face
    usual = _OF_THE_LAND if sea_deck else _OF_THE_SEA
    for seat in range(seats):
        own_first = (usual[seat % len(usual)], *reversed(usual), *ALL_FACES)
        faces[seat] = faces[seat] or next((face for face in own_first if face not in faces), own_first[0])
    return faces
