"""What the audit does not understand is named, and never gets a verdict."""

import json
import random
import re
import textwrap
from pathlib import Path
from unittest import mock

import casebooks
from tests.cases import exact
from tests.factcheck.support import archive
from tests.read.histories.dealer import Deal
from tests.read.histories.support import EXAMPLE, RIGHTLY_PAID, HistoryTest
from tests.support import rounds

FORMS = Path(__file__).with_name("forms")
RIGHT_VERDICTS = json.loads((FORMS / "verdicts.json").read_bytes())
ROBERTS = "--profile", "roberts"


def form(name):
    return (FORMS / f"{name}.txt").read_text("utf-8")


OTHER_SITE = form("english-then-888").partition("\n\n\n")[2]


def wrapped(rng, text):
    """A hand as a mail wraps it: between words, or at a fixed column."""
    width = rng.randrange(12, 100)
    lines = []
    for line in text.splitlines():
        if width % 3:
            lines += textwrap.wrap(line, width)
        else:
            lines += [line[at : at + width] for at in range(0, len(line), width)]
    return "\n".join(lines)


def broken_once(rng, text):
    at = rng.randrange(len(text))
    return f"{text[:at]}\n{text[at:]}"


def cut(rng, text):
    end = len(text.rstrip())
    return text[: rng.choice([rng.randrange(end), end - rng.randrange(300)])]


class Lines(HistoryTest):
    def test_each_form_gets_a_right_verdict(self):
        for name, right in RIGHT_VERDICTS.items():
            *_, entry = casebooks.audit(FORMS / name, "roberts")
            self.assertIn(entry["verdict"], right, name)

    def test_an_unknown_line_with_an_amount_or_a_card_is_quoted(self):
        places = ["Seat 1: Ana (4000", "Ana: checks", "Board [", "Seat 5: Dee (b"]
        for line in "Zed collected 5 from pot", "Ana: antes 5", "Cy turns over Ah Kd":
            for place in places:
                text = RIGHTLY_PAID.replace(place, f"{line}\n{place}")
                self.not_audited(text, f'"{line}"')
        self.not_audited(form("nbsp-thousands"), '"Seat 1: Ana (4 000 in chips)"')
        self.not_audited(RIGHTLY_PAID.replace("[Qs Qc] (", "[Qs Qz] ("), "Qz")

    def test_a_line_that_moves_no_chips_does_no_harm(self):
        for line in "Zed9 leaves the table", "Cy2 is thinking", "Dealt to Ana [Ah Kh]":
            text = RIGHTLY_PAID.replace("Cy", "Cy2")
            self.agrees(text.replace("Ana: checks", f"{line}\nAna: checks"))

    def test_a_mail_may_wrap_the_time_off_the_first_line(self):
        self.agrees(RIGHTLY_PAID.replace(" Level IV", "\nLevel IV"))

    def test_however_a_hand_is_wrapped_or_cut_its_verdict_stays_or_is_withheld(self):
        rng = random.Random(18)
        names = ["omaha-8-or-better", "rake-by-winner", "summary-without-amounts"]
        names += ["coinpoker", "bet-and-muck", "tax-outside-pot", "gg-cashout-right"]
        names += ["stars-cashout", "coinpoker-cashout", "coinpoker-blind-allin"]
        hands = [EXAMPLE, *map(form, names)]
        hands.append(re.sub(r"\n(?=Hi/Lo|card|kind)", " ", form("wrapped-wrong")))
        hands += [Deal(rng, number).text() for number in range(8)]
        for text in hands:
            (whole,) = self.verdicts(text)
            self.assertNotEqual(whole["verdict"], "not-audited")
            spoiled = [
                rng.choice([wrapped, broken_once, cut])(rng, text) for _ in rounds(500)
            ]
            entries = self.verdicts("\n\n\n".join([text, *spoiled]))
            judged = [entry for entry in entries if "reason" not in entry]
            for entry in judged:
                self.assertEqual(entry | {"id": whole["id"]}, whole)

    def test_a_line_of_many_spaces(self):
        text = RIGHTLY_PAID.replace("Seat 1: Ana (4", f"Seat 1:{' ' * 30_000}Ana (4")
        self.not_audited(text, "not understood")

    def test_a_raise_that_is_mucked(self):
        text = form("bet-and-muck").replace(
            "31dd42ee: checks\n77", "31dd42ee: bets $0.1\n77"
        )
        text = text.replace("Muck $0.3", "Muck $0.2 to $0.3")
        self.agrees(text.replace("calls $0.3", "calls $0.2"))

    def test_a_time_bank_card_is_no_part_of_the_pot(self):
        text = form("tax-outside-pot")
        with_card = text.replace(" won (", " bought time bank card ($0.1), won (")
        with_card += "Seat 2: beef2233 received ($0.1) from time bank card, folded\n"
        self.assertEqual(self.case(with_card), self.case(text))
        self.not_audited(with_card.replace("from time bank card", "in all"), "in all")

    def test_a_tax_is_where_the_payout_shows_it_to_be(self):
        outside = form("tax-outside-pot")
        self.assertEqual(str(self.case(outside)["rake"]), "0.3")
        self.assertEqual(str(self.case(outside.replace("2.7", "2.67"))["rake"]), "0.33")
        self.not_audited(outside.replace("2.7", "2.6"), "fees")


