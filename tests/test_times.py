from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.text.times import UnclearTime, typed_time

ZONE = "Europe/Berlin"
FRIDAY_MORNING = datetime(2026, 3, 27, 10, tzinfo=ZoneInfo(ZONE)).timestamp()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("20:00", "03-27 20:00"),
        (" 8 PM ", "03-27 20:00"),
        ("8.30pm", "03-27 20:30"),
        ("8.10", "03-28 08:10"),
        ("Friday 8pm", "03-27 20:00"),
        ("friday 9:00", "04-03 09:00"),
        ("next friday 8pm", "04-03 20:00"),
        ("tomorrow at 8pm", "03-28 20:00"),
        ("sunday 8pm", "03-29 20:00"),  # Summer time begins that morning.
        ("in 30 minutes", "03-27 10:30"),
        ("saturday 20h", "03-28 20:00"),
        ("in 2h", "03-27 12:00"),
        ("3 April 8pm", "04-03 20:00"),
        ("2026-04-05 20:00", "04-05 20:00"),
        ("31/3 20:00", "03-31 20:00"),
        ("8pm UTC", "03-27 21:00"),
        ("<t:1774641600:F>", "03-27 21:00"),
    ],
)
def test_a_time_as_it_is_typed(typed, meant):
    found = datetime.fromtimestamp(typed_time(typed, FRIDAY_MORNING, ZONE), ZoneInfo(ZONE))
    assert found.strftime("%Y-%m-%d %H:%M") == f"2026-{meant}"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("4/5 8pm", "two ways"),
        ("4.5.2026 20:00", "two ways"),
        ("2h", "an hour or a wait"),
        ("8", "time of day"),
        ("saturday", "time of day"),
        ("soonish", "time of day"),
        ("yesterday 8pm", "has passed"),
        ("9999-12-31 23:00", "over a year"),
    ],
)
def test_an_unclear_time_says_why(typed, why):
    with pytest.raises(UnclearTime, match=why):
        typed_time(typed, FRIDAY_MORNING, ZONE)
