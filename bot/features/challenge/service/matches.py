"""Going on from one game of a match to the next."""

from bot.game.board import SEATS
from bot.game.view import Reason
from bot.model.games import Game, Mode, Setup
from bot.model.news import News
from bot.service import games, showing
from bot.service.deal import Proposal, RollCall, deal
from bot.service.gate import Origin
from bot.service.refusals import Refused, Why
from bot.store import matches
from bot.store.database import Database, Transaction


async def go_on(tx: Transaction, news: News) -> bool:
    """Ask for the next game. Dealing it means asking Discord, which no transaction may wait for."""
    game = await games.get(tx, news.game_id or 0)
    if game.match is None or game.match.is_over:
        return True
    if game.called_off or _was_abandoned(game, news):
        await _stop(tx, game.match.id, game.id)
    else:
        await matches.set_due(tx, game.match.id, game.id)
    return True


def _was_abandoned(game: Game, news: News) -> bool:
    """One player didn't move for a week, and the other never came to claim the win."""
    on_time = game.result is not None and game.result.reason is Reason.TIMEOUT
    return on_time and not game.terms.pace.has_bank and news.user_id is None


async def deal_next(db: Database, roll_call: RollCall, match_id: int, last_id: int) -> None:
    async def propose(tx: Transaction) -> Proposal:
        last = await games.get(tx, last_id)
        if last.match is None or last.match.is_over:
            raise Refused(Why.STALE)
        setup = Setup(
            Mode.CHALLENGE,
            last.venue,
            last.terms,
            capped=last.asked.rated and not last.terms.rated,
            parent_id=last.parent_id,
            channel_lost=last.channel_lost,
            match_id=match_id,
            follows=last_id,
            asked_pace=last.asked.pace,
            yet_to_tap=SEATS if last.result and last.result.reason is Reason.TIMEOUT else (),
        )
        order = [player.id for player in reversed(last.players)]
        return Proposal(Origin.MATCH, setup, order, then=then)

    async def then(tx: Transaction, game_id: int) -> None:
        await matches.set_due(tx, match_id, None)
        await showing.changed(tx, last_id)

    try:
        await deal(db, propose, roll_call)
    except Refused:
        async with db.write() as tx:
            await _stop(tx, match_id, last_id)


async def _stop(tx: Transaction, match_id: int, last_id: int) -> None:
    await matches.stop(tx, match_id)
    await showing.changed(tx, last_id)
