"""The bot as a process, so that discord.py's own transport and real signals take part."""

import asyncio
import json
import random
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.ui.delivery.queue import LANE_WIDTH
from tests.games import dealing
from tools.buttons import button, buttons
from tools.loopback.chaos import OUTAGES, chaos
from tools.loopback.pair import Pair
from tools.loopback.process import loopback, until
from tools.loopback.seating import seat_all
from tools.loopback.server import FAULTS, TOKEN
from tools.loopback.tournament import enter, start, swiss

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
async def bot(tmp_path):
    async with loopback(tmp_path) as bot:
        yield bot
    assert TOKEN not in bot.log() and "simcord_interaction" not in bot.log()
    assert "Traceback" not in bot.log(), bot.log()


@pytest.fixture
async def pair(bot):
    pair = Pair(bot.discord, random.Random(0))
    await bot.start()
    return pair


async def play_a_card(pair):
    user, table = await pair.on_turn()
    assert await pair.discord.tap(user, table, buttons(table)[0]["custom_id"])
    await until(lambda: pair.table(user).content.startswith(("Ada's turn", "Bo's turn")))


async def test_games_survive_faults_and_kills(bot):
    await chaos(bot, games=5, kills=4, seed=1, fault_rate=0.02)
    assert set(FAULTS) <= set(bot.discord.faults)


async def test_no_outage_costs_a_game_on_time(bot):
    bot.haste = 25
    pairs = await chaos(bot, games=7, kills=0, seed=1, fault_rate=0, outages=OUTAGES)
    assert sum(pair.stall_at is not None for pair in pairs) == len(OUTAGES)


async def test_a_hung_acknowledgement_holds_the_game_up_only_briefly(bot, pair):
    await pair.begin()
    user, table = await pair.on_turn()
    bot.discord.fault = lambda _, path: "hang" if path.endswith("/callback") else None
    assert not await bot.discord.tap(user, table, buttons(table)[0]["custom_id"])
    await until(lambda: pair.table(user).content.startswith(("Ada's turn", "Bo's turn")))
    await until(lambda: not bot.discord.hanging)


async def test_a_hung_autocomplete_is_given_up(bot, pair):
    bot.discord.fault = lambda _, path: "hang" if path.endswith("/callback") else None
    command = bot.discord.backend.find_command("play", None)
    typing = [{"name": "card", "type": 3, "value": "", "focused": True}]
    data = {"id": command["id"], "name": "play", "type": 1, "options": typing}
    await bot.discord._interact(4, pair.users[0], pair.channel_id, data)
    assert bot.discord.faults["hang"] == 1
    await until(lambda: not bot.discord.hanging)


async def test_hanging_edits_are_bounded_and_block_no_tapped_table(bot):
    pairs = await seat_all(bot, 2 * LANE_WIDTH)
    bot.sql("UPDATE messages SET guild_id = 0")  # so that no server's cap applies
    bot.sql("UPDATE messages SET token_expires = 0, wanted = wanted + 1")
    bot.discord.fault = lambda _, path: "hang" if path.startswith("/channels") else None
    await bot.start()
    await until(lambda: bot.discord.hanging >= LANE_WIDTH)
    user = pairs[-1].users[0]
    assert await bot.discord.tap(user, pairs[-1].table(user), f"lo:open:{len(pairs)}:seen")
    await until(lambda: "Unseen" in pairs[-1].table(user).content)
    assert bot.discord.faults["hang"] == LANE_WIDTH


async def test_a_thread_is_made_while_its_long_rate_limit_has_room(bot, pair):
    limit = {"Bucket": "t", "Limit": "50", "Remaining": "40", "Reset-After": "300"}
    bot.discord.headers["/threads"] = {f"X-RateLimit-{key}": it for key, it in limit.items()}
    bot.sql("INSERT INTO servers (guild_id, threads) VALUES (?, 1)", bot.discord.guild.id)
    for games in (1, 2, 3):
        await bot.discord.slash(pair.users[0], pair.channel_id, "challenge")
        await pair.tap(pair.users[1], await until(lambda: pair.showing("Accept")), "Accept")
        await until(lambda n=games: bot.sql("SELECT count(parent_id) FROM games") == [(n,)])
        await until(lambda: not pair.showing("Accept"))


async def test_command_sync_keeps_an_entry_point(bot, monkeypatch):
    launch, synced = {"id": "9", "name": "launch", "type": 4, "handler": 2}, []
    answer = bot.discord._answer

    def with_activities(method, path, body, *rest):
        if not path.endswith("/commands"):
            return answer(method, path, body, *rest)
        synced.extend(body or ())
        return [launch, {"id": "8", "name": "retired", "type": 1}]

    monkeypatch.setattr(bot.discord, "_answer", with_activities)
    await bot.start()
    names = {it["name"] for it in synced}
    assert launch in synced and "challenge" in names and "retired" not in names


