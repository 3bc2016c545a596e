"""The tutorial's screens. Its whole state is in its button ids: lesson, tasks done, and the tap."""

from contextlib import suppress

from bot.game.actions import Discard, parse_action
from bot.game.board import SEATS
from bot.game.cards import Unreadable
from bot.game.level import Level
from bot.game.score import score
from bot.render.advice import named
from bot.render.text import COLOURS, itemised
from bot.service.lessons import LESSONS, answer_to, position
from bot.store.messages import MAIN
from bot.ui.screen import Button, Rows, Screen, Style, button_id, lines
from bot.ui.screens import hand
from bot.ui.screens.board import with_board
from bot.ui.words import MARKS


def tutorial(number: int, done: int, tap: str) -> Screen:
    """`tap` is an action's notation, or a step such as the choice of a discard."""
    number %= len(LESSONS)
    lesson, nudge = LESSONS[number], None
    with suppress(Unreadable, IndexError):
        action, task = parse_action(tap), lesson.tasks[done]
        if action == answer_to(task):
            done += 1
        elif isinstance(action, Discard) and not isinstance(answer_to(task), Discard):
            nudge = f"🤔 No need to {named(action)} here: it would cost a point. Play a card."
        else:
            nudge = f"🤔 You could {named(action)}, but {task.nudge}"
    view = position(lesson, done).view(0)

    rows: Rows
    if done < len(lesson.tasks):
        ids = hand.Ids(
            lambda action: button_id("learn", number, done, action),
            lambda step: button_id("learn", number, done, step),
        )
        whole_hand = ("", [*hand.cards(view, ids), hand.other_actions(view, ids)])
        question, rows = hand.choice(view, tap, ids) or whole_hand
        body = lines(lesson.tasks[done].ask, question, nudge)
    elif number + 1 < len(LESSONS):
        body = f"✅ {lesson.moral}"
        rows = [[Button("Next", button_id("learn", number + 1, 0, MAIN), Style.GREEN)]]
    else:
        totals = [
            f"{MARKS[seat]} {COLOURS[seat]} **{score(view.public, seat).total}**: "
            + itemised(score(view.public, seat))
            for seat in SEATS
        ]
        body = lines(f"✅ {lesson.moral}", *totals, "**That is the whole game.** Ready?")
        rows = [[Button("Play an easy game", button_id("practice", Level.EASY), Style.GREEN)]]
    head = f"**Lesson {number + 1} of {len(LESSONS)}: {lesson.title}**"
    return with_board(("lesson", number), view.public, lines(head, body), rows)
