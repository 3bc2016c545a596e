"""A time to come, as people type one."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.text.catalogue import N_, _, language

FURTHEST = timedelta(days=366)
# Translators: each single word that might be typed in "in 2 hours", in lower case, between commas.
_IN = N_("in, within")
# Translators: the same, for "next friday".
_NEXT = N_("next, coming")


class UnclearTime(Exception):
    """Its text is for whoever typed it."""


def typed_time(text: str, now: float, zone: str) -> float:
    """In that zone, unless it names another. It is slow at first, so call it from a thread."""
    text, base = " ".join(text.casefold().split()), datetime.fromtimestamp(now, ZoneInfo(zone))
    if stamp := re.fullmatch(r"<t:(\d{1,10})(:\w)?>", text):
        found = datetime.fromtimestamp(int(stamp[1]), UTC)
    else:
        text = _unambiguous(text)
        found = _read(text, base)
        # A weekday that is today's is read as next week's, though it is meant for today.
        if found - base > timedelta(days=6) and not _has(text, _NEXT):
            today = _read(text, base - timedelta(days=1))
            found = today if base < today == found - timedelta(weeks=1) else found
    if not base < found <= base + FURTHEST:
        raise UnclearTime(_("That time has passed, or is over a year away. Give another."))
    return found.timestamp()


def _has(text: str, words: str) -> bool:
    """In English, or in the reader's language."""
    return not set(text.split()).isdisjoint(f"{words},{_(words)}".replace(" ", "").split(","))


def _unambiguous(text: str) -> str:
    date = re.search(r"(?<![\d/.-])(\d\d?)(?:/(\d\d?)|([.-])(\d\d?)(?:\3|(?= .*\d)))", text)
    if (
        date
        and int(date[1]) != (other := int(date[2] or date[4]))
        and 0 < other <= 12 >= int(date[1])
    ):
        raise UnclearTime(_("That date could be read two ways. Name the month, as in `3 Feb 8pm`."))
    if (hour := re.search(r"\b(\d\d?)\s?h$", text)) is None or _has(text, _IN):
        return text
    if hour.start() == 0 and int(hour[1]) <= 12:
        raise UnclearTime(_("That could be an hour or a wait. Type `20:00`, or `in 2 hours`."))
    return f"{text[: hour.start()]}{hour[1]}:00"


def _read(text: str, base: datetime) -> datetime:
    from dateparser.date import DateDataParser  # 17 MB that most bots never need

    settings = {
        "RELATIVE_BASE": base.replace(tzinfo=None),
        "PREFER_DATES_FROM": "future",
        "RETURN_TIME_AS_PERIOD": True,
    }
    read = DateDataParser([language()[:2], "en"], settings=settings).get_date_data(text)
    found: datetime | None = read.date_obj
    if found is None or not (read.period == "time" or _has(text, _IN)):
        raise UnclearTime(
            _("I need a time of day, such as `20:00`, `friday 8pm` or `in 30 minutes`.")
        )
    return found.replace(tzinfo=found.tzinfo or base.tzinfo)
