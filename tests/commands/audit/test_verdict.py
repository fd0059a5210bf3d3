"""A hand counts once, and an audit passes only if all of it was checked and held."""

import casebooks
from tests.cases import exact
from tests.commands.audit.test_counts import TWO_ODD_CHIPS
from tests.read.histories.support import EXAMPLE, RIGHTLY_PAID, HistoryTest

ROBERTS = "--profile", "roberts"
OTHER = RIGHTLY_PAID.replace("#1001", "#1002")
CASH_OUT = OTHER.replace("Ana: checks", "Cy cashed out the hand for 5")
CANCELLED = OTHER.partition("Ben: posts")[0] + (
    "Hand cancelled\n*** SUMMARY ***\nSeat 1: Ana (button) collected ($0)\n"
)
OVERPAID = (
    OTHER.replace("Ben collected 937", "Ben collected 5937")
    .replace("pot 3255", "pot 8255")
    .replace("(1627)", "(6627)")
)
BESIDE_A_GOOD_HAND = [  # A hand, the exit status, and words of the last line.
    (OTHER, 0, "PASSED: every hand agrees"),
    (CASH_OUT, 0, "PASSED: every hand agrees"),
    (CANCELLED, 0, "1 hand had no payout"),
    (EXAMPLE, 1, "1 hand differs"),
    (OVERPAID, 1, "1 hand contradicts itself"),
    (OTHER.replace("(1628)", "(1629)"), 1, "1 hand contradicts itself"),
    (OTHER.replace("Qs Qc", "Ah Qc"), 1, "1 hand contradicts itself"),
    (OTHER.replace("Ana: checks", "Hand cancelled"), 1, "1 hand contradicts itself"),
    (OTHER.replace("Ana (4000", "Ana (400"), 1, "1 hand contradicts itself"),
    (OTHER.replace("FLOP *** [Kd", "FLOP *** [Qd"), 1, "1 hand contradicts itself"),
    (CASH_OUT.replace("Cy cashed", "Zed cashed"), 1, "1 hand was not understood"),
    (OTHER.replace("Ana: checks", "Ana: antes 5"), 1, "1 hand was not understood"),
    (OTHER.replace("Hold'em", "Badugi"), 1, "1 hand was not understood"),
    (OTHER.partition("*** SUMMARY")[0], 1, "1 hand was not understood"),
    ("Hand 1\nHand 2\nHand 3\n", 1, "1 place that could hold hands went unread"),
]


def dealt_to(name, cards, hand=RIGHTLY_PAID):
    """A hand as one of its players would export it, in another time zone."""
    line = f'*** HOLE CARDS ***\nDealt to {name} [{cards}]\n{name} said, "up 5"'
    return hand.replace("*** HOLE CARDS ***", line).replace(
        "20:15:00 ET", "2:15:00 CET"
    )


class Verdict(HistoryTest):
    def test_the_last_line_says_why_it_passed_or_failed(self):
        for hand, status, words in BESIDE_A_GOOD_HAND:
            path = self.write("a.txt", RIGHTLY_PAID + hand)
            printed = self.expect(self.run_cli("audit", path, *ROBERTS), status)
            last = printed.splitlines()[-1]
            self.says(last, words, "FAILED" if status else "PASSED")

    def test_the_json_counts_each_kind_of_failure(self):
        hands = "".join(hand for hand, _, _ in BESIDE_A_GOOD_HAND[:-2])
        result = self.run_cli("audit", self.write("a.txt", hands), *ROBERTS, "--json")
        note, _, printed = self.expect(result, 1).partition("\n")
        self.says(note, "FAILED", "6 hands contradict themselves")
        failures = {"differ": 1, "contradictory": 6, "not_understood": 3}
        self.assertEqual(exact(printed)["failures"], failures)

    def test_settle_refuses_a_hand_whose_lines_disagree_about_a_card(self):
        for old, new in ("Board [Kd", "Board [Qd"), ("showed [Qs Qc", "showed [9d 9c"):
            path = self.write("a.txt", EXAMPLE.replace(old, new).replace("(1627", "(1"))
            self.expect(self.run_cli("settle", path, *ROBERTS), 2, "line 1", "correct")

    def test_the_files_that_windows_hides_are_not_unread(self):
        self.write("a.txt", RIGHTLY_PAID)
        self.write("Desktop.ini", "[.ShellClassInfo]\nIconIndex=1\n")
        self.expect(self.run_cli("audit", self.folder, *ROBERTS), 0, "PASSED")

    def test_an_audit_of_only_cancelled_hands_has_checked_nothing(self):
        result = self.run_cli("audit", self.write("a.txt", CANCELLED), *ROBERTS)
        self.expect(result, 2, "FAILED: no hand had a payout")


class Duplicates(HistoryTest):
    def test_each_players_export_is_the_same_hand(self):
        for hand in RIGHTLY_PAID, EXAMPLE, OVERPAID:
            copies = [dealt_to("Ana", "Ah Kh", hand), dealt_to("Dee", "5c 5d", hand)]
            self.assertEqual(len(self.verdicts("".join([hand, hand, *copies]))), 1)

    def test_so_is_one_in_which_the_exporter_is_hero(self):
        copies = [RIGHTLY_PAID.replace(name, "Hero") for name in ("Ana", "Ben")]
        self.assertEqual(len(self.verdicts("".join(copies))), 1)

    def test_two_hands_with_one_number_both_count(self):
        for old, new in (
            ("Dee", "Eli"),
            ("Seat 1: Ana (4000", "Seat 1: Ana (4100"),
            ("Kd 9s 4h", "Kd 9s 3h"),
            ("Ana collected 938", "Ana collected 939"),
            ("Qs Qc", "9d 9c"),  # Only its cards show that the wrong player was paid.
        ):
            text = RIGHTLY_PAID + RIGHTLY_PAID.replace(old, new)
            self.assertEqual(len(self.verdicts(text)), 2, new)

    def test_a_copy_is_in_no_count_but_its_own_and_not_in_the_bundle(self):
        files = [self.write(name, TWO_ODD_CHIPS) for name in ("a.txt", "b.txt")]
        out = self.folder / "out"
        result = self.run_cli("audit", *files, *ROBERTS, "--output", out)
        self.expect(result, 0, "1 hand:", "1 duplicate", "1 had odd chips in several")
        self.own_verdict(out, 0, "1 case")
        counts = exact((out / "odd-chip-casebook.json").read_bytes())["counts"]
        self.assertEqual((counts["hands"], counts["duplicates"]), (1, 1))
        self.assertEqual(len(casebooks.audit(files, "roberts")), 1)


class HarmlessWords(HistoryTest):
    def test_cards_after_a_seats_summary(self):
        for old in "folded on the Turn", "(1628) with a pair of Kings":
            cards = "[5c 5d]" if "folded" in old else "[Ah Kh]"
            self.agrees(RIGHTLY_PAID.replace(old, f"{old} {cards}"))
        old = "(1628) with a pair of Kings"
        self.not_audited(RIGHTLY_PAID.replace(old, f"{old} [2s 2d]"), "other cards")

    def test_a_prize_of_a_satellite_is_no_payout(self):
        def with_line(line):
            return RIGHTLY_PAID.replace("*** SUMMARY", f"{line}\n*** SUMMARY")

        self.agrees(with_line("Ana wins an entry to tournament #8800123"))
        self.agrees(with_line("Ana wins a $215 Sunday ticket"))
        self.not_audited(with_line("Ana wins a further 500"), "not understood")
