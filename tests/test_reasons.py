"""Every reason that a hint or a review can give, for any move, is checked against the position."""

import re
from collections import Counter
from dataclasses import replace
from math import prod

from bot.game.actions import Discard, Pass, Play
from bot.game.board import holder
from bot.game.cards import RANKS, TEMPO, WILD
from bot.game.effects import is_risky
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
        return self.depth(play) == 3 and self.public.turns_left != 1 and near(said, chance)

    def depth(self, play):
        return len(self.public.board[play.space].cards) + 1

    def locking_turns(self, play):
        """Each way that unseen cards could lock its space on their next turn, by the real rules."""
        after = self.position.after(play)
        if after.public.second_card:
            if not self.then:
                return []
            after = after.after(self.then)
        other, found = 1 - self.seat, []
        if after.public.to_move != other:
            return []
        hands = (self.unseen, self.hand) if other == 0 else (self.hand, self.unseen)
        start = replace(after, hands=hands)
        for first in self.their_plays(start):
            middle = start.after(first)
            if middle.public.board[play.space].locked:
                found.append([first])
            elif middle.public.second_card and len(middle.public.board[play.space].cards) == 3:
                found += [[first, it] for it in self.their_plays(middle) if it.space == play.space]
        return found

    def their_plays(self, position):
        return [it for it in legal_actions(position.view(1 - self.seat)) if isinstance(it, Play)]

    def lead(self, play):
        after = self.position.after(play).public
        return self.change(self.seat, after) - self.change(1 - self.seat, after)

    @property
    def play(self):
        """The one that a sentence is about."""
        return self.own if isinstance(self.action, Discard) else self.action

    @property
    def owner(self):
        return self.public.board[self.action.space].owner

    @property
    def stack(self):
        return self.after.board[self.action.space]

    @property
    def own(self):
        (play,) = self.plays([self.action.card])
        return play

    @property
    def is_wild(self):
        return self.action.space != self.action.card.rank

    def is_safe_once_drawn(self, card):
        """Really draw it, and see whether a button for it would have no warning."""
        rest, size = [it for it in self.unseen if it != card], self.public.hand_sizes[1 - self.seat]
        hands = (self.hand, tuple(rest[:size]))[:: -1 if self.seat else 1]
        drawn = replace(self.position, hands=hands, deck=(card, *rest[size:])).after(self.action)
        view = drawn.view(self.seat)
        return any(not is_risky(view, it) for it in self.plays([card]))

    def share_of_unseen(self, test):
        """Suits play no part, so one card stands for its rank."""
        holds = {rank: test(card) for rank, card in {it.rank: it for it in self.unseen}.items()}
        return sum(holds[it.rank] for it in self.unseen) / len(self.unseen)

    def is_on(self, space):
        return RANKS[self.play.space] == space

    def gains(self, points):
        return self.lead(self.action) == int(points)

    def wins(self, zone):
        return holder(self.after.board, zone) == self.seat != holder(self.public.board, zone)

    def breaks(self, zone):
        return holder(self.public.board, zone) == 1 - self.seat != holder(self.after.board, zone)

    def more_runs(self, seat):
        return len(runs(self.after.board, seat)) - len(runs(self.public.board, seat))


def near(said, chance):
    return abs(int(said) - 100 * chance) <= 1 and (int(said) == 100) == (chance == 1) and chance > 0


