"""Links as they come back, text as people write it, and numbers with no link."""

import re
from urllib.parse import quote

from tests.factcheck.support import CELL, GOOD, URL, DraftTest
from tests.support import ROOT, long_test

FULL = f"https://example.org/{URL}"
GOOGLE = f"https://www.google.com/url?q={quote(FULL)}&sa=D&usg=AOv"
ADDRESSES = {
    "Google": GOOGLE,
    "Outlook": f"https://safelinks.example/?url={quote(FULL, safe='')}&data=05%7C",
    "Google inside Outlook": f"https://safelinks.example/?url={quote(GOOGLE, safe='')}",
    "a query": f"Settlements.CSV?raw=true#{CELL}",
    "the file in a query": f"https://example.org/get?a=1&amp;file={URL}",
    "tracking after the fragment": f"{FULL}?utm_source=x",
    "a text fragment": f"{FULL}:~:text=1400",
}
SAME_NUMBER = [
    "1,400",
    "1 400",
    "1\u202f400",
    "1&nbsp;400",
    "1’400",
    "€1,400.0",
    "1.400,00",
]
SAME_NUMBER += [
    "1<b>,4</b>00",
    "1\n400",
    "1,400 units",
    "1400 €",
    "1400.",
    "1.4k",
    "$1.4 thousand",
    "0.0014m",
    "all 1400 chips",
]
OTHER_NUMBER = [
    "1.400",
    "14,00",
    "-1400",
    "1400.5",
    "1400k",
    "1400.000",
    "01400",
    "١٤٠٠",
]
OTHER_NUMBER += ["1400 or 1500", "", "the total", "1400 million", "minus 1400", "1400%"]
OTHER_NUMBER += ["1.5k", "1.400k", "1400 BB"]
CHANGED_BY = [
    "-{}",
    "−${}",
    "A nets ±{}",
    "{} BB",
    "{} big blinds",
    "A nets –{}",
    "2{}",
    "12,{}",
    "0.{}",
    "{}0",
    "{}.5",
]
CHANGED_BY += [
    "{},000",
    "{} 000",
    "{}K",
    "{}m",
    "{} million",
    "{}-thousand",
    "{} € million",
]
NOT_CHANGED_BY = [
    "- {}",
    "pot—{}",
    "{0}-{0}",
    "{0},{0}",
    "{0} {0}",
    "Seat 2 {}",
    "({}).",
]
NOT_CHANGED_BY += [
    "{}¹",
    "{} more",
    "{} grand total",
    "so.{}",
    "{}th",
    "+{}",
    "{} big blind",
]
NOT_CHANGED_BY += ["{}.[1](#ref-1)", "{},[12](https://example.org/a)"]
NO_CLAIMS = [
    "On Day 2, after Day 1b, at Level 12 of Event #5",
    "On 2026-12-25, 25 December 2026, Dec. 25th, 2026 and 25/12/2026, at 9:30 pm",
    "in 2024, under TDA 2024 Rule 20-A, RP-8 and the 2026 WSOP Rules 73 and 74",
    "Rules 20–21, version 1.0, v1.1, page 18, Figure 2",
    "seat 4, seats 1, 3 and 4, side pot 2",
    "row E-100-main, two-pots-side1-seat2 and tda-2024",
    "9h 8c 7d and 10♠ in PLO8 or 7-card stud",
    "Rule 44, and as others found [[12](#_ENREF_12)]",
    "a claim.[1] See https://example.org/2019/77",
]
CLAIMS = {
    "That day 2,500 went to Ana": "2,500",
    "Under Rules 20 and 21, 999 goes to A": "999",
    "Under Robert's Rules 937 goes to Ana": "937",
    "Under both rules 700 and 700 are paid": "700",
    "By that rule 25 goes to A": "25",
    "See also ([3](#sources)).": "3",
    "A put in 2000.": "2000",
    "It came in 2024 chips": "2024",
    "to seats 1, 4, 50 each": "50",
    "The side pot 900 is next": "900",
    "a stack of T1000": "1000",
    "May 1,500 go to A?": "1,500",
    "some 1.5 million": "1.5 million",
    "eight hundred": "hundred",
    "A takes [999][2].": "999",
    "A takes [999](https://example.org/other).": "999",
}


