"""The tables of the picture set: Fluent Emoji's drawings, and Unicode's names and keywords from Emojibase.

They travel in the zip of the code that reads them, so all the pictures are one request.
"""

import json
import re
from functools import cache
from typing import Any
from urllib.parse import quote

from engine.bingo.pictures.picture_set import LANGUAGES, bare
from engine.bingo.pictures.shipped import DRAWINGS_IN_A_FILE
from tools.build.files import ASSETS, PACKAGES, install_packages

_DRAWINGS = PACKAGES / "@iconify-json/fluent-emoji-flat"
_GROUPS = (3, 4, 5, 6, 7, 0, 1, 8, 9)
"""Unicode's groups, in the order that a class wants them: animals, food, places, play, things, faces, people, signs."""
_ONE_O_CLOCK = ord("🕐")


@cache
def picture_tables() -> dict[str, bytes]:
    """Each file by its name in the zip."""
    install_packages()
    described = {
        language: {bare(each["unicode"]): each for each in _read(f"emojibase-data/{language}/compact.json")}
        for language in LANGUAGES
    }
    drawings, tidied = _drawings(described["en"]), _tidied_names()
    order = sorted(
        drawings, key=lambda key: (_GROUPS.index(described["en"][key]["group"]), described["en"][key]["order"])
    )
    order = list(dict.fromkeys([*tidied, *order]))
    names, keywords, subgroups = {}, {}, _subgroups()
    for key in order:
        unicode = [described[language][key] for language in LANGUAGES]
        picture = unicode[0]["unicode"]
        ours = [*tidied.get(key, ()), *[""] * len(LANGUAGES)]
        called = [
            list(dict.fromkeys(filter(None, [*ours[n].split("/"), each["label"]]))) for n, each in enumerate(unicode)
        ]
        names[picture] = [first for first, *_ in called]
        keywords[picture] = [
            f"{','.join(called[n][1:])};{','.join(each.get('tags', ()))}" for n, each in enumerate(unicode)
        ] + [subgroups[key]]
    tables: dict[str, object] = {"names": names, "keywords": keywords}
    for first in range(0, len(order), DRAWINGS_IN_A_FILE):
        some = order[first : first + DRAWINGS_IN_A_FILE]
        tables[f"drawings-{first // DRAWINGS_IN_A_FILE}"] = [_address(drawings[key]) for key in some]
    return {f"{name}.json": json.dumps(table, ensure_ascii=False).encode() for name, table in tables.items()}


def _read(path: str) -> Any:
    return json.loads((PACKAGES / path).read_bytes())


def _subgroups() -> dict[str, str]:
    names = _read("emojibase-data/meta/groups.json")["subgroups"]
    emoji = _read("emojibase-data/en/data.json")
    return {bare(each["emoji"]): names[str(each["subgroup"])] for each in emoji if "subgroup" in each}


def _drawings(described: dict[str, Any]) -> dict[str, str]:
    """The inside of each emoji's SVG, in its plain yellow: the skin tones would be six times as large."""
    icons = _read(f"{_DRAWINGS}/icons.json")["icons"]
    codes = _read(f"{_DRAWINGS}/chars.json")
    named = {bare("".join(chr(int(part, 16)) for part in code.split("-"))): name for code, name in codes.items()}
    drawings = {
        key: icons[name]["body"]
        for key, each in described.items()
        if each.get("group") in _GROUPS and (name := named.get(key, re.sub(r"\W+", "-", each["label"]))) in icons
    }
    return drawings | {chr(_ONE_O_CLOCK + n): _clock(n % 12 + 1, n // 12 * 30) for n in range(24)}


def _clock(hour: int, minutes: int) -> str:
    """The set's own clocks have no figures, and a child can't learn to tell the time from those."""
    face = (ASSETS / "clock.svg").read_text(encoding="utf-8")
    inside = " ".join(face.partition(">")[2].replace("</svg>", "").split())
    return inside.replace("rotate(90 ", f"rotate({hour * 30 + minutes // 2} ").replace(
        "rotate(0 ", f"rotate({minutes * 6} "
    )


def _tidied_names() -> dict[str, list[str]]:
    lines = (ASSETS / "picture-names.txt").read_text(encoding="utf-8").splitlines()
    return {bare(picture): names for picture, *names in (line.split(", ") for line in lines if line[0] != "#")}


def _address(inside: str) -> str:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{inside}</svg>'.replace('"', "'")
    return "data:image/svg+xml," + quote(svg, safe=" /:=',<>()")
