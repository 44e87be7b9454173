#!/usr/bin/env python3
"""Draws the pictures and plays the sounds of Wick into assets/. The levels are typed by hand."""

import math
import random
import struct
import wave
import zlib
from pathlib import Path
from typing import Callable, NamedTuple

ASSETS = Path(__file__).parent / "assets"

# Pictures. Each letter is a pixel, a dot is clear, and frames stand side by side.

PALETTE = {
    "k": "1a1428", "w": "fff4dc", "c": "e0c4a4", "y": "ffe066", "o": "ff9a3c", "r": "e04848",
    "p": "ff9fb0", "g": "8fdc6a", "G": "3f9a58", "b": "9adcff", "B": "3a6fc4", "s": "b9b6d4",
    "S": "6e6a94", "n": "c88850", "N": "74442f", "v": "c8a4f4", "V": "7c54b8", "W": "2c4c9cd8",
}

FLAMES = """
...o.... ....o... ...o.... ........
...oo... ...oo... ..oo.... ....o...
..ooo... ...ooo.. ..ooo... ...oo...
..oyoo.. ..ooyo.. ..oyoo.. ..oyoo..
.ooyyoo. .ooyyoo. .oyyyoo. .ooyyoo.
.oywwyo. .oywwyo. .oywwyo. .oywwyo.
..ywwy.. ..ywwy.. ..ywwy.. ..ywwy..
"""

CANDLE = """
......k..... ......k.....
..kkkkkkkk.. ..kkkkkkkk..
.kwwwwwwwwk. .kwwwwwwwwk.
.kwwwwwwwwk. .kwwwkwwkwk.
.kcwwkwwkwk. .kcwwkwwkwk.
.kcwwkwwkwk. .kcwpwwwwpk.
.kcwpwwwwpk. .kcwwwkkwwk.
.kcwwwwwwwk. .kcwwwkkwwk.
krrrrrrrrrrk krrrrrrrrrrk
rrkcwwwwwwk. rkccwwwwwwk.
r.kccwwwwwk. .kccwwwwwwk.
..kkkkkkkk.. ..kkkkkkkk..
"""

LEGS = """
...n....n... ..n......n.. ....n..n.... .....nn..... ...n...nn... ..nn....nn.. .nn......nn.
...nn...nn.. .nn......nn. ....nn.nn... .....nnn.... ..nn........ ..n.....n... ............
"""