async def test_a_restart_waits_when_logins_run_low(bot):
    bot.discord.logins = {"remaining": 20, "reset_after": 3_600_000}
    bot.process = await bot.launch("run")
    await until(lambda: "only 20 more logins today, so this one waits 360 s" in bot.log())
    assert await bot.stop(gently=True) == 0 and not bot.discord.connected.is_set()


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_send_that_fails_arrives_once(bot, pair, fault):
    faults = [fault] * 2
    bot.discord.fault = lambda _, path: (
        (path.endswith("/messages") and faults and faults.pop()) or None
    )
    await pair.begin()
    await until(lambda: not bot.sql("SELECT 1 FROM messages WHERE wanted > shown"))
    assert not faults and [len(pair.dms(user)) for user in pair.users] == [1, 1]


async def clocks_run(bot):
    await until(lambda: bot.sql("SELECT 1 FROM play_time"))


def leave_seconds(bot, seconds):
    """On the clock of the one game, counted from the last heartbeat."""
    bot.sql(
        "UPDATE games SET wake_at = play + ?1, clock ="
        " json_set(clock, '$.at', play, '$.left', ?1, '$.stage', 'expire', '$.held', 0)"
        " FROM play_time",
        seconds,
    )


async def test_play_goes_on_across_a_gateway_reconnect(bot, pair):
    await clocks_run(bot)
    await pair.begin(pace="live")
    await bot.discord.drop_gateway()
    await until(lambda: bot.discord.resumes)
    await play_a_card(pair)
    await until(lambda: not bot.sql("SELECT 1 FROM messages WHERE wanted > shown"))
    leave_seconds(bot, 1)
    await bot.discord.drop_gateway()
    assert await until(lambda: "ran out of time" in pair.board().content), "the clocks run again"


async def test_a_move_tapped_in_time_into_a_silent_gateway_is_no_loss(bot):
    pair, bot.haste = Pair(bot.discord, random.Random(0)), 40  # A bank is 7.5 seconds.
    await bot.start()
    await clocks_run(bot)
    await bot.discord.slash(pair.users[0], pair.channel_id, "challenge", pace="rapid")
    await until(lambda: pair.showing("Accept"))
    await pair.begin()
    for _ in range(2):
        await play_a_card(pair)
    user, table = await pair.on_turn()
    silence = asyncio.create_task(bot.discord.silence(10))
    await asyncio.sleep(0)
    assert not await pair.tap(user, table, "")
    await silence  # The bot reconnects, and Discord replays the tap.
    await until(lambda: bot.sql("SELECT count(*) FROM actions") == [(3,)])
    assert bot.sql("SELECT reason FROM games") == [(None,)]


@pytest.mark.parametrize("after", ["discard", "first Tempo card"])
async def test_sigkill_in_mid_turn_loses_no_move_and_no_time(bot, pair, after):
    await clocks_run(bot)
    await pair.begin()
    user, table = await pair.on_turn()
    deck = dealing("AS 2S 3S 7H 7D")
    bot.sql("UPDATE games SET deck = ?", ",".join(map(str, deck)))
    for number, card in enumerate(("AS", "4S", "2S", "5S")):
        bot.sql("INSERT INTO actions VALUES (1, ?, ?)", number, f"play {card}")
    action = "discard 7H" if after == "discard" else "play 3S"
    assert await bot.discord.tap(user, table, f"lo:move:1:4:{action}")
    await bot.stop()
    ((wall, play),) = bot.sql("SELECT wall, play FROM play_time")
    await asyncio.sleep(2)
    await bot.start()
    assert await until(lambda: bot.sql("SELECT play FROM play_time WHERE wall > ?", wall)) == [
        (play,)
    ]
    await until(lambda: button(table, "")["custom_id"].startswith("lo:move:1:5:"))
    assert await pair.tap(user, table, "7♦")
    assert bot.sql("SELECT action FROM actions WHERE number > 3") == [(action,), ("play 7D",)]


async def test_the_clocks_start_once_the_gateway_is_ready(bot, pair):
    await clocks_run(bot)
    await pair.begin(pace="live")
    await bot.stop()
    leave_seconds(bot, 1)
    await bot.start()
    assert await until(lambda: "ran out of time" in pair.board().content)


async def test_start_up_a_second_copy_and_sigterm(bot, pair):
    assert f"Database: {bot.database}" in bot.log()
    assert "permissions=309237681152" in bot.log() and "applications.commands" in bot.log()
    assert await bot.run("run") == 1 and "another copy" in bot.log()
    await pair.begin()
    await play_a_card(pair)
    assert await bot.stop(gently=True) == 0
    assert not bot.database.with_name("lockout.db-wal").exists()


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_revoked_token_gets_one_plain_line(bot, command):
    assert await bot.run(command, token="re.vo.ked") == 1
    assert "Reset Token" in bot.log().splitlines()[-1] and "re.vo.ked" not in bot.log()


