import re
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_timedelta
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.catalogue import languages, speaking
from bot.text.times import UnclearTime, typed_time, written_time

ZONE = "Europe/Berlin"
FRIDAY_MORNING = datetime(2026, 3, 27, 10, tzinfo=ZoneInfo(ZONE)).timestamp()


def read(typed, now="2026-03-27 10:00", zone=ZONE, usual=None):
    """On the server's clock."""
    base = datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(zone))
    found = typed_time(typed, base.timestamp(), zone, usual)
    return datetime.fromtimestamp(found, ZoneInfo(zone)).strftime("%Y-%m-%d %H:%M")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("20:00", "03-27 20:00"),
        (" 8 PM ", "03-27 20:00"),
        ("8.30 p.m.", "03-27 20:30"),
        ("08.10", "03-28 08:10"),
        ("12am", "03-28 00:00"),
        ("12pm", "03-27 12:00"),
        ("Friday 8pm", "03-27 20:00"),
        ("8pm on Tues", "03-31 20:00"),
        ("friday 09:00", "04-03 09:00"),
        ("next friday 8pm", "04-03 20:00"),
        ("next monday 8pm", "03-30 20:00"),
        ("tonight at 9:30pm", "03-27 21:30"),
        ("tomorrow at 8pm", "03-28 20:00"),
        ("sunday 8pm", "03-29 20:00"),  # Summer time begins that morning.
        ("in 30 minutes", "03-27 10:30"),
        ("in 1 hour and 30 mins", "03-27 11:30"),
        ("in 2h", "03-27 12:00"),
        ("in 1h30", "03-27 11:30"),
        ("in an hour", "03-27 11:00"),
        ("saturday 20h", "03-28 20:00"),
        ("3 April 8pm", "04-03 20:00"),
        ("Fri, the 3rd of April at 8pm", "04-03 20:00"),
        ("April 3, 2026 8:00 PM", "04-03 20:00"),
        ("2026-04-05 20:00", "04-05 20:00"),
        ("31/3 20:00", "03-31 20:00"),
        ("3/31 20:00", "03-31 20:00"),
        ("8pm UTC", "03-27 21:00"),
        ("8pm (GMT+5:30)", "03-27 15:30"),
        ("20:00+03:00", "03-27 18:00"),
        ("sunday 02:30 UTC+1", "03-29 03:30"),
        ("<t:1774641600:F>", "03-27 21:00"),
    ],
)
def test_a_time_as_it_is_typed(typed, meant):
    assert read(typed) == f"2026-{meant}"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("4/5 8pm", "two ways"),
        ("4.5.2026 20:00", "two ways"),
        ("next saturday 8pm", "two ways"),
        ("2h", "time of day, or how long"),
        ("8:30", "Morning or evening"),
        ("tonight at 10:30", "Morning or evening"),
        ("today at 3:15", "Morning or evening"),
        ("today at 09:00", "has passed"),
        ("8", "time of day"),
        ("13pm", "time of day"),
        ("24:30", "time of day"),
        ("saturday", "time of day"),
        ("friday 8-10pm", "time of day"),
        ("20:00-02:00", "time of day"),
        ("the 12th at 8pm", "time of day"),
        ("saturday the 11th 8pm", "time of day"),
        ("8pm IST", "time of day"),
        ("8pm Tokyo", "time of day"),
        ("in march", "time of day"),
        ("in the", "time of day"),
        ("1h30", "time of day, or how long"),
        ("in half an hour", "time of day"),
        ("in 7998 years", "time of day"),
        ("yesterday 8pm", "time of day"),
        ("", "time of day"),
        ("monday 3 April 8pm", "no such day"),
        ("31 April 8pm", "no such day"),
        ("26 March 8pm", "no such day"),
        ("sunday 02:30", "clocks change"),
        ("25 Oct 02:30", "clocks change"),
        ("9999-12-31 23:00", "over a year"),
        ("0001-01-01 00:00", "has passed"),
        ("in 9999 weeks", "over a year"),
    ],
)
def test_what_must_be_asked_again(typed, why):
    with pytest.raises(UnclearTime, match=why):
        read(typed)


@pytest.mark.parametrize(
    ("zone", "now", "typed", "meant"),
    [
        (ZONE, "2026-12-31 21:00", "2am", "2027-01-01 02:00"),
        (ZONE, "2026-12-31 21:00", "3 Feb 8pm", "2027-02-03 20:00"),
        (ZONE, "2026-03-31 21:00", "20:00", "2026-04-01 20:00"),
        (ZONE, "2026-03-29 01:30", "in 2 hours", "2026-03-29 04:30"),
        (ZONE, "2026-03-10 00:30", "23:45 utc", "2026-03-10 00:45"),
        (ZONE, "2026-07-08 10:00", "8pm CET", "2026-07-08 20:00"),
        ("UTC", "2026-01-10 00:30", "8pm EST", "2026-01-10 01:00"),  # It is Friday in New York.
        ("UTC", "2026-01-10 00:30", "friday 9pm EST", "2026-01-10 02:00"),
        ("UTC", "2026-07-08 10:00", "8pm EST", "2026-07-09 00:00"),
        ("America/New_York", "2026-07-08 10:00", "8pm ET", "2026-07-08 20:00"),
        ("America/Los_Angeles", "2026-07-08 10:00", "8pm PT", "2026-07-08 20:00"),
        ("America/Phoenix", "2026-07-08 10:00", "8pm MST", "2026-07-08 20:00"),
        ("Asia/Kolkata", "2026-07-08 10:00", "8pm IST", "2026-07-08 20:00"),
        ("Asia/Shanghai", "2026-07-08 10:00", "8pm CST", "2026-07-08 20:00"),
    ],
)
def test_zones_and_the_ends_of_days_years_and_winter_time(zone, now, typed, meant):
    assert read(typed, now, zone) == meant


