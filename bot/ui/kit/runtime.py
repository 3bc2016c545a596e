"""What every command shares: the database, and the work that goes on between taps."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.ai.workers import Workers
from bot.config import Config
from bot.jobs import calendar, chores
from bot.jobs.job import Job, log_failure
from bot.jobs.news import Newsreader
from bot.jobs.opponent import Opponent
from bot.jobs.timekeeper import Surroundings, Timekeeper
from bot.model.bells import Bell
from bot.service import interruptions, retention
from bot.service.thinking import Thinking
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.ui.delivery import members
from bot.ui.delivery.gateway import Gateway
from bot.ui.delivery.queue import Delivery
from bot.ui.delivery.transport import Transport
from bot.ui.kit.host import Host
from bot.ui.message.pictures import Pictures

TAPS_FINISH_WITHIN = 3


class Runtime:
    def __init__(self, client: discord.AutoShardedClient, config: Config) -> None:
        self.config, self._client = config, client
        self.db = db = Database(config.database, lambda: discord.utils.utcnow().timestamp())
        self.pictures = Pictures()
        self.transport = Transport(client, self.pictures)
        self.delivery = Delivery(client, db, self.transport)
        self.roll_call = partial(members.presence, client, self.transport)
        self.taps: set[asyncio.Future[None]] = set()  # that are being answered
        self.is_closing = False
        self.news = Newsreader(db)
        self.workers = Workers()
        self.thinking = Thinking(self.workers)
        self._opponent = Opponent(db, self.thinking)
        self.timekeeper = Timekeeper(
            db, Surroundings(self.transport.is_down, Gateway(client).answers, self._finish_taps)
        )
        self._host = Host(client, self.transport, db.clock)
        db.on_failure = self._host.note
        db.ring[Bell.OUTBOX].append(self.delivery.wake)
        db.ring[Bell.NEWS].append(self.news.job.ring)
        db.ring[Bell.COMPUTER].append(self._opponent.job.ring)
        db.ring[Bell.CLOCK].append(self.timekeeper.job.ring)

        self.jobs: dict[str, Job] = {}
        self.duties: list[calendar.Duty] = []
        self.add_job("chores", self._do_chores, Bell.CHORES)
        self.add_job("ratings", partial(chores.repair_ratings, db), Bell.RATINGS)
        self.add_job("calendar", partial(calendar.tick, db, self.duties), Bell.CALENDAR)

    def add_job(self, name: str, work: Callable[[], Awaitable[float | None]], bell: Bell) -> None:
        """It first runs once the bot knows its servers."""

        async def once_ready() -> float | None:
            return await work() if self._client.is_ready() else None

        self.jobs[name] = Job(once_ready, self.db.clock)
        self.db.ring[bell].append(self.jobs[name].ring)

    async def open(self) -> None:
        await self.db.open()
        for job in (self.news.job, self._opponent.job, self.delivery.job):
            job.ring()

    async def ready(self) -> None:
        """Only now can players reach the bot, and only now are its servers known."""
        for job in self.jobs.values():
            job.ring()
        try:
            for guild in self._client.guilds:
                await interruptions.set_server_down(self.db, guild.id, guild.unavailable)
        finally:
            self.timekeeper.start()

    async def close(self) -> None:
        self.is_closing = True
        try:
            await self.timekeeper.stop()
        except StoreError as error:
            log_failure("The time of shutdown wasn't saved", error)
        try:
            await self._finish_taps()
            for job in (*self.jobs.values(), self._host.job, self.news.job):
                await job.stop()
            await self._opponent.stop()
            await self.delivery.stop()
        finally:
            self.workers.close()
            self.pictures.close()
            await self.db.close()

    async def _finish_taps(self) -> None:
        if self.taps:
            await asyncio.wait(self.taps, timeout=TAPS_FINISH_WITHIN)

    async def _do_chores(self) -> float:
        await retention.take_roll(self.db, [guild.id for guild in self._client.guilds])
        try:
            return await chores.do_chores(self.db)
        except (StoreError, OSError) as error:
            self._host.note(error)
            raise
