"""usage: mistakes.py SAMPLE.cpp COMPILER [FLAG...]

Breaks the sample, which the build compiles as it is, in one way at a time.
"""

import subprocess
import sys
from pathlib import Path

MOST_LINES = 40

# What is right, what is written instead, and what the first error must say.
MISTAKES = [
    ("sprite(checks,", "sprite(sf::Texture(checks),", "medley: a temporary texture"),
    ("update, draw);", "draw, update);", "medley: run's third argument"),
    ("canvas& canvas)", "canvas&& canvas)", "medley: run's fourth argument"),
    ("unsigned x, unsigned y)", "int x, int y, int)", "medley: make_texture needs a function"),
]


def is_reported(source: str, words: str, compiler: list[str]) -> bool:
    command = [*compiler, "-fsyntax-only", "-x", "c++", "-"]
    result = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    lines = result.stderr.splitlines()
    errors = [line for line in lines if "error:" in line]
    if len(errors) == 1 and words in errors[0] and len(lines) <= MOST_LINES:
        return True
    print(f"Expected one short error that says '{words}', but got:\n{result.stderr}")
    return False


def main(sample: str, *compiler: str) -> int:
    source = Path(sample).read_text(encoding="utf-8")
    reported = [
        is_reported(source.replace(right, wrong), words, list(compiler))
        for right, wrong, words in MISTAKES
    ]
    return 0 if all(reported) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