async def test_doctor_checks_the_portal(bot):
    assert await bot.run("doctor", token=f'"Bot {TOKEN}"') == 0
    bot.discord.portal = {"interactions_endpoint_url": "https://example.org/hook"}
    assert await bot.run("doctor") == 1 and "clear Interactions Endpoint URL" in bot.log()
    install = {"scopes": ["applications.commands"], "permissions": "0"}
    bot.discord.portal = {"integration_types_config": {"0": {"oauth2_install_params": install}}}
    assert await bot.run("doctor") == 1 and "add the bot scope" in bot.log()


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="reads Linux's /proc")
async def test_thinking_is_in_workers_that_die_with_a_killed_bot(bot, pair):
    await bot.discord.slash(pair.users[0], pair.channel_id, "practice", level="hard")
    user, table = await pair.on_turn()
    await bot.discord.tap(user, table, buttons(table)[0]["custom_id"])
    await until(lambda: table.content.startswith("**Your turn.** Computer "))
    process = Path(f"/proc/{bot.process.pid}")
    assert "numpy" not in (process / "maps").read_text()
    children = [pid for it in process.glob("task/*/children") for pid in it.read_text().split()]
    assert children
    await bot.stop()

    def is_running(pid):
        with suppress(OSError):
            return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"

    await until(lambda: not any(map(is_running, children)))


async def test_status_is_well_only_while_the_bot_runs_and_keeps_up(bot):
    async def status(*flags):
        before = len(bot.log())
        return await bot.run("status", *flags), bot.log()[before:]

    await bot.start()
    await Pair(bot.discord, random.Random(0)).begin()
    code, printed = await status()
    assert code == 0 and "in progress: 1" in printed and "games 1, active players 2" in printed
    await bot.stop()
    bot.sql("REPLACE INTO marks VALUES ('chores', unixepoch() - 3 * 86400)")
    bot.sql("UPDATE messages SET wanted = wanted + 1, due_at = unixepoch() - 1800")
    code, printed = await status()
    assert code == 1 and printed.count("FIX") == 3
    assert all(it in printed for it in ("isn't running", "no backup", "oldest for 30 minutes"))
    code, printed = await status("--json")
    found = json.loads(printed)
    assert (code, found["ok"], found["games_in_progress"]) == (1, False, 1)
    checks = {it["name"]: it["ok"] for it in found["checks"]}
    assert checks == {"bot": False, "disk": True, "backups": False, "delivery": False}
    assert f"Lockout! {found['version']}" in bot.log()


async def test_a_swiss_under_faults_and_kills_has_one_game_for_each_pairing(bot):
    assert await swiss(bot, entrants=4, kills=2, seed=1) == 4


async def test_one_busy_channel_holds_few_writers_and_no_other_server(bot):
    discord = bot.discord
    users, channel_id, _ = await enter(bot, 64)
    discord.closed_dms, discord.refuses_threads = set(users), True
    discord.add_server()
    elsewhere = Pair(discord, random.Random(0))
    await bot.start()
    await until(lambda: discord.messages(channel_id))
    discord.fault = lambda _, path: "hang" if f"{channel_id}/messages" in path else None
    await start(bot, channel_id)
    await until(lambda: len(bot.sql("SELECT 1 FROM messages WHERE kind = 'alert'")) > LANE_WIDTH)
    await elsewhere.begin()
    await until(lambda: all(map(elsewhere.dms, elsewhere.users)))
    assert 0 < discord.hanging <= 4  # two sends, and two edits


async def test_a_monitor_is_called_while_the_bot_is_well_and_can_do_it_no_harm(bot):
    calls, let_go = [], asyncio.Event()

    async def answer(request):
        calls.append(request.path)
        if len(calls) == 2:
            await let_go.wait()
            request.transport.write(b"not HTTP\r\n\r\n")  # aiohttp's error quotes the address.
        return web.Response(status=500 if len(calls) == 1 else 200)

    async with RawTestServer(answer) as monitor:
        (bot.folder / ".env").write_text(f"LOCKOUT_HEARTBEAT_URL={monitor.make_url('/s3cret')}")
        bot.haste = 100
        await bot.start()
        await until(lambda: len(calls) == 2)
        assert await bot.discord.slash(bot.discord.member("Ada"), bot.discord.channel(), "help")
        let_go.set()
        await until(lambda: "it answered 200" in bot.log())

        bot.sql("INSERT INTO marks VALUES ('quarantined', 0)")
        await until(lambda: "fails on dms" in bot.log())
        called = len(calls)
        assert await bot.run("status") == 1 and "FIX   Discord has quarantined" in bot.log()
        assert calls == ["/s3cret"] * called
    assert "it answered 500" in bot.log() and "the call failed" in bot.log()
    assert "s3cret" not in bot.log()
