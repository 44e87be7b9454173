"""usage: expect_output.py EXPECTED PROGRAM. Fails unless the program prints just that file."""

import difflib
import os
import shlex
import subprocess
import sys
from pathlib import Path


def main(expected: str, program: str) -> int:
    emulator = shlex.split(os.environ.get("MESON_EXE_WRAPPER", ""))
    printed = subprocess.run([*emulator, program], stdout=subprocess.PIPE, text=True, check=True)
    difference = list(difflib.unified_diff(
        Path(expected).read_text().splitlines(keepends=True),
        printed.stdout.splitlines(keepends=True), expected, program))
    sys.stdout.writelines(difference)
    return 1 if difference else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
