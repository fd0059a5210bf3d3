"""Objects read field by field against a schema, and the place of a fault among them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

from . import values
from .amounts import Amount
from .errors import Bad, Record
from .profiles import SOURCES
from .text import quoted

TWICE = Bad("it comes twice; keep one")  # A raw value may be a fault that was found while reading the file.
ALIASES = {"case": "id", "caseid": "id", "player": "name", "contribution": "contributed"}


def on_the_unit(doubt: values.Ambiguous, value: object, unit: Amount | None, field: str) -> Amount:
    """Where a sheet may use decimal commas: the one reading that is a multiple of the unit."""
    if unit and isinstance(value, values.Cell) and value.delimiter != ",":
        possible = [reading for reading in doubt.readings if not Fraction(reading) % Fraction(unit)]
        if len(possible) == 1:
            return possible[0]
    raise Bad(doubt.cause, field)


class Schema:
    """The fields of one kind of object, each with its reader, in the order in which they are written."""

    def __init__(self, required: str, **readers: values.Reader) -> None:
        self.required, self.readers = required.split(), readers
        self.spellings = {values.squashed(name): name for name in readers}
        self.spellings |= {alias: name for alias, name in ALIASES.items() if name in readers}

    def named(self, raw: object) -> Record:
        """The object with its keys in our spelling."""
        if type(raw) is dict and raw.keys() <= self.readers.keys():
            return raw
        if not isinstance(raw, Mapping):
            raise Bad(f"{quoted(raw)} is not an object; write one with {', '.join(self.required)}")
        record: Record = {}
        for key, value in raw.items():
            if name := self.spellings.get(values.squashed(str(key)[:99])):
                record[name] = TWICE if name in record else value
            elif str(key).lower() != "expected":
                raise Bad(values.unknown("field", key, list(self.readers)))
        return record

    def read(self, raw: object, unit: Amount | None = None) -> Record:
        """The plain form of an object."""
        given = self.named(raw)
        record: Record = {}
        for name, reader in self.readers.items():
            if name not in given or (value := given[name]) is None or value == "":
                continue
            try:
                record[name] = reader(value)
            except values.Ambiguous as doubt:
                record[name] = on_the_unit(doubt, value, unit or record.get("unit"), name)
            except Bad as bad:
                raise Bad((value if isinstance(value, Bad) else bad).cause, name) from None
            if record[name] is False and isinstance(value, values.Cell):
                del record[name]  # In a spreadsheet, "no" is the same as a blank.
        for name in self.required:
            if name not in record:
                hint = ", or give --profile" * (name == "profile")
                raise Bad(f"it is missing, and is never guessed; add it{hint}", name)
        return record

    def read_each(self, case: Record, field: str, unit: Amount | None = None) -> list[Record]:
        """The members in one of a case's lists, which is put in plain form too."""
        members: list[Record] = []
        try:
            for raw in case[field]:
                members.append(self.read(raw, unit))
        except Bad as bad:
            raise Bad(bad.cause, bad.field, (field, len(members))) from None
        case[field] = members
        return members


def at_most(limit: int) -> Callable[[object], Sequence[object]]:
    """A reader of lists that are neither empty nor too long."""

    def read(value: object) -> Sequence[object]:
        if not isinstance(value, list | tuple) or not value:
            raise Bad("it must be a list with at least one entry")
        if len(value) > limit:
            raise Bad(f"it has {len(value):,} entries, and the limit is {limit:,}")
        return value

    return read


def common(profiles: Iterable[str]) -> dict[str, values.Reader]:
    """The readers of the fields that every case has."""
    profile = values.choice("profile", {name: [SOURCES[name].name] for name in profiles})
    return {
        "id": values.text,
        "title": values.text,
        "note": values.text,
        "source": values.text,
        "profile": profile,
    }


def describe(raw: object, position: int, bad: Bad) -> str:
    """One line: the row if there is one, the case, the seat or bust, the field, and what is wrong."""

    def loosely(thing: object) -> Record:
        return {values.squashed(str(k)): v for k, v in thing.items()} if isinstance(thing, Mapping) else {}

    holder = case = loosely(raw)
    place = [f"case {quoted(case['id'])}" if isinstance(case.get("id"), str | int) else f"case {position}"]
    if bad.member:
        field, index = bad.member
        holder = loosely(case[field][index]) if field in case else case
        label = holder.get("seat" if field == "seats" else "name")
        shown = quoted(label).strip('"') if isinstance(label, str | int) else f"entry {index + 1}"
        place.append(f"{field[:-1]} {shown}")
    nearest = [holder.get(values.squashed(bad.field)), *holder.values()]
    row = next((value.row for value in nearest if isinstance(value, values.Cell)), 0)
    if bad.field:
        place.append(f"{'column' if row else 'field'} {bad.field}")
    return f"{f'row {row}, ' if row else ''}{', '.join(place)}: {bad.cause}"
