"""Which bundle a link is checked against."""

import base64
import os
import shutil

from tests.factcheck.support import PAGE, SITE, TwoBundles, cite

CSV = "odd-chip-casebook.csv"
OURS = cite(800, f"{SITE}/oddchip/casebooks/odd-chip/{CSV}", "two-pots")


class RoutesTest(TwoBundles):
    def checked(self, links, *tables, words=()):
        """Each link, given with its right amount, passes; and fails with another."""
        args = ["--strict", *(["--table", *tables] if tables else [])]
        right = "".join(cite(amount, place) for place, amount in links.items())
        self.draft(right, 0, f"VERIFIED {len(links)} cit", *words, args=args)
        wrong = "".join(cite(1, place) for place in links)
        report = self.draft(wrong, 1, args=args)
        for line in range(1, 2 * len(links), 2):
            self.says(report, f"draft.md:{line}")
        self.assertNotIn("not checked", report)

    def refused(self, first, second, *tables, words=()):
        """The first link is checked. The second fails, though its number is right."""
        text, args = cite(800, first) + cite(800, second), ["--table", *tables]
        self.draft(text, 1, ":3: links to", "FAILED with 1 fault", *words, args=args)


class WhereALinkLeads(RoutesTest):
    def test_an_address_answers_for_no_other_folder(self):
        self.make("a", "--address", f"{SITE}/hands/monday/")
        for other in (
            f"{SITE}/hands/tuesday/{PAGE}",
            f"{SITE}/hands/monday/old/{PAGE}",
            f"{SITE}/a/{CSV}",
            f"https://other.test/hands/monday/{PAGE}",
            f"/hands/tuesday/{PAGE}",
            f"../tuesday/{PAGE}",
            f"{SITE}/hands/tuesday",
        ):
            words = ["the address of", "/hands/monday/"]
            self.refused(f"{SITE}/hands/monday/{PAGE}", other, self.a, words=words)

    def test_an_address_in_any_spelling(self):
        self.make("a", "--address", f"{SITE}/hands/monday/")
        spellings = [
            f"http://www.news.test/hands/monday/{PAGE}",
            f"//news.test/hands/monday/{CSV}",
            f"{SITE}/hands/monday/odd-chip-casebook",
            f"{SITE}/hands/monday/odd-chip-casebook?utm_source=x",
            f"/hands/monday/{PAGE}",
            f"../monday/{PAGE}",
        ]
        self.checked(dict.fromkeys(spellings, 800), self.a, self.b)

    def test_at_its_address_a_bundle_has_only_the_pages_in_its_folder(self):
        self.make("a", "--address", f"{SITE}/mon/")
        for name in "odd-chip-casbook.html", f"{PAGE}l", f"my-{PAGE}", "index.html", "":
            self.draft(cite(800, f"{SITE}/mon/{name}"), 1, "no page", args=self.both)
        shutil.copy(self.a / PAGE, self.a / "index.html")
        self.checked({f"{SITE}/mon/": 800, f"{SITE}/mon/index.html": 800}, self.a)

    def test_a_mistyped_folder_does_not_fall_to_our_case_of_the_same_id(self):
        self.make("b", "--address", f"{SITE}/hands/b/", unit=50, id="two-pots")
        text = cite(800, f"{SITE}/hands/typo/{PAGE}", "two-pots")
        self.draft(text, 1, "the address of", args=["--table", self.b])
        self.draft(OURS, 0, args=["--table", self.b])

    def test_one_bundle_under_two_spellings_of_its_path(self):
        other = self.folder / ("A" if os.name == "nt" else "b/../a")
        self.checked({f"{SITE}/x/{PAGE}": 800}, self.a, other, other / CSV)

    def test_a_bundle_does_not_take_the_folders_below_its_address(self):
        self.make("a", "--address", f"{SITE}/hands/")
        links = {f"{SITE}/hands/{PAGE}": 800, f"{SITE}/hands/b/{PAGE}": 700}
        self.checked(links, self.a, self.b, words=["links to news.test/hands/b/"])

    def test_a_mistyped_address_does_not_fall_to_another_bundle_with_that_case(self):
        self.make("a", "--address", f"{SITE}/monday/")
        text = cite(700, f"{SITE}/mondy/{PAGE}")
        self.draft(text, 1, "could each be meant", args=self.both)

    def test_an_address_counts_before_a_folders_name(self):
        self.make("a", "--address", f"{SITE}/b")
        self.make("b", "--address", f"{SITE}/b/a (new)/", unit=50)
        links = {f"{SITE}/b/{PAGE}": 800, f"{SITE}/b/a%20%28new%29/{PAGE}": 700}
        self.checked(links, self.a, self.b)

    def test_a_case_at_the_wrong_address_is_not_looked_for_elsewhere(self):
        self.make("a", "--address", f"{SITE}/x/", id="other")
        for page in PAGE, "":
            self.draft(cite(700, f"{SITE}/x/{page}"), 1, "no row", args=self.both)

    def test_a_bundle_on_the_disk_counts_before_one_that_is_given(self):
        self.checked({f"b/{CSV}": 700, f"a/{CSV}": 800}, self.a)

    def test_a_bundle_on_the_disk_answers_for_no_other_folder_there(self):
        self.refused(f"a/{PAGE}", f"gone/{PAGE}", self.a)
        self.checked({f"a/{PAGE}": 800, f"{SITE}/x/{PAGE}": 800})

    def test_the_drafts_own_folder_is_given(self):
        self.draft(cite(700, f"{SITE}/x/{PAGE}"), 0, name="b/draft.md")
        self.draft(cite(700, PAGE), 0, name="b/draft.md", args=self.both)

    def test_a_stale_copy_fails_beside_a_given_bundle_that_nothing_cites(self):
        link, given = cite(700, f"b/{PAGE}"), ["--table", self.a]
        self.draft(link, 1, "its case differs", args=given)
        self.draft(link + cite(800, f"a/{PAGE}"), 0, args=given)
        self.draft(link, 0, args=["--table", self.make("same", unit=50)])

    def test_a_figure_goes_with_its_own_bundle_and_not_with_the_texts(self):
        self.make("b", "--figure", self.b / "hand.svg", unit=50)
        self.check(self.b / "hand.svg", *self.both, status=0)
        text = cite(800, f"a/{PAGE}")
        self.draft(text + "![](b/hand.svg)", 0, args=["--strict", "--table", self.a])
        copy = shutil.copy(self.b / "hand.svg", self.folder / "copy.svg")
        inline = (
            f"data:image/svg+xml;base64,{base64.b64encode(copy.read_bytes()).decode()}"
        )
        for address in "copy.svg", inline:
            self.draft(f"{text}![]({address})", 0, str(self.b.name), args=self.both)


