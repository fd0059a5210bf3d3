"""Case files in JSON."""

from casebooks.common.json_text import dumps
from tests.cases import CasebookTest, example

GIVEN = example("button-six")


class Json(CasebookTest):
    def test_forms_of_one_case(self):
        text = dumps(GIVEN)
        want = self.answers("settle", text, name="a.json")
        for variant in (
            f"[{text}]",
            f'{{"Cases": [{text}], "note": 1}}',
            text.encode("utf-16"),
            text.encode("utf-8-sig"),
            text.replace("1025", '"1,025"')
            .replace("25,", "2.5e1,")
            .replace("tda-2026", "TDA 2026"),
            text.replace('"seat"', '"Seat"')
            .replace('"rank"', '"name": null, "RANK"')
            .replace(": 6", ": 6.0"),
            dumps(dict(reversed(GIVEN.items())) | {"Expected": {"totals": "stale"}}),
        ):
            self.assertEqual(
                dumps(self.answers("settle", variant, name="a.txt")), dumps(want)
            )

    def test_profile_on_the_command_line_replaces_the_cases_own(self):
        for own in (None, "nonsense", "tda-2024"):
            got = self.answers(
                "settle", dumps(GIVEN | {"profile": own}), "--profile", "Robert's"
            )
            self.assertEqual(got[0]["profile"], "roberts")

    def test_broken_files(self):
        text = dumps(GIVEN)
        for data, words in (
            (text[:-1] + ",}", "line 1, column"),
            (text.replace('"unit"', '"unit": 5, "unit"'), "field unit: it comes twice"),
            (text.replace('"unit"', '"Unit": 5, "unit"'), "field unit: it comes twice"),
            (text.replace("1025", "1e999999999"), "18 digits"),
            (text.replace("1025", "1e-999999999"), "18 digits"),
            (text.replace("1025", "9" * 5000), "18 digits"),
            ("[" * 200_000, "nested too deeply"),
            ('{"cases": 1}', "be a list"),
            ('{"cases": [], "format_version": 3}', "upgrade"),
            ("[]", "no case"),
        ):
            self.refused("settle", data, words)
        self.expect(
            self.run_cli("settle", self.folder / "absent.json"),
            2,
            "absent.json: cannot read",
        )
