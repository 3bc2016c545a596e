"""A time to come, as people type one."""

import re
from datetime import UTC, datetime, timedelta

from bot.model.zones import clock_of
from bot.text.catalogue import N_, _, language

FURTHEST = timedelta(days=366)
_PROBES = (datetime(2001, 1, 10, tzinfo=UTC), datetime(2001, 1, 12, 0, 0, 1, tzinfo=UTC))
# Translators: each single word that might be typed in "in 2 hours", in lower case, between commas.
_IN = N_("in, within")
# Translators: the same, for "next friday".
_NEXT = N_("next, coming")
# Translators: the same, for words that add nothing, as in "on the 3rd of May at 20:00".
_FILLER = N_("at, on, the, of")
# Translators: the same, for what may follow an hour of the 24-hour clock.
_O_CLOCK = N_("h, o'clock")


class UnclearTime(Exception):
    """Its text is for whoever typed it."""


def typed_time(text: str, now: float, zone: str) -> float:
    """In that zone, unless it names another. It is slow at first, so call it from a thread."""
    text, base = " ".join(text.casefold().split()), datetime.fromtimestamp(now, clock_of(zone))
    if stamp := re.fullmatch(r"<t:(\d{1,10})(:\w)?>", text):
        found = datetime.fromtimestamp(int(stamp[1]), UTC)
    else:
        found = _meant(_unambiguous(text), base)
    if not base < found <= base + FURTHEST:
        raise UnclearTime(_("That time has passed, or it's over a year away. Try another one."))
    return found.timestamp()


def _meant(text: str, base: datetime) -> datetime:
    """dateparser slips at a month's end and a change of clocks, so those sums are done here."""
    first, second = (_read(text, probe) for probe in _PROBES)
    if first - _PROBES[0] == second - _PROBES[1]:  # a wait
        return base.astimezone(UTC) + (first - _PROBES[0])
    if _has(text, _IN):
        raise _no_time()
    if first.date() == _PROBES[0].date() and second - _PROBES[1] < timedelta(
        days=1
    ):  # a time of day
        zone = base.tzinfo if first.tzinfo is UTC else first.tzinfo
        days = (base.date() + timedelta(days=it) for it in range(-1, 3))
        return next(it for day in days if (it := datetime.combine(day, first.time(), zone)) > base)
    found = _read(text, base)
    # A weekday that is today's is read as next week's, though it is meant for today.
    if found - base > timedelta(days=6) and not _has(text, _NEXT):
        today = _read(text, base - timedelta(days=1))
        return today if base < today == found - timedelta(weeks=1) else found
    return found


def _no_time() -> UnclearTime:
    return UnclearTime(_("I need a time of day, such as `20:00`, `friday 8pm` or `in 30 minutes`."))


def _each(words: str) -> list[str]:
    """In English, and in the reader's language."""
    return f"{words},{_(words)}".replace(" ", "").split(",")


def _has(text: str, words: str) -> bool:
    return any(it in _each(words) for it in text.split())


def _unambiguous(text: str) -> str:
    date = re.search(r"(?<![\d/.-])(\d\d?)(?:/(\d\d?)|([.-])(\d\d?)(?:\3|(?= .*\d)))", text)
    if (
        date
        and int(date[1]) != (other := int(date[2] or date[4]))
        and 0 < other <= 12 >= int(date[1])
    ):
        raise UnclearTime(_("I could read that date two ways. Name the month, as in `3 Feb 8pm`."))
    hour = re.search(rf"\b(\d\d?)(:\d\d)?\s?({'|'.join(map(re.escape, _each(_O_CLOCK)))})$", text)
    if hour is None or _has(text, _IN):
        return text
    if re.fullmatch(r"(\d|1[012])\s?h", text):
        raise UnclearTime(
            _("Is that a time of day, or how long from now? Type it like `20:00` or `in 2 hours`.")
        )
    return f"{text[: hour.start()]}{hour[1]}{hour[2] or ':00'}"


def _read(text: str, base: datetime) -> datetime:
    from dateparser.date import DateDataParser  # 17 MB that most bots never need

    settings = {
        "RELATIVE_BASE": base.replace(tzinfo=None),
        "PREFER_DATES_FROM": "future",
        "RETURN_TIME_AS_PERIOD": True,
    }
    idle = [word for words in (_IN, _NEXT, _FILLER) for word in _each(words)]
    plain = " ".join(it for it in text.split() if it not in idle)
    read = DateDataParser([language()[:2], "en"], settings=settings).get_date_data(plain)
    found: datetime | None = read.date_obj
    if found is None or not (read.period == "time" or _has(text, _IN)):
        raise _no_time()
    return found.replace(tzinfo=found.tzinfo or base.tzinfo)
