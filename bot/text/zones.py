"""A time zone, as people type one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import available_timezones

from babel import Locale

from bot.model.durations import DAY
from bot.model.people import ENGLISH
from bot.model.zones import clock_of, fixed_zone
from bot.text.catalogue import language
from bot.text.places import PLACES

_OFFSET = re.compile(
    r"(?:utc|gmt)?(?P<sign>[+-])(?P<hours>\d\d?)(?:[:.h]?(?P<minutes>00|15|30|45))?"
)
_FURTHEST = {"-": timedelta(hours=12), "+": timedelta(hours=14)}
_SIGNS = str.maketrans("−–", "--")


def zones_named(text: str, now: float) -> list[str]:
    """The zones that it could mean, with one standing for all whose clocks agree."""
    if offset := _OFFSET.fullmatch("".join(text.casefold().translate(_SIGNS).split())):
        size = timedelta(hours=int(offset["hours"]), minutes=int(offset["minutes"] or 0))
        is_real = size <= _FURTHEST[offset["sign"]]
        return [fixed_zone(size if offset["sign"] == "+" else -size)] if is_real else []
    place, _, country = (text, "", "") if _zones_of(text) else text.partition(",")
    found = _by_clock(_zones_of(place), now)
    if country:
        in_country = _by_clock(_zones_of(country), now)
        return [zone for clock, zone in found.items() if clock in in_country]
    return list(found.values())


def zone_name(zone: str) -> str:
    if zone.startswith(("UTC", "Etc/GMT")):
        return offset_name(zone, 0)
    return zone.replace("_", " ")


def offset_name(zone: str, now: float) -> str:
    offset = datetime.fromtimestamp(now, clock_of(zone)).strftime("%z")
    sign, hours, minutes = offset[0].replace("-", "−"), int(offset[1:3]), offset[3:]
    if minutes != "00":
        return f"UTC{sign}{hours}:{minutes}"
    return f"UTC{sign}{hours}" if hours else "UTC"


def _zones_of(place: str) -> list[str]:
    typed = re.sub(r"(standard|daylight)?time(zone)?$", "", _plain(place))
    return [*_names(ENGLISH).get(typed, ()), *_names(language()).get(typed, ())]


def _by_clock(zones: Iterable[str], now: float) -> dict[tuple[timedelta | None, ...], str]:
    """By their offsets in each week of the coming year. The best known of each is kept."""
    found: dict[tuple[timedelta | None, ...], str] = {}
    for zone in sorted(zones, key=lambda zone: zone not in PLACES):
        weeks = (
            datetime.fromtimestamp(now + day * DAY, clock_of(zone)) for day in range(0, 366, 7)
        )
        found.setdefault(tuple(week.utcoffset() for week in weeks), zone)
    return found


@cache
def _names(code: str) -> dict[str, list[str]]:
    """Zones by each of their names in a language."""
    locale, found = Locale.parse(code), defaultdict(list)
    for zone, names in PLACES.items():
        for name in names.split(", "):
            found[_plain(name)].append(zone)
    in_tzdata = dict(_table("iso3166.tab"))
    # It lists each country's zones, and of those that share a clock the most populous first.
    for country, _, zone, *_ in _table("zone.tab"):
        for name in (locale.territories.get(country, zone), in_tzdata[country]):
            found[_plain(re.sub(r"\(.*", "", name))].append(zone)
    for zone in sorted(it for it in available_timezones() if "/" in it):
        found[_plain(zone)].append(zone)
        if not zone.startswith("Etc/"):  # Those have the sign reversed.
            city = locale.time_zones.get(zone, {}).get("city", zone)
            for name in (zone.rpartition("/")[2], city):
                found[_plain(name)].append(zone)
    return dict(found)


def _table(name: str) -> list[list[str]]:
    rows = files("tzdata").joinpath(f"zoneinfo/{name}").read_text("utf-8").splitlines()
    return [row.split("\t") for row in rows if not row.startswith("#")]


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold().replace("&", "and")
    letters = re.sub(r"\bsaint\b", "st", letters)
    return re.sub(r"[\s_,.'’\u0300-\u036f]|-(?!\d)", "", letters)
