import discord
import pytest

from bot.ui.kit.reply import Reply
from tests.world import said
from tools.buttons import button, labels


async def prompt(world, by, opponent=None, **options):
    await world.slash(by, "challenge", **({"opponent": opponent} if opponent else {}), **options)
    return world.seen()[-1]


async def test_nobody_gets_a_dm_before_accept(world):
    message = await prompt(world, world.ada, world.bo)
    assert "3 minutes a turn" in message.content and "-# expires <t:" in message.content
    assert list(message.ping_user_ids) == [world.bo.id]
    assert not world.dms(world.ada) + world.dms(world.bo)
    await world.tap(world.bo, message, "Accept")
    assert len(world.dms(world.ada)) == len(world.dms(world.bo)) == 1
    assert world.seen() == [world.board()]


async def test_the_context_menu_challenges(world):
    await world.ada.context_menu(world.channel, "Challenge to Lockout!", world.bo)
    await world.tap(world.bo, world.seen()[-1], "Accept")
    assert "'s turn" in world.board().content


async def test_the_first_player_is_drawn_by_lot(world):
    for _ in range(16):
        await world.tap(world.bo, await prompt(world, world.ada, world.bo, rated=False), "Accept")
        await world.resign(world.bo, world.sql("SELECT max(id) FROM games")[0][0])
    assert len(world.sql("SELECT DISTINCT user_id FROM seats WHERE seat = 0")) == 2
    assert len(world.sql("SELECT DISTINCT deck FROM games")) == 16


async def test_two_accepts_at_once_make_one_game(world):
    message = await prompt(world, world.ada)
    for member in (world.bo, world.cy):
        world.send_tap(member, message, button(message, "Accept")["custom_id"])
    await world.env.settle()
    assert world.sql("SELECT count(*) FROM games") == [(1,)]
    (told,) = world.privately(world.bo) + world.privately(world.cy)
    assert "no longer open" in told.content


async def test_crossed_challenges_make_one_game(world):
    hers, his = await prompt(world, world.ada, world.bo), await prompt(world, world.bo, world.ada)
    world.send_tap(world.bo, hers, button(hers, "Accept")["custom_id"])
    world.send_tap(world.ada, his, button(his, "Accept")["custom_id"])
    await world.env.settle()
    assert world.sql("SELECT count(*) FROM games") == [(1,)]
    assert not any("Accept" in labels(message) for message in world.seen())


async def test_who_cannot_be_challenged(world):
    robot = world.guild.add_member(world.env.create_user("Robot", bot=True))
    hidden = {world.bo: discord.PermissionOverwrite(view_channel=False)}
    channel = world.guild.create_text_channel("staff", overwrites=hidden)
    await world.prefer(world.cy, "Refuse challenges")
    refusals = {world.ada: "yourself", robot: "bots", world.bo: "can't see", world.cy: "avail"}
    for opponent, why in refusals.items():
        result = await world.slash(world.ada, "challenge", channel, opponent=opponent)
        assert result.ephemeral and why in said(result)
    assert not world.seen(None, channel)


