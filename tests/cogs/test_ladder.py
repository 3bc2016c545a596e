import json
import re

import pytest

from bot.cli import main
from bot.game.score import result
from bot.render.board import draw_board
from bot.text.moves import ranks_of
from tests.rankings import alt, as_text
from tests.world import everything_in, said
from tools.buttons import labels
from tools.games import random_game

DAY = 86400


async def test_a_profile(world):
    assert "/challenge" in said(await world.slash(world.ada, "profile"))
    record = random_game(1)
    winner, _, scores = result(record.positions()[-1].public)
    await world.start(deck=record.deck)
    await world.follow(record)
    await world.quick_win(world.bo, world.ada)
    await world.quick_win(world.ada, world.cy)
    await world.quick_win(world.ada, world.cy, rated=False)
    await world.slash(world.bo, "profile", member=world.ada)
    screen, wins = world.privately(world.bo)[-1], int(winner == 0)
    ((rating,),) = world.sql("SELECT rating FROM standings WHERE user_id = ?", world.ada.id)
    assert f"3 games, the rating went from 1000 to {rating}" in alt(screen)
    await world.tap(world.bo, screen, "As text")
    for line in (
        "still provisional",
        f"Rated this season:** {1 + wins} won, {2 - wins} lost",
        f"All games here:** {2 + wins} won",
        "Streak:** 2 wins in a row",
        f"Best score:** {scores[0]}",
        "You and Ada are level at 1–1." if wins else "You lead Ada 2–0.",
    ):
        assert line in screen.content
    assert f"with a rating of {rating}" in screen.content and "computer" not in screen.content


@pytest.mark.parametrize("help_taken", [None, "Hint", "Undo"])
async def test_beating_the_computer_unaided_shows_on_the_profile(world, help_taken):
    record = next(
        it for it in map(random_game, range(9)) if result(it.positions()[-1].public).winner == 0
    )

    async def scripted(view, level, seed):
        return record.actions[len(view.public.moves)]

    world.patch.setattr(world.bot.runtime.workers, "choose", scripted)
    world.stack(record.deck)
    await world.slash(world.ada, "practice", level="medium")
    await world.follow(record, 4)
    if help_taken == "Undo":
        await world.tap(world.ada, world.table(world.ada), "More")
    if help_taken:
        await world.tap(world.ada, world.table(world.ada), help_taken)
        await world.force_tap(world.ada, world.table(world.ada), "lo:open:1:main")
    await world.follow(record)
    assert ("You had help" in world.table(world.ada).content) == bool(help_taken)
    assert "Try hard" in labels(world.table(world.ada))
    await world.slash(world.ada, "profile")
    profile = world.privately(world.ada)[-1]
    assert ("computer: medium" in everything_in(profile)) == (not help_taken)


async def test_history_is_paged_and_opens_replays(world):
    assert "/challenge" in said(await world.slash(world.ada, "history"))
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    for _ in range(9):
        await world.quick_win(world.ada, world.bo)
    await world.quick_win(ada_there, bo_there, channel)
    await world.start()
    await world.slash(world.cy, "history", member=world.bo)
    (screen,) = world.privately(world.cy)
    assert screen.content.splitlines()[1].startswith("`9` Lost to Ada by resigning · unrated")
    await world.tap(world.cy, screen, "Next")
    assert "`1` Lost to Ada by resigning · −105" in screen.content
    assert "Replay** of game 1" in said(await world.tap(world.cy, screen, "Replay 1"))


async def test_a_replay_steps_with_both_hands_and_downloads(world, tmp_path, capsys):
    record = random_game(2)
    await world.start(deck=record.deck)
    await world.follow(record, 14)
    await world.resign(world.bo)
    await world.tap(world.cy, world.board(), "Replay")
    (screen,) = world.privately(world.cy)
    await world.tap(world.cy, screen, "Move by move")
    for label, number in (("Next", 1), ("+10", 11), ("Previous", 10), ("Start", 0)):
        await world.tap(world.cy, screen, label)
        position = record.positions()[number]
        held = [line.partition(" holds ")[2] for line in screen.content.splitlines()[-2:]]
        assert held == [f"{ranks_of(hand)}." for hand in position.hands]
        assert world.attached(screen) == draw_board(position.public, ("Ada", "Bo"))
    await world.tap(world.cy, screen, "End")
    assert "Bo resigned" in screen.content

    await world.tap(world.cy, screen, "Download")
    (file := tmp_path / "game.json").write_bytes(world.attached(world.privately(world.cy)[-1]))
    assert main(["replay", "--json", str(file)]) == 0
    assert json.loads(capsys.readouterr().out)["winner"] == 0


async def test_no_record_of_a_live_game_or_of_another_servers(world):
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    await world.quick_win(ada_there, bo_there, channel)
    await world.start()
    for verb in ("replay:{}", "step:{}:3:Next", "download:{}", "analyse:{}", "review:{}:0:0"):
        for member, game_id, why in (
            (world.cy, 1, "can't find that game"),
            (world.ada, 2, "still being"),
        ):
            answer = await world.force_tap(member, world.board(2), f"lo:{verb.format(game_id)}")
            assert why in answer.content and not answer.attachments
    own = await world.force_tap(world.ada, world.board(2), "lo:replay:1")
    assert "Replay** of game 1" in own.content


async def test_an_idle_player_drops_off_until_they_play_again(world):
    await world.quick_win(world.ada, world.bo)
    await world.restart(down_for=59 * DAY)
    await world.quick_win(world.cy, world.bo)
    assert "Ada" in await as_text(world, world.bo, "leaderboard")
    await world.env.advance_time(DAY + 10)
    table = await as_text(world, world.ada, "leaderboard")
    headline, rows = table.split("\n", 1)
    assert "Ada" not in rows and "🥇 Cy" in rows and "isn't on the leaderboard" in headline
    assert "unranked after 60 days" in said(await world.slash(world.ada, "profile"))
    await world.quick_win(world.ada, world.cy)
    assert "🥇 Ada" in await as_text(world, world.ada, "leaderboard")


async def test_a_pair_has_three_rated_games_a_day_and_is_told_first(world):
    for _ in range(3):
        await world.quick_win(world.ada, world.bo)
    assert "is **unrated**" in said(await world.slash(world.bo, "challenge", opponent=world.ada))
    await world.tap(world.ada, world.seen()[-1], "Accept")
    await world.resign(world.bo, 4)

    await world.slash(world.ada, "challenge")
    assert "would be **unrated**" in said(await world.tap(world.bo, world.seen()[-1], "Accept"))
    await world.tap(world.bo, world.privately(world.bo)[-1], "Accept, unrated")
    await world.resign(world.bo, 5)
    assert "unrated" in world.board(5).content

    await world.quick_win(world.ada, world.cy)
    await world.env.advance_time(DAY + 10)
    for member in (world.ada, world.bo):
        await world.tap(member, world.board(5), "Rematch")
    assert [it for (it,) in world.sql("SELECT rated FROM games")] == [1, 1, 1, 0, 0, 1, 1]


async def test_help_names_every_command_and_all_are_described(world):
    text = said(await world.slash(world.ada, "help"))
    for command in world.bot.tree.walk_commands():
        assert (
            re.search(f"[`<]/{(command.parent or command).name}[`:]", text)
            or command.name == "help"
        )
        for described in (command, *getattr(command, "parameters", ())):
            assert 10 <= len(described.description) <= 100, command.name
