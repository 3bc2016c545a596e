"""The daily puzzle's calendar, and a member's go at one."""

from typing import NamedTuple

from bot.model.durations import DAY

FIRST_DAY = 20444  # 22 December 2025, a Monday, in days since 1970
WEEK = 7


class Attempt(NamedTuple):
    on_the_day: bool
    solved: bool
    misses: int
    revealed: bool  # They have asked for the solution.


def number_at(moment: float) -> int:
    """The day turns at 00:00 UTC."""
    return max(1, int(moment // DAY) - FIRST_DAY + 1)


def day_of(number: int) -> int:
    return FIRST_DAY + number - 1


def grade_of(number: int) -> int:
    """From 1 on a Monday to 7 on a Sunday."""
    return (number - 1) % WEEK + 1
