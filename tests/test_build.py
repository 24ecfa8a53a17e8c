"""What the build must put into the site, and must refuse to."""

import re
import shutil

import pytest

from tests.ui.driver import Driver
from tests.ui.markup import Markup
from tools.build.files import BuildError
from tools.build.hooks import PYSCRIPT_CORE, check_hooks, platform_sources
from tools.build.runtime import PYODIDE, PYSCRIPT, cached_runtime, check_ios_guard


@pytest.mark.parametrize("script", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_the_build_refuses_a_pyodide_without_its_guard_for_ios(site, tmp_path, script):
    for shipped in site.glob("runtime/*/pyodide/*.mjs"):
        shutil.copy(shipped, tmp_path)
    check_ios_guard(tmp_path)
    (tmp_path / script).write_bytes((tmp_path / script).read_bytes().replace(b"iPad|iPhone|iPod", b"none"))
    with pytest.raises(BuildError, match=f"{script} lacks the guard"):
        check_ios_guard(tmp_path)


@pytest.fixture(scope="module")
def platform():
    check_hooks(sources := platform_sources(PYSCRIPT, PYODIDE))
    return sources


@pytest.mark.parametrize(
    ("patch", "file", "name"),
    [
        ("shareDownloads", "pyodide.mjs", "python_stdlib.zip"),
        ("standInForDeniedIndexedDb", PYSCRIPT_CORE, "indexedDB"),
        ("hideStackSwitching", "pyodide.asm.mjs", "Suspending"),
        ("unpack_each_module_once", "zipimport.py", "get_filename"),
        ("skip_the_pyscript_package", PYSCRIPT_CORE, "_pyscript"),
        ("skip_the_pyscript_package", "_pyodide/_base.py", "CodeRunner"),
        ("put_off_unused_imports", "pyodide/_package_loader.py", "DSO_DIR"),
    ],
)
def test_a_name_that_a_patch_hooks_may_not_change(platform, patch, file, name):
    with pytest.raises(BuildError, match=f"{patch} has lost its hook: {file} no longer matches"):
        check_hooks(platform | {file: platform[file].replace(name, "renamed")})


def test_the_build_stops_if_a_module_with_a_stand_in_is_gone(platform, tmp_path, monkeypatch):
    lacking = {file: source for file, source in platform.items() if file != "asyncio/taskgroups.py"}
    monkeypatch.setattr("tools.build.runtime.platform_sources", lambda *_: lacking)
    monkeypatch.setattr("tools.build.runtime.CACHE", tmp_path)
    with pytest.raises(BuildError, match=r"put_off_unused_imports has lost its hook: asyncio/taskgroups\.py is gone"):
        cached_runtime()


def test_each_safe_center_follows_a_plain_one_for_older_safari(site):
    sheet = next(site.glob("app/*/site.css")).read_text(encoding="utf-8")
    assert len(re.findall(r"([a-z-]+):center;\1:safe center", sheet)) == sheet.count("safe center") > 0


# For each work in the runtime: something that shows it is there, and words of its own notice.
INSIDE_THE_RUNTIME = {
    b"emscripten_": "Emscripten authors",
    b"MiniLZ4": "Pierre Curto",
    b"__cxa_demangle": "LLVM Exceptions",
    b"expat_2.7.3": "Expat maintainers",
    b"libmpdec": "Stefan Krah",
    b"ZSTD_": "Meta Platforms",
    b"Hacl_Hash": "HACL* Contributors",
    b"ffi_call": "Anthony Green",
    b"hiwire_new": "hiwire (MPL-2.0)",
    b"inflate_copyright": "Mark Adler",
    b"libbzip2": "Julian R Seward",
    b"lzma_version": "liblzma",
    b"sqlite3_libversion": "SQLite",
    b"mimalloc": "Daan Leijen",
    b"ErrorStackParser": "Eric Wendelin",
}


def test_the_licences_cover_what_is_compiled_into_the_runtime(site):
    runtime = b"".join(path.read_bytes() for path in site.glob("runtime/*/pyodide/pyodide.*"))
    licences = (site / "licences.txt").read_text(encoding="utf-8")
    assert b"314.0.7" in runtime, "Another Pyodide may hold other work: docs/deploying.md says how to look."
    for sign, notice in INSIDE_THE_RUNTIME.items():
        assert sign in runtime, sign
        assert notice in licences


def test_the_licences_give_the_terms_of_pyscripts_parts_and_not_just_their_names(site):
    _, *parts = re.split(r"^={78}\n(.+\n(?:.+\n){0,2}?)={78}\n", (site / "licences.txt").read_text("utf-8"), flags=re.M)
    texts = {title: text for title, text in zip(parts[::2], parts[1::2], strict=True) if "part of PyScript" in title}
    assert {"codedent", "to-json-callback", "basic-toml", "TOML"} <= set(re.findall(r"[\w-]+", " ".join(texts)))
    assert [title for title, text in texts.items() if "AS IS" not in text] == []


def test_the_guide_is_kept_for_offline_use_and_its_links_lead_somewhere(site):
    guide = Markup((site / "guide.html").read_text(encoding="utf-8"))
    assert "Checking a winner" in guide.text
    places = {f"#{each['id']}" for each in guide.elements if "id" in each} | {"./#/"}
    links = {each["href"] for each in guide.elements if each["tag"] == "a" and "href" in each}
    assert {link for link in links - places if not link.startswith("https:")} == set()
    assert "guide.html" in (site / "sw.js").read_text(encoding="utf-8")
    assert "guide.html" in Driver("#/").offered("href")


def test_the_guides_pictures_are_in_the_site_and_wait_until_they_are_needed(site):
    guide = Markup((site / "guide.html").read_text(encoding="utf-8"))
    pictures = {each["src"]: each for each in guide.elements if each["tag"] == "img"}
    assert set(pictures) == {f"pictures/{path.name}" for path in (site / "pictures").iterdir()}
    assert all(each["alt"] and each["loading"] == "lazy" for each in pictures.values())
    assert (pictures["pictures/pupil.webp"]["width"], pictures["pictures/pupil.webp"]["height"]) == ("360", "640")
