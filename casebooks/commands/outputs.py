"""The bundle and the figure that a run writes. They are its own from start to end."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from ..answer.answers import Answers
from ..common.errors import CaseError, FieldError
from ..common.manifest import MANIFEST
from ..read.files.bundle_header import Counted, Naming, read_naming
from ..read.files.case_file import Given
from ..read.files.corrections import one_line
from ..read.raw_case import RawCase
from .bundles import bundle, figure_file, folder
from .bundles.correcting import Correcting
from .bundles.earlier import Earlier, read_earlier
from .bundles.lock import claimed
from .casebook import ODD_CHIP
from .many_cases import answer_all
from .options import BY_COMMAND, given_in
from .terminal import note, write_and_tell

MALFORMED = (LookupError, TypeError, AttributeError, FieldError)
REPORTS = ("audit", "engine")  # One command makes these again, with no correction.


class Outputs:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.casebook = BY_COMMAND.get(options.command, ODD_CHIP)
        self.folder: Path | None = options.output
        self.figure: Path | None = options.figure
        self.earlier = Earlier()
        if self.folder:
            self.earlier = read_earlier(self.casebook, self.folder)
        naming = self.naming(Naming())
        if naming.names_hidden and not options.hide_names:
            note(f"the bundle in {self.folder} hides names, so this run does too")
        labels = {"--figure": self.figure.stem if self.figure else ""}
        if naming.address or options.address is not None:
            labels |= naming.labels()
        self.correction = self.checked_correction()
        labels |= {"--title": naming.title, "--correction": self.correction}
        self.given = given_in(options)._replace(
            hide_names=naming.names_hidden, labels=labels
        )

    def checked_correction(self) -> str:
        if self.options.correction is None:
            return ""
        if not self.earlier.cases:
            remedy = "give --output the folder of the bundle that was published"
            raise CaseError(
                f"--correction: there is no stored case to correct; {remedy}"
            )
        try:
            return one_line(self.options.correction)
        except FieldError as error:
            raise CaseError(f"--correction: {error}") from None

    def with_corrections(self, answers: Answers) -> Answers:
        """Those of the folder and of the input, and this run's own."""
        correcting = Correcting(
            self.earlier, answers.cases, answers.naming.names_hidden
        )
        corrections = [*self.earlier.corrections, *answers.corrections]
        is_a_report = self.options.command in REPORTS and self.earlier.counts
        if self.correction and correcting.changed:
            corrections.append(correcting.entry(self.correction))
        elif self.correction:
            note("no stored case changes, so --correction adds nothing")
        elif not is_a_report:
            correcting.check_nothing_changes()
        return replace(answers, corrections=correcting.kept(corrections))

    def naming(self, of_the_input: Naming) -> Naming:
        """The title and address that are given; else the input's; else the folder's."""
        options, stored = self.options, [self.earlier.naming, of_the_input]
        if options.hide_names or any(one.names_hidden for one in stored):
            stored = [one.with_names_hidden() for one in stored]
        given = {key: text for key, text in vars(options).items() if text is not None}
        kept = {
            key: text for one in stored for key, text in one._asdict().items() if text
        }
        return read_naming(kept | given, "--")

    def figures_to_redraw(self, names_hidden: bool) -> list[str]:
        """Not when names are first hidden, as a file may be called after a player."""
        if not self.folder or names_hidden != self.earlier.naming.names_hidden:
            return []
        return folder.unedited_figures(self.casebook, self.folder)

    def figures_inside(self, answers: Answers) -> dict[str, bytes]:
        names = self.figures_to_redraw(answers.naming.names_hidden)
        if self.figure and figure_file.is_in(self.figure, self.folder):
            names.append(self.figure.name)
        drawn = bundle.figure(self.casebook, answers.cases) if names else b""
        return dict.fromkeys(names, drawn) if drawn else {}

    def check_files(self) -> None:
        """Before a long run: refuse a folder whose files would stop its bundle."""
        if self.folder:
            folder.check_replaceable(self.casebook, self.folder, {})
        if self.folder and self.given.hide_names:
            figures = self.figures_to_redraw(names_hidden=True)
            names = bundle.file_names(self.casebook)
            folder.check_holds_only(self.folder, [*names, *figures])

    def write(self, answers: Answers) -> None:
        answers = replace(answers, naming=self.naming(answers.naming))
        files = {}
        if self.figure:
            drawn = figure_file.drawn(self.casebook, answers.cases)
            figure_file.check_replaceable(self.figure, drawn, self.folder, note)
            if not figure_file.is_in(self.figure, self.folder):
                files[self.figure] = drawn
        if self.folder:
            self.earlier.check_nothing_is_lost(answers.cases, answers.counted.counts)
            try:
                answers = self.with_corrections(answers)
            except MALFORMED:
                cause = "its JSON is not as we wrote it, so it stays"
                raise CaseError(
                    f"{self.folder}: {cause}; give another --output"
                ) from None
            figures = self.figures_inside(answers)
            files |= folder.for_user(self.casebook, answers, self.folder, figures, note)
        write_and_tell(files)

    def write_counted(self, raws: Sequence[RawCase], counted: Counted) -> None:
        """The bundle that an audit or an engine's run ends with."""
        answers = answer_all(self.casebook, raws, Given(), note)
        self.write(replace(answers, counted=counted))


@contextmanager
def outputs_of(options: argparse.Namespace) -> Iterator[Outputs]:
    with ExitStack() as locks:
        if options.output:
            locks.enter_context(claimed(options.output / MANIFEST))
        if options.figure:
            figure_file.check_name(options.figure, options.output)
            locks.enter_context(claimed(options.figure))
        yield Outputs(options)
