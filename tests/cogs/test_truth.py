"""What the bot says is true, and a player gets what they were told."""

from datetime import UTC, datetime

import pytest

from bot.game.record import parse_record
from bot.model.durations import DAY
from tests.cogs.test_privacy import ask, everything_stored
from tests.games import CASES
from tests.rankings import alt, as_text
from tests.world import said
from tools.buttons import button, buttons, labels


def rated(world):
    return [it for (it,) in world.sql("SELECT rated FROM games")]


async def at_the_cap(world):
    for _ in range(3):
        await world.quick_win(world.ada, world.bo)


async def double_tap(world, member, message, label):
    for _ in range(2):
        world.send_tap(member, message, button(message, label)["custom_id"])
    await world.env.settle()


async def test_every_joint_champion_is_named_or_counted(world):
    for number in range(12):
        await world.quick_win(world.join(f"Winner{number}"), world.join("Rival"))
        await world.env.advance_time(1)
    await world.confirm(world.moderator(), "manage season")
    assert "Winner9 and 2 more** are joint champions" in world.seen()[-1].content
    assert "Winner1 and 10 more" in said(await world.slash(world.ada, "leaderboard"))


async def test_a_champion_needs_five_games_and_the_question_says_who(world):
    for winner, loser in [(world.ada, world.bo), (world.bo, world.ada)] * 2 + [
        (world.ada, world.bo)
    ]:
        await world.quick_win(winner, loser)
        await world.env.advance_time(DAY / 2)
    await world.quick_win(world.cy, world.ada)
    await world.quick_win(world.cy, world.bo)
    await world.start()
    mo = world.moderator()
    question = said(await world.slash(mo, "manage season"))
    assert "**Ada** would be champion" in question and "1 game in progress" in question
    await world.tap(mo, world.privately(mo)[-1], "Yes")
    assert "**Ada** is the champion" in world.seen()[-1].content
    first, second = (await as_text(world, world.ada, "leaderboard", season=1)).splitlines()[1:4:2]
    assert "Cy" in first and "🏆" not in first and "Ada" in second and "🏆" in second


async def test_a_quiet_season_keeps_its_table_and_its_champion(world):
    await world.quick_win(world.ada, world.bo)
    await world.restart(down_for=20 * DAY)
    await world.quick_win(world.bo, world.cy)
    await world.restart(down_for=200 * DAY)
    assert "🥇 Ada" in await as_text(world, world.cy, "leaderboard")
    await world.confirm(world.moderator(), "manage season")
    assert "**Ada** is the champion" in world.seen()[-1].content
    assert "Nobody is on season 2" in said(await world.slash(world.cy, "leaderboard"))


@pytest.mark.parametrize("interrupted", [False, True])
async def test_a_void_that_moves_a_title_is_announced_once(world, interrupted):
    await world.quick_win(world.cy, world.join("Di"))
    for _ in range(3):
        await world.quick_win(world.ada, world.bo)
    mo, office = world.moderator(), world.guild.create_text_channel("office")
    await world.confirm(mo, "manage season")

    def news():
        return [it.content for it in world.seen() if "title has changed" in it.content]

    await world.confirm(mo, "manage void", office, game=4)
    assert not news()
    if interrupted:
        await world.bot.runtime.jobs["ratings"].stop()
    await world.confirm(mo, "manage void", office, game=2)
    await world.restart()
    await world.env.advance_time(11)
    (told,) = news()
    assert "**Ada and Cy** are joint champions" in told
    assert "Ada and Cy" in said(await world.slash(world.bo, "leaderboard"))

    await world.tap(world.bo, world.board(2), "Replay")
    assert "Voided by a moderator" in world.privately(world.bo)[-1].content


async def test_accepting_unrated_is_unrated_though_the_cap_has_lapsed(world):
    await at_the_cap(world)
    await world.env.advance_time(DAY - 60)
    await world.slash(world.ada, "challenge")
    await world.tap(world.bo, world.seen()[-1], "Accept")
    await world.env.advance_time(120)
    await world.tap(world.bo, world.privately(world.bo)[-1], "Accept, unrated")
    assert rated(world) == [1, 1, 1, 0] and "unrated" in await world.under_more(world.ada, 4)


