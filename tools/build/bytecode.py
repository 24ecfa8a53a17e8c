"""Turns a zip of source into bytecode. compile.mjs runs one of the functions here inside Pyodide."""

import ast
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_NO_SOURCE_TO_CHECK = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_READ_BY_PYODIDE = ("_pyodide/_core_docs.py", "_pyodide/jsbind.py")  # It uses their docstrings and annotations.


def compile_zip(source: str, target: str) -> None:
    """Write each module as a .pyc and every other file as it is, with no dates, so builds repeat."""
    with ZipFile(source) as sources, ZipFile(target, "w") as compiled:
        for name in sorted(sources.namelist()):
            content = sources.read(name)
            if name.endswith(".py"):
                tree = ast.parse(content, name)
                if name not in _READ_BY_PYODIDE:
                    _drop_what_is_for_readers(tree)
                code = compile(tree, name, "exec", dont_inherit=True, optimize=1)
                name, content = name + "c", _NO_SOURCE_TO_CHECK + marshal.dumps(code)
            compiled.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)


def speed_up_start(source: str, target: str) -> None:
    """Compile just the modules that this Python has needed to start, and leave out nothing of them."""
    with ZipFile(source) as sources, ZipFile(target, "w") as faster:
        for name in sorted(sources.namelist()):
            content = sources.read(name)
            if name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in sys.modules:
                code = compile(content, name, "exec", dont_inherit=True)
                name, content = name + "c", _NO_SOURCE_TO_CHECK + marshal.dumps(code)
            faster.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)


def _drop_what_is_for_readers(node: ast.AST) -> None:
    """Docstrings and functions' annotations. A mark stays, since a dataclass with no docstring slowly makes one up."""
    match node:
        case ast.FunctionDef(decorator_list=[ast.Attribute(attr="register")]):
            pass  # singledispatch reads its annotations.
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        case ast.Expr(ast.Constant(str()) as docstring):
            docstring.value = "."
    if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
        for statement in node.body:
            _drop_what_is_for_readers(statement)
