"""Installs the npm packages, for the Makefile."""

import sys

from tools.build.files import BuildError, install_packages

try:
    install_packages()
except BuildError as error:
    sys.exit(str(error))
