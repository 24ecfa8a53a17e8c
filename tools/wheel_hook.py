"""Builds the site into the wheel, so that `parlor serve` needs nothing but Python."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Hatchling finds this class through pyproject.toml."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site and add it to the wheel. An editable install serves dist/ instead."""
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools.build.files import BuildError
        from tools.build.site import build_site

        self._scratch = tempfile.TemporaryDirectory()
        try:
            build_site(site := Path(self._scratch.name))
        except BuildError as error:
            sys.exit(str(error))
        build_data["force_include"][str(site)] = "engine/cli/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Remove the site that was built."""
        if version != "editable":
            self._scratch.cleanup()
