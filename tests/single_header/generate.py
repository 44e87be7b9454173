"""usage: generate.py DIR

Writes the single header, and beside it a stand-in for each of the library's headers that only
includes it. Any test then builds against the single header unchanged.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SWITCHES = {part: f"#define MEDLEY_WITH_{part.upper()}\n"
            for part in ("fields", "save", "app", "inspector", "run", "sfml", "plugins")}


def main(out: Path) -> None:
    subprocess.run([sys.executable, ROOT / "tools/single-header", out / "medley.hpp"], check=True)
    library = ROOT / "include/medley"
    for header in library.rglob("*.hpp"):
        name = header.relative_to(library)
        # Some tests drive the loop with no window. In the single header it comes only with `run`.
        part = "run" if name.name == "frame_loop.hpp" else name.parts[0].removesuffix(".hpp")
        stand_in = out / "medley" / name
        if not stand_in.exists():
            stand_in.parent.mkdir(parents=True, exist_ok=True)
            stand_in.write_text(SWITCHES.get(part, "") + "#include <medley.hpp>\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