ADDS = r" and adds (\d+) to your lead"
DRAWS = r"For 1 point you draw another, and "
CLAIMS = {
    r"Your \w+ locks the space" + ADDS: lambda c, p: c.stack.locked and c.gains(p),
    r"Your \w+ wins the Wild zone" + ADDS: lambda c, p: c.wins(WILD) and c.gains(p),
    r"Your \w+ makes a run" + ADDS: lambda c, p: c.more_runs(c.seat) > 0 and c.gains(p),
    r"Your \w+ breaks their Wild zone" + ADDS: lambda c, p: c.breaks(WILD) and c.gains(p),
    r"Your \w+ breaks their run" + ADDS: lambda c, p: c.more_runs(1 - c.seat) < 0 and c.gains(p),
    r"Your \w+ breaks their Tempo" + ADDS: lambda c, p: c.breaks(TEMPO) and c.gains(p),
    r"Your \w+ wins Tempo, so you play a second card right away": lambda c: (
        c.wins(TEMPO) and c.after.second_card
    ),
    r"Your \w+ takes the space" + ADDS: lambda c, p: c.owner == 1 - c.seat and c.gains(p),
    r"Your \w+ claims the space" + ADDS: lambda c, p: c.owner is None and c.gains(p),
    r"Each card you're left with costs a point": lambda c: c.owner == c.seat,
    r"They could lock the (\w+), but that's a risk worth taking": lambda c, s: (
        c.is_on(s) and c.locking_turns(c.play)
    ),
    r"That spent a wild card where your (\w+) could have gone": lambda c, s: (
        c.is_on(s) and c.is_wild and c.play.space in [it.rank for it in c.hand]
    ),
    r"That spent a wild card without locking anything": lambda c: c.is_wild and not c.stack.locked,
    r"Your second card locks the space": lambda c: (
        c.position.after(c.action).after(c.then).public.board[c.action.space].locked
    ),
    r"They can't lock the (\w+) next turn": lambda c, s: c.is_on(s) and not c.locking_turns(c.play),
    r"The chance that they hold a card to lock the (\w+) is (\d+)%": lambda c, s, n: (
        c.is_on(s) and c.odds_are(c.play, n)
    ),
    r"With Tempo, they could play two cards on the (\w+) and lock it": lambda c, s: (
        c.is_on(s) and c.depth(c.play) == 2 and c.locking_turns(c.play)
    ),
    r"With Tempo, they could turn wild cards on and lock the (\w+)": lambda c, s: (
        c.is_on(s) and {it[0].space in WILD for it in c.locking_turns(c.play)} == {True}
    ),
    r"Your \w+ has nowhere to go": lambda c: not c.plays([c.action.card]),
    r"Your \w+ can never be played, so it will cost you a point anyway": lambda c: (
        c.public.board[c.action.card.rank].locked and c.action.card.rank not in WILD
    ),
    r"If you played your \w+, they could lock that space": lambda c: all(
        c.depth(it) in (2, 3) for it in c.plays([c.action.card])
    ),
    r"Your \w+ would add nothing to your lead": lambda c: (
        not any(map(c.lead, c.plays([c.action.card])))
    ),
    DRAWS + r"the chance that it locks is (\d+)%": lambda c, n: (
        near(n, sum(map(c.locks, c.unseen)) / len(c.unseen)) and not any(map(c.locks, c.hand))
    ),
    DRAWS + r"the chance that it's safe to play is (\d+)%": lambda c, n: near(
        n, c.share_of_unseen(c.is_safe_once_drawn)
    ),
    DRAWS + r"the deck runs out sooner": lambda c: c.after.deck_size == c.public.deck_size - 1,
    r"Your \w+ would add at most (\d+) to your lead right now": lambda c, p: (
        int(p) == max(map(c.lead, c.plays([c.action.card])))
    ),
    r"You can't play any of your cards, and passing is free": lambda c: (
        c.action == Pass() and not c.plays(c.hand)
    ),
}


def test_every_kind_of_reason_is_true_over_300_games():
    met = Counter()
    for seed in range(300):
        for position in random_game(seed, list(Ending)[seed % 2]).positions()[-2 - seed % 3 :: -3]:
            view = position.view(position.public.to_move)
            actions = legal_actions(view)
            rare = [it for it in actions if "With Tempo" in (advice.risk(view, it) or "")]
            some = (actions[seed % len(actions)], actions[-1 - seed % 5 % len(actions)])
            for action in (*some, *rare):
                after, then = position.after(action), None
                if after.public.second_card:
                    seconds = legal_actions(after.view(view.seat))
                    then = min(seconds, key=lambda it, space=action.space: it.space != space)
                case = Case(position, action, then)
                said = advice.reason(view, action, then)
                assert said.count(".") == 1 + isinstance(action, Discard)
                if not then:
                    wrong = [advice.fault(view, action, Pass(), None), advice.risk(view, action)]
                    said = " ".join(filter(None, [said, *wrong]))
                for sentence in said.removesuffix(".").split(". "):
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


def test_a_move_that_only_lacked_its_discard_is_told_so():
    view = random_game(1).positions()[0].view(0)
    play, other = (Play(card, card.rank) for card in (view.hand[0], view.hand[-1]))
    assert (
        advice.fault(view, play, Discard(other.card), play) == "A discard should have come first."
    )
    assert advice.fault(view, play, Discard(play.card), other) is None
