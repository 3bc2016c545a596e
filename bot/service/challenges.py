"""From a challenge to a dealt game."""

from dataclasses import replace

from bot.model.challenges import Challenge, State
from bot.model.durations import DAY, MINUTE
from bot.model.games import Mode, Pace, Setup, Terms, Venue
from bot.model.messages import Address, Kind
from bot.model.people import Person
from bot.service import fairness, games
from bot.service.refusals import Refused, Why
from bot.service.start import by_lot, start_game, wants_thread
from bot.store import blocks, challenges, matches, messages, notices, people, servers, stats
from bot.store.database import Database, Reader, Transaction

LASTS = {Pace.LIVE: 10 * MINUTE, Pace.DAILY: DAY, Pace.RAPID: 10 * MINUTE, Pace.SLOW: DAY}
MAX_A_MINUTE = 5
MAX_OPEN = 10
A_WHILE = MINUTE
# The command's own reply is the prompt. If we die before that is noted, delivery takes over.
REPLY_WITHIN = 10


class WouldBeUnrated(Exception):
    """Whoever accepts expects a rated game, and the pair has had its rated games for the day."""


class AlreadyAccepted(Exception):
    """By this same player: a double tap."""

    def __init__(self, game_id: int | None) -> None:
        self.game_id = game_id or 0


async def find(db: Reader, challenge_id: int) -> Challenge | None:
    return await challenges.load(db, challenge_id)


async def issue(
    db: Database,
    venue: Venue,
    terms: Terms,
    by: Person,
    opponent: Person | None,
    reply: Address,
    best_of: int = 1,
) -> Challenge:
    async with db.write() as tx:
        for person in filter(None, (by, opponent)):
            await people.remember(tx, venue.guild_id, person)
        challenge = await create(
            tx, venue, terms, by.id, opponent.id if opponent else None, best_of=best_of
        )
        await messages.want_prompt(tx, challenge.id, tx.now + REPLY_WITHIN, reply)
    return challenge


async def rematch(
    db: Database, game_id: int, who: Person, posting: bool, accepting: bool
) -> Challenge:
    """Offer a rematch, or find the other player's offer. With `posting`, the caller posts it."""
    async with db.write() as tx:
        game = await games.get(tx, game_id)
        other = game.players[1 - games.seat_in(game, who.id)].id
        if game.result is None or (game.match and not game.match.is_over):
            raise Refused(Why.STILL_LIVE)
        if game.mode is not Mode.CHALLENGE or game.has_former_player:
            raise Refused(Why.NO_SUCH_GAME)
        if under_way := await challenges.rematch_under_way(tx, game_id):
            raise AlreadyAccepted(under_way.game_id)
        if game.rematch and game.rematch.by == other:
            return await _open(tx, game.rematch.challenge_id)
        if accepting and not game.rematch:
            raise Refused(Why.CHALLENGE_CLOSED)
        best_of = game.match.best_of if game.match else 1
        offer = await create(tx, game.venue, game.asked, who.id, other, game_id, best_of=best_of)
        due_at = tx.now + (REPLY_WITHIN if posting else 0)
        await messages.want_prompt(tx, offer.id, due_at, Address(game.venue.channel_id, None))
        await messages.redraw(tx, game_id)
    return offer


async def accept(db: Database, challenge_id: int, who: Person, rated: bool | None = None) -> int:
    """`rated` is what the player was told, if they haven't read it on the challenge itself."""
    async with db.write() as tx:
        challenge = await challenges.load(tx, challenge_id)
        if challenge and await _was_accepted_by(tx, challenge, who.id):
            raise AlreadyAccepted(challenge.game_id)
        challenge = await _open(tx, challenge_id)
        guild_id, by = challenge.venue.guild_id, challenge.challenger_id
        if who.id == by:
            raise Refused(Why.OWN_CHALLENGE)
        if challenge.opponent_id not in (None, who.id):
            raise Refused(Why.NOT_CHALLENGED)
        if challenge.terms.rated and rated is False:
            challenge = replace(challenge, terms=challenge.terms._replace(rated=False), capped=True)
        await fairness.check_free(tx, challenge.venue, challenge.terms, who.id, by)
        if rated and challenge.capped:
            raise WouldBeUnrated
        if challenge.terms.rated and await fairness.is_capped(tx, guild_id, who.id, by):
            raise WouldBeUnrated
        return await start(tx, challenge, who)


