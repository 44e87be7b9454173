"""Measures `app::canvas`: sprites by hand and in Chromium, maps, and the inspector."""

import os
import re
import shutil
from collections import defaultdict
from pathlib import Path

from .build import ROOT, Build, run
from .contest import Effort, hold
from .figures import Column, Failure, Results, exact, ratio

SOURCE = ROOT / "bench" / "drawing.cpp"
SPRITES = "Update and fill, 20,000 sprites"
BY_HAND, IN_CHROMIUM, MAP_GROWTH = 1.1, 2.0, 1.1
PROCESSES, WARM_UP = 3, 20
INSPECTING = {"closed": "", "listing": "A frame, with the end of their list shown",
              "outlining": "A frame, with every `bounds()` shown"}

# The program runs while the page loads, so its lines are there when Chromium prints the page.
PAGE = """<pre><script>var Module = {print: line => document.write("\\n" + line + "\\n")};</script>
<script src="drawing.js"></script>"""


def add_rounds(seconds: dict[str, list[float]], output: str) -> None:
    for work in "canvas", "hand", "small", "large":
        rounds = re.findall(rf"^{work} (\S+)$", output, re.MULTILINE)[WARM_UP:]
        if not rounds:
            raise Failure(f"{SOURCE.name} did not time '{work}':\n{output}")
        seconds[work] += map(float, rounds)


def browser_command(folder: Path) -> "list[str | Path]":
    """Builds the page as the starter does."""
    run([ROOT / "tools/single-header", folder / "medley.hpp"])
    (folder / "medley").mkdir(exist_ok=True)
    (folder / "medley/app.hpp").touch()
    run(["em++", "-std=c++20", "-O2", "-fwasm-exceptions", "-msimd128", "-DMEDLEY_WITH_APP",
         f"-I{folder}", "-sSINGLE_FILE", "-sALLOW_MEMORY_GROWTH", "-sWASM_ASYNC_COMPILATION=0",
         SOURCE, "-o", folder / "drawing.js"], NODE_PATH="/usr/share/nodejs")
    (folder / "drawing.html").write_text(PAGE, encoding="utf-8")
    return ["chromium", "--headless", "--disable-gpu", "--disable-background-networking",
            "--disable-component-update", "--no-first-run", f"--user-data-dir={folder}/profile",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            "--dump-dom", (folder / "drawing.html").as_uri()]


def measure(build: Build, results: Results) -> None:
    run(["meson", "compile", "-C", build.folder, "drawing"])
    browser = None
    if shutil.which("em++") and shutil.which("chromium"):
        browser = browser_command(build.folder / "web")
    else:
        results.skip("sprites in Chromium", "it needs Emscripten and Chromium")

    native: dict[str, list[float]] = defaultdict(list)
    web: dict[str, list[float]] = defaultdict(list)
    for _ in range(PROCESSES):
        output = run([build.folder / "bench" / "drawing"])
        add_rounds(native, output)
        if browser:
            add_rounds(web, run(browser))

    def add(work: str, against: str, ours: list[float], theirs: list[float], target: float) -> None:
        detail = f"[fastest: {min(ours) * 1e6:.1f} us; {min(theirs) * 1e6:.1f} us]"
        results.add("drawing", work, against, Column(build.compiler),
                    ratio(ours, theirs, target, detail))

    add(SPRITES, "a vertex array by hand", native["canvas"], native["hand"], BY_HAND)
    results.add("drawing", "Draw calls for them", "", Column(build.compiler),
                exact(float(output.split()[-1]), 1))
    if browser:
        add("The same in Chromium", "native", web["canvas"], native["canvas"], IN_CHROMIUM)
    counts = dict(re.findall(r"^(label_\w+) (\d+)$", output, re.MULTILINE))
    results.add("drawing", "Draw calls for 1,000 labels in one font", "", Column(build.compiler),
                exact(float(counts["label_calls"]), 1))
    results.add("drawing", "Allocations in 100 frames of them", "", Column(build.compiler),
                exact(float(counts["label_allocations"]), 0))
    add("A screen of a map of 2,048 by 2,048", "of 64 by 64", native["large"], native["small"],
        MAP_GROWTH)


def measure_inspector(build: Build, results: Results) -> None:
    size = 100_000
    closed, *others = hold(build, "inspector", [(name, size) for name in INSPECTING],
                           Effort(entities_per_round=10 * size))
    for each in others:
        results.add("inspector", INSPECTING[each.name], "closed", Column(build.compiler),
                    ratio(each.nanoseconds, closed.nanoseconds, None, f"[{each}; {closed}]"))
