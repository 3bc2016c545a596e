import discord
import pytest

from tests.rankings import as_text
from tests.world import CARD, HAND, said
from tools.buttons import labels

BUTTONS = ["live:1", "ask-end:2", "end:2", "void:1", "season:1", "log:1"]
BUTTONS += ["ban:1", "setup", "usual:pace:daily", "pick:zone", "choose:lobby_in:"]
BUTTONS += ["ask-zone", "quick-setup", "member:1", "restrict:1:bar"]
BUTTONS += ["ask-disqualify:1:1", "disqualify:1:1"]


async def test_every_command_and_button_needs_manage_server(world):
    await world.quick_win(world.ada, world.bo)
    await world.start()
    # An admin can open the command to everyone, and the bot must still refuse.
    world.backend.find_command("manage", None)["default_member_permissions"] = None
    options = {it: {"member": world.bo} for it in ("bar", "unbar", "ban", "unban", "member")}
    options["void"] = {"game": 1}
    options["defaults"] = {"threads": True}
    for command in world.bot.tree.get_command("manage").commands:
        result = await world.slash(
            world.cy, command.qualified_name, **options.get(command.name, {})
        )
        assert "Manage Server" in said(result)
    for custom_id in BUTTONS:
        answer = await world.force_tap(world.cy, world.board(2), f"lo:{custom_id}")
        assert "Manage Server" in answer.content
    assert not world.sql("SELECT * FROM deeds")


async def test_another_servers_games_are_out_of_reach(world):
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    await world.quick_win(ada_there, bo_there, channel)
    await world.start(ada_there, bo_there, channel=channel)
    mo = world.moderator()
    assert "Nobody is playing" in said(await world.slash(mo, "manage games"))
    assert "can't find that game" in said(await world.slash(mo, "manage void", game=1))
    for custom_id in ("ask-end:2", "end:2", "void:1"):
        answer = await world.force_tap(mo, world.privately(mo)[0], f"lo:{custom_id}")
        assert "can't find that game" in answer.content
    assert world.sql("SELECT reason, voided FROM games") == [("resigned", 0), (None, 0)]


async def test_ending_a_game_asks_first_and_shows_no_hand(world):
    await world.start()
    mo = world.moderator()
    for answer in ("Back", "Yes"):
        assert not (await world.position()).public.over
        await world.slash(mo, "manage games")
        screen = world.privately(mo)[-1]
        assert "Ada against Bo" in screen.content and not screen.attachments
        assert not CARD.search(screen.content) and not HAND.search(screen.content)
        await world.tap(mo, screen, "Call off game 1")
        await world.tap(mo, screen, answer)
    assert "Called off" in world.table(world.ada).content and not world.sql("SELECT * FROM ratings")
    assert "Mo called off game 1" in said(await world.slash(mo, "manage log"))


@pytest.mark.parametrize("interrupted", [False, True])
async def test_a_void_leaves_the_ratings_of_a_server_that_never_had_the_game(world, interrupted):
    channel, *there = world.elsewhere(world.ada, world.bo, world.cy)
    here, mo = (world.ada, world.bo, world.cy), world.moderator()
    await world.quick_win(world.cy, world.ada)
    for members, where in ((here, None), (there, channel)):
        for winner, loser in ((0, 1), (1, 2)):
            await world.quick_win(members[winner], members[loser], where)
    if interrupted:
        await world.bot.runtime.jobs["ratings"].stop()
    await world.confirm(mo, "manage void", game=1)
    if interrupted:
        await world.restart()
    table = await as_text(world, world.ada, "leaderboard")
    assert table == await as_text(world, there[0], "leaderboard", channel)
    assert "Voided by" in world.board().content
    assert "no result to void" in said(await world.slash(mo, "manage void", game=1))
    assert "Mo voided game 1" in said(await world.slash(mo, "manage log"))


async def test_a_new_season(world):
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    mo = world.moderator()
    assert "no season to end" in said(await world.slash(mo, "manage season"))
    await world.quick_win(world.ada, world.bo)
    await world.quick_win(bo_there, ada_there, channel)
    await world.slash(mo, "manage season")
    second_question = world.privately(mo)[-1]
    await world.confirm(mo, "manage season")
    assert "🏆 **Ada** is the champion" in world.seen()[-1].content
    assert "already ended" in said(await world.tap(mo, second_question, "Yes"))

    await world.quick_win(world.bo, world.cy)
    now = await as_text(world, world.bo, "leaderboard")
    assert "🥇 Bo · rating **1105**" in now and "Season 1: Ada" in now
    assert "**Bo** leads season 1" in await as_text(world, bo_there, "leaderboard", channel)
    await world.restart(down_for=90 * 86400)
    assert "Ada 🏆 · rating **1105**" in await as_text(world, world.bo, "leaderboard", season=1)
    assert "in season 2" in said(await world.slash(world.bo, "leaderboard", season=3))


async def test_defaults_apply_unless_the_challenge_says_otherwise(world):
    await world.slash(world.moderator(), "manage defaults", ending="last-turn", pace="daily")
    await world.quick_win(world.ada, world.bo)
    await world.start(pace="live")
    terms = world.sql("SELECT ending, pace FROM games")
    assert terms == [("last-turn", "daily"), ("last-turn", "live")]


async def test_a_thread_for_each_game(world):
    await world.slash(world.moderator(), "manage defaults", threads=True)
    await world.start()
    (thread,) = world.channel.threads
    pointer = world.seen()[0]
    assert f"<#{thread.id}>" in pointer.content and not labels(pointer)
    assert f"<#{thread.id}>" in await world.under_more(world.ada)
    await world.move(world.ada)
    assert "Bo's turn" in world.board(1, thread).content
    assert "Your turn" in said(await world.slash(world.bo, "hand", thread))


@pytest.mark.parametrize("why", ["permission", "refusal"])
async def test_a_game_stays_in_the_channel_where_no_thread_can_be_made(world, why):
    await world.slash(world.moderator(), "manage defaults", threads=True)
    denied = discord.PermissionOverwrite(send_messages_in_threads=why != "permission")
    channel = world.guild.create_text_channel("plain", overwrites={world.guild.me: denied})
    if why == "refusal":
        world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    await world.start(channel=channel)
    assert "Ada's turn" in world.board(1, channel).content and not channel.threads


async def test_a_bar_stops_rated_play_until_it_is_lifted(world):
    mo = world.moderator()
    await world.slash(world.cy, "challenge")
    earlier = world.seen()[-1]
    await world.slash(mo, "manage bar", member=world.ada)
    assert "barred" in said(await world.slash(world.ada, "challenge"))
    assert "barred" in said(await world.tap(world.ada, earlier, "Accept"))
    assert "`rated` to False" in said(await world.slash(world.bo, "challenge", opponent=world.ada))
    await world.quick_win(world.ada, world.bo, rated=False)
    await world.slash(mo, "manage unbar", member=world.ada)
    await world.quick_win(world.ada, world.bo)
    assert world.sql("SELECT rated FROM games") == [(0,), (1,)]
    log = said(await world.slash(mo, "manage log"))
    assert log.index("Mo lifted the bar on Ada") < log.index("Mo barred Ada")


async def test_a_game_comes_back_from_a_thread_that_refuses_its_board(world):
    for member in (world.ada, world.bo):
        await world.prefer(member, "Keep my hand in the channel")
        await world.prefer(member, "Turn alerts off")
    await world.slash(world.moderator(), "manage defaults", threads=True)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    await world.start()
    assert "Ada's turn" in world.board().content
    assert "Your turn" in said(await world.slash(world.ada, "hand"))
