"""Hatchling build hook: puts the built site in the wheel, so that an install needs no Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root, "scripts")))
        from toolchain import bundle
        from toolchain.entry import run_script

        # Held by the hook, so that the folder outlives this call and goes when the build ends.
        self._folder = tempfile.TemporaryDirectory(prefix="ohhell-")

        def build() -> None:
            bundle.build(Path(self._folder.name))

        run_script(build)
        build_data["force_include"][self._folder.name] = "ohhell_core/cli/bundle"
