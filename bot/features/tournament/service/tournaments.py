"""What members and moderators do to a tournament. `rounds` does the rest."""

from collections.abc import Callable
from contextlib import suppress
from math import inf

from bot.features.tournament.service import posts, rounds, schedule
from bot.features.tournament.store import tournaments
from bot.memo import Memo
from bot.model import hooks
from bot.model.durations import MINUTE
from bot.model.games import CalledOff, ListedGame, Venue
from bot.model.people import Person
from bot.model.servers import Deed
from bot.model.tournaments import (
    FEWEST,
    SHORTEST_LEAGUE,
    Entrant,
    Format,
    Outcome,
    Pairing,
    Paused,
    Phase,
    Plan,
    Status,
    Tournament,
)
from bot.service import games, gate, showing
from bot.service.deeds import Moderator, log_deed
from bot.service.finish import call_off, void_game
from bot.service.games import Finished, Unplayable
from bot.service.refusals import Refused, Why
from bot.store import in_play, people, servers
from bot.store.database import Database, Hooks, Reader, Transaction

MOST_AT_ONCE = 5  # on a server
RECENT = 10
_replayed: Memo[list[Finished]] = Memo(2)  # so that asking again does no work


async def find(db: Reader, guild_id: int | None, user_id: int, tournament_id: int) -> Tournament:
    """On its own server, or anywhere for one of its entrants."""
    tournament = await schedule.get(db, tournament_id)
    if tournament.venue.guild_id != guild_id and tournament.entrant(user_id) is None:
        raise Refused(Why.NO_SUCH_TOURNAMENT)
    return tournament


async def unfinished(db: Reader, guild_id: int) -> list[Tournament]:
    return [await schedule.get(db, it) for it in await tournaments.unfinished(db, guild_id)]


async def recent(db: Reader, guild_id: int) -> list[Tournament]:
    """Latest first."""
    return [await schedule.get(db, it) for it in await tournaments.latest(db, guild_id, RECENT)]


async def organiser(db: Reader, tournament_id: int) -> int | None:
    return await tournaments.organiser(db, tournament_id)


async def listed_games(db: Reader, tournament: Tournament) -> dict[int, ListedGame]:
    """Its games in progress, by number."""
    own = {pairing.game_id for pairing in tournament.pairings}
    found = await in_play.listed_games(db, tournament.venue.guild_id)
    return {game.game_id: game for game in found if game.game_id in own}


async def threads(db: Reader, tournament_id: int, number: int) -> dict[int, int]:
    return await tournaments.threads(db, tournament_id, number)


async def upcoming(db: Reader, guild_id: int) -> list[Tournament]:
    """The soonest first, and then any with no time."""
    found = [it for it in await unfinished(db, guild_id) if it.phase.is_open]
    return sorted(found, key=lambda it: it.plan.starts_at or inf)


async def stop_repeating_where(db: Database, is_deleted: Callable[[Venue], bool]) -> None:
    """No event tells of a channel that was deleted while the bot was down."""
    for guild_id, channel_id, _ in filter(is_deleted, await tournaments.weekly_venues(db)):
        async with db.write() as tx:
            await tournaments.stop_repeating(tx, guild_id, channel_id)


async def records(db: Reader, tournament: Tournament) -> list[Finished]:
    game_ids = tuple(await tournaments.finished_games(db, tournament.id))

    async def replay() -> list[Finished]:
        found = []
        for game_id in game_ids:
            with suppress(Unplayable):
                found.append(await games.finished(db, game_id, 0, tournament.venue.guild_id))
        return found

    # A record names its players, and a void changes a pairing.
    version = game_ids, tournament.entrants, tournament.pairings
    return await _replayed.get((db, tournament.id), repr(version), replay)


async def create(db: Database, by: Moderator, venue: Venue, plan: Plan) -> Tournament:
    async with db.write() as tx:
        if len(await tournaments.unfinished(tx, by.guild_id)) >= MOST_AT_ONCE:
            raise Refused(Why.TOO_MANY_TOURNAMENTS, limit=MOST_AT_ONCE)
        _check_end(tx, plan)
        await people.remember(tx, by.guild_id, by.who)
        tournament_id = await schedule.announce(tx, venue, plan)
        await log_deed(tx, by, Deed.CREATE, tournament_id)
        return await schedule.get(tx, tournament_id)


