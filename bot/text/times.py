"""A time to come, as people type one. What doesn't fit is asked again, and never guessed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache

from babel.dates import format_date, get_timezone_name

from bot.model.durations import DAY
from bot.model.zones import clock_of
from bot.text.catalogue import _, language
from bot.text.phrases import locale
from bot.text.time_words import Words, plain, words_of
from bot.text.zones import offset_name, zone_name, zones_named

FURTHEST = 366 * DAY
_NEEDS_A_YEAR_AFTER = timedelta(days=330)  # Later than that, it may be a day that has just passed.
_AMERICAN = {
    "e": "America/New_York",
    "c": "America/Chicago",
    "m": "America/Denver",
    "p": "America/Los_Angeles",
    "ak": "America/Anchorage",
    "h": "Pacific/Honolulu",
}
_ZONES = {f"{start}{end}": zone for start, zone in _AMERICAN.items() for end in ("t", "st", "dt")}
_ZONES |= {"utc": "UTC", "gmt": "UTC", "мск": "Europe/Moscow"}
# A bare minus would be the middle of a span, as in 20:00-02:00.
_OFFSET = re.compile(r" ?((?:utc|gmt) ?[+-]|\+) ?\d\d?(:?\d\d)?$")


class UnclearTime(Exception):
    """Its text is for whoever typed it."""


def written_time(moment: float, zone: str) -> str:
    """For where Discord can't write one. `typed_time` reads it back."""
    local, offset = datetime.fromtimestamp(moment, clock_of(zone)), offset_name(zone, moment)
    place = "" if zone_name(zone) == offset else f" ({zone_name(zone)})"
    return f"{format_date(local, 'full', locale())}, {local:%H:%M} {offset}{place}"


def typed_time(text: str, now: float, zone: str, usual: time | None = None) -> float:
    """In that zone, unless it names another. With `usual`, a day needs no time."""
    if stamp := re.fullmatch(r"<t:(\d{1,10})(:\w)?>", text.strip()):
        found = float(stamp[1])
    else:
        typed = plain(text.strip().removesuffix(f"({zone_name(zone)})"))
        found = _after_a_wait(typed, now) or _on_a_day(*_in_its_zone(typed, now, zone), usual)
    if not now < found <= now + FURTHEST:
        raise UnclearTime(_("That time has passed, or it's over a year away. Try another one."))
    return found