CREATURES = """
................ ................ ................ ................
................ ................ ................ ................
................ ................ ................ ................
................ ................ ....w...w....... ....w...w.......
................ ................ .w..s..ws..w.... .w..s..ws..w....
...kkkkk....w.w. ...kkkkk........ .sw.ssksssws.... .sw.ssksssws....
..kooooyk...k.k. ..kooooyk....w.w ..sskVVVkss..... ..sskVVVkss.....
.koorrrook..g.g. .koorrrook...k.k w.kVVvVVvVkkk... w.kVVvVVvVkkk...
.korooorok.kgggk .korooorok..kggk sskVVVVVVVkppk.. sskVVVVVVVkppk..
.kororoorokggggk .kororoorokkgggk .kVvVVvVVkppkpk. .kVvVVvVVkppkpk.
.kororrrookgggk. .kororrrookggggk wkVVVVVVVkpppppr wkVVVVVVVkpppppr
.koorooookggggk. .koorooookggggk. skVVVvVVkpppppk. skVVVvVVkpppppk.
..koorrrkgggggk. ..koorrrkgggggk. .kVVVVVVkppppk.. .kVVVVVVkppppk..
.kgkkkkkgggggk.. ..kkkkkkggggggk. ..kkkkkkkkkkk... ..kkkkkkkkkkk...
kgggggggggggGk.. .kgggggggggggGk. ...pp....pp..... ....pp..pp......
.kkkkkkkkkkkk... ..kkkkkkkkkkkk.. ...kk....kk..... ....kk..kk......

................ ................ ........kk..kk.. .kkk........kkk. ................
................ ................ .......kwwkkwwk. kvvvk.w..w.kvvvk ................
................ ................ .......kwkggwkk. kvwvvk.kk.kvvwvk ......w..w......
................ ................ ......kggggggggk kvvVvvkcckvvVvvk .......kk.......
................ ................ .....kggggkkkkk. kvVyVvrccrvVyVvk ......kcck......
.......kk..kk... ................ ....kgGggyyyyyk. .kvVvvkcckvvVvk. ...kkkrccrkkk...
......kwwkkwwk.. ................ ...kgggggyyyyk.. ..kvvvkcckvvvk.. .kkvvvkcckvvvkk.
......kwkggwkk.. ................ ...kgGggyyyykgk. ...kVVknnkVVk... kvvvVvkcckvVvvvk
....kkggggggggk. .......kk..kk... ..kggggyyyyk.kgk ..kVVVkcckVVVk.. kvwVyVknnkVyVwvk
...kgGgggkkkkkk. ....kkkwwkkwwk.. ..kGGgkkkkk...k. ..kVVk.kk.kVVk.. kvvvVvkcckvVvvvk
..kgggggyyyyyk.. ..kkgggwkggwkgk. .kGGkGk......... ...kk......kk... .kvvvk.kk.kvvvk.
.kgGggggyyyyyk.. .kgGgggggggggggk .kGkkGk......... ................ ..kkk......kkk..
.kgGGGggyyyyk... kgggGGgggkkkkkk. kGGkkGk......... ................ ................
.kGggGGkyykgk... kgGGggGgyyyyyyk. kGk.kGGk........ ................ ................
.kGGGGGGkkkggk.. kGGGGGGGkyykggk. .k...kk......... ................ ................
..kkkkkkk..kkk.. .kkkkkkkkkkkkkk. ................ ................ ................

..k.......k..... ..k.......k..... ................
.ksk.....ksk.... .ksk.....ksk.... ................
.kssk...kssk.... .kssk...kssk.... ................
..ksskkksssk.... ..ksskkksssk.... ................
..kssssssssskk.. ..kssssssssskk.. ................
.kSsskksskkssskk .kSssrysskrysskk ................
.kSssssssssssssk .kSssrrsssrrsssk ................
.kSssssssssssssk .kSssssskwkkwkk. ................
.kSSsssskkkkkkk. .kSSssskBBBBBb.. ................
..kSSsssssssssk. ..kSSsskBbbbbbb. ......kkkk......
.kSkSSSSSSSkkk.. .kSkSSSSkwkkwkk. .....kbbwbk.....
kSSSkssssssk.... kSSSksssssssssk. ....kBbbbwbk....
kSSSksSkssSk.... kSSSksSkkkkkkk.. ....kBbbbbbk....
.kkkkkkkkkkkkkk. .kkkkkkkkkkkkkk. ....kBBbbbbk....
kssssssssssssssk kssssssssssssssk .....kBBBBk.....
kSSSSSSSSSSSSSSk kSSSSSSSSSSSSSSk ......kkkk......
"""

COINS = """
..oooo.. ...oo... ...oo... ...oo...
.oywyyo. ..owyo.. ...wo... ..oywo..
oywyyyyo .owyyyo. ...wo... .oyyywo.
oywyoyyo .owyoyo. ...yo... .oyoywo.
oyyyoyyo .oyyoyo. ...yo... .oyoyyo.
oyyyoyyo .oyyoyo. ...yo... .oyoyyo.
oyyyoyyo .oyyoyo. ...yo... .oyoyyo.
oyyyyyyo .oyyyyo. ...yo... .oyyyyo.
.oyyyyo. ..oyyo.. ...yo... ..oyyo..
..oooo.. ...oo... ...oo... ...oo...
"""

PROPS = """
.....kkkkkk..... kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk
...kkrrwwrrkk... kyyyyyyyyyyyyyyk kccccckccccccnck
..krrrrwwrrrrk.. knnnnnnnnnnnnnnk knnnnnknnnnkknnk
.krwwrrrrrrwwrk. knNnnnNnnNnnnNnk knnnnknnnnnnnknk
krrwwrrrrrrwwrrk kNNNNNNNNNNNNNNk knnknnknnnnnnnNk
krrrrrrwwrrrrrrk .kkSskkkkkksSkk. kNkNNNNkNNkNNNNk
.kkkkkkkkkkkkkk. ...kk......kk... .k.kNNk.kk.kNNk.
.....kcwwwk..... ................ ....kk......kk..
.....kcwwwk..... ................ ................
.....kcwwwk..... ................ ................
....kccwwwwk.... ................ ................
"""