async def edit(
    db: Database, by: Moderator, tournament_id: int, change: Callable[[Plan], Plan]
) -> Tournament:
    async with db.write() as tx:
        tournament = await _unfinished(tx, by, tournament_id)
        if not tournament.phase.is_open:
            raise Refused(Why.TOURNAMENT_BEGUN)
        if (plan := change(tournament.plan)) != tournament.plan:
            if plan._replace(name=tournament.plan.name) != tournament.plan:
                _check_end(tx, plan)
            await schedule.replan(tx, tournament, plan)
            await log_deed(tx, by, Deed.EDIT, tournament_id)
        return await schedule.get(tx, tournament_id)


def _check_end(tx: Transaction, plan: Plan) -> None:
    earliest = (plan.starts_at or tx.now) + SHORTEST_LEAGUE
    if plan.is_dealt_at_once and plan.ends_at and plan.ends_at < earliest - MINUTE:
        raise Refused(Why.ENDS_TOO_SOON)


async def join(db: Database, guild_id: int | None, who: Person, tournament_id: int) -> Tournament:
    """Also checks in, and rejoins."""
    async with db.write() as tx:
        tournament = await find(tx, guild_id, who.id, tournament_id)
        entrant, guild_id = tournament.entrant(who.id), tournament.venue.guild_id
        await gate.check_welcome(tx, guild_id, who.id)
        if tournament.phase.is_finished:
            raise Refused(Why.TOURNAMENT_OVER)
        if entrant and entrant.status is Status.REMOVED:
            raise Refused(Why.REMOVED)
        if entrant is None:
            await _check_entry(tx, tournament, who.id)
        elif is_knocked_out(tournament, entrant.seed):
            raise Refused(Why.KNOCKED_OUT)
        if who.name:
            await people.remember(tx, guild_id, who)
        await tournaments.set_status(tx, tournament.id, who.id, Status.IN)
        if entrant is None and tournament.pairings:
            await tournaments.set_seed(tx, tournament.id, who.id, len(tournament.entrants) + 1)
        await showing.open_dm(tx, who.id)
        await posts.changed(tx, tournament)
        return await schedule.get(tx, tournament.id)


async def _check_entry(tx: Transaction, tournament: Tournament, user_id: int) -> None:
    # Only the log remembers whom it was, if they have since deleted their data.
    if await servers.is_logged(
        tx, tournament.venue.guild_id, Deed.REMOVE, user_id, str(tournament.id)
    ):
        raise Refused(Why.REMOVED)
    if not (tournament.phase.is_open or tournament.takes_late_entries):
        raise Refused(Why.TOURNAMENT_BEGUN)
    if len(tournament.field) >= tournament.plan.format.most_entrants:
        raise Refused(Why.TOURNAMENT_FULL)
    if tournament.plan.terms.rated and await servers.is_barred(
        tx, tournament.venue.guild_id, user_id
    ):
        raise Refused(Why.YOU_ARE_BARRED)


def is_knocked_out(tournament: Tournament, seed: int) -> bool:
    if tournament.plan.format is not Format.KNOCKOUT or not tournament.pairings:
        return False
    own = [
        one for one in tournament.pairings if one.round == tournament.round and seed in one.seeds
    ]
    return not own or (own[0].outcome is not None and own[0].winner != seed)


async def leave(db: Database, guild_id: int | None, user_id: int, tournament_id: int) -> Tournament:
    """A game that has begun goes on."""
    async with db.write() as tx:
        tournament = await find(tx, guild_id, user_id, tournament_id)
        if tournament.phase.is_finished:
            raise Refused(Why.TOURNAMENT_OVER)
        if (entrant := tournament.entrant(user_id)) and entrant.status is not Status.REMOVED:
            if entrant.seed:
                await tournaments.set_status(tx, tournament.id, user_id, Status.OUT)
            else:
                await tournaments.delete_entrant(tx, tournament.id, user_id)
            await posts.changed(tx, tournament)
        return await schedule.get(tx, tournament.id)


