"""How the headers behave in somebody else's build.

usage: neighbours.py TEST_CLASS 'PUBLIC HEADERS' COMPILER [FLAG...]
"""

import re
import sys
import unittest
from pathlib import Path

from sandbox import ROOT, SandboxTest

LIBRARY = ROOT / "include"
GAME = ROOT / "tests/portability/game.cpp"
HEADERS = sys.argv[2].split()
COMPILE = sys.argv[3:]
WITHOUT_SFML = [header for header in HEADERS if Path(header).stem not in ("run", "sfml")]


def including(headers: list[str]) -> str:
    return "".join(f"#include <{header}>\n" for header in headers)


def including_standard_headers() -> str:
    """Those that the library includes by name. Emscripten 3.1.6 has one only as experimental."""
    text = "".join(header.read_text(encoding="utf-8") for header in LIBRARY.rglob("*.hpp"))
    names = set(re.findall(r"^#include <(\w+)>", text, re.MULTILINE)) - {"coroutine"}
    return (including(sorted(names)) + "#if __has_include(<coroutine>)\n#include <coroutine>\n"
            "#else\n#include <experimental/coroutine>\n#endif\n")


class OlderStandard(SandboxTest):
    def test_each_header_says_so_and_stops(self) -> None:
        for header in HEADERS:
            with self.subTest(header):
                source = self.write("old.cpp", including([header]) + GAME.read_text())
                lines = self.refuse(*COMPILE, "-std=c++17", "-fsyntax-only", source).splitlines()
                errors = [line for line in lines if "error:" in line]
                self.assertIn("medley: C++20 is required", errors[0])
                self.assertLess(len(lines), 20, "\n".join(lines[:40]))


class Macros(SandboxTest):
    def macros_of(self, code: str) -> set[str]:
        listing = self.succeed(*COMPILE, "-E", "-dM", self.write("macros.cpp", code))
        return set(re.findall(r"^#define (\w+)", listing, re.MULTILINE))

    def test_none_leak_but_ours_hanas_and_stbs(self) -> None:
        theirs = including_standard_headers()
        theirs += "#ifdef _WIN32\n#include <share.h>\n#else\n#include <dlfcn.h>\n"
        theirs += including(["dirent.h", "sys/stat.h"]) + "#endif\n"
        theirs += "#include <math.h>\n#include <string.h>\n"
        theirs += "#if __has_include(<cxxabi.h>)\n#include <cxxabi.h>\n#endif\n"
        theirs += "#ifdef __EMSCRIPTEN__\n#include <emscripten.h>\n#endif\n"
        if HEADERS != WITHOUT_SFML:
            theirs += including(["SFML/Audio.hpp", "SFML/Graphics.hpp"])
        added = self.macros_of(theirs + including(HEADERS)) - self.macros_of(theirs)
        self.assertIn("MEDLEY_FANOUT", added)
        known = re.compile("MEDLEY_|BOOST_HANA_|STBTT_|stbtt_")
        self.assertEqual([name for name in added if not known.match(name)], [])

    def test_those_of_windows_h_and_xlib_do_no_harm(self) -> None:
        # MinGW's library undefines min and max, so the real <windows.h> is not enough of a test.
        hostile = ["min(a, b) ((a) < (b) ? (a) : (b))", "max(a, b) ((a) > (b) ? (a) : (b))",
                   "near", "far", "small char", "interface struct", "None 0L", "Status int",
                   "Bool int"]
        code = including_standard_headers() + "".join(f"#define {macro}\n" for macro in hostile)
        source = self.write("hostile.cpp", code + including(WITHOUT_SFML) + GAME.read_text())
        self.succeed(*COMPILE, "-fsyntax-only", source)


class MsvcLayout(SandboxTest):
    """For Clang on Linux. No MSVC library is at hand, so the usual one stands in for it."""

    def test_empty_components_take_no_room(self) -> None:
        check = [*COMPILE, "--target=x86_64-pc-windows-msvc", "-fno-ms-compatibility",
                 "-fgnuc-version=4.2.1", "-nostdinc", "-fsyntax-only",
                 *(f"-isystem{folder}" for folder in self.system_includes(COMPILE)),
                 str(ROOT / "tests/portability/msvc_layout.cpp")]
        self.succeed(*check)
        # MSVC's layout really is in force: without empty_bases, the sizes grow.
        self.assertIn("sizeof(TagsFirst) == sizeof", self.refuse(*check, "-D__declspec(x)="))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:2])
