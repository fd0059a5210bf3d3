"""An amount must not be put down to another player."""

import random
import re
import shutil
from contextlib import suppress

from casebooks import settle
from casebooks.common.errors import CaseError
from casebooks.common.json_text import dumps
from tests.cases import exact, example, random_hand
from tests.factcheck.support import (
    PAGE,
    DraftTest,
    archive,
    link,
    paragraph,
    run,
    word_file,
    word_parts,
)
from tests.read.hands.table import Table
from tests.read.told.editor import told
from tests.read.told.support import BLINDS, START, settled
from tests.support import ROOT, long_test, rounds

# {1} is the 800 that seat 1 takes, {2} the 600 of seat 2, and {pot} the main pot.
RIGHT = {
    "each name before its amount": "Ana takes {1} and Ben takes {2}.",
    "each name after its amount": "The dealer owed {1} to Ana, and {2} to Ben.",
    "the owner among others": "Cy's queens lost to Ana, who takes {1}.",
    "nobody named": "Ben was sore. She takes {1}. Cy left.",
    "a sentence that ends in a quotation": 'Ben said "wow!" She takes {1}.',
    "a name beyond another amount": "Ben saw the pot of {pot}, and she took {1}.",
    "an amount that is nobody's": "Cy lost the pot of {pot}.",
    "two lists in order": "Ana and Ben took {1} and {2} respectively.",
    "the amounts first": "The dealer owed {2} and {1} to Ben and Ana.",
    "the losers in a list too": "Cy and Dee lost to Ben and Ana, who took {2} and {1}.",
    "the heads of columns": "| Ben | Ana |\n|-|-|\n| {2} | {1} |",
    "a cell under another's head": "| Pot | Ben's view |\n|-|-|\n| Main | Ana: {1} |",
    "a row under its own head": "| Against | Ana |\n|-|-|\n| Ben | {1} |",
    "two amounts for each": "Ana took {1}, and again {1}, and Ben took {2}.",
}
WRONG = {
    "the names swapped": "Ben takes {1} and Ana takes {2}.",
    "the name after it": "The dealer owed {1} to Ben.",
    "a possessive": "Ben’s share is {1}.",
    "capitals": "BEN WINS {1}",
    "after the owner's own amount": "Ana took {1}, and Ben took {1}, and Ben {2}.",
    "after the owner's own amount, last": "Ana took {1}, and {1} went to Ben.",
    "a row of a table": "| Ben | {1} |",
    "later in a row": "Who | Due | Paid\n-|-|-\nAna | {1} | {2}",
    "under the wrong heads": "| Ana | Ben |\n|-|-|\n| {2} | {1} |",
    "the same without outer bars": "Pot | Ana | Ben\n-|-|-\n| | | |\nAll | {2} | {1}",
    "respectively": "Ana and Ben took {2} and {1} respectively.",
    "respectively, apart": "Ana and then Ben took {2} in all and {1}, respectively.",
    "two lists": "Ana and Ben took {2} chips and {1} chips.",
    "an abbreviation": "Ben, at table No. 4, takes {1}.",
}
NAMES = [  # Of seats 1 and 2; what may stand before seat 1's amount; and what may not.
    ("Ana Lee", "Ben Lee", ["Ana", "Lee", "Ana Lee"], ["Ben", "Ben Lee"]),
    ("Ana", "Ana Maria", ["Ana", "Ana beat Maria and"], ["Maria", "Ana Maria"]),
    ("José", "Zoë", ["Jose beat Zoë and"], ["Zoe", "Zoe\u0308"]),
    ("Ana", "Will", ["She will"], ["Will"]),
    ("Ana", "A", ["A winner", "Rule 20-A"], ["A", "Then A"]),
    ("Ana", "Player 7", ["Hand 7"], ["Player 7"]),
    ("A", "Ben", ["A"], ["A pot for Ben:"]),
    ("ana_99", "ben_99", ["Ana_99 beat ben_99 and"], ["ben_99", "Ben_99"]),
    (None, "Ben", ["Seat 1 beat Ben and"], ["Ben"]),
]


def with_links(text):
    pot = f"[500](bundle/{PAGE}#two-pots/pots/0/amount)"
    one, two = (f"bundle/{PAGE}#two-pots/totals/{seat}" for seat in "12")
    return text.format("", f"[800]({one})", f"[600]({two})", pot=pot)