async def test_a_challenge_is_refused_where_the_bot_cannot_post(world):
    muted = {world.guild.me: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("quiet", overwrites=muted)
    assert "Send Messages" in said(await world.slash(world.ada, "challenge", channel))


async def test_the_same_challenge_ten_times_is_one_prompt(world):
    for _ in range(10):
        await prompt(world, world.ada, world.bo)
    assert len(world.seen()) == 1
    await world.start(world.bo, world.cy)
    assert "'s turn" in world.board().content


async def test_challenges_cool_down_and_have_a_limit(world):
    async def challenge_a_newcomer():
        return said(await world.slash(world.ada, "challenge", opponent=world.join("New")))

    for wanted in ("in a minute", "10 challenges open"):
        assert all(["challenges you" in await challenge_a_newcomer() for _ in range(5)])
        assert wanted in await challenge_a_newcomer()
        await world.env.advance_time(61)


async def test_games_have_a_limit(world, monkeypatch):
    monkeypatch.setattr("bot.service.gate.MAX_GAMES", 1)
    await world.start()
    other = world.guild.create_text_channel("other")
    assert "can only have 1" in said(await world.slash(world.ada, "challenge", other))


@pytest.mark.parametrize("fate", ["declined", "cancelled", "expired"])
async def test_no_live_prompt_is_left(world, fate):
    message = await prompt(world, world.ada, world.bo)
    if fate == "expired":
        await world.restart(down_for=86401)
    else:
        await world.tap(world.bo if fate == "declined" else world.ada, message, "Decline")
    (message,) = world.seen()
    assert fate in message.content and labels(message) == ["Block"]


async def test_only_the_right_member_can_answer(world):
    message = await prompt(world, world.ada, world.bo)
    for member, label in ((world.ada, "Accept"), (world.cy, "Accept"), (world.cy, "Decline")):
        assert "challenge" in said(await world.tap(member, message, label))
    assert "can't cancel it" in (await world.force_tap(world.bo, message, "lo:cancel:1")).content
    assert world.sql("SELECT state FROM challenges") == [("open",)]


async def test_a_first_board_that_cannot_be_posted_calls_the_game_off(world):
    message = await prompt(world, world.ada, world.bo)
    for path in ("/webhooks/*/*/messages/@original", f"/channels/{world.channel.id}/messages/*"):
        world.env.inject_error("PATCH", path, status=403, code=50001)
    await world.tap(world.bo, message, "Accept")
    assert "Called off" in world.table(world.ada).content
    assert await world.start() == 2


async def test_a_game_saved_but_not_posted_is_posted_after_a_restart(world):
    message = await prompt(world, world.ada, world.bo)
    await world.bot.runtime.delivery.stop()
    await world.tap(world.bo, message, "Accept")
    assert not world.dms(world.bo)
    await world.restart()
    assert "'s turn" in world.board().content and world.dms(world.bo)


async def test_games_run_side_by_side(world):
    channel, ada_there, cy_there = world.elsewhere(world.ada, world.cy)
    await world.start()
    await world.start(world.cy, world.join("Di"))
    await world.start(ada_there, cy_there, channel=channel)
    for game_id, member in enumerate((world.ada, world.cy, world.ada), 1):
        await world.move(member, game_id)
    assert world.sql("SELECT game_id FROM actions") == [(1,), (2,), (3,)]
    assert f"<#{world.channel.id}>" in await world.under_more(world.ada, 1)
    assert f"<#{channel.id}>" in await world.under_more(world.ada, 3)


async def test_a_rematch_needs_both_players_and_swaps_seats(world):
    await world.quick_win(world.ada, world.bo, ending="last-turn")
    assert "aren't playing" in said(await world.tap(world.cy, world.board(), "Rematch"))
    await world.tap(world.ada, world.table(world.ada), "Rematch")
    assert "already have that challenge open" in said(
        await world.tap(world.ada, world.board(), "Rematch")
    )
    assert world.sql("SELECT count(*) FROM games") == [(1,)]
    await world.tap(world.bo, world.table(world.bo), "Accept rematch")
    assert "Bo's turn" in world.board(2).content and "one last turn" in world.board(2).content


async def test_a_rematch_has_the_terms_that_were_agreed(world):
    await world.both_have_moved()
    await world.env.advance_time(200)
    await world.move(world.ada)
    await world.resign(world.bo)
    await world.confirm(world.moderator(), "manage void", game=1)
    await world.tap(world.ada, world.table(world.ada), "Rematch")
    assert "-# 3 minutes a turn · expires" in world.seen()[-1].content


async def test_someone_who_has_left_cannot_offer_a_rematch_from_their_dm(world):
    await world.quick_win(world.ada, world.bo)
    world.guild.remove_member(world.ada)
    assert "can't get into" in said(await world.tap(world.ada, world.table(world.ada), "Rematch"))
    assert world.seen() == [world.board()]


async def test_a_slow_challenge_whose_post_fails_is_still_seen_by_everyone(world):
    post = Reply.post

    async def slowly(reply, compose):
        await reply.buy_time()
        return await post(reply, compose)

    world.patch.setattr(Reply, "post", slowly)
    world.env.inject_error("POST", "/webhooks/*", status=503, code=0, times=1)
    await world.slash(world.ada, "challenge", opponent=world.bo)
    assert not world.seen()
    await world.env.advance_time(15)
    (challenge,) = world.seen()
    await world.tap(world.bo, challenge, "Accept")
    assert "'s turn" in world.board().content
