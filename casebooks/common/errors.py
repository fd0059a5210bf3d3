"""What goes wrong with input."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from .escaping import visible

Item = TypeVar("Item")
Result = TypeVar("Result")
Notify = Callable[[str], None]  # Told what the user should know, though it is no fault.


class CaseError(ValueError):
    """Input or output that is refused.

    `problems` has one line for each problem: its place, cause and remedy.
    """

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise CaseError(f"it has over {limit:,} {things}, which is the limit; split it")


class Member(NamedTuple):
    """One entry in a list of a case, such as its third seat: ("seats", 2)."""

    field: str
    position: int


@dataclass(eq=False)
class FieldError(Exception):
    """A fault inside one case: in a field, perhaps of one of the case's members."""

    cause: str
    remedy: str
    field: str = ""
    member: Member | None = None

    def __str__(self) -> str:
        return f"{self.cause}; {self.remedy}"

    def at(self, field: str) -> "FieldError":
        """The same fault, placed in a field."""
        return FieldError(self.cause, self.remedy, field)

    def within(self, field: str, position: int) -> "FieldError":
        """The same fault, placed in a member."""
        return FieldError(self.cause, self.remedy, self.field, Member(field, position))


def for_each(
    members: Iterable[Item], field: str, step: Callable[[Item], Result]
) -> list[Result]:
    """A step's result for each member of a list. A fault is placed in its member."""
    results: list[Result] = []
    try:
        for member in members:
            results.append(step(member))
    except FieldError as error:
        raise error.within(field, len(results)) from None
    return results


def quoted(value: object, most: int = 60) -> str:
    """A user's value for a message: short, and in quotes."""
    text = f"a {type(value).__name__}" if isinstance(value, list | dict) else str(value)
    if len(text) > most:
        text = f"{text[:most]}..."
    return f'"{visible(text)}"'
