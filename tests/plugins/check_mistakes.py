"""usage: check_mistakes.py COMPILER [FLAG...]. Each one in mistakes.cpp gets a readable error."""

import re
import sys
import unittest
from pathlib import Path

from sandbox import SandboxTest

SOURCE = Path(__file__).resolve().with_name("mistakes.cpp")
COMPILE = [*sys.argv[1:], "-fsyntax-only", str(SOURCE)]


class Mistakes(SandboxTest):
    def test_the_twin_compiles(self) -> None:
        self.succeed(*COMPILE)

    def test_each_has_one_short_error_that_says_what_to_do(self) -> None:
        mistakes = re.findall(r"if defined\((\w+)\) +// (.*)", SOURCE.read_text())
        self.assertEqual(len(mistakes), SOURCE.read_text().count("if defined("))
        for macro, words in mistakes:
            with self.subTest(macro):
                output = self.refuse(*COMPILE, f"-D{macro}")
                errors = [line for line in output.splitlines() if "error:" in line]
                self.assertEqual(len(errors), 1, output)
                self.assertRegex(errors[0], "medley: .*" + re.escape(words))
                self.assertLessEqual(len(output.splitlines()), 40, output)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
