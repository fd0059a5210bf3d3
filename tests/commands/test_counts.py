"""The counts of an audit and of an engine's run: kept, cited, and counted again."""

import json
import re
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

from casebooks.commands.audit import report
from tests.cases import BUST_PROFILES, POT_PROFILES, example
from tests.commands.audit.test_counts import NO_TIE, TWO_ODD_CHIPS
from tests.commands.engine import planted
from tests.factcheck.support import PAGE, DraftTest
from tests.forging import rehash, replaced
from tests.read.histories.support import EXAMPLE, RIGHTLY_PAID
from tests.support import ROOT, long_test

HANDS = EXAMPLE, RIGHTLY_PAID, NO_TIE, TWO_ODD_CHIPS, NO_TIE.replace("Total pot", "")
COUNTS = {
    "hands": 5,
    "audited": 4,
    "tied": 3,
    "odd_chip": 3,
    "odd_chips_in_several_splits": 1,
    "unread": 0,
    "duplicates": 0,
    "agree": 3,
    "differ": 1,
    "not_audited": 1,
    "no_payout": 0,
    "contradictory": 0,
    "not_understood": 1,
    "files": 5,
}
RAKED = (
    EXAMPLE.replace("Ana collected 937", "Ana collected 927")
    .replace("Kh] and won (1627)", "Kh] and won (1617)")
    .replace("Side pot 1875", "Side pot 1865")
    .replace("Rake 0", "Rake 10")
)


def front(page):
    """The words of a page's front."""
    text = page.read_text("utf-8").partition('class="front')[2]
    text = re.sub("(?s)<aside.*?</aside>|<section.*?</section>|<footer.*", "", text)
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    return re.sub("<.*?>", "", re.sub("<td>|<br>", " | ", text).replace("</tr>", "\n"))


