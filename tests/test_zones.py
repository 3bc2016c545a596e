import zoneinfo
from datetime import UTC, datetime

import pytest

from bot.model.zones import clock_of
from bot.text.catalogue import speaking
from bot.text.places import PLACES
from bot.text.zones import zone_name, zones_named

NOW = datetime(2026, 12, 30, tzinfo=UTC).timestamp()


def hours(zone):
    """From UTC, in January and in July."""
    days = (datetime(2027, month, 15, tzinfo=clock_of(zone)) for month in (1, 7))
    return tuple(day.utcoffset().total_seconds() / 3600 for day in days)


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        (" new york ", ["America/New_York"]),
        ("São Paulo", ["America/Sao_Paulo"]),
        ("europe/PARIS", ["Europe/Paris"]),
        ("Port au Prince", ["America/Port-au-Prince"]),
        ("Mumbai", ["Asia/Kolkata"]),
        ("New Delhi", ["Asia/Kolkata"]),
        ("Beijing", ["Asia/Shanghai"]),
        ("Houston", ["America/Chicago"]),
        ("München", ["Europe/Berlin"]),
        ("germany", ["Europe/Berlin"]),
        ("Myanmar", ["Asia/Yangon"]),
        ("Czech Republic", ["Europe/Prague"]),
        ("Trinidad and Tobago", ["America/Port_of_Spain"]),
        ("Saint Lucia", ["America/St_Lucia"]),
        ("Washington, DC", ["America/New_York"]),
        ("India", ["Asia/Kolkata"]),
        ("Hyderabad", ["Asia/Karachi", "Asia/Kolkata"]),
        ("Hyderabad, India", ["Asia/Kolkata"]),
        ("Georgia", ["America/New_York", "Asia/Tbilisi"]),
        ("Spain", ["Europe/Madrid", "Atlantic/Canary"]),
        ("PST", ["America/Los_Angeles"]),
        ("Eastern Standard Time", ["America/New_York"]),
        ("CST", ["America/Chicago", "Asia/Shanghai"]),
        ("utc", ["UTC"]),
        ("GMT+0", ["UTC"]),
        ("+2", ["UTC+02:00"]),
        ("UTC−11", ["UTC-11:00"]),
        ("UTC +5:30", ["UTC+05:30"]),
        ("gmt+0545", ["UTC+05:45"]),
        ("Paris, Texas", []),
        ("UTC+15", []),
        ("UTC+5.5", []),
        ("../etc/passwd", []),
        ("", []),
    ],
)
def test_a_time_zone_as_it_is_typed(typed, zones):
    assert zones_named(typed, NOW) == zones


@pytest.mark.parametrize(
    ("typed", "usual"), [("Pacific", (-8, -7)), ("Mountain", (-7, -6)), ("Central", (-6, -5))]
)
def test_an_american_zones_name_is_not_taken_for_canadas(typed, usual):
    first = zones_named(typed, NOW)[0]
    assert first in PLACES and hours(first) == usual


def test_every_zone_can_be_typed_by_its_city_and_chosen_by_its_name():
    for zone in {*PLACES, *(it for it in zoneinfo.available_timezones() if "/" in it)}:
        assert list(map(hours, zones_named(zone, NOW))) == [hours(zone)], zone
        if not zone.startswith("Etc/"):
            assert hours(zone) in map(hours, zones_named(zone.rpartition("/")[2], NOW)), zone


@pytest.mark.parametrize(
    ("country", "zone"), [("Australia", "Australia/Sydney"), ("Brazil", "America/Sao_Paulo")]
)
def test_a_countrys_choices_go_by_its_best_known_cities(country, zone):
    assert zone in zones_named(country, NOW)


def test_a_place_in_the_readers_language():
    with speaking("ru"):
        assert zones_named("Москва", NOW) == zones_named("Moscow", NOW) == ["Europe/Moscow"]
        assert 5 < len(zones_named("Россия", NOW)) <= 25


@pytest.mark.parametrize(
    ("zone", "name"), [("UTC", "UTC"), ("Etc/GMT+3", "UTC−3"), ("UTC+05:30", "UTC+5:30")]
)
def test_an_offset_is_named_as_it_is_typed(zone, name):
    assert zone_name(zone) == name and hours(zones_named(name, NOW)[0]) == hours(zone)