class TheBundleThatIsLeft(RoutesTest):
    def test_by_its_folders_name(self):
        for start in f"{SITE}/", "https://www.google.com/url?q=https://news.test/":
            links = {f"{start}a/{PAGE}": 800, f"{start}b/{PAGE}": 700}
            self.checked(links, self.a, self.b)

    def test_one_page_in_several_spellings(self):
        page = f"{SITE}/x/{PAGE}"
        spellings = [page, page.removesuffix(".html"), f"/x/{PAGE}", PAGE]
        words = ["for the links to /x/ and news.test/x/"]
        self.checked(dict.fromkeys(spellings, 800), self.a, words=words)

    def test_it_answers_for_only_one_web_folder(self):
        for other in f"{SITE}/b", "/b", f"{SITE}/a/old", SITE:
            self.refused(f"{SITE}/a/{PAGE}", f"{other}/{PAGE}", self.a)

    def test_two_folders_that_fit_only_by_their_cases_even_in_two_drafts(self):
        drafts = [self.write(f"{x}.md", cite(800, f"{SITE}/{x}/{PAGE}")) for x in "xy"]
        words = ["y.md:1", "other links put it in news.test/x/"]
        self.check(*drafts, "--table", self.a, status=1, words=words)

    def test_an_example_takes_no_bundle(self):
        example = cite(800, f"{SITE}/y/{PAGE}").strip()
        text = f"{cite(800, f'{SITE}/x/{PAGE}')}`{example}`"
        self.draft(text, 0, "VERIFIED 1 citation", args=["--table", self.a])

    def test_a_link_that_two_bundles_fit_is_not_guessed(self):
        for place in f"{SITE}/x/{PAGE}", f"{SITE}/story", PAGE:
            self.draft(cite(800, place), 1, "could each be meant", args=self.both)

    def test_bare_links_each_go_by_their_case(self):
        self.make("b", unit=50, id="other")
        text = cite(800, PAGE) + cite(700, PAGE, "other") + cite(800, PAGE, "two-pots")
        self.draft(text, 0, "3 citations", args=self.both)

    def test_our_own_bundles_answer_anywhere(self):
        page = cite(800, f"https://one.test/x/{PAGE}", "two-pots")
        table = cite(800, f"https://other.test/y/{CSV}", "two-pots")
        self.draft(page + table, 0, "VERIFIED 2 citations", args=["--strict"])

    def test_our_own_page_goes_only_by_its_name(self):
        text = cite(800, f"{SITE}/x/odd-chip-casbook.html", "two-pots")
        self.draft(text, 1, "has no page", f"link to {PAGE}")

    def test_a_link_that_lost_its_hash_sign_fails(self):
        for joint in "", "/", "?":
            text = OURS + f"[9,999]({SITE}/x/{PAGE}{joint}two-pots/totals/1)"
            self.draft(text, 1, "draft.md:3")

    def test_a_page_that_moves_its_relative_links_fails(self):
        page = f'<base href="b/"><a href="a/{PAGE}#mine/totals/1">800</a>'
        self.draft(page, 1, "<base>", name="draft.html")

    def test_our_casebook_stands_behind_a_hand_of_ones_own(self):
        self.make("b", unit=50, id="two-pots")
        for table, own in (
            (self.a, cite(800, f"{SITE}/odd-chip/{PAGE}")),
            (self.b, cite(700, f"{SITE}/x/{PAGE}", "two-pots")),
        ):
            args = "--strict", "--table", table
            self.draft(own + OURS, 0, "published", "2 citations", args=args)

    def test_a_page_may_have_any_name(self):
        for page in "b/index.html", "b/", "b", "b/story.html":
            self.checked({f"{SITE}/{page}": 700}, self.a, self.b)
            self.draft(cite(700, page), 1, "has no page")  # On the disk, we can tell.
        shutil.copy(self.b / PAGE, self.b / "index.html")
        self.checked({"b/": 700})
        self.checked({f"{SITE}/story": 800, f"{SITE}/story.html": 800}, self.a)
        self.refused(f"{SITE}/x/a.html", f"{SITE}/x/other.html", self.a)

    def test_a_link_whose_bundle_was_not_given_fails_whatever_its_page_is_called(self):
        for place in f"{SITE}/y/{PAGE}", f"{SITE}/y/", f"{SITE}/story.html":
            text = OURS + cite("all of 9,999", place, "1001")
            for args in [], ["--table", self.a]:
                self.draft(text, 1, ":3: links to", "'1001'", "--table", args=args)

    def test_a_row_that_a_correction_took_away_is_a_fault(self):
        gone = f"[300]({SITE}/x/{PAGE}#mine-main-seat3/award)"
        self.draft(OURS + gone, 1, "no row", "corrected", args=["--table", self.a])

    def test_a_folder_without_a_bundle_is_refused(self):
        self.draft(OURS, 2, "holds no bundle", args=["--table", self.folder])
