"""Numbers, lists, times and mentions."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.text.catalogue import N_, _

_MONTHS = (
    N_("Jan"),
    N_("Feb"),
    N_("Mar"),
    N_("Apr"),
    N_("May"),
    N_("Jun"),
    N_("Jul"),
    N_("Aug"),
    N_("Sep"),
    N_("Oct"),
    N_("Nov"),
    N_("Dec"),
)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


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
    label = _("watch")
    return f"[{label}]({address})"


def date(moment: float) -> str:
    """For a picture, where Discord can't write it."""
    at = datetime.fromtimestamp(moment, UTC)
    return _(
        "{day} {month} {year}", day=at.strftime("%d"), month=_(_MONTHS[at.month - 1]), year=at.year
    )
