"""Teaches gdb about medley: gdb -x medley.py ./game"""

import os
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(os.path.abspath(os.path.expanduser(__file__))))

# Each registers itself. Python imports it once, however often this file is loaded.
import medley_frames  # noqa: E402, F401
import medley_steps  # noqa: E402, F401
import medley_values  # noqa: E402, F401
