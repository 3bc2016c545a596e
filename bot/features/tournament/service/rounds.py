"""A tournament running itself: from its start to each round, and from each result to the podium."""

import asyncio

from bot.features.tournament.pairing import league
from bot.features.tournament.pairing.rounds import next_round, rounds_for
from bot.features.tournament.pairing.standings import Place, standings
from bot.features.tournament.service import posts, schedule
from bot.features.tournament.service.schedule import get
from bot.features.tournament.store import tournaments
from bot.game.board import SEATS
from bot.model.clock import Pace
from bot.model.durations import HOUR, MINUTE
from bot.model.games import CalledOff, Mode, Round, Setup, Venue
from bot.model.messages import Message
from bot.model.news import News
from bot.model.people import Presence
from bot.model.tournaments import (
    FEWEST,
    SHORTEST_LEAGUE,
    USUAL_LEAGUE,
    Format,
    Halt,
    Outcome,
    Pairing,
    Paused,
    Phase,
    Status,
    Tournament,
)
from bot.service import alerts, games
from bot.service.deal import Proposal, RollCall, deal
from bot.service.gate import Excluded, Origin
from bot.service.ratings import NEWCOMER
from bot.service.refusals import Refused, Why
from bot.store import leaderboard, outbox, servers
from bot.store.database import Database, Transaction

BREAK = {Pace.RAPID: MINUTE, Pace.SLOW: HOUR}
ASKED_AT_ONCE = 8  # More would have every other request wait behind them.
_NOBODY_CAME = (CalledOff.NO_SHOW, CalledOff.INTERRUPTED, CalledOff.CUT_OFF)


def places(tournament: Tournament) -> list[Place]:
    """Those who were removed go last."""
    rows = standings(tournament.plan.format, len(tournament.entrants), tournament.pairings)
    keyed = sorted((tournament.seeded(row.seed).status is Status.REMOVED, row) for row in rows)
    keys = [(removed, row.place) for removed, row in keyed]
    return [row._replace(place=keys.index((removed, row.place)) + 1) for removed, row in keyed]


def podium(tournament: Tournament) -> list[Place]:
    """The first three places, among those who have scored and weren't removed."""
    if not any(pairing.played and pairing.outcome for pairing in tournament.pairings):
        return []  # Nobody wins a title in an empty room.
    rows = [
        row
        for row in places(tournament)
        if tournament.seeded(row.seed).status is not Status.REMOVED
    ]
    if tournament.plan.format is Format.KNOCKOUT:
        # Nobody inherits a final that they lost, or never reached.
        final = tournament.pairings[-1] if tournament.round == tournament.rounds else None
        return [row for row in rows if row.place <= 3] if final and final.winner else []
    return [row for row in rows if row.place <= 3 and row.points]


async def wake(db: Database, roll_call: RollCall, tournament_id: int) -> None:
    """End its phase, if that is due."""
    before = await get(db, tournament_id)
    asked = [entrant.user_id for entrant in before.entrants if entrant.status is Status.IN]
    if before.phase in (Phase.SIGN_UP, Phase.PLAYING):  # No round is about to be paired.
        asked = []
    answers = []
    for first in range(0, len(asked), ASKED_AT_ONCE):
        some = asked[first : first + ASKED_AT_ONCE]
        answers += await asyncio.gather(*(roll_call(before.venue, user_id) for user_id in some))
    presence = dict(zip(asked, answers, strict=True))
    gone = [user_id for user_id in asked if presence[user_id] is Presence.GONE]

    async def ask_once(venue: Venue, user_id: int) -> Presence:
        return presence.get(user_id) or await roll_call(venue, user_id)

    async with db.write() as tx:
        tournament = await get(tx, tournament_id)
        if tournament_id not in await tournaments.due(tx):
            return
        for user_id in gone:
            if (entrant := tournament.entrant(user_id)) and entrant.status is not Status.REMOVED:
                await tournaments.set_status(tx, tournament.id, user_id, Status.OUT)
        if tournament.phase is Phase.SIGN_UP:
            await schedule.open_check_in(tx, tournament)
        elif tournament.phase is Phase.CHECK_IN and await servers.down_since(
            tx, tournament.venue.guild_id
        ):
            await schedule.extend_check_in(
                tx, tournament, schedule.CHECK_IN[tournament.plan.terms.pace]
            )
        elif tournament.phase in (Phase.CHECK_IN, Phase.STARTING):
            await _begin(tx, await get(tx, tournament.id))
        elif tournament.phase is Phase.BREAK:
            await _pair(tx, await get(tx, tournament.id))
        await posts.changed(tx, tournament, at_once=True)
    # A game to a transaction, so that nobody's move waits for a whole round to be dealt.
    while await _deal_one(db, ask_once, tournament_id):
        pass


