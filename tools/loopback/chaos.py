"""Games under random faults, SIGKILLs and outages, and the audit of what is left."""

import asyncio
import random
from collections.abc import Sequence
from itertools import cycle, takewhile
from typing import cast

from simcord.backend.models import Message

from bot.game.record import parse_record
from bot.game.score import result, score_shown
from bot.game.view import CUT_SHORT, Reason
from bot.render.board import draw_board
from bot.text.results import itemised, verdict
from tools.loopback.pair import UNNUMBERED, Pair
from tools.loopback.process import Bot, until
from tools.loopback.server import FAULTS

MOVES_A_GAME = 36  # under the fewest, so that every upheaval falls among live games
OUTAGES = ("503", "hang", "pause", "silence")
AN_HOUR = "an hour"  # on the game's clocks, with the bot killed
FAIR_SHARE = 0.8  # of a turn. The rest is the time that an outage can take to be noticed.


async def chaos(
    bot: Bot,
    games: int,
    kills: int,
    seed: int,
    fault_rate: float = 0.03,
    think: float = 0.05,
    outages: Sequence[str] = (),
) -> list[Pair]:
    """Each outage lasts longer than a turn, and everyone claims a win as soon as they may."""
    turn = 180 / bot.haste
    discord, rng = bot.discord, random.Random(seed)
    pairs = [Pair(discord, random.Random(rng.random())) for _ in range(games)]
    discord.closed_dms = {pair.users[0] for pair in pairs[::5]}
    upheavals = rng.sample([*outages, *["kill"] * kills], len(outages) + kills)

    faults = cycle(FAULTS)

    def fault(method: str, path: str) -> str | None:
        in_play = path.startswith(("/channels", "/interactions", "/webhooks", "/users/@me/ch"))
        return next(faults) if in_play and rng.random() < fault_rate else None

    async def sabotage() -> None:
        moments = sorted(
            rng.sample(range(5 * games, (games - len(outages)) * MOVES_A_GAME), len(upheavals))
        )
        for moves, upheaval in zip(moments, upheavals, strict=True):
            await until(
                lambda n=moves: sum(len(it.tapped) for it in pairs) >= n,  # type: ignore[misc]
                300,
            )
            if upheaval != "kill":
                await _outage(bot, pairs, upheaval, turn)
                continue
            if rng.random() < 0.3:
                await discord.drop_gateway()
            await asyncio.sleep(rng.uniform(0, 0.5))
            await bot.stop()
            await bot.start()

    await bot.start()
    discord.fault = fault
    watchers = [
        asyncio.create_task(pair.watch(lambda: bot.is_up and discord.is_up)) for pair in pairs
    ]
    async with asyncio.timeout(
        120 + 6 * games + turn * (8 * len(outages) + 20 * (AN_HOUR in outages))
    ):
        await asyncio.gather(sabotage(), *(pair.play(think) for pair in pairs))
        await until(lambda: not bot.sql("SELECT 1 FROM messages WHERE wanted > shown"), 120)
    for watcher in watchers:
        watcher.cancel()
    failures = []
    for pair in pairs:  # A long run is too dear to learn only of its first.
        try:
            audit(bot, pair, turn, may_be_called_off=AN_HOUR in outages)
        except AssertionError as failure:
            failures.append(failure)
    if failures:
        raise ExceptionGroup("The audit failed", failures)
    ((results,),) = bot.sql("SELECT count(*) FROM games WHERE called_off IS NULL")
    assert bot.sql("SELECT count(*), sum(won + lost + drawn) FROM standings") == [
        (2 * results,) * 2
    ]
    assert not bot.sql("SELECT * FROM walk_outs"), "an outage was taken for a walk-out"
    assert " ERROR " not in bot.log(), bot.log()
    return pairs


async def _outage(bot: Bot, pairs: Sequence[Pair], kind: str, turn: float) -> None:
    """Someone walks away as it begins. After the longest, a whole pair does too."""
    playing = [it for it in pairs if 4 <= len(it.tapped) < 40 and it.stall_at is None]
    playing = [it for it in playing if not it.showing("Rematch")]
    with_dms = [it for it in playing if bot.discord.closed_dms.isdisjoint(it.users)]
    for number, pair in enumerate(with_dms[: 2 if kind == AN_HOUR else 1]):
        pair.stall_at, pair.deserted = len(pair.tapped), number > 0
    if kind == AN_HOUR:
        await bot.stop()
        await asyncio.sleep(3600 / bot.haste)
        await bot.start()
    elif kind == "pause":
        await bot.pause(1.3 * turn)
    elif kind == "silence":
        await bot.discord.silence(1.3 * turn)
    else:
        await bot.discord.outage(1.3 * turn, kind)


def audit(bot: Bot, pair: Pair, turn: float, may_be_called_off: bool) -> None:
    rows = bot.sql("SELECT action FROM actions WHERE game_id = ? ORDER BY number", pair.game_id)
    actions = [action for (action,) in rows]
    for number in pair.acknowledged:
        assert actions[number] in pair.tapped[number], "an acknowledged move was lost"
    for number, action in enumerate(actions):
        assert action == "pass" or action in pair.tapped[number], "a move that nobody made"

    ((ending, deck),) = bot.sql("SELECT ending, deck FROM games WHERE id = ?", pair.game_id)
    record = {"format": 1, "ending": ending, "deck": deck.split(","), "actions": actions}
    seats = bot.sql("SELECT user_id FROM seats WHERE game_id = ? ORDER BY seat", pair.game_id)
    ((reason, winner),) = bot.sql("SELECT reason, winner FROM games WHERE id = ?", pair.game_id)
    shown = [it.content for user in pair.users for it in (pair.board(), pair.table(user)) if it]
    is_played_out = Reason(reason) not in CUT_SHORT
    assert is_played_out == (pair.stall_at is None), f"cut short: {shown}, {pair.had}"
    if reason == "timeout":
        assert not pair.deserted, "won by someone who never came back"
        record["end"] = {"reason": reason, "seat": 1 - winner}
    elif not is_played_out:
        assert may_be_called_off, "a walk-away escaped its loss"
        record["end"] = {"reason": reason}
    final = parse_record(record).positions()[-1].public
    if reason == "timeout":
        begun = takewhile(lambda move: move.seat != winner, reversed(final.moves))
        numbers = range(len(actions) - len(list(begun)), len(actions) + 1)
        pair.share = sum(pair.had[number] for number in (*numbers, UNNUMBERED)) / turn
        assert pair.share >= FAIR_SHARE, f"lost on time too soon: {shown}, {pair.had}"
    names = [("Ada", "Bo")[pair.users.index(user)] for (user,) in seats]
    lasting = [it for user in pair.users for it in pair.dms(user) if not it.is_ephemeral]
    assert len(pair.public()) == 1, [it.content for it in pair.public()]
    assert len(lasting) == len(set(pair.users) - bot.discord.closed_dms)
    readers = {None: pair.board()} | {seat: pair.table(user) for seat, (user,) in enumerate(seats)}
    for reader, message in cast(dict[int | None, Message], readers).items():
        said, picture = verdict(result(final), names, reader), message.attachments[0]
        assert message.content.startswith(f"**{said}**"), message.content
        if reason == "called-off":
            assert bot.discord.backend.cdn.get(picture["url"]) == draw_board(final, names)
        else:
            assert all(itemised(score_shown(final, it)) in picture["description"] for it in (0, 1))