LAMPS = """
.......kk....... ................
.....kkSSkk..... ................
...kkSSssSSkk... ................
..kSSSSSSSSSSk.. ................
...kS111111Sk... ................
...kS111111Sk... ................
...kS111111Sk... ................
...kS111111Sk... ................
...kS111111Sk... ................
...kS111111Sk... ................
...kS111111Sk... ................
...kSSSSSSSSk... ................
....kkkSSkkk.... ................
......ksSk...... ................
......ksSk...... ....N.NN.N.N....
......ksSk...... kkkNNnNNnNNNNkkk
......ksSk...... kywyyyyyyyyyyyok
......ksSk...... .kooooooooooonk.
......ksSk...... .kyoyoyoyoyoonk.
......ksSk...... ..kooooooooonk..
......ksSk...... ...kknnnnnnkk...
......ksSk...... .....kssSSk.....
......ksSk...... .....kssSSk.....
......ksSk...... .....kssSSk.....
.....kssSSk..... ....ksssSSSk....
.....kssSSk..... ...kssssSSSSk...
....kSSSSSSk.... ..kSSSSSSSSSSk..
"""

# In these, 1 to 3 are a theme's rock from dark to light, and 4 to 6 what grows on it.
ROCKS = """
2222222222222222 2222222122222221 3333333133333331
2222222222233222 2332222123322221 3222222132222221
2233222222311122 2222222122222221 3222222132222221
2311122222222222 1111111111111111 3222222132222221
2222222222222222 2221222222212222 3222222132222221
2222222222222222 2221233222212332 3222222132222221
2222222232222222 2221222222212222 3222222132222221
2222222222222222 1111111111111111 1111111111111111
2222222222222212 2222222122222221 3331333333313333
2212222222222222 2332222122222221 2221322222213222
2222222333222222 2222222122222221 2221322222213222
2222223222122222 1111111111111111 2221322222213222
2222222111222222 2221222222212222 2221322222213222
2222222222222232 2221222222212332 2221322222213222
2322222222222222 2221222222212222 2221322222213222
2222222222222222 1111111111111111 1111111111111111
"""

TURF = """
6666666666666666
5655566555655565
5555555455555545
4554554445545444
1441441114414111
.11.11...11.1...
"""

FITTINGS = """
cccccccccccccccc ................ bb......bbbbbbbb ..bbbbbbbbbb....
nnnnnnnNnnnnnnnN ................ BBbbbbbbBBBBBBBB bbBBBBBBBBBBbbbb
nNnnnNnNnNnnnNnN ................ WWBBBBBBWWWWWWWW BBWWWWWWWWWWBBBB
NNNNNNNNNNNNNNNN ................ WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
kkkNNkkkkkkNNkkk ...w.......w.... WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
...kk......kk... ...w...w...w...w WWWWWWWWWWBBBWWW WWWWWWWWWWWBBBWW
................ ..wsS..w..wsS..w WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
................ ..wsS.wsS.wsS.ws WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
................ S.wsS.wsS.wsS.ws WWWBBWWWWWWWWWWW WWBBWWWWWWWWWWWW
................ SwssSSwsSwssSSws WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
................ SwssSSwsSwssSSws WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
................ kkkkkkkkkkkkkkkk WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
"""

PLANTS = """
................ ..........p..... ................
................ .........pwp.... .....5555.......
................ ...b......p..... ...55666555.....
.......6........ ..bwb.....5..... ..5566555554.55.
..6....5....6... ...b....5.5..... ..55555555445665
..5..6.5....5... ...5.....55..... .455555554455554
...5.5.5.6.5.... ...55.....5.5... .445455444445544
...5.545.5.5.... ...5......55.... ..4444444444444.
"""


class Theme(NamedTuple):
    ground: str  # the colours 1 to 6
    sky: str  # from the top down
    far: str
    near: str


