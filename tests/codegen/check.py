"""Checks that a call which fans out costs nothing at -O2.

    check.py FILE COMPILER [FLAG...]
"""

import re
import subprocess
import sys


def instructions(assembly: str) -> dict[str, list[str]]:
    functions: dict[str, list[str]] = {}
    current: list[str] = []
    for line in assembly.splitlines():
        if label := re.match(r"_?(\w+):", line):
            current = functions.setdefault(label[1], [])
        elif re.match(r"\s+[a-z]", line):
            current.append(" ".join(re.sub(r"\s(#|//) .*", "", line).split()))
    return functions


def main() -> int:
    source, compiler = sys.argv[1], sys.argv[2:]
    # GCC would otherwise turn one twin into a jump to the other.
    is_clang = "clang" in subprocess.check_output([*compiler, "--version"], text=True)
    flags = ["-O2", "-S", "-o", "-", *([] if is_clang else ["-fno-ipa-icf"])]
    functions = instructions(subprocess.check_output([*compiler, *flags, source], text=True))
    names = [name.removeprefix("fanned_") for name in functions if name.startswith("fanned_")]
    failed = not names
    for name in names:
        fanned, by_hand = functions[f"fanned_{name}"], functions[f"by_hand_{name}"]
        if fanned and fanned == by_hand:
            print(f"{name}: the same {len(fanned)} instructions")
        else:
            failed = True
            print(f"{name}: FAILED", "fanned out:", *fanned, "by hand:", *by_hand, sep="\n  ")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
