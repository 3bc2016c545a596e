"""The daily puzzle's calendar, and a member's go at one."""

from datetime import datetime, timedelta, timezone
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


def number_posted_at(local: datetime) -> int:
    """As if it were always summer time, or a change of clocks could skip a puzzle or repeat one."""
    offsets = (local.replace(month=month, day=1).utcoffset() or timedelta() for month in (1, 7))
    return number_at(local.replace(tzinfo=timezone(max(offsets))).timestamp())


def day_of(number: int) -> int:
    return FIRST_DAY + number - 1


def grade_of(number: int) -> int:
    """From 1 on a Monday to 7 on a Sunday."""
    return (number - 1) % WEEK + 1
