"""Cuts the released tests down to what a game could have written.

Private are the headers in the folders under medley/, the namespaces called `detail`, and the
members that start with `medley_`. All else in a released test is a promise.
"""

import re
from pathlib import Path

PRIVATE_NAME = r"::detail\b|\.medley_\w+"
PRIVATE_HEADER = re.compile(r"<medley/(\w+)/\w+\.hpp>")
TEST_CASE = re.compile(r"^TEST_CASE.*?^}\n", re.MULTILINE | re.DOTALL)

# These test nothing else.
PRIVATE_FILES = ["tests/game/find_pairs.cpp", "tests/plugins/layout.cpp"]

# A helper that rests on a private name, and how to know the test cases that go with it.
PRIVATE_HELPERS = {
    "tests/game/overlaps.cpp": (r"^bool overlap\(.*?^}\n", r"\boverlap\("),
    "tests/world/limits.cpp": (r"^template <class Layout>\nstruct medley::detail.*?^};\n",
                               r"\bNarrow\b"),
}

# A private name that is only a convenience, and the same in public words.
REWORDED = {
    "medley::detail::plugin::os::library_extension": '".so"',
    'medley::detail::misuse("from a plugin")':
        "{ const auto handler = medley::set_misuse_handler(nullptr); "
        'medley::set_misuse_handler(handler); handler("from a plugin"); } break',
}


def blank(code: str) -> str:
    """The lines stay, so that an error's line number is the released file's."""
    return "\n" * code.count("\n")


def public_part(name: str, code: str) -> str:
    code = PRIVATE_HEADER.sub(r"<medley/\1.hpp>", code)
    for private, public in REWORDED.items():
        code = code.replace(private, public)
    unwanted = PRIVATE_NAME
    if name in PRIVATE_HELPERS:
        helper, use = PRIVATE_HELPERS[name]
        code = re.sub(helper, lambda found: blank(found[0]), code, flags=re.MULTILINE | re.DOTALL)
        unwanted += "|" + use
    code = TEST_CASE.sub(
        lambda case: blank(case[0]) if re.search(unwanted, case[0]) else case[0], code)
    assert not re.search(PRIVATE_NAME, code), f"{name} has a private name outside its test cases"
    return code


def keep_what_is_public(release: Path) -> None:
    for name in PRIVATE_FILES:
        (release / name).unlink()
    for path in release.glob("tests/**/*.?pp"):
        code = public_part(path.relative_to(release).as_posix(), path.read_text(encoding="utf-8"))
        path.write_text(code, encoding="utf-8")
