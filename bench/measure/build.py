"""A Meson build folder of the benchmarks, and what it found."""

from __future__ import annotations

import json
import os
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from .figures import Failure

ROOT = Path(__file__).resolve().parents[2]
PEERS = ("EnTT", "flecs")


def run(command: Sequence[str | Path], **environment: str) -> str:
    """Gives the command's output, and shows the rest only if it fails."""
    try:
        done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    except OSError as error:
        raise Failure(error) from error
    if done.returncode != 0:
        raise Failure(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


@dataclass
class Build:
    folder: Path
    is_built: bool = False

    @staticmethod
    def set_up(folder: Path, compiler: str, optimization: int) -> "Build":
        options = [
            "-Dbenchmarks=true",
            "-Dsfml=disabled",
            "-Ddebug=false",
            f"-Doptimization={optimization}",
            "-Db_ndebug=true",  # Takes out the peers' assertions. medley has none.
        ]
        # Meson reads these from the environment only the first time.
        for name in ("PKG_CONFIG_PATH", "CMAKE_PREFIX_PATH"):
            paths = os.environ.get(name, "").replace(os.pathsep, ",")
            options.append(f"-D{name.lower()}={paths}")
        if (folder / "build.ninja").exists():
            options.append("--reconfigure")
        run(["meson", "setup", *options, folder, ROOT], CXX=compiler)
        return Build(folder)

    def _introspect(self, topic: str) -> Any:
        return json.loads((self.folder / "meson-info" / f"intro-{topic}.json").read_text("utf-8"))

    @cached_property
    def compiler(self) -> str:
        """Such as "GCC 12"."""
        listing = run([*self.compile_command("with_medley"), "-dM", "-E", "-xc++", os.devnull])
        macros = dict(re.findall(r"#define (\w+) (.*)", listing))
        if "__clang_major__" in macros:
            return f"Clang {macros['__clang_major__']}"
        return f"GCC {macros['__GNUC__']}"

    @cached_property
    def peers(self) -> dict[str, str]:
        """The version of each peer that was found."""
        found = {dep["name"].lower(): dep["version"] for dep in self._introspect("dependencies")}
        return {peer: found[peer.lower()] for peer in PEERS if peer.lower() in found}

    def contests(self) -> Path:
        """The program that runs the contenders, built on first use."""
        if not self.is_built:
            print(f"Building {self.folder}", flush=True)
            jobs = os.environ.get("MEDLEY_JOBS", str(os.cpu_count() or 1))
            run(["meson", "compile", "-C", self.folder, "-j", jobs, "contests"])
            self.is_built = True
        return self.folder / "bench" / "contests"

    def compile_command(self, target: str) -> list[str]:
        """The compiler and include paths of a target, with none of its other flags."""
        found = next(each for each in self._introspect("targets") if each["name"] == target)
        cpp = found["target_sources"][0]
        compiler = [word for word in cpp["compiler"] if not word.endswith("ccache")]
        paths = [flag for flag in cpp["parameters"] if flag.startswith(("-I", "-isystem"))]
        return [*compiler, "-std=c++20", "-O0", *paths]
