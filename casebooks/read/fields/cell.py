"""Text that remembers where in a sheet it stood."""

EXACT = ""  # The "delimiter" of a number that a workbook stored.


class Cell(str):
    """Text from a sheet. The file's delimiter hints at what a comma or point means."""

    __slots__ = ("delimiter", "row")
    row: int
    delimiter: str

    def __new__(cls, text: str, row: int, delimiter: str) -> "Cell":
        cell = super().__new__(cls, text)
        cell.row, cell.delimiter = row, delimiter
        return cell

    def __reduce__(self) -> tuple[object, ...]:  # It is sent to other processes.
        return Cell, (str(self), self.row, self.delimiter)


class StoredNumber(str):
    """A number from a workbook, in plain digits. Its point is a decimal point."""


def delimiter_of(text: str) -> str:
    """The delimiter of the text's sheet. For any other text it is a comma."""
    return text.delimiter if isinstance(text, Cell) else ","
