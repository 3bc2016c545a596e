"""What a player is told of which game this is, and of its channel."""

from bot.model.games import Game, Lost
from bot.text.catalogue import _
from bot.text.phrases import channel_link
from bot.text.series import part_of
from bot.text.terms import term_name


def about(game: Game, is_in_its_channel: bool) -> list[str | None]:
    """For a line of small print."""
    name = _("Game {game}", game=game.id)
    if game.level:
        return [name, term_name(game.level)]
    where = None if is_in_its_channel else channel_link(game.venue.channel_id)
    return [name, where, part_of(game), None if game.terms.rated else _("unrated")]


def lost_channel(game: Game) -> str | None:
    if game.channel_lost is Lost.UNINVITED:
        said = _("I'm not in that private thread. Mention me there to add me.")
        return said if game.result else " ".join([said, _("Until then, the game goes on here.")])
    if game.channel_lost and not game.result:
        return _("I can't post in that channel for now, so the game goes on here.")
    if game.channel_lost and game.called_off is None:
        return _("I can't post in that channel for now, and a rematch needs it.")
    return None
