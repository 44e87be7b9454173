"""Installing what is missing, on a pretend machine whose only programs are the test's own."""

import shutil
import unittest

from sandbox import ROOT, SandboxTest

BASH = shutil.which("bash") or "bash"


class Packages(SandboxTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "bin").mkdir()
        for real in "env", "dirname", "cat", "xargs", "echo":
            (self.folder / "bin" / real).symlink_to(shutil.which(real) or real)
        self.environment = {"PATH": str(self.folder / "bin")}

    def provide(self, program: str, script: str = "") -> None:
        self.write(f"bin/{program}", f"#!{BASH}\n{script}\n").chmod(0o755)

    def provide_apt(self, status: int) -> None:
        self.provide("sudo", '"$@"')
        self.provide("apt-get", f'echo "apt-get $*"; exit {status}')

    def require(self, packages: str) -> list[str]:
        return [BASH, "-c", f'source "$0"; require {packages}', f"{ROOT}/tools/lib/packages.sh"]

    def test_nothing_is_said_when_nothing_is_missing(self) -> None:
        self.provide_apt(0)
        self.provide("ninja")
        self.assertEqual(self.succeed(*self.require("ninja-build")), "")

    def test_only_what_is_missing_is_installed_and_it_is_announced(self) -> None:
        self.provide_apt(0)
        self.provide("ninja")
        output = self.succeed(*self.require("meson ninja-build libboost-dev"))
        self.assertIn("Installing missing packages with apt-get: meson libboost-dev\n", output)
        self.assertRegex(output, "apt-get install .* meson libboost-dev\n")

    def test_a_failed_install_fails(self) -> None:
        self.provide_apt(100)
        self.refuse(*self.require("meson"))

    def test_without_apt_play_lists_what_is_missing(self) -> None:
        self.provide("meson")
        output = self.refuse(BASH, ROOT / "tools/play")
        self.assertIn("Please install", output)
        self.assertIn("\n  libsfml-dev\n", output)
        self.assertNotIn("meson", output)

    def test_a_console_example_needs_no_sfml(self) -> None:
        output = self.refuse(BASH, ROOT / "tools/play", "hello")
        self.assertIn("\n  libboost-dev\n", output)
        self.assertNotIn("sfml", output)

    def test_an_unknown_example_lists_the_real_ones(self) -> None:
        output = self.refuse(BASH, ROOT / "tools/play", "pong")
        self.assertRegex(output, "(?s)no example called 'pong'.*examples: asteroids")

    def test_no_script_uses_the_commonest_things_that_a_mac_lacks(self) -> None:
        newer = r"mapfile|readarray|declare -[An]|local -[An]|\$\{\w+(,,|\^\^)|\$\(nproc\)"
        scripts = [path for path in [*ROOT.glob("tools/**/*"), ROOT / ".ci/run"]
                   if path.is_file() and b"bash" in path.read_bytes().partition(b"\n")[0]]
        self.assertIn(ROOT / "tools/lib/meson.sh", scripts)
        for script in scripts:
            self.assertNotRegex(script.read_text(encoding="utf-8"), newer, script)


if __name__ == "__main__":
    unittest.main()
