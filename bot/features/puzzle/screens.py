"""A puzzle on the real table, and the message that shares it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.ai.puzzles import Progress, State
from bot.features.puzzle import routes
from bot.features.puzzle.service.puzzles import PuzzleStanding
from bot.game.actions import Action, Play
from bot.game.board import SEATS
from bot.game.outlook import best
from bot.game.position import Position
from bot.game.score import result
from bot.game.view import Reason, SeatView
from bot.model.durations import DAY
from bot.model.puzzles import WEEK, day_of, grade_of
from bot.model.steps import Hint, Panel, Step, WildChoice
from bot.render.film import draw_film
from bot.text.advice import reason, turn_text
from bot.text.catalogue import _, ngettext
from bot.text.moves import ranks_of, told
from bot.text.names import as_text
from bot.text.phrases import when
from bot.ui.message.screen import Button, Rows, Screen, Style, lines, small
from bot.ui.play import hand, notes
from bot.ui.play.pictures import scoreline, with_board, with_table

REFUTATION_MS = 1800  # for each card, which is long enough to see what it did


def puzzle(
    standing: PuzzleStanding,
    progress: Progress,
    line: Sequence[Action],
    step: Step,
    solution: Action | None = None,
) -> Screen:
    seat, public, who = progress.seat, progress.position.public, [_("Computer")] * 2
    latest = told(public.moves[len(public.moves) - progress.fresh :], who, seat)
    if progress.state is State.OPEN:
        body, rows = _open(standing, progress, line, step, solution)
    elif progress.refutation:
        body = _missed(progress.position, seat)
        rows = [[Button(_("Try again"), routes.puzzle(standing.number), Style.GREEN)]]
        if not standing.attempt.revealed:
            rows = [*rows, [Button(_("Show the solution"), routes.solution(standing.number))]]
    else:
        body, rows = _solved(standing)
        if result(public).reason is not Reason.SCORE:
            body = lines(_("The scores are level, but you win the tie-break."), body)
    score = None if progress.refutation else scoreline(public, who, seat)
    text = lines(f"**{_title(standing.number)}**", latest, score, body)
    if progress.state is State.SOLVED or (not line and step is Panel.MAIN):
        rows = [*rows, _others(standing)]
    named = tuple(None if it == seat else who[it] for it in SEATS)
    view = progress.position.view(seat)
    key = _key(view) if standing.is_new and progress.state is State.OPEN else None
    screen = with_table(("puzzle", standing.number, *line), view, text, rows, named, step)
    if progress.refutation and screen.picture:
        views = [it.public for it in progress.refutation]
        draw = partial(draw_film, views, named, seat, REFUTATION_MS)
        screen = screen._replace(
            picture=replace(screen.picture, draw=draw, is_quick=False, is_film=True)
        )
    return screen._replace(footer=lines(key, _footer(standing)))


def shared(name: str, standing: PuzzleStanding) -> Screen:
    solved = ngettext(
        "**{name}** solved it in {count} try.",
        "**{name}** solved it in {count} tries.",
        standing.attempt.misses + 1,
        name=as_text(name),
    )
    if not standing.attempt.misses:
        solved = _("**{name}** solved it on the first try.", name=as_text(name))
    text = lines(_title(standing.number), solved, _streak(standing))
    return Screen(text, [[Button(_("Try it"), routes.puzzle(standing.number), Style.GREEN)]])


def posted(number: int, start: Progress, solvers: int) -> Screen:
    last = ngettext(
        "{count} member here solved the last one.",
        "{count} members here solved the last one.",
        solvers,
    )
    task = _("**Only one move wins.** Can you find it?")
    text = lines(f"**{_title(number)}**", task, last if solvers else None)
    rows = [[Button(_("Try it"), routes.puzzle(number), Style.GREEN)]]
    return with_board(("puzzle", number), start.position.public, text, rows)


def _title(number: int) -> str:
    stars = "★" * grade_of(number) + "☆" * (WEEK - grade_of(number))
    return _("🧩 Puzzle {number} {stars}", number=number, stars=stars)


def _open(
    standing: PuzzleStanding,
    progress: Progress,
    line: Sequence[Action],
    step: Step,
    solution: Action | None,
) -> tuple[str, Rows]:
    view, so_far = progress.position.view(progress.seat), [str(it) for it in line]
    ids = hand.Ids(
        lambda action: routes.puzzle(standing.number, ",".join([*so_far, str(action)])),
        lambda to: routes.puzzle(standing.number, ",".join(so_far), to),
    )
    if theirs := progress.position.hands[1 - view.seat]:
        holds = _("The computer has **{cards}** left.", cards=ranks_of(theirs))
    else:
        holds = _("The computer has no cards left.")
    if solution:
        task = f"{hand.HINTED} **{turn_text(solution)}** {reason(view, solution)}"
        if isinstance(solution, Play) and step == WildChoice(solution.card):
            step = Hint(len(view.public.moves), solution)
    elif line:
        task = _("✅ You can still win. **Keep going.**")
    elif standing.attempt.solved:
        task = _("✅ You've solved this one. **Only one move wins.**")
    else:
        task = _("**Only one move wins.** Can you find it?")
    ask, rows = hand.choice(view, step, ids) or (task, hand.with_actions(view, ids, hint=solution))
    if not line and step is Panel.MAIN:
        ask = lines(ask, _streak(standing))
        rows = [*rows, _share(standing) if standing.attempt.solved else []]
    return lines(" ".join(filter(None, [holds, notes.turn_note(view)])), ask), rows


def _key(view: SeatView) -> str:
    """For a newcomer, and only of what is on show."""
    is_risky = any(it and it.is_risky for it in (best(view, card) for card in view.hand))
    said = [
        _("A card's number is what it adds to your lead."),
        _("Each card you're left with costs a point."),
        notes.wild_note(view, is_new=True),
        notes.risk_note() if is_risky else None,
    ]
    return small(" ".join(filter(None, said)))


def _missed(end: Position, seat: int) -> str:
    outcome = result(end.public)
    scores = {"mine": outcome.scores[seat], "theirs": outcome.scores[1 - seat]}
    if outcome.winner is None:
        return _("❌ Even with best play, you only draw, at {mine} all.", **scores)
    if outcome.reason is Reason.SCORE:
        return _("❌ Even with best play, you lose {mine} to {theirs}.", **scores)
    return _("❌ Even with best play, you lose the tie-break at {mine} all.", **scores)


def _solved(standing: PuzzleStanding) -> tuple[str, Rows]:
    if not standing.attempt.solved:
        return _("**That's the win.** You saw the solution, so it doesn't count as solved."), []
    solved = ngettext(
        "🎉 **You win!** You solved it in {count} try.",
        "🎉 **You win!** You solved it in {count} tries.",
        standing.attempt.misses + 1,
    )
    if not standing.attempt.misses:
        solved = _("🎉 **You win!** You solved it on your first try.")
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
    if number + 1 < standing.today:
        buttons.append(Button(_("Later"), routes.puzzle(number + 1)))
    return buttons if number == standing.today else [*buttons, Button(_("Today's"), routes.today())]


def _footer(standing: PuzzleStanding) -> str:
    said = [
        None if standing.attempt.on_the_day else _("This one doesn't count for your streak."),
        _solvers(standing),
        _("The next puzzle comes {soon}.", soon=when(day_of(standing.today + 1) * DAY)),
    ]
    return small(" ".join(filter(None, said)))


def _solvers(standing: PuzzleStanding) -> str | None:
    if not standing.solvers:
        return None
    if standing.attempt.solved and standing.solvers == 1:
        return _("You're the first here to solve it.")
    return ngettext(
        "{count} member here has solved it.",
        "{count} members here have solved it.",
        standing.solvers,
    )
