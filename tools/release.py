"""The first release's code, taken from git history, so that today's bots can be trained and measured against it."""

import re
import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

COMMIT = "6c084f2"

_ROOT = Path(__file__).parents[1]
_PACKAGE = f"release_{COMMIT}"
_OWN_NAME = re.compile(rb"""(from |["'])(?=(engine|tools)(\.| import))""")


@cache
def _unpack() -> None:
    """Put the release in a package of its own, where it imports itself and none of today's code."""
    folder = _ROOT / ".cache" / "release" / _PACKAGE
    if not folder.exists():
        git = subprocess.run(["git", "archive", COMMIT, "engine", "tools/train"], cwd=_ROOT, capture_output=True)
        if git.returncode:
            raise SystemExit(f"This needs a clone whose history has commit {COMMIT}. {git.stderr.decode().strip()}")
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(dir=folder.parent))
        with tarfile.open(fileobj=BytesIO(git.stdout)) as archive:
            archive.extractall(draft, filter="data")
        for source in draft.rglob("*.py"):
            source.write_bytes(_OWN_NAME.sub(rf"\1{_PACKAGE}.".encode(), source.read_bytes()))
        draft.rename(folder)
    sys.path.append(str(folder.parent))


def released(module: str) -> Any:
    """A module as it was in the release, such as `engine.cribbage.expert`."""
    _unpack()
    return import_module(f"{_PACKAGE}.{module}")
