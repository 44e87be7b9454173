"""usage: results.py BUILD testlog.json. Prints Meson's results as lines for tally.sh."""

import json
import sys
from pathlib import Path

VERDICTS = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def main(build: str, log: str) -> None:
    for line in Path(log).read_text(encoding="utf-8").splitlines():
        test = json.loads(line)
        print(VERDICTS.get(test["result"], "failed"), f"{build}: {test['name']}")


if __name__ == "__main__":
    main(*sys.argv[1:])
