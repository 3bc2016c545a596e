"""Two members who play by what they see, and tap again only if a tap went unanswered."""

import asyncio
import random
import re
import time
from collections import defaultdict
from collections.abc import Callable
from typing import cast

from simcord.backend.models import Message

from bot.ui.kit.dispatch import PATIENCE
from tools.buttons import button, buttons, labels, table_of
from tools.loopback.process import until
from tools.loopback.server import FakeDiscord

MENTION_TAPPED_EVERY = 5
UNNUMBERED = -1  # the next action, when a hand has only wild cards, whose buttons don't say it


class Pair:
    game_id: int | None
    share: float | None = None  # of a turn, that whoever lost on time had. The audit sets it.

    def __init__(self, discord: FakeDiscord, rng: random.Random) -> None:
        self.discord, self.rng = discord, rng
        self.users = (discord.member("Ada"), discord.member("Bo"))
        self.channel_id, self.game_id = discord.channel(), None
        self.tapped: defaultdict[int, set[str]] = defaultdict(set)  # by action number
        self.acknowledged: set[int] = set()
        self.stall_at: int | None = None  # the action at which whoever is to move walks away
        self._answered: dict[int, float] = {}  # when each mention or offer was last tapped
        self.deserted = False  # Neither of them comes back after an interruption.
        # For each action, the seconds for which a table asked for it and the bot could take it.
        self.had: defaultdict[int, float] = defaultdict(float)

    def again(self) -> "Pair":
        """Two new members in this channel."""
        backend = self.discord.backend
        self.discord.guild = backend.get_guild(backend.get_channel(self.channel_id).guild_id or 0)
        fresh = Pair(self.discord, self.rng)
        fresh.channel_id = self.channel_id
        return fresh

    def public(self) -> list[Message]:
        return [it for it in self.discord.messages(self.channel_id) if not it.is_ephemeral]

    def showing(self, label: str) -> Message | None:
        return next((it for it in reversed(self.public()) if label in labels(it)), None)

    def dms(self, user: int) -> list[Message]:
        return self.discord.messages(self.discord.backend.dm_channels.get(user))

    def table(self, user: int) -> Message | None:
        here = [it for it in self.discord.messages(self.channel_id) if it.visible_to(user)]
        tables = [it for it in here + self.dms(user) if table_of(it) is not None]
        return tables[-1] if tables else None

    def board(self) -> Message | None:
        return next((it for it in reversed(self.public()) if "! game " in it.content), None)

    async def tap(self, user: int, message: Message, label: str) -> float | None:
        return await self.discord.tap(user, message, button(message, label)["custom_id"])

    async def begin(self, **options: str) -> None:
        known = self.board()
        while (board := self.board()) is known:
            if prompt := self.showing("Accept"):
                await self.tap(self.users[1], prompt, "Accept")
            elif offers := self._offers():  # Another pair's challenge is open.
                await self.tap(self.users[0], offers, "Post my own")
            else:
                await self.discord.slash(self.users[0], self.channel_id, "challenge", **options)
            await asyncio.sleep(0.3)
        found = re.search(r"game (\d+)", cast(Message, board).content)
        self.game_id = int(cast(re.Match[str], found)[1])

    def _offers(self) -> Message | None:
        """Each is answered once. If that tap is lost, they type the command again."""
        for message in self.discord.messages(self.channel_id)[-1:]:
            if "Post my own" in labels(message) and message.id not in self._answered:
                self._answered[message.id] = time.time()
                return message
        return None

    async def on_turn(self) -> tuple[int, Message]:
        """The member whose table says that it is their turn, and that table."""

        def waiting() -> tuple[int, Message | None] | None:
            tables = [(user, self.table(user)) for user in self.users]
            return next((it for it in tables if it[1] and "**Your " in it[1].content), None)

        return cast(tuple[int, Message], await until(waiting))

    async def watch(self, is_up: Callable[[], bool]) -> None:
        """Count the time in which a player sees a turn, and the bot could take it."""
        while True:
            before = time.monotonic()
            await asyncio.sleep(0.25)
            for table in map(self.table, self.users):
                if is_up() and table and re.search(r"\*\*(Your|Put|Discard) ", table.content):
                    for number in self._numbers(table):
                        self.had[number] += time.monotonic() - before

    def _numbers(self, table: Message) -> set[int]:
        ids = [it["custom_id"] for it in buttons(table) if not it.get("disabled")]
        numbers = {int(it.split(":")[3]) for it in ids if it.startswith("lo:move")}
        return numbers or ({UNNUMBERED} if any("wild-" in it for it in ids) else set())

    async def play(self, think: float = 0.05) -> None:
        await self.begin()
        asked: dict[int, float] = dict.fromkeys(self.users, 0)
        while not self.showing("Rematch"):
            await asyncio.sleep(self.rng.uniform(0, 2 * think))
            for user in self.users:
                if await self._come_back(user):
                    continue
                if table := self.table(user):
                    await self._move(user, table)
                elif user in self.discord.closed_dms and time.time() > asked[user] + 3:
                    asked[user] = time.time()
                    board = cast(Message, self.board())
                    await self.discord.tap(user, board, f"lo:hand:{self.game_id}")

    async def _come_back(self, user: int) -> bool:
        """Answer a call or a mention, unless they have walked away. False if they may then move."""
        table = self.table(user)
        if self.deserted or (self.stall_at is not None and table and self._numbers(table)):
            return False
        if table and "waiting for you" in table.content:
            await self.discord.tap(user, table, f"lo:hand:{self.game_id}")
            return True
        if table and self._numbers(table) - self.acknowledged:
            return False  # They can see their turn. My hand would only put away a wild card.
        # A mention stays until the bot gets round to deleting it, so it isn't tapped each time.
        for mention in [it for it in self.public() if user in it.ping_user_ids][-1:]:
            if time.time() > self._answered.get(mention.id, 0) + MENTION_TAPPED_EVERY:
                self._answered[mention.id] = time.time()
                await self.discord.tap(user, mention, f"lo:hand:{self.game_id}")
        return False

    async def _move(self, user: int, table: Message) -> None:
        assert "moved late" not in table.content, f"counted as late, having had {self.had}"
        ids = [it["custom_id"] for it in buttons(table) if not it.get("disabled")]
        moves = [it for it in ids if it.startswith("lo:move")]
        steps = [it for it in ids if "wild-" in it or it.endswith(":discard")]
        if "Claim win" in labels(table) and not self.deserted:
            await self.tap(user, table, "Claim win")
        elif self.stall_at is not None and len(self.tapped) >= self.stall_at:
            return
        elif steps and (not moves or self.rng.random() < 0.1):
            await self.discord.tap(user, table, self.rng.choice(steps))
        elif moves and (number := int(moves[0].split(":")[3])) not in self.acknowledged:
            # One tap in ten is two at once.
            chosen = self.rng.choices(moves, k=1 + (self.rng.random() < 0.1))
            self.had[number] += self.had.pop(UNNUMBERED, 0)
            self.tapped[number] |= {it.split(":")[4] for it in chosen}
            delays = await asyncio.gather(*(self.discord.tap(user, table, it) for it in chosen))
            # A slower acknowledgement may have come before the commit, and promises nothing.
            if any(delay and delay < PATIENCE for delay in delays):
                self.acknowledged.add(number)
