"""Hatchling's hook, which adds the compiled modules to the wheel. It leaves nothing in the checkout."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from mypyc.build import mypycify
from setuptools import Distribution


class CompilingHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools.compiling.modules import hot_modules

        self._scratch = TemporaryDirectory()
        sources, objects, built = (str(Path(self._scratch.name, part)) for part in ("c", "objects", "built"))
        extensions = mypycify(
            [path.as_posix() for path in hot_modules(Path(self.root))],
            opt_level="2",
            debug_level="0",
            multi_file=True,  # as one file, it would take the compiler several gigabytes
            target_dir=sources,
            group_name="starvault",
        )
        options = {"build_ext": {"build_temp": objects, "build_lib": built}}
        Distribution({"ext_modules": extensions, "options": options}).run_command("build_ext")

        files = [path for path in Path(built).rglob("*") if path.is_file()]
        build_data["force_include"] |= {str(path): path.relative_to(built).as_posix() for path in files}
        build_data |= {"pure_python": False, "infer_tag": True}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
