"""What a view offers. tools/build/workshop.py reads it from the classes' own source."""

import json
from collections.abc import Mapping
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from ui.app.device import Device
from ui.app.routes import WORKSHOP


class Described(NamedTuple):
    """A class, and a sentence about each of its `members`. A method's name has its brackets."""

    name: str
    module: str
    about: str
    members: Mapping[str, str]


class Reference:
    """The view of one game, and the classes that are met in it."""

    def __init__(self, device: Device, game: str) -> None:
        view, *parts = (Described(*each) for each in json.loads(device.table(WORKSHOP, "offers.json"))[game])
        self.completions = {name.partition("(")[0]: about for name, about in view.members.items()}
        self.attributes = [name for name in view.members if "(" not in name]
        self.html = Markup(h.fragment[_members(view.members, "view."), h.h3["Things in it"], map(_part, parts)])


def with_code(sentence: str) -> Node:
    """A sentence in which what stands between backticks is code."""
    return [h.code[piece] if place % 2 else piece for place, piece in enumerate(sentence.split("`"))]


def _members(members: Mapping[str, str], prefix: str) -> Node:
    return h.dl[[[h.dt[h.code[prefix + name]], h.dd[with_code(about)]] for name, about in members.items()]]


def _part(part: Described) -> Node:
    return h.details(id=f"about-{part.name}")[
        h.summary[h.code[part.name]],
        h.p[h.code[f"from {part.module} import {part.name}"]],
        h.p[with_code(part.about)],
        _members(part.members, "."),
    ]
