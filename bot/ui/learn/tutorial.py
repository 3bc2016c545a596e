"""The tutorial's screens. Its whole state is in its button ids."""

from functools import partial

from bot.game.actions import Action, Discard
from bot.game.board import SEATS
from bot.game.level import Level
from bot.game.score import score
from bot.game.view import PublicView
from bot.model.steps import Panel, Step
from bot.text.advice import named
from bot.text.catalogue import _
from bot.text.names import MARKS, colour
from bot.text.results import itemised
from bot.ui.learn import routes
from bot.ui.learn.lessons import LESSONS, Task, answer_to, position
from bot.ui.message.screen import Button, Rows, Screen, Style, lines
from bot.ui.play import hand
from bot.ui.play.board import with_board


def tutorial(number: int, done: int, tap: Action | Step) -> Screen:
    number %= len(LESSONS)
    lesson, nudge = LESSONS[number], None
    if isinstance(tap, Action) and done < len(lesson.tasks):
        if tap == answer_to(lesson.tasks[done]):
            done += 1
        else:
            nudge = _nudge(lesson.tasks[done], tap)
    view = position(lesson, done).view(0)

    rows: Rows
    if done < len(lesson.tasks):
        to = partial(routes.lesson, number, done)
        ids, step = hand.Ids(to, to), Panel.MAIN if isinstance(tap, Action) else tap
        whole_hand = ("", [*hand.cards(view, ids), hand.other_actions(view, ids)])
        question, rows = hand.choice(view, step, ids) or whole_hand
        body = lines(_(lesson.tasks[done].ask), question, nudge)
    elif number + 1 < len(LESSONS):
        body = "✅ " + _(lesson.moral)
        rows = [[Button(_("Next"), routes.lesson(number + 1, 0, Panel.MAIN), Style.GREEN)]]
    else:
        totals = [_total(view.public, seat) for seat in SEATS]
        body = lines("✅ " + _(lesson.moral), *totals, _("**That is the whole game.** Ready?"))
        rows = [[Button(_("Play an easy game"), routes.practice(Level.EASY), Style.GREEN)]]
    head = _(
        "**Lesson {lesson} of {lessons}: {title}**",
        lesson=number + 1,
        lessons=len(LESSONS),
        title=_(lesson.title),
    )
    return with_board(("lesson", number), view.public, lines(head, body), rows)


def _nudge(task: Task, action: Action) -> str:
    if isinstance(action, Discard) and not isinstance(answer_to(task), Discard):
        return _(
            "🤔 No need to {move} here: it would cost a point. Play a card.", move=named(action)
        )
    return _(task.nudge, move=named(action))


def _total(view: PublicView, seat: int) -> str:
    points = score(view, seat)
    return f"{MARKS[seat]} {colour(seat)} **{points.total}**: {itemised(points)}"
