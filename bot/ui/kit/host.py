"""One DM to the application's owner, when the disk or the backups keep failing.

It can't be a tracked message, because the database is what isn't working.
"""

import logging
import secrets
from collections.abc import Callable

import discord

from bot.jobs.job import Job
from bot.model.durations import DAY, HOUR, MINUTE
from bot.ui.delivery.failures import DISCORD_ERRORS, FINAL, code_of
from bot.ui.delivery.transport import Transport
from bot.ui.message.screen import Screen

log = logging.getLogger(__name__)

TIMES, FOR = 3, 10 * MINUTE  # what it takes to keep failing
MENDED_AFTER = 2 * HOUR  # A failed backup is tried again sooner than this.


class Host:
    def __init__(
        self, client: discord.Client, transport: Transport, clock: Callable[[], float]
    ) -> None:
        self._client, self._transport, self._clock = client, transport, clock
        self._first = self._latest = 0.0
        self._count, self._problem, self._told = 0, "", False
        self._nonce = secrets.token_hex(12)
        self.job = Job(self._tell, clock)

    def note(self, error: Exception) -> None:
        now = self._clock()
        if now - self._latest > DAY:
            self._told, self._nonce = False, secrets.token_hex(12)
        if now - self._latest > MENDED_AFTER:
            self._first, self._count = now, 0
        self._latest, self._count, self._problem = now, self._count + 1, str(error)
        if self._count >= TIMES and now - self._first >= FOR:
            self.job.ring()

    async def _tell(self) -> None:
        if self._told or (app := self._client.application) is None:
            return
        # The host reads English, as in the log.
        text = (
            "Lockout! keeps failing to save its games or its backup.\n"
            f"```\n{self._problem[:1500]}\n```\n`lockout status` and the log say more."
        )
        try:
            owner_id = app.team.owner_id if app.team else app.owner.id
            channel_id = await self._transport.open_dm(owner_id or 0)
            await self._transport.send(channel_id, Screen(text), self._nonce, loud=True)
            self._told = True
        except DISCORD_ERRORS as error:  # Unless that is final, the next failure tries again.
            self._told = code_of(error) in FINAL
            log.warning("The application's owner couldn't be told that saving keeps failing.")
