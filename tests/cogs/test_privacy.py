import json
import re
import sqlite3
from contextlib import closing

import pytest

from bot.features.account.page import SECTIONS
from bot.game.record import parse_record
from tests.cup import Cup
from tests.rankings import as_text
from tests.world import everything_in, said
from tools.buttons import labels

DAY = 86400


def everything_stored(world):
    tables = world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return str([world.sql(f"SELECT * FROM {name}") for (name,) in tables])


async def ask(world, member, *taps):
    await world.slash(member, "privacy")
    for label in taps:
        await world.tap(member, world.privately(member)[-1], label)
    return world.privately(member)[-1]


async def test_an_export_has_finished_records_but_no_live_secret(world):
    assert "including your cards" in (await ask(world, world.ada)).content
    await world.quick_win(world.ada, world.bo)
    await world.start(world.bo, world.ada)
    await world.move(world.bo, 2)
    raw = world.attached(await ask(world, world.ada, "Send me"))
    finished, live = json.loads(raw)["games"]
    assert parse_record(finished["record"]).cut and json.loads(raw)["ratings"][0]["rating"] == 1105
    position = await world.position(2)
    known = {str(card) for card in (*position.hands[1], position.public.moves[0].action.card)}
    assert set(re.findall(r"\b(?:10|[2-9AJQK])[SHDC]\b", json.dumps(live))) == known
    assert b"simcord_interaction" not in raw and str(world.bo.id).encode() not in raw


async def test_an_export_has_titles_standings_and_each_pairing(world):
    await world.quick_win(world.ada, world.bo)
    cup = Cup(world)
    await world.confirm(cup.mo, "manage season")
    await cup.begin(3, "knockout")
    await cup.finish()
    data = json.loads(world.attached(await ask(world, world.ada, "Send me")))
    assert data["titles"] == [{"guild_id": world.guild.id, "season": 1}]
    assert [(it["season"], it["won"]) for it in data["standings"]] == [(1, 1)]
    assert [(it["round"], it["game_id"]) for it in data["pairings"]] == [(1, None), (2, 3)]
    assert data["games"][1]["round"] == 2 and data["games"][1]["finished_at"]


async def test_deleting_does_not_undo_a_removal_from_a_tournament(world):
    cup = Cup(world)
    await cup.open(3)
    await world.confirm(cup.mo, "tournament remove", member=world.bo)
    for member in (world.bo, world.cy):
        await ask(world, member, "Delete my data", "Yes")
        answer = said(await world.tap(member, cup.message, "Join"))
        assert ("can't rejoin" in answer) == (member is world.bo)


async def test_deletion_asks_first_and_leaves_opponents_whole(world):
    await world.prefer(world.ada, "Turn alerts off")
    await world.quick_win(world.ada, world.bo)
    await world.slash(world.bo, "challenge", opponent=world.ada)
    await world.start(world.ada, world.cy, channel=world.guild.create_text_channel("other"))
    await world.play_first_cards(2)
    await world.slash(world.ada, "practice")
    before = await as_text(world, world.bo, "profile")
    await ask(world, world.ada, "Delete my data", "Back")
    assert str(world.ada.id) in everything_stored(world)

    await ask(world, world.ada, "Delete my data", "Yes")
    assert str(world.ada.id) not in everything_stored(world) and "Ada" not in everything_stored(
        world
    )
    assert not world.dms(world.ada) and not any("Accept" in labels(it) for it in world.seen())
    assert "You beat Former player, who resigned" in world.table(world.cy, 2).content
    assert "Ada" not in everything_in(world.table(world.cy, 2))
    assert "Rematch" not in labels(world.board())
    assert await as_text(world, world.bo, "profile") == before
    assert "Lost to Former player" in said(await world.slash(world.bo, "history"))
    assert "Former" not in await as_text(world, world.bo, "leaderboard")
    assert "no rating" in said(await world.slash(world.ada, "profile"))


