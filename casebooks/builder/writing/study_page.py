"""The study's page, made from its CSV and its diagram."""

import csv
import io

from ...common.citations import Citation
from .casebook_page import sources
from .contents import Table, reference
from .page import HOW_TO_CITE, Page, article, for_a_reference_list, paragraphs

Row = dict[str, str]

TITLE = "The odd-chip study"
QUESTION = "Can two players with the same winning hand get different awards?"
LEAD = "E-100-main"  # The hand that the diagram shows.
RULES = (
    "TDA 2024 Rule 21 splits each pot by itself, and TDA 2024 Rule 20-A gives an odd "
    "chip to the first winner after the button."
)
STORY = (
    "Yes. Five players, A to E, sit clockwise in a Hold'em tournament. C and D are "
    "all-in for less than the others, and E folds. A and B tie for the best hand."
)
LIMITS = (
    "This is arithmetic for known pots and winners, not a ruling. Awards are gross, "
    "not profit. The event's adopted rules and its real denominations govern."
)
MEANINGS = {
    "row_id": "The name of this row: the button, the smallest chip and the pot.",
    "button": "The seat that has the button.",
    "unit": "The smallest chip in play. No award is finer.",
    "pot": "Which pot this row is about: the main pot or the side pot.",
    "amount": "The size of this pot.",
    "eligible": "The seats that could win this pot.",
    "winners": "The seats that tie for this pot.",
    "base_share": "What each winner takes from this pot before any odd chip.",
    "odd_chip": "What is left of this pot after the equal shares.",
    "odd_chip_to": "The seat that takes this pot's odd chip, if there is one.",
    "award_a": "What A is due from this pot.",
    "award_b": "What B is due from this pot.",
    "hand_total": "Both pots together.",
    "hand_award_a": "What A is due from both pots. It is gross, not profit.",
    "hand_award_b": "What B is due from both pots. It is gross, not profit.",
    "if_merged_a": "What A would get if the pots were wrongly added up and split once.",
    "if_merged_b": "What B would get if the pots were wrongly added up and split once.",
    "if_alternated_a": "What A would get if the odd chips were wrongly given in turn.",
    "if_alternated_b": "What B would get if the odd chips were wrongly given in turn.",
    "rule_profile": "The rule book under which the hand is settled.",
}


class StudyPage(Page):
    def __init__(self, rows: list[Row]) -> None:
        super().__init__("settlements.html", MEANINGS)
        self.hands = [rows[start : start + 2] for start in range(0, len(rows), 2)]

    def totals(self, hand: int) -> str:
        self.case = hand
        return self.fill(
            "With the button on {button} and a smallest chip of {unit}, "
            "A takes {hand_award_a} and B takes {hand_award_b}.",
            self.hands[hand][0],
        )

    def fill(self, sentence: str, row: Row) -> str:
        """A sentence with a link to the row's cell for each {column} in it."""
        links = {}
        for column, text in row.items():
            if f"{{{column}}}" in sentence:
                shown = f"{int(text):,}" if text.isdigit() else text
                links[column] = self.cite(Citation(row["row_id"], (column,)), shown)
        return sentence.format_map(links)

    def pot(self, row: Row) -> str:
        sentence = f"The {row['pot']} pot holds {{amount}}. Each takes {{base_share}}"
        if row["odd_chip_to"]:
            sentence += ", and the last {odd_chip} goes to {odd_chip_to}"
        return self.fill(
            f"{sentence}. So A has {{award_a}} and B has {{award_b}}.", row
        )

    def in_full(self, hand: int) -> str:
        """One hand step by step, and what the wrong methods would pay."""
        wrong = (
            "The pots hold {hand_total} in all. Adding them up before the split would "
            "wrongly pay {if_merged_a} to A and {if_merged_b} to B. Giving the odd "
            "chips in turn would wrongly pay {if_alternated_a} to A "
            "and {if_alternated_b} to B."
        )
        lines = [STORY, f"<b>{self.totals(hand)}</b>", RULES]
        lines += [f"  {self.pot(row)}" for row in self.hands[hand]]
        return paragraphs([*lines, self.fill(wrong, self.hands[hand][0])])

    def about(self, hand: int) -> str:
        """What the panel says of a hand."""
        tie = f"A and B tie for a main pot and a side pot. {self.totals(hand)}"
        return paragraphs([tie, f"{RULES} It needs no assumption of ours."])


def write_study_page(csv_data: bytes, diagram: str) -> str:
    """The text of docs/settlements.html."""
    rows = list(csv.DictReader(io.StringIO(csv_data.decode())))
    page = StudyPage(rows)
    numbers = range(len(page.hands))
    lead = next(n for n in numbers if page.hands[n][0]["row_id"] == LEAD)
    main = [
        f'<p class="kicker">{TITLE}</p>',
        f"<h1>{QUESTION}</h1>",
        article(page.in_full(lead), diagram),
        "<h2>How to cite</h2>",
        paragraphs([HOW_TO_CITE, LIMITS]),
        for_a_reference_list(reference(TITLE, "settlements.csv", csv_data)),
        "<h2>Every button, and every smallest chip</h2>",
        paragraphs(map(page.totals, numbers)),
        "<h2>The full table</h2>",
        page.table(Table(list(rows[0]), page.hands)),
        "<h2>Source</h2>",
        sources([rows[0]["rule_profile"]]),
    ]
    return page.html(TITLE, main, list(map(page.about, numbers)))
