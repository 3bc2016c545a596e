"""A server's time zone is stored as its name in tzdata, or as an offset such as UTC+05:30."""

from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo


def fixed_zone(offset: timedelta) -> str:
    return str(timezone(offset))


def clock_of(zone: str) -> tzinfo:
    if zone.startswith(("UTC+", "UTC-")):
        return datetime.strptime(zone, "UTC%z").tzinfo or UTC
    return ZoneInfo(zone)