class Unread(HistoryTest):
    def audit(self, *paths, status=1):
        """The counts, and the notes."""
        output = self.expect(self.run_cli("audit", *paths, *ROBERTS, "--json"), status)
        notes, _, rest = output.partition('{"hands"')
        return exact('{"hands"' + rest)["counts"], notes

    def test_text_in_another_format_or_encoding_is_named_with_its_line(self):
        cut_off = RIGHTLY_PAID.partition("*** SUMMARY")[0]
        files = {
            "line 42": (FORMS / "english-then-888.txt").read_bytes(),
            "line 40": (FORMS / "utf8-then-utf16.txt").read_bytes(),
            "line 1": OTHER_SITE + RIGHTLY_PAID,
            "line 73": f"{RIGHTLY_PAID}{cut_off}\n{OTHER_SITE}",
            ", line 40": RIGHTLY_PAID.encode("utf-16") + RIGHTLY_PAID.encode(),
        }
        for line, data in files.items():
            counts, notes = self.audit(self.write("a.txt", data))
            self.assertEqual((counts["audited"], counts["unread"]), (1, 1))
            self.assertIn(f"{line}:", notes)

    def test_settle_leaves_out_another_sites_hand_only_if_a_case_is_chosen(self):
        args = "settle", self.write("a.txt", OTHER_SITE + RIGHTLY_PAID), *ROBERTS
        self.says(self.expect(self.run_cli(*args), 2), "a.txt", "line 1", "--case")
        self.expect(self.run_cli(*args, "--case", 1001), 0, "unread")

    def test_a_tournaments_summary_holds_no_hand(self):
        self.audit(FORMS / "tournament-summary", status=0)
        summary = form("tournament-summary/summary")
        field = "".join(f"  {n}: player{n} (Peru), \n" for n in range(4, 7000))
        long = summary.replace("\nYou finished", f"{field}\nYou finished")
        self.audit(self.write("a.txt", f"{RIGHTLY_PAID}\n\n{long}"), status=0)
        counts, _ = self.audit(self.write("b.txt", summary + OTHER_SITE), self.folder)
        self.assertEqual(counts["unread"], 2)
        alone = self.run_cli("audit", self.write("c.txt", summary), *ROBERTS)
        self.expect(alone, 2, "found no hand")

    def test_two_stars_match_folders_of_any_depth_and_each_file_once(self):
        (self.folder / "b/d/e").mkdir(parents=True)
        for number, name in enumerate(["a.txt", "b/c.txt", "b/d/e/f.txt"]):
            self.write(name, RIGHTLY_PAID.replace("#1001", f"#{number}"))
        for pattern in "**/*.txt", "**", "**/*", "**/**/*.txt":
            counts, _ = self.audit(self.folder / pattern, status=0)
            self.assertEqual((counts["hands"], counts["duplicates"]), (3, 0), pattern)

    def test_the_mail_round_a_hand_is_not_counted(self):
        text = f"Sent 1 Dec 2026\nDear editor,\n\n{RIGHTLY_PAID}Call me on 555 0100."
        self.assertEqual(
            self.audit(self.write("a.txt", text), status=0)[0]["unread"], 0
        )

    def test_a_stray_byte_does_not_stop_a_folder(self):
        counts, notes = self.audit(FORMS / "stray-byte")
        self.assertEqual((counts["audited"], counts["unread"]), (3, 1))
        self.assertIn("a.txt", notes)

    def test_euros_in_a_file_that_is_not_unicode(self):
        text = form("tax-outside-pot").replace("$", "€")
        self.assertEqual(self.case(text.encode("cp1252")), self.case(text))

    def test_an_odd_name_refuses_no_hand(self):
        euros = (
            (FORMS / "mixed-encoding-name.txt").read_bytes().replace(b"$", "€".encode())
        )
        self.agrees(euros)
        self.assertTrue(self.case(euros)["expected"]["audit"]["agrees"])

    def test_a_folder_that_cannot_be_listed(self):
        good = self.write("a.txt", RIGHTLY_PAID)
        with mock.patch("os.listdir", side_effect=PermissionError(13, "Denied")):
            counts, notes = self.audit(good, FORMS)
        self.assertEqual(counts["unread"], 1)
        self.assertIn("forms: cannot read", notes)

    def test_a_linked_folder_and_a_broken_link(self):
        self.write("a.txt", RIGHTLY_PAID)
        self.link(self.folder / "more", FORMS)
        self.link(self.folder / "gone.txt", self.folder / "absent")
        counts, notes = self.audit(self.folder)
        self.assertEqual((counts["hands"], counts["unread"]), (1, 2))
        self.says(notes, "more", "link")

    def test_a_linked_folder_that_is_named_too_is_read(self):
        self.write("a.txt", RIGHTLY_PAID)
        self.link(self.folder / "again", self.folder)
        counts, _ = self.audit(self.folder, self.folder / "again", status=0)
        self.assertEqual((counts["hands"], counts["duplicates"]), (1, 1))

    def test_an_earlier_bundle_and_an_empty_file_hold_no_hands(self):
        self.write("a.txt", RIGHTLY_PAID)
        self.write("report.txt", "")
        for _ in range(2):
            self.audit(self.folder, "--output", self.folder / "out", status=0)
        self.write("out/b.txt", EXAMPLE)
        counts, _ = self.audit(self.folder)
        self.assertEqual((counts["hands"], counts["unread"]), (2, 0))