async def _begin(tx: Transaction, tournament: Tournament) -> None:
    field = [entrant.user_id for entrant in tournament.entrants if entrant.status is Status.IN]
    await posts.advertise(tx, tournament)
    if len(field) < FEWEST:
        await tournaments.set_phase(tx, tournament.id, Phase.CANCELLED, None, Halt.TOO_FEW)
        return await schedule.repeat(tx, tournament)
    season = await leaderboard.season(tx, tournament.venue.guild_id)
    rated = await leaderboard.some(tx, season.id, field) if season else []
    ratings = {standing.user_id: standing.rating for standing in rated}
    field.sort(key=lambda user_id: -ratings.get(user_id, NEWCOMER.rating))
    rounds = rounds_for(tournament.plan.format, len(field), tournament.plan.rounds)
    if tournament.plan.is_dealt_at_once:
        ends_at, rounds = tournament.plan.ends_at or tx.now + USUAL_LEAGUE, 1
        await tournaments.set_end(tx, tournament.id, max(ends_at, tx.now + SHORTEST_LEAGUE))
    await tournaments.set_field(tx, tournament.id, field, rounds)
    return await _pair(tx, await get(tx, tournament.id))


async def _pair(tx: Transaction, tournament: Tournament) -> None:
    active = {entrant.seed for entrant in tournament.entrants if entrant.status is Status.IN}
    blocked = await tournaments.blocked_pairs(tx, tournament.id)
    field, later = len(tournament.entrants), tournament.rounds - tournament.round - 1
    found = (
        league.pair_all(field)
        if tournament.ends_at
        else next_round(tournament.plan.format, field, active, tournament.pairings, blocked, later)
    )
    if isinstance(found, Halt):
        return await _end(tx, tournament, found)
    for pairing in found:
        await tournaments.put_pairing(tx, tournament.id, pairing)
    await tournaments.set_attended(tx, tournament.id, False)
    if not tournament.ends_at:  # A slow league's post says that its games are dealt.
        await posts.send(tx, tournament, posts.ROUND, tournament.round + 1)
    await tournaments.set_phase(tx, tournament.id, Phase.PLAYING, tx.now)
    return await _end_round_if_done(tx, await get(tx, tournament.id), rest=0)


