"""The tutorial's screens. Its whole state is in its button ids."""

from dataclasses import replace
from functools import partial

from bot.features.learn import routes
from bot.features.learn.lessons import ADVANCED, BASICS, LESSONS, Task
from bot.features.learn.staging import position
from bot.game.actions import Action, Discard, Pass, Play, parse_action
from bot.game.level import Level
from bot.model.steps import Panel, Step
from bot.text.catalogue import _
from bot.text.results import breakdown
from bot.ui.message.screen import Button, Rows, Screen, Style, lines
from bot.ui.play import hand
from bot.ui.play.pictures import with_table


def tutorial(number: int, done: int, tap: Action | Step) -> Screen:
    number %= len(LESSONS)
    course = BASICS if number in BASICS else ADVANCED
    lesson, place, wrong = LESSONS[number], course.index(number), None
    if isinstance(tap, Action) and done < len(lesson.tasks):
        if _suitless(tap) == _suitless(parse_action(lesson.tasks[done].answer)):
            done += 1
        else:
            wrong = tap
    view = position(lesson, done).view(0)
    step = Panel.MAIN if isinstance(tap, Action) or done >= len(lesson.tasks) else tap
    rows: Rows
    if done < len(lesson.tasks):
        task, to = lesson.tasks[done], partial(routes.lesson, number, done)
        ids = hand.Ids(to, to)
        question, rows = hand.choice(view, step, ids) or ("", hand.with_actions(view, ids))
        body = lines(_(task.ask), question)
        if wrong:
            # It replaces the task, or it would push the words off the top of a phone.
            body = f"🤔 {_nudge(task, wrong)}"
    elif place + 1 < len(course):
        body = "✅ " + _(lesson.moral)
        rows = [[Button(_("Next"), routes.lesson(course[place + 1], 0, Panel.MAIN), Style.GREEN)]]
    elif course is ADVANCED:
        body = "✅ " + _(lesson.moral)
        rows = [[Button(_("Play a hard game"), routes.practice(Level.HARD), Style.GREEN)]]
    else:
        totals = breakdown(view.public, [_("You"), _("Computer")], view.seat)
        body = lines(
            "✅ " + _(lesson.moral), totals, _("**That's the whole game.** Ready to play?")
        )
        rows = [
            [Button(_("Play an easy game"), routes.practice(Level.EASY), Style.GREEN)],
            [advanced_button()],
        ]
    head = _(
        "**Lesson {lesson} of {lessons}: {title}**",
        lesson=place + 1,
        lessons=len(course),
        title=_(lesson.title),
    )
    who = (None, _("Computer"))
    return with_table(("lesson", number), view, lines(head, body), rows, who, step)


def advanced_button() -> Button:
    return Button(_("Advanced lessons"), routes.lesson(ADVANCED[0], 0, Panel.MAIN))


def _suitless(action: Action) -> Action:
    if isinstance(action, Pass):
        return action
    return replace(action, card=action.card._replace(suit="S"))


def _nudge(task: Task, action: Action) -> str:
    if isinstance(action, Discard) and isinstance(parse_action(task.answer), Play):
        return " ".join([_("You don't need to discard here."), _(task.ask)])
    return _(task.nudge)
