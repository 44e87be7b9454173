"""What the tests of the project's scripts and packaging share."""

from __future__ import annotations

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class SandboxTest(unittest.TestCase):
    """Each test works in an empty folder outside the checkout, whose name has a space."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="medley test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = dict(os.environ)

    @classmethod
    def shared_folder(cls) -> Path:
        """An empty folder that lasts for all the tests of the class."""
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        return Path(folder.name)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def attempt(self, *command: str | Path) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(command, cwd=self.folder, env=self.environment, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)

    def succeed(self, *command: str | Path) -> str:
        """Gives all that the command printed."""
        result = self.attempt(*command)
        self.assertEqual(result.returncode, 0, f"{command} failed:\n{result.stdout}")
        return result.stdout

    def refuse(self, *command: str | Path) -> str:
        """Gives all that the command printed, which must fail without a Python traceback."""
        result = self.attempt(*command)
        self.assertNotEqual(result.returncode, 0, f"{command} succeeded:\n{result.stdout}")
        self.assertNotIn("Traceback", result.stdout)
        return result.stdout

    def system_includes(self, compiler: list[str]) -> list[Path]:
        """The folders that the compiler searches for <headers>."""
        report = self.succeed(*compiler, "-E", "-v", "-xc++", os.devnull)
        listed = report.partition("#include <...> search starts here:\n")[2].partition("End of")[0]
        return [Path(line.strip()) for line in listed.splitlines()]