class Links(DraftTest):
    def test_addresses_as_they_come_back(self):
        self.right_and_wrong({kind: f"[NNN]({url})" for kind, url in ADDRESSES.items()})

    def test_a_link_that_names_no_value_is_ordinary_unless_it_is_on_a_number(self):
        for target in (
            "settlements.csv",
            "settlements.csv#E-100-main",
            "https://github.example/blob/settlements.csv#L26",
            "odd-chip-casebook.csv#two-pots-main-seat1",
            "results.json#E-100",
            "https://example.org/data.json#/a/b",
            "#b-2-side-pots",
        ):
            self.draft(f"{GOOD}[the row]({target})", 0, args=["--strict"])
            self.draft(
                f"{GOOD}[$999]({target})", 1, ":3: says '$999'", "names no value"
            )

    def test_a_linked_rule_number_or_footnote_is_ordinary(self):
        self.draft(f"{GOOD}Rule [20](https://example.org/#r20) [1](#fn1)", 0)

    def test_a_link_to_no_cell_fails(self):
        for target, cause in {
            "settlements.csv#E-99-main/award_a": "with 'E-99-main' in it",
            "settlements.csv#E-100-main/amuont": "no row or value 'E-100-main/amuont'",
            "settlement.csv#x/award_a": "links to settlement.csv cannot be checked",
            "#E-100-main/award_a": "names a cell but no table",
        }.items():
            self.draft(f"{GOOD}[800]({target})", 1, "draft.md:3: ", cause)


class Values(DraftTest):
    def test_text_as_people_write_it(self):
        for text in SAME_NUMBER:
            self.draft(f"[{text}]({URL})", 0, args=["--strict"])
        for text in OTHER_NUMBER:
            self.draft(f"[{text}]({URL})", 1, "should say '1,400'")

    def test_what_touches_a_citation(self):
        for form in CHANGED_BY:
            with self.subTest(form):
                self.draft(form.format(GOOD.strip()), 1, "should say '1,400'")
        for form in NOT_CHANGED_BY:
            with self.subTest(form):
                self.draft(form.format(GOOD.strip()), 0, args=["--strict"])

    def test_a_group_of_thousands_before_a_space(self):
        cited = "[800](settlements.csv#E-100-main/hand_award_a)"
        self.draft(f"A takes 1 {cited}", 1, "says '1 800'")
        self.draft(f"It pays seat 1 {cited} {cited}", 0, args=["--strict"])

    def test_text_cells_inputs_and_rule_books(self):
        row = "settlements.csv#E-100-side"
        self.draft(f"[A  **B**]({row}/eligible). [200](inputs.json#contributions/E)", 0)
        self.draft(
            f"[`tda-2024`]({row}/rule_profile) [TDA 2024.]({row}/rule_profile)", 0
        )
        self.draft(f"[TDA 2026]({row}/rule_profile)", 1, "should say 'tda-2024'")
        self.draft(f"[B]({row}/odd_chip_to)", 1, "says 'B', should say 'A'")
        self.draft(f"[A…]({row}/eligible)", 1)

    def test_a_number_may_be_rounded_only_after_about(self):
        pot = "settlements.csv#E-100-main/hand_total"  # 1400
        share = "hand-for-hand-casebook.csv#tda-announcement/largest_prize"  # 1000/3
        less = "odd-chip-casebook.csv#told-straddle/totals/3"  # 89
        right = [
            f"About [1,400]({pot})",
            f"[some $1.4k]({pot})",
            f"roughly [1.4k]({pot})",
        ]
        right += [f"about [{one}]({share})" for one in ("333", "330", "333.3", "0.33k")]
        right += [f"nearly [{one}]({less})" for one in ("90", "89")]
        for text in right:
            self.draft(text, 0, args=["--strict"])
        wrong = [f"about [{one}]({pot})" for one in ("2,000", "1.0k", "1,410", "-1000")]
        wrong += [
            f"about [1,000]({pot})",
            f"some [0.3k]({share})",
            f"nearly [330]({share})",
        ]
        wrong += [f"about [{one}]({share})" for one in ("334", "333.0", "340", "0")]
        wrong += [
            f"{word} [1,000]({pot})" for word in ("over", "handsome", "about it:")
        ]
        for text in wrong:
            self.draft(text, 1, "should say")

    def test_a_fraction(self):
        cell = "hand-for-hand-casebook.csv#tda-announcement/largest_prize"
        self.draft(f"[1,000/3]({cell}) or [333.33]({cell})", 0)
        for text in (f"[1000 3]({cell})", f"[333.3]({cell})", f"2[1000/3]({cell})"):
            self.draft(text, 1, "should say '333.33'")


