import asyncio
import re
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.service.games import view_for
from bot.text.board import spaces_text
from bot.ui.message.payload import payload
from bot.ui.message.pictures import Pictures
from tests.faults import counted, fail, stays_quiet
from tests.rankings import alt
from tests.world import cards_in, said
from tools.buttons import labels
from tools.games import random_game

BY_TOKEN = "/webhooks/*/*/messages/@original"


async def started_long_ago(world, **options):
    """A game whose tokens have all died, so that edits go by id."""
    await world.start(pace="daily", **options)
    await world.env.advance_time(16 * 60)


@pytest.mark.parametrize("code", [50007, 50278, 20009])
async def test_dms_that_close_on_turn_nine_move_the_hand_to_the_channel(world, code):
    record = random_game(1)
    await world.start(deck=record.deck, pace="daily")
    await world.follow(record, 8)
    member = (world.ada, world.bo)[(await world.position()).public.to_move]
    fail(world, world.users[member.id].dm_channel, code)
    await world.env.advance_time(31)
    board, alert = world.seen()
    assert f"can't DM {member.name}" in board.content and "My hand" in alert.content
    await world.tap(member, alert, "My hand")
    dm_path = f"/channels/{world.users[member.id].dm_channel.id}/messages"
    tries = sum(it.path == dm_path for it in counted(world))
    await world.follow(record, 14)
    await world.env.advance_time(60)
    assert sum(it.path == dm_path for it in counted(world)) == tries


@pytest.mark.parametrize("token", ["live", "dead"])
async def test_a_deleted_board_comes_back_on_the_next_move(world, token):
    await (world.start() if token == "live" else started_long_ago(world))
    world.backend.delete_message(world.channel.id, world.board().id)
    await world.move(world.ada)
    assert "Bo's turn" in world.board().content


async def test_board_brings_a_buried_board_down(world):
    await world.start()
    for _ in range(200):
        world.backend.create_message(world.channel.id, world.cy.id, "chat")
    await world.slash(world.cy, "board")
    await world.move(world.ada)
    assert world.seen()[-1] == world.board() and "Bo's turn" in world.board().content


@pytest.mark.parametrize(("status", "code"), [(429, 30046), (400, 50083)])
async def test_a_board_that_is_worn_out_or_archived_is_posted_again(world, status, code):
    await started_long_ago(world)
    old = world.board().id
    fail(world, world.channel, code, status, times=1, methods=["PATCH"])
    await world.move(world.ada)
    assert world.board().id != old and "Bo's turn" in world.board().content


