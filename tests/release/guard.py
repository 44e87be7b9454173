"""Builds the release's examples, snippets and public tests against today's headers.

Those that need no window are run, and the release's mistakes must still be refused.
"""

import argparse
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.dont_write_bytecode = True
ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT / "tests/mistakes"), str(ROOT / "tools")]

from check import STRICT, Compiler, mistakes_in  # noqa: E402
from lib import boost, released  # noqa: E402
from public import keep_what_is_public  # noqa: E402

SKIPPED = 77  # Meson's code for it

# Each source file is a program, but for those that the following tables make part of another.
SECOND_FILES = {"tests/world/known_faults.cpp": ["tests/world/second_file.cpp"]}
PLUGINS = {
    "tests/plugins/loading.cpp": {
        "counter_1": ["tests/plugins/counter.cpp", "-DVERSION=1"],
        "counter_2": ["tests/plugins/counter.cpp", "-DVERSION=2"],
        "counter_other_layout": ["tests/plugins/counter.cpp", "-DOTHER_LAYOUT"],
        "counter_failing": ["tests/plugins/counter.cpp", "-DFAIL_TO_START"],
        **{name: [f"tests/plugins/{name}.cpp"]
           for name in ["namesake", "unruly", "stranger", "unresolved"]},
    },
    "examples/phases/main.cpp": {"wind": ["examples/phases/wind.cpp"]},
}
DOCTEST_MAIN = "tests/support/main.cpp"
# These make sense only under the flags of their own tests.
LEFT_OUT = ["tests/portability/header_twice.cpp", "tests/portability/msvc_layout.cpp"]

ARGUMENTS = {"tests/world/properties.cpp": ["--operations", "50000"]}
EXIT_CODES = {"tests/entity/misuse.cpp": -signal.SIGABRT}
WINDOWLESS_SFML = ["tests/sfml/controls.cpp"]

# Released mistakes that have since been given a meaning.
NO_LONGER_MISTAKES = {"medley::overlaps(boxes[0], boxes[1]);"}


class Broken(Exception):
    """What a released program no longer does."""


