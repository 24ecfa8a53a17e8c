"""The steps of the build, in order."""

import shutil
import tempfile
from pathlib import Path

from tools.build.app import build_app
from tools.build.bundles import EXTRA_BUNDLES
from tools.build.files import ASSETS, ROOT, BuildError, install_packages, name_after_contents, run_node
from tools.build.guide import write_guide
from tools.build.licences import write_licences
from tools.build.page import write_page
from tools.build.runtime import cached_runtime
from tools.translations import compile_translations

_AT_THE_ROOT = ("*.html", "*.png", "manifest.webmanifest")


def build_site(target: Path) -> None:
    """Build the whole site into `target`, which is replaced only once the build has succeeded."""
    if target.exists() and any(target.iterdir()) and not (target / "pyscript.toml").exists():
        raise BuildError(f"{target} holds something other than a built site, so it was left alone.")
    if target.resolve() == ROOT:
        raise BuildError("The site can't be built over its own source.")
    install_packages()
    compile_translations()
    with tempfile.TemporaryDirectory() as scratch:
        _assemble(site := Path(scratch, "site"))
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(site, target)


def _assemble(site: Path) -> None:
    runtime = name_after_contents(shutil.copytree(cached_runtime(), site / "runtime/draft"))
    build_app(site / "app/draft", runtime)
    write_page(site, runtime, app := name_after_contents(site / "app/draft"))
    write_guide(site, app)
    write_licences(site / "licences.txt")
    for path in (ROOT / "netlify.toml", *(path for pattern in _AT_THE_ROOT for path in ASSETS.glob(pattern))):
        shutil.copyfile(path, site / path.name)
    (site / ".nojekyll").touch()  # Or GitHub Pages hides some files.
    write_service_worker(site)


def write_service_worker(site: Path) -> None:
    """Stamp the pages of a finished site, and write the sw.js that lists all of its files."""
    run_node("service_worker.mjs", {"site": site, "source": ASSETS / "sw.js", "extras": EXTRA_BUNDLES})
