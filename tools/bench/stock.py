"""The page that ours is timed against: PyScript and Pyodide as they come, from the same packages."""

import shutil
from pathlib import Path

from tools.build.files import ROOT
from tools.build.runtime import PYODIDE, PYSCRIPT

_PAGE = """<!doctype html>
<title>Stock</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="runtime/pyscript/core.css">
<script type="module" src="runtime/pyscript/core.js"></script>
<p id="line"></p>
<script type="py" config='{"interpreter": "runtime/pyodide/pyodide.mjs"}'>
import collections, dataclasses, enum, functools, itertools, json, math, random, re, typing
from pyscript import document

document.getElementById("line").textContent = "Ready"
document.documentElement.setAttribute("data-ready", "")
</script>
"""


def build_stock_page(folder: Path) -> None:
    """Write the page. It gets our headers, so its runtime is cached just as ours is."""
    shutil.copytree(PYSCRIPT, folder / "runtime/pyscript")
    shutil.copytree(PYODIDE, folder / "runtime/pyodide")
    shutil.copy(ROOT / "netlify.toml", folder)
    (folder / "index.html").write_text(_PAGE, encoding="utf-8")
