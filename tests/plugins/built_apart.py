"""usage: built_apart.py COMPILER [FLAG...]

Builds a game and its plugin as a user would, and tries what takes more than one process.
"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from sandbox import ROOT, SandboxTest

SOURCES = Path(__file__).resolve().parent / "small"
COMPILER = sys.argv[1:]


class BuiltApart(SandboxTest):
    built: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.built = Path(folder.name)
        subprocess.run([*COMPILER, "-g1", SOURCES / "game.cpp", "-o", cls.built / "game", "-ldl"],
                       check=True)

    def plugin(self, name: str, *flags: str) -> str:
        """The flags come first, so that an -I among them wins."""
        self.succeed(COMPILER[0], *flags, *COMPILER[1:], "-shared", "-fPIC", SOURCES / "wind.cpp",
                     "-o", name)
        return name

    def test_gdb_stops_in_each_version_and_nothing_is_left_behind(self) -> None:
        temp = self.folder / "temp"
        temp.mkdir()
        self.environment["TMPDIR"] = str(temp)
        lines = (SOURCES / "wind.cpp").read_text(encoding="utf-8").splitlines()
        line = 1 + next(at for at, text in enumerate(lines) if "the breakpoint" in text)
        versions = [self.plugin(f"{n}.so", "-g", f"-DSTRENGTH={n}") for n in (7, 9)]
        look = ["backtrace", "print strength", "print weather"]
        # Reading all symbols afresh is what gdb does when it attaches. It ends by killing the game.
        commands = ["set breakpoint pending on", f"break wind.cpp:{line}", "run", *look,
                    "continue", "nosharedlibrary", "sharedlibrary", *look]
        said = self.succeed("gdb", "-batch", "-nx", *(f"-ex={one}" for one in commands),
                            "--args", self.built / "game", *versions)

        self.assertEqual(re.findall(r"^\$\d = (.*)", said, re.MULTILINE)[::2], ["7", "9"], said)
        self.assertIn("{wind = 7}", said)
        for frame in [rf"^#0 +Wind::update .*wind.cpp:{line}", r"^#\d+ .* main \("]:
            self.assertEqual(len(re.findall(frame, said, re.MULTILINE)), 2, said)
        self.assertEqual(os.listdir(temp), [])

    def test_the_manuals_cmake_lines_give_the_name_that_it_loads(self) -> None:
        manual = (ROOT / "docs/plugins.md").read_text(encoding="utf-8")
        row = next(line for line in manual.splitlines() if line.startswith("| CMake"))
        self.write("wind.cpp", "")
        self.write("CMakeLists.txt", "\n".join([
            "cmake_minimum_required(VERSION 3.16)", "project(game CXX)",
            *re.findall(r"`(\w+\(.*?\))`", row)]))
        self.succeed("cmake", "-B", "build", "-GNinja")
        self.succeed("cmake", "--build", "build")
        self.assertTrue((self.folder / "build/wind.so").exists())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
