"""What every command shares: the database, and the work that goes on between taps."""

import asyncio
from functools import partial

import discord

from bot.ai.workers import Workers
from bot.config import Config
from bot.jobs.director import Director
from bot.jobs.job import Job, log_failure
from bot.jobs.matchmaker import Matchmaker
from bot.jobs.news import Newsreader
from bot.jobs.opponent import Opponent
from bot.jobs.timekeeper import Surroundings, Timekeeper
from bot.service import calendar, interruptions, privacy
from bot.service.chores import do_chores
from bot.service.thinking import Thinking
from bot.store.database import Bell, Database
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
        self.db = Database(config.database, lambda: discord.utils.utcnow().timestamp())
        self.pictures = Pictures()
        self.transport = Transport(client, self.pictures)
        self.delivery = Delivery(client, self.db, self.transport)
        self.roll_call = partial(members.presence, client, self.transport)
        changed = self.delivery.job.ring
        self.taps: set[asyncio.Future[None]] = set()  # that are being answered
        self.is_closing = False
        self.news = Newsreader(self.db, changed)
        self.workers = Workers()
        self.thinking = Thinking(self.workers)
        self._opponent = Opponent(self.db, self.thinking, changed)
        self.chores = Job(self._do_chores, self.db.clock)
        self.calendar = Job(self._turn_calendar, self.db.clock)
        self.director = Director(self.db, self.roll_call, changed)
        asks = self.transport.is_down, Gateway(client).answers
        self.timekeeper = Timekeeper(
            self.db, Surroundings(*asks, self._finish_taps, self.director.job.ring, changed)
        )
        self.matchmaker = Matchmaker(self.db, self.roll_call, changed)
        self.db.ring = {
            Bell.MATCHMAKER: self.matchmaker.job.ring,
            Bell.NEWS: self.news.job.ring,
            Bell.COMPUTER: self._opponent.job.ring,
            Bell.CHORES: self.chores.ring,
            Bell.CLOCK: self.timekeeper.job.ring,
            Bell.CALENDAR: self.calendar.ring,
        }
        self._host = Host(client, self.transport, self.db.clock)
        self.db.on_failure = self._host.note

    async def open(self) -> None:
        await self.db.open()
        for job in (self.news.job, self._opponent.job, self.delivery.job):
            job.ring()

    async def ready(self) -> None:
        """Only now can players reach the bot, and only now are its servers known."""
        self.chores.ring()
        self.calendar.ring()
        self.matchmaker.is_started = True
        self.matchmaker.job.ring()
        try:
            for guild in self._client.guilds:
                await interruptions.set_server_down(self.db, guild.id, guild.unavailable)
        finally:
            self.timekeeper.start()

    def ring(self) -> None:
        """A message may have fallen behind."""
        self.delivery.job.ring()

    async def close(self) -> None:
        self.is_closing = True
        try:
            await self.timekeeper.stop()
        except StoreError as error:
            log_failure("The time of shutdown wasn't saved", error)
        try:
            await self._finish_taps()
            await self.chores.stop()
            await self.calendar.stop()
            await self.director.job.stop()
            await self.matchmaker.job.stop()
            await self._host.job.stop()
            await self._opponent.stop()
            await self.news.job.stop()
            await self.delivery.stop()
        finally:
            self.workers.close()
            self.pictures.close()
            await self.db.close()

    async def _finish_taps(self) -> None:
        if self.taps:
            await asyncio.wait(self.taps, timeout=TAPS_FINISH_WITHIN)

    async def _do_chores(self) -> float:
        if self._client.is_ready():
            await privacy.take_roll(self.db, [guild.id for guild in self._client.guilds])
        try:
            return await do_chores(self.db)
        except (StoreError, OSError) as error:
            self._host.note(error)
            raise

    async def _turn_calendar(self) -> float | None:
        try:
            return await calendar.turn(self.db)
        finally:
            self.delivery.job.ring()
