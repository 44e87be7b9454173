"""tools/quotes."""

import unittest

from sandbox import ROOT, SandboxTest

SOURCE = """\
int main() {
    // [outer]
    int a = 1;

    // [inner]
    if (a) {
        a = 2;
    }
    // [/inner]
    // [/outer]
}
"""
INNER = "if (a) {\n    a = 2;\n}\n"
QUOTES = [str(ROOT / "tools/quotes"), "--root=."]


def page(source: str, code: str) -> str:
    return f"Before.\n\n<!-- quote: {source} -->\n```cpp\n{code}```\n\nAfter.\n"


class Quotes(SandboxTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("a.cpp", SOURCE)

    def test_a_true_quote_passes(self) -> None:
        self.write("README.md", page("a.cpp inner", INNER) + "```sh\nmake\n```\n")
        self.assertEqual(self.succeed(*QUOTES), "")

    def test_drift_fails_with_its_place_and_changes_nothing(self) -> None:
        stale = page("a.cpp inner", "old\n")
        guide = self.write("docs/deep/guide.md", stale)
        self.assertIn("docs/deep/guide.md:4: differs", self.refuse(*QUOTES))
        self.assertEqual(guide.read_text(), stale)

    def test_write_refreshes_every_block_without_markers(self) -> None:
        readme = self.write("README.md", page("a.cpp outer", "") + page("a.cpp", "x\ny\n"))
        self.succeed(*QUOTES, "--write")
        whole = "".join(line for line in SOURCE.splitlines(True) if "//" not in line)
        self.assertEqual(readme.read_text(),
                         page("a.cpp outer", "int a = 1;\n\n" + INNER) + page("a.cpp", whole))
        self.succeed(*QUOTES)

    def test_a_block_in_a_list_keeps_its_indent(self) -> None:
        readme = self.write("README.md", "- a\n  <!-- quote: a.cpp inner -->\n  ```cpp\n  ```\n")
        self.succeed(*QUOTES, "--write")
        self.assertIn("\n  if (a) {\n      a = 2;\n  }\n", readme.read_text())

    def test_what_write_cannot_mend_fails_and_loses_nothing(self) -> None:
        for text, complaint in [
            ("```cpp\nint a;\n```\n", "on the line above"),
            ("~~~C++\nint a;\n~~~\n", "on the line above"),
            (page("gone.cpp", "kept\n"), "no file gone.cpp"),
            (page("a.cpp absent", "kept\n"), "`// [absent]` once"),
            ("<!-- quote: a.cpp -->\n```cpp\nkept\n", "never closed"),
        ]:
            with self.subTest(complaint):
                readme = self.write("README.md", text)
                self.assertIn(complaint, self.refuse(*QUOTES, "--write"))
                self.assertEqual(readme.read_text(), text)

    def test_having_no_pages_is_not_a_pass(self) -> None:
        self.assertIn("no README.md", self.refuse(*QUOTES))


if __name__ == "__main__":
    unittest.main()
