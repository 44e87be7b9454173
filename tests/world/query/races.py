"""usage: races.py PROGRAM

Runs parallel.cpp, built with ThreadSanitizer and Clang's OpenMP. Archer, which comes with that,
tells the sanitizer how OpenMP's threads wait for each other.
"""

import os
import subprocess
import sys
import unittest

RACE = "ThreadSanitizer: data race"


def run(*arguments: str) -> "subprocess.CompletedProcess[str]":
    options = {"ARCHER_OPTIONS": "verbose=1", "TSAN_OPTIONS": "ignore_noninstrumented_modules=1"}
    return subprocess.run([sys.argv[1], *arguments], env=os.environ | options, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)


class Races(unittest.TestCase):
    def test_the_library_has_none(self) -> None:
        result = run()
        self.assertIn("Archer detected OpenMP application with TSan", result.stdout)
        self.assertNotIn(RACE, result.stdout)
        self.assertEqual(result.returncode, 0, result.stdout)

    def test_a_deliberate_one_is_found(self) -> None:
        result = run("--no-skip", "--test-case=a deliberate race")
        self.assertIn(RACE, result.stdout)
        self.assertNotEqual(result.returncode, 0)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
