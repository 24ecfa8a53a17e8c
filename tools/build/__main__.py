"""The command line of the build."""

import argparse
import sys
from pathlib import Path

from tools.build.files import ROOT, BuildError
from tools.build.site import build_site

parser = argparse.ArgumentParser(prog="python -m tools.build", description="Build the site.")
parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist", help="where to put it (default: dist)")
folder = parser.parse_args().folder
try:
    build_site(folder)
except BuildError as error:
    sys.exit(str(error))
print(f"Built {folder}")
