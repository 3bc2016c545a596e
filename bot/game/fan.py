"""How a hand is laid out. A card keeps its place, so that nothing moves under a thumb."""

from typing import NamedTuple

from bot.game.cards import Card


class Fan(NamedTuple):
    places: tuple[Card | None, ...] = ()  # None is waiting for a card to be drawn.
    new: tuple[Card, ...] = ()

    def after(self, spent: Card | None, drawn: tuple[Card, ...], draws_later: bool) -> "Fan":
        incoming = iter(drawn)
        places = [next(incoming, None) if it in (spent, None) else it for it in self.places]
        places += incoming
        return Fan(tuple(places if draws_later else filter(None, places)), drawn)
