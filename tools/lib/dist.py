"""Run by `meson dist`: adds the single header of the sources in the archive."""

import os
import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    root = Path(os.environ["MESON_PROJECT_DIST_ROOT"])
    sys.exit(subprocess.call(
        [sys.executable, root / "tools/single-header", root / "single-header/medley.hpp"]))
