"""The engine in the browser is the engine in CPython."""

import json
import sys

from engine.catalog import GAMES
from tests.e2e.harness import go, visit
from tests.engine.bingo.test_importing import EXPECTED, LISTS
from tools.bench.browser import run_python
from tools.build.bundles import browser_sources
from tools.imports import imports_in

PLAY_EVERY_GAME = """
import json
from engine import Table
from engine.catalog import GAMES
from engine.catalog import rules_of

def transcript(game, seats):
    rules, lines = rules_of(game), []
    table = Table.start(game, [f"P{n}" for n in range(seats)], seed="the same everywhere")
    while table.to_act() and len(table.history) < 150:
        seat = table.to_act()[0]
        events = table.play(seat, table.suggest(seat, ("expert", "steady")[seat % 2] if rules.bots else "easy"))
        lines += [event.describe(table.names) for event in events]
    return [table.dumps(), lines, repr(table.outcome())]

result = json.dumps({f"{game} {n}": transcript(game, n) for game in GAMES for n in rules_of(game).seats[:2]})
"""


def with_every_game_loaded(page, url):
    """The site fetches all its zips once it is live, and only then finds that this tab blocks a service worker."""
    visit(page, f"{url}#/bingo/games")
    page.wait_for_function(
        "['hanoi', 'documents'].every(zip => performance.getEntriesByType('resource').some(e => e.name.includes(zip)))"
    )
    go(page, "#/workshop")
    go(page, "#/settings").locator('[data-offline="unavailable"]').wait_for()
    return page


def test_the_same_seed_gives_the_same_games_and_the_same_bots(page, url):
    exec(PLAY_EVERY_GAME, here := {})
    there = json.loads(run_python(with_every_game_loaded(page, url), PLAY_EVERY_GAME))
    assert there == json.loads(here["result"])
    assert {name.split()[0] for name in there} == set(GAMES)


def test_every_kind_of_list_is_read_in_the_same_ways(page, url):
    files = {name: (LISTS / name).read_bytes() for name in EXPECTED}
    script = f"""
from engine.bingo import read_word_list
result = repr([read_word_list(data, name) for name, data in {files}.items()])
"""
    exec(script, here := {})
    assert run_python(with_every_game_loaded(page, url), script) == here["result"]


def test_the_trimmed_library_has_all_that_our_code_imports_even_lazily(page, url):
    files = {name: path for bundle in browser_sources().values() for name, path in bundle.items()}
    ours = {name: path for name, path in files.items() if name.startswith(("engine/", "ui/")) and path.suffix == ".py"}
    modules = {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in ours}
    modules |= {
        name for path in ours.values() for name in imports_in(path) if name.split(".")[0] in sys.stdlib_module_names
    }
    script = f"""
import importlib, segno
result = [importlib.import_module(name).__name__ for name in {sorted(modules)}]
result += ["é".encode(name).decode(name) for name in ("utf-8-sig", "utf-16", "utf-32", "cp1252")]
result = repr([len(result), segno.make("é").svg_inline()[:4]])
"""
    assert run_python(with_every_game_loaded(page, url), script) == repr([len(modules) + 4, "<svg"])


def test_nothing_is_imported_from_source_and_a_traceback_still_prints(page, url):
    script = """
import sys
specs = [module.__spec__ for module in sys.modules.values() if type(module) is type(sys)]
files = [spec.origin for spec in specs if spec and spec.origin]
try:
    1 / 0
except ZeroDivisionError as error:
    told = __import__("traceback").format_exception(error)[-1]
result = repr([len(files) > 50, [file for file in files if file.endswith(".py")], told])
"""
    expected = [True, [], "ZeroDivisionError: division by zero\n"]
    assert run_python(with_every_game_loaded(page, url), script) == repr(expected)