@pytest.mark.parametrize("seen", ["the offer", "an older table"])
async def test_a_rematch_by_dm_says_when_it_is_unrated(world, seen):
    await at_the_cap(world)
    await world.tap(world.ada, world.table(world.ada, 3), "Rematch")
    assert "Rematch offered, unrated" in labels(world.table(world.ada, 3))
    if seen == "the offer":
        await world.tap(world.bo, world.table(world.bo, 3), "Accept rematch, unrated")
    else:
        question = await world.force_tap(world.bo, world.table(world.bo, 3), "lo:rematch:3")
        assert rated(world) == [1, 1, 1]
        await world.tap(world.bo, question, "Accept, unrated")
    assert rated(world) == [1, 1, 1, 0]


async def test_accepting_a_rematch_that_has_gone_offers_none(world):
    await world.quick_win(world.ada, world.bo)
    answer = await world.force_tap(world.bo, world.table(world.bo), "lo:rematch:1:1")
    assert "no longer open" in answer.content and world.seen() == [world.board()]


async def test_a_deletion_caps_only_the_same_pair_and_is_then_forgotten(world):
    await at_the_cap(world)
    await ask(world, world.bo, "Delete my data", "Yes")
    assert str(world.bo.id) not in everything_stored(world)
    await world.quick_win(world.ada, world.cy)
    await world.quick_win(world.ada, world.bo)
    assert rated(world) == [1, 1, 1, 1, 0]
    await world.env.advance_time(2 * DAY)
    assert not world.sql("SELECT * FROM spent_games")


async def test_why_a_game_was_called_off_is_not_guessed(world):
    await world.start()
    world.backend.delete_channel(world.channel.id)
    office, mo = world.guild.create_text_channel("office"), world.moderator()
    await world.slash(mo, "manage games", office)
    for label in ("Call off game 1", "Yes"):
        await world.tap(mo, world.privately(mo, office)[-1], label)
    assert "A moderator called it off." in world.table(world.ada).content


async def test_a_game_cut_short_shows_the_score_as_it_stood(world):
    await world.start()
    await world.move(world.ada)
    await world.resign(world.bo)
    points = alt(world.board()).replace("\xa0", " ").splitlines()[:2]
    assert [it.strip() for it in points] == ["Ada 1: Spaces +1", "Bo 1: Spaces +1"]


async def test_history_is_about_the_member_and_explains_a_tie_break(world):
    (tie,) = [
        it
        for it in CASES
        if len(set(it["expect"].get("scores", "no"))) == 1 and it["expect"]["winner"] == 0
    ][:1]
    record = parse_record(tie["record"])
    await world.start(deck=record.deck, ending=record.ending.value)
    await world.follow(record)
    assert " all, on " in said(await world.slash(world.bo, "history"))
    assert said(await world.slash(world.bo, "history", member=world.cy)).startswith("They haven't")


async def test_games_has_a_button_for_each_of_35(world):
    for number in range(25):
        await world.start(channel=world.guild.create_text_channel(f"room{number}"), pace="daily")
        await world.env.advance_time(1)
    for _ in range(10):
        await world.slash(world.ada, "practice")
    await world.slash(world.ada, "games")
    screen, found = world.privately(world.ada)[-1], set()
    for _ in range(4):
        found |= {it["custom_id"] for it in buttons(screen) if "hand" in it["custom_id"]}
        if "Next" in labels(screen, enabled=True):
            await world.tap(world.ada, screen, "Next")
    assert len(found) == 35


async def test_a_name_is_refreshed_by_any_act_but_never_stored_for_an_onlooker(world):
    await world.quick_win(world.ada, world.bo)
    world.backend.edit_member(world.guild.id, world.ada.id, {"nick": "Wren"})
    await world.slash(world.ada, "rules")
    assert "🥇 Wren" in await as_text(world, world.cy, "leaderboard")
    assert "Cy" not in everything_stored(world)


@pytest.mark.parametrize("blank", ["\u3164", "\u2800", "\U000e0020", "\u200b \u0301"])
async def test_a_blank_nickname_gives_way_to_a_name(world, blank):
    await world.quick_win(world.join("wren", nick=blank * 2), world.bo)
    assert "🥇 wren" in await as_text(world, world.cy, "leaderboard")


