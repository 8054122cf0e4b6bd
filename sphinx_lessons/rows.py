"""Results as rows of named values, which is all that `pandas.DataFrame(result)` needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

Row: TypeAlias = dict[str, object]


@dataclass(frozen=True, repr=False)
class Finding:
    """A result that shows itself in words, and gives its figures when you loop over it.

    >>> finding = Finding("Half are red.", ({"Colour": "red", "Share": 0.5},))
    >>> finding, list(finding)
    (Half are red., [{'Colour': 'red', 'Share': 0.5}])
    """

    words: str
    rows: tuple[Row, ...]

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __repr__(self) -> str:
        return self.words
