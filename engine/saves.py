"""The save format, which docs/formats.md describes: JSON text in, checked parts out, and back."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from engine.errors import BadSave

FORMAT = 1
LONGEST_SAVE = 4_000_000
MOST_MOVES = 50_000
_DEEPEST = 20


class Save(NamedTuple):
    """All that it takes to replay a game."""

    game: str
    players: Sequence[str]
    options: Mapping[str, Any]
    seed: str
    moves: Sequence[tuple[int, str]]
    edition: int = 1


_PARTS = {"game": str, "players": list, "options": dict, "seed": str, "moves": list}


def write_save(save: Save) -> str:
    """The save as JSON text. The first edition goes unsaid, so that an old save is written again as it was."""
    parts = {part: value for part, value in save._asdict().items() if (part, value) != ("edition", 1)}
    return json.dumps({"format": FORMAT, **parts}, ensure_ascii=False, separators=(",", ":"))


def read_save(text: str | bytes) -> Save:
    """The parts of a save. Whether the rules allow them is for the table to find out."""
    data = read_document(text, "save", FORMAT, LONGEST_SAVE)
    for part, kind in _PARTS.items():
        if part not in data:
            raise BadSave(f"The save is damaged: its “{part}” part is missing.")
        if not isinstance(data[part], kind):
            raise BadSave(f"The save is damaged: its “{part}” part is of the wrong kind.")
    if len(data["moves"]) > MOST_MOVES:
        raise BadSave(f"The save is too large: it has more than {MOST_MOVES:,} moves.")
    for number, move in enumerate(data["moves"], 1):
        if not isinstance(move, list) or [type(part) for part in move] != [int, str]:
            raise BadSave(f"The save is damaged: move {number} is not a seat and a move.")
    return Save(**{part: data[part] for part in _PARTS}, edition=data.get("edition", 1))


def read_document(text: str | bytes, noun: str, newest: int, longest: int) -> dict[str, Any]:
    """A JSON object whose `format` is one that we know. `noun` names it in a refusal."""
    if not isinstance(text, str | bytes):
        raise BadSave(f"A {noun} must be text.")
    if len(text) > longest:
        raise BadSave(f"The {noun} is too large: the limit is {longest:,} characters.")
    data = _parse_json(text, noun)
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise BadSave(f"This is not a Parlor {noun}: it has no format number.")
    if version > newest:
        raise BadSave(f"The {noun} is from a newer version of Parlor (format {version}). Update Parlor to open it.")
    return dict(data)


def _parse_json(text: str | bytes, noun: str) -> Any:
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
        text = text.removeprefix("\ufeff").strip()
        if _too_deep(text):
            raise BadSave(f"The {noun} is damaged: it is nested too deeply.")
        return json.loads(text)
    except BadSave:
        raise
    except json.JSONDecodeError as error:
        if not error.doc:
            raise BadSave(f"The {noun} is empty.") from None
        ends_early = error.pos >= len(error.doc) or error.msg.startswith("Unterminated")
        if error.doc.startswith("{") and (ends_early or not error.doc.endswith("}")):
            raise BadSave(f"The {noun} is cut off before its end.") from None
        raise BadSave(f"The {noun} is damaged: it is not JSON at character {error.pos + 1:,}.") from None
    except ValueError:
        raise BadSave(f"The {noun} is damaged: it is not readable JSON text.") from None


def _too_deep(text: str) -> bool:
    """Whether brackets nest far enough to overflow the stack, which in the browser is fatal."""
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depth = 0
    for character in outside_strings:
        if character in "[{":
            depth += 1
            if depth > _DEEPEST:
                return True
        elif character in "]}":
            depth -= 1
    return False
