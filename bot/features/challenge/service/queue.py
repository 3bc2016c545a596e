"""Pairing members who want a game. A place in the queue is an open challenge like any other."""

from collections.abc import Callable
from typing import NamedTuple

from bot.features.challenge.service import challenges, waits
from bot.features.challenge.store import challenges as stored
from bot.model.challenges import Challenge, State
from bot.model.durations import DOUBLE_TAP
from bot.model.games import Terms, Venue
from bot.model.people import Person, Presence
from bot.service import games, gate
from bot.service.deal import AlreadyDealt, Proposal, RollCall, deal
from bot.service.gate import Excluded, Origin, Request, WouldBeUnrated
from bot.service.refusals import Refused, Why
from bot.store import in_play, people
from bot.store.database import Database, Reader, Transaction


class Paired(NamedTuple):
    game_id: int


class Waiting(NamedTuple):
    challenge: Challenge


class Offer(NamedTuple):
    """A waiting challenge that a member could accept."""

    challenge: Challenge
    capped: bool  # It would be unrated for them.


async def offers(db: Reader, guild_id: int, user_id: int) -> list[Offer]:
    """Oldest first."""
    found = [await _offer(db, wait, user_id) for wait in await stored.waiting(db, guild_id)]
    return [offer for offer in found if offer]


async def _offer(db: Reader, wait: Challenge, user_id: int) -> Offer | None:
    if wait.challenger_id == user_id:
        return None
    try:
        await gate.admit(
            db, Request(Origin.QUEUE, wait.venue, wait.terms, user_id, wait.challenger_id)
        )
    except Refused as refused:
        return Offer(wait, capped=True) if isinstance(refused, WouldBeUnrated) else None
    return Offer(wait, capped=False)


async def join(
    db: Database,
    roll_call: RollCall,
    venue: Venue,
    terms: Terms,
    who: Person,
    can_see: Callable[[int], bool],
    alone: bool,
) -> Paired | Waiting | list[Offer]:
    """Someone who could only be played unrated is offered, and with `alone` is passed over."""
    passed_over: set[int] = set()
    while True:
        async with db.write() as tx:
            if just_begun := await _just_begun(tx, venue, terms, who.id):
                return Paired(just_begun)
            found = [
                offer
                for offer in await offers(tx, venue.guild_id, who.id)
                if _fits(offer.challenge, terms) and offer.challenge.id not in passed_over
                if can_see(offer.challenge.venue.channel_id)
            ]
            oldest = next((offer.challenge.id for offer in found if not offer.capped), None)
            if oldest is None:
                return found if found and not alone else Waiting(await _wait(tx, venue, terms, who))
        try:
            return Paired(
                await challenges.accept(db, oldest, who, True, roll_call, from_queue=True)
            )
        except AlreadyDealt as dealt:
            return Paired(dealt.game_id)
        except Refused:
            passed_over.add(oldest)


def _fits(challenge: Challenge, terms: Terms) -> bool:
    return challenge.terms == terms and challenge.best_of == 1


async def _wait(tx: Transaction, venue: Venue, terms: Terms, who: Person) -> Challenge:
    for own in await stored.open_by(tx, who.id):
        if own.queued and own.venue.guild_id == venue.guild_id and own.terms.pace is terms.pace:
            if own.expires_at > tx.now and own.venue.channel_id == venue.channel_id:
                return own
            await waits.close(tx, own, State.CANCELLED)  # Their place moves here.
    await people.remember(tx, venue.guild_id, who)
    return await challenges.create(tx, venue, terms, who.id, None, queued=True)


async def pair_up(db: Database, roll_call: RollCall, guild_id: int) -> None:
    """Pair those who were both left waiting, and can play each other now.

    Only a place in the queue is consent to another's game. Whoever posted a challenge is the host.
    """
    waiting = await stored.waiting(db, guild_id)
    for host in waiting:
        for guest in waiting:
            is_fit = guest.queued and _fits(host, guest.terms)
            if is_fit and await _pair(db, roll_call, host, guest):
                return await pair_up(db, roll_call, guild_id)
    return None


async def _pair(db: Database, roll_call: RollCall, host: Challenge, guest: Challenge) -> bool:
    """Whether the queue has changed."""
    user_id = guest.challenger_id

    async def propose(tx: Transaction) -> Proposal:
        for wait in (host, guest):
            await challenges.still_open(tx, wait.id)
        proposal = await challenges.proposed(tx, host, user_id, Origin.QUEUE)

        async def then(tx: Transaction, game_id: int) -> None:
            for wait in (host, guest):
                seat = proposal.order.index(wait.challenger_id)
                await challenges.become_game(wait, seat, tx, game_id)

        return proposal._replace(then=then)

    # Each way round, since neither has just tapped, and either may be away.
    for wait, other_id in ((host, user_id), (guest, host.challenger_id)):
        if (offer := await _offer(db, wait, other_id)) is None or offer.capped:
            return False
    is_elsewhere = guest.venue.channel_id != host.venue.channel_id
    if is_elsewhere and await roll_call(host.venue, user_id) is not Presence.HERE:
        return False
    try:
        await deal(db, propose, roll_call)
    except Refused as refused:
        if not (isinstance(refused, Excluded) and refused.why is Why.GONE):
            return False
        await challenges.lapse(db, guest.id if refused.user_id == user_id else host.id)
    return True


async def waiting(db: Reader, guild_id: int) -> list[Challenge]:
    return await stored.waiting(db, guild_id)


async def made_by(db: Reader, user_id: int) -> list[Challenge]:
    """A member's open challenges and places in the queue, on every server."""
    return await stored.open_by(db, user_id)


async def _just_begun(tx: Transaction, venue: Venue, terms: Terms, user_id: int) -> int | None:
    """The game that the first of a double tap started."""
    for game_id in (await in_play.live_for(tx, user_id))[-1:]:
        game = await games.get(tx, game_id)
        is_same = (game.venue.guild_id, game.terms) == (venue.guild_id, terms)
        if is_same and 0 <= tx.now - game.started_at < DOUBLE_TAP:
            return game_id
    return None
