"""A replay's GIF, and sharing it."""

import io
import threading

import discord
import pytest
from PIL import Image, ImageSequence

from bot.features.leaderboard.replay_flows import COSTLY_TAPS_A_MINUTE
from bot.render.board import board_image
from bot.render.film import draw_film
from tests.world import said
from tools.buttons import labels
from tools.games import random_game


@pytest.fixture
def drawn(monkeypatch):
    """The thread that drew each GIF."""
    threads = []

    def noting(*facts):
        threads.append(threading.current_thread().name)
        return draw_film(*facts)

    monkeypatch.setattr("bot.features.leaderboard.film.draw_film", noting)
    return threads


async def opened(world, member, message=None):
    await world.tap(member, message or world.board(), "Replay")
    return (world.dms(member) if message else world.privately(member))[-1]


def shared(world, channel=None):
    return [it for it in world.seen(None, channel) if it.content.startswith("**Replay**")]


def file_of(message):
    return message.attachments[0]["filename"] if message.attachments else None


async def change(world, who, **permissions):
    with world.env.time_context():
        channel = world.bot.get_channel(world.channel.id)
        target = channel.guild.me if who == "bot" else channel.guild.default_role
        await channel.set_permissions(channel.guild.me, send_messages=True)
        await channel.set_permissions(target, overwrite=discord.PermissionOverwrite(**permissions))
    await world.env.settle()


def test_a_gif_shows_each_position_exactly_and_rests_on_the_last():
    views, names = [it.public for it in random_game(3).positions()], ("Ada", "Bo")
    data, durations = draw_film(views, names), []
    for frame, view in zip(
        ImageSequence.Iterator(Image.open(io.BytesIO(data))), views, strict=True
    ):
        assert frame.convert("RGB").tobytes() == board_image(view, names).convert("RGB").tobytes()
        durations.append(frame.info["duration"])
    assert durations[-1] > 3 * max(durations[:-1]) and len(data) < 500_000


async def test_a_replay_opens_on_a_gif_that_is_drawn_once_and_apart(world, drawn):
    await world.quick_win(world.ada, world.bo)
    for member, share in ((world.cy, []), (world.ada, ["Share"])):
        screen = await opened(world, member)
        assert labels(screen) == ["Move by move", *share, "Review", "Download"]
        assert file_of(screen) == "lockout.gif"
        assert Image.open(io.BytesIO(world.attached(screen))).n_frames == 3
        assert "resigned" in screen.attachments[0]["description"]
    await world.tap(world.ada, screen, "Share")
    assert drawn == ["animator_0"]
    await world.tap(world.ada, screen, "Move by move")
    assert "move 0 of 2" in screen.content and file_of(screen) == "lockout.png"


async def test_a_member_gets_only_so_many_gifs_a_minute(world):
    await world.quick_win(world.ada, world.bo)
    files = [file_of(await opened(world, world.cy)) for _ in range(COSTLY_TAPS_A_MINUTE + 1)]
    assert files == ["lockout.gif"] * COSTLY_TAPS_A_MINUTE + ["lockout.png"]
    assert file_of(await opened(world, world.bo)) == "lockout.gif"
    await world.env.advance_time(60)
    assert file_of(await opened(world, world.cy)) == "lockout.gif"


async def test_only_a_player_shares_it_and_only_once_in_a_channel(world):
    await world.quick_win(world.ada, world.bo)
    await world.force_tap(world.cy, world.board(), "lo:share-replay:1")
    assert not shared(world)
    screen = await opened(world, world.ada)
    for _ in range(2):
        world.send_tap(world.ada, screen, "lo:share-replay:1")
    await world.env.settle()
    await world.restart()
    assert "already" in said(await world.tap(world.bo, await opened(world, world.bo), "Share"))
    (post,) = shared(world)
    assert world.attached(post) == world.attached(screen) and labels(post) == ["Move by move"]
    assert "move 0 of 2" in said(await world.tap(world.cy, post, "Move by move"))
    assert file_of(post) == "lockout.gif"

    other = world.guild.create_text_channel("other")
    await world.slash(world.bo, "history", other)
    for label in ("Replay", "Share"):
        await world.tap(world.bo, world.privately(world.bo, other)[-1], label)
    assert len(shared(world, other)) == 1


async def test_from_a_dm_it_reaches_the_games_channel_if_its_player_could(world):
    await world.quick_win(world.ada, world.bo)
    screen = await opened(world, world.ada, world.table(world.ada))
    await change(world, "everyone", send_messages=False)
    assert "/history" in said(await world.tap(world.ada, screen, "Share"))
    assert "/history" in said(await world.tap(world.bo, await opened(world, world.bo), "Share"))
    await change(world, "everyone")
    await change(world, "bot", send_messages=False)
    assert "/history" in said(await world.tap(world.ada, screen, "Share"))
    assert not shared(world)
    await change(world, "bot")
    assert f"<#{world.channel.id}>" in said(await world.tap(world.ada, screen, "Share"))
    assert len(shared(world)) == 1


async def test_a_banned_player_cannot_share_and_nobody_shares_practice(world):
    await world.quick_win(world.ada, world.bo)
    screen = await opened(world, world.ada)
    await world.slash(world.moderator(), "manage ban", member=world.ada)
    assert "banned" in said(await world.tap(world.ada, screen, "Share"))
    await world.slash(world.bo, "practice")
    await world.resign(world.bo, 2)
    screen = await world.force_tap(world.bo, world.board(), "lo:replay:2")
    assert file_of(screen) == "lockout.gif" and "Share" not in labels(screen)
    await world.force_tap(world.bo, screen, "lo:share-replay:2")
    assert not shared(world)


async def test_it_is_told_in_words_where_there_are_no_pictures(world, drawn):
    await world.quick_win(world.ada, world.bo)
    await world.force_tap(world.cy, world.board(), "lo:set:text_board:1")
    screens = [await opened(world, world.cy)]
    await change(world, "bot", attach_files=False)
    screens.append(await opened(world, world.ada))
    await world.tap(world.ada, screens[-1], "Share")
    for screen in (*screens, shared(world)[0]):
        assert "The deck has 40 cards" in screen.content and not screen.attachments
    assert not drawn


async def test_a_shared_replay_loses_the_name_of_a_player_who_deletes_their_data(world):
    await world.quick_win(world.ada, world.bo)
    await world.tap(world.ada, await opened(world, world.ada), "Share")
    before = world.attached(shared(world)[0])
    await world.forget(world.bo)
    await world.env.advance_time(15)
    (post,) = shared(world)
    assert "Bo" not in post.content + post.attachments[0]["description"]
    assert world.attached(post) != before
