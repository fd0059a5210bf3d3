"""Histories as people paste them, with any names, and damaged."""

import random
import re
import textwrap
from unittest import mock

from casebooks.read.histories import splitting
from tests.read.histories.dealer import Deal
from tests.read.histories.support import RIGHTLY_PAID, HistoryTest
from tests.support import rounds

NAMES = [
    "Ana: folds",
    "Ana",
    "Seat 1: Ana (5 in chips)",
    "*** FLOP ***",
    "Poker Hand #1",
    "x collected 5 from pot",
    "Zoë won (9) [As Ks]",
    "<b>=1+1&\x1b[2J",
    "Uncalled bet (5) returned to Ana",
]


class Pasted(HistoryTest):
    def test_a_block_may_end_anywhere_and_a_line_may_be_of_any_length(self):
        second = RIGHTLY_PAID.replace("Hand #", "Hand #2")
        text = f"{RIGHTLY_PAID}\n{'x' * 25_000}\n\n{second}".replace("\n", "\r\n")
        command = "audit", self.write("a.txt", text), "--profile=roberts"
        whole = self.expect(self.run_cli(*command), 1, "2 agree", "unread")
        for size in 1, 7, 100:
            with mock.patch.object(splitting, "BLOCK", size):
                self.assertEqual(self.run_cli(*command), (1, whole))

    def test_each_form_reads_as_the_clean_one(self):
        text = RIGHTLY_PAID.replace("Ana", "Zoë")
        forms = {
            "in a mail": f"Dear editor,\n\nHand #1001: see below.\n{text}\nThanks, Zoë",
            "indented": textwrap.indent(text, "\t  "),
            "quoted": textwrap.indent(text, "> > "),
            "CRLF": text.replace("\n", "\r\n"),
            "CR": text.replace("\n", "\r"),
            "double spaced": text.replace("\n", " \n\n"),
            "from a web page": text.replace(" ", "\xa0"),
            "BOM": text.encode("utf-8-sig"),
            "UTF-16": text.encode("utf-16"),
        }
        clean = self.case(text)
        for name, form in forms.items():
            with self.subTest(name):
                self.assertEqual(self.case(form), clean)
                self.agrees(form)

    def test_in_another_code_page_no_letter_is_guessed_and_names_stay_apart(self):
        text = RIGHTLY_PAID.replace("Ana", "Аня").replace("Ben", "Юля")
        self.agrees(text.encode("cp1251"))
        self.assertEqual(
            self.case(text.encode("cp1251"))["seats"][0]["name"], r"\xc0\xed\xff"
        )

    def test_chat_is_no_action(self):
        chat = [
            'Cy said, "Ana: folds"',
            'Cy said, "I collected 500 from pot"',
            'Cy said, "Ana cashed out the hand for 5"',
            'Cy said, "PokerStars Hand #5: Razz - 2026/12/01 20:15:00"',
            'Zed [observer] said, "*** SUMMARY ***"',
        ]
        self.agrees(RIGHTLY_PAID.replace("Ana: checks", "\n".join(chat)))

    def test_names_stay_text(self):
        deals = [Deal(random.Random(n), n, NAMES) for n in range(1, 41)]
        text = "".join(deal.text() for deal in deals)
        cases = self.answers("settle", text, "--profile", "roberts")
        for deal, case in zip(deals, cases, strict=True):
            self.assertEqual(list(self.column(case, "seat")), NAMES[: len(deal.seats)])
            self.assertEqual(case["expected"]["totals"], deal.expected["totals"])
        self.assertEqual(
            {entry["verdict"] for entry in self.verdicts(text)}, {"agrees"}
        )
        printed = self.run_cli(
            "settle", self.folder / "hands.txt", "--profile", "roberts"
        )
        self.assertNotIn("\x1b", self.expect(printed, 0, "\\x1b"))

    def test_a_sheet_with_a_history_in_it_is_still_a_sheet(self):
        sheet = self.expect(self.run_cli("example", "hands"), 0)
        (case,) = self.answers("settle", RIGHTLY_PAID + sheet)
        self.assertEqual(case["id"], "last-night")


