"""A bundle's page and README, and the study's page."""

import hashlib
import random
import re
import shutil
from html.parser import HTMLParser
from unittest import mock
from urllib.parse import quote

from casebooks import settle
from casebooks.common import VERSION
from casebooks.common.citations import Citation
from casebooks.common.json_text import dumps
from casebooks.show.hands.explain_values import MEANINGS, meaning
from casebooks.show.pages import casebook_page, contents
from tests.cases import example, published, random_hand
from tests.factcheck.support import DraftTest
from tests.forging import nodes, replaced
from tests.show.test_hand_figure import NAMES
from tests.support import FULL, ROOT, csv_rows, long_test, rounds

BOOKS = ("odd-chip", "hand-for-hand")
STUDY_PAGE = ROOT / "docs/settlements.html"
TWO_POTS = example("two-pots")
MIXED = example("wsop-mixed")
AWKWARD_NAMES = [
    *NAMES,
    *("players", "inputs", "0", "007", "a/b", "50%", "a#b?c", "%41", "</style>"),
]


def our_page(book):
    return ROOT / "casebooks" / book / f"{book}-casebook.html"


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.ids, self.links = set(), set(), [], []
        self.text = path.read_text("utf-8")
        self.feed(self.text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        for name, value in attributes:
            self.attributes.add(name)
            if name == "id":
                self.ids.append(value)
            if name == "href":
                self.links.append(value)


def cell_addresses(path):
    columns, *rows = csv_rows(path)
    return {f"{row[0]}/{column}" for row in rows for column in columns}


def answer_addresses(cases):
    return {
        "/".join(quote(str(part), safe="") for part in (case["id"], *path))
        for case in cases
        for path, value in nodes(case["expected"])
        if not isinstance(value, dict | list)
    }


class PageTest(DraftTest):
    def assertSound(self, path):
        """Each id is there once, each link leads to one, and nothing runs or loads."""
        page = Parsed(path)
        ids = set(page.ids)
        self.assertEqual(len(page.ids), len(ids))
        for link in set(page.links):
            file, _, place = link.partition("#")
            if file in ("", path.name):
                self.assertTrue(place in ids, link)
            elif not file.startswith("https://"):
                self.assertTrue((path.parent / file).is_file(), link)
        self.assertFalse(page.tags & {"script", "link", "img", "iframe", "object"})
        self.assertFalse([a for a in page.attributes if a.startswith(("on", "src"))])
        self.assertNotRegex(page.text, r"url\(|@import")
        return page


class OurPages(PageTest):
    def test_each_cell_of_the_study_has_its_citation_as_an_id(self):
        ids = set(self.assertSound(STUDY_PAGE).ids)
        self.assertEqual(cell_addresses(ROOT / "settlements.csv") - ids, set())

    @long_test
    def test_so_has_each_cell_and_each_value_of_an_answer_in_a_casebook(self):
        for book in BOOKS:
            ids = set(self.assertSound(our_page(book)).ids)
            cells = cell_addresses(our_page(book).with_suffix(".csv"))
            values = answer_addresses(published(book).values())
            self.assertEqual((cells | values) - ids, set())

    def test_the_largest_page_is_under_three_megabytes(self):
        self.assertLess(our_page("odd-chip").stat().st_size, 3_000_000)

    def test_no_title_or_note_is_explained_as_something_that_happened(self):
        for field in "title", "id", "note", "source":
            citation = Citation("two-pots", ("inputs", field))
            self.assertNotIn("happened", meaning(settle(TWO_POTS), citation))

    def test_the_reference_has_the_version_and_a_hash(self):
        tables = {our_page(book): our_page(book).with_suffix(".json") for book in BOOKS}
        for page, table in (tables | {STUDY_PAGE: ROOT / "settlements.csv"}).items():
            short_hash = hashlib.sha256(table.read_bytes()).hexdigest()[:12]
            self.assertRegex(
                page.read_text("utf-8"), f"version {VERSION}.*SHA-256 {short_hash}"
            )

    def test_a_pasted_table_passes_strictly_until_a_number_is_changed(self):
        text = STUDY_PAGE.read_text("utf-8")
        table = text[text.rindex("<table>") : text.rindex("</table>")] + "</table>"
        table = table.replace('href="#', 'href="settlements.html#')  # As a copy has it.
        options = {"name": "draft.html", "args": ["--strict"]}
        self.draft(table, 0, **options)
        self.draft(table.replace(">800<", ">700<", 1), 1, "should say '800'", **options)


class UsersPages(PageTest):
    def bundle(self, command, cases, *args):
        """The page and README of a new bundle, once both have passed strictly."""
        shutil.rmtree(self.folder / "bundle", ignore_errors=True)
        folder = self.build(command, cases, *args)
        (page,), (readme,) = folder.glob("*.html"), folder.glob("*.md")
        self.check(page, readme, "--strict", status=0)
        return self.assertSound(page), readme.read_text("utf-8")

    def test_seeded_hands_of_every_game(self):
        rng = random.Random(13)
        self.bundle("settle", [random_hand(rng, f"hand-{n}") for n in rounds(40)])

    @long_test
    def test_every_published_bust_under_every_book(self):
        cases = list(published("hand-for-hand").values())
        folder = self.build("place", cases, "--profile", "all")
        self.assertSound(folder / "hand-for-hand-casebook.html")

    def test_a_walk_that_was_paid(self):
        walk = replaced(example("walk"), ("seats", 0, "received"), 100)
        self.assertIn("walk/audit/agrees", self.bundle("settle", walk)[0].ids)

    def test_names_titles_notes_and_ids_stay_text(self):
        for command, case, people in (
            ("settle", TWO_POTS, "seats"),
            ("place", MIXED | {"profile": "tda-2026"}, "busts"),
            ("place", MIXED | {"profile": "pokerstars"}, "busts"),
        ):
            cases = [
                replaced(case, (people, 0, "name"), name)
                | dict.fromkeys(["id", "title", "note"], name)
                for name in AWKWARD_NAMES[: None if FULL else 4]
            ]
            page, readme = self.bundle(command, cases)
            self.assertIn("&lt;b&gt;&amp;", page.text)
            for text in page.text, readme:
                self.assertNotRegex(text, "<b>&|[\0\x1b\x85\u202e]")
            self.assertNotIn("></style>", page.text)

    def test_the_readme_has_the_explanation_and_the_table(self):
        _, readme = self.bundle("settle", TWO_POTS)
        for shown, address in (
            ("800", "two-pots/totals/1"),
            ("500", "two-pots-side1-seat1/award"),
        ):
            self.assertIn(f"[{shown}](odd-chip-casebook.html#{address})", readme)

    def test_rule_books_stand_side_by_side(self):
        page, readme = self.bundle("place", MIXED, "--profile", "all")
        for text in page.text, readme:
            self.assertEqual(text.count(", side by side"), 1)

    def test_rule_books_that_agree_are_told_once(self):
        page, readme = self.bundle("settle", TWO_POTS, "--profile", "all")
        self.assertEqual(page.text.count('<section class="case">'), 1)
        for text in page.text, readme:
            self.says(text, "TDA 2024", "WSOP Live 2026", "takes")
        side_pots = re.findall(r"\[(\d+)\]\(\S+/splits/1/amount", readme)
        self.assertEqual(side_pots, ["900"])

    def test_a_payout_that_differs_comes_first(self):
        page, _ = self.bundle("settle", [TWO_POTS, example("paid-600-each")])
        self.assertLess(page.ids.index("paid-600-each"), page.ids.index("two-pots"))
        self.assertLess(page.text.index("Payouts that differ"), page.text.index("Side"))

    def test_a_case_may_have_the_id_of_anothers_row(self):
        twin = example("button-six") | {"id": "two-pots-main-seat1"}
        folder = self.build("settle", [TWO_POTS, twin])
        page = self.assertSound(folder / "odd-chip-casebook.html")
        for value, shown in ("totals/4", 500), ("award", 300):
            self.assertRegex(
                page.text, f'id="two-pots-main-seat1/{value}"[^>]*>{shown}<'
            )

    def test_a_share_that_does_not_divide_is_told_in_words(self):
        three_ways = example("announcement-unsaid") | {"profile": "wsop-2026"}
        three_ways |= {"prizes": {"50": 1000}, "currency": "$"}
        page, _ = self.bundle("place", three_ways)
        self.assertIn(">$333.33, a third of $1,000</a>", page.text)

    def test_a_large_bundle_says_how_many_cases_its_page_holds(self):
        cases = [TWO_POTS | {"id": name, "title": f"Hand {name}"} for name in "abc"]
        with mock.patch.object(casebook_page, "MAX_CASES_SHOWN", 10):
            folder = self.build("settle", cases, "--profile", "all")
        page = self.assertSound(folder / "odd-chip-casebook.html")
        self.says(page.text, "holds 2", "3 hands", "leaves out Hand c.")
        self.assertIn("b-roberts/totals/1", page.ids)
        self.assertNotIn("c-roberts/totals/1", page.ids)

    def test_a_case_that_is_too_large_for_a_page_still_gives_a_bundle(self):
        with mock.patch.object(contents, "MAX_WEIGHT", 10):
            folder = self.build("settle", TWO_POTS)
        self.own_verdict(folder, 0)
        page = self.assertSound(folder / "odd-chip-casebook.html")
        self.says(page.text, "holds 0")

    def test_a_note_links_only_the_numbers_that_are_surely_values(self):
        hand = replaced(TWO_POTS, ("seats", 0, "name"), "Ana")
        hand = replaced(hand, ("seats", 1, "name"), "Ben")
        for note, linked in {
            "Ana took 800, and Ben 600.": ["totals/1", "totals/2"],
            "The side pot was 900.": ["pots/1/amount"],
            "Ben wanted 800.": [],
            "Somebody had 500.": [],
            "Not $800, -800, 800 BB, 8,800, 800.5 or 1/800.": [],
        }.items():
            page, readme = self.bundle("settle", hand | {"note": note})
            for text in page.text, readme:
                quoted = re.search('inputs/note/0"(.*?)</span>', text)[1]
                self.assertEqual(re.findall(r"#two-pots/([\w/]+)", quoted), linked)

    def test_a_partial_ruling_stays_in_the_comparison(self):
        _, readme = self.bundle("place", MIXED, "--profile", "all")
        self.says(readme, "| WSOP 2026 |", "does not say", "does put")

    def test_one_case_gives_its_bundle_its_title(self):
        case = TWO_POTS | {"title": "Hand 1,204 of the final"}
        path, out = self.write("a.json", dumps(case)), self.folder / "out"
        self.expect(self.run_cli("settle", path, "--profile=all", "--output", out), 0)
        page, readme = out / "odd-chip-casebook.html", next(out.glob("*.md"))
        self.assertIn(f"<title>{case['title']}<", page.read_text("utf-8"))
        self.assertNotIn("until-found", page.read_text("utf-8"))
        self.check(page, readme, "--strict", status=0)

    def test_what_is_hidden_until_found_is_checked(self):
        cell = "settlements.csv#E-100-main/hand_total"
        for number, status in (1400, 0), (1500, 1):
            html = f'<p hidden="until-found"><a href="{cell}">{number}</a></p>'
            self.draft(html, status, "1 citation", name="draft.html")

    def test_an_engines_final_stacks_are_links(self):
        page = Parsed(ROOT / "casebooks/engines/odd-chip-casebook.html")
        for address in "stacks/1", "audit/stacks/1":
            self.assertIn(f'A <a href="#rlcard-wrong-seat/{address}"', page.text)
        self.assertIn('<th scope="row">rlcard (its judger alone)', page.text)

    def test_a_name_keeps_its_apostrophe(self):
        hand = replaced(TWO_POTS, ("seats", 0, "name"), "'t Hooft")
        page, readme = self.bundle("settle", hand)
        for text in page.text, readme:
            self.assertEqual(text.count("t Hooft"), text.count("'t Hooft"))

    def test_a_column_with_no_meaning_stops_the_build(self):
        with mock.patch.dict(MEANINGS):
            del MEANINGS["base_share"]
            with self.assertRaisesRegex(LookupError, "base_share"):
                self.build("settle", TWO_POTS)
