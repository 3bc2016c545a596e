"""A time zone, as people type one."""

import re
import unicodedata
from zoneinfo import available_timezones


def typed_zone(text: str) -> str | None:
    """Its IANA name. An abbreviation such as EST is refused: it would ignore summer time."""
    typed = _plain(text)
    if offset := re.fullmatch(r"(?:utc|gmt)?(?:([+-])0?(\d\d?)(?::?00)?)?", typed):
        if offset[2] in (None, "0", "00"):
            return "UTC" if typed else None
        typed = (
            f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"  # Those have the sign reversed.
        )
    zones = sorted(it for it in available_timezones() if "/" in it)
    whole = [it for it in zones if _plain(it) == typed]
    return next(iter(whole or [it for it in zones if _plain(it).endswith(f"/{typed}")]), None)


def zone_name(zone: str) -> str:
    if offset := re.fullmatch(r"Etc/GMT([+-])(\d+)", zone):
        return f"UTC{'−' if offset[1] == '+' else '+'}{offset[2]}"
    return zone.replace("_", " ")


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("−", "-")).casefold()
    return re.sub(r"[\s_.\u0300-\u036f]", "", letters)