def with_some_names(rng, name):
    """A hand by seat numbers, or a live one by positions."""
    hand = rng.choice([random_hand(rng, name), Table(rng).reported(name)])
    for seat, player in zip(hand["seats"], ["Ana", "B", "A", "Dee Lan"], strict=False):
        if rng.random() < 0.6:
            seat["name"] = player
    return settle(hand)


def is_accepted(text):
    with suppress(CaseError):
        return bool(settled(text))


class Owners(DraftTest):
    def named(self, *names, case="two-pots"):
        hand = example(case)
        for seat, name in zip(hand["seats"], names, strict=False):
            seat.update({"name": name} if name else {})
        folder, source = self.folder / "bundle", self.write("in.json", dumps(hand))
        shutil.rmtree(folder, ignore_errors=True)
        self.expect(self.run_cli("settle", source, "--output", folder), 0)
        return folder

    def test_the_words_round_an_amount(self):
        self.named("Ana", "Ben", "Cy", "Dee")
        for kind, text in RIGHT.items():
            with self.subTest(kind):
                self.draft(with_links(text), 0)
        for kind, text in WRONG.items():
            with self.subTest(kind):
                self.draft(with_links(text), 1, "belongs to")

    def test_the_links_own_words_count_and_the_report_says_whose_it_is(self):
        self.named("Ana", "Ben")
        text = f"[Ben takes 800](bundle/{PAGE}#two-pots/totals/1)"
        self.draft(text, 1, "draft.md:1: 800 belongs to Ana, not to Ben")

    def test_a_row_of_a_table_is_one_sentence(self):
        self.named("Ana", "Ben")
        amount = f'<a href="bundle/{PAGE}#two-pots/totals/1">800</a>'
        table = "<table><tr><td>{}</td></tr><tr><td>{}</td><td>{}</td></tr></table>"
        self.draft(table.format("Ben", "She", amount), 0, name="a.html")
        self.draft(table.format("Ana", "Ben", amount), 1, "belongs to", name="a.html")

    def test_so_is_a_row_or_a_tabbed_line_in_word(self):
        def row(*contents):
            cells = "".join(f"<w:tc>{paragraph(one)}</w:tc>" for one in contents)
            return f"<w:tr>{cells}</w:tr>"

        self.named("Ana", "Ben")
        ben, amount = run("Ben"), link(run("800"), anchor="two-pots/totals/1")
        for body, status in (
            (f"<w:tbl>{row(ben)}{row(run('She'), amount)}</w:tbl>", 0),
            (f"<w:tbl>{row(ben, amount)}</w:tbl>", 1),
            (paragraph(ben, "<w:r><w:tab/></w:r>", amount), 1),
        ):
            parts = word_parts(body)
            links = parts["word/_rels/main.xml.rels"].replace("settlements.csv", PAGE)
            file = archive(parts | {"word/_rels/main.xml.rels": links})
            words = ["belongs to"] if status else []
            self.draft(file, status, *words, name="bundle/draft.docx")

    def test_the_heads_of_columns_in_html_and_word(self):
        def word_row(*contents):
            cells = "".join(f"<w:tc>{paragraph(one)}</w:tc>" for one in contents)
            return f"<w:tr>{cells}</w:tr>"

        cell = "E-100-main/hand_award_a"
        html = f'<tr><td><td><a href="settlements.csv#{cell}">800</a></table>'
        for first, second, status in ("B", "A", 0), ("A", "B", 1):
            head = f"<table><tr><th>{first}<th>{second}"
            self.draft(head + html, status, name="a.html")
            rows = word_row(run(first), run(second)) + word_row(
                "", link(run("800"), anchor=cell)
            )
            self.draft(word_file(f"<w:tbl>{rows}</w:tbl>"), status, name="a.docx")

    def test_the_studys_players(self):
        a, b = (f"(settlements.csv#E-100-main/hand_award_{one})" for one in "ab")
        for text in (
            f"A takes [800]{a}, and B [600]{b}.",
            f"A tie can pay [600]{b}.",
            f"A and B tie, and the first takes [800]{a}.",
            f"With the button on E, the first winner takes [800]{a}.",
        ):
            self.draft(text, 0)
        for text in f"B takes [800]{a}.", f"A takes [600]{b}.", f"So A had [600]{b}.":
            self.draft(text, 1, "belongs to")

    def test_an_engine_owns_its_counts(self):
        page = f"{ROOT.as_uri()}/casebooks/engines/{PAGE}"
        counts = exact((ROOT / "casebooks/engines/odd-chip-casebook.json").read_bytes())
        wrong = (
            f"[{counts['counts']['poker-ts']['wrong']}]({page}#counts/poker-ts/wrong)"
        )
        for words in "poker-ts", "Unlike rlcard, Poker-TS", "A poker engine":
            self.draft(f"{words} paid {wrong} hands wrongly.", 0)
        for text in f"OpenSpiel paid {wrong} wrongly.", f"| rlcard | {wrong} |":
            self.draft(text, 1, "belongs to poker-ts")

    @long_test
    def test_the_pages_and_readmes_of_seeded_hands_pass(self):
        rng = random.Random(43)
        for number in rounds(30):
            hands = [with_some_names(rng, f"json-{n}") for n in range(8)]
            texts = [told(rng, f"told-{n}").replace("Ana (SB)", "SB") for n in range(6)]
            cases = [*hands, *map(settled, filter(is_accepted, texts))]
            options = ["--hide-names"] if number % 4 == 3 else []
            folder = self.build("settle", cases, *options)
            self.check(folder / PAGE, *folder.glob("*.md"), "--strict", status=0)

    def test_a_winner_of_one_board_who_has_only_a_position(self):
        lines = "Preflop: Ana (CO) bets 300, BB calls\nRank: Ana 1, BB 2\nBoards: 2\n"
        case = settled(f"{START}{BLINDS}{lines}Rank 2: BB 1, Ana 2\nSmallest chip: 25")
        self.check(*self.build("settle", case).glob("*.md"), "--strict", status=0)

    def test_which_words_of_a_name_count(self):
        for first, second, right, wrong in NAMES:
            with self.subTest(f"{first} and {second}"):
                self.named(first, second)
                starts = [*right, *wrong]
                text = with_links("".join(f"{one} takes {{1}}.\n" for one in starts))
                report = self.draft(text, int(bool(wrong)))
                lines = re.findall(r"draft\.md:(\d+)", report.partition("\n\n")[0])
                failed = [starts[int(line) - 1] for line in lines if wrong]
                self.assertEqual(failed, wrong)

    @long_test
    def test_our_own_sentences_pass_whatever_the_names(self):
        for first, second, _, _ in NAMES:
            folder = self.named(first, second, "Cy", "The Rock")
            self.check(folder / PAGE, *folder.glob("*.md"), "--strict", status=0)

    def test_every_address_of_a_players_amount(self):
        self.named("Ana", "Ben")
        for amount, address in (
            (600, "two-pots/totals/2"),
            (200, "two-pots/pots/0/awards/2"),
            (400, "two-pots/splits/1/shares/2"),
            (700, "two-pots/if_wrong/merges-pots/2"),
            (500, "two-pots/inputs/contributed_2"),
            (500, "two-pots/inputs/seats/1/contributed"),
            (200, "two-pots-main-seat2/award"),
            (600, "two-pots-main-seat2/hand_award"),
            (500, "two-pots-main-seat1/contributed_2"),
        ):
            link = f"[{amount}](bundle/{PAGE}#{address})"
            self.draft(f"Ben: {link}", 0)
            self.draft(f"Ana: {link}", 1, "belongs to Ben")

    def test_a_prize_a_place_and_a_stack_on_the_bubble(self):
        bubble = example("wsop-different-tables")
        for bust, name in zip(bubble["busts"], ["Ana", "Ben"], strict=True):
            bust["name"] = name
        self.build("place", bubble)
        case = "bundle/hand-for-hand-casebook.html#wsop-different-tables"
        for amount, path in (
            (500, "players/Ben/prize"),
            (50, "players/Ben/places/0"),
            (bubble["busts"][1]["chips"], "inputs/busts/1/chips"),
        ):
            self.draft(f"Ben: [{amount}]({case}/{path})", 0)
            self.draft(f"Ana: [{amount}]({case}/{path})", 1, "belongs to Ben")
