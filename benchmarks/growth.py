"""What a long history costs."""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from benchmarks.archive import GUILD, REGULAR, build
from benchmarks.report import row
from bot.app import TOPICS
from bot.features.challenge.service import challenges
from bot.features.leaderboard.service import profiles, standings
from bot.features.manage.service import moderation
from bot.game.view import Ending
from bot.model.clock import Pace
from bot.model.games import Terms, Venue
from bot.model.messages import Address, Lane
from bot.model.people import Person
from bot.service import games, heartbeat, moves, placement, ratings
from bot.service.deeds import Moderator
from bot.store import deliveries
from bot.store.database import Database
from bot.store.deliveries import Busy
from tools.games import random_action

KINDS = {it.kind.name: it.kind for feature in TOPICS for it in feature.tracked}
SIZES = (10_000, 100_000)
Job = Callable[[Database], Awaitable[object]]


async def milliseconds(job: Job, db: Database) -> float:
    began = time.perf_counter()
    await job(db)
    return 1000 * (time.perf_counter() - began)


async def a_move(db: Database) -> None:
    """The regular's next move, or the opponent's, in a new game if need be."""
    if not (live := await games.mine(db, REGULAR)):
        opponent = Person(random.randrange(2, SIZES[0]), "Player")
        terms = Terms(Ending.PLAY_OUT, Pace.LIVE, True)
        challenge = await challenges.issue(
            db, Venue(GUILD, 2, ""), terms, Person(REGULAR, "Regular"), opponent, Address(2, 1)
        )
        await challenges.accept(db, challenge.id, opponent)
        live = await games.mine(db, REGULAR)
    game, view = await games.at_seat(db, live[0][0].id, live[0][1].public.to_move or 0)
    action = random_action(view, random.Random())
    await moves.act(
        db, game.id, Person(game.players[view.seat].id, ""), len(view.public.moves), action
    )


async def start_up(db: Database) -> None:
    """All that start-up asks of the database."""
    await db.close()
    await db.open()
    await heartbeat.beat(db, db.clock())
    await placement.check_channels(db, lambda _: False)
    await deliveries.behind(db, KINDS, db.clock(), dict.fromkeys(Lane, 40), Busy((), (), (), ()))


JOBS: dict[str, Job] = {
    "a move": a_move,
    "start-up": start_up,
    "the leaderboard": lambda db: standings.ranking(db, GUILD, SIZES[0], 0, 1),
}
READS: dict[str, Job] = {
    "the leaderboard's last page": lambda db: standings.ranking(db, GUILD, 2, 0, 10**6),
    "a profile": lambda db: profiles.profile(db, GUILD, REGULAR, 2),
    "a history page": lambda db: profiles.past_games(db, GUILD, REGULAR, 100),
}


async def void_under_play(db: Database) -> None:
    """Void the regular's first game, the furthest-reaching, while moves go on."""
    before = await db.all("SELECT mu FROM ratings ORDER BY number, seat")

    async def void() -> None:
        await moderation.void(db, Moderator(GUILD, Person(2, "Moderator")), 1)
        await ratings.repair(db)

    began, voiding, waits = time.perf_counter(), asyncio.create_task(void()), []
    while not voiding.done():
        waits.append(await milliseconds(a_move, db))
        await asyncio.sleep(0.02)
    await voiding
    seconds = time.perf_counter() - began
    after = await db.all("SELECT mu FROM ratings ORDER BY number, seat")
    changed = sum(old[0] != new[0] for old, new in zip(before[2:], after, strict=False))
    measured = f"{max(waits):.0f} ms, while {changed:,} ratings changed in {seconds:.1f} s"
    row("slowest move during a void", measured)


async def measure() -> None:
    with tempfile.TemporaryDirectory() as folder:
        databases = [Database(Path(folder) / f"{size}.db", time.time) for size in SIZES]
        for db, size in zip(databases, SIZES, strict=True):
            build(db.path, size)
            await db.open()
        try:
            for name, job in JOBS.items():
                runs = [[await milliseconds(job, db) for db in databases] for _ in range(200)]
                small, large = map(statistics.median, zip(*runs, strict=True))
                measured = f"{large / small:.2f} times ({large:.1f} ms against {small:.1f})"
                what = f"{name}, 100,000 games and players against 10,000"
                row(what, measured)
            for name, job in READS.items():
                most = statistics.quantiles(
                    [await milliseconds(job, databases[1]) for _ in range(200)], n=20
                )[-1]
                row(f"{name}, among 100,000", f"{most:.1f} ms (95%)")
            await void_under_play(databases[1])
        finally:
            for db in databases:
                await db.close()
