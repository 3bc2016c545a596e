"""A result's picture, and the same in words: the points, the ratings and the record."""

from collections.abc import Sequence
from functools import partial

from bot.game.board import SEATS
from bot.game.score import score_shown
from bot.game.view import PublicView
from bot.model.games import Game
from bot.render.board import drawn_name
from bot.render.result import draw_result
from bot.text.catalogue import _
from bot.text.names import MARKS, bare, names
from bot.text.phrases import signed
from bot.text.results import breakdown, record_text
from bot.ui.message.screen import Picture, lines
from bot.ui.play.pictures import players


def result_picture(
    game: Game, view: PublicView, reader: int | None, record: tuple[int, int]
) -> Picture:
    assert game.result is not None
    winner, named = game.result.winner, players(game)
    who = [drawn_name(seat, named, reader) for seat in SEATS]
    if winner is None:
        # Translators: this and the other results are drawn large, in about 14 characters.
        headline = _("A draw")
    else:
        headline = _("You won!") if winner == reader else _("{name} won", name=who[winner])
    order = (reader or 0, 1 - (reader or 0))
    ratings, between = _ratings(game, who, reader), _record(who, reader, record)
    facts = (
        headline,
        "" if reader is None else "".join(ratings),
        winner if reader in (None, winner) else None,
        tuple((seat, who[seat], score_shown(view, seat)) for seat in order),
        " · ".join(ratings) if reader is None else between.rstrip("."),
    )

    def in_words(who: Sequence[str]) -> str:
        said = [*_ratings(game, who, reader), _record(who, reader, record)]
        return lines(breakdown(view, who, reader), *said)

    def alt() -> str:
        """With a name in each place that markdown and marks would have."""
        plain = (
            in_words(["{0}", "{1}"]).replace("**", "").translate({ord(it): None for it in MARKS})
        )
        return plain.format(*map(bare, named))

    draw = partial(draw_result, *facts)
    return Picture((game.id, reader), (facts, named), draw, alt, lambda: in_words(names(game)))


def _ratings(game: Game, who: Sequence[str], reader: int | None) -> list[str]:
    """The reader's own, or else both."""
    found = []
    for seat, player in enumerate(game.players):
        if player.rating is not None and player.rating_change is not None:
            rating = f"{player.rating} ({signed(player.rating_change)})"
            if seat == reader:
                found.append(_("Your rating is {rating}", rating=rating))
            elif reader is None:
                found.append(f"{who[seat]} {rating}")
    return found


def _record(who: Sequence[str], reader: int | None, record: tuple[int, int]) -> str:
    if reader is None or not any(record):
        return ""
    return record_text(who[1 - reader], record[reader], record[1 - reader])
