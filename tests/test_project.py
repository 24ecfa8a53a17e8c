"""The project keeps its own rules."""

import ast
import re
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.imports import imports_in
from tests.ui.driver import Driver
from tools.build.app import GAME_FOLDERS
from tools.build.files import ROOT, BuildError
from tools.build.site import build_site


def sources_under(folder):
    paths = [path.relative_to(ROOT) for path in (ROOT / folder).rglob("*.py")]
    assert paths, f"there is no {folder}"
    return paths


def imports_under(folder):
    return {path: set(imports_in(ROOT / path)) for path in sources_under(folder)}


def test_the_engine_imports_only_the_standard_library_and_no_clock():
    allowed = (sys.stdlib_module_names | {"engine"}) - {"time", "datetime"}
    for path, modules in imports_under("engine").items():
        assert {module.split(".")[0] for module in modules} <= allowed, path


def test_no_game_imports_another_and_shared_code_imports_none():
    for path, modules in (imports_under("engine") | imports_under("ui")).items():
        games = {match[1] for module in modules if (match := re.match(r"(?:engine|ui)\.(\w+)", module))}
        assert path.parts[1] == "cli" or games & set(GAME_FOLDERS) <= {path.parts[1]}, path


def test_only_one_package_touches_the_browser():
    for path, modules in imports_under("ui").items():
        touches = {module.split(".")[0] for module in modules} & {"js", "pyodide", "pyscript"}
        assert path.parts[1] == "browser" or not touches, path


def test_only_the_driver_knows_how_the_screens_are_built():
    """So the tests hold what a player sees while the code moves. `tests/ui/parts` tests small shared parts alone."""
    insides = {"app", "screen", "frame", "_app", "_frame"}
    for path in [*sources_under("tests"), *sources_under("tools/bench")]:
        if path.as_posix() == "tests/ui/driver.py" or path.is_relative_to("tests/ui/parts"):
            continue
        source = (ROOT / path).read_text(encoding="utf-8")
        assert not re.search(r"(\b|\\n)(from|import) ui\b", source), path  # Also in code that is sent to the browser.
        if path.is_relative_to("tests/ui") or path.is_relative_to("tests/released"):
            touched = {node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)}
            assert not touched & insides, path


def test_every_link_between_the_docs_leads_somewhere():
    links = [
        (page, target)
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(page.name, target) for page, target in links if not (page.parent / target).exists()] == []


def test_the_site_ships_a_licence_for_each_credit(site):
    licences = (site / "licences.txt").read_text(encoding="utf-8")
    sources = [link for link in Driver("#/about").offered("href") if link.startswith("https:")]
    assert "https://www.python.org" in sources
    assert [source for source in sources if source not in licences] == []
    assert "Mozilla Public License Version 2.0" in licences


def test_the_local_server_sends_the_headers_of_netlify_toml(site, url):
    get = build_opener(ProxyHandler({})).open
    page = get(url).headers
    assert "default-src 'self'" in page["Content-Security-Policy"]
    assert "immutable" not in page["Cache-Control"]
    wasm = get(url + next(site.rglob("*.wasm")).relative_to(site).as_posix()).headers
    assert (wasm["Content-Type"], wasm["Access-Control-Allow-Origin"]) == ("application/wasm", "*")
    assert "immutable" in wasm["Cache-Control"]
    with pytest.raises(HTTPError) as missing:
        get(f"{url}app/gone.zip")
    assert "immutable" not in missing.value.headers["Cache-Control"]


def test_the_build_will_not_replace_a_folder_of_other_things(tmp_path):
    (letter := tmp_path / "letter.txt").touch()
    with pytest.raises(BuildError, match="left alone"):
        build_site(tmp_path)
    assert letter.exists()
