"""Reads which modules some source imports, without running it."""

import ast
from collections.abc import Iterator
from pathlib import Path


def imports_in(path: Path) -> Iterator[str]:
    """Every module that a source file names in an import, lazy ones too."""
    return imports_of(ast.parse(path.read_bytes()))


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
