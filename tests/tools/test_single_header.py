"""How tools/single-header treats its arguments. tests/packaging tries what it writes."""

import os
import unittest

from sandbox import ROOT, SandboxTest

TOOL = ROOT / "tools/single-header"


class SingleHeader(SandboxTest):
    def test_a_folder_gets_medley_hpp(self) -> None:
        self.succeed(TOOL, "new/folder/")
        self.assertTrue((self.folder / "new/folder/medley.hpp").is_file())

    def test_its_own_output_is_replaced_only_when_stale(self) -> None:
        self.succeed(TOOL, ".")
        header = self.folder / "medley.hpp"
        fresh = header.read_text()
        os.utime(header, (1000, 1000))
        self.succeed(TOOL, header)
        self.assertEqual(header.stat().st_mtime, 1000)

        header.write_text(fresh[:500])
        self.succeed(TOOL, header)
        self.assertEqual(header.read_text(), fresh)

    def test_another_file_is_left_alone(self) -> None:
        game = self.write("game.cpp", "int main() {}\n")
        self.assertIn("left alone", self.refuse(TOOL, game))
        self.assertEqual(game.read_text(), "int main() {}\n")

    def test_a_missing_hana_names_the_package(self) -> None:
        self.assertIn("libboost-dev", self.refuse(TOOL, "medley.hpp", "--boost=."))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_path_that_cannot_be_written_is_reported(self) -> None:
        self.write("file", "")
        self.assertIn("single-header: ", self.refuse(TOOL, "file/medley.hpp"))


if __name__ == "__main__":
    unittest.main()