async def test_a_game_runs_in_a_thread(world):
    thread = await world.bot.get_channel(world.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    await world.start()
    await world.start(channel=world.channel.threads[0])
    await thread.edit(locked=True)
    await world.env.settle()
    assert "goes on here" in world.table(world.ada, 2).content
    assert "goes on here" not in world.table(world.ada, 1).content


@pytest.mark.parametrize("code", [10003, 10004, 50001, 50013, 160005, 200000])
async def test_a_lost_channel_is_told_once_and_play_goes_on_by_dm(world, code):
    await world.prefer(world.bo, "Keep my hand in the channel")
    await started_long_ago(world)
    fail(world, world.channel, code)
    await world.move(world.ada)
    (table,) = world.dms(world.bo)
    assert "goes on here" in table.content and await stays_quiet(world)
    await world.move(world.bo)
    await world.resign(world.ada)
    assert "Your rating is 1105" in alt(world.table(world.bo))


@pytest.mark.parametrize("how", ["deleted", "deleted while down", "bot removed"])
async def test_a_channel_that_goes_is_noticed_without_a_move(world, how):
    await started_long_ago(world)
    if how == "deleted while down":
        await world.bot.runtime.delivery.job.stop()
        await world.bot.remove_cog("Events")
    if how == "bot removed":
        world.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    else:
        world.backend.delete_channel(world.channel.id)
    await (world.restart() if how == "deleted while down" else world.env.settle())
    assert "goes on here" in world.table(world.ada).content


async def bo_is_cut_off(world, pace):
    await world.both_have_moved(pace=pace)
    fail(world, world.channel, 50001)
    fail(world, world.users[world.bo.id].dm_channel, 50278)
    world.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    await world.move(world.ada)


@pytest.mark.parametrize(("pace", "patience"), [("live", 600), ("rapid", 600), ("daily", 86400)])
async def test_a_game_waits_for_a_player_who_cannot_be_reached_then_has_no_result(
    world, pace, patience
):
    await bo_is_cut_off(world, pace)
    await world.env.advance_time(patience - 5)
    assert "I can't reach Bo" in world.table(world.ada).content
    await world.env.advance_time(10)
    assert "no result" in world.table(world.ada).content
    assert not world.sql("SELECT * FROM ratings") and not world.sql("SELECT * FROM walk_outs")
    await world.env.advance_time(300)
    assert await stays_quiet(world)


async def test_a_player_who_can_be_reached_again_has_their_whole_turn(world):
    await bo_is_cut_off(world, "live")
    await world.env.advance_time(400)
    world.backend.faults.clear()
    await world.env.advance_time(21)  # The tries are a minute apart.
    assert "Your turn" in world.table(world.bo).content
    assert await world.time_left() == pytest.approx(180, abs=2)


async def test_a_missing_permission_gives_a_text_board_and_is_named(world):
    name = "Attach Files"
    await world.start()
    channel = world.bot.get_channel(world.channel.id)
    await channel.set_permissions(channel.guild.me, attach_files=False)
    await world.move(world.ada)
    assert spaces_text((await world.position()).public, ("Ada", "Bo")) in world.board().content
    assert name in world.board().content and not world.board().attachments
    assert name in said(await world.slash(world.moderator(), "manage check"))


async def test_a_picture_that_discord_refuses_gives_a_text_board(world):
    await started_long_ago(world)
    fail(world, world.channel, 50013, times=1)
    await world.move(world.ada)
    assert "Attach Files" in world.board().content
    await world.slash(world.ada, "board")
    assert world.board().attachments


async def test_any_other_message_whose_picture_is_refused_goes_without_it(world):
    fail(world, world.channel, 50013, times=1, methods=["POST"])
    await world.open_lobby()
    assert "The fourth card locks it" in world.lobby().content and not world.lobby().attachments


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_a_dead_token_falls_back_to_ids(world, status, code):
    await world.start()
    world.env.inject_error("PATCH", BY_TOKEN, status=status, code=code, times=None)
    await world.move(world.ada)
    assert "Bo's turn" in world.board().content and "Bo's turn" in world.table(world.ada).content


async def test_a_passing_fault_backs_off_and_holds_up_no_other_game(world):
    other = world.guild.create_text_channel("other")
    await world.start(world.cy, world.bo, channel=other, pace="daily")
    await started_long_ago(world)
    fail(world, other, 0, 503, times=8)
    await world.move(world.cy, 1)
    await world.move(world.ada, 2)
    assert "Bo's turn" in world.board(2).content
    await world.env.advance_time(60)
    assert "Cy's turn" in world.board(1, other).content
    await world.env.advance_time(50)
    assert "Bo's turn" in world.board(1, other).content


@pytest.mark.parametrize("slow", ["drawing", "disk"])
async def test_slow_work_is_acknowledged_once_and_in_time(world, monkeypatch, slow):
    await world.start()
    monkeypatch.setattr("bot.demo.driver.SOON", 5)
    if slow == "drawing":
        drawn = Pictures.drawn

        async def slowly(*facts):
            monkeypatch.setattr(Pictures, "drawn", drawn)
            await asyncio.sleep(4)
            return await drawn(*facts)

        monkeypatch.setattr(Pictures, "drawn", slowly)
    else:
        write = world.db.write

        def stalling(**options):
            monkeypatch.setattr(world.db, "write", write)
            return Stalled(write(**options))

        monkeypatch.setattr(world.db, "write", stalling)
    before = len(world.env.http_requests)
    # The simulator refuses an acknowledgement that comes after 3 seconds.
    assert (await world.move(world.ada)).acknowledged
    assert sum(it.path.endswith("/callback") for it in world.env.http_requests[before:]) == 1
    assert "Bo's turn" in world.table(world.ada).content


class Stalled:
    def __init__(self, inner):
        self.inner = inner

    async def __aenter__(self):
        await asyncio.sleep(4)
        return await self.inner.__aenter__()

    async def __aexit__(self, *error):
        return await self.inner.__aexit__(*error)


def impatient(monkeypatch):
    """Every answer is late enough for the watchdog to acknowledge first."""

    def slowed(function):
        async def slow(*arguments):
            await asyncio.sleep(0.05)
            return await function(*arguments)

        return slow

    monkeypatch.setattr("bot.ui.kit.dispatch.PATIENCE", 0)
    monkeypatch.setattr("bot.ui.delivery.transport.payload", slowed(payload))
    monkeypatch.setattr("bot.service.games.view_for", slowed(view_for))


@pytest.mark.parametrize("command", ["hand", "challenge", "rules"])
async def test_a_slow_answer_keeps_its_privacy(world, monkeypatch, command):
    await world.start()
    impatient(monkeypatch)
    member = world.cy if command == "challenge" else world.ada
    await world.slash(member, command)
    callbacks = [it for it in world.env.http_requests if it.path.endswith("/callback")]
    assert callbacks[-1].json == {"type": 5, "data": {"flags": 64}}
    if command == "challenge":
        assert "Accept" in labels(world.seen()[-1])
    else:
        assert world.seen() == [world.board()] and world.privately(member)[-1].attachments


async def test_a_slow_tap_on_the_board_never_turns_it_into_a_hand(world, monkeypatch):
    await world.start()
    impatient(monkeypatch)
    await world.tap(world.ada, world.board(), "My hand")
    assert "My hand" in labels(world.board()) and world.table(world.ada).is_ephemeral


@pytest.mark.logs_errors
async def test_a_defect_gives_an_apology_and_a_traceback_with_one_reference(world, caplog):
    await world.start()
    world.patch.setattr("bot.service.turns.after_action", None)
    result = await world.move(world.ada)
    reference = re.search("`(.+)`", said(result))[1]
    assert result.ephemeral and f"{reference}\nTraceback" in caplog.text
    assert not world.sql("SELECT * FROM actions")
    assert not cards_in(caplog.text)


@pytest.mark.logs_errors
async def test_a_locked_database_shows_no_unsaved_move(world, caplog):
    await world.start()
    with closing(sqlite3.connect(world.config.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "can't use my database" in said(await world.move(world.ada))
    assert "locked by another program" in caplog.text and "Ada's turn" in world.board().content
    await world.move(world.ada)
    assert "Bo's turn" in world.board().content


@pytest.mark.logs_errors
async def test_a_full_disk_loses_nothing(world, caplog):
    await world.start()
    world.sql(
        "CREATE TRIGGER bulk AFTER INSERT ON actions"
        " BEGIN INSERT INTO marks VALUES (hex(zeroblob(100000)), 0); END"
    )
    world.sql("VACUUM")
    async with world.db.write() as tx:
        await tx.run("PRAGMA max_page_count = 1")
    assert "can't use my database" in said(await world.move(world.ada))
    assert "disk is full" in caplog.text and not world.sql("SELECT * FROM actions")
    assert "Ada's turn" in world.board().content


async def test_a_refusal_that_is_not_discords_own_ends_no_game(world):
    await started_long_ago(world)
    world.env.inject_error("*", "/channels/*", status=403, times=2)
    await world.move(world.ada)
    await world.env.advance_time(5)
    assert "Bo's turn" in world.board().content and "goes on" not in world.table(world.bo).content


@pytest.mark.logs_errors
async def test_a_fault_of_the_host_is_not_mistaken_for_discords(world, monkeypatch):
    def fail_to_draw(*_):
        raise OSError("too many open files")

    monkeypatch.setattr("bot.ui.play.pictures.draw_table", fail_to_draw)
    assert "reference" in said(await world.slash(world.ada, "learn"))


@pytest.mark.parametrize("mover", ["has the table", "is about to"])
async def test_a_player_whose_last_way_to_play_goes_has_their_clock_stopped(world, mover):
    member = world.ada if mover == "has the table" else world.bo
    fail(world, world.users[member.id].dm_channel, 50007)
    await world.start(pace="rapid")
    await world.slash(member, "hand")
    await world.play_first_cards()
    await world.env.advance_time(255)
    ((token,),) = world.sql("SELECT token FROM messages WHERE kind = 'private'")
    edit = world.bot.runtime.transport.edit_by_token

    async def after_the_dms_refusal(used, screen):
        await asyncio.sleep(used == token)
        return await edit(used, screen)

    world.patch.setattr(world.bot.runtime.transport, "edit_by_token", after_the_dms_refusal)
    await world.bot.get_channel(world.channel.id).delete()
    if member is world.bo:
        await world.env.advance_time(5)
    world.env.inject_error("PATCH", f"/webhooks/*/{token}/*", status=404, code=10008, times=None)
    if member is world.bo:
        await world.move(world.ada)
    await world.env.advance_time(100)
    assert (await world.game()).clock.cut_off_at is not None
    await world.env.advance_time(600)
    assert (await world.game()).called_off == "cut-off"


async def test_a_turn_notifies_though_the_first_silent_table_was_still_on_its_way(world):
    transport, loudness = world.bot.runtime.transport, []
    send, his = transport.send, world.users[world.bo.id].dm_channel.id

    async def slow_at_first(channel_id, screen, nonce, loud):
        if channel_id == his:
            loudness.append(bool(loud))
            await asyncio.sleep(5 * (len(loudness) == 1))
        return await send(channel_id, screen, nonce, loud)

    world.patch.setattr(transport, "send", slow_at_first)
    await world.start(pace="daily")
    await world.move(world.ada)
    await world.env.advance_time(10)
    assert loudness == [False, True] and len(world.dms(world.bo)) == 1
