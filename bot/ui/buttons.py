"""Routes a tap by its button's id, which is lo:verb:fact:fact.

Ids live on in old messages: a verb is never removed, and its facts never change meaning.
"""

import inspect
from collections.abc import Awaitable, Callable

from bot.service.refusals import Refused, Why
from bot.ui.flows import challenge, info, ladder, learn, manage, play, privacy
from bot.ui.reply import Reply
from bot.ui.screen import PREFIX

VERBS: dict[str, Callable[..., Awaitable[None]]] = {
    "accept": challenge.accept,
    "decline": challenge.decline,
    "cancel": challenge.cancel,
    "rematch": challenge.rematch,
    "hand": play.open_table,
    "open": play.open_table,
    "move": play.move,
    "resign": play.resign,
    "claim": play.claim,
    "board": play.bring_board,
    "learn": learn.lesson,
    "practice": learn.start_practice,
    "hint": learn.hint,
    "analyse": learn.open_review,
    "review": learn.review,
    "rules": info.rules,
    "games": info.my_games,
    "set": info.choose,
    "back": info.back_out,
    "top": ladder.turn_page,
    "history": ladder.history,
    "replay": ladder.open_replay,
    "step": ladder.step,
    "download": ladder.download,
    "export": privacy.export,
    "ask-forget": privacy.ask_forget,
    "forget": privacy.forget,
    "live": manage.live_games,
    "ask-end": manage.ask_end,
    "end": manage.end,
    "void": manage.void,
    "season": manage.season,
    "log": manage.log,
}
_SIGNATURES = {verb: inspect.signature(flow) for verb, flow in VERBS.items()}


async def tap(reply: Reply, custom_id: str) -> None:
    """Each fact is read as the type of its parameter."""
    try:
        prefix, verb, *facts = custom_id.split(":")
        signature = _SIGNATURES[verb if prefix == PREFIX else ""]
        signature.bind(reply, *facts)
        types = [it.annotation for it in signature.parameters.values()][1:]
        values = [read(fact) for read, fact in zip(types, facts, strict=False)]
    except (KeyError, TypeError, ValueError):
        raise Refused(Why.UNKNOWN_BUTTON) from None
    await VERBS[verb](reply, *values)
