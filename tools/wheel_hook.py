"""Puts compiled templates in the wheel, which saves a class's run about 50 ms."""

import sys
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTemplates(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # whose templates are still being changed
            return
        sys.path.insert(0, self.root)
        from sheets.constants import bundled
        from sheets.materials.parts.templating import environment

        self._folder = TemporaryDirectory()
        environment().compile_templates(
            self._folder.name, ["xml", "html"], zip=None, ignore_errors=False
        )
        build_data["force_include"][self._folder.name] = f"sheets/{bundled.COMPILED_TEMPLATES.name}"
