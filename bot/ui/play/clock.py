"""What a table and an alert say about the clock."""

from bot.game.board import SEATS
from bot.game.view import PublicView
from bot.model.clock import Cause, Pace
from bot.model.durations import MINUTE
from bot.model.games import Game
from bot.text.catalogue import _
from bot.text.names import MARKS, names
from bot.text.phrases import listed, when
from bot.ui.message.screen import lines


def is_last_call(game: Game) -> bool:
    return game.clock.is_last_call(game.now.play)


def due(game: Game) -> str:
    if game.clock.is_waiting:
        return _("The clock is stopped")
    return _("Due {soon}", soon=when(game.deadline))


def banks(game: Game, for_mover: bool = False) -> str | None:
    """As they stood when this was drawn. The move's deadline, beside it, counts down."""
    clock = game.clock
    if not clock.pace.has_bank:
        return None
    if for_mover and not clock.is_waiting:  # Their own is the deadline, and both wouldn't fit.
        # Translators: The time left on the opponent's clock. It shares a line, so keep it short.
        return _("They have {time}", time=_time(clock.bank, clock.pace))
    left = [clock.time_left(game.now.play) if seat == clock.mover else clock.bank for seat in SEATS]
    return "⏱️ " + "\u00a0\u00a0\u00a0".join(
        f"{mark}\u00a0{_time(it, clock.pace)}" for mark, it in zip(MARKS, left, strict=True)
    )


def _time(seconds: float, pace: Pace) -> str:
    minutes, seconds = divmod(max(0, round(seconds)), MINUTE)
    if pace is Pace.RAPID:
        return f"{minutes}:{seconds:02}"
    if minutes < 24 * 60:
        return _("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)
    return _("{days} d {hours} h", days=minutes // 60 // 24, hours=minutes // 60 % 24)


def out_of_time(game: Game, seat: int) -> str | None:
    clock = game.clock
    if not clock.is_overdue:
        return None
    if clock.is_up_for_claim and seat == clock.mover:
        return _("⏰ **You're out of time**, so you forfeit this game.")
    if clock.is_up_for_claim:
        return _("Claim the point, or you both forfeit {soon}.", soon=_wait_ends(game))
    if seat == clock.mover:
        return _("⏰ **You're out of time.** They can claim the win until you move.")
    if clock.pace is Pace.DAILY:
        return _("Claim the win, or wait.")
    return _("Claim the win, or wait: a late move makes this a daily game.")


def new_pace(game: Game, view: PublicView, seat: int) -> str | None:
    """From a late move until the player who waited for it has made their own."""
    since = () if game.slowed_at is None else view.moves[game.slowed_at :]
    if game.slowed_at is not None and not since:  # It turned daily for want of its maker.
        if seat == game.clock.mover:
            return _("⏳ You weren't here, so this is now a **daily** game: 24 hours a turn.")
        said = _("⏳ They didn't come in time, so this is now a **daily** game: 24 hours a turn.")
        way_out = _("Until they come, you can end it at no cost, under **More**.")
        return said if game.absent_maker is None else f"{said} {way_out}"
    if {move.seat for move in since} == {seat}:
        return _("⏳ You moved late, so this is now a **daily** game: 24 hours a turn.")
    if {move.seat for move in since} == {1 - seat}:
        return _("⏳ They moved late, so this is now a **daily** game: 24 hours a turn.")
    return None


def is_called_back(game: Game, seat: int) -> bool:
    """Whether the game is waiting for this player to return, after an interruption."""
    return game.clock.awaits(seat) and not game.clock.is_up_for_claim


def waiting(game: Game, seat: int | None = None) -> str:
    """Whom the game is waiting for, until when, and what follows. Without a seat, for anyone."""
    return lines(_interruption(game, seat), _cut_off(game))


def _interruption(game: Game, seat: int | None) -> str | None:
    if (wait := game.clock.wait) is None or game.clock.is_up_for_claim:
        return None
    if wait.cause is Cause.RESTORE:
        said = [_("I was restored from a backup, so this game goes on from here, unrated.")]
    else:
        said = [_("Play was interrupted, but I'm back.")]
    if seat in wait.absent:
        said.append(_("Tap any button to go on. The wait ends {soon}.", soon=_wait_ends(game)))
    else:
        absent = listed([names(game)[it] for it in wait.absent])
        said.append(_("The wait for {names} ends {soon}.", names=absent, soon=_wait_ends(game)))
    if seat is not None and seat not in wait.absent:
        if wait.cause is Cause.SHORT_OUTAGE:
            said.append(_("Then their clock runs again."))
        else:
            said.append(_without_them(game))
    return "⏸️ " + " ".join(said)


def _cut_off(game: Game) -> str | None:
    if (gives_up_at := game.clock.gives_up_at()) is None:
        return None
    name, soon = names(game)[game.clock.mover], when(game.now.wall_at(gives_up_at))
    trying = _("⏸️ I can't reach {name}, and will stop trying {soon}.", name=name, soon=soon)
    return f"{trying} {_without_them(game)}"


def _without_them(game: Game) -> str:
    return _("Then they forfeit.") if game.round else _("Then the game ends with no result.")


def _wait_ends(game: Game) -> str:
    assert game.clock.wait is not None
    return when(game.now.wall_at(game.clock.wait.until))


def absences(game: Game) -> str:
    return lines(
        *(
            _("🌴 {name} is away until {time}.", name=name, time=when(until, "f"))
            for seat, name in enumerate(names(game))
            if (until := game.paused_until(seat))
        )
    )