async def start(db: Database, by: Moderator, tournament_id: int) -> Tournament:
    """With all who have joined, checked in or not. One that is paused goes on."""
    async with db.write() as tx:
        tournament = await _unfinished(tx, by, tournament_id)
        await rounds.unpause(tx, tournament)
        if tournament.phase.is_open:
            if len(tournament.field) < FEWEST:
                raise Refused(Why.TOO_FEW_ENTRANTS)
            for entrant in tournament.field:
                await tournaments.set_status(tx, tournament.id, entrant.user_id, Status.IN)
            await tournaments.set_phase(tx, tournament.id, Phase.STARTING, tx.now)
        elif tournament.paused:
            await rounds.go_on(tx, tournament)
        else:
            raise Refused(Why.TOURNAMENT_BEGUN)
        await log_deed(tx, by, Deed.START, tournament.id)
    return tournament


async def cancel(db: Database, by: Moderator, tournament_id: int) -> Tournament:
    async with db.write() as tx:
        tournament = await _unfinished(tx, by, tournament_id)
        await tournaments.set_phase(tx, tournament.id, Phase.CANCELLED, None)
        await rounds.unpause(tx, tournament)
        for pairing in tournament.pairings:
            if pairing.outcome is None:
                await _stop_game(tx, pairing, CalledOff.MODERATOR)
        await posts.advertise(tx, tournament)
        await log_deed(tx, by, Deed.CANCEL, tournament.id)
    return tournament


async def remove(db: Database, by: Moderator, tournament_id: int, user_id: int) -> Tournament:
    async with db.write() as tx:
        tournament = await _unfinished(tx, by, tournament_id)
        to_remove(by, tournament, user_id)
        await _remove(tx, tournament, user_id)
        await log_deed(tx, by, Deed.REMOVE, tournament.id, user_id)
    return tournament


def to_remove(by: Moderator, tournament: Tournament, user_id: int) -> Entrant:
    """An organiser could otherwise take the title from whoever beat them."""
    if (entrant := tournament.entrant(user_id)) is None or entrant.status is Status.REMOVED:
        raise Refused(Why.NOT_AN_ENTRANT)
    for pairing in tournament.pairings:
        if entrant.seed in pairing.seeds:
            _check_not_own(by, tournament, pairing)
    return entrant


def _check_not_own(by: Moderator, tournament: Tournament, pairing: Pairing) -> None:
    if by.only_organises and by.who.id in (tournament.seeded(it).user_id for it in pairing.seeds):
        raise Refused(Why.OWN_GAME)


async def remove_from_all(tx: Transaction, user_id: int, guild_id: int | None = None) -> None:
    """On one server or on all. Those that are over are only drawn again."""
    for tournament_id in await tournaments.entered_by(tx, user_id):
        tournament = await schedule.get(tx, tournament_id)
        if guild_id not in (None, tournament.venue.guild_id):
            continue
        if tournament.phase.is_finished:
            await posts.changed(tx, tournament)
        else:
            await _remove(tx, tournament, user_id)


async def _disqualify(tx: Transaction, event: hooks.Disqualified) -> None:
    """One that is over is crowned again without them."""
    for tournament_id in event.tournament_ids:
        tournament = await schedule.get(tx, tournament_id)
        if not tournament.phase.is_finished:
            await _remove(tx, tournament, event.user_id)
        elif tournament.phase is Phase.OVER:
            await tournaments.set_status(tx, tournament_id, event.user_id, Status.REMOVED)
            await rounds.crown(tx, await schedule.get(tx, tournament_id))


async def _remove(tx: Transaction, tournament: Tournament, user_id: int) -> None:
    """A game that they haven't finished goes to their opponent."""
    await tournaments.set_status(tx, tournament.id, user_id, Status.REMOVED)
    await posts.changed(tx, tournament)
    for pairing in tournament.pairings:
        seeds = [seed for seed in pairing.seeds if tournament.seeded(seed).user_id == user_id]
        if seeds and pairing.outcome is None and await _stop_game(tx, pairing, CalledOff.DECIDED):
            await rounds.settle(
                tx, tournament.id, rounds.forfeited(pairing, pairing.opponent(seeds[0]))
            )


