"""On Python 3.9, each command says what it needs."""

import unittest

from tests.support import python

AS_3_9 = """import runpy, sys
sys.version_info = (3, 9, 6)
runpy.run_module(sys.argv[1], run_name="__main__")"""


class OldPython(unittest.TestCase):
    def test_each_command_says_that_it_needs_3_10(self):
        for module in "generate", "verify", "casebooks":
            done = python("-c", AS_3_9, module)
            (line,) = (done.stdout + done.stderr).splitlines()
            self.assertEqual(done.returncode, 2)
            self.assertIn(b"Python 3.10", line)
