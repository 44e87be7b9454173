"""usage: no_display.py PROGRAM. It must say that there is no display, where SFML would abort."""

import os
import subprocess
import sys


def main(program: str) -> int:
    unset = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    for environment in (unset, {**unset, "DISPLAY": "not a display"}):
        result = subprocess.run(
            [program], env=environment, capture_output=True, text=True, check=False
        )
        if result.returncode != 1 or "medley: there is no display" not in result.stderr:
            print(f"Exit status {result.returncode}, and:\n{result.stderr}")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
