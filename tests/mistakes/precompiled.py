"""A world that is only declared in a precompiled header works, or gets one clear error.

    precompiled.py CLANG [FLAG...]

CMake has Clang instantiate templates at the end of such a header, before the game defines its
world.
"""

import sys
import tempfile
from pathlib import Path

from check import Compiler, Mistake, Outcome, faults_of

HEADER = """#include <medley.hpp>
MEDLEY_FANOUT(Entity, update);
struct World;
struct Ship;
struct Hit {{}};
struct Hull {{ void update({world}& world, [[maybe_unused]] medley::id self) {{ {call}; }} }};"""

GAME = """struct Ship : Entity<Ship, Hull, medley::maybe<Hit>> {};
struct World : medley::world<World, Ship> {};
int main() { World().update(); }"""

CALLS = [
    "medley::destroy(world, self)",
    "medley::spawn<Ship>(world)",
    "medley::send(world, Hit{})",
    "medley::attach(world, self, Hit{})",
    "medley::each(world, [](Hull&) {})",
    "medley::count(world)",
    "medley::find<Hit>(world)",
    "medley::find<Hull>(world, self)",
    "medley::entities<Ship>(world)",
    "medley::nearest(world, {0, 0})",
]


def build(compiler: Compiler, world: str, calls: list[str]) -> Outcome:
    header = compiler.write("parts.hpp", [HEADER.format(world=world, call="; ".join(calls))])
    outcome = compiler.run("-x", "c++-header", "-fpch-instantiate-templates", header,
                           "-o", header + ".pch")
    return compiler.check([GAME], "-include-pch", header + ".pch") if outcome.compiled else outcome


def main() -> int:
    refusal = Mistake(0, [], "error", "precompiled header", ["World"])
    with tempfile.TemporaryDirectory() as folder:
        compiler = Compiler(sys.argv[1:], Path(folder))
        declared = build(compiler, "World", CALLS)
        faults = list(faults_of(refusal, declared))
        if faults:
            print(f"FAILED: {'; '.join(faults)}\n{declared}")
        # The last call needs a bounds().
        advised = build(compiler, "medley::any_world auto", CALLS[:-1])
        if not advised.compiled:
            print(f"FAILED: the error's advice does not compile\n{advised}")
    return int(bool(faults) or not advised.compiled)


if __name__ == "__main__":
    sys.exit(main())
