"""The project keeps its own rules."""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.ui.driver import SERVED_ROUTES, Driver
from tools.build.bundles import BUNDLE_OF, module_name
from tools.build.files import ROOT, BuildError
from tools.build.site import build_site
from tools.imports import imports_by_name, imports_in, imports_of

FILE_READERS = Path("engine/bingo/wordlist/files")
LISTS_OF_GAMES = ("engine/catalog.py", "engine/workshop/ladders.py", "ui/app/routes.py")
CALENDAR = Path("engine/cribbage/study/days.py")


def sources_under(folder):
    paths = [path.relative_to(ROOT) for path in (ROOT / folder).rglob("*.py")]
    assert paths, f"there is no {folder}"
    return paths


def our_sources():
    return [*sources_under("engine"), *sources_under("ui")]


def imports_under(folder):
    return {path: set(imports_in(ROOT / path, members=True)) for path in sources_under(folder)}


def test_the_engine_imports_only_the_standard_library_and_no_clock():
    allowed = (sys.stdlib_module_names | {"engine"}) - {"time", "datetime"}
    for path, modules in imports_under("engine").items():
        libraries = {"chardet", "mammoth", "openpyxl", "xlfmt"} if path.is_relative_to(FILE_READERS) else set()
        calendar = {"datetime", "datetime.date", "datetime.timedelta"} if path == CALENDAR else set()
        assert {module.split(".")[0] for module in modules - calendar} <= allowed | libraries, path


def test_the_engines_calendar_never_asks_what_day_it_is():
    tree = ast.parse((ROOT / CALENDAR).read_bytes())
    assert "datetime" not in {node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    assert "fromisoformat" in used
    assert not used & {"today", "now", "fromtimestamp"}


def test_no_game_imports_another_and_shared_code_imports_none():
    for path, modules in (imports_under("engine") | imports_under("ui")).items():
        games = {BUNDLE_OF.get(tuple(module.split(".")[:2])) for module in modules}
        lists_the_games = path.parts[1] == "cli" or path.as_posix() in LISTS_OF_GAMES
        assert lists_the_games or games <= {None, BUNDLE_OF.get(path.parts[:2])}, path


def test_the_import_checks_see_a_module_that_is_imported_by_name():
    source = 'import_module("engine.a"); OnUse("ui.b.c"); GAMES = {"d": "engine.d:Rules"}; print("the engine.")'
    assert sorted(imports_by_name(ast.parse(source))) == ["engine.a", "engine.d", "ui.b.c"]
    assert "engine.hanoi.game" in imports_under("engine")[Path("engine/catalog.py")]


def test_an_import_on_use_spells_out_a_module_that_exists():
    """A name that is put together as the code runs would hide from every check here."""
    modules = {module_name(path.as_posix()) for path in our_sources()}
    for path in our_sources():
        tree = ast.parse(source := (ROOT / path).read_text(encoding="utf-8"))
        assert set(imports_by_name(tree)) <= modules, path
        assert path.as_posix() == "engine/lazy.py" or "import_module" not in source, path
        for call in ast.walk(tree):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "OnUse":
                assert list(imports_by_name(call)), (path, call.lineno)


def test_the_checks_fail_if_they_find_no_files():
    with pytest.raises(AssertionError, match="there is no ui/nowhere"):
        sources_under("ui/nowhere")


def test_no_function_imports_our_own_code():
    for path in our_sources():
        tree = ast.parse((ROOT / path).read_bytes())
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]
        hidden = {module.split(".")[0] for function in functions for module in imports_of(function)}
        assert not hidden & {"engine", "ui"}, path


def test_no_imports_go_round_in_a_circle():
    """Imports on use and for the type checker count too, but for the lists of games and of screens."""
    imports = {module_name(path.as_posix()): set(imports_in(ROOT / path, members=True)) for path in our_sources()}
    imports["engine.catalog"] = imports["ui.app.routes"] = set()
    graph = {  # A package that is around a module has begun to be imported anyway.
        name: {each for each in modules & imports.keys() if not f"{name}.".startswith(f"{each}.")}
        for name, modules in imports.items()
    }
    assert "engine.bingo.wordlist.reading" in graph["engine.bingo.cards.varieties"]
    TopologicalSorter(graph).prepare()


def test_a_card_table_is_handed_a_client_and_never_the_whole_game():
    shared = [Path(f"ui/cribbage/{name}.py") for name in ("decision", "show", "lesson/table")]
    tables = [*sources_under("ui/gofish"), *sources_under("ui/cribbage/table"), *shared]
    assert {path.parts[1] for path in tables} == {"gofish", "cribbage"}
    for path in tables:
        source = (ROOT / path).read_text(encoding="utf-8")
        assert not re.search(r"\bSavedGame\b|\bSitting\b|\bseen_by\b|\bclient\._", source), path


def test_no_screen_reads_or_writes_a_record_of_its_own():
    """What is stored is the engine's to define."""
    stores = r"store\.(save|load|keep|change|get|remove)\(|storage\.records|SettingsRecord"
    for path in sources_under("ui"):
        assert not re.search(stores, (ROOT / path).read_text(encoding="utf-8")), path


def test_no_screen_restyles_a_class_of_another():
    """A rule may start from a shared class, or from one that only its own folder's sheets start from."""
    starts = defaultdict(set)
    for sheet in ROOT.glob("ui/*/**/*.css"):
        for name in re.findall(r"^\.([\w-]+)", sheet.read_text(encoding="utf-8"), re.MULTILINE):
            starts[name].add("hall" if sheet.parent.name == "hall" else sheet.relative_to(ROOT).parts[1])
    assert starts["hall"] == {"hall"}
    assert {
        name: owners for name, owners in starts.items() if len(owners) > 1 and not owners & {"widgets", "play"}
    } == {}


def test_mypy_catches_a_slip_in_a_screen(tmp_path):
    slips = {
        "self.hint, id": "self.hnit, id",
        "action(self.select, name)": "action(self.select, 1)",
        "view.least_moves]": "view.laest_moves]",
        "setup.field(DISKS)": 'setup.field("disks")',
    }
    source = (ROOT / "ui/hanoi/screen.py").read_text(encoding="utf-8")
    for right, wrong in slips.items():
        source = source.replace(right, wrong)
    (screen := tmp_path / "screen.py").write_text(source, encoding="utf-8")
    checked = subprocess.run([sys.executable, "-m", "mypy", screen], cwd=ROOT, capture_output=True, text=True)
    assert f"Found {len(slips)} errors" in checked.stdout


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
    def places_in(page):
        headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    reached = set()
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for file, place in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            assert not place or place in places_in(target), (page.name, file, place)
            reached.add((page.name, target))
    assert {("README.md", page) for page in ROOT.glob("docs/*.md")} <= reached


def test_the_manual_lists_every_route():
    listed = re.findall(r"`#(/[\w/]*)`", (ROOT / "docs/links.md").read_text(encoding="utf-8"))
    assert set(listed) == SERVED_ROUTES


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
