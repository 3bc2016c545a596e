"""From a challenge to a dealt game."""

from contextlib import suppress
from functools import partial
from itertools import takewhile

from bot.features.challenge.service.waits import PROMPT, WAITING, close, close_impossible
from bot.features.challenge.store import challenges
from bot.model import hooks, kinds
from bot.model.bells import Bell
from bot.model.challenges import Challenge, State
from bot.model.clock import Pace
from bot.model.durations import DAY, MINUTE
from bot.model.games import Mode, Setup, Terms, Venue
from bot.model.messages import Address, Topic
from bot.model.people import Person
from bot.service import games, gate, showing
from bot.service.deal import AlreadyDealt, Proposal, RollCall, by_lot, deal
from bot.service.gate import Excluded, Origin, Request, WouldBeUnrated
from bot.service.refusals import Refused, Why
from bot.store import blocks, outbox, people, servers
from bot.store.database import Database, Reader, Transaction

LASTS = {Pace.LIVE: 10 * MINUTE, Pace.DAILY: DAY, Pace.RAPID: 10 * MINUTE, Pace.SLOW: DAY}
MAX_A_MINUTE = 5
MAX_OPEN = 10
COOL_DOWN = 30 * MINUTE
MOST_UNANSWERED = 3  # to one member, within a cool-down
# The command's own reply is the prompt. If we die before that is noted, delivery takes over.
REPLY_WITHIN = 10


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
    is_flexible: bool = False,
) -> Challenge:
    """A plain one is live if it is accepted in time, and daily for the rest of a day."""
    async with db.write() as tx:
        for person in filter(None, (by, opponent)):
            await people.remember(tx, venue.guild_id, person)
        challenge = await create(
            tx,
            venue,
            terms,
            by.id,
            opponent.id if opponent else None,
            best_of=best_of,
            is_flexible=is_flexible,
        )
        await outbox.expect_reply(tx, PROMPT.of(challenge.id), venue.guild_id, reply, REPLY_WITHIN)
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
        if (latest := await games.latest_from(tx, game_id)) != game_id:
            raise AlreadyDealt(latest)
        if game.rematch and game.rematch.by == other:
            return await still_open(tx, game.rematch.challenge_id)
        if accepting and not game.rematch:
            raise Refused(Why.CHALLENGE_CLOSED)
        best_of = game.match.best_of if game.match else 1
        offer = await create(tx, game.venue, game.asked, who.id, other, game_id, best_of=best_of)
        (guild_id, channel_id, _), within = game.venue, REPLY_WITHIN if posting else 0
        await outbox.expect_reply(
            tx, PROMPT.of(offer.id), guild_id, Address(channel_id, None), within
        )
        await showing.changed(tx, game_id)
    return offer


async def accept(
    db: Database,
    challenge_id: int,
    who: Person,
    rated: bool | None = None,
    roll_call: RollCall | None = None,
    from_queue: bool = False,
) -> int:
    """`rated` is what the player was told, if they haven't read it on the challenge itself."""

    async def propose(tx: Transaction) -> Proposal:
        await _check_not_accepted_by(tx, challenge_id, who.id)
        challenge = await still_open(tx, challenge_id)
        if who.id == challenge.challenger_id:
            raise Refused(Why.OWN_CHALLENGE)
        if challenge.opponent_id not in (None, who.id):
            raise Refused(Why.NOT_CHALLENGED)
        if rated and challenge.capped:
            raise WouldBeUnrated
        if who.name:
            await people.remember(tx, challenge.venue.guild_id, who)
        origin = Origin.QUEUE if from_queue else Origin.CHALLENGE
        proposal = await proposed(tx, challenge, who.id, origin, unrated=rated is False)
        return proposal._replace(present=who.id)

    try:
        return await deal(db, propose, roll_call)
    except Excluded as excluded:
        if excluded.why is Why.GONE:
            await lapse(db, challenge_id)
        raise


async def proposed(
    tx: Transaction, challenge: Challenge, user_id: int, origin: Origin, unrated: bool = False
) -> Proposal:
    """The game that a challenge makes, if this user accepts it."""
    order, parent_id = by_lot(challenge.challenger_id, user_id), None
    if challenge.rematch_of is not None:
        last, origin = await games.get(tx, challenge.rematch_of), Origin.REMATCH
        order, parent_id = [player.id for player in reversed(last.players)], last.parent_id
    seat = order.index(challenge.challenger_id)
    lobby_in = (await servers.choices(tx, challenge.venue.guild_id)).lobby_in
    setup = Setup(
        Mode.CHALLENGE,
        challenge.venue,
        challenge.terms._replace(rated=challenge.terms.rated and not unrated),
        capped=challenge.capped or (challenge.terms.rated and unrated),
        parent_id=parent_id,
        # Or boards would bury the lobby.
        own_thread=challenge.queued or challenge.venue.channel_id == lobby_in,
        best_of=challenge.best_of,
        follows=challenge.rematch_of,
        yet_to_tap=(seat,) if challenge.live_until else (),
    )
    return Proposal(origin, setup, order, then=partial(become_game, challenge, seat))


