"""The kinds of message that any game has. A feature declares its own."""

from bot.model.durations import DAY, MINUTE
from bot.model.messages import Kind, Topic, Urgency, Where

_GAME, _TURN, _MONTH = Topic.GAME, Urgency.TURN, 30 * DAY

BOARD = Kind("board", _GAME, _TURN, True, retry_after=0, kept_for=_MONTH)
# Discord blocks a host that collects too many refusals, and a closed DM usually stays closed.
DM_TABLE = Kind("dm", _GAME, _TURN, follows=True, where=Where.DM, retry_after=5 * MINUTE)
EPHEMERAL_TABLE = Kind("private", _GAME, _TURN, True, where=Where.EPHEMERAL, kept_for=_MONTH)
ALERT = Kind("alert", _GAME, _TURN, follows=True)
SIGNPOST = Kind("signpost", _GAME, follows=True)  # where the board was, before it had a thread
NO_THREAD = Kind("no-thread", _GAME, follows=True)  # why a second game shares its channel

# These have no message of their own, and only need Discord to do something.
THREAD = Kind("thread", _GAME, _TURN)
THREAD_LINE = Kind("thread-line", _GAME, Urgency.COSMETIC)  # deletes "started a thread"
THREAD_LIFE = Kind("thread-life", _GAME, Urgency.COSMETIC)  # how long it stays in channel lists
OPEN_DM = Kind("open-dm", Topic.USER, Urgency.TAPPED, where=Where.DM)