async def _deal_one(db: Database, roll_call: RollCall, tournament_id: int) -> bool:
    """False once every pairing has its game."""
    async with db.write() as tx:
        tournament = await get(tx, tournament_id)
        if tournament.phase is not Phase.PLAYING or tournament.paused:
            return False
        waiting = [it for it in tournament.pairings if it.outcome is None and it.game_id is None]
        if not waiting:
            await tournaments.set_phase(tx, tournament_id, Phase.PLAYING, None)
            await posts.changed(tx, tournament)
            if tournament.ends_at and not await outbox.find(tx, posts.ROUND.of(tournament_id, 1)):
                await posts.send(tx, tournament, posts.ROUND, 1)
            return False
    pairing, plan = waiting[0], tournament.plan
    may_rejoin = plan.format is not Format.KNOCKOUT and not tournament.ends_at
    order = [tournament.seeded(seed).user_id for seed in pairing.seeds]

    async def is_waiting(tx: Transaction) -> bool:
        latest = await get(tx, tournament_id)
        return latest.phase is Phase.PLAYING and pairing in latest.pairings

    async def propose(tx: Transaction) -> Proposal:
        if not await is_waiting(tx):
            raise Refused(Why.STALE)
        setup = Setup(
            Mode.TOURNAMENT,
            tournament.venue,
            plan.terms._replace(rated=tournament.is_rated),
            own_thread=True,
            round=Round(tournament_id, plan.name, pairing.round, may_rejoin, tournament.ends_at),
        )
        return Proposal(Origin.TOURNAMENT, setup, order, then=then)

    async def then(tx: Transaction, game_id: int) -> None:
        await tournaments.put_pairing(tx, tournament_id, pairing._replace(game_id=game_id))

    try:
        await deal(db, propose, roll_call)
    except Refused as refused:
        async with db.write() as tx:
            if isinstance(refused, Excluded) and await is_waiting(tx):
                other = pairing.seeds[1 - order.index(refused.user_id)]
                await settle(tx, tournament_id, forfeited(pairing, other))
    return True


async def tell_each(tx: Transaction, post: Message) -> None:
    """A slow league's games are dealt silently, and its channel has refused to say so."""
    tournament, told = await get(tx, post.subject), set()
    if post.shown or not tournament.ends_at:
        return
    for seat in SEATS:  # Where they can, each hears of a game in which it is their move.
        for pairing in tournament.pairings:
            if pairing.game_id and not pairing.outcome and pairing.seeds[seat] not in told:
                told.add(pairing.seeds[seat])
                await alerts.summon(tx, await games.get(tx, pairing.game_id), seat)


async def take_result(tx: Transaction, news: News) -> bool:
    game = await games.get(tx, news.game_id or 0)
    if game.round is None or game.result is None:
        return True
    tournament = await get(tx, game.round.tournament_id)
    pairing = next((one for one in tournament.pairings if one.game_id == game.id), None)
    if pairing is None or pairing.outcome or tournament.phase is not Phase.PLAYING:
        return True  # A moderator got there first.
    for seat in (
        [] if tournament.ends_at else game.no_shows
    ):  # With no round to come, nobody withdraws.
        await tournaments.set_no_show(tx, tournament.id, pairing.seeds[seat])
    if game.called_off:
        pairing = forfeited(pairing, None if game.stayed is None else pairing.seeds[game.stayed])
    elif game.result.winner is None:
        pairing = pairing._replace(outcome=Outcome.DRAW)
    else:
        pairing = pairing._replace(outcome=Outcome.SECOND if game.result.winner else Outcome.FIRST)
    await settle(tx, tournament.id, pairing)
    return True


async def settle(tx: Transaction, tournament_id: int, pairing: Pairing) -> None:
    """Store a pairing's outcome, and go on from it."""
    tournament = await get(tx, tournament_id)
    await posts.changed(tx, tournament)
    if tournament.plan.format is Format.KNOCKOUT and pairing.outcome is Outcome.DRAW:
        return await _play_again(tx, tournament, pairing)
    await tournaments.put_pairing(tx, tournament.id, pairing)
    if tournament.phase is Phase.OVER:
        await crown(tx, await get(tx, tournament.id))
    elif tournament.phase is Phase.PLAYING:
        await _end_round_if_done(
            tx, await get(tx, tournament.id), BREAK[tournament.plan.terms.pace]
        )
    return None


async def _play_again(tx: Transaction, tournament: Tournament, drawn: Pairing) -> None:
    second, first = drawn.seeds
    again = Pairing(drawn.round, drawn.slot, first, second)
    staying = [seed for seed in again.seeds if tournament.seeded(seed).status is Status.IN]
    if len(staying) < 2:
        return await settle(tx, tournament.id, forfeited(drawn, staying[0] if staying else None))
    await tournaments.put_pairing(tx, tournament.id, again)
    return await tournaments.set_phase(tx, tournament.id, Phase.PLAYING, tx.now)


