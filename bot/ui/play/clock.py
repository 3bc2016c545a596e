"""What a table and an alert say about the clock."""

from bot.game.board import SEATS
from bot.game.view import PublicView, SeatView
from bot.model.durations import MINUTE
from bot.model.games import Game, Pace, Stage
from bot.service.stopping import no_show_at
from bot.service.turns import REMINDER
from bot.text.catalogue import _
from bot.text.names import MARKS, names
from bot.text.phrases import when
from bot.ui.message.screen import lines


def is_last_call(game: Game, now: float) -> bool:
    """Whether the player to move has had their last reminder, and still has time."""
    clock, pace = game.clock, game.terms.pace
    was_reminded = not pace.has_bank or clock.deadline - clock.touched_at > REMINDER[pace]
    return clock.stage is Stage.EXPIRE and was_reminded and not game.is_overdue(now)


def may_claim(game: Game, now: float) -> bool:
    return game.is_overdue(now) and not game.terms.pace.has_bank


def banks(game: Game, view: PublicView, now: float) -> str | None:
    """As they stood when this was drawn. The move's deadline, beside it, counts down."""
    if not game.terms.pace.has_bank:
        return None
    left = [game.clock.deadline - now if seat == view.to_move else game.bank for seat in SEATS]
    return "⏱️ " + "\u00a0\u00a0\u00a0".join(
        f"{mark}\u00a0{_time(it, game.terms.pace)}" for mark, it in zip(MARKS, left, strict=True)
    )


def _time(seconds: float, pace: Pace) -> str:
    minutes, seconds = divmod(max(0, round(seconds)), MINUTE)
    if pace is Pace.RAPID:
        return f"{minutes}:{seconds:02}"
    if minutes < 24 * 60:
        return _("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)
    return _("{days} d {hours} h", days=minutes // 60 // 24, hours=minutes // 60 % 24)


def out_of_time(game: Game, view: SeatView, now: float) -> str | None:
    if not may_claim(game, now):
        return None
    if view.on_turn:
        return _("⏰ **You are out of time.** They may claim the win until you move.")
    if game.terms.pace is Pace.DAILY:
        return _("Claim the win, or wait.")
    return _("Claim the win, or wait: a late move makes this a daily game.")


def new_pace(game: Game, view: PublicView, seat: int) -> str | None:
    """For the player who waited for a late move, until they have made their own."""
    if game.slowed_at is None or any(it.seat == seat for it in view.moves[game.slowed_at :]):
        return None
    return _("⏳ They moved late, so this is now a **daily** game: 24 hours a turn.")


def absences(game: Game) -> str:
    return lines(
        *(
            _("🌴 {name} is away until {time}.", name=name, time=when(until, "f"))
            for seat, name in enumerate(names(game))
            if (until := game.paused_until(seat))
        )
    )


def show_up(game: Game, view: SeatView) -> str | None:
    if (free_at := no_show_at(game, view.public, 1 - view.seat)) is None:
        return None
    return _("Tap any button by {time} to show that you're here.", time=when(free_at, "T"))


def no_show(game: Game, view: SeatView) -> str | None:
    if (free_at := no_show_at(game, view.public, view.seat)) is None:
        return None
    return _(
        "They had been waiting a while. If they haven't come by {time}, you can leave at no cost.",
        time=when(free_at, "T"),
    )
