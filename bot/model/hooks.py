"""What a transaction tells the features of, so that each can act within that same transaction.

Whatever can wait for the commit is news instead.
"""

from typing import NamedTuple

from bot.model.challenges import Challenge
from bot.model.games import Game, Setup
from bot.model.people import Setting
from bot.model.servers import Chosen


class Dealt(NamedTuple):
    setup: Setup
    user_id: int  # It is told for each player.


class Attended(NamedTuple):
    """A player has come to a game that was expecting them."""

    game: Game


class Interrupted(NamedTuple):
    game: Game


class Restricted(NamedTuple):
    """There are now games that this member may not start."""

    user_id: int


class Banned(NamedTuple):
    guild_id: int
    user_id: int


class Disqualified(NamedTuple):
    user_id: int
    tournament_ids: list[int]  # in which they had games that are to be voided


class Deleting(NamedTuple):
    """A member's data. It is still there."""

    user_id: int


class SettingChanged(NamedTuple):
    user_id: int
    setting: Setting
    on: bool


class ServerChose(NamedTuple):
    guild_id: int
    chosen: Chosen


class WaitBegan(NamedTuple):
    challenge: Challenge


class ChannelLost(NamedTuple):
    guild_id: int
    channel_id: int | None  # or all of the server's


class ServerBack(NamedTuple):
    """Discord had said that it was unavailable."""

    guild_id: int
    down_for: float


class Resumed(NamedTuple):
    """Play time runs again."""

    stopped_at: float
    is_restored: bool  # from a backup


class DayEnded(NamedTuple):
    """It is time to forget what is no longer needed."""
