"""A lesson's position, reached by playing a real game, so that it is one that can arise."""

from functools import cache

from bot.features.learn.lessons import Lesson
from bot.game.actions import Action, Discard, Pass, Play, parse_action
from bot.game.cards import DECK, Card, parse_card, parse_space
from bot.game.position import Position
from bot.game.record import Record
from bot.game.view import Ending


def position(lesson: Lesson, done: int) -> Position:
    """After the lesson's first `done` tasks. The learner is in seat 0."""
    current = _start(lesson)
    for task in lesson.tasks[:done]:
        for notation in filter(None, (task.answer, task.reply)):
            current = current.after(parse_action(notation))
    return current


@cache
def _start(lesson: Lesson) -> Position:
    return staged(lesson).positions()[-1]


def staged(lesson: Lesson) -> Record:
    """The lesson's game so far, with the deck stacked for it."""
    hand, other, draws = (
        [parse_card(it) for it in cards.split()]
        for cards in (lesson.hand, lesson.other, lesson.draws)
    )
    spare = [card for card in DECK if card not in hand + other + draws]
    deck, actions = list(DECK), list[Action]()

    def record() -> Record:
        return Record(Ending.PLAY_OUT, tuple(deck), tuple(actions))

    def swap(first: Card, second: Card) -> None:
        at, to = deck.index(first), deck.index(second)
        deck[at], deck[to] = second, first

    for word in lesson.played.split():
        action = _action(word, spare)
        now = record().positions()[-1]
        held = now.hands[now.public.to_move or 0]
        if not isinstance(action, Pass) and action.card not in held:
            swap(action.card, held[-1])
        actions.append(action)
    for pile, wanted in enumerate((hand, other, draws)):
        for place, card in enumerate(wanted):
            now = record().positions()[-1]
            swap(card, (*now.hands, now.deck)[pile][place])
    return record()


def _action(word: str, spare: list[Card]) -> Action:
    if word == "pass":
        return Pass()
    rank, _, space = word.removeprefix("-").partition(">")
    card = next(it for it in spare if it.rank == parse_space(rank))
    spare.remove(card)
    return Discard(card) if word.startswith("-") else Play(card, parse_space(space or rank))
