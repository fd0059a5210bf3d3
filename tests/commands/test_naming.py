"""A bundle's title and address."""

import re

from tests.cases import CasebookTest, exact, example
from tests.forging import replaced
from tests.read.histories.support import EXAMPLE
from tests.support import contents

ADDRESS = "https://news.test/hands/final/"
NAMED = "--title", "The <last> hand", "--address", ADDRESS.removesuffix("/")
SPLIT = "split 1025 --unit 25 --button 6 --winners 1 4 --profile roberts".split()


def text_of(folder, ending):
    return next(folder.glob(f"*{ending}")).read_text("utf-8")


class Naming(CasebookTest):
    def commands(self):
        history = self.write("hand.txt", EXAMPLE), "--profile", "roberts"
        busts = self.write("busts.csv", self.run_cli("example", "busts")[1])
        return SPLIT, ("settle", *history), ("audit", *history), ("place", busts)

    def test_every_command_that_writes_a_bundle_names_it(self):
        for command in self.commands():
            folder = self.folder / command[0]
            self.run_cli(*command, *NAMED, "--output", folder)
            self.own_verdict(folder, 0)
            header = exact(text_of(folder, ".json"))
            self.assertEqual(header["title"], "The <last> hand")
            self.assertEqual(header["address"], ADDRESS)
            page = text_of(folder, ".html")
            self.assertIn("<title>The &lt;last&gt; hand</title>", page)
            self.says(page, "The &lt;last&gt; hand", "SHA-256", ADDRESS)

    def test_values_carry_the_address_and_other_links_stay_bare(self):
        folder = self.build("settle", [example("two-pots"), example("walk")], *NAMED)
        links = re.findall(r'href="([^"#]*)#([^"]*)', text_of(folder, ".html"))
        page = f"{ADDRESS}odd-chip-casebook.html"
        kinds = {(start, "/" in place) for start, place in links}
        self.assertEqual(kinds, {(page, True), ("", False)})
        self.assertIn(f"[800]({page}#two-pots/totals/1)", text_of(folder, ".md"))

    def test_without_an_address_every_link_is_bare(self):
        page = text_of(self.build("settle", example("two-pots")), ".html")
        self.assertEqual(set(re.findall(r'href="([^"#]*)#', page)), {""})

    def test_a_bundle_that_is_built_again_keeps_both(self):
        folder = self.build("settle", [example("two-pots"), example("walk")], *NAMED)
        again = "settle", folder / "odd-chip-casebook.json", "--output"
        self.expect(self.run_cli(*again, self.folder / "same"), 0)
        self.assertEqual(contents(folder), contents(self.folder / "same"))
        self.expect(self.run_cli(*again, self.folder / "part", "--case", "walk"), 0)
        self.assertNotIn(ADDRESS, text_of(self.folder / "part", ".json"))
        self.expect(self.run_cli(*again, folder, "--address", ""), 0)
        header = exact(text_of(folder, ".json"))
        self.assertEqual(header.keys() & {"title", "address"}, {"title"})

    def test_what_is_no_address_of_a_folder(self):
        output = "--output", self.folder / "never"
        for address in (
            "news.test/a",
            "javascript:x",
            f"{ADDRESS}#a",
            f"{ADDRESS}a.html",
        ):
            self.expect(self.run_cli(*SPLIT, *output, "--address", address), 2, "https")
        self.assertEqual(contents(self.folder), {})

    def test_an_address_stays_inside_its_link(self):
        folder = self.build("settle", example("walk"), "--address", f'{ADDRESS}")<b>')
        for ending in ".html", ".md":
            self.assertNotIn("<b>", text_of(folder, ending))

    def test_two_bubbles_with_one_table_have_two_entries(self):
        bubble = example("wsop-different-tables")
        tables, entries = set(), set()
        for case in bubble, replaced(bubble, ("busts", 0, "chips"), 9001):
            folder = self.build("place", case)
            tables.add(text_of(folder, ".csv"))
            entries.update(re.findall(r"SHA-256 \w+", text_of(folder, ".html")))
        self.assertEqual((len(tables), len(entries)), (1, 2))
