"""From a case to the records of the JSON and the CSV."""

from collections.abc import Iterable, Mapping
from typing import Any


def written(fields: Mapping[str, object], keys: Iterable[str]) -> Any:
    """A record of the JSON: the fields that are not None, in the order of some keys."""
    return {key: value for key in keys if (value := fields.get(key)) is not None}