async def become_game(challenge: Challenge, seat: int, tx: Transaction, game_id: int) -> None:
    """Its prompt becomes the board, or its place in the queue becomes that seat's table."""
    await outbox.hand_over(tx, PROMPT.of(challenge.id), kinds.BOARD.of(game_id))
    await outbox.hand_over(tx, WAITING.of(challenge.id), kinds.EPHEMERAL_TABLE.of(game_id, seat))
    await close(tx, challenge, State.ACCEPTED, game_id)
    # If each had asked the other for the same, one game answers both.
    other = (await games.get(tx, game_id)).players[1 - seat].id
    for crossed in await challenges.made_to(tx, other, challenge.challenger_id):
        if crossed.state is State.OPEN and _asked(crossed) == _asked(challenge):
            await close(tx, crossed, State.LAPSED)


def _asked(challenge: Challenge) -> tuple[int, Terms, int]:
    return challenge.venue.channel_id, challenge.terms, challenge.best_of


async def lapse(db: Database, challenge_id: int) -> None:
    """Its maker has left the server, or can't see its channel."""
    with suppress(Refused):
        async with db.write() as tx:
            await close(tx, await still_open(tx, challenge_id), State.LAPSED)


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
        challenge = await still_open(tx, challenge_id)
        if user_id not in (challenge.opponent_id, challenge.challenger_id):
            raise Refused(Why.NOT_CHALLENGED)
        is_own = user_id == challenge.challenger_id
        await close(tx, challenge, State.CANCELLED if is_own else State.DECLINED)


async def block(db: Database, guild_id: int | None, who: Person, other: int) -> str | None:
    """Returns their name, if it is stored. In public, this looks like any decline."""
    if who.id == other:
        raise Refused(Why.BLOCK_SELF)
    async with db.write() as tx:
        if guild_id:
            await people.remember(tx, guild_id, who)
        await blocks.set_blocked(tx, who.id, other, True)
        for challenge in await challenges.made_to(tx, other, who.id):
            if challenge.state is State.OPEN:
                await close(tx, challenge, State.DECLINED)
        await close_impossible(tx, who.id)
        return dict(await blocks.blocked_by(tx, who.id))[other]


async def cancel(db: Database, challenge_id: int, user_id: int) -> None:
    async with db.write() as tx:
        challenge = await still_open(tx, challenge_id)
        if user_id != challenge.challenger_id:
            raise Refused(Why.NOT_CHALLENGER)
        await close(tx, challenge, State.CANCELLED)


async def _check_not_accepted_by(tx: Transaction, challenge_id: int, user_id: int) -> None:
    challenge = await challenges.load(tx, challenge_id)
    if challenge is None or challenge.game_id is None or user_id == challenge.challenger_id:
        return
    if (await games.get(tx, challenge.game_id)).seat_of(user_id) is not None:
        raise AlreadyDealt(challenge.game_id)


async def still_open(tx: Transaction, challenge_id: int) -> Challenge:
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
    is_flexible: bool = False,
) -> Challenge:
    if by == opponent:
        raise Refused(Why.SELF)
    if opponent is not None and not (await people.settings(tx, opponent)).challenges:
        raise Refused(Why.UNAVAILABLE)
    try:
        capped = False
        await gate.admit(tx, Request(Origin.CHALLENGE, venue, terms, by, opponent))
    except WouldBeUnrated:
        capped = True
    waiting = await challenges.open_by(tx, by)
    for challenge in waiting:
        is_same = (challenge.venue.channel_id, challenge.opponent_id) == (
            venue.channel_id,
            opponent,
        )
        if is_same and (opponent or challenge.terms.pace is terms.pace):
            raise Refused(Why.ALREADY_CHALLENGED)
    if opponent is not None:
        await _check_not_pestering(tx, by, opponent)
    if len(waiting) >= MAX_OPEN:
        raise Refused(Why.TOO_MANY_CHALLENGES, limit=MAX_OPEN)
    recent = await challenges.unaccepted_since(tx, by, tx.now - MINUTE)
    if len(recent) >= MAX_A_MINUTE:
        until = min(it.created_at for it in recent) + MINUTE
        raise Refused(Why.COOLING_DOWN, limit=MAX_A_MINUTE, until=int(until) + 1)
    terms, expires_at = terms._replace(rated=terms.rated and not capped), tx.now + LASTS[terms.pace]
    made = await challenges.create(
        tx, venue, terms, capped, by, opponent, rematch_of, expires_at, queued, best_of, is_flexible
    )
    if opponent is None:
        tx.bells.add(Bell.MATCHMAKER)
        await outbox.changed(tx, Topic.SERVER, venue.guild_id)
        await tx.tell(hooks.WaitBegan(made))
    await showing.open_dm(tx, by)
    return made


async def _check_not_pestering(tx: Transaction, you: int, them: int) -> None:
    """Each challenge is a ping. So a decline, or a few that came to nothing, means a wait."""
    made = reversed(await challenges.made_to(tx, you, them))
    unaccepted = list(takewhile(lambda it: it.state is not State.ACCEPTED, made))
    since = [it.closed_at or 0 for it in unaccepted if it.state is State.DECLINED]
    since += [it.created_at for it in unaccepted[MOST_UNANSWERED - 1 :]]
    if since and max(since) <= tx.now < max(since) + COOL_DOWN:
        raise Refused(Why.TOO_SOON, until=int(max(since) + COOL_DOWN) + 1)