class Reasons(HistoryTest):
    def test_another_sites_format_points_to_the_sheet(self):
        for text in form("other-site-called-damaged"), OTHER_SITE:
            for command in "audit", "settle":
                result = self.run_cli(command, self.write("a.txt", text), *ROBERTS)
                self.says(self.expect(result, 2), "format", "sheet")
                self.assertNotRegex(result[1], "damaged|header")

    def test_an_archive_is_to_be_unzipped(self):
        for data in archive({"a.txt": RIGHTLY_PAID}), b"\x1f\x8b\x08\0":
            for command in "audit", "settle":
                result = self.run_cli(command, self.write("a.zip", data), *ROBERTS)
                self.expect(result, 2, "unzip it")

    def test_winners_may_have_been_raked_at_different_rates(self):
        text = (
            form("rake-by-winner").replace("5.63", "5.66").replace("$5.70 f", "$5.67 f")
        )
        path = self.write("a.txt", text.replace("($5.70)", "($5.67)"))
        report = self.expect(self.run_cli("audit", path, *ROBERTS), 1, "winner's rake")
        self.assertNotIn("Likely", report)
        self.expect(self.run_cli("settle", path, *ROBERTS, "--output", self.folder), 0)
        page = (self.folder / "odd-chip-casebook.html").read_text("utf-8")
        self.assertIn("winner's rake", page)

    def test_the_report_names_every_cause_that_fits(self):
        text = EXAMPLE.replace("Side pot 1875. | Rake 0", "Side pot 1875. | Rake 2")
        text = text.replace("Main pot 1380", "Main pot 1378").replace("d 690", "d 689")
        path = self.write(
            "a.txt", text.replace("(1627", "(1626").replace("(1628", "(1627")
        )
        result = self.run_cli("audit", path, *ROBERTS)
        self.expect(result, 1, "winner's rake", "counter-clockwise")

    def test_a_larger_unit_that_would_agree_is_named(self):
        text = EXAMPLE.replace("937 from", "940 from").replace("938 from", "935 from")
        (entry,) = self.verdicts(text)
        self.says(entry["notes"][0], "smallest chip", "5")
        self.says(self.case(text)["note"], "smallest chip", "5")
        self.assertNotIn("notes", self.verdicts(EXAMPLE)[0])

    def test_a_rake_that_was_inferred_from_the_payouts_is_named(self):
        text = form("rake-wrapped").replace("Rake \n", "Rake ")
        listed = " Main pot $77.25. Side pot-1 $120. Side pot-2 $80."
        for hand, is_inferred in (text, False), (text.replace(listed, ""), True):
            result = self.run_cli("audit", self.write("a.txt", hand), *ROBERTS)
            self.assertEqual("inferred" in self.expect(result, 0), is_inferred)
            case = self.case(hand)
            self.assertEqual("inferred" in case["note"], is_inferred)
            self.assertEqual(case["rake"], [exact("2.75"), 0, 0])
