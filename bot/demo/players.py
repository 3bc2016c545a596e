"""A member whom the computer plays. They know their seat's view, and tap only what is shown."""

from discord.utils import snowflake_time

from bot.ai.player import choose
from bot.demo.client import Client, Message, components
from bot.features.challenge import routes as challenge
from bot.features.challenge.service import queue
from bot.game.actions import Action, Discard, Play
from bot.game.level import Level
from bot.model.challenges import Challenge
from bot.model.steps import Confirm, Panel, WildChoice
from bot.service import games
from bot.service.games import OwnGame
from bot.ui.play import routes


class Player:
    def __init__(self, client: Client, level: Level) -> None:
        self.client, self.level = client, level
        self._answered: set[tuple[int, str]] = set()  # by message and button

    async def games(self) -> list[OwnGame]:
        with self.client.server.env.time_context():
            return await games.mine(self.client.server.bot.runtime.db, self.client.id)

    async def lobby_shows(self) -> list[Challenge]:
        server = self.client.server
        with server.env.time_context():
            return await queue.waiting(server.bot.runtime.db, server.guild.id)

    async def tap_any(self, *custom_ids: str) -> bool:
        """The first of these that is on show, on the newest message that has it."""
        messages = self.client.messages()[::-1]
        for custom_id in custom_ids:
            for message in messages:
                if any(it.get("custom_id") == custom_id for it in components(message)):
                    await self.client.tap(message, custom_id)
                    return True
        return False

    async def play(self, own_game: OwnGame) -> bool:
        """One tap, if this game needs one."""
        game, view = own_game
        number = len(view.public.moves)
        if game.clock.awaits(view.seat):
            ways_back = routes.claim(game.id, number), routes.open_step(game.id)
            return await self.tap_any(*ways_back, routes.hand(game.id))
        if not view.on_turn or game.clock.is_up_for_claim:
            return False
        ways = _ways_to(game.id, number, choose(view, self.level, game.id))
        return await self.tap_any(*ways, routes.open_step(game.id), routes.hand(game.id))

    async def accept(self, wait: Challenge) -> bool:
        """Someone else's wait for any opponent."""
        if wait.queued:
            return await self.tap_any(challenge.queue(wait.terms.pace))
        return await self.tap_any(challenge.accept(wait.id))

    async def answer(self, joins_after: float) -> bool:
        """Take up a challenge, a rematch or a check-in that is addressed to them, or sign up."""
        now = self.client.server.env.now().timestamp()
        for message in self.client.messages():
            is_theirs = message.is_ephemeral or self.client.id in message.ping_user_ids
            has_waited = snowflake_time(message.id).timestamp() + joins_after <= now + 1
            for custom_id in (it.get("custom_id", "") for it in components(message)):
                verb, is_new = (
                    custom_id.split(":")[1],
                    (message.id, custom_id) not in self._answered,
                )
                is_open = verb == "enter" and has_waited and _is_sign_up(message)
                if is_new and (is_open or (is_theirs and verb in ("accept", "enter", "take"))):
                    self._answered.add((message.id, custom_id))
                    await self.client.tap(message, custom_id)
                    return True
        return False


def _is_sign_up(message: Message) -> bool:
    """A tournament's own message, before it has begun."""
    verbs = {it.get("custom_id", "").split(":")[1] for it in components(message)}
    return {"enter", "unenter"} <= verbs and "my-game" not in verbs and not message.is_ephemeral


def _ways_to(game_id: int, number: int, action: Action) -> list[str]:
    """Its own button, or else one that leads to that."""
    ways = [
        routes.move(game_id, number, action),
        routes.open_step(game_id, Confirm(number, action)),
    ]
    if isinstance(action, Discard):
        ways.append(routes.open_step(game_id, Panel.DISCARD))
    elif isinstance(action, Play):
        ways.append(routes.open_step(game_id, WildChoice(action.card)))
    return [*ways]
