"""The short guide beside the chat: where the visitor has got to, and what to try next."""

from typing import NamedTuple

from bot.demo.client import Client, Message, components
from bot.demo.simulation import Simulation
from bot.features.tournament import routes
from bot.model.durations import MINUTE
from bot.model.tournaments import Tournament

_NEXT = {
    "review": "Review your game",
    "leaderboard": "See the leaderboard",
    "tournament": "Hold a tournament",
    "learn": "Learn in three minutes",
}
_COMMANDS = {"learn": "learn", "leaderboard": "leaderboard", "start": "tournament start"}
_RULES = "Each card takes its space, the fourth card there locks it, and the higher score wins."


class Advice(NamedTuple):
    title: str
    text: str
    buttons: dict[str, str]  # labels, by step. The first is the one to try.


class Guide:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._tried: set[str] = set()

    @property
    def _opponent(self) -> Client:
        return next(it for it in self._simulation.members if it is not self._simulation.you)

    def _newest(self, start: str) -> tuple[Message, str] | None:
        """The newest of the visitor's own messages with a button whose id starts so, and the id."""
        you = self._simulation.you
        for message in reversed(you.messages()):
            ids = [
                it["custom_id"] for it in components(message) if it["custom_id"].startswith(start)
            ]
            if ids and (message.is_ephemeral or message.channel_id == you.dm.id):
                return message, ids[0]
        return None

    async def advice(self) -> Advice:
        live, tournament = await self._simulation.your_games(), await self._simulation.tournament()
        if tournament and tournament.phase.is_open:
            return self._signing_up(tournament)
        if live:
            return self._in_a_game(live[-1])
        if tournament:
            text = "It runs by itself. A round starts when the last one has ended, after a break."
            return Advice("A tournament is on", text, {"minute": "Skip ahead a minute"})
        challenge, has_played = f"Challenge {self._opponent.name}", self._newest("lo:analyse:")
        if not has_played:
            text = (
                f"Lockout! is a card game for two. {_RULES} You are {self._simulation.you.name}, "
                "and the computer plays everyone else here."
            )
            return Advice("Play a game", text, {"challenge": challenge, "learn": _NEXT["learn"]})
        steps = sorted(_NEXT.items(), key=lambda it: it[0] in self._tried)
        text = "There is also Play now in #lobby. Type / in either chat for every command."
        return Advice("What next?", text, {**dict(steps), "challenge": f"{challenge} again"})

    def _signing_up(self, tournament: Tournament) -> Advice:
        if tournament.entrant(self._simulation.you.id) is None:
            text, step = "The other members are joining it.", {"join": "Join the tournament"}
        else:
            text = f"You are in, and {len(tournament.field)} have joined. More will if you wait."
            step = {"start": "Start the tournament"}
        return Advice("A tournament is open", text, step)

    def _in_a_game(self, game_id: int) -> Advice:
        if game_id in self._simulation.played_for_you:
            return Advice("The computer has your hand", "It is playing this game out for you.", {})
        has_hand = self._newest(f"lo:open:{game_id}:")
        how = "On your turn, tap a card." if has_hand else "Tap My hand, under the board."
        buttons = {
            "hand": "Show my hand",
            "finish": "Play the rest for me",
            "learn": _NEXT["learn"],
        }
        return Advice("Your game is on", f"{how} {_RULES}", buttons)

    async def take(self, step: str) -> Message | int:
        """Do it as the visitor would. Returns the message or the channel to look at."""
        simulation, you = self._simulation, self._simulation.you
        games = simulation.server.channel.id
        self._tried.add(step)
        if step == "challenge":  # With a day for each turn, nobody runs out of time while reading.
            await you.run(games, "challenge", {"opponent": str(self._opponent.id), "pace": "daily"})
        elif step == "tournament":
            await you.run(games, "tournament create", {"name": "Demo Cup", "format": "swiss"})
        elif step in _COMMANDS:
            await you.run(games, _COMMANDS[step], {})
        elif step == "join" and (tournament := await simulation.tournament()):
            await simulation.yourself.tap_any(routes.join(tournament.id))
            return tournament.venue.channel_id
        elif step == "review" and (found := self._newest("lo:analyse:")):
            return (await you.tap(*found)).channel_id
        elif step == "minute":
            await simulation.skip(MINUTE)
        elif step in ("hand", "finish"):
            game_id = (await simulation.your_games())[-1]
            if step == "finish":
                await simulation.play_for_you()
            if found := self._newest(f"lo:open:{game_id}:"):
                return found[0]
            await you.run(games, "hand", {})
        return games
