"""What `tools/bench --write` does to the page, with and without a filter."""

import sys
import unittest

from sandbox import ROOT

sys.path.append(str(ROOT / "bench"))

from measure.figures import Column, Results, exact  # noqa: E402
from measure.page import with_tables  # noqa: E402
from measure.shown import Row, Table  # noqa: E402

EMPTY = "Prose.\n<!-- bench: a -->\n<!-- /bench -->\nMore.\n<!-- bench: b -->\n<!-- /bench -->\n"
TABLES = [Table("a", [Row("Move", "EnTT"), Row("Spawn", "EnTT", "Be born")]),
          Table("b", [Row("Draw", "EnTT")])]
TABLE_A = ["a Move GCC", "a Move Clang", "a Spawn GCC", "a Spawn Clang"]


def measured(value: float, *figures: str) -> Results:
    results = Results()
    for section, work, compiler in map(str.split, figures):
        results.add(section, work, "EnTT", Column(compiler), exact(value, 9))
    return results


class Write(unittest.TestCase):
    def setUp(self) -> None:
        self.page, _ = with_tables(EMPTY, TABLES, measured(1, *TABLE_A, "b Draw GCC"),
                                   is_filtered=False)

    def test_a_filter_rewrites_the_table_that_it_measured_in_full(self) -> None:
        page, written = with_tables(self.page, TABLES, measured(2, *TABLE_A), is_filtered=True)
        self.assertEqual(written, ["a"])
        self.assertEqual(page, self.page.replace("1.00 | 1.00", "2.00 | 2.00"))
        self.assertIn("| Be born | EnTT | 2.00 | 2.00 |", page)

    def test_a_filter_leaves_a_table_that_would_lose_a_row_or_a_column(self) -> None:
        for part in TABLE_A[:2], TABLE_A[::2], TABLE_A[1:]:
            self.assertEqual(with_tables(self.page, TABLES, measured(2, *part), is_filtered=True),
                             (self.page, []))

    def test_without_a_filter_a_row_may_go(self) -> None:
        page, _ = with_tables(self.page, TABLES, measured(2, *TABLE_A[:2]), is_filtered=False)
        self.assertNotIn("Be born", page)

    def test_what_the_page_does_not_list_stays_off_it(self) -> None:
        results = measured(1, *TABLE_A, "a Destroy GCC", "released Compile GCC")
        self.assertEqual(with_tables(self.page, TABLES, results, is_filtered=False),
                         (self.page, ["a"]))


if __name__ == "__main__":
    unittest.main(buffer=True)
