"""What every command shares: the database, and the work that goes on between taps."""

import discord

from bot.ai.workers import Workers
from bot.config import Config
from bot.service import privacy
from bot.service.chores import do_chores
from bot.service.thinking import Thinking
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.ui.alarm import Alarm, log_failure
from bot.ui.delivery import Delivery
from bot.ui.opponent import Opponent
from bot.ui.parts import Pictures
from bot.ui.timekeeper import Timekeeper
from bot.ui.transport import Transport


class House:
    def __init__(self, client: discord.Client, config: Config) -> None:
        self.config, self._client = config, client
        self.db = Database(config.database, lambda: discord.utils.utcnow().timestamp())
        self.pictures = Pictures()
        self.transport = Transport(client, self.pictures)
        self.delivery = Delivery(client, self.db, self.transport)
        self.timekeeper = Timekeeper(self.db, self.transport.is_down, self.delivery.alarm.ring)
        self.workers = Workers()
        self.thinking = Thinking(self.workers)
        self._opponent = Opponent(self.db, self.thinking, self.delivery.alarm.ring)
        self.chores = Alarm(self._do_chores, self.db.clock)

    async def open(self) -> None:
        await self.db.open()
        await self.timekeeper.catch_up()
        self.ring()

    async def ready(self) -> None:
        """Only now can players reach the bot, and only now are its servers known."""
        self.chores.ring()
        await self.timekeeper.start()

    def ring(self) -> None:
        """Something may have been written that background work should act on."""
        self.delivery.alarm.ring()
        self.timekeeper.alarm.ring()
        self._opponent.alarm.ring()

    async def close(self) -> None:
        try:
            await self.chores.stop()
            await self._opponent.stop()
            await self.timekeeper.alarm.stop()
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
        finally:
            self.delivery.alarm.ring()