def _any(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"


def _after_a_wait(typed: str, now: float) -> float | None:
    words = words_of(language())
    typed = re.sub(r"(\d ?h) ?(\d\d)$", r"\1 \2min", typed)
    span = rf"(?:(\d{{1,4}}) ?|\b{_any(words.one)} )({_any(words.units)})\b"
    if not re.fullmatch(rf"{_any(words.within)}(?: {_any(words.filler)}| {span})+", typed):
        return None
    spans = [int(count or 1) * words.units[unit] for count, unit in re.findall(span, typed)]
    return now + sum(spans, timedelta()).total_seconds() if spans else None


def _in_its_zone(typed: str, now: float, zone: str) -> tuple[str, datetime]:
    """What is left of it, and the present on the clock that it means."""
    rest, _space, letters = typed.rpartition(" ")
    if letters.isalpha() and letters.upper() in _letters_of(zone, now):
        typed = rest
    elif letters in _ZONES:
        typed, zone = rest, _ZONES[letters]
    elif (offset := _OFFSET.search(typed)) and (fixed := zones_named(offset[0], now)):
        typed, zone = typed[: offset.start()], fixed[0]
    return typed, datetime.fromtimestamp(now, clock_of(zone))


def _letters_of(zone: str, now: float) -> Iterator[str | None]:
    """In each season, as the world writes them and as the reader's language does."""
    for days in range(0, 366, 60):
        season = datetime.fromtimestamp(now + days * DAY, clock_of(zone))
        yield from (season.tzname(), get_timezone_name(season, "short", locale=locale()))


def _writes_dates_with_stops() -> bool:
    """Each such language puts the day first."""
    return "." in locale().date_formats["short"].pattern


@cache
def _grammar(code: str) -> list[re.Pattern[str]]:
    """A day and then a time, or the other way round. Each part begins with its space."""
    words = words_of(code)
    idle, month, after = f"(?: {_any(words.filler)})*", _any(words.months), _any(words.next)
    nth = r"(?:st|nd|rd|th|er|o|\.)?"
    english_month = _any(words_of("en").months.keys() - words.weekdays.keys())
    last_stop = r"\.?" if _writes_dates_with_stops() else r"\."
    dates = (
        rf" (?P<day>\d\d?){nth}{idle} (?P<month>{month})(?:{idle} (?P<year>\d{{4}}))?",
        rf" (?P<month>{english_month}){idle} (?P<day>\d\d?){nth}(?: (?P<year>\d{{4}}))?",
        r" (?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)",
        r" (?P<one>\d\d?)/(?P<other>\d\d?)(?:/(?P<year>\d{4}))?",
        rf" (?P<one>\d\d?)(?P<stop>\.)(?P<other>\d\d?)(?:\.(?P<year>\d{{4}})|{last_stop})",
    )
    weekday = rf"(?P<next> {after})? (?P<weekday>{_any(words.weekdays)})(?P<then> {after})?"
    near = rf" (?P<near>{_any(words.today | words.tonight | words.tomorrow)})"
    # Nothing idle goes before tomorrow, because "am Morgen" and "de la mañana" are the morning.
    days = ["", near, idle + weekday, *(f"(?:{idle}{weekday})?{idle}{it}" for it in dates)]
    clock = (
        rf"(?:(?P<at>{idle}) (?P<hour>\d\d?)(?:(?P<mark>[:.]| ?h ?)(?P<minute>\d\d))?"
        rf" ?(?:(?P<half>[ap]) ?m|(?P<o_clock>{_any(words.o_clock)}))?)?"
    )
    orders = (order for day in days for order in ((day, clock), (clock, day)))
    return [re.compile(f"{first}{second}{idle}") for first, second in orders]


def _on_a_day(typed: str, now: datetime, usual: time | None) -> float:
    words, readings = words_of(language()), set()
    if _writes_dates_with_stops() and not usual and re.fullmatch(r"\d\d\.(0[1-9]|1[0-2])", typed):
        raise UnclearTime(_("Is that a date or a time? Type it like `20:10` or `3 Feb 8pm`."))
    matches = filter(None, (pattern.fullmatch(f" {typed}") for pattern in _grammar(language())))
    for match in matches:
        parts = {name: text for name, text in match.groupdict().items() if text}
        if at := _time_of_day(parts, words) if "hour" in parts else parts and usual:
            readings |= {_moment(day, at, now.tzinfo) for day in _days(parts, words, at, now)}
    if len(readings) > 1:
        raise _two_ways()
    if not readings:
        raise UnclearTime(
            _("I need a time of day, such as `20:00`, `friday 8pm` or `in 30 minutes`.")
        )
    return readings.pop()


def _two_ways() -> UnclearTime:
    return UnclearTime(_("I could read that date two ways. Name the month, as in `3 Feb 8pm`."))


def _time_of_day(parts: dict[str, str], words: Words) -> time | None:
    hour, minute = int(parts["hour"]), int(parts.get("minute", 0))
    has_h = "h" in parts.get("mark", "") or parts.get("o_clock") == "h"
    is_alone = parts.keys() <= {"hour", "mark", "minute", "o_clock"}
    if "half" in parts:
        hour = hour % 12 + 12 * (parts["half"] == "p") if 1 <= hour <= 12 else 24
    elif not parts.keys() & {"o_clock", "minute"}:
        return None
    elif len(parts["hour"]) == 1 and not has_h:
        raise _morning_or_evening()
    elif is_alone and hour <= 12 and (has_h or parts.get("o_clock") in words.units):
        raise UnclearTime(
            _("Is that a time of day, or how long from now? Type it like `20:00` or `in 2 hours`.")
        )
    if hour <= 12 and parts.get("near") in words.tonight:
        raise _morning_or_evening()
    return time(hour, minute) if hour < 24 and minute < 60 else None


def _morning_or_evening() -> UnclearTime:
    return UnclearTime(_("Morning or evening? Type it like `08:30`, `20:30` or `8:30pm`."))


def _days(parts: dict[str, str], words: Words, at: time, now: datetime) -> list[date]:
    """Each day that it could mean."""
    today, weekdays = now.date(), words.weekdays.get(parts.get("weekday", ""), set(range(7)))
    if "near" in parts:
        return [today + timedelta(days=parts["near"] in words.tomorrow)]
    if "day" in parts or "one" in parts:
        dated = list(_dates(parts, words, today))
        if not (found := [day for day in dated if day.weekday() in weekdays]):
            raise UnclearTime(_("There's no such day coming up. Check the date and the weekday."))
        return found
    is_next = "next" in parts or "then" in parts
    first = today + timedelta(days=is_next or at <= now.time())
    if "weekday" not in parts:
        return [first]
    found = [first + timedelta(days=(weekday - first.weekday()) % 7) for weekday in weekdays]
    if is_next and any(day.weekday() > today.weekday() for day in found):
        raise _two_ways()  # To some it is this week's, and to others next week's.
    return found


def _dates(parts: dict[str, str], words: Words, today: date) -> Iterator[date]:
    if "one" in parts:
        one, other = int(parts["one"]), int(parts["other"])
        if "stop" in parts and _writes_dates_with_stops():
            day, months = one, {other}
        elif one != other and max(one, other) <= 12:
            raise _two_ways()
        else:
            day, months = max(one, other), {min(one, other)}
    else:
        day, months = int(parts["day"]), words.months.get(parts["month"]) or {int(parts["month"])}
    for month in months:
        for year in [int(parts["year"])] if "year" in parts else [today.year, today.year + 1]:
            with suppress(ValueError):
                found = date(year, month, day)
                if "year" in parts or today <= found < today + _NEEDS_A_YEAR_AFTER:
                    yield found


def _moment(day: date, at: time, clock: tzinfo | None) -> float:
    first, second = (datetime.combine(day, at.replace(fold=it), clock) for it in (0, 1))
    if first.utcoffset() != second.utcoffset():
        raise UnclearTime(
            _("The clocks change at that hour. Pick another, or add your UTC offset.")
        )
    return (first - datetime.fromtimestamp(0, UTC)).total_seconds()
