"""The line that tells a user where in a case a fault lies."""

from ..common import Record
from ..common.errors import FieldError, Member, quoted
from .fields.cell import Cell
from .fields.choices import squashed
from .fields.schema import loosely
from .hands.parsed import ParsedHand
from .raw_case import RawCase
from .told.text import ToldText


def member_called(member: Member, fields: Record) -> str:
    """seat BB, bust Ana, or pot entry 2"""
    label = fields.get("name")
    if member.field == "seats":
        label = fields.get("position") or fields.get("seat")
    has_label = isinstance(label, str | int)
    shown = quoted(label).strip('"') if has_label else f"entry {member.position + 1}"
    return f"{member.field.removesuffix('s')} {shown}"


def row_of(fields: Record, field: str) -> int:
    """The row of a field's cell, or else of any cell beside it. JSON has none."""
    nearest_first = [fields.get(squashed(field)), *fields.values()]
    return next((value.row for value in nearest_first if isinstance(value, Cell)), 0)


def describe(raw: RawCase, position: int, error: FieldError, hide: bool = False) -> str:
    """One line: any row, the case, the seat or bust, the field, and what is wrong."""
    if isinstance(raw, ToldText):
        return f"line {raw.line}, the hand's {error.field or 'actions'}: {error}"
    if isinstance(raw, ParsedHand):
        raw = {"id": raw.setting.id, "seats": [row._asdict() for row in raw.rows]}
    case = holder = loosely(raw)
    has_id = isinstance(case.get("id"), str | int) and not hide  # It may be a name.
    place = [f"case {quoted(case['id']) if has_id else position}"]
    if member := error.member:
        if member.field in case:
            holder = loosely(case[member.field][member.position])
        place.append(member_called(member, holder))
    if row := row_of(holder, error.field):
        place.insert(0, f"row {row}")
    if error.field:
        place.append(f"column {error.field}" if row else f"field {error.field}")
    return f"{', '.join(place)}: {error}"
