"""The tutorial: set positions on the real rules, each teaching one thing by doing it."""

from dataclasses import dataclass

from bot.game.actions import Action, parse_action
from bot.game.board import EMPTY_BOARD, Stack
from bot.game.cards import DECK, Card, parse_card, parse_space
from bot.game.position import HAND_SIZE, Position
from bot.game.view import Ending, PublicView
from bot.text.catalogue import N_


@dataclass(frozen=True, slots=True)
class Task:
    ask: str
    answer: str
    nudge: str  # for any other {move}
    reply: str = ""  # the opponent's


@dataclass(frozen=True, slots=True)
class Lesson:
    title: str
    board: str  # 7:O2 is two cards on the 7, Orange's on top
    hand: str
    tasks: tuple[Task, ...]
    moral: str
    other: str = ""  # cards that the opponent must hold, then
    draws: str = ""  # the top of the deck
    wilds_on: bool = False
    last_card: bool = False


LESSONS = (
    Lesson(
        N_("Take a space"),
        "7:O1",
        "2C 4C 7H 9D KS",
        (
            Task(
                N_(
                    "You are Blue. A card goes on the space of its rank, and whoever is on top "
                    "holds that space. Orange holds the 7: **take it**."
                ),
                "play 7H",
                N_("🤔 You could {move}, but Orange would keep the 7. Only a 7 goes there."),
            ),
        ),
        N_("The 7 is yours. You *take* their spaces and *claim* empty ones. Each is 1 point."),
    ),
    Lesson(
        N_("Lock it"),
        "4:B1 7:B2 9:O3",
        "2C 4C 6D 9D KS",
        (
            Task(
                N_(
                    "The pips under a space count its cards. The **fourth** card locks it for "
                    "good. **Lock a space.**"
                ),
                "play 9D",
                N_(
                    "🤔 You could {move}, but that isn't a fourth card. Look for the space with "
                    "three pips."
                ),
            ),
        ),
        N_("Locked! Nothing more goes on the 9, and it is worth 3 points instead of 1."),
    ),
    Lesson(
        N_("Mind the third card"),
        "4:O2 5:B2 8:O2 10:O2",
        "2C 4C 5H 8D 10S",
        (
            Task(
                N_(
                    "Play a third card, and your opponent may lock the space with the fourth. "
                    "**Find the one safe card.**"
                ),
                "play 2C",
                N_(
                    "🤔 You could {move}, but Orange could then play the fourth, and lock it. Pick "
                    "a space with fewer pips."
                ),
            ),
        ),
        N_("Safe. Much of the game is waiting for the other player to play a third card."),
    ),
    Lesson(
        N_("Make a run"),
        "5:B1 6:B1 7:O1 10:O1",
        "3H 7D 9C 10S QH",
        (
            Task(
                N_("Three spaces in a row, between 4 and 10, are a **run**. **Make one.**"),
                "play 7D",
                N_(
                    "🤔 You could {move}, but it makes no run. You hold the 5 and 6, so take a "
                    "space next to them."
                ),
            ),
        ),
        N_("A run is 5 points, or 10 if it is all locked. A second run is worth double."),
    ),
    Lesson(
        N_("Tempo"),
        "A:B1 2:B1 3:O1 8:O3",
        "3H 5C 8D 10S KS",
        (
            Task(
                N_("Hold A, 2 and 3, the **Tempo** zone, to play two cards a turn. **Win Tempo.**"),
                "play 3H",
                N_(
                    "🤔 You could {move}, but take the 3 first, and you can do that in the same "
                    "turn."
                ),
            ),
            Task(
                N_("Your second card comes at once. **Use it to lock a space.**"),
                "play 8D",
                N_("🤔 You could {move}, but the 8 has three cards. Lock it before Orange does."),
            ),
        ),
        N_("Tempo lasts until Orange takes one of the three. Lock all three for 10 points."),
    ),
    Lesson(
        N_("Wild cards"),
        "6:B2 J:B1 Q:B1 K:O1",
        "2C 4D 9S QH KS",
        (
            Task(
                N_("J, Q and K are the **Wild** zone: 10 points and a sixth card. **Win it.**"),
                "play KS",
                N_("🤔 You could {move}, but the K space is all that you lack. Take it with K♠."),
                reply="play 6D",
            ),
            Task(
                N_(
                    "Now every J, Q and K is **wild**, for both players: it may go on A to 10. "
                    "Orange just played a third card. **Lock it with your queen.**"
                ),
                "play QH 6",
                N_("🤔 You could {move}, but the 6 is there to be locked. Tap Q♥, then the 6."),
            ),
        ),
        N_("Once wilds are on they stay on, and every third card is riskier."),
        other="6D",
        draws="3H 8C",
    ),
    Lesson(
        N_("Discard"),
        "4:O2 5:O2 8:B2 9:O4 10:O3",
        "4C 5H 5D 8D 9C",
        (
            Task(
                N_(
                    "A wild card locked the 9, so your 9♣ is useless. Before you play, you may "
                    "swap one card for 1 point. **Tap Discard, and let it go.**"
                ),
                "discard 9C",
                N_(
                    "🤔 You could {move}, but it is the 9♣ that can never be played. Tap Discard, "
                    "then 9♣."
                ),
            ),
            Task(
                N_("You drew 10♥, and it is still your turn. **Use it.**"),
                "play 10H",
                N_("🤔 You could {move}, but 10♥ would lock the 10."),
            ),
        ),
        N_("A point well spent. Strong players discard several times a game."),
        draws="10H",
        wilds_on=True,
    ),
    Lesson(
        N_("The score"),
        "A:O4 2:O3 3:O4 4:O4 5:B4 6:O3 7:B4 8:O4 9:O4 10:B4 J:B4 Q:O3 K:O4",
        "QH",
        (
            Task(
                N_(
                    "When the deck runs out, hands are played out and the board is counted. You "
                    "are behind, with one wild card left. **Win the game.**"
                ),
                "play QH 6",
                N_(
                    "🤔 You could {move}, but a lock alone isn't enough. Which space also makes a "
                    "run with your 5 and 7?"
                ),
            ),
        ),
        N_(
            "You won. Only the final board counts, less 1 for each discard and each card "
            "left in hand."
        ),
        wilds_on=True,
        last_card=True,
    ),
)


