"""usage: painting.py [TEST...]. Builds scenes.cpp in a new game, for the desktop and for Chromium,
and holds both to the same pixels."""

import shutil
import struct
import subprocess
import tempfile
import unittest
import zlib
from collections.abc import Iterator
from pathlib import Path

import media
from browser import STRICT, succeed
from chromium import Chromium
from sandbox import ROOT

SERIF = Path("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf")
WHITE, BLUE, GREY = (255, 255, 255), (0, 0, 255), (200, 200, 200)

# A graphics card whose textures have at most 2,048 pixels a side, as scenes.cpp has on the desktop.
SMALL_CARD = """
    const gl = WebGLRenderingContext.prototype, get = gl.getParameter, upload = gl.texImage2D;
    gl.getParameter = function(name) {
        return name == this.MAX_TEXTURE_SIZE ? 2048 : get.call(this, name);
    };
    gl.texImage2D = function(...values) {
        if ((values[5].width || values[3]) <= 2048) upload.apply(this, values);
    };"""

# A photo's four quarters as they are stored, and as each of Exif's orientations shows them.
QUARTERS = {"r": media.RED, "g": media.GREEN, "b": BLUE, "w": WHITE}
ORIENTATIONS = "rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"


def exif(orientation: int) -> bytes:
    order, mark = (">", b"MM") if orientation % 2 else ("<", b"II")
    return mark + struct.pack(order + "HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, orientation, 0, 0)


def write_assets(game: Path) -> None:
    assets = game / "assets"
    media.write_assets(assets)
    shutil.copy(SERIF, assets / "serif.ttf")
    (assets / "cloud.png").write_bytes(
        media.png(8, 8, lambda x, y: GREY if 1 < x < 6 and 1 < y < 6 else (0, 0, 0, 0)))
    photo = media.png(32, 16, lambda x, y: QUARTERS["rgbw"[x // 16 + y // 8 * 2]])
    (assets / "photo.png").write_bytes(photo)
    with (assets / "dots.ttf").open("wb") as font:
        subprocess.run(["./game", "assets"], cwd=game, stdout=font, check=True)

    jpeg = (game / "photo.jpg").read_bytes()
    for orientation in range(1, 9):
        note = b"Exif\0\0" + exif(orientation)
        (assets / f"{orientation}.jpg").write_bytes(
            jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(note) + 2) + note + jpeg[2:])
    note = b"eXIf" + exif(6)
    chunk = struct.pack(">I", len(note) - 4) + note + struct.pack(">I", zlib.crc32(note))
    (assets / "turned.png").write_bytes(photo[:33] + chunk + photo[33:])


class Painting(unittest.TestCase):
    game: Path
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.game = Path(tempfile.mkdtemp(prefix="medley painting "))
        cls.addClassCleanup(shutil.rmtree, cls.game)
        succeed(ROOT / "tools/new-game", cls.game, folder=cls.game)
        shutil.copy(ROOT / "tests/app/scenes.cpp", cls.game / "main.cpp")
        for name in "draw", "medley":
            (cls.game / name).mkdir(exist_ok=True)
        shutil.copy(ROOT / "tests/draw/made_font.hpp", cls.game / "draw")
        for header in "app.hpp", "run.hpp":  # libraries.hpp has brought these in.
            (cls.game / "medley" / header).touch()
        succeed("make", STRICT + " -I.", folder=cls.game)
        write_assets(cls.game)
        succeed("make", "web", STRICT + " -I.", folder=cls.game)
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    def shown(self, scene: str, zoom: float = 1) -> Iterator[tuple[media.Picture, list[str]]]:
        """The picture on each back end, and the lines that the game printed."""
        said = succeed("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24",
                       "./game", scene, str(zoom), folder=self.game)
        yield media.Picture((self.game / "shot.png").read_bytes()), said.splitlines()

        page = self.game / "build/web/index.html"
        self.browser.open(f"{page.as_uri()}?{scene}", 400, 200, zoom, SMALL_CARD)
        self.browser.hear("ready")
        self.browser.value_of("document.querySelectorAll('[role=alert]').forEach(a => a.remove())")
        self.assertEqual(self.browser.errors, [])
        yield media.Picture(self.browser.screenshot()), [line.strip() for line in self.browser.said]

    def assert_near(self, found: media.Color, wanted: media.Color, slack: int = 2) -> None:
        self.assertLessEqual(max(abs(a - b) for a, b in zip(found, wanted)), slack, (found, wanted))

    def test_fonts_polygons_and_targets_look_and_measure_the_same(self) -> None:
        for zoom in 1, 2.5:
            (desktop, printed), (web, logged) = self.shown("everything", zoom)
            self.assertGreater(len(set(desktop.pixels)), 500)
            share = web.share_unlike(desktop)
            print(f"\n{share:.2%} of the pixels differ at {desktop.width} by {desktop.height}")
            self.assertLess(share, 0.01)
            self.assertIn(next(line for line in printed if line.startswith("ready")), logged)

    def test_blends_flashes_and_targets_have_the_right_colours(self) -> None:
        middles = [(100, 100, 100), (150, 150, 150), GREY, WHITE, (132, 132, 196), (232, 200, 200)]
        for picture, said in self.shown("blends"):
            for square, middle in enumerate(middles):
                self.assert_near(picture.at(32 * square + 16, 16), middle)
                self.assertEqual(picture.at(32 * square + 2, 2), GREY)
            for x in range(64, 96):  # A grey cloud on grey has no rim.
                self.assert_near(picture.at(x, 16), GREY)
            self.assert_near(picture.at(200, 2), (222, 122, 122))
            for y in range(32):  # Glass looks the same by way of a target.
                self.assert_near(picture.at(232, y), picture.at(200, y))
            # Light on a transparent target has opacity, and shade leaves nothing.
            self.assertEqual([picture.at(x, 16) for x in (272, 304)], [(200, 0, 0), WHITE])
            self.assertEqual([picture.at(x, 2) for x in (258, 290)], [GREY, GREY])
            self.assertEqual([picture.at(336, y) for y in (8, 24)], [BLUE, WHITE])  # Nested.
            self.assertEqual(picture.at(360, 8), GREY)  # Made at another size.
            self.assertEqual(sum("into itself" in line for line in said), 1)

    def test_a_pixel_font_is_crisp_and_another_is_sharp_in_any_window(self) -> None:
        for zoom in 1, 1.5, 3:
            for picture, said in self.shown("letters", zoom):
                top = picture.pixels[:round(40 * zoom) * picture.width]
                self.assertEqual(set(top), {media.BLACK, WHITE})
                # Across the five stems of HIH, each edge is at most one pixel wide.
                row = [picture.at(x, round(78 * zoom))[0] for x in range(picture.width)]
                self.assertGreater(row.count(255), 5 * 2 * zoom)
                self.assertIn(sum(0 < level < 255 for level in row), range(1, 11))
                for broken in "veil.png", "missing.ttf":
                    self.assertEqual(sum(broken in line for line in said), 1, said)

    def test_a_photo_stands_as_its_exif_says(self) -> None:
        for picture, _ in self.shown("photos"):
            for place, quarters in enumerate([*ORIENTATIONS, "rgbw"]):
                width, height = (16, 32) if 4 <= place < 8 else (32, 16)
                for i, letter in enumerate(quarters):
                    x, y = width * (1 + i % 2 * 2) // 4, height * (1 + i // 2 * 2) // 4
                    self.assert_near(picture.at(40 * place + x, y), QUARTERS[letter], 60)

    def test_what_is_too_large_for_the_card_is_shown_with_less_detail(self) -> None:
        for picture, said in self.shown("wide"):
            for y in 10, 110:
                self.assertEqual([picture.at(x, y) for x in (2, 190, 210, 398)],
                                 [media.RED, media.RED, media.GREEN, media.GREEN])
            self.assertEqual(sum("less detail" in line for line in said), 2)


if __name__ == "__main__":
    unittest.main()