class Unlinked(DraftTest):
    def test_what_is_plainly_no_claim_is_left_out(self):
        for text in NO_CLAIMS:
            self.draft(GOOD + text, 0, args=["--strict"])

    def test_what_was_left_out_is_printed_once_in_one_line(self):
        output = self.draft(f"{GOOD}B cashed in 1999. Rule 9, seat 4, PLO8, Rule 9.", 0)
        self.says(output, "1999", "Rule 9", "seat 4", "PLO8")
        self.assertEqual(output.count("Rule 9"), 1)

    def test_any_other_number_is_listed_and_fails_only_under_strict(self):
        for text, number in CLAIMS.items():
            self.draft(GOOD + text, 0, f"draft.md:3: {number} is not linked")
            self.draft(GOOD + text, 1, "FAILED under --strict", args=["--strict"])

    def test_a_number_alone_in_its_cell_is_shown_with_its_neighbours(self):
        self.draft(f"{GOOD}<td>Main<td>77<td>A", 0, 'in "1400 | Main | 77 | A"')

    def test_a_value_of_a_cited_row_is_offered(self):
        offer = "it equals settlements.csv#E-100-main/hand_award_b\n"
        self.draft(
            f"{GOOD}B takes 600 in all.", 0, f'in "B takes 600 in all."; {offer}'
        )
        self.assertNotIn("equals", self.draft(f"{GOOD}A side pot of 900.", 0))


class Report(DraftTest):
    def test_its_parts_come_in_order_and_each_cause_once(self):
        wrong = f"[1500]({URL})"
        lost = "[1](mine.csv#a/b)\n[2](mine.csv#a/d)"
        output = self.draft(f"{wrong}\n\n{lost}\n\nSome 77 of {wrong}", 1)
        first, second, listed = re.findall("(?m)^draft.md.*", output)
        self.says(first, "draft.md:1", "1500", "1,400", URL, "draft.md:6")
        self.says(second, "draft.md:3", "mine.csv", "draft.md:4")
        self.says(listed, "draft.md:6", "77")
        self.says(output.splitlines()[-1], "2 faults", "4 citations", "1 item")

    def test_every_draft_must_cite_something(self):
        good, empty = self.write("a.md", GOOD * 2), self.write("b.md", "Words.")
        self.check(good, good, status=0, words=["VERIFIED 2 citations in a.md"])
        self.check(good, empty, status=1, words=["b.md: no citation found"])

    def test_a_drafts_text_stays_text(self):
        output = self.draft(
            f"{GOOD}Zoë \x1b[2J \u202e 77", 0, "Zoë \\x1b[2J \\u202e 77"
        )
        self.assertNotIn("\x1b", output)

    @long_test
    def test_the_drafts_that_are_kept_beside_the_checkout(self):
        folder = ROOT.parent / "shared/drafts"
        if not folder.is_dir():
            self.skipTest("they are not here")
        for kind, status, words in (
            ("right", 0, []),
            ("more/right", 0, []),
            ("wrong", 1, ["says"]),
            ("listed", 0, ["999"]),
        ):
            for path in sorted((folder / kind).iterdir()):
                self.check(path, status=status, words=words)
        for path in sorted((folder / "more/not-silent").iterdir()):
            self.check(path, "--strict", status=1)

    def test_a_pattern_that_names_no_file_is_expanded(self):
        self.write("a.md", GOOD)
        self.write("b.md", GOOD)
        self.check(self.folder / "*.md", status=0, words=["2 citations"])
