"""Checks that a misuse prints its cause and aborts: aborts.py PROGRAM"""

import signal
import subprocess
import sys

result = subprocess.run(sys.argv[1:], capture_output=True, text=True)
print(result.returncode, result.stderr)
assert result.returncode == -signal.SIGABRT
assert result.stderr.startswith("medley: an entity was freed while")
