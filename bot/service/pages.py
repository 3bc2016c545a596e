"""Long lists, a page at a time."""

from math import ceil
from typing import NamedTuple


class Page(NamedTuple):
    number: int
    pages: int
    size: int

    @property
    def offset(self) -> int:
        return (self.number - 1) * self.size


def page_of(wanted: int, total: int, size: int) -> Page:
    """The nearest page that there is: a list can shrink under an old button."""
    pages = max(1, ceil(total / size))
    return Page(min(max(1, wanted), pages), pages, size)
