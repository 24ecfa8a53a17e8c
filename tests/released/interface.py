"""Describes what `engine` and the `parlor` command promise, and finds what a later version breaks.

A snapshot is this module's output, with a checkout of the release first on the path:

    PYTHONPATH=path/to/checkout python tests/released/interface.py > tests/released/interface-1.0.json
"""

import argparse
import ast
import enum
import inspect
import json
import pkgutil
import textwrap
from functools import cache
from importlib import import_module
from unittest.mock import patch

import engine

# The first release documented these, and left them out of its `__all__`.
DOCUMENTED = {"engine.cribbage.board": ["SKUNK_LINES", "side_of"]}
# The special methods that a program uses through an operator or a built-in function.
OPERATORS = {f"__{name}__" for name in "bool call contains eq getitem hash iter le len lt str".split()}
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


@cache
def public_names():
    """The names that each module exports."""
    found = [each.name for each in pkgutil.walk_packages(engine.__path__, "engine.") if each.name != "engine.__main__"]
    return {name: list(getattr(import_module(name), "__all__", [])) for name in ["engine", *found]}


def describe_engine(also=None):
    """A description of each exported name, and of each member of an exported class."""
    described = {}
    for module, names in public_names().items():
        for name in [*names, *(also or {}).get(module, [])]:
            described |= describe(f"{module}:{name}", getattr(import_module(module), name))
    return described


def describe(name, thing):
    if inspect.isclass(thing) and type(thing).__name__ != "GenericAlias":
        return {name: describe_class(thing)} | {f"{name}.{member}": each for member, each in members_of(thing).items()}
    if inspect.isroutine(thing):
        return {name: {"is": "function", "takes": parameters_of(thing)}}
    return {name: {"is": "value", "has": sorted(map(str, thing)) if isinstance(thing, dict) else []}}


def describe_class(cls):
    bases = [base.__name__ for base in cls.__mro__[1:-1] if base.__module__ == "builtins" or is_exported(base)]
    described = {"is": "class", "has": bases}
    if issubclass(cls, tuple) and hasattr(cls, "_fields"):
        described["unpacks to"] = list(cls._fields)
    has_constructor = any({"__init__", "__new__"} & vars(base).keys() for base in own_classes(cls))
    if has_constructor and not issubclass(cls, enum.Enum) and not getattr(cls, "_is_protocol", False):
        described["takes"] = parameters_of(cls)
    return described


def is_exported(cls):
    return any(cls.__name__ in names for names in public_names().values())


def own_classes(cls):
    """The class and those of its bases that are not Python's own."""
    return [base for base in cls.__mro__ if base.__module__.split(".")[0] == cls.__module__.split(".")[0]]


def members_of(cls):
    members = {}
    for base in reversed(own_classes(cls)):
        members |= {name: {"is": "attribute"} for name in [*inspect.get_annotations(base), *set_on_self(base)]}
        for name, member in vars(base).items():
            if name in OPERATORS and member is None:
                members.pop(name, None)
            elif isinstance(member, enum.Enum):
                members[name] = {"is": f"member {member.value!r}"}
            elif name in OPERATORS:
                members[name] = {"is": "operator"}
            elif isinstance(member, classmethod | staticmethod) and not name.startswith("_"):
                members[name] = {"is": "class method", "takes": parameters_of(getattr(base, name))}
            elif inspect.isfunction(member):
                members[name] = {"is": "method", "takes": parameters_of(member)[1:]}
            else:
                members[name] = {"is": "attribute"}
    return {name: each for name, each in members.items() if name in OPERATORS or not name.startswith("_")}


def set_on_self(cls):
    """The attributes that the class's methods assign."""
    for method in vars(cls).values():
        if inspect.isfunction(method) and method.__code__.co_filename == inspect.getfile(cls):
            for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(method)))):
                is_assigned = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
                if is_assigned and ast.unparse(node.value) == "self":
                    yield node.attr


def parameters_of(function):
    """Each parameter's name, its kind, and its default or None."""
    return [[each.name, each.kind.name, default_of(each)] for each in inspect.signature(function).parameters.values()]


def default_of(parameter):
    if parameter.default is parameter.empty:
        return None
    return repr(parameter.default) if isinstance(parameter.default, str | int | float | tuple | None) else "an object"


def describe_command():
    """A description of each command and flag, from the parser that `main` really uses."""
    with patch.object(argparse.ArgumentParser, "parse_args", autospec=True) as parse:
        import_module("engine.cli").main([])
    return describe_parser("parlor", parse.call_args.args[0])


def describe_parser(name, parser):
    described, needs = {}, []
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            needs += ["a command"] * action.required
            for command, inner in action.choices.items():
                described |= describe_parser(f"{name} {command}", inner)
            continue
        spellings = action.option_strings or [action.metavar or action.dest]
        needs += spellings[-1:] * action.required
        described |= {f"{name} {each}": {"is": f"argument with nargs={action.nargs}"} for each in spellings}
    return {name: {"is": "command", "needs": needs}} | described


def breaks(released, today):
    """A sentence for each promise of `released` that `today` does not keep."""
    return [
        f"{name} {fault}"
        for name, promised in released.items()
        for fault in (faults_of(promised, today[name]) if name in today else ["is gone"])
    ]


def faults_of(old, new):
    if old["is"] != new["is"]:
        yield f"was: {old['is']}, and is now: {new['is']}"
        return
    if old.get("unpacks to") not in (None, new.get("unpacks to")):
        yield f"no longer unpacks to {', '.join(old['unpacks to'])}"
    yield from (f"has lost {each}" for each in old.get("has", []) if each not in new["has"])
    yield from (f"now needs {each}" for each in new.get("needs", []) if each not in old["needs"])
    yield from faults_of_call(old.get("takes", []), new.get("takes", []))


def faults_of_call(old, new):
    """Why a call that fitted the old parameters might not fit the new ones, or mean something else."""
    places = {name: place for place, (name, _, _) in enumerate(new)}
    for place, (name, kind, default) in enumerate(old):
        if name not in places:
            yield f"no longer takes {name}"
            continue
        _, new_kind, new_default = new[places[name]]
        is_widened = new_kind == "POSITIONAL_OR_KEYWORD" and not kind.startswith("VAR_")
        has_moved = kind in (*POSITIONAL, "VAR_POSITIONAL") and places[name] != place
        if has_moved or not (new_kind == kind or is_widened):
            yield f"takes {name} in another way"
        if default not in (None, new_default):
            yield f"has changed the default of {name}"
    known = {name for name, _, _ in old}
    for name, kind, default in new:
        if name not in known and default is None and not kind.startswith("VAR_"):
            yield f"now needs {name}"


if __name__ == "__main__":
    snapshot = describe_engine(DOCUMENTED) | describe_command()
    print(
        "{", ",\n".join(f"{json.dumps(name)}: {json.dumps(snapshot[name])}" for name in sorted(snapshot)), "}", sep="\n"
    )
