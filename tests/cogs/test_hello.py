"""Setting a server up from the bot's hello."""

import pytest

from tests.world import said

CHOSEN = "SELECT lobby_in, results_in, puzzle_in FROM servers"


async def hello(world):
    await world.invite_bot()
    return world.seen()[-1]


@pytest.mark.parametrize(
    ("others", "lobby", "news"),
    [
        ([], "games", "games"),
        (["rules", "display"], "games", "games"),
        (["🃏-lockout"], "🃏-lockout", "games"),
        (["bot-spam"], "games", "bot-spam"),
    ],
)
async def test_one_tap_sets_up_the_lobby_results_and_the_puzzle(world, others, lobby, news):
    channels = {"games": world.channel} | {it: world.guild.create_text_channel(it) for it in others}
    mo, message = world.moderator(), await hello(world)
    assert "Manage Server" in said(await world.tap(world.ada, message, "Set up"))
    for _ in range(2):
        assert "are set up" in said(await world.tap(mo, message, "Set up"))
    assert world.sql(CHOSEN) == [(channels[lobby].id, channels[news].id, channels[news].id)]
    assert world.lobby(channels[lobby]) and world.sql("SELECT count(*) FROM deeds") == [(3,)]


async def test_it_keeps_what_was_chosen_and_passes_over_a_private_channel(world):
    mo, elsewhere = world.moderator(), world.guild.create_text_channel("elsewhere")
    world.backend.edit_channel(world.private_channel(mo).id, {"name": "lockout"})
    await world.slash(mo, "manage results", elsewhere)
    await world.tap(mo, await hello(world), "Set up")
    assert world.sql(CHOSEN) == [(world.channel.id, elsewhere.id, world.channel.id)]