THEMES = [
    Theme("34203a 4e2f42 6e4450 24604c 3f9a58 8fdc6a", "241a4a 5c3470 b85478 f49a6c",
          "6a3c74", "3a2c5c"),
    Theme("161c34 28345a 3c4c78 1c5c6c 2c9498 7ce0c8", "0a0c1c 0e1428 121c34 16283e",
          "18243e", "0c1224"),
    Theme("352c50 544870 74688e 6e6a94 a09cc0 dcd8f0", "080820 141440 242462 3c3884",
          "34347a", "1c1c4c"),
]

Color = tuple[int, ...]
Picture = dict[tuple[int, int], Color]  # what is not in it is clear


def color(digits: str) -> Color:
    return tuple(bytes.fromhex(digits.ljust(8, "f")))


def frames(art: str, numbered: str = "") -> list[Picture]:
    palette = {**PALETTE, **{str(n): each for n, each in enumerate(numbered.split(), 1)}}
    return [{(x, y): color(palette[letter])
             for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "."}
            for strip in art.strip().split("\n\n")
            for rows in zip(*(line.split() for line in strip.splitlines()))]


def moved(picture: Picture, right: int, down: int) -> Picture:
    return {(x + right, y + down): pixel for (x, y), pixel in picture.items()}


def doubled(picture: Picture) -> Picture:
    return {(2 * x + i, 2 * y + j): pixel
            for (x, y), pixel in picture.items() for i in (0, 1) for j in (0, 1)}


def save_sheet(name: str, width: int, height: int, sheet: list[list[Picture]]) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

    lines = [b"\0" + b"".join(bytes(frame.get((x, y), (0, 0, 0, 0)))
                              for frame in row for x in range(width))
             for row in sheet for y in range(height)]
    header = struct.pack(">II5B", width * len(sheet[0]), len(lines), 8, 6, 0, 0, 0)
    (ASSETS / name).write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
        + chunk(b"IDAT", zlib.compress(b"".join(lines), 9)) + chunk(b"IEND", b""))


def hero() -> list[Picture]:
    """Four frames standing, four running, two rising and two falling."""
    flames, faces, legs = frames(FLAMES), frames(CANDLE), frames(LEGS)
    poses = [(0, 0, 0), (0, 0, 0), (0, 0, 1), (0, 0, 1), (0, 1, 0), (0, 2, 1), (0, 3, 0),
             (0, 4, 0), (0, 5, 0), (0, 5, 0), (1, 6, 0), (1, 6, 0)]  # face, legs, how far it sags
    return [moved(legs[leg], 2, 22) | moved(faces[face], 2, 10 + sag)
            | moved(flames[n % 4], 4, 3 + sag) for n, (face, leg, sag) in enumerate(poses)]


def things() -> list[Picture]:
    """Each stands on the bottom of its frame, in the order that assets.hpp names them."""
    flames, (lantern, beacon) = frames(FLAMES), frames(LAMPS, "2c2848")
    lit = frames(LAMPS, "b8583c")[0]
    spring, lift, stone = frames(PROPS)
    return ([moved(creature, 0, 16) for creature in frames(CREATURES)]
            + [moved(coin, 4, 22) for coin in frames(COINS)]
            + [moved(spring, 0, 21), moved(lift, 0, 25),
               moved(stone, 0, 24), moved(lantern, 0, 5)]
            + [moved(lit, 0, 5) | moved(flame, 4, 9) for flame in flames]
            + [moved(beacon, 0, 5)]
            + [moved(doubled(flame), 0, 6) | moved(beacon, 0, 5) for flame in flames])


def tiles(number: int, theme: Theme) -> list[Picture]:
    """First the ground, whose frame adds 1, 2, 4 and 8 for open air above, right, below, left."""
    rock, turf = frames(ROCKS, theme.ground)[number], frames(TURF, theme.ground)[0]
    ground = []
    for air in range(16):
        rim = {(x, y): color(PALETTE["k"]) for x, y in rock
               if (air & 2 and x == 15) or (air & 4 and y == 15) or (air & 8 and x == 0)}
        tile = rock | (turf if air & 1 else {}) | rim
        for sides, corner in (3, (15, 0)), (6, (15, 15)), (12, (0, 15)), (9, (0, 0)):
            if air & sides == sides:
                del tile[corner]
        ground.append(tile)
    plank, *low = frames(FITTINGS)
    deep = {place: color(PALETTE["W"]) for place in rock}
    return (ground + [plank] + [moved(each, 0, 4) for each in low] + [deep]
            + [moved(plant, 0, 8) for plant in frames(PLANTS, theme.ground)])


