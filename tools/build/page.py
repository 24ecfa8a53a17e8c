"""Fills in index.html and pyscript.toml, with the screens that are drawn ahead of time."""

import json
import re
import tomllib
from hashlib import sha256
from pathlib import Path

from tools.build.bundles import EXTRA_BUNDLES, GAME_FOLDERS, ON_USE, bundles_by_route
from tools.build.files import ASSETS, ROOT
from tools.build.previews import previews
from ui.app.routes import BUNDLE_BY_OPTION


def write_page(site: Path, runtime: Path, app: Path) -> None:
    """Write the two files into `site`, pointing at its runtime and app folders."""

    def address(path: Path) -> str:
        return path.relative_to(site).as_posix()

    pyodide = runtime / "pyodide"
    first = [
        pyodide / "pyodide.asm.wasm",
        pyodide / "python_stdlib.zip",
        pyodide / "pyodide-lock.json",
        app / "core.zip",
    ]
    config = f"pyscript.toml?{app.name}"
    sizes = {address(path): path.stat().st_size for path in sorted({*first, *app.glob("*.zip")})}
    for_the_loader = {
        "runtime": address(runtime),
        "app": address(app),
        "bundles": [name for name in (*GAME_FOLDERS, *ON_USE) if name not in EXTRA_BUNDLES],
        "routes": bundles_by_route(),
        "options": BUNDLE_BY_OPTION,
        "first": [*map(address, first), config],
        "modules": [address(path) for path in sorted(runtime.rglob("*.*js"))],
        "hashes": {path.stem: sha256(path.read_bytes()).hexdigest()[:16] for path in sorted(app.glob("*.zip"))},
        "sizes": sizes | {config: (ROOT / "pyscript.toml").stat().st_size},
    }
    words = {
        "RUNTIME": address(runtime),
        "APP": address(app),
        "CONFIG": config,
        "PLUGINS": json.dumps({"plugins": tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))["plugins"]}),
        "SITE": json.dumps(for_the_loader),
        "ICONS": (ASSETS / "icons.svg").read_text(encoding="utf-8"),
        "PREVIEWS": "\n".join(map(str, previews())),
    }
    for name in ("index.html", "pyscript.toml"):
        text = (ROOT / name).read_text(encoding="utf-8")
        (site / name).write_text(re.sub(r"@([A-Z]+)@", lambda word: words[word[1]], text), encoding="utf-8")
