"""The probe's assets, and the means to look at the pictures and the sound that come of them."""

import math
import struct
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

Color = tuple[int, ...]

RED, GREEN, MAGENTA, BLACK = (255, 0, 0), (0, 255, 0), (255, 0, 255), (0, 0, 0)
BACKGROUND = (20, 30, 60)
TONE, MUSIC, BEEP = 440, 300, 1000  # in hertz
ODD_NAME = "déjà vu/a b"
BAD = {"missing": "cannot read", "empty": "is empty", "short": "cut short", "text": "or is not a",
       "CASE": "wrong letter case"}


def png(width: int, height: int, paint: Callable[[int, int], Color]) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = b"".join(b"\0" + b"".join(bytes((*paint(x, y), 255)[:4]) for x in range(width))
                    for y in range(height))
    header = struct.pack(">II5B", width, height, 8, 6, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header)
            + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND"))


def wav(hertz: int, seconds: float) -> bytes:
    """A sine at half of full level."""
    data = b"".join(struct.pack("<h", round(16384 * math.sin(math.tau * hertz * i / 22050)))
                    for i in range(round(22050 * seconds)))
    return (b"RIFF" + struct.pack("<I", 36 + len(data)) + b"WAVEfmt "
            + struct.pack("<IHHIIHH", 16, 1, 1, 22050, 44100, 2, 16)
            + b"data" + struct.pack("<I", len(data)) + data)


def odd_wavs() -> dict[int, bytes]:
    """As editors and pipes write them, by the pitch of each. The last is of 24 bits."""
    def chunk(name: bytes, body: bytes) -> bytes:
        return name + struct.pack("<I", len(body)) + body + bytes(len(body) % 2)

    def mono(coding: int, bits: int, more: bytes = b"") -> bytes:
        return chunk(b"fmt ", struct.pack("<HHIIHH", coding, 1, 8000, 1000 * bits, bits // 8, bits)
                     + more)

    def sine(hertz: int, pack: Callable[[float], bytes]) -> bytes:
        return b"".join(pack(math.sin(math.tau * hertz * i / 8000) / 2) for i in range(2400))

    def whole(size: int) -> Callable[[float], bytes]:
        return lambda level: struct.pack("<i", round(level * 2 ** 31))[-size:]

    extensible = struct.pack("<HHIH", 22, 24, 4, 1) + bytes.fromhex("000000001000800000aa00389b71")
    bodies = {
        500: mono(3, 32) + chunk(b"data", sine(500, struct.Struct("<f").pack)),
        600: mono(3, 64) + chunk(b"data", sine(600, struct.Struct("<d").pack)),
        700: mono(1, 16) + chunk(b"iXML", b"odd") + chunk(b"data", sine(700, whole(2))),
        800: mono(1, 16) + b"data\xff\xff\xff\xff" + sine(800, whole(2)),
        900: mono(0xFFFE, 24, extensible) + chunk(b"data", sine(900, whole(3))),
    }
    return {hertz: chunk(b"RIFF", b"WAVE" + body) for hertz, body in bodies.items()}


def last_state(said: Sequence[str]) -> dict[str, str]:
    """Of the probe's `hands` game."""
    line = next((line for line in reversed(said) if line.startswith("state ")), "")
    return dict(pair.partition("=")[::2] for pair in line.split()[1:])


def write_assets(folder: Path) -> None:
    red = png(16, 16, lambda x, y: RED)
    files = {
        "sheet.png": png(64, 32, lambda x, y: (4 * x, 8 * y, 255 * (x % 16 > y % 16))),
        "veil.png": png(8, 8, lambda x, y: (250, 200, 30 * y, 32 * x)),
        "atlas.png": png(48, 48, lambda x, y: GREEN if x // 16 == y // 16 == 1 else MAGENTA),
        "live.png": red, "tone.wav": wav(TONE, 0.5), "music.wav": wav(MUSIC, 0.1),
        "wide.png": png(3000, 4, lambda x, y: RED if x < 1500 else GREEN),
        "too wide.png": png(17000, 1, lambda x, y: RED),
        f"{ODD_NAME}.txt": "\ufeffcafé".encode(),
    }
    files.update({f"odd {i}.wav": file for i, file in enumerate(odd_wavs().values())})
    files["odd 5.wav"] = wav(TONE, 0.1).replace(b"\1\0\1\0", b"\x31\0\1\0", 1)  # Said to be GSM.
    for kind, good in ("png", red), ("wav", wav(TONE, 0.1)):
        files.update({f"empty.{kind}": b"", f"short.{kind}": good[:len(good) * 2 // 3],
                      f"text.{kind}": b"some words", f"case.{kind}": good,
                      f"{ODD_NAME}.{kind}": good})
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


class Picture:
    """An 8-bit RGB or RGBA PNG, without its alpha."""

    width: int
    height: int

    def __init__(self, file: bytes) -> None:
        self.width, self.height, _, kind = struct.unpack_from(">IIBB", file, 16)
        packed, at = b"", 8
        while at < len(file):
            size, name = struct.unpack_from(">I4s", file, at)
            packed += file[at + 8:at + 8 + size] if name == b"IDAT" else b""
            at += size + 12
        step = 4 if kind == 6 else 3
        data, stride = zlib.decompress(packed), step * self.width
        self.pixels: list[Color] = []
        above = bytearray(step + stride)
        for start in range(0, len(data), stride + 1):
            method, row = data[start], bytearray(step) + data[start + 1:start + 1 + stride]
            for i in range(step, len(row) if method else 0):
                a, b, c = row[i - step], above[i], above[i - step]
                guess = ((0, a, b, (a + b) // 2)[method] if method < 4
                         else min(a, b, c, key=lambda near: abs(a + b - c - near)))
                row[i] = (row[i] + guess) % 256
            self.pixels += [tuple(row[i:i + 3]) for i in range(step, len(row), step)]
            above = row

    def at(self, x: int, y: int) -> Color:
        return self.pixels[y * self.width + x]

    def share_unlike(self, other: "Picture") -> float:
        """Drivers may round a blend differently, by a level or two of 255."""
        unlike = sum(max(abs(a - b) for a, b in zip(mine, theirs)) > 2
                     for mine, theirs in zip(self.pixels, other.pixels))
        return unlike / len(self.pixels)


def levels(samples: Sequence[float], rate: int, hertz: int) -> list[float]:
    """The amplitude at that pitch, in each twentieth of a second."""
    count = rate // 20
    turns = [complex(math.cos(angle), math.sin(angle))
             for angle in (math.tau * hertz * i / rate for i in range(count))]
    return [2 * abs(sum(map(complex.__mul__, turns, samples[start:start + count]))) / count
            for start in range(0, len(samples) - count + 1, count)]


def faults_with_bad_assets(said: Sequence[str], picture: Picture) -> list[str]:
    """What is amiss in the complaints and the picture of the probe's `careless` game."""
    complaints = [line for line in said if line.startswith("medley:") and "device" not in line]
    faults = [] if len(complaints) == 2 * len(BAD) and "read café" in said else [str(said)]
    for place, name in enumerate([*BAD, ODD_NAME]):
        for file in (f"{name}.png", f"{name}.wav") if name in BAD else ():
            if not any(f"assets/{file.lower()}" in line and BAD[name] in line for line in said):
                faults.append(f"{file} is not reported")
        shown = {picture.at(20 * place + x, 1) for x in range(16)}
        if shown != ({RED} if name in ("CASE", ODD_NAME) else {MAGENTA, BLACK}):
            faults.append(f"{name}.png shows {shown}")
    return faults
