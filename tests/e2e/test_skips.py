"""A skipped test never looks like a pass, and in CI it fails."""

import sys
from pathlib import Path

from programs import BIN, ProgramTest

MODULE = """
import unittest

class Kitchen(unittest.TestCase):
    def test_boils(self):
        self.assertEqual(100, {boils_at})

    def test_bakes(self):
        self.skipTest("there is no oven")
"""


class Skips(ProgramTest):
    def run_module(self, text):
        (self.folder / "kitchen.py").write_text(text)
        self.env["PYTHONPATH"] = str(self.folder)
        return self.spawn(sys.executable, "-B", Path(__file__).with_name("run_module.py"), "kitchen")

    def test_a_module_with_a_skip_says_which_and_why_and_fails_in_ci(self):
        for ci, code in (("", 77), ("true", 1)):
            self.env["CI"] = ci
            module = self.run_module(MODULE.format(boils_at=100))
            self.assertEqual(module.wait(), code)
            self.assertEqual(module.out, "SKIPPED kitchen.Kitchen.test_bakes: there is no oven\n")

    def test_a_skip_hides_no_failure(self):
        self.assertEqual(self.run_module(MODULE.format(boils_at=90)).wait(), 1)

    def test_a_module_without_tests_fails(self):
        self.assertEqual(self.run_module("").wait(), 1)

    def test_a_googletest_skip_says_which_and_why_and_fails_in_ci(self):
        for ci, code in (("", 0), ("true", 1)):
            self.env["CI"] = ci
            suite = self.spawn(BIN.parent / "tests-bin/skipping-suite")
            self.assertEqual(suite.wait(), code)
            self.assertTrue("\nSKIPPED Kitchen.Bakes: there is no oven\n" in suite.out)
            # By these words ctest knows a skip, whatever the exit code.
            self.assertEqual("[  SKIPPED ]" in suite.out, code == 0)