def answer_to(task: Task) -> Action:
    return parse_action(task.answer)


def position(lesson: Lesson, done: int) -> Position:
    """The lesson's position after its first `done` tasks. The learner is in seat 0."""
    current = _set_up(lesson)
    for task in lesson.tasks[:done]:
        for notation in filter(None, (task.answer, task.reply)):
            current = current.after(parse_action(notation))
    return current


def _set_up(lesson: Lesson) -> Position:
    hand, other, draws = (
        tuple(map(parse_card, cards.split())) for cards in (lesson.hand, lesson.other, lesson.draws)
    )
    spare, board = [card for card in DECK if card not in hand + other + draws], list(EMPTY_BOARD)

    def card_for(space: int) -> Card:
        # If the rank has run out, the last card in the pack is a wild one.
        card = next((it for it in spare if it.rank == space), spare[-1])
        spare.remove(card)
        return card

    for stack in lesson.board.split():
        name, owner, depth = stack[:-3], stack[-2], stack[-1]
        cards = tuple(card_for(parse_space(name)) for _ in range(int(depth)))
        board[parse_space(name)] = Stack(cards, "BO".index(owner))
    discards: tuple[tuple[Card, ...], ...] = ((), ())
    if lesson.last_card:
        discards, spare = (tuple(spare[::2]), tuple(spare[1::2])), []
    else:
        other += tuple(spare.pop() for _ in range(HAND_SIZE - len(other)))
    deck, sizes = (*draws, *spare), (len(hand), len(other))
    public = PublicView(
        Ending.PLAY_OUT, tuple(board), len(deck), sizes, wilds_on=lesson.wilds_on, discards=discards
    )
    return Position(public, (hand, other), deck)
