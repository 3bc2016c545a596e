"""Every reason that a hint or a review can give, for any move, is checked against the position."""

import re
from collections import Counter
from dataclasses import replace
from math import prod

from bot.game.actions import Discard, Pass, Play
from bot.game.board import holder
from bot.game.cards import RANKS, TEMPO, WILD
from bot.game.legal import legal_actions
from bot.game.score import board_score, runs
from bot.game.view import Ending
from bot.text import advice
from tools.games import random_game


class Case:
    """A move, and what the real rules make of it."""

    def __init__(self, position, action, then):
        self.position, self.action, self.then = position, action, then
        self.public, self.seat = position.public, position.public.to_move
        self.hand = position.hands[self.seat]
        self.unseen = (*position.hands[1 - self.seat], *position.deck)
        self.after = position.after(action).public

    def plays(self, cards, public=None):
        public = replace(public or self.public, to_move=self.seat)
        view = replace(self.position.view(self.seat), public=public, hand=tuple(cards))
        return [it for it in legal_actions(view) if isinstance(it, Play)]

    def locks(self, card):
        return any(len(self.public.board[it.space].cards) == 3 for it in self.plays([card]))

    def lockers(self, play):
        after = self.position.after(play)
        wilds_on = (after.after(self.then) if self.then else after).public.wilds_on
        after = replace(after.public, wilds_on=wilds_on)
        return {it.card for it in self.plays(self.unseen, after) if it.space == play.space}

    def change(self, seat, after=None):
        boards = (self.public.board, (after or self.after).board)
        return board_score(boards[1], seat).total - board_score(boards[0], seat).total

    def odds_are(self, play, said):
        """Deal them their hand one card at a time."""
        blanks, size = (
            len(self.unseen) - len(self.lockers(play)),
            self.public.hand_sizes[1 - self.seat],
        )
        chance = 1 - prod((blanks - n) / (len(self.unseen) - n) for n in range(size))
        held = self.lockers(play) & set(self.position.hands[1 - self.seat])
        if said == "0":  # Only what they have just shown can make that sure.
            return not held and Pass() in [it.action for it in self.public.moves[-3:]]
        is_third = len(self.public.board[play.space].cards) == 2
        return is_third and self.public.turns_left != 1 and near(said, chance)

    @property
    def stack(self):
        return self.after.board[self.action.space]

    @property
    def own(self):
        (play,) = self.plays([self.action.card])
        return play

    def is_on(self, space):
        return RANKS[self.action.space] == space

    def gains(self, points):
        return self.change(self.seat) == int(points)

    def wins(self, zone):
        return holder(self.after.board, zone) == self.seat != holder(self.public.board, zone)

    def breaks(self, zone):
        return holder(self.public.board, zone) == 1 - self.seat != holder(self.after.board, zone)

    def more_runs(self, seat):
        return len(runs(self.after.board, seat)) - len(runs(self.public.board, seat))


def near(said, chance):
    return abs(int(said) - 100 * chance) <= 1 and (int(said) == 100) == (chance == 1) and chance > 0


CLAIMS = {
    r"Your \w+ locks the (\w+): \+(\d+)": lambda c, s, p: (
        c.stack.locked and c.is_on(s) and c.gains(p)
    ),
    r"Your \w+ wins the Wild zone: \+(\d+)": lambda c, p: c.wins(WILD) and c.gains(p),
    r"Your \w+ makes a run: \+(\d+)": lambda c, p: c.more_runs(c.seat) > 0 and c.gains(p),
    r"Your \w+ breaks their Wild zone: −(\d+) for them": lambda c, p: (
        c.breaks(WILD) and c.change(1 - c.seat) == -int(p)
    ),
    r"Your \w+ breaks their run: −(\d+) for them": lambda c, p: (
        c.more_runs(1 - c.seat) < 0 and c.change(1 - c.seat) == -int(p)
    ),
    r"Your \w+ breaks their Tempo": lambda c: c.breaks(TEMPO),
    r"Your \w+ wins Tempo, and a second card at once": lambda c: (
        c.wins(TEMPO) and c.after.second_card
    ),
    r"Your \w+ keeps the (\w+)": lambda c, s: (
        c.is_on(s) and c.public.board[c.action.space].owner == c.seat
    ),
    r"Your \w+ makes the (\w+) yours: \+(\d+)": lambda c, s, p: (
        c.is_on(s) and c.gains(p) and c.public.board[c.action.space].owner != c.seat
    ),
    r"It is no third card, so one more can't lock it": lambda c: len(c.stack.cards) < 3,
    r"Your second card locks it": lambda c: (
        c.position.after(c.action).after(c.then).public.board[c.action.space].locked
    ),
    r"It is a safe third card: none that you haven't seen can go there": lambda c: (
        len(c.stack.cards) == 3 and not c.lockers(c.action)
    ),
    r"It is a third card, and the chance that they hold one to lock it is (\d+)%": lambda c, n: (
        c.odds_are(c.action, n)
    ),
    r"It is a third card, but they have no turn left": lambda c: (
        len(c.stack.cards) == 3 and c.public.turns_left == 1
    ),
    r"Your (\w+) has no space to go on": lambda c, _: not c.plays([c.action.card]),
    r"Your \w+ would be a third card, and the chance that they hold one to lock it is (\d+)%": (
        lambda c, n: c.odds_are(c.own, n)
    ),
    r"Your \w+ would gain no points": lambda c: (
        not c.change(c.seat, c.position.after(c.own).public)
    ),
    r"The chance of drawing a card that locks is (\d+)%": lambda c, n: (
        near(n, sum(map(c.locks, c.unseen)) / len(c.unseen)) and not any(map(c.locks, c.hand))
    ),
    r"Played now, your \w+ would gain \+(\d+) at most": lambda c, p: (
        int(p)
        == max(c.change(c.seat, c.position.after(it).public) for it in c.plays([c.action.card]))
    ),
    r"None of your cards can be played, and a pass is free": lambda c: (
        c.action == Pass() and not c.plays(c.hand)
    ),
}


def test_every_kind_of_reason_is_true_over_300_games():
    met = Counter()
    for seed in range(300):
        for position in random_game(seed, list(Ending)[seed % 2]).positions()[-2 - seed % 3 :: -3]:
            view = position.view(position.public.to_move)
            actions = legal_actions(view)
            for action in (actions[seed % len(actions)], actions[-1 - seed % 5 % len(actions)]):
                after, then = position.after(action), None
                if after.public.second_card:
                    seconds = legal_actions(after.view(view.seat))
                    then = min(seconds, key=lambda it, space=action.space: it.space != space)
                case = Case(position, action, then)
                for sentence in advice.reason(view, action, then).removesuffix(".").split(". "):
                    (claim,) = (it for it in CLAIMS if re.fullmatch(it, sentence))
                    assert CLAIMS[claim](case, *re.fullmatch(claim, sentence).groups()), sentence
                    assert not isinstance(action, Discard) or position.deck
                    met[claim] += 1
    assert set(met) == set(CLAIMS)


def test_advice_covers_the_whole_turn():
    view = random_game(1).positions()[0].view(0)
    first, second = view.hand[0], view.hand[-1]
    assert advice.turn_text(Discard(first), Play(second, second.rank)) == (
        f"Discard the {RANKS[first.rank]}, then play the {RANKS[second.rank]} "
        "unless you draw better."
    )
