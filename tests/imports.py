import ast


def imports_in(path):
    """Every module that a source file names in an import, lazy ones too."""
    return imports_of(ast.parse(path.read_bytes()))


def imports_of(tree, *, members=False):
    """Every module that some code imports; with `members`, also each name taken from one, which may be a module."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names if members)
