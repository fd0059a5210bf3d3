"""The line that tells a user where in a case a fault lies."""

from ..common.errors import FieldError, quoted
from .fields.cell import Cell
from .fields.choices import squashed
from .fields.schema import loosely
from .hands.parsed import ParsedHand


def describe(raw: object, position: int, error: FieldError, hide: bool = False) -> str:
    """One line: any row, the case, the seat or bust, the field, and what is wrong."""
    if isinstance(raw, ParsedHand):
        raw = {"id": raw.setting.id, "seats": [row._asdict() for row in raw.rows]}
    case = holder = loosely(raw)
    has_id = isinstance(case.get("id"), str | int) and not hide  # It may be a name.
    place = [f"case {quoted(case['id']) if has_id else position}"]
    if error.member:
        field, index = error.member
        holder = loosely(case[field][index]) if field in case else case
        label = holder.get("position") or holder.get("seat")
        if field != "seats":
            label = holder.get("name")
        has_label = isinstance(label, str | int)
        shown = quoted(label).strip('"') if has_label else f"entry {index + 1}"
        place.append(f"{field.removesuffix('s')} {shown}")
    nearest_first = [holder.get(squashed(error.field)), *holder.values()]
    row = next((value.row for value in nearest_first if isinstance(value, Cell)), 0)
    if row:
        place.insert(0, f"row {row}")
    if error.field:
        place.append(f"column {error.field}" if row else f"field {error.field}")
    return f"{', '.join(place)}: {error}"