async def check_server(
    db: Database, challenge_id: int, guild_id: int | None, user_id: int
) -> Challenge:
    """A challenge is answered on its own server, or in a DM by the one whom it names."""
    challenge = await challenges.load(db, challenge_id)
    if challenge is None or not (
        challenge.venue.guild_id == guild_id if guild_id else challenge.opponent_id == user_id
    ):
        raise Refused(Why.CHALLENGE_CLOSED)
    return challenge


async def decline(db: Database, challenge_id: int, user_id: int) -> None:
    async with db.write() as tx:
        challenge = await _open(tx, challenge_id)
        if user_id != challenge.opponent_id:
            own = user_id == challenge.challenger_id
            raise Refused(Why.OWN_CHALLENGE if own else Why.NOT_CHALLENGED)
        await close(tx, challenge, State.DECLINED)


async def block(db: Database, challenge_id: int, who: Person) -> Challenge:
    """Block whoever made a challenge. In public, that looks like any decline."""
    async with db.write() as tx:
        challenge = await challenges.load(tx, challenge_id)
        if challenge is None or challenge.challenger_id < 0:
            raise Refused(Why.CHALLENGE_CLOSED)
        if who.id == challenge.challenger_id:
            raise Refused(Why.OWN_CHALLENGE)
        if challenge.opponent_id not in (None, who.id):
            raise Refused(Why.NOT_CHALLENGED)
        if who.name:
            await people.remember(tx, challenge.venue.guild_id, who)
        await blocks.set_blocked(tx, who.id, challenge.challenger_id, True)
        for it in await challenges.made_to(tx, challenge.challenger_id, who.id):
            if it.state is State.OPEN:
                await close(tx, it, State.DECLINED)
        await close_impossible(tx, who.id)
    return challenge


async def cancel(db: Database, challenge_id: int, user_id: int) -> None:
    async with db.write() as tx:
        challenge = await _open(tx, challenge_id)
        if user_id != challenge.challenger_id:
            raise Refused(Why.NOT_CHALLENGER)
        await close(tx, challenge, State.CANCELLED)


async def close(
    tx: Transaction, challenge: Challenge, state: State, game_id: int | None = None
) -> None:
    await challenges.close(tx, challenge.id, state, game_id)
    await messages.redraw_prompt(tx, challenge.id)
    if challenge.rematch_of is not None:
        await messages.redraw(tx, challenge.rematch_of)
    if challenge.opponent_id is None:
        await _end_wait(tx, challenge, state)


async def _end_wait(tx: Transaction, challenge: Challenge, state: State) -> None:
    guild_id, channel_id, _ = challenge.venue
    await notices.redraw_lobby(tx, guild_id)
    await notices.redraw(tx, Kind.CALL, guild_id, challenge.id)
    if state is State.EXPIRED:
        await stats.count_miss(tx, guild_id)
    is_lost = state is State.LAPSED and challenge.queued
    if is_lost and not await messages.is_watched(tx, challenge.id):
        await notices.post(tx, Kind.LOST_PLACE, guild_id, channel_id, subject=challenge.id)


async def close_impossible(tx: Transaction, user_id: int) -> None:
    """Close a player's challenges, made or received, that would now be refused if accepted."""
    for it in await challenges.open_involving(tx, user_id):
        try:
            await fairness.check_free(tx, it.venue, it.terms, it.challenger_id, it.opponent_id)
        except Refused:
            await close(tx, it, State.LAPSED)


async def _was_accepted_by(tx: Transaction, challenge: Challenge, user_id: int) -> bool:
    if challenge.game_id is None or user_id == challenge.challenger_id:
        return False
    return (await games.get(tx, challenge.game_id)).seat_of(user_id) is not None