@pytest.mark.parametrize("how", ["removed", "removed while down", "invited back"])
async def test_a_servers_data_goes_thirty_days_after_the_bot(world, how):
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    await world.quick_win(ada_there, bo_there, channel)
    await world.quick_win(world.ada, world.bo)
    await world.slash(world.moderator(), "manage bar", member=world.cy)
    guild = world.bot.get_guild(world.guild.id)
    if how == "removed while down":
        del world.backend.guilds[guild.id]
        await world.restart()
    else:
        world.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await world.env.advance_time(29 * DAY)
    assert str(guild.id) in everything_stored(world)
    if how == "invited back":
        await world.restart()
    await world.env.advance_time(2 * DAY + 10)
    assert (str(guild.id) in everything_stored(world)) == (how == "invited back")
    assert "🥇 Ada" in await as_text(world, ada_there, "leaderboard", channel)


async def test_two_who_never_played_can_both_delete_and_their_prompt_forgets_them(world):
    await world.slash(world.ada, "challenge", opponent=world.bo)
    await world.tap(world.bo, world.seen()[-1], "Decline")
    for member in (world.ada, world.bo):
        assert "deleted your data" in (await ask(world, member, "Delete my data", "Yes")).content
    assert world.seen()[-1].content.startswith("Former player declined Former player's challenge")


async def test_deleting_and_starting_again_does_not_reset_the_daily_limit(world):
    for _ in range(3):
        await world.quick_win(world.ada, world.bo)
    await ask(world, world.bo, "Delete my data", "Yes")
    assert "**unrated**" in said(await world.slash(world.bo, "challenge", opponent=world.ada))


async def test_a_void_does_not_put_a_former_player_back_on_a_past_list(world):
    for winner, loser in ((world.ada, world.bo), (world.cy, world.bo), (world.ada, world.bo)):
        await world.quick_win(winner, loser)
    await ask(world, world.ada, "Delete my data", "Yes")
    mo = world.moderator()
    await world.confirm(mo, "manage season")
    await world.confirm(mo, "manage void", game=3)
    assert "Former" not in await as_text(world, world.bo, "leaderboard", season=1)


async def test_a_deleted_name_leaves_the_files_at_once(world):
    def on_disk():
        return any(
            b"Zedediah" in it.read_bytes() for it in world.config.database.parent.glob("*.db*")
        )

    zed = world.join("Zedediah")
    await world.quick_win(zed, world.bo)
    assert on_disk()
    await ask(world, zed, "Delete my data", "Yes")
    assert not on_disk()


async def test_data_deleted_during_a_backup_leaves_the_file_soon_after(world):
    def holding_the_name():
        files = world.config.database.parent.glob("lockout.db*")
        return [it.name for it in files if b"Zebulon" in it.read_bytes()]

    await world.quick_win(zed := world.join("Zebulon"), world.bo)
    with closing(sqlite3.connect(world.config.database)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM games").fetchall()
        assert (
            "deleted your data" in (await world.force_tap(zed, world.board(), "lo:forget")).content
        )
        assert holding_the_name()
    await world.env.advance_time(61)
    assert not holding_the_name()


async def test_the_copy_comes_with_a_page_that_a_person_can_read(world):
    mallory = world.join("<script>x</script>")
    await world.prefer(mallory, "Turn alerts off")
    await world.quick_win(mallory, world.bo)
    await world.start(world.cy, mallory)
    await world.slash(mallory, "puzzle")
    await world.slash(mallory, "away", days=2)
    await world.slash(world.moderator(), "manage bar", member=mallory)
    files = (await ask(world, mallory, "Send me")).attachments
    data, page = (world.backend.cdn.get(it["url"]).decode() for it in files)
    for line in (
        "<li>Simulated server · &lt;script&gt;x&lt;/script&gt;</li>",
        "You get no alerts",
        "Season 1 · rating 1105, with 1 won, 0 lost and 0 drawn",
        "1 Jan 2026 · Game 1 · you won",
        "Game 2 · in progress",
        "Puzzle 11: not solved",
        "1 Jan 2026 – 3 Jan 2026",
        "barred from rated games</h2><ul>\n<li>Simulated server</li>",
    ):
        assert line in page
    assert "<script" not in page
    details_of_games = {"ratings", "pairings", "good_games"}
    assert set(json.loads(data)) == {"user_id", *SECTIONS, *details_of_games}