class Damaged(HistoryTest):
    def test_each_is_not_audited_and_the_rest_go_on(self):
        before_summary = RIGHTLY_PAID.partition("*** SUMMARY")[0]
        no_first_line = RIGHTLY_PAID.partition("\n")[2]
        damaged = {
            "it is cut off": before_summary,
            "runs into a hand": before_summary + no_first_line,
            "first line is missing": no_first_line,
            "it was cancelled": RIGHTLY_PAID.replace("Ana: checks", "Hand cancelled"),
            "do not add up": RIGHTLY_PAID.replace("pot 3255", "pot 3256"),
            "button": RIGHTLY_PAID.replace(" Seat #5 is the button", ""),
            "same name": RIGHTLY_PAID.replace("Seat 5: Dee (2", "Seat 5: Cy (2"),
            "cannot be read": RIGHTLY_PAID.replace("bets 600", "bets 6.000"),
            "other payouts": RIGHTLY_PAID.replace("won (1628)", "won (1629)"),
            "about the board": RIGHTLY_PAID.replace("Board [Kd", "Board [Qd"),
            "other cards": RIGHTLY_PAID.replace("showed [Qs Qc]", "showed [9c 9d]"),
            "limit": RIGHTLY_PAID.replace("Ana: checks\n", "Ana: checks\n" * 2000),
        }
        for reason, text in damaged.items():
            with self.subTest(reason):
                another = RIGHTLY_PAID.replace("#1001", "#1002")
                first, bad, last = self.verdicts(RIGHTLY_PAID + text + another)
                self.assertEqual([first["verdict"], last["verdict"]], ["agrees"] * 2)
                self.assertIn(reason, bad["reason"])

    def test_a_changed_payout_card_or_bet_does_not_agree(self):
        def one_more(match):
            return f"{match[1]}{int(match[2]) + 1}"

        changed = []
        for number in range(1, 101):
            deal = Deal(random.Random(number), number)
            text = deal.text()
            self.agrees(text)
            changed.append(re.sub(r"( collected \$)(\d+)", one_more, text, count=1))
            if ": calls" in text:
                changed.append(re.sub(r"(: calls \$)(\d+)", one_more, text, count=1))
            if len(deal.live()) == 2 and len(deal.expected["totals"]) == 1:
                one, other = (f"[{' '.join(seat.cards)}]" for seat in deal.live())
                parts = [part.replace(other, one) for part in text.split(one)]
                changed.append(other.join(parts))
        self.assertGreater(len(changed), 200)
        verdicts = [entry["verdict"] for entry in self.verdicts("".join(changed))]
        self.assertEqual((len(verdicts), verdicts.count("agrees")), (len(changed), 0))

    def test_seeded_damage_never_crashes_or_loses_a_hand(self):
        rng = random.Random(12)
        pieces = [
            *"0912.,$[]():#* \n",
            "",
            "Ah",
            "Ana",
            " to ",
            "side pot-9",
            "FOURTH ",
        ]
        hands = []
        for number in rounds(1500):
            first, *lines = Deal(rng, number).text().strip().split("\n")
            for _ in range(rng.randint(1, 4)):
                place = rng.randrange(len(lines))
                line, cut = lines[place], rng.randrange(40)
                spliced = (
                    line[:cut] + rng.choice(pieces) + line[cut + rng.randrange(3) :]
                )
                lines[place] = rng.choice([spliced, spliced, "", rng.choice(lines)])
            hands.append("\n".join([first, *lines, ""]))
        verdicts = self.verdicts("".join(hands))
        ids = [entry["id"] for entry in verdicts if entry["id"].isdigit()]
        self.assertEqual(ids, [str(number) for number in rounds(1500)])
        found = {entry["verdict"] for entry in verdicts}
        self.assertLessEqual({"agrees", "not-audited"}, found)
        status, _ = self.run_cli(
            "settle", self.folder / "hands.txt", "--profile", "roberts"
        )
        self.assertEqual(status, 2)
