"""usage: debugging.py COMPILER [FLAG...]

Runs game.cpp and its plugin in gdb, with tools/debugger loaded.
"""

import re
import subprocess
import sys
import unittest
from pathlib import Path

from sandbox import ROOT, SandboxTest

HERE = Path(__file__).resolve().parent
COMPILER = sys.argv[1:]

# Such as "legs": "game.hpp:25".
LINES = {mark: f"{path.name}:{number}" for path in HERE.glob("*pp")
         for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
         for mark in re.findall(r"// \[(\w+)\]", line)}

PLAYER = ("Player = {Position = {x = 4}, Legs = {jumps = 0}, Voice = {}, Health = {hp = 10}, "
          "Hat = absent, Idle = {}, score = 7}")
SPARK = ("Spark = {Position = {x = 2}, Burns<50> = {fuel = 50}, Health = {hp = 10}, "
         "Hat = {size = 9}, Chasing = {prey = Player(slot 1, generation 1)}}")


def marks_in(said: str) -> list[str]:
    """The marked lines that gdb has shown."""
    return re.findall(r"// \[(\w+)\]", said)


def frames_in(said: str) -> list[str]:
    return re.findall(r"^#\d+ +(?:0x\w+ in )?(?:\(anonymous namespace\)::)?([\w:]+)", said,
                      re.MULTILINE)


class Debugging(SandboxTest):
    built: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.built = cls.shared_folder()
        for name, flags in ("game", ["-ldl"]), ("plugin", ["-shared", "-fPIC"]):
            subprocess.run([*COMPILER, "-O0", "-g2", HERE / f"{name}.cpp", "-o", cls.built / name,
                            *flags], check=True)
        (cls.built / "plugin").rename(cls.built / "plugin.so")

    def gdb(self, start: str, *commands: str) -> list[str]:
        """Runs to the line that is marked `start`. Gives what each command then printed."""
        script = ["set breakpoint pending on", f"tbreak {LINES[start]}", "run"]
        for command in commands:
            script += ["echo <next>", command.format_map(LINES)]
        said = self.attempt("gdb", "-batch", "-nx", "-x", ROOT / "tools/debugger/medley.py",
                            *(f"-ex={line}" for line in script),
                            "--args", self.built / "game", self.built / "plugin.so").stdout
        self.assertNotIn("Python Exception", said)
        self.assertNotIn("Traceback", said)
        before, *answers = said.replace("game::", "").split("<next>")
        self.assertEqual(marks_in(before), [start], said)
        return [re.sub(r"^\$\d+ = (\(.*?&\) @0x\w+: )?", "", each.strip()) for each in answers]

    def test_one_step_lands_in_the_first_handler(self) -> None:
        calls = {"jump": "legs", "update": "weather", "send": "health", "each": "lambda",
                 "crowd": "last"}
        commands = [each for call in calls for each in (f"tbreak {{{call}}}", "continue", "step")]
        for (call, handler), said in zip(calls.items(), self.gdb("play", *commands)[2::3]):
            self.assertEqual(marks_in(said), [handler], f"from {call}: {said}")
            self.assertEqual(len(said.splitlines()), 2, said)

    def test_steps_go_from_handler_to_handler_and_never_show_medley(self) -> None:
        said = "\n".join(self.gdb("jump", *["step"] * 36))
        route = "legs voice update weather gust burns send health each lambda twice".split()
        self.assertEqual(marks_in(said)[:len(route)], route, said)
        self.assertEqual(re.findall(r".*(?:medley(?:/\S*|\.hpp):\d|MEDLEY_).*", said), [], said)

    def test_next_passes_over_a_call_and_out_of_a_handler(self) -> None:
        answers = self.gdb("jump", "next", "tbreak {burns}", "continue", "next", "next",
                           "info breakpoints")
        self.assertEqual(marks_in(answers[0]), ["update"])
        self.assertIn(marks_in(answers[4]), [["update"], ["send"]])
        self.assertEqual(answers[5], "No breakpoints or watchpoints.")

    def test_a_step_passes_a_call_that_has_no_handler(self) -> None:
        said = "".join(self.gdb("build", "step", "step", "step"))
        self.assertEqual(marks_in(said), ["spawn", "count", "twice"], said)

    def test_a_breakpoint_on_the_way_is_announced_once(self) -> None:
        said = self.gdb("jump", "break {legs}", "step")[1]
        self.assertRegex(said, r"^Breakpoint 2, Legs::jump")
        self.assertEqual(marks_in(said), ["legs"])

    def test_medley_can_still_be_stepped_into(self) -> None:
        self.assertIn("medley::kit::send", self.gdb("send", "skip disable", "step")[1])

    def test_a_backtrace_has_only_the_games_frames(self) -> None:
        answers = self.gdb("voice", "bt", "bt -no-filters", "tbreak {gust}", "continue", "bt",
                           "tbreak {last}", "continue", "bt")
        self.assertEqual(frames_in(answers[0]), ["Voice::jump", "play", "main"])
        self.assertIn("medley::detail", answers[1])
        self.assertEqual(frames_in(answers[4]), ["Gust::update", "play", "main"])
        self.assertEqual(frames_in(answers[7])[1:], ["crowd", "main"], answers[7])

    def test_a_misuse_shows_the_games_line(self) -> None:
        said = self.gdb("misuse", "continue", "bt")[1]
        self.assertIn(LINES["misuse"], said)
        self.assertNotIn("medley::detail", said)

    def test_values(self) -> None:
        expected = {
            "player": PLAYER,
            "$entity(world, hero)": PLAYER,
            "$entity(world, spark)": SPARK,
            "player.hp": "10",
            "hero": "Player(slot 1, generation 1)",
            "spark": "Spark(slot 1, generation 1)",
            "main::nobody": "null",
            "$entity(world, main::dead)": "That entity is not alive.",
            "main::menu": "Menu with 1 entity = "
                          "{Cursor(slot 0, generation 1) = Cursor = {Position = {x = 6}}}",
            "world": "World with 3 entities = {Weather = {wind = 0}, Rain = absent, "
                     "medley::plugins<World, Update> = {...}, level = 3, "
                     f"Player(slot 1, generation 1) = {PLAYER}, "
                     f"Spark(slot 1, generation 1) = {SPARK}, "
                     "Prop<Idle>(slot 0, generation 1) = Prop<Idle> = {Idle = {}}}",
        }
        answers = self.gdb("jump", *(f"print {name}" for name in expected))
        self.assertEqual(dict(zip(expected, answers)), expected)

    def test_a_proxy_prints_as_its_components(self) -> None:
        self.assertEqual(self.gdb("burns", "print self"), [SPARK])

    def test_a_part_that_was_attached_shows(self) -> None:
        self.assertIn("Rain = {}", self.gdb("attach", "next", "print world")[1])

    def test_a_large_world_is_short(self) -> None:
        said, longer = self.gdb("crowd", "print world", "with print elements 400 -- print world")
        self.assertIn("World with 100001 entities", said)
        self.assertIn("(slot 50000, generation 1) = Prop<Hat> = {Hat = {size = 50000}}", said)
        self.assertIn("Spark(...) = 49991 more", said)
        self.assertLess(len(said), 3000)
        self.assertIn("Spark(...) = 49981 more", longer)

    def test_a_world_may_be_printed_before_it_is_built(self) -> None:
        scribble = ("python gdb.selected_inferior().write_memory(gdb.parse_and_eval('&world'), "
                    "b'?' * gdb.parse_and_eval('world').type.sizeof)")
        self.assertEqual(self.gdb("unbuilt", scribble, "print world")[1], "World (not constructed)")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
