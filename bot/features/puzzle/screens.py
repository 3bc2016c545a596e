"""A puzzle on the real table, and the message that shares it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.ai.puzzles import Progress, State
from bot.features.puzzle import routes
from bot.features.puzzle.service.puzzles import PuzzleStanding
from bot.game.actions import Action
from bot.game.board import SEATS
from bot.game.position import Position
from bot.game.score import result
from bot.game.view import Reason
from bot.model.durations import DAY
from bot.model.puzzles import WEEK, day_of, grade_of
from bot.model.steps import Panel, Step
from bot.text.catalogue import _, ngettext
from bot.text.moves import ranks_of, told
from bot.text.names import as_text
from bot.text.phrases import when
from bot.ui.message.screen import Button, Rows, Screen, Style, lines, small
from bot.ui.play import hand, notes
from bot.ui.play.pictures import scoreline, with_board, with_table


def puzzle(
    standing: PuzzleStanding, progress: Progress, line: Sequence[Action], step: Step
) -> Screen:
    seat, public, who = progress.seat, progress.position.public, [_("Computer")] * 2
    latest = told(public.moves[len(public.moves) - progress.fresh :], who, seat)
    if progress.state is State.OPEN:
        body, rows = _open(standing, progress, line, step)
    elif progress.end:
        body = _missed(progress.end, seat)
        rows = [[Button(_("Try again"), routes.puzzle(standing.number), Style.GREEN)]]
    else:
        body, rows = _solved(standing)
        if result(public).reason is not Reason.SCORE:
            body = lines(_("The score is level, and the tie-break is yours."), body)
    text = lines(f"**{_title(standing.number)}**", scoreline(public, who, seat), latest, body)
    rows = [*rows, [] if line and progress.state is not State.SOLVED else _others(standing)]
    named = tuple(None if it == seat else who[it] for it in SEATS)
    view = progress.position.view(seat)
    screen = with_table(("puzzle", standing.number, *line), view, text, rows, named, step)
    return replace(screen, footer=_footer(standing))


def shared(name: str, standing: PuzzleStanding) -> Screen:
    solved = ngettext(
        "**{name}** solved it in {count} try.",
        "**{name}** solved it in {count} tries.",
        standing.attempt.misses + 1,
        name=as_text(name),
    )
    text = lines(_title(standing.number), solved, _streak(standing))
    return Screen(text, [[Button(_("Try it"), routes.puzzle(standing.number), Style.GREEN)]])


def posted(number: int, start: Progress, solvers: int) -> Screen:
    last = ngettext(
        "{count} member here solved the last one.",
        "{count} members here solved the last one.",
        solvers,
    )
    text = lines(f"**{_title(number)}**", _("**Only one move wins.** Find it."), last)
    rows = [[Button(_("Try it"), routes.puzzle(number), Style.GREEN)]]
    return with_board(("puzzle", number), start.position.public, text, rows)


def _title(number: int) -> str:
    stars = "★" * grade_of(number) + "☆" * (WEEK - grade_of(number))
    return _("🧩 Puzzle {number} {stars}", number=number, stars=stars)


def _open(
    standing: PuzzleStanding, progress: Progress, line: Sequence[Action], step: Step
) -> tuple[str, Rows]:
    view, so_far = progress.position.view(progress.seat), [str(it) for it in line]
    ids = hand.Ids(
        lambda action: routes.puzzle(standing.number, ",".join([*so_far, str(action)])),
        lambda to: routes.puzzle(standing.number, ",".join(so_far), to),
    )
    theirs = ranks_of(progress.position.hands[1 - view.seat]) or _("nothing")
    task = _("✅ Still winning. **Play on.**") if line else _("**Only one move wins.** Find it.")
    ask, rows = hand.choice(view, step, ids) or (task, hand.with_actions(view, ids))
    if not line and step is Panel.MAIN:
        ask = lines(ask, _streak(standing))
        if standing.attempt.solved:
            ask, rows = lines(_("✅ You have solved this one."), ask), [*rows, _share(standing)]
    key = []
    if standing.is_new:
        cost = _("A card left in hand costs 1.")
        key = [cost, notes.wild_note(view, is_new=True), notes.risk_note()]
    holds = _("Computer holds **{cards}**.", cards=theirs)
    return lines(holds, notes.turn_note(view), ask, *key), rows


def _missed(end: Position, seat: int) -> str:
    outcome = result(end.public)
    scores = {"mine": outcome.scores[seat], "theirs": outcome.scores[1 - seat]}
    if outcome.winner is None:
        return _("❌ With best play from there, it is only a draw at {mine} all.", **scores)
    if outcome.reason is Reason.SCORE:
        return _("❌ With best play from there, you lose {mine} to {theirs}.", **scores)
    return _("❌ With best play from there, you lose the tie-break at {mine} all.", **scores)


def _solved(standing: PuzzleStanding) -> tuple[str, Rows]:
    solved = ngettext(
        "🎉 **You win.** Solved in {count} try.",
        "🎉 **You win.** Solved in {count} tries.",
        standing.attempt.misses + 1,
    )
    return lines(solved, _streak(standing)), [_share(standing)]


def _share(standing: PuzzleStanding) -> list[Button]:
    return [Button(_("Share"), routes.share(standing.number), Style.GREEN)]


def _streak(standing: PuzzleStanding) -> str | None:
    if not (standing.streak and standing.attempt.on_the_day):
        return None
    return ngettext("🔥 Streak: {count} day", "🔥 Streak: {count} days", standing.streak)


def _others(standing: PuzzleStanding) -> list[Button]:
    number = standing.number
    buttons = [Button(_("Earlier"), routes.puzzle(number - 1))] if number > 1 else []
    return buttons if number == standing.today else [*buttons, Button(_("Today's"), routes.today())]


def _footer(standing: PuzzleStanding) -> str:
    notes = [] if standing.attempt.on_the_day else [_("Not for the streak")]
    if standing.solvers:
        solvers = ngettext(
            "{count} here has solved it", "{count} here have solved it", standing.solvers
        )
        notes.append(solvers)
    return small(*notes, _("Next puzzle {soon}", soon=when(day_of(standing.today + 1) * DAY)))
