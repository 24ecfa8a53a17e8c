"""Compiles zips of source with the browser's own Python, and remembers each result, because that is slow."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from tools.build.files import CACHE, ROOT, digest, run_node

_RECIPE = (ROOT / "package-lock.json", *(Path(__file__).with_name(name) for name in ("bytecode.py", "compile.mjs")))


def compile_in_place(archives: Sequence[Path], step: str = "compile_zip") -> None:
    """Put each zip of source through a function of bytecode.py."""
    (folder := CACHE / "bytecode").mkdir(parents=True, exist_ok=True)
    compiled = {archive: folder / f"{step}-{digest([archive, *_RECIPE])}" for archive in archives}
    if new := [archive for archive in archives if not compiled[archive].exists()]:
        run_node("compile.mjs", {"step": step, "archives": new})
    for archive, kept in compiled.items():
        if archive in new:
            shutil.copyfile(archive, kept.with_suffix(f".{os.getpid()}")).replace(kept)  # Never half a file.
        else:
            shutil.copyfile(kept, archive)
