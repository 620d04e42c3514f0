"""Runs a module of tests for ctest, to which a plain unittest run would pass off a skip as a pass."""

import os
import sys
import unittest

SKIP_RETURN_CODE = 77

result = unittest.main(module=None, exit=False).result
for test, reason in result.skipped:
    print(f"SKIPPED {test.id()}: {reason}")
if not result.wasSuccessful():
    sys.exit(1)
if result.skipped:
    sys.exit("CI is set, so no test may be skipped" if os.environ.get("CI") else SKIP_RETURN_CODE)
if result.testsRun == 0:
    sys.exit("there are no tests in it")
