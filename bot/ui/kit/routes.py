"""A button's id is lo:verb:fact:fact. One declaration, a route, both builds and reads it.

Ids live on in old messages, so a verb is never removed, and its facts never change meaning. A new
fact goes last, with a default.
"""

import inspect
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Concatenate, Generic, ParamSpec

from bot.game.actions import Action, parse_action
from bot.model.steps import Step, parse_step
from bot.service.refusals import Refused, Why
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import ButtonId

P = ParamSpec("P")
PREFIX = "lo"
Flow = Callable[Concatenate[Reply, P], Awaitable[None]]


def _action_or_step(text: str) -> Action | Step:
    with suppress(ValueError):
        return parse_action(text)
    return parse_step(text)


# A fact of any other type is read by calling the type: int, str or an enum.
_READERS: dict[object, Callable[[str], object]] = {
    bool: lambda text: bool(int(text)),
    bool | None: lambda text: bool(int(text)),
    Action: parse_action,
    Step: parse_step,
    Action | Step: _action_or_step,
}


class Route(Generic[P]):
    """Call it with its facts for a button's id."""

    def __init__(self, verb: str, declared: Callable[P, None]) -> None:
        self.verb, self._signature = verb, inspect.signature(declared)
        kinds = [it.annotation for it in self._signature.parameters.values()]
        self._readers = [_READERS.get(kind, kind) for kind in kinds]
        self.flow: Flow[P] | None = None

    def __call__(self, *facts: P.args, **named: P.kwargs) -> ButtonId:
        assert not named, "a route's facts are positional"
        texts = [str(int(it) if isinstance(it, bool) else it) for it in facts]
        return ButtonId(":".join([PREFIX, self.verb, *texts]))

    def answered_by(self, flow: Flow[P]) -> Flow[P]:
        self.flow = flow
        return flow

    def read(self, texts: list[str]) -> list[Any]:
        """Raises TypeError or ValueError."""
        self._signature.bind(*texts)
        return [read(text) for read, text in zip(self._readers, texts, strict=False)]


class Routes:
    """One feature's routes."""

    def __init__(self) -> None:
        self.declared: list[Route[Any]] = []

    def verb(self, verb: str) -> Callable[[Callable[P, None]], Route[P]]:
        """Decorates a function with no body, whose parameters are the facts."""

        def declare(declared: Callable[P, None]) -> Route[P]:
            self.declared.append(route := Route(verb, declared))
            return route

        return declare


class Router:
    """Every feature's routes, handed in when the bot is wired."""

    def __init__(self) -> None:
        self.by_verb: dict[str, Route[Any]] = {}

    def add(self, routes: Routes) -> None:
        for route in routes.declared:
            if route.flow is None or self.by_verb.setdefault(route.verb, route) is not route:
                raise ValueError(f"the verb {route.verb!r} needs exactly one route and one flow")

    async def tap(self, reply: Reply, custom_id: str, *given: str) -> None:
        """`given` is what was chosen from a menu, or typed in a box."""
        try:
            prefix, verb, *texts = custom_id.split(":")
            route = self.by_verb[verb if prefix == PREFIX else ""]
            facts = route.read([*texts, *given])
        except (KeyError, TypeError, ValueError):
            raise Refused(Why.UNKNOWN_BUTTON) from None
        assert route.flow is not None
        await route.flow(reply, *facts)
