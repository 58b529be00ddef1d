"""Has cargo build the module and every tool, and puts them in the wheel."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CARGO = ["cargo", "build", "--release", "--locked", "--features", "maze-python/module"]


class BuildWithCargo(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        module = "maze_tools/_native" + (".pyd" if sys.platform == "win32" else ".abi3.so")
        for artifact in self.build():
            if artifact["executable"]:
                build_data["shared_scripts"][artifact["executable"]] = Path(artifact["executable"]).name
            elif artifact["target"]["name"] == "maze_python":
                build_data["force_include"][artifact["filenames"][0]] = module
            elif artifact["target"]["name"] == "notosans":
                # The font is built in, and its licence must go with it.
                licence = Path(artifact["manifest_path"]).parent / "fonts" / "LICENSE_OFL.txt"
                build_data["force_include"][str(licence)] = "maze_tools/LICENSE-Noto-Sans.txt"
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data["tag"] = f"cp310-abi3-{platform}"
        build_data["pure_python"] = False

    def build(self) -> list[dict[str, Any]]:
        if not shutil.which("cargo"):
            sys.exit("building maze-tools needs Rust (https://rustup.rs); its wheel does not")
        # The module is for the stable ABI, so it needs no particular Python to build against.
        settings = {"PYO3_BUILD_EXTENSION_MODULE": "1"} | ({} if sys.platform == "win32" else {"PYO3_NO_PYTHON": "1"})
        command = [*CARGO, "--message-format", "json-render-diagnostics"]
        built = subprocess.run(command, cwd=self.root, env=os.environ | settings, stdout=subprocess.PIPE, check=True)
        messages = map(json.loads, built.stdout.splitlines())
        return [message for message in messages if message["reason"] == "compiler-artifact"]
