"""The few of Fluent Emoji's pictures that the style sheets name, each as a file of its own."""

import json
import re
from pathlib import Path

from tools.build.files import PACKAGES, BuildError

_PICTURES = PACKAGES / "@iconify-json/fluent-emoji-flat/icons.json"


def write_emoji(style_sheet: str, app: Path) -> None:
    """Write each `art/emoji/NAME.svg` that the sheet asks for into the app folder."""
    pictures = json.loads(_PICTURES.read_bytes())
    box = f"0 0 {pictures['width']} {pictures['height']}"
    (folder := app / "art/emoji").mkdir()
    for name in set(re.findall(r"url\(art/emoji/([\w-]+)\.svg\)", style_sheet)):
        if name not in pictures["icons"]:
            raise BuildError(f"A style sheet asks for the picture {name}, which Fluent Emoji lacks.")
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{pictures["icons"][name]["body"]}</svg>'
        (folder / f"{name}.svg").write_text(svg, encoding="utf-8")
