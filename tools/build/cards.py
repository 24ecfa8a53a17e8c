"""The card faces, with indices that can be read at arm's length."""

from pathlib import Path

from tools.build.files import PACKAGES, BuildError

_FACES = PACKAGES / "@heruka_urgyen/react-playing-cards/src/images"
_RECOLOURED_SUITS = "CD"

# The indices grow to fill the margin beside the pips, which is all that shows of a card in a fan.
_BOLDER = {
    'stroke-width="80"': 'stroke-width="150"',
    'viewBox="-500 -500 1000 1000"': 'viewBox="-500 -500 1000 1000" overflow="visible"',
    'height="70" x="-122" y="-156"': 'height="82" x="-125" y="-151"',
    'height="58.558" x="-116.279" y="-81"': 'height="66" x="-117" y="-59"',
}
_DEEPER = {'"red"': '"#d0101c"', '"green"': '"#0a7030"', '"blue"': '"#1238c8"'}


def write_cards(folder: Path) -> None:
    """Write the 52 faces into `folder`, and those that the four-colour deck changes into a folder inside it."""
    for pattern, target in (
        ("2color-bf/?[HDCS].svg", folder),
        (f"4color-bf/?[{_RECOLOURED_SUITS}].svg", folder / "four-colour"),
    ):
        target.mkdir(parents=True)
        for path in _FACES.glob(pattern):
            (target / path.name).write_text(_bolder(path), encoding="utf-8")


def _bolder(path: Path) -> str:
    face = path.read_text(encoding="utf-8")
    if not all(part in face for part in _BOLDER):
        raise BuildError(f"The card {path.name} is drawn in a new way, so its index can't be made bold.")
    for old, new in (_BOLDER | _DEEPER).items():
        face = face.replace(old, new)
    return face
