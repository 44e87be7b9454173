"""Checks that each mistake gives one short, readable compile error.

    check.py FILE COMPILER [FLAG...]

FILE is a correct program, the twin of all its mistakes. A mistake is two comments:

    // mistake: the line to put in place of the next line of code
    // error: words of the message | names that the output must contain
"""

import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

MOST_LINES = 40
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]


@dataclass
class Mistake:
    line: int
    program: str
    words: str
    names: list[str]


def mistakes_in(path: Path) -> list[Mistake]:
    lines = path.read_text().splitlines()
    found = []
    for number, line in enumerate(lines):
        wrong = re.match(r"\s*// mistake: ?(.*)", line)
        if not wrong:
            continue
        expected = re.match(r"\s*// error: (.+) \|(.*)", lines[number + 1])
        if not expected:
            sys.exit(f"{path}:{number + 2}: expected '// error: words | names'")
        code = next(
            i for i in range(number, len(lines)) if not lines[i].lstrip().startswith("//")
        )
        program = "\n".join([*lines[:code], wrong[1], *lines[code + 1:], ""])
        found.append(Mistake(number + 1, program, expected[1], expected[2].split()))
    return found


def compile_text(compiler: list[str], program: str) -> tuple[bool, str]:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "game.cpp")
        source.write_text(program)
        result = subprocess.run(
            [*compiler, "-fsyntax-only", str(source)], capture_output=True, text=True
        )
    return result.returncode == 0, result.stderr


def faults_of(mistake: Mistake, compiled: bool, output: str) -> list[str]:
    if compiled:
        return ["it compiles"]
    lines = output.splitlines()
    errors = [line for line in lines if re.match(r"\S.*\berror:", line)]
    faults = []
    if not errors or "medley:" not in errors[0] or mistake.words not in errors[0]:
        faults.append(f"the first error lacks 'medley:' or '{mistake.words}'")
    if len(errors) > 1:
        faults.append(f"there are {len(errors)} errors")
    if len(lines) > MOST_LINES:
        faults.append(f"there are {len(lines)} lines")
    # Quoted source lines do not count as naming anything.
    told = "\n".join(line for line in lines if re.match(r"\S+:(\d+:)* ", line))
    faults += [f"{name} is not named" for name in mistake.names if name not in told]
    return faults


def main() -> int:
    path, compiler = Path(sys.argv[1]), sys.argv[2:]
    compiled, output = compile_text([*compiler, *WARNINGS], path.read_text())
    if not compiled:
        print(f"{path}: the twin does not compile\n{output}")
        return 1
    mistakes = mistakes_in(path)
    failed = longest = 0
    for mistake in mistakes:
        compiled, output = compile_text(compiler, mistake.program)
        longest = max(longest, len(output.splitlines()))
        if faults := faults_of(mistake, compiled, output):
            failed += 1
            print(f"{path}:{mistake.line}: FAILED: {'; '.join(faults)}\n{output}")
    print(f"{len(mistakes)} mistakes, {failed} badly reported, {longest} lines at most")
    return 1 if failed or not mistakes else 0


if __name__ == "__main__":
    sys.exit(main())