async def _open(tx: Transaction, challenge_id: int) -> Challenge:
    challenge = await challenges.load(tx, challenge_id)
    if challenge is None or challenge.state is not State.OPEN or challenge.expires_at <= tx.now:
        raise Refused(Why.CHALLENGE_CLOSED)
    return challenge


async def create(
    tx: Transaction,
    venue: Venue,
    terms: Terms,
    by: int,
    opponent: int | None,
    rematch_of: int | None = None,
    queued: bool = False,
    best_of: int = 1,
) -> Challenge:
    if by == opponent:
        raise Refused(Why.SELF)
    if opponent is not None and not (await people.settings(tx, opponent)).challenges:
        raise Refused(Why.UNAVAILABLE)
    await fairness.check_free(tx, venue, terms, by, opponent)
    waiting = await challenges.open_by(tx, by)
    for it in waiting:
        is_same = (it.venue.channel_id, it.opponent_id) == (venue.channel_id, opponent)
        if is_same and (opponent or it.terms.pace is terms.pace):
            raise Refused(Why.ALREADY_CHALLENGED)
    if opponent is not None:
        await fairness.check_not_pestering(tx, by, opponent)
    if len(waiting) >= MAX_OPEN:
        raise Refused(Why.TOO_MANY_CHALLENGES, limit=MAX_OPEN)
    recent = await challenges.unaccepted_since(tx, by, tx.now - MINUTE)
    if len(recent) >= MAX_A_MINUTE:
        until = min(it.created_at for it in recent) + MINUTE
        raise Refused(Why.COOLING_DOWN, limit=MAX_A_MINUTE, until=int(until) + 1)
    capped = terms.rated and await fairness.is_capped(tx, venue.guild_id, by, opponent)
    terms, expires_at = terms._replace(rated=terms.rated and not capped), tx.now + LASTS[terms.pace]
    made = await challenges.create(
        tx, venue, terms, capped, by, opponent, rematch_of, expires_at, queued, best_of
    )
    if opponent is None:
        await notices.redraw_lobby(tx, venue.guild_id)
        if lobby_in := (await servers.choices(tx, venue.guild_id)).lobby_in:
            await notices.post(tx, Kind.CALL, venue.guild_id, lobby_in, subject=made.id)
    return made


async def start(tx: Transaction, challenge: Challenge, who: Person) -> int:
    if who.name:
        await people.remember(tx, challenge.venue.guild_id, who)
    if challenge.rematch_of is None:
        order, parent_id = by_lot(challenge.challenger_id, who.id), None
    else:
        last = await games.get(tx, challenge.rematch_of)
        order, parent_id = [it.id for it in reversed(last.players)], last.parent_id
    has_waited = challenge.opponent_id is None and tx.now - challenge.created_at >= A_WHILE
    is_quick = challenge.terms.pace in (Pace.LIVE, Pace.RAPID)
    lobby_in = (await servers.choices(tx, challenge.venue.guild_id)).lobby_in
    setup = Setup(
        Mode.CHALLENGE,
        challenge.venue,
        challenge.terms,
        challenge.capped,
        parent_id=parent_id,
        # Or boards would bury the lobby, and a daily game would block Play now for weeks.
        own_thread=challenge.queued or challenge.venue.channel_id == lobby_in,
        match_id=await matches.create(tx, challenge.venue.guild_id, challenge.best_of)
        if challenge.best_of > 1
        else None,
        waiter_id=challenge.challenger_id if has_waited and is_quick else None,
    )
    game_id = await start_game(tx, setup, order, present=who.id)
    await messages.prompt_to_board(tx, challenge.id, game_id)
    await messages.waiting_to_table(tx, challenge.id, game_id, order.index(challenge.challenger_id))
    await close(tx, challenge, State.ACCEPTED, game_id)
    for it in await challenges.waiting(tx, challenge.venue.guild_id):
        if it.challenger_id in order and it.terms.pace is challenge.terms.pace:
            await close(tx, it, State.LAPSED)  # They have found what they were waiting for.
    if not await wants_thread(tx, setup):  # A thread is about to free the channel again.
        for user_id in order:
            await close_impossible(tx, user_id)
    return game_id
