"""What a player can do, and its notation.

>>> str(parse_action("Play js 5"))
'play JS 5'
"""

from dataclasses import dataclass
from functools import lru_cache

from bot.game.cards import RANKS, Card, Unreadable, parse_card, parse_space


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    space: int

    def __str__(self) -> str:
        elsewhere = "" if self.space == self.card.rank else f" {RANKS[self.space]}"
        return f"play {self.card}{elsewhere}"


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


Action = Play | Discard | Pass


@lru_cache(maxsize=512)
def parse_action(text: str) -> Action:
    match text.lower().split():
        case ["play", name]:
            card = parse_card(name)
            return Play(card, card.rank)
        case ["play", name, space]:
            return Play(parse_card(name), parse_space(space))
        case ["discard", name]:
            return Discard(parse_card(name))
        case ["pass"]:
            return Pass()
    raise Unreadable(
        f"{text[:30]!r} is not an action; write 'play 7H', 'play JS 5', 'discard 9C' or 'pass'"
    )