class Counts(DraftTest):
    def audit(self, *hands, status=1):
        files = [self.write(f"{n}.txt", hand) for n, hand in enumerate(hands)]
        self.out = self.folder / "out"
        self.json = self.out / "odd-chip-casebook.json"
        args = "--profile", "roberts", "--output", self.out
        self.expect(self.run_cli("audit", *files, *args), status)
        return json.loads(self.json.read_bytes())

    def forged(self, bundle, *words):
        self.json.write_text(json.dumps(bundle))
        rehash(self.out)
        self.own_verdict(self.out, 1, *words)

    def test_an_audit_has_its_counts_and_says_them_first(self):
        self.assertEqual(self.audit(*HANDS)["counts"], COUNTS)
        self.own_verdict(self.out, 0, "the counts differ, odd_chip", "given: hands")
        words = front(self.out / PAGE)
        self.says(words, "5 hands read", "4 were audited", "1 was not paid", "Robert")
        self.says(words, "Ana was paid 1 chip too little")
        self.says(words, "could not judge 1 hand: 1 had a part", "cannot read")
        self.says(words, "lists the hands that were not paid", "odd chip")
        self.check(self.out / PAGE, *self.out.glob("*.md"), "--strict", status=0)

    def test_the_fact_check_judges_a_count_and_says_if_it_was_given(self):
        self.audit(*HANDS)
        link = f"out/{PAGE}#counts"
        verdict = self.draft(f"[5]({link}/hands) [1]({link}/differ)", 0).splitlines()[
            -1
        ]
        self.assertEqual(re.findall(r"counts/\w+", verdict), ["counts/hands"])
        self.draft(f"[6]({link}/hands)", 1, "should say '5'")
        self.draft(f"[236](https://a.test/{PAGE}#counts/poker-ts/wrong)", 0, "engines")

    def test_a_count_is_never_checked_against_a_bundle_of_other_counts(self):
        site = f"https://a.test/audit/{PAGE}#counts"
        self.draft(f"[1,000]({site}/hands)", 1, "give --table")
        self.audit(*HANDS)
        for ours in PAGE, f"https://a.test/ours/{PAGE}":
            text = f"[5]({site}/hands) [236]({ours}#counts/poker-ts/wrong) "
            text += f"[1,000]({ours}#counts/default_hands)"
            draft = self.write("both.md", text)
            self.check(draft, "--table", self.out, "--strict", status=0)

    def test_a_forged_count_is_caught(self):
        bundle = self.audit(*HANDS)
        for name in (
            "differ",
            "odd_chip",
            "odd_chips_in_several_splits",
            "hands",
            "agree",
        ):
            self.forged(replaced(bundle, ("counts", name), 9), "counts/")
        for value in True, -1, 1.5, "1", {}, [1]:
            self.forged(replaced(bundle, ("counts", "files"), value), "field counts")
            self.expect(self.run_cli("settle", self.json), 2, "field counts")

    def test_no_finding_is_a_finding_too(self):
        self.assertEqual(self.audit(NO_TIE, status=0)["cases"], [])
        self.own_verdict(self.out, 0, "0 cases")
        self.says(front(self.out / PAGE), "1 hand read", "0 were not paid")
        self.check(self.out / PAGE, "--strict", status=0)
        before = self.json.read_bytes()
        self.expect(self.run_cli("settle", self.json, "--output", self.out), 0)
        self.assertEqual(self.json.read_bytes(), before)
        self.expect(self.run_cli("settle", self.json, "--unit", 5), 2, "only counts")

    def test_an_audit_of_no_hand_leaves_the_earlier_bundle(self):
        self.assertEqual(self.audit(NO_TIE, status=0), self.audit(HANDS[-1], status=2))

    def test_a_bundle_of_the_first_hands_is_not_counted_again(self):
        with mock.patch.object(report, "MAX_BUNDLED", 1):
            self.assertEqual(self.audit(*HANDS)["counts"], COUNTS | {"left_out": 2})
        self.own_verdict(self.out, 0, "nothing is recounted", "odd_chip")
        self.says(front(self.out / PAGE), "only the first", "2 more hands")

    def test_counts_outlast_a_rebuild_unless_it_makes_them_untrue(self):
        bundle = self.audit(*HANDS)
        edited = self.write(
            "less.json", json.dumps(bundle | {"cases": bundle["cases"][1:]})
        )
        for args, counts in (
            ((self.json,), COUNTS),
            ((self.json, "--case", "1001"), None),
            ((self.json, "--profile", "roberts"), None),
            ((self.json, "--unit", 1), None),
            ((edited,), None),
        ):
            again = tempfile.mkdtemp(dir=self.folder)
            self.expect(self.run_cli("settle", *args, "--output", again), 0)
            rebuilt = json.loads(Path(again, self.json.name).read_bytes())
            self.assertEqual(rebuilt.get("counts"), counts, args)

    def test_a_doubt_about_the_rake_goes_wherever_the_difference_does(self):
        self.audit(RAKED, RAKED.replace("#1001", "#1002"))
        page = (self.out / PAGE).read_text("utf-8")
        words = re.sub("</text>\n|<br>", " ", page)
        words = re.sub("<(?!/p|/aside).*?>", "", words)
        claims = re.findall(r"(?:too little|not what was due|much less).*", words)
        self.assertGreaterEqual(len(claims), 4)
        for claim in claims:
            self.assertRegex(claim, "^[^<]*different rates of rake")
        self.says(front(self.out / PAGE), "different rates", "every difference")
        self.assertNotRegex(page, "exactly this payout|owed")

    def test_any_count_has_a_place_on_the_page_even_beside_a_case_of_that_name(self):
        bundle = {"format_version": 2, "counts": {"seen": {"twice": 7}}}
        folder = self.build(
            "settle", bundle | {"cases": [example("two-pots") | {"id": "counts"}]}
        )
        link = f"{folder.name}/{PAGE}#counts"
        self.draft(f"[7]({link}/seen/twice) [800]({link}/totals/1)", 0, "2 citations")

    def test_an_engines_bundle_has_its_verdicts_with_or_without_a_fault(self):
        for fault, status, row in ("drops", 1, "9 | 0 | 3"), ("none", 0, "12 | 0 | 0"):
            adapter = sys.executable, planted.__file__, fault
            seeded = "--groups", "holdem,omaha8", "--hands", 12
            args = *seeded, "--output", self.folder / fault, "--", *adapter
            self.expect(self.run_cli("engine", *args), status)
            self.says(front(self.folder / fault / PAGE), "All hands", row)

    @long_test
    def test_a_run_whose_played_count_was_removed_fails_with_no_traceback(self):
        folder = self.folder / "engines"
        shutil.copytree(ROOT / "casebooks/engines", folder)
        stored = folder / "odd-chip-casebook.json"
        stored.write_bytes(re.sub(rb',\s*"played": \d+', b"", stored.read_bytes()))
        rehash(folder)
        self.says(self.check(folder / PAGE, status=1), "FAILED")

    def test_no_answer_that_is_false_is_not_told_as_a_hang(self):
        hand = example("two-pots") | {"replay": "run it", "no_answer": False}
        page = (self.build("settle", hand) / PAGE).read_text("utf-8")
        self.assertIn("is due", page)
        self.assertNotIn("gave no answer", page)