def backdrop(number: int, theme: Theme) -> list[Picture]:
    """The sky, and two ridges that repeat sideways."""
    width, height, dice = 384, 216, random.Random(number)
    places = [(x, y) for y in range(height) for x in range(width)]
    stops = [color(each) for each in theme.sky.split()]

    def band(x: int, y: int) -> Color:
        whole, part = divmod(min((y + 3 * ((x + y) % 2)) // 12, 14), 5)
        return tuple(a + (b - a) * part // 5 for a, b in zip(stops[whole], stops[whole + 1]))

    def swell(x: int, *waves: tuple[int, int]) -> float:
        return sum(size * math.sin(math.tau * count * x / width + count) for count, size in waves)

    def teeth(x: int, period: int) -> float:
        return abs(x % period - period / 2)

    sky = {(x, y): band(x, y) for x, y in places}
    if number != 1:
        for _ in range(70):
            star = int(dice.random() * width), int(dice.random() ** 2 * 130)
            sky[star] = color(PALETTE["w" if dice.random() < 0.3 else "S"])
        sky |= {(x, y): color(PALETTE["w"]) for x, y in places
                if math.hypot(x - 310, y - 52) < 15 and math.hypot(x - 303, y - 48) > 13}

    ridges: list[list[Callable[[int, int], bool]]] = [
        [lambda x, y: y > 132 + swell(x, (2, 14), (5, 6), (11, 2)),  # hills, and firs
         lambda x, y: y > 146 + swell(x, (3, 9), (7, 5)) + teeth(x, 16) * 2.6 - y % 5],
        [lambda x, y: teeth(x, 96) > 38 or (y < 90 and math.hypot(teeth(x, 96), y - 90) > 38),
         lambda x, y: abs(y - 108) > 62 + swell(x, (3, 10), (10, 8)) + teeth(x, 24) * 2.5],
        [lambda x, y: y > 150 + swell(x, (2, 10)) - math.sqrt(600 - teeth(x, 48) ** 2),  # clouds
         lambda x, y: y > 186 + swell(x, (3, 8)) - math.sqrt(260 - teeth(x, 32) ** 2)],
    ]
    return [sky] + [{place: color(shade) for place in places if covers(*place)}
                    for covers, shade in zip(ridges[number], (theme.far, theme.near))]


def glow() -> Picture:
    return {(x, y): (255, 255, 255, int(255 * max(0, 1 - math.hypot(x - 31.5, y - 31.5) / 32) ** 2))
            for x in range(64) for y in range(64)}


# Sounds. A tune is a note for each beat: a dash holds the last one, and a dot is a rest.

RATE = 11025
Samples = list[float]
Voice = Callable[[float], float]  # the level at a phase, which counts in cycles

WALTZ = """
E5 -  G5 C6 -  B5 A5 -  E5 C5 -  E5 F5 -  A5 C6 -  A5 G5 -  -  D5 -  .
E5 -  G5 C6 -  D6 E6 -  C6 A5 -  G5 F5 A5 C6 B5 G5 D6 C6 -  -  -  -  .
A5 -  A5 A5 G5 F5 G5 -  E5 C5 -  .  F5 -  F5 F5 E5 D5 E5 -  G5 C6 -  .
A5 -  B5 C6 -  A5 G5 -  E5 C6 -  G5 F5 -  D5 B4 -  D5 C5 -  -  -  .  .
""", "C C Am Am F F G G C C Am Am F G C C F F C C Dm Dm C C F F C C Dm G C C"

DRIPS = """
A4 .  E5 A5 -  .  G5 -  E5 D5 -  .  F5 -  A5 C6 -  A5 B5 -  -  E5 -  .
A4 .  E5 A5 -  B5 C6 -  A5 E5 -  .  D5 F5 A5 B5 -  G5 A5 -  -  -  .  .
""", "Am Am Em Em F F Em Em Am Am Am Am Dm Em Am Am"

CHORDS = {"C": "C3 E4 G4", "Dm": "D3 F4 A4", "Em": "E3 G4 B4", "F": "F3 A4 C5", "G": "G3 B3 D4",
          "Am": "A2 C4 E4"}


def flute(phase: float) -> float:
    return 0.8 * math.sin(math.tau * phase) + 0.2 * math.sin(3 * math.tau * phase)


def bell(phase: float) -> float:
    return 0.7 * math.sin(math.tau * phase) + 0.3 * math.sin(2 * math.tau * phase)


def hiss(phase: float) -> float:
    return random.Random(int(phase)).random() * 2 - 1


def hertz(note: str) -> float:
    return 440 * math.pow(2, ("C.D.EF.G.A.B".index(note[0]) - 9) / 12 + int(note[1]) - 4)


def tone(voice: Voice, seconds: float, start: float, end: float = 0) -> Samples:
    """Slides from one pitch to the other, and dies away."""
    count, rise = int(seconds * RATE), (end or start) - start
    return [voice((start + rise * n / count / 2) * n / RATE)
            * min(1, n / 40) * (1 - n / count) ** 2 for n in range(count)]


def mix(*parts: tuple[float, float, Samples], loop: float = 0) -> Samples:
    """Each part is when, how loud and what. In a loop, what rings past the end comes round."""
    length = int(loop * RATE) or max(int(when * RATE) + len(what) for when, _, what in parts)
    out = [0.0] * length
    for when, volume, what in parts:
        for n, level in enumerate(what, int(when * RATE)):
            out[n % length] += volume * level
    return out


def chime(notes: str, beat: float, ring: float) -> Samples:
    return mix(*((n * beat, 1, tone(bell, ring, hertz(note)))
                 for n, note in enumerate(notes.split())))


def music(tune: tuple[str, str], beat: float, voice: Voice) -> Samples:
    melody, parts = tune[0].split(), []
    for n, note in enumerate(melody):
        if note not in "-.":
            beats = next(i for i in range(1, 9) if melody[n + i] != "-")
            sung = tone(voice, (beats + 1) * beat, hertz(note))
            parts += [(n * beat, 1.0, sung), ((n + 1.5) * beat, 0.22, sung)]  # and its echo
    for bar, chord in enumerate(tune[1].split()):
        bass, *upper = map(hertz, CHORDS[chord].split())
        parts.append((3 * bar * beat, 0.9, tone(bell, 3 * beat, bass)))
        parts += [((3 * bar + n) * beat, 0.3, tone(flute, beat, pitch))
                  for n in (1, 2) for pitch in upper]
    return mix(*parts, loop=len(melody) * beat)


def save_sound(name: str, samples: Samples) -> None:
    loudest = max(abs(level) for level in samples)
    with wave.open(str(ASSETS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(bytes(128 + round(127 * level / loudest) for level in samples))


def main() -> None:
    save_sheet("wick.png", 16, 24, [hero()])
    save_sheet("things.png", 16, 32, [things()])
    save_sheet("tiles.png", 16, 16, [tiles(*each) for each in enumerate(THEMES)])
    save_sheet("backdrops.png", 384, 216, [backdrop(*each) for each in enumerate(THEMES)])
    save_sheet("glow.png", 64, 64, [[glow()]])

    save_sound("jump", tone(flute, 0.18, 280, 760))
    save_sound("land", tone(hiss, 0.07, 900, 300))
    save_sound("coin", chime("B5 E6", 0.06, 0.25))
    save_sound("stomp", mix((0, 1, tone(flute, 0.16, 420, 70)), (0, 0.5, tone(hiss, 0.08, 2500))))
    save_sound("spring", tone(lambda phase: flute(phase + math.sin(phase / 4)), 0.4, 140, 700))
    save_sound("spit", tone(bell, 0.14, 1100, 250))
    save_sound("crumble", tone(hiss, 0.35, 1300, 200))
    save_sound("snuff", mix((0, 0.6, tone(hiss, 0.6, 6000)), (0, 1, tone(flute, 0.5, 620, 110))))
    save_sound("lantern", chime("G5 C6 E6 G6", 0.07, 0.4))
    save_sound("beacon", chime("C5 E5 G5 C6 G5 C6 E6 G6", 0.11, 0.8))
    save_sound("waltz", music(WALTZ, 0.28, flute))
    save_sound("drips", music(DRIPS, 0.36, bell))


if __name__ == "__main__":
    main()
