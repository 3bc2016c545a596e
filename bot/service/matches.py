"""Going on from one game of a match to the next."""

from bot.model.games import Game, Mode, Setup
from bot.model.news import News
from bot.service import games
from bot.service.finish import no_show
from bot.service.start import start_game
from bot.store import blocks, matches, messages, servers
from bot.store import games as stored_games
from bot.store.database import Transaction


async def go_on(tx: Transaction, news: News) -> bool:
    game = await games.get(tx, news.game_id or 0)
    if game.match is None or game.match.is_over:
        return True
    order, guild_id = [it.id for it in reversed(game.players)], game.venue.guild_id
    if await _must_stop(tx, game):
        await matches.stop(tx, game.match.id)
    else:
        # The daily cap was settled at the start. A bar is a moderator's, and holds at once.
        barred = [await servers.is_barred(tx, guild_id, it) for it in order]
        rated = game.terms.rated and not any(barred)
        busy = [await stored_games.is_playing_in(tx, it, game.venue.channel_id) for it in order]
        setup = Setup(
            Mode.CHALLENGE,
            game.venue,
            game.terms._replace(rated=rated),
            capped=game.asked.rated and not rated,
            parent_id=game.parent_id,
            shares_channel=any(busy),
            match_id=game.match.id,
            asked_pace=game.asked.pace,
        )
        await start_game(tx, setup, order, present=news.user_id)
    await messages.redraw(tx, game.id)
    return True


async def _must_stop(tx: Transaction, game: Game) -> bool:
    """Nobody is dealt into a game that they have walked away from, or couldn't be offered."""
    if (
        game.called_off
        or game.excused
        or game.has_former_player
        or await no_show(tx, game) is not None
    ):
        return True
    first, second = (it.id for it in game.players)
    for one, other in ((first, second), (second, first)):
        if await servers.is_banned(tx, game.venue.guild_id, one) or await blocks.has_blocked(
            tx, one, other
        ):
            return True
    return False
