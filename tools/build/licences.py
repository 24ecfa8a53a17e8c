"""Gathers the licence of everything that the site ships into one file."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path

from tools.build.files import ASSETS, PACKAGES, BuildError, files_in
from tools.build.runtime import PYSCRIPT
from tools.build.workshop import editor_packages
from ui.pages.credits import CREDITS

_RULE = "=" * 78
_TEXTS = ASSETS / "licences"
_TOML_PARSER = PYSCRIPT.parent / "src/3rd-party-licenses/toml.license.txt"


def write_licences(target: Path) -> None:
    """Write a section for each credit, and for all that is compiled into one or bundled with it."""
    sections = [
        (
            f"{credit.name} ({credit.licence})" + f"\nSource: {credit.source}" * bool(credit.source),
            _licence_text(credit.package),
        )
        for credit in CREDITS
    ]
    sections += [(f"{name}, a part of PyScript", _npm_licence(name)) for name in _inside_pyscript()]
    sections += [(f"{name}, a part of CodeMirror", _npm_licence(name)) for name in editor_packages()]
    sections.append(("The TOML parser, a part of PyScript", _TOML_PARSER.read_text(encoding="utf-8")))
    for path in files_in(_TEXTS / "bundled"):  # No package of ours holds these. Each begins with its own heading.
        heading, _, text = path.read_text(encoding="utf-8").partition("\n\n")
        sections.append((heading, text))
    target.write_text("".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n\n" for title, text in sections), "utf-8")


def _licence_text(package: str) -> str:
    registry, _, name = package.rpartition(":")
    if registry == "npm":
        return _npm_licence(name)
    if registry == "pypi":
        files = [file for file in distribution(name).files or () if re.match("LICEN[CS]E", file.name)]
        if not files:
            raise BuildError(f"The package {name} has no licence file.")
        return "\n\n".join(file.read_text(encoding="utf-8") for file in files)
    return (_TEXTS / name).read_text(encoding="utf-8")  # Pyodide's package has neither of its two.


def _npm_licence(name: str) -> str:
    for path in sorted((PACKAGES / name).glob("LICENSE*")):
        return path.read_text(encoding="utf-8")
    package = json.loads((PACKAGES / name / "package.json").read_text(encoding="utf-8"))
    if not (terms := _TEXTS / f"{package['license']}.txt").exists():
        raise BuildError(f"The package {name} has no licence file. Put the text of its licence in {terms}.")
    return f"{package['license']} License\n\nCopyright (c) {package['author']}\n\n{terms.read_text(encoding='utf-8')}"


def _inside_pyscript() -> list[str]:
    sources = [source for path in PYSCRIPT.glob("core-*.js.map") for source in json.loads(path.read_bytes())["sources"]]
    return sorted({match[1] for source in sources if (match := re.match(r".*node_modules/((@[^/]+/)?[^/]+)", source))})
