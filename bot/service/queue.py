"""Pairing members who want a game. A place in the queue is an open challenge like any other."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from bot.model.challenges import Challenge, State
from bot.model.durations import DOUBLE_TAP
from bot.model.games import Pace, Terms, Venue
from bot.model.people import Person
from bot.service import challenges, fairness, games
from bot.service.refusals import Refused
from bot.store import absences, people
from bot.store import challenges as stored
from bot.store import games as stored_games
from bot.store.database import Database, Reader, Transaction


class Paired(NamedTuple):
    game_id: int


class Waiting(NamedTuple):
    challenge: Challenge


class Ask(NamedTuple):
    """Only Discord knows whether these two can meet. Find out, and join again."""

    challenge: Challenge


class Offer(NamedTuple):
    """A waiting challenge that a member could accept."""

    challenge: Challenge
    capped: bool  # It would be unrated for them.


async def offers(db: Reader, guild_id: int, user_id: int) -> list[Offer]:
    """Oldest first."""
    found = []
    for it in await stored.waiting(db, guild_id):
        is_away = it.terms.pace is Pace.DAILY and await absences.away_until(db, it.challenger_id)
        if it.challenger_id != user_id and not is_away:
            with suppress(Refused):
                await fairness.check_free(db, it.venue, it.terms, user_id, it.challenger_id)
                capped = await fairness.is_capped(db, guild_id, user_id, it.challenger_id)
                found.append(Offer(it, it.terms.rated and capped))
    return found


async def join(
    db: Database, venue: Venue, terms: Terms, who: Person, can_meet: Mapping[int, bool], alone: bool
) -> Paired | Waiting | Ask | list[Offer]:
    """`can_meet` has the answers so far, by challenge.

    Someone who could only be played unrated is offered, and with `alone` is passed over.
    """
    async with db.write() as tx:
        if just_begun := await _just_begun(tx, venue, terms, who.id):
            return Paired(just_begun)
        unrated = []
        for offer in await offers(tx, venue.guild_id, who.id):
            challenge = offer.challenge
            if (challenge.terms, challenge.best_of) != (terms, 1) or can_meet.get(
                challenge.id
            ) is False:
                continue
            if challenge.id not in can_meet:
                return Ask(challenge)
            if not offer.capped:
                return Paired(await challenges.start(tx, challenge, who))
            unrated.append(offer)
        if unrated and not alone:
            return unrated
        for own in await stored.open_by(tx, who.id):
            if own.queued and own.venue.guild_id == venue.guild_id and own.terms.pace is terms.pace:
                if own.expires_at > tx.now and own.venue.channel_id == venue.channel_id:
                    return Waiting(own)
                await challenges.close(tx, own, State.CANCELLED)  # Their place moves here.
        await people.remember(tx, venue.guild_id, who)
        return Waiting(await challenges.create(tx, venue, terms, who.id, None, queued=True))


async def lose_place(db: Database, challenge_id: int) -> None:
    """Its maker has left the server, or can't see its channel."""
    async with db.write() as tx:
        challenge = await stored.load(tx, challenge_id)
        if challenge and challenge.state is State.OPEN:
            await challenges.close(tx, challenge, State.LAPSED)


async def waiting(db: Reader, guild_id: int) -> list[Challenge]:
    return await stored.waiting(db, guild_id)


async def made_by(db: Reader, user_id: int) -> list[Challenge]:
    """A member's open challenges and places in the queue, on every server."""
    return await stored.open_by(db, user_id)


async def _just_begun(tx: Transaction, venue: Venue, terms: Terms, user_id: int) -> int | None:
    """The game that the first of a double tap started."""
    for game_id in (await stored_games.live_for(tx, user_id))[-1:]:
        game = await games.get(tx, game_id)
        is_same = (game.venue.guild_id, game.terms) == (venue.guild_id, terms)
        if is_same and 0 <= tx.now - game.started_at < DOUBLE_TAP:
            return game_id
    return None
