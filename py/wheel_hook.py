"""Compiles the site into the wheel, so that an installed Osteria needs no Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileSite(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout compiles when it serves.
            return
        sys.path.insert(0, str(Path(self.root, "py")))
        from osteria.site import SiteError
        from osteria.site.compiling import compiled_files

        try:
            compiled_files()
        except SiteError as error:
            raise SystemExit(f"osteria: {error}") from None
