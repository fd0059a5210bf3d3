"""JSON text as raw cases."""

import json
from decimal import Decimal
from functools import lru_cache
from typing import Any

from ...common import FORMAT_VERSION, Record
from ...common.errors import CaseError, check_limit, quoted
from ...common.limits import MAX_VALUES, count_values
from ..fields.choices import squashed
from ..fields.schema import TWICE, Layout, loosely

LABELS = ["id", "title", "note", "source", "name"]  # These may describe a whole file.


def record(pairs: list[tuple[str, Any]]) -> Record:
    """A JSON object. A doubled key is marked, so that the message can name its case."""
    result = dict(pairs)
    if len(result) < len(pairs):
        result = {}
        for key, value in pairs:
            result[key] = TWICE if key in result else value
    return result


def parse(text: str) -> Any:
    """JSON with exact decimals."""
    check_limit(count_values(text), MAX_VALUES, "values")
    number = lru_cache(maxsize=2**14)(Decimal)  # Equal amounts share their memory.
    try:
        return json.loads(
            text,
            object_pairs_hook=record,
            parse_float=number,
            parse_constant=number,
            strict=False,
        )
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno}, column {error.colno}: not JSON ({error.msg})"
        remedy = "look for a missing or trailing comma, a comment, or curly quotes"
    except (ValueError, ArithmeticError):
        cause = "a number has far more than 18 digits, which is the limit"
        remedy = "shorten it"
    except RecursionError:
        cause = "the JSON is nested too deeply to be cases"
        remedy = "give a list of cases"
    raise CaseError(f"{cause}; {remedy}")


def check_beside_cases(found: Record, cases: list[Any], layout: Layout) -> None:
    """Refuse a case's field that stands beside `cases`, where it would do nothing."""
    fields = layout.case.spellings | layout.member.spellings
    for key in found:
        name = fields.get(squashed(key))
        if name is None or name in LABELS:
            continue
        if not all(squashed(key) in loosely(case) for case in cases):
            cause = "it stands beside `cases`, where it has no effect"
            raise CaseError(f"field {name}: {cause}; put it in each case it is for")


def header_in(found: Any) -> Record:
    """The JSON, if it is a bundle's, and so may have a title, an address and counts."""
    return found if isinstance(found, dict) and "format_version" in found else {}


def cases_in_json(found: Any, layout: Layout) -> list[Any]:
    """The cases in one object, in a list, or under `cases`."""
    if not isinstance(found, dict):
        return found if isinstance(found, list) else [found]
    version = found.get("format_version", FORMAT_VERSION)
    if version not in list(range(1, FORMAT_VERSION + 1)):
        raise CaseError(f"format_version {quoted(version)} is unknown; upgrade oddchip")
    lists = [found[key] for key in found if key.strip().lower() == "cases"]
    if not lists:
        return [found]
    if len(lists) > 1 or not isinstance(lists[0], list):
        raise CaseError("field cases: it must come once, and be a list")
    check_beside_cases(found, lists[0], layout)
    return lists[0]
