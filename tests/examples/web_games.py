"""usage: web_games.py [TEST...]. Serves each game with `tools/play NAME --web`, and plays it for a
moment in headless Chromium. Any error in the console fails a test."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from typing import Any

from chromium import Chromium
from sandbox import ROOT

# Counts the draw calls, and the sounds that are started.
COUNTERS = """
    window.counts = {drawArrays: 0, start: 0, loop: 0};
    window.sounds = new Set();
    for (const [type, name] of [[WebGLRenderingContext, "drawArrays"],
                                [AudioBufferSourceNode, "start"]]) {
        const original = type.prototype[name];
        type.prototype[name] = function(...values) {
            ++counts[this.loop ? "loop" : name];
            if (this.buffer) sounds.add(this.buffer);
            return original.apply(this, values);
        };
    }"""

SAVE = "localStorage['Wick/progress-1.txt']"
SETTINGS = "localStorage['Wick/settings.txt']"

Point = tuple[float, float]


def first_beacon() -> dict[str, int]:
    """Where its feet are."""
    rows = (ROOT / "examples/platformer/assets/level1.txt").read_text().splitlines()
    return next({"x": 16 * row.index("*") + 8, "y": 16 * number + 16}
                for number, row in enumerate(rows) if "*" in row)


class Games(unittest.TestCase):
    def open(self, game: str) -> None:
        folder = tempfile.TemporaryDirectory(prefix="medley games ")
        self.addCleanup(folder.cleanup)
        # Unoptimised, they build in a fraction of the time.
        settings = {"MEDLEY_BUILD_DIR": folder.name,
                    "CXXFLAGS": "-O0 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror"}
        server = subprocess.Popen([ROOT / "tools/play", game, "--web", "0"], text=True,
                                  stdout=subprocess.PIPE, env=os.environ | settings)
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        assert server.stdout
        addresses = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
        address = next(filter(None, addresses), None)
        assert address, f"tools/play {game} --web served nothing"

        self.browser = Chromium()
        self.addCleanup(self.browser.close)
        self.address = address[0]
        self.reload()

    def wait_for(self, condition: str) -> None:
        self.browser.wait_until(lambda: self.browser.value_of(condition))

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors, [])
        self.assertEqual([line for line in self.browser.said if "medley:" in line], [])

    def test_the_platformer_sounds_and_keeps_its_checkpoint(self) -> None:
        self.open("platformer")
        self.browser.tap("Enter")
        self.wait_for("counts.loop > 0")
        self.browser.wait_until(lambda: self.sounds_after_tapping("Space") > 4)

        # A game that was saved at the first beacon goes on to the second level by itself.
        self.reload(save=json.dumps({"checkpoint": first_beacon(), "deaths": 7}))
        self.browser.tap("Enter")
        self.browser.wait_until(lambda: self.saved().get("level") == 1)
        self.assertEqual(self.saved()["deaths"], 7)

        self.reload()
        self.tap_slowly("Enter", "KeyP", "ArrowUp", "Enter", "ArrowRight")
        self.assertEqual(self.saved()["level"], 1)
        self.tap_slowly("Enter")
        self.browser.wait_until(lambda: self.saved()["level"] == 0)

        self.reload(save='{"level": 99}')
        self.assertEqual(self.browser.hear("damaged save:"), "there is no level 99")
        self.assertEqual(self.saved(), {"level": 99})
        self.play_wick_by_touch()

    def play_wick_by_touch(self) -> None:
        """From the title to a coin, and through the pause's menu."""
        self.reload(save=json.dumps({"checkpoint": {"x": 72, "y": 224}}))
        self.touch_slowly((192, 116))
        self.browser.touch({1: (50, 170)})
        self.browser.touch({1: (90, 170)})

        def runs_and_jumps() -> bool:
            self.touch_slowly((343, 171), thumb=(90, 170))
            return bool(self.browser.value_of("sounds.size") > 3)  # Music, a jump and a landing.

        self.browser.wait_until(runs_and_jumps)
        self.touch_slowly((366, 36), (220, 117))
        self.assertLess(json.loads(self.browser.value_of(SETTINGS))["volume"], 0.7)
        self.touch_slowly((192, 161), (240, 104))
        self.browser.wait_until(lambda: self.saved().get("restarts") == 1)

    def touch_slowly(self, *points: Point, thumb: "Point | None" = None) -> None:
        beside = {1: thumb} if thumb else {}
        for point in points:
            for fingers in {**beside, 2: point}, beside:
                self.browser.touch(fingers)
                self.wait_for_frames()

    def wait_for_frames(self) -> None:
        self.wait_for(f"counts.drawArrays > {self.browser.value_of('counts.drawArrays') + 50}")

    def saved(self) -> Any:
        return json.loads(self.browser.value_of(SAVE))

    def reload(self, save: str = "") -> None:
        if save:
            self.browser.value_of(f"{SAVE} = {json.dumps(save)}")
        self.assertEqual(self.browser.errors, [])
        self.browser.open(self.address, 384, 216, script=COUNTERS)
        self.wait_for("window.counts?.drawArrays > 10")

    def tap_slowly(self, *codes: str) -> None:
        """So that no step sees two of them."""
        for code in codes:
            self.browser.tap(code)
            self.wait_for_frames()

    def sounds_after_tapping(self, code: str) -> int:
        self.browser.tap(code)
        return int(self.browser.value_of("counts.start"))

    def test_asteroids_plays_and_sounds(self) -> None:
        self.open("asteroids")
        self.browser.hold("Space")
        self.wait_for("counts.start > 5")

    def test_the_shooter_starts_its_music_and_fires(self) -> None:
        self.open("shooter")
        self.browser.tap("Enter")
        self.wait_for("counts.loop > 0")
        self.browser.hold("Space")
        self.wait_for("counts.start > 20")


if __name__ == "__main__":
    unittest.main()
