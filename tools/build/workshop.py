"""What only the workshop downloads: its editor, its styles, the list of what a view offers, and the worker's Python."""

import ast
import inspect
import json
import shutil
import tempfile
from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from engine.workshop.bots import parts_of_view_in
from engine.workshop.ladders import LADDERS
from tools.build.bundles import browser_sources
from tools.build.compiling import compile_in_place
from tools.build.files import ASSETS, ROOT, bundle, run_node
from tools.build.runtime import PYODIDE, cached_runtime

OWN_SHEETS = sorted(ROOT.glob("ui/workshop/*.css"))


@cache
def workshop_tables() -> dict[str, bytes]:
    """The files that go into the workshop's zip, by name."""
    return {
        "editor.js": _bundled(ASSETS / "workshop/editor.js", ".js", globalName="codeMirror"),
        "workshop.css": _bundled("\n".join(path.read_text(encoding="utf-8") for path in OWN_SHEETS), ".css"),
        "offers.json": json.dumps(_offers()).encode(),
    }


def write_worker_zip(target: Path) -> None:
    """The worker's script, and one library for it: the whole of Python's, and the engine without bingo."""
    script = _bundled(
        ASSETS / "workshop/worker.js", ".js", external=["node:*", "ws"], define={"import.meta.url": '"data:,"'}
    )
    with ZipFile(target, "w") as archive:
        archive.writestr(ZipInfo("library.zip"), _library())
        archive.writestr(ZipInfo("worker.js"), script, ZIP_DEFLATED)
        archive.writestr(ZipInfo("lock.json"), (cached_runtime() / "pyodide/pyodide-lock.json").read_bytes())


def _library() -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        library, engine = Path(shutil.copy(PYODIDE / "python_stdlib.zip", scratch)), Path(scratch, "engine.zip")
        with ZipFile(engine, "w") as sources:
            for member, path in (item for files in browser_sources().values() for item in files.items()):
                if member.startswith("engine/") and not member.startswith("engine/bingo/"):
                    sources.writestr(ZipInfo(member), path.read_bytes())
        compile_in_place([library], "speed_up_start")
        compile_in_place([engine])
        with ZipFile(library, "a") as whole, ZipFile(engine) as compiled:
            for member in compiled.namelist():
                whole.writestr(ZipInfo(member), compiled.read(member), ZIP_DEFLATED)
        return library.read_bytes()


def editor_packages() -> list[str]:
    """CodeMirror's packages, and all that they depend on."""
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    names = [name for name in locked[""]["dependencies"] if name.startswith("@codemirror/")]
    for name in names:  # It grows as it is read.
        names += [each for each in locked[f"node_modules/{name}"].get("dependencies", ()) if each not in names]
    return sorted(names)


def _bundled(entry: Path | str, suffix: str, **options: object) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        run_node("bundle.mjs", [bundle(entry, target := Path(scratch, f"bundle{suffix}"), **options)])
        return target.read_bytes()


def _offers() -> dict[str, object]:
    """For each game, its view and the view's parts. The browser's Python has no docstrings, so they are read here."""
    offers: dict[str, object] = {}
    for game, ladder in LADDERS.items():
        used = parts_of_view_in("".join(step.answer for step in ladder.steps))
        view = _described(ladder.view, with_methods=True, first=used)
        offers[game] = [view, *(_described(part, with_methods=False) for part in ladder.parts)]
    return offers


def _described(kind: type, *, with_methods: bool, first: Container[str] = ()) -> tuple[str, str, str, dict[str, str]]:
    """A class's name, its module, its docstring, and each of its members with its own."""
    (tree,) = ast.parse(inspect.getsource(kind)).body
    assert isinstance(tree, ast.ClassDef)
    members = [(name, about) for name, about in _members(tree) if with_methods or "(" not in name]
    members.sort(key=lambda member: member[0].partition("(")[0] not in first)
    return kind.__name__, kind.__module__, " ".join((ast.get_docstring(tree) or "").split()), dict(members)


def _members(tree: ast.ClassDef) -> Iterator[tuple[str, str]]:
    for statement, following in zip(tree.body, [*tree.body[1:], None], strict=True):
        match statement, following:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(about))):
                yield name, about
            case ast.AnnAssign(ast.Name(name)), _:
                yield name, ""
            case ast.FunctionDef(name) as method, _ if not name.startswith("_"):
                arguments = ", ".join(argument.arg for argument in method.args.args[1:])
                is_property = "property" in map(ast.unparse, method.decorator_list)
                yield name if is_property else f"{name}({arguments})", ast.get_docstring(method) or ""
