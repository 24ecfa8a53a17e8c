"""Reads which modules some source imports, without running it."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

_OUR_MODULE = re.compile(r"((?:engine|ui)(?:\.\w+)+)(?::\w+)?")


def imports_in(path: Path, *, members: bool = False) -> Iterator[str]:
    """Every module that a source file imports, at once or on use. `members` is as for `imports_of`."""
    tree = ast.parse(path.read_bytes())
    yield from imports_of(tree, members=members)
    yield from imports_by_name(tree)


def imports_by_name(tree: ast.AST) -> Iterator[str]:
    """Our modules that some code spells out as text, for `OnUse`, `named` or `import_module` to import."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and (found := _OUR_MODULE.fullmatch(str(node.value))):
            yield found[1]


def imports_of(tree: ast.AST, *, members: bool = False) -> Iterator[str]:
    """Every module that some code imports; with `members`, also each name taken from one, which may be a module."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names if members)


def first_imports(path: Path) -> Iterator[str]:
    """What is imported as soon as a source file is: nothing in a function, or for the type checker."""
    for statement in ast.parse(path.read_bytes()).body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            yield from imports_of(statement, members=True)