def forfeited(pairing: Pairing, to: int | None) -> Pairing:
    outcome = {pairing.first: Outcome.FIRST, pairing.second: Outcome.SECOND}.get(
        to, Outcome.NEITHER
    )
    return pairing._replace(outcome=outcome, played=False)


async def _end_round_if_done(tx: Transaction, tournament: Tournament, rest: float) -> None:
    if not all(pairing.outcome for pairing in tournament.pairings):
        return
    if not (tournament.attended or tournament.ends_at) and await _take_back_deserted(
        tx, tournament
    ):
        tournament = await get(tx, tournament.id)
        is_wanted = any(entrant.status is Status.IN for entrant in tournament.entrants)
        await (pause(tx, tournament, Paused.DESERTED) if is_wanted else go_on(tx, tournament))
        return
    if tournament.paused:
        return
    if tournament.round < tournament.rounds:
        await tournaments.set_phase(tx, tournament.id, Phase.BREAK, tx.now + rest)
    else:
        await _end(tx, tournament)
    await posts.changed(tx, tournament, at_once=True)


async def _take_back_deserted(tx: Transaction, tournament: Tournament) -> bool:
    """Have the round's games that neither player came to dealt again. False if there are none."""
    deserted = [
        pairing
        for pairing in tournament.pairings
        if (pairing.round, pairing.outcome) == (tournament.round, Outcome.NEITHER)
        and pairing.game_id is not None
        and (await games.get(tx, pairing.game_id)).called_off in _NOBODY_CAME
    ]
    for pairing in deserted:
        again = pairing._replace(outcome=None, played=True, game_id=None)
        await tournaments.put_pairing(tx, tournament.id, again)
        for seed in pairing.seeds:
            await tournaments.excuse_no_show(tx, tournament.id, seed)
    return bool(deserted)


async def pause(tx: Transaction, tournament: Tournament, why: Paused) -> None:
    """Until a moderator starts or cancels it. Games that are in progress go on."""
    if not tournament.paused:
        await tournaments.set_paused(tx, tournament.id, why)
        await posts.send(tx, tournament, posts.PAUSE)
    await posts.changed(tx, tournament, at_once=True)


async def unpause(tx: Transaction, tournament: Tournament) -> None:
    await tournaments.set_paused(tx, tournament.id, None)
    await posts.changed(tx, tournament, at_once=True)


async def go_on(tx: Transaction, tournament: Tournament) -> None:
    """With a tournament that had begun before it was paused."""
    await tournaments.set_phase(tx, tournament.id, tournament.phase, tx.now)
    await posts.changed(tx, tournament, at_once=True)
    if tournament.phase is not Phase.PLAYING:
        return
    for pairing in tournament.pairings:
        staying = [seed for seed in pairing.seeds if tournament.seeded(seed).status is Status.IN]
        if pairing.outcome is None and pairing.game_id is None and len(staying) < 2:
            lost = forfeited(pairing, staying[0] if staying else None)
            await tournaments.put_pairing(tx, tournament.id, lost)
    await _end_round_if_done(tx, await get(tx, tournament.id), rest=0)


async def _end(tx: Transaction, tournament: Tournament, halted: Halt | None = None) -> None:
    await tournaments.set_phase(tx, tournament.id, Phase.OVER, None, halted)
    await crown(tx, tournament)
    await posts.send(tx, tournament, posts.PODIUM)
    await posts.advertise(tx, tournament)
    await schedule.repeat(tx, tournament)


async def crown(tx: Transaction, tournament: Tournament) -> None:
    await tournaments.set_winners(
        tx, tournament.id, [row.seed for row in podium(tournament) if row.place == 1]
    )
    await posts.changed(tx, tournament)
