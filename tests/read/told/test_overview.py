"""The package's overview is true: its hand works, and its map has every module."""

import doctest
import re
import unittest
from pathlib import Path

from casebooks.read import told


class Overview(unittest.TestCase):
    def test_its_hand_goes_through_each_step(self):
        failed, tried = doctest.testmod(told)
        self.assertEqual(failed, 0)
        self.assertGreater(tried, 0)

    def test_its_map_names_every_module(self):
        modules = {path.stem for path in Path(told.__file__).parent.glob("[!_]*.py")}
        its_map = told.__doc__.partition("From the text to a report")[2]
        named = set(re.findall(r"(?m)(?:^    |`)([a-z_]+)", its_map))
        self.assertEqual(named, modules)
