"""The short guide beside the chat: where the visitor has got to, and what to try next."""

from typing import NamedTuple

from bot.demo.client import Client, components
from bot.demo.players import is_sign_up
from bot.demo.simulation import Simulation

_NEXT = {
    "review": "Review your game",
    "leaderboard": "See the leaderboard",
    "tournament": "Hold a tournament",
    "learn": "Learn in three minutes",
}
_COMMANDS = {"learn": "learn", "leaderboard": "leaderboard", "start": "tournament start"}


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

    def _yours(self, verb: str) -> list[str]:
        """The ids with that verb, on the messages that only the visitor sees. Newest last."""
        you = self._simulation.you
        own = [it for it in you.messages() if it.is_ephemeral or it.channel_id == you.dm.id]
        ids = [it.get("custom_id", "") for message in own for it in components(message)]
        return [it for it in ids if it.startswith(f"lo:{verb}:")]

    def advice(self, live: list[int]) -> Advice:
        """`live` are the visitor's games in progress."""
        name, untried = (
            self._opponent.name,
            {k: v for k, v in _NEXT.items() if k not in self._tried},
        )
        if live:
            return self._in_a_game(live[-1], "learn" in untried)
        if any(map(is_sign_up, self._simulation.you.messages())):
            text = "Tap Join on its message. Three others join at once, and the rest if you wait."
            return Advice("A tournament is open", text, {"start": "Start the tournament"})
        if self._shows("lo:my-game:"):
            text = "The next round starts a minute after the last game of this one ends."
            return Advice("Between games", text, {"minute": "Skip ahead a minute"})
        if not (self._yours("analyse") or self._tried - {"challenge", "learn"}):
            text = (
                "Lockout! is a card game for two, played in Discord. You are "
                f"{self._simulation.you.name}, and the computer plays everyone else here."
            )
            return Advice("Play a game", text, {"challenge": f"Challenge {name}"})
        if not self._yours("analyse"):
            untried.pop("review", None)
        text = "There is also Play now in #lobby. Type / in either chat for every command."
        return Advice("What next?", text, {**untried, "challenge": f"Challenge {name} again"})

    def _in_a_game(self, game_id: int, may_learn: bool) -> Advice:
        if game_id in self._simulation.played_for_you:
            return Advice("The computer has your hand", "It is playing this game out for you.", {})
        has_hand = bool(self._yours(f"open:{game_id}"))
        where = "Only you see your cards." if has_hand else "Tap My hand, under the board."
        text = (
            f"{where} On your turn, tap a card to take its space. The fourth card on a space locks "
            "it, and the higher score wins."
        )
        buttons = {"learn": _NEXT["learn"]} if may_learn else {}
        return Advice("Your game is on", text, {**buttons, "finish": "Play the rest for me"})

    def _shows(self, start: str) -> bool:
        public = [it for it in self._simulation.you.messages() if not it.is_ephemeral]
        return any(
            it.get("custom_id", "").startswith(start) for one in public for it in components(one)
        )

    async def take(self, step: str) -> int | None:
        """Do it as the visitor would. Returns the channel to look at."""
        simulation, you = self._simulation, self._simulation.you
        games = simulation.server.channel.id
        self._tried.add(step)
        if step == "challenge":  # With a day for each turn, nobody runs out of time while reading.
            await you.run(games, "challenge", {"opponent": str(self._opponent.id), "pace": "daily"})
        elif step == "tournament":
            await you.run(games, "tournament create", {"name": "Demo Cup", "format": "swiss"})
        elif step in _COMMANDS:
            await you.run(games, _COMMANDS[step], {})
        elif step == "review":
            review = self._yours("analyse")[-1]
            (*_, table) = [
                message
                for message in you.messages()
                if any(it.get("custom_id") == review for it in components(message))
            ]
            return (await you.tap(table, review)).channel_id
        else:
            await (simulation.skip(60) if step == "minute" else simulation.play_for_you())
            return None
        return games