class Release:
    def __init__(self, folder: Path, compiler: list[str], syntax_only: bool) -> None:
        self.folder = folder
        self.syntax_only = syntax_only
        self.compiler = [*compiler, "-std=c++20", "-O0", f"-I{ROOT}/include", f"-I{folder}/tests",
                         "-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS", *boost.flags()]
        found = subprocess.run(["pkg-config", "--cflags", "--libs", "sfml-all", "x11"],
                               capture_output=True, text=True, check=False)
        self.sfml = shlex.split(found.stdout)

    def programs(self) -> Iterator[str]:
        parts = {DOCTEST_MAIN, *LEFT_OUT}
        parts.update(name for names in SECOND_FILES.values() for name in names)
        parts.update(recipe[0] for plugins in PLUGINS.values() for recipe in plugins.values())
        names = (path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*.cpp"))
        yield from sorted(set(names) - parts)

    def text_of(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def uses_sfml(self, name: str) -> bool:
        if name.startswith("examples/"):
            return not (self.folder / name).with_name("expected.txt").exists()
        return name.startswith(("tests/sfml/", "tools/starter/"))

    def uses_doctest(self, name: str) -> bool:
        return "<doctest/" in self.text_of(name)

    def execute(self, *command: str, code: int = 0) -> str:
        result = subprocess.run(command, cwd=self.folder, capture_output=True, check=False,
                                env={**os.environ, "PLUGIN_FOLDER": str(self.folder)},
                                encoding="utf-8", errors="replace")
        if result.returncode != code:
            output = (result.stdout + result.stderr).splitlines()[:60]
            raise Broken("\n".join([f"{command[0]} exited with {result.returncode}", *output]))
        return result.stdout

    def build_doctest_main(self) -> None:
        self.execute(*self.compiler, "-c", DOCTEST_MAIN, "-o", "doctest.o")

    def build(self, name: str, sources: list[str], linking: list[str]) -> None:
        # A test may make a silent mistake on purpose. An example must get no warning.
        quiet = ["-DMEDLEY_NO_WARNINGS"] if name.startswith("tests/") else []
        sfml = self.sfml if self.uses_sfml(name) else []
        rest = [*linking, *sfml, "-pthread", "-ldl"]
        if self.syntax_only:
            rest = ["-fsyntax-only", *(flag for flag in sfml if flag.startswith(("-I", "-D")))]
        self.execute(*self.compiler, *STRICT, *quiet, *sources, *rest)

    def refuse_mistakes(self, name: str) -> None:
        path = self.folder / name
        with tempfile.TemporaryDirectory() as scratch:
            compiler = Compiler(self.compiler, Path(scratch))
            twin = self.text_of(name).splitlines()
            if not (outcome := compiler.check_quickly(twin)).compiled:
                raise Broken(str(outcome))
            for mistake in mistakes_in(path, twin):
                if NO_LONGER_MISTAKES.intersection(mistake.program):
                    continue
                if compiler.check_quickly(mistake.program).compiled:
                    raise Broken(f"the mistake on line {mistake.line} compiles. If that is meant, "
                                 "add it to NO_LONGER_MISTAKES.")

    def check(self, name: str) -> str:
        """Gives what was done."""
        if self.uses_sfml(name) and not self.sfml:
            return "skipped, for want of SFML"
        text = self.text_of(name)
        if "// mistake:" in text and not self.syntax_only:
            self.refuse_mistakes(name)
            return "refused"
        for plugin, recipe in PLUGINS.get(name, {}).items():
            self.build(name, recipe, ["-shared", "-fPIC", "-o", plugin + ".so"])

        program = str(self.folder / name.removesuffix(".cpp"))
        runs = self.uses_doctest(name) or "int main(" in text
        linking = ["-rdynamic", *["doctest.o"] * self.uses_doctest(name)]
        self.build(name, [name, *SECOND_FILES.get(name, [])],
                   [*(linking if runs else ["-shared", "-fPIC"]), "-o", program])
        if self.syntax_only or not runs or (self.uses_sfml(name) and name not in WINDOWLESS_SFML):
            return "built"

        printed = self.execute(program, *ARGUMENTS.get(name, []), code=EXIT_CODES.get(name, 0))
        expected = Path(program).with_name("expected.txt")
        if expected.exists() and printed != expected.read_text(encoding="utf-8"):
            raise Broken(f"it no longer prints expected.txt, but:\n{printed}")
        return "ran"

    def report_on(self, name: str) -> bool:
        start = time.monotonic()
        try:
            print(f"{name}: {self.check(name)} ({time.monotonic() - start:.0f} s)", flush=True)
        except Broken as broken:
            print(f"{name}: FAILED: {broken}", flush=True)
            return False
        return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD",
                        help="check only the programs with one of these in their path")
    parser.add_argument("--syntax-only", action="store_true", help="neither link nor run")
    parser.add_argument("--compiler", default=os.environ.get("CXX", "c++"))
    parser.add_argument("--jobs", type=int, default=os.environ.get("MEDLEY_JOBS", os.cpu_count()))
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if not released.export(folder, "examples", "docs/snippets", "tests", "tools/starter"):
            print(f"skipped: git has no commit {released.COMMIT} here")
            return SKIPPED
        keep_what_is_public(folder)
        release = Release(folder, shlex.split(options.compiler), options.syntax_only)
        names = [name for name in release.programs()
                 if any(word in name for word in options.words or [""])]
        if not names:
            parser.error("no released program has such a path")
        if not options.syntax_only and any(map(release.uses_doctest, names)):
            release.build_doctest_main()
        with ThreadPoolExecutor(options.jobs) as pool:
            failed = list(pool.map(release.report_on, names)).count(False)
    print(f"{len(names)} released programs, {failed} broken")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