async def test_a_timed_out_member_cannot_offer_a_rematch(world):
    await world.quick_win(world.ada, world.bo)
    member = world.backend.guilds[world.guild.id].members[world.bo.id]
    member.timed_out_until = datetime(2099, 1, 1, tzinfo=UTC).isoformat()
    assert "timed out" in said(await world.tap(world.bo, world.table(world.bo), "Rematch"))
    world.env.inject_error("GET", "/guilds/*", status=503)
    assert "didn't answer" in said(await world.tap(world.bo, world.table(world.bo), "Rematch"))
    assert world.seen() == [world.board()]


@pytest.mark.parametrize("why", ["a bar", "too many games", "challenges off", "no channel"])
async def test_a_challenge_that_cannot_be_accepted_closes(world, why):
    await world.slash(world.ada, "challenge", opponent=world.bo)
    prompt = world.seen()[-1]
    if why == "a bar":
        await world.slash(world.moderator(), "manage bar", member=world.ada)
    elif why == "too many games":
        world.patch.setattr("bot.service.gate.MAX_GAMES", 1)
        await world.start(world.bo, world.cy)
    elif why == "challenges off":
        await world.prefer(world.bo, "Refuse challenges")
    else:
        world.backend.delete_channel(world.channel.id)
        await world.env.settle()
    assert not world.sql("SELECT 1 FROM challenges WHERE state = 'open'")
    assert why == "no channel" or "Accept" not in labels(prompt)


async def test_a_double_tap_makes_one_game_and_no_refusal(world):
    await world.slash(world.ada, "challenge", opponent=world.bo)
    await double_tap(world, world.bo, world.seen()[-1], "Accept")
    await world.resign(world.ada)
    await world.tap(world.ada, world.board(), "Rematch")
    await double_tap(world, world.bo, world.table(world.bo), "Accept rematch")
    assert not world.privately(world.bo) and len(world.dms(world.bo)) == 1
    await world.slash(world.cy, "help")
    await double_tap(world, world.cy, world.privately(world.cy)[-1], "Play the computer")
    assert rated(world) == [1, 1, 0] and len(world.privately(world.cy)) == 1


async def test_a_button_is_refused_on_another_server(world):
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    await world.start(ada_there, bo_there, channel=channel)
    await world.slash(world.join("Di", channel.guild), "challenge", channel)
    await world.start()
    await world.slash(world.ada, "hand")
    for message in (world.board(2), world.table(world.ada, 2)):
        for custom_id in ("resign:1", "move:1:0:pass", "open:1:resign", "claim:1:0", "rematch:1"):
            answer = await world.force_tap(world.ada, message, f"lo:{custom_id}")
            assert "can't find that game" in answer.content
        assert (
            "no longer open" in (await world.force_tap(world.ada, message, "lo:accept:2")).content
        )
    await world.slash(world.ada, "games")
    await world.tap(world.ada, world.privately(world.ada)[-1], "Game 1")
    await world.restart(down_for=1000)  # The table's token dies, and it is redrawn.
    await world.move(world.ada, 1)
    assert world.sql("SELECT game_id FROM actions") == [(1,)]


async def test_one_members_taps_do_not_queue_ahead_of_another(world):
    world.stack()
    for member, level in ((world.ada, "easy"),) * 3 + ((world.bo, "medium"),):
        await world.slash(member, "practice", level=level)
    workers, asked = world.bot.runtime.workers, []
    choose, hint = workers.choose, workers.hint
    workers.hint = lambda view: asked.append("expert") or hint(view)
    workers.choose = lambda view, level, seed: asked.append(level) or choose(view, level, seed)
    for game_id in (1, 2, 3) * 20:
        world.send_tap(world.ada, world.table(world.ada, game_id), f"lo:hint:{game_id}")
    table = world.table(world.bo, 4)
    world.send_tap(world.bo, table, buttons(table)[0]["custom_id"])
    await world.env.settle()
    assert asked.count("expert") == 3 and asked.index("medium") == 1
