"""The words of a typed time, in English and in its reader's language."""

import re
import unicodedata
from datetime import timedelta
from functools import cache
from typing import NamedTuple

from babel import Locale
from babel.units import format_unit

from bot.model.people import ENGLISH
from bot.text.catalogue import N_, _, speaking

# Translators: each way to begin "in 2 hours", between commas.
_IN = N_("in, within")
# Translators: the same, for "next" in "next friday".
_NEXT = N_("next, coming")
# Translators: the same, for words that add nothing, as in "on the 3rd of May at 20:00".
_FILLER = N_("at, on, the, of, this, and")
# Translators: the same, for what may follow an hour of the 24-hour clock.
_O_CLOCK = N_("h, hrs")
# Translators: the same, for "an" in "in an hour".
_ONE = N_("a, an, one")
# Translators: the same, for each of these three.
_TODAY, _TONIGHT, _TOMORROW = N_("today"), N_("tonight, this evening"), N_("tomorrow")
_UNITS = ("minute", "hour", "day", "week")
_SHORTEST = 3  # letters of a weekday or a month, unless Babel has it shorter


class Words(NamedTuple):
    """Each is `plain`."""

    within: set[str]
    next: set[str]
    filler: set[str]
    o_clock: set[str]
    one: set[str]
    today: set[str]
    tonight: set[str]
    tomorrow: set[str]
    weekdays: dict[str, set[int]]  # A shortened name can be two things.
    months: dict[str, set[int]]
    units: dict[str, timedelta]


def plain(text: str) -> str:
    """Without case, accents, commas, brackets, or the stops of an abbreviation."""
    letters = unicodedata.normalize("NFKD", text.replace("−", "-")).casefold()
    letters = re.sub(r"[\u0300-\u036f]|(?<=[^\W\d])\.", "", letters)
    return " ".join(re.sub(r"[,()]", " ", letters).split())


@cache
def words_of(code: str) -> Words:
    locales = [Locale.parse(it) for it in (ENGLISH, code)]
    with speaking(code):
        lists = [
            set(map(plain, f"{words},{_(words)}".split(",")))
            for words in (_IN, _NEXT, _FILLER, _O_CLOCK, _ONE, _TODAY, _TONIGHT, _TOMORROW)
        ]
    units = {
        plain(format_unit(count, f"duration-{unit}", length, locale=locale).strip("0123456789")): (
            timedelta(**{f"{unit}s": 1})
        )
        for locale in reversed(locales)
        for unit in _UNITS
        for length in ("long", "short", "narrow")
        for count in (1, 2, 5)
    }
    units |= {"mins": timedelta(minutes=1), "hrs": timedelta(hours=1)}
    return Words._make([*lists, _names(locales, "days"), _names(locales, "months"), units])


def _names(locales: list[Locale], of: str) -> dict[str, set[int]]:
    found: dict[str, set[int]] = {}
    for widths in (it for locale in locales for it in getattr(locale, of).values()):
        for width in ("wide", "abbreviated"):
            for number, name in widths[width].items():
                word = plain(name)
                starts = (word[:size] for size in range(_SHORTEST, len(word)))
                accusative = re.sub("а$", "у", word)
                for form in (word, accusative, *starts):
                    found.setdefault(form, set()).add(number)
    return found
