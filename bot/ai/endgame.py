"""The ending, solved exactly. Once the deck is empty, every unseen card is in the other hand."""

from contextlib import suppress
from typing import NamedTuple

from bot.ai.tally import TEMPO_MASK, WILD_MASK, masks, points
from bot.game.actions import Action, Pass, Play
from bot.game.board import LOCK_DEPTH
from bot.game.cards import WILD
from bot.game.view import SeatView

Hand = tuple[int, ...]
# The mover's hand, the other's, their spaces, the locked ones, every space's depth in three bits,
# whether wilds are on, whether this is Tempo's second card, and the turns left (-1: no limit).
State = tuple[Hand, Hand, int, int, int, int, bool, bool, int]
Placing = tuple[int, int]  # a rank, and its space
WORK = 100_000  # positions; under half a second
POLISH = 2_000  # of those, once the result is known, to find the best margin
_FAR = 512
_ORDER = (1, 1, 2, 0)  # by depth: locks first and third cards last, to cut the search short


class OutOfWork(Exception):
    pass


class Solution(NamedTuple):
    action: Action
    result: float | None  # 1, 0.5 or 0 under best play; None if that is too deep to know


def solve(
    view: SeatView, actions: list[Action], work: int = WORK, polish: int = POLISH
) -> Solution:
    """The action with the best result, then margin. If work runs out, the best found so far.

    Where several are as good, the earliest: list the most promising first.
    """
    solver, best, result = Solver(view, work), actions[0], None

    def first_to_reach(goal: int) -> Action | None:
        return next((it for it in actions if solver.reaches(it, goal)), None)

    with suppress(OutOfWork):
        for best in actions:  # If work runs out, those before this one can't win, and it might.
            if solver.reaches(best, 1):
                result, low, high = 1.0, 1, _FAR
                break
        else:
            best = actions[0]
            if drawing := first_to_reach(0):
                return Solution(drawing, 0.5)
            result, low, high = 0.0, -_FAR, -1
        solver.work = polish
        while low < high:
            goal = (low + high + 1) // 2
            if found := first_to_reach(goal):
                best, low = found, goal
            else:
                high = goal - 1
    return Solution(best, result)


def result_after(view: SeatView, action: Action, work: int = WORK) -> float | None:
    """1, 0.5 or 0: what best play makes of the game after `action`. None if that is too deep."""
    solver = Solver(view, work)
    with suppress(OutOfWork):
        return 1.0 if solver.reaches(action, 1) else 0.5 * solver.reaches(action, 0)
    return None


def _placings(hand: Hand, locked: int, wilds_on: bool) -> list[Placing]:
    placings = []
    for rank in dict.fromkeys(hand):
        if not locked >> rank & 1:
            placings.append((rank, rank))
        if wilds_on and rank >= WILD.start:
            placings += [(rank, space) for space in range(WILD.start) if not locked >> space & 1]
    return placings


def _after(state: State, placing: Placing) -> tuple[State, bool]:
    """The state after a card, and whether the same player moves in it."""
    hand, other, mine, theirs, locked, depths, wilds_on, second, turns = state
    rank, space = placing
    at, bit = hand.index(rank), 1 << space
    hand, mine, theirs = hand[:at] + hand[at + 1 :], mine | bit, theirs & ~bit
    depths += 1 << 3 * space
    if depths >> 3 * space & 7 == LOCK_DEPTH:
        locked |= bit
        if space >= WILD.start:
            # With their own space locked, wild cards are all alike, and one will do for any.
            hand, other = _merged(hand, locked), _merged(other, locked)
    wilds_on = wilds_on or mine & WILD_MASK == WILD_MASK
    if not second and mine & TEMPO_MASK == TEMPO_MASK and _placings(hand, locked, wilds_on):
        return (hand, other, mine, theirs, locked, depths, wilds_on, True, turns), True
    turns = turns - (turns > 0)
    return (other, hand, theirs, mine, locked, depths, wilds_on, False, turns), False


class Solver:
    """Alpha-beta search. A value is four times the mover's final margin, plus 1 for a tie-break."""

    def __init__(self, view: SeatView, work: int) -> None:
        public, seat = view.public, view.seat
        other = tuple(rank for rank, count in enumerate(view.unseen()) for _ in range(count))
        self._start: State = (
            tuple(sorted(card.rank for card in view.hand)),
            other,
            *masks(public.board, seat),
            sum(len(stack.cards) << 3 * space for space, stack in enumerate(public.board)),
            public.wilds_on,
            public.second_card,
            public.turns_left or -1,
        )
        self._spared = 4 * (len(public.discards[1 - seat]) - len(public.discards[seat]))
        self.work = work
        self._known: dict[State, tuple[int, int, Placing | None]] = {}

    def reaches(self, action: Action, value: int) -> bool:
        """Whether best play after this card gets at least `value`. Raises OutOfWork."""
        value -= self._spared
        if isinstance(action, Pass):
            return self._search(self._start, value) >= value
        assert isinstance(action, Play)  # With no deck, there is no discard.
        return self._through(self._start, (action.card.rank, action.space), value) >= value

    def _through(self, state: State, placing: Placing, goal: int) -> int:
        following, same = _after(state, placing)
        return self._search(following, goal) if same else -self._search(following, 1 - goal)

    def _search(self, state: State, goal: int) -> int:
        """A lower bound on the value if that is at least `goal`, otherwise an upper bound."""
        self.work -= 1
        if self.work < 0:
            raise OutOfWork
        low, high, first = self._known.get(state, (-_FAR, _FAR, None))
        if low >= goal or high < goal:
            return low if low >= goal else high
        hand, other, mine, theirs, locked, depths, wilds_on, _, turns = state
        placings = _placings(hand, locked, wilds_on) if turns else []
        if not placings:
            if not turns or not _placings(other, locked, wilds_on):
                return _final(state)
            turns -= turns > 0
            passed = (other, hand, theirs, mine, locked, depths, wilds_on, False, turns)
            return -self._search(passed, 1 - goal)

        placings.sort(key=lambda it: _ORDER[depths >> 3 * it[1] & 7] - 9 * (it == first))
        best = -_FAR
        for placing in placings:
            best = max(best, self._through(state, placing, goal))
            if best >= goal:
                self._known[state] = (best, high, placing)
                return best
        self._known[state] = (low, best, first)
        return best


def _final(state: State) -> int:
    hand, other, mine, theirs, locked = state[:5]
    margin = points(mine, locked) - points(theirs, locked) + len(other) - len(hand)
    zone = (mine & WILD_MASK == WILD_MASK) - (theirs & WILD_MASK == WILD_MASK)
    tie_break = zone or (mine & locked).bit_count() - (theirs & locked).bit_count()
    return 4 * margin + (tie_break > 0) - (tie_break < 0)


def _merged(hand: Hand, locked: int) -> Hand:
    spare = [rank for rank in WILD if locked >> rank & 1]
    return tuple(sorted(spare[0] if rank in spare else rank for rank in hand))
