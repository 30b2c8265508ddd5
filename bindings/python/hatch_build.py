"""Generates the package's module from the shipped definitions while the wheel is built."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Generate(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        top = Path(self.root).parent.parent
        self._scratch = TemporaryDirectory()
        generate = [sys.executable, top / "generator/intrinsic-gen", "generate"]
        options = ["--target", "python", "-o", self._scratch.name]
        subprocess.run([*generate, top / "defs/nir.yaml", *options], check=True)
        module = Path(self._scratch.name) / "intr_intrinsics.py"
        build_data["force_include"][str(module)] = "intr_intrinsics/__init__.py"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
