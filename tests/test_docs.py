"""The docs' commands and examples, run as a new user would run them."""

import contextlib
import io
import os
import re
import shlex
import sys

from casebooks import settle
from casebooks.read.told.lines import read_report
from casebooks.read.told.text import ToldText
from tests.cases import (
    POT_PROFILES,
    CasebookTest,
    exact,
)
from tests.read.told.support import by_name, settled
from tests.support import (
    ROOT,
    long_test,
    python,
)

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("casebooks/*/*.md")]


def blocks(path, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / path).read_text("utf-8"))


class Docs(CasebookTest):
    @long_test
    def test_your_own_hand(self):
        self.write("draft.md", blocks("docs/your-own-hand.md", "markdown")[0])
        lines = "".join(blocks("docs/your-own-hand.md", "sh")).splitlines()
        self.assertGreater(len(lines), 6)
        for line in lines:
            command, _, target = line.partition(" > ")
            args = [
                ROOT / arg if arg == "verify.py" else arg
                for arg in shlex.split(command)[1:]
            ]
            done = python(
                *args, cwd=self.folder, env={**os.environ, "PYTHONPATH": str(ROOT)}
            )
            self.assertEqual(done.returncode, 0, (line, done.stdout, done.stderr))
            self.write(target or "printed", done.stdout)

    def test_the_told_hand(self):
        case = settled(*blocks("docs/told-hands.md", "text"))
        self.assertEqual(by_name(case, "totals"), {"Pike": 850})
        self.assertEqual(by_name(case, "returned"), {"Pike": 600})

    def test_each_told_line_and_action_in_the_tables_can_be_read(self):
        page = (ROOT / "docs/told-hands.md").read_text("utf-8")
        rows = "".join(re.findall(r"(?m)^\|.*", page))
        lines = re.findall(r"`([A-Z][^`]*:[^`]*)`", rows)
        actions = re.findall(r"`((?:Ana|Ben|Cy|3) [^`]*)`", rows)
        self.assertGreater(min(len(lines), len(actions)), 12)
        for line in lines + [f"Flop: {action}" for action in actions]:
            with self.subTest(line):
                read_report(ToldText(1, f"Hand: h\n{line}"))

    def test_the_case_examples(self):
        hand, bubble = blocks("docs/case-files.md", "json")
        self.assertEqual(
            settle(exact(hand))["expected"]["totals"], {"1": 525, "4": 500}
        )
        self.assertEqual(
            self.answers("place", bubble)[0]["expected"]["players"]["A"]["prize"], "500"
        )

    def test_the_engine_example_names_a_mistake(self):
        def engine(case):
            expected = settle(case)["expected"]
            seen.append(case["id"])
            return expected["if_wrong"].get("all-to-one", expected["totals"]), {}

        seen = []
        code = blocks("casebooks/odd-chip/odd-chip-casebook-README.md", "python")[0]
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(
                code,
                {
                    "my_engine": engine,
                    "open": lambda name, **o: (ROOT / "casebooks/odd-chip" / name).open(
                        **o
                    ),
                },
            )
        lines = printed.getvalue().splitlines()
        self.assertEqual(lines[0], "three-ways ['all-to-one']")
        self.assertIn("fault-uncalled []", lines)
        self.assertIn("low-in-main-only", seen)

    def test_the_whole_adapter_gets_the_report_that_the_page_promises(self):
        adapter = self.write("adapter.py", blocks("docs/engines.md", "python")[0])
        args = "--hands", 200, "--json", "--", sys.executable, adapter
        report = exact(self.expect(self.run_cli("engine", *args), 1).splitlines()[-1])
        counts = {verdict: n for verdict, n in report["counts"].items() if n}
        self.assertEqual(counts, {"exact": 226, "wrong": 54, "skipped": 92})
        self.assertEqual(len(report["failed"]), counts["wrong"])
        self.assertEqual(report["explained_by"], ["drops-remainder"])

    def test_the_readmes_figures_on_engines_are_those_of_the_runs(self):
        runs = exact((ROOT / "casebooks/commands/sources/engines.json").read_bytes())
        steady = [run["cases"][0] for run in runs.values() if run["is_steady"]]
        right = [case for case in steady if settle(case)["expected"]["audit"]["agrees"]]
        faulty = {name for name, run in runs.items() if run["counts"]["wrong"]}
        words = "no one two three four five six".split()
        readme = " ".join((ROOT / "README.md").read_text("utf-8").split())
        self.assertIn(f"Of [{words[len(runs)]} real engines]", readme)
        self.assertIn(f"only {words[len(right)]} reliably pays", readme)
        self.assertIn(f"{words[len(faulty)].title()} showed a payout fault", readme)
        self.assertEqual(set(re.findall(f"- ({'|'.join(runs)})", readme)), faulty)

    def test_model_labelled_is_explained_where_a_page_first_uses_it(self):
        texts = [" ".join(page.read_text("utf-8").split()) for page in PAGES]
        uses = [re.search(r"model-labelled(\S*) (\S+ \S+ \S+)", text) for text in texts]
        explanations = [(use[1][-1:], use[2]) for use in uses if use]
        self.assertEqual(set(explanations), {(":", "a language model")})

    def test_each_list_and_count_of_the_rule_books_for_hands_is_whole(self):
        for name in "case-files.md", "your-own-hand.md":
            text = (ROOT / "docs" / name).read_text("utf-8")
            self.assertEqual(
                [one for one in POT_PROFILES if f"`{one}`" not in text], []
            )
        numbers = "four five six seven eight nine".split()
        pages = [ROOT / "README.md", *ROOT.glob("casebooks/odd-chip/*-casebook*")]
        text = " ".join(page.read_text("utf-8") for page in pages)
        counts = re.findall(rf"({'|'.join(numbers)}) rule books", text)
        self.assertEqual(set(counts), {numbers[len(POT_PROFILES) - 4]})

    def test_the_files_that_the_guide_names_exist(self):
        guide = (ROOT / "docs/development.md").read_text("utf-8")
        for name in re.findall(r"`([\w/]+\.py)`", guide):
            self.assertTrue(any(ROOT.glob(f"**/{name}")), name)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
            for target in re.findall(r"\]\(([^)#:]+)[)#]", prose):
                self.assertTrue((page.parent / target).exists(), (page.name, target))
