"""The study's page, made from its inputs, its CSV and its diagram."""

import csv
import io

from ...common import Record
from ...common.citations import Citation
from ...common.grammar import listed
from ..explain_values import SHARED
from .contents import reference
from .lists import row_list
from .page import Page, figure, headed, link, other_pages, paragraph, table

Row = dict[str, str]

TITLE = "The odd-chip study"
QUESTION = "Can two players with the same winning hand win different amounts?"
EVERY_HAND = "What A and B take with every button and every smallest chip"
EVERY_ROW = "Show every row of the CSV"
BETS = "contributions"  # They are in inputs.json, and not in the CSV.
LEAD = "E-100"  # The hand that the diagram shows.
RULES = (
    "Each pot is split separately (TDA 2024 Rule 21), and an odd chip goes to the "
    "first winner to the left of the button (TDA 2024 Rule 20-A)."
)
FINDING = (
    "Yes. A and B tie for both pots, and under TDA 2024, A takes {hand_award_a} and B "
    "takes {hand_award_b}. The two pots are split separately, each leaves an odd chip "
    "of {odd_chip}, and both odd chips go to {odd_chip_to}, the first winner to the "
    "left of the button."
)
SETTING = (
    "Five players, A to E, sit clockwise in a Hold'em tournament. The button is on "
    "{button}, and the smallest chip is {unit}."
)
SHOWDOWN = (
    "C and D are all-in for less than the others. E folds, so E's bet does not start "
    "another pot. The pots hold {hand_total} in all."
)
MISTAKES = {
    "Adding up the pots and splitting the sum.": "A gets {if_merged_a} and B gets "
    "{if_merged_b}.",
    "Giving the odd chips in turn.": "A gets {if_alternated_a} and B gets "
    "{if_alternated_b}.",
}
FILES = {
    "settlements.csv": "CSV",
    "results.json": "JSON",
    "README.md": "README",
    "settlement-sheet.html": "Review sheet",
}
LIMITS = (
    "This is arithmetic for known pots and winners, not a ruling. Winnings are not "
    "profit. The event's adopted rules and its real denominations govern. The answers "
    "are model-labelled: a language model read the rule book for us, and no official "
    "has reviewed that reading."
)
MEANINGS = SHARED | {
    "row_id": "The name of this row: the button, the smallest chip and the pot.",
    "pot": "The pot that this row is about.",
    "amount": "The size of the {pot} pot.",
    "eligible": "The seats that could win the {pot} pot.",
    "winners": "The seats that tie for the {pot} pot.",
    "base_share": "What each winner takes from the {pot} pot before any odd chip.",
    "odd_chip": "What is left of the {pot} pot after the equal shares.",
    "odd_chip_to": "The seat that takes the {pot} pot's odd chip, if there is one.",
    "award_a": "What A is due from the {pot} pot.",
    "award_b": "What B is due from the {pot} pot.",
    "hand_total": "Both pots together.",
    "hand_award_a": "What A is due from both pots. It is not profit.",
    "hand_award_b": "What B is due from both pots. It is not profit.",
    "if_merged_a": "What A would get if the pots were wrongly added up and split once.",
    "if_merged_b": "What B would get if the pots were wrongly added up and split once.",
    "if_alternated_a": "What A would get if the odd chips were wrongly given in turn.",
    "if_alternated_b": "What B would get if the odd chips were wrongly given in turn.",
    "rule_profile": SHARED["profile"],
}


class StudyPage(Page):
    def __init__(self, rows: list[Row]) -> None:
        super().__init__("", self.meaning_of)
        self.rows = {row["row_id"]: row for row in rows}

    def meaning_of(self, citation: Citation) -> str:
        if citation.start == BETS:
            return f"All that {citation.path[0]} put in during the hand."
        setting = "Here the button is on {button}, and the smallest chip is {unit}."
        template = f"{MEANINGS[str(citation.path[0])]} {setting}"
        return template.format_map(self.rows[citation.start])

    def fill(self, sentence: str, row_id: str) -> str:
        """A sentence with a link to the row's cell for each {column} in it."""
        links = {}
        for column, text in self.rows[row_id].items():
            shown = f"{int(text):,}" if text.isdigit() else text
            links[column] = self.cite(Citation(row_id, (column,)), shown)
        return sentence.format_map(links)

    def pot(self, name: str) -> str:
        sentence = (
            f"A and B tie and split the {name} pot of "
            "{amount}: A takes {award_a} and B takes {award_b}. {odd_chip_to}, the "
            "first winner to the left of the button, gets its odd chip of {odd_chip}."
        )
        return self.fill(sentence, f"{LEAD}-{name}")

    def story(self, stakes: dict[str, int], diagram: str) -> list[str]:
        """The hand of the diagram: the finding, the picture, the sums and the rule."""
        main = f"{LEAD}-main"
        put_in = listed(
            f"{seat} puts in {self.cite(Citation(BETS, (seat,)), f'{stake:,}')}"
            for seat, stake in stakes.items()
        )
        mistakes = [[how, self.fill(pays, main)] for how, pays in MISTAKES.items()]
        showdown = [self.fill(SHOWDOWN, main), self.pot("main"), self.pot("side")]
        finding = self.blocks([self.fill(FINDING, main)], "finding")
        setting = self.blocks([self.fill(SETTING, main)])
        steps = "\n".join([setting, self.blocks([f"{put_in}."]), self.blocks(showdown)])
        wrong = self.wrong_methods(mistakes)
        return [finding, self.article(figure(diagram), steps, paragraph(RULES), wrong)]

    def every_hand(self, buttons: list[str], units: list[int]) -> str:
        """What A and B take: a row for each button, and a column for each chip."""
        head = [self.fill("Chip {unit}", f"{buttons[0]}-{unit}-main") for unit in units]
        awards = "A {hand_award_a}, B&nbsp;{hand_award_b}"
        rows = [
            [button, *(self.fill(awards, f"{button}-{unit}-main") for unit in units)]
            for button in buttons
        ]
        return self.block(table(["Button", *head], rows))

    def row(self, cells: Row) -> str:
        setting = "The {pot} pot, with the button on {button} and a chip of {unit}"
        context = self.fill(f"{setting}, by TDA 2024 Rules 20 and 21.", cells["row_id"])
        return row_list(self, cells, cells["row_id"], context)


def write_study_page(inputs: Record, csv_data: bytes, diagram: str) -> str:
    """The text of docs/settlements.html."""
    rows = list(csv.DictReader(io.StringIO(csv_data.decode())))
    page = StudyPage(rows)
    files = [link(f"../{file}", name) for file, name in FILES.items()]
    files.append(link("#reference", "How to cite"))
    main = [
        f"<h1>{TITLE}</h1>",
        f"<nav>{' '.join(files + other_pages('../', TITLE))}</nav>",
        f"<h2>{QUESTION}</h2>",
        *page.story(inputs["contributions"], diagram),
        headed(EVERY_HAND, page.every_hand(inputs["buttons"], inputs["units"])),
        f'<div class="values folded">\n<h3 id="rows">{link("#rows", EVERY_ROW)}</h3>',
        *map(page.row, rows),
        "</div>",
        page.footer(
            LIMITS,
            reference(TITLE, "settlements.csv", csv_data),
            [inputs["rule_profile"]],
        ),
    ]
    return page.html(TITLE, main)