def test_an_end_needs_only_its_day():
    assert read("3 Aug", usual=time(23, 59)) == "2026-08-03 23:59"
    with speaking("ru"):
        assert read("25.08", usual=time(23, 59)) == "2026-08-25 23:59"
    with pytest.raises(UnclearTime):
        read("", usual=time(23, 59))


@pytest.mark.parametrize(
    ("code", "tomorrow_evening", "a_wait"),
    [
        ("de", ["morgen um 20 Uhr", "Samstag um 20.00 Uhr", "28.3. 20:00"], "in 2 Stunden"),
        ("es", ["el sábado a las 20:00", "28 de mar 20h", "manana 8pm"], "dentro de 2 horas"),
        ("fr", ["demain à 20h", "samedi 20 h 00", "sam. 28 mars 20h00"], "dans 2 heures"),
        ("pt_BR", ["amanhã às 20h00", "sábado 20:00", "dia 28 de março 20h"], "daqui a 2 horas"),
        ("ru", ["завтра в 20:00", "в субботу в 20 часов", "28 марта 20:00"], "через 2 часа"),
    ],
)
def test_a_time_in_the_readers_language_or_in_english(code, tomorrow_evening, a_wait):
    with speaking(code):
        found = [read(it) for it in [*tomorrow_evening, "sat 8pm", a_wait]]
    assert found == ["2026-03-28 20:00"] * 4 + ["2026-03-27 12:00"]


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("de", "03.04.2026 20:00", "04-03 20:00"),
        ("de", "3.4. 20 Uhr", "04-03 20:00"),
        ("de", "20.00 Uhr", "03-27 20:00"),
        ("de", "20.30", "03-27 20:30"),
        ("de", "20 Uhr MESZ", "03-27 20:00"),
        ("de", "in einer Stunde", "03-27 11:00"),
        ("ru", "15.04 20:00", "04-15 20:00"),
        ("ru", "20:00 мск", "03-27 18:00"),
        ("fr", "à 11h", "03-27 11:00"),
        ("fr", "dans une heure", "03-27 11:00"),
        ("pt_BR", "daqui a uma hora", "03-27 11:00"),
    ],
)
def test_what_only_one_language_writes(code, typed, meant):
    with speaking(code):
        assert read(typed) == f"2026-{meant}"


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("de", "15.08"),
        ("de", "15.08 20.10"),
        ("de", "am Morgen 11 Uhr"),
        ("es", "10:00 de la mañana"),
        ("ru", "завтра в 2 часа"),
    ],
)
def test_what_one_language_could_mean_two_ways_is_asked_again(code, typed):
    with speaking(code), pytest.raises(UnclearTime):
        read(typed)


@pytest.mark.parametrize("code", languages())
@settings(max_examples=150)
@given(
    minutes=st.integers(1, 365 * 24 * 60),
    zone=st.sampled_from(
        [ZONE, "UTC", "UTC+05:45", "Etc/GMT+3", "America/St_Johns", "America/Port-au-Prince"]
    ),
)
def test_any_time_that_the_bot_writes_is_read_back(code, minutes, zone):
    moment = FRIDAY_MORNING + 60 * minutes
    with speaking(code):
        written = written_time(moment, zone)
        assert typed_time(written, FRIDAY_MORNING, zone) == moment and len(written) <= 100
        wait = format_timedelta(timedelta(hours=minutes % 20 + 1), add_direction=True, locale=code)
        assert typed_time(wait, FRIDAY_MORNING, zone) == FRIDAY_MORNING + 3600 * (minutes % 20 + 1)


@pytest.mark.parametrize("code", languages())
def test_the_hour_that_comes_twice_and_every_example_are_read(code):
    with speaking(code):
        for hour in (0, 1):
            twice = datetime(2026, 10, 25, hour, 30, tzinfo=UTC).timestamp()
            assert typed_time(written_time(twice, ZONE), FRIDAY_MORNING, ZONE) == twice
        for typed in ("", "4/5 8pm", "2h", "8:30"):
            with pytest.raises(UnclearTime) as asked:
                read(typed)
            assert [read(it, "2026-01-05 10:00") for it in re.findall("`(.*?)`", str(asked.value))]
