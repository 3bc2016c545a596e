from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.text.catalogue import speaking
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
        ("2h", "time of day, or how long"),
        ("8", "time of day"),
        ("saturday", "time of day"),
        ("in march", "time of day"),
        ("in 1h30", "time of day"),
        ("soonish", "time of day"),
        ("yesterday 8pm", "has passed"),
        ("9999-12-31 23:00", "over a year"),
    ],
)
def test_an_unclear_time_says_why(typed, why):
    with pytest.raises(UnclearTime, match=why):
        typed_time(typed, FRIDAY_MORNING, ZONE)


@pytest.mark.parametrize(
    ("now", "typed", "meant"),
    [
        ("2026-12-31 21:00", "2am", "2027-01-01 02:00"),
        ("2026-03-31 21:00", "20:00", "2026-04-01 20:00"),
        ("2026-03-31 21:00", "00:00", "2026-04-01 00:00"),
        ("2026-03-29 01:30", "in 2 hours", "2026-03-29 04:30"),
        ("2026-03-10 00:30", "23:45 utc", "2026-03-10 00:45"),
    ],
)
def test_the_ends_of_days_months_and_winter_time(now, typed, meant):
    now, meant = (datetime.fromisoformat(it).replace(tzinfo=ZoneInfo(ZONE)) for it in (now, meant))
    assert typed_time(typed, now.timestamp(), ZONE) == meant.timestamp()


@pytest.mark.parametrize(
    ("code", "tomorrow_evening", "a_wait"),
    [
        ("de", ["morgen um 20 Uhr", "nächsten Samstag 20:00 Uhr"], "in 2 Stunden"),
        ("es", ["el sábado a las 20:00", "próximo sábado 20h"], "dentro de 2 horas"),
        ("fr", ["demain à 20h", "samedi prochain 20h00"], "dans 2 heures"),
        ("pt_BR", ["amanhã às 20h", "sábado que vem 20:00"], "daqui a 2 horas"),
        ("ru", ["завтра в 20:00", "в следующую субботу в 20 часов"], "через 2 часа"),
    ],
)
def test_a_time_in_the_readers_language_or_in_english(code, tomorrow_evening, a_wait):
    with speaking(code):
        found = [
            typed_time(it, FRIDAY_MORNING, ZONE) for it in [*tomorrow_evening, "sat 8pm", a_wait]
        ]
    assert [(it - FRIDAY_MORNING) / 3600 for it in found] == [34, 34, 34, 2]
