"""The demo's server as it runs: its clock, its other members, and what only a simulation can do."""

import asyncio
import random
import time
from collections.abc import Sequence

from bot.demo.client import Client
from bot.demo.driver import Server
from bot.demo.history import LEVELS, make_history
from bot.demo.players import Player
from bot.features.challenge import routes as challenge
from bot.features.tournament.service import tournaments
from bot.model.clock import Pace
from bot.model.durations import HOUR, MINUTE
from bot.model.games import Venue
from bot.model.people import Person
from bot.model.tournaments import Tournament

NAMES = ("Ada", "Bo", "Cy", "Dana", "Émile", "Женя", "Gil", "はな")
TICK = 0.1
THINKS_FOR = (1, 2)
# These members play only the visitor, and join a tournament at once. So one can be had with four.
KEPT_FOR_YOU = 3
OTHERS_JOIN_AFTER = 40
PLAY_EACH_OTHER_EVERY = 45


class Simulation:
    def __init__(self, server: Server, language: str) -> None:
        self.server = server
        self.members = [Client(server, server.join(name), language) for name in NAMES]
        self._players = [Player(it, level) for it, level in zip(self.members, LEVELS, strict=True)]
        self.you = self.members[0]
        self.played_for_you: set[int] = set()  # games
        self._both_sides_yours: set[int] = set()  # games
        self.is_watched = False
        self._busy = asyncio.Lock()  # simcord allows one operation at a time.
        self._restarting = asyncio.Lock()  # The database is closed meanwhile.
        self._acts_at: dict[Player, float] = {}
        self._next_pair_at = time.monotonic() + PLAY_EACH_OTHER_EVERY / 3

    @property
    def now(self) -> float:
        return self.server.env.now().timestamp()

    @property
    def yourself(self) -> Player:
        return self._players[self.members.index(self.you)]

    async def set_up(self) -> None:
        server, host = self.server, self.members[-1]
        venue = Venue(server.guild.id, server.channel.id, f"#{server.channel.name}")
        with server.env.time_context():
            people = [Person(it.id, it.name) for it in self.members]
            await make_history(server.bot.runtime.db, venue, people)
        await server.invite_bot()
        for name in ("lobby", "results"):
            channel = server.guild.create_text_channel(name)
            await server.env.settle()
            await host.run(channel.id, f"manage {name}", {})
        await server.env.settle()

    async def run(self) -> None:
        """simcord's clock stands still unless it is moved, so this moves it in step with ours."""
        ahead_by = self.now - time.monotonic()
        while True:
            await asyncio.sleep(TICK)
            async with self._busy:
                ahead_by = max(ahead_by, self.now - time.monotonic())  # after a skip
                await self.server.env.advance_time(max(0, time.monotonic() + ahead_by - self.now))
                if self.is_watched:
                    await self._let_members_act(at_once=False)
                    await self._pair_two()

    async def skip(self, seconds: float) -> None:
        """The other members go on playing meanwhile."""
        async with self._busy:
            began, step = self.now, 1.0
            while (passed := self.now - began) < seconds:
                longest = MINUTE if passed < HOUR else HOUR
                step = 1 if await self._let_members_act(at_once=True) else min(2 * step, longest)
                await self.server.env.advance_time(min(step, seconds - passed) + 0.001)

    async def restart_bot(self) -> None:
        async with self._busy, self._restarting:
            await self.server.restart()

    async def your_games(self) -> list[int]:
        async with self._restarting:
            return sorted(game.id for game, _ in await self.yourself.games())

    async def tournament(self) -> Tournament | None:
        """The latest that hasn't ended."""
        async with self._restarting:
            with self.server.env.time_context():
                found = await tournaments.unfinished(
                    self.server.bot.runtime.db, self.server.guild.id
                )
        return found[-1] if found else None

    async def become(self, member: Client) -> None:
        before, self.you = await self.your_games(), member
        self._both_sides_yours |= {*before} & {*await self.your_games()}

    async def play_for_you(self) -> None:
        self.played_for_you |= set(await self.your_games())

    async def _let_members_act(self, at_once: bool) -> bool:
        """One tap each at most. Returns whether anyone made one."""
        others = [it for it in self._players if it.client is not self.you]
        acted = [await self._act(it, others, at_once) for it in self._players]
        return any(acted)

    async def _act(self, player: Player, others: Sequence[Player], at_once: bool) -> bool:
        is_ready = at_once or time.monotonic() >= self._acts_at.get(player, 0)
        if not (is_ready or self.played_for_you):
            return False
        own_games = await player.games()
        if player is self.yourself:
            self.played_for_you &= {game.id for game, _ in own_games}
        for own_game in own_games:  # Nobody takes time to think in a game that is played for you.
            if own_game[0].id in self.played_for_you and await player.play(own_game):
                return True
        if not is_ready:
            return False
        # They look at their screen every second or two, and then do one thing.
        self._acts_at[player] = time.monotonic() + random.uniform(*THINKS_FOR)
        if player is self.yourself:
            return False
        is_kept_for_you = others.index(player) < KEPT_FOR_YOU
        if await player.answer(0 if is_kept_for_you else OTHERS_JOIN_AFTER):
            return True
        for own_game in own_games:
            if own_game[0].id not in self._both_sides_yours and await player.play(own_game):
                return True
        for wait in () if own_games else await player.lobby_shows():
            is_for_them = wait.challenger_id == self.you.id or not is_kept_for_you
            if is_for_them and wait.challenger_id != player.client.id and await player.accept(wait):
                return True
        return False

    async def _pair_two(self) -> None:
        """One of them taps Play now, and another will answer."""
        if time.monotonic() < self._next_pair_at:
            return
        self._next_pair_at = time.monotonic() + PLAY_EACH_OTHER_EVERY
        self.server.forget_old_files()
        others = [it for it in self._players if it.client is not self.you]
        if not any([await it.games() for it in others[KEPT_FOR_YOU:]]):
            await random.choice(others[KEPT_FOR_YOU:]).tap_any(challenge.queue(Pace.LIVE))
