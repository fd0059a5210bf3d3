"""Many answered cases, as the text of a bundle's JSON and CSV."""

import csv
import io
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from ..common import FORMAT_VERSION, VERSION, Record
from ..common.errors import CaseError
from ..common.escaping import csv_cell
from ..common.json_text import indented
from ..common.limits import MAX_BYTES, MAX_VALUES, TOO_MUCH, count_values
from ..read.files.bundle_header import Counted, Naming


@dataclass(frozen=True)
class Answers:
    lines: dict[str, str]  # Each case as a line of JSON, by its id.
    naming: Naming = Naming()  # Of their bundle.
    counted: Counted = Counted()
    corrections: list[Record] = field(default_factory=list)

    @cached_property
    def cases(self) -> list[Record]:
        return [json.loads(line, parse_float=Decimal) for line in self.lines.values()]

    def as_json(self, header: Record) -> str:
        """Any header, then a case to a line. Refused if too large to read back."""
        opening = "{"
        if header:
            opening = indented(header).removesuffix("\n}") + ",\n "
        text = opening + '"cases": [\n' + ",\n".join(self.lines.values()) + "\n]}\n"
        if len(text) > MAX_BYTES or count_values(text) > MAX_VALUES:
            raise CaseError(TOO_MUCH)
        return text

    def header(self, casebook: str, is_ours: bool) -> Record:
        """What a bundle's JSON says of itself."""
        fields = {
            "format": f"{casebook}-casebook",
            "published": is_ours,
            "format_version": FORMAT_VERSION,
            "oddchip_version": VERSION,
            **self.naming._asdict(),
            **self.counted._asdict(),
            "corrections": self.corrections,
        }
        given = {key: value for key, value in fields.items() if value}
        return given | {"count": len(self.lines)}


def csv_file(rows: Iterable[list[str]]) -> bytes:
    """CSV in UTF-8 with LF. Refused if it could not be read back."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in rows:
        writer.writerow(cell and csv_cell(cell) for cell in row)
        if text.tell() > MAX_BYTES:
            break
    data = text.getvalue().encode()
    if len(data) > MAX_BYTES:
        raise CaseError(TOO_MUCH)
    return data
