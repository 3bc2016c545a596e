"""Numbers, lists, times and mentions."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_percent

from bot.model.people import ENGLISH
from bot.text.catalogue import _, language


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def locale() -> Locale:
    return _parsed("en_GB" if language() == ENGLISH else language())


@cache
def _parsed(code: str) -> Locale:
    return Locale.parse(code)


def language_name(code: str) -> str:
    """In that language, so that someone who can't read this one can find their own."""
    name = Locale.parse(code).get_display_name() or code
    return name[0].upper() + name[1:]


def listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else format_list(items, locale=locale())


def percentage(whole: int) -> str:
    return format_percent(whole / 100, locale=locale()).replace("\u202f", "\u00a0")


def when(moment: float, style: str = "R") -> str:
    """A time that each reader's Discord shows in their own zone; by default as 'in 2 minutes'."""
    return f"<t:{int(moment)}:{style}>"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def channel_link(channel_id: int) -> str:
    return f"<#{channel_id}>"


def role_mention(role_id: int) -> str:
    return f"<@&{role_id}>"


def board_link(guild_id: int, channel_id: int, message_id: int | None) -> str:
    """To its channel, until it has a message."""
    if message_id is None:
        return channel_link(channel_id)
    address = f"https://discord.com/channels/{guild_id}/{channel_id}/{message_id}"
    # Translators: a link to a game's board, after its players' names.
    label = _("watch")
    return f"[{label}]({address})"


def date(moment: float) -> str:
    """For a picture, where Discord can't write it. Its font has only the plain space."""
    return " ".join(format_date(datetime.fromtimestamp(moment, UTC), locale=locale()).split())