class OurFronts(DraftTest):
    def front(self, folder):
        return front(next((ROOT / "casebooks" / folder).glob("*.html")))

    def test_each_question_has_an_answer_from_every_rule_book(self):
        for folder, questions, books in (
            ("odd-chip", 6, POT_PROFILES),
            ("hand-for-hand", 4, BUST_PROFILES),
        ):
            rows = [row.split(" | ") for row in self.front(folder).splitlines()]
            rows = [row for row in rows if len(row) == 3]
            self.assertEqual(len({row[0] for row in rows}), questions)
            self.assertEqual(
                sum(len(row[2].split("; ")) for row in rows), questions * len(books)
            )

    def test_the_rule_books_part_where_they_should(self):
        self.says(self.front("odd-chip"), "Razz", "lowest card", "Robert")
        self.says(self.front("odd-chip"), "Razz", "highest card", "TDA 2026 Rule 21-B")
        self.says(
            self.front("hand-for-hand"), "The clock", "does not say", "PokerStars"
        )

    def test_the_engines_page_has_the_table_and_each_fault(self):
        words = self.front("engines")
        self.says(words, "poker-ts | ✗ 236 of 800 | ✗ 6 of 93", "| 0 of 11")
        self.says(words, "87 of 800 wrongly (", "judger", "3 of 1,000 wrongly (all in")
        self.says(words, "texasholdem | 0 of 800", "| – |")
        self.says(words, "rlcard", "only its judger", "in no release", "Upstream")
        self.says(words, "pokerkit: The engine pays A 7 and B 7", "no fault")
        self.assertEqual(words.count("See the hand"), 12)

    def test_a_hang_has_no_payout_and_a_replay_says_what_it_needs(self):
        page = (ROOT / "casebooks/engines" / PAGE).read_text("utf-8")
        case = page.partition('id="poker-ts-no-answer"')[2].partition("</section")[0]
        self.says(case, "is due", "but the engine gave no answer")
        self.says(case, 'href="adapters/poker-ts-adapter.js"', "npm install poker-ts")
        self.says(case, '<code class="command">python -m casebooks engine --only')

    def test_a_bubble_gives_the_prizes_that_are_shared(self):
        link = "hand-for-hand-casebook.html#wsop-different-tables/inputs/prizes/0"
        self.draft(f"[50th]({link}/place) pays [1,000]({link}/prize)", 0)

    def test_the_studys_bets_are_cited_on_its_page(self):
        self.draft("[200](https://a.test/settlements.html#contributions/E)", 0)
        self.draft("[300](settlements.html#contributions/E)", 1, "should say '200'")

    def test_a_clock_may_be_cited_as_it_shows(self):
        link = "hand-for-hand-casebook.html#wsop-printed-example/end_seconds_left"
        self.draft(f"[17:26:00]({link}) [62,760]({link})", 0, "2 citations")
        self.draft(f"[17:28:00]({link})", 1, "should say")
