"""Paths, hashes and Node: what every step of the build uses."""

import hashlib
import json
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
PACKAGES = ROOT / "node_modules"
CACHE = ROOT / ".cache"
OLDEST_NODE = 20


class BuildError(Exception):
    """A reason why the site can't be built, as a sentence."""


def files_in(folder: Path) -> list[Path]:
    """Every file under `folder`, in order."""
    return sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)


def digest(paths: Iterable[Path]) -> str:
    """A short hash of the files' names and contents."""
    total = hashlib.sha256()
    for path in paths:
        total.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:10]


def name_after_contents(folder: Path) -> Path:
    """Rename a folder to the hash of what is in it, so that it can be cached for ever."""
    return folder.rename(folder.with_name(digest(files_in(folder))))


def install_packages() -> None:
    """Install the npm packages exactly as locked, unless that has been done."""
    node, npm = shutil.which("node"), shutil.which("npm")
    needed = f"Building Parlor needs Node.js {OLDEST_NODE} or newer, with npm"
    if not node or not npm:
        raise BuildError(f"{needed}, and it isn't on the PATH. Install it from https://nodejs.org.")
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=True).stdout.strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{needed}, but the one on the PATH is {version}.")
    stamp, lock = PACKAGES / ".installed", digest([ROOT / "package-lock.json"])
    if not stamp.exists() or stamp.read_text() != lock:
        if subprocess.run([npm, "ci", "--loglevel=error"], cwd=ROOT, check=False).returncode:
            raise BuildError("npm couldn't install the packages in package-lock.json.")
        stamp.write_text(lock)


def run_node(script: str, job: object) -> None:
    """Run one of the scripts beside this file, which reads its `job` as JSON."""
    command = ["node", str(Path(__file__).with_name(script))]
    if subprocess.run(command, input=json.dumps(job, default=str), text=True, cwd=ROOT, check=False).returncode:
        raise BuildError(f"The build step {script} failed.")


def bundle(entry: Path | str, target: Path, /, **options: object) -> dict[str, object]:
    """A job for bundle.mjs: minify a file, or a piece of source text, with all that it imports."""
    if isinstance(entry, Path):
        return {"entryPoints": [entry], "outfile": target, **options}
    source = {"contents": entry, "resolveDir": ROOT, "loader": target.suffix.removeprefix(".")}
    return {"stdin": source, "outfile": target, **options}
