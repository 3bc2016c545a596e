"""What every command shares: the database, and the work that goes on between taps."""

from functools import partial

import discord

from bot.ai.workers import Workers
from bot.config import Config
from bot.jobs.director import Director
from bot.jobs.job import Job, log_failure
from bot.jobs.matchmaker import Matchmaker
from bot.jobs.news import Newsreader
from bot.jobs.opponent import Opponent
from bot.jobs.timekeeper import Timekeeper
from bot.service import calendar, privacy
from bot.service.chores import do_chores
from bot.service.thinking import Thinking
from bot.store.database import Bell, Database
from bot.store.errors import StoreError
from bot.ui.delivery import members
from bot.ui.delivery.queue import Delivery
from bot.ui.delivery.transport import Transport
from bot.ui.kit.host import Host
from bot.ui.message.pictures import Pictures


class Runtime:
    def __init__(self, client: discord.Client, config: Config) -> None:
        self.config, self._client = config, client
        self.db = Database(config.database, lambda: discord.utils.utcnow().timestamp())
        self.pictures = Pictures()
        self.transport = Transport(client, self.pictures)
        self.delivery = Delivery(client, self.db, self.transport)
        self.roll_call = partial(members.presence, client, self.transport)
        changed = self.delivery.job.ring
        self.timekeeper = Timekeeper(self.db, self.transport.is_down, changed)
        self.news = Newsreader(self.db, self.ring)
        self.workers = Workers()
        self.thinking = Thinking(self.workers)
        self._opponent = Opponent(self.db, self.thinking, changed)
        self.chores = Job(self._do_chores, self.db.clock)
        self.calendar = Job(self._turn_calendar, self.db.clock)
        self.director = Director(self.db, self.timekeeper, self.roll_call, self.ring)
        self.matchmaker = Matchmaker(self.db, self.roll_call, self.ring)
        self.db.ring = {
            Bell.TOURNAMENT: self.director.job.ring,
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
        await self.timekeeper.catch_up()
        for job in (self.news.job, self._opponent.job, self.delivery.job):
            job.ring()

    async def ready(self) -> None:
        """Only now can players reach the bot, and only now are its servers known."""
        self.chores.ring()
        self.calendar.ring()
        self.matchmaker.is_started = True
        self.matchmaker.job.ring()
        try:
            await self.timekeeper.start()
        finally:
            self.director.job.ring()

    def ring(self) -> None:
        """A message may have fallen behind, or a deadline have been set."""
        self.delivery.job.ring()
        self.timekeeper.look_soon()

    async def close(self) -> None:
        try:
            await self.chores.stop()
            await self.calendar.stop()
            await self.director.job.stop()
            await self.matchmaker.job.stop()
            await self._host.job.stop()
            await self._opponent.stop()
            await self.timekeeper.job.stop()
            await self.news.job.stop()
            await self.delivery.stop()
            await self.timekeeper.stop()
        except StoreError as error:
            log_failure("The time of shutdown wasn't saved", error)
        finally:
            self.workers.close()
            self.pictures.close()
            await self.db.close()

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
