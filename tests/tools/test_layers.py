"""Holds the layout of include/medley: who may include whom, and how full a folder may be."""

import re
import unittest
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from sandbox import ROOT, SandboxTest

MOST_HEADERS = 16

# A folder includes only from itself and from those before it.
LAYERS = """
    support
    entity  entity/parts  entity/match  entity/call  entity/api
    world   world/storage  world/life  world/host  world/api  world/query
    game    game/time  game/space  game/solids  game/family
    fields  fields/plain
    save  save/text  save/plain
    app/files  app/draw/quads  app/draw/text  app/draw  app/input  app/sound
    app  app/inspector  app/desktop  app/web
    plugins
""".split()

INCLUDE = re.compile(r'^\s*#\s*include\s*(?:<medley/(.+?)>|(<medley\.hpp>|".+?\.hpp"))', re.M)


def layer_of(header: PurePosixPath) -> int:
    """A public header belongs to the last layer of the folder of its name, or else after all."""
    if header.parent.name:
        return LAYERS.index(str(header.parent))
    return max((i for i, folder in enumerate(LAYERS) if folder.split("/")[0] == header.stem),
               default=len(LAYERS))


def faults_in(library: Path) -> Iterator[str]:
    headers = sorted(PurePosixPath(path.relative_to(library).as_posix())
                     for path in library.rglob("*.hpp"))
    folders = Counter(str(header.parent) for header in headers)
    for folder, size in folders.items():
        if size > MOST_HEADERS:
            yield f"{folder} has {size} headers"
    if unlisted := sorted(set(folders) - {".", *LAYERS}):
        yield f"LAYERS does not list {', '.join(unlisted)}"
        return
    for header in headers:
        for name, unplaced in INCLUDE.findall((library / header).read_text(encoding="utf-8")):
            if unplaced or PurePosixPath(name) not in headers:
                yield f"{header} includes {unplaced or name}, which is no <medley/...> header"
            elif layer_of(PurePosixPath(name)) > layer_of(header):
                yield f"{header} includes {name}, which is in a later layer"


class Layers(SandboxTest):
    def test_the_library_keeps_to_them(self) -> None:
        faults = list(faults_in(ROOT / "include/medley"))
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_each_wrong_way_is_seen(self) -> None:
        for number, (earlier, later) in enumerate([
            ("support/a.hpp", "entity/b.hpp"),
            ("entity/a.hpp", "entity/parts/b.hpp"),
            ("world/life/a.hpp", "world/host/b.hpp"),
            ("entity/api/a.hpp", "world.hpp"),
            ("world.hpp", "game/time/b.hpp"),
        ]):
            self.write(f"{number}/{earlier}", f"#include <medley/{later}>\n")
            self.write(f"{number}/{later}", f"#include <medley/{earlier}>\n")
            self.assertEqual(list(faults_in(self.folder / str(number))),
                             [f"{earlier} includes {later}, which is in a later layer"])

    def test_a_relative_include_is_no_way_round(self) -> None:
        self.write("support/a.hpp", '#include "../world/b.hpp"\n')
        self.assertIn("no <medley/...> header", next(faults_in(self.folder)))

    def test_a_full_folder_and_a_new_one_are_seen(self) -> None:
        for number in range(MOST_HEADERS + 1):
            self.write(f"misc/{number}.hpp", "")
        self.assertEqual(list(faults_in(self.folder)),
                         ["misc has 17 headers", "LAYERS does not list misc"])


if __name__ == "__main__":
    unittest.main()