async def _stop_game(tx: Transaction, pairing: Pairing, why: CalledOff) -> bool:
    """False if it has a result of its own, which is on its way."""
    if pairing.game_id is None:
        return True
    if (game := await games.get(tx, pairing.game_id)).result is None:
        await call_off(tx, game, why)
    return game.result is None


async def pairing_of(db: Reader, by: Moderator, game_id: int) -> tuple[Tournament, Pairing] | None:
    """If that game decides one. A drawn game that was played again doesn't."""
    game = await games.get(db, game_id)
    if game.round is None or game.venue.guild_id != by.guild_id:
        return None
    tournament = await schedule.get(db, game.round.tournament_id)
    found = [(tournament, pairing) for pairing in tournament.pairings if pairing.game_id == game_id]
    if not found or tournament.phase is Phase.CANCELLED:
        return None
    _check_not_own(by, *found[0])
    return found[0]


def may_draw(tournament: Tournament, pairing: Pairing) -> bool:
    """A knockout's draw is played again, which is too late once the next round is paired."""
    return tournament.plan.format is not Format.KNOCKOUT or (
        pairing.round == tournament.round and not tournament.phase.is_finished
    )


async def decide(db: Database, by: Moderator, game_id: int, outcome: Outcome) -> None:
    """The game itself is called off or voided, and so unrated. Rounds that are paired stand."""
    async with db.write() as tx:
        if (found := await pairing_of(tx, by, game_id)) is None:
            raise Refused(Why.NOT_A_TOURNAMENT_GAME)
        (tournament, pairing), game = found, await games.get(tx, game_id)
        if outcome is Outcome.DRAW and not may_draw(tournament, pairing):
            raise Refused(Why.STALE)
        if game.result is None:
            await call_off(tx, game, CalledOff.DECIDED)
        elif not (game.voided or game.called_off):
            await void_game(tx, game.id, by.channel_id)
        elif pairing.outcome is outcome:
            return  # a double tap
        pairing = pairing._replace(outcome=outcome, played=outcome is not Outcome.NEITHER)
        for seat in game.no_shows:
            if pairing.points(seed := pairing.seeds[seat]):
                await tournaments.excuse_no_show(tx, tournament.id, seed)
        await rounds.settle(tx, tournament.id, pairing)
        await log_deed(tx, by, Deed.DECIDE, game_id)


async def _unfinished(tx: Transaction, by: Moderator, tournament_id: int) -> Tournament:
    tournament = await find(tx, by.guild_id, 0, tournament_id)
    if tournament.phase.is_finished:
        raise Refused(Why.TOURNAMENT_OVER)
    return tournament


async def _note_attendance(tx: Transaction, event: hooks.Attended | hooks.Interrupted) -> None:
    if event.game.round:
        has_come = isinstance(event, hooks.Attended)
        await tournaments.set_attended(tx, event.game.round.tournament_id, has_come)


async def _resume(tx: Transaction, resumed: hooks.Resumed) -> None:
    for tournament_id in await tournaments.under_way(tx):
        tournament = await schedule.get(tx, tournament_id)
        if tournament.ends_at and tx.now > resumed.stopped_at:
            later = tournament.ends_at + tx.now - resumed.stopped_at
            await tournaments.set_end(tx, tournament_id, later)
        await posts.changed(tx, tournament, at_once=True)  # It may say when a phase ends.
        if resumed.is_restored:
            await rounds.pause(tx, tournament, Paused.RESTORED)


async def _give_back_check_ins(tx: Transaction, back: hooks.ServerBack) -> None:
    for tournament in await unfinished(tx, back.guild_id):
        if tournament.phase is Phase.CHECK_IN:
            await schedule.extend_check_in(tx, tournament, back.down_for)


HOOKS: Hooks = {
    hooks.ServerBack: _give_back_check_ins,
    hooks.Attended: _note_attendance,
    hooks.Interrupted: _note_attendance,
    hooks.Resumed: _resume,
    hooks.Banned: lambda tx, banned: remove_from_all(tx, banned.user_id, banned.guild_id),
    hooks.Disqualified: _disqualify,
    hooks.Deleting: lambda tx, deleting: remove_from_all(tx, deleting.user_id),
    hooks.ChannelLost: lambda tx, lost: tournaments.stop_repeating(tx, *lost),
}
