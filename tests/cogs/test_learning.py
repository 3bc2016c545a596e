import multiprocessing
import re

import pytest
import simcord

from bot.game.actions import Discard, Pass, Play, parse_action
from bot.game.cards import RANKS
from bot.game.effects import is_risky
from bot.game.legal import legal_actions
from bot.game.record import parse_record
from bot.game.score import result
from bot.text.moves import ranks_of
from bot.ui.learn.lessons import BASICS, LESSONS
from bot.ui.learn.staging import position, staged
from tests.world import said
from tools.buttons import labels
from tools.games import random_game


async def practise(world, **options):
    world.stack()
    await world.slash(world.ada, "practice", **options)


def answer_to(task):
    return parse_action(task.answer)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda it: it.title)
def test_a_lesson_is_a_position_that_a_real_game_reaches(lesson):
    start = parse_record(staged(lesson).to_json()).positions()[-1]
    assert start == position(lesson, 0) and start.public.to_move == 0
    assert " ".join(map(str, start.hands[0])) == lesson.hand


def test_the_third_card_lesson_has_one_card_with_no_warning():
    view = position(LESSONS[2], 0).view(0)
    plays = [it for it in legal_actions(view) if isinstance(it, Play)]
    assert [it for it in plays if not is_risky(view, it)] == [answer_to(LESSONS[2].tasks[0])]


def test_only_the_last_lessons_answer_wins():
    start = position(LESSONS[BASICS[-1]], 0)
    wins = [it for it in legal_actions(start.view(0)) if result(start.after(it).public).winner == 0]
    assert start.after(wins[0]).public.over
    assert wins == [answer_to(LESSONS[BASICS[-1]].tasks[0])]


async def test_the_tutorial_answers_wrong_taps_and_ends_in_an_easy_game_as_blue(world, monkeypatch):
    monkeypatch.setattr("bot.service.practice.by_lot", lambda *players: players[::-1])
    await world.slash(world.ada, "learn")
    (screen,) = world.privately(world.ada)

    async def take(action):
        if isinstance(action, Discard):
            await world.tap(world.ada, screen, "Discard")
        await world.tap(world.ada, screen, "Pass" if action == Pass() else action.card.face)
        if "which space" in screen.content:
            await world.tap(world.ada, screen, f"{RANKS[action.space]} ")

    for lesson in (LESSONS[it] for it in BASICS):
        for done, task in enumerate(lesson.tasks):
            assert task.ask in screen.content
            others = legal_actions(position(lesson, done).view(0))
            await take(next(it for it in others if it != answer_to(task)))
            assert screen.content.splitlines()[1:] == [f"🤔 {task.nudge}"]
            await take(answer_to(task))
        assert lesson.moral in screen.content
        await world.tap(world.ada, screen, labels(screen)[0])
    assert "easy · unrated" in screen.content and not world.seen()
    assert "🔵\xa0You" in screen.content


async def test_a_first_challenge_and_the_rules_point_to_the_tutorial(world):
    assert "/learn" in said(await world.slash(world.ada, "rules"))
    await world.slash(world.ada, "challenge", opponent=world.bo)
    assert "Lesson 1" in said(await world.tap(world.bo, world.seen()[-1], "Learn to play"))
    await world.tap(world.bo, world.seen()[-1], "Accept")
    await world.resign(world.bo)
    assert "/learn" not in said(await world.slash(world.ada, "challenge", opponent=world.bo))


@pytest.mark.parametrize(("where", "level"), [("server", "medium"), ("DM", "hard")])
async def test_a_whole_practice_game(world, where, level):
    if where == "DM":
        await world.users[world.ada.id].slash("practice", level=level)
    else:
        await practise(world, level=level)
    while not (await world.position()).public.over:
        await world.move(world.ada)
    table = world.table(world.ada)
    assert {"Play again", "Review"} <= set(labels(table)) and table.is_ephemeral == (where != "DM")
    assert not world.seen() and not world.sql("SELECT * FROM ratings")
    await world.tap(world.ada, table, "Play again")
    assert f"{level} · unrated" in world.table(world.ada, 2).content


async def test_challenging_the_bot_is_practice_and_takes_no_place_in_the_channel(world):
    the_bot = simcord.UserHandle(world.env, world.backend.bot_user)
    await world.slash(world.ada, "challenge", opponent=the_bot)
    assert "Computer" in world.table(world.ada).content
    await world.start()
    await world.slash(world.ada, "resign")
    assert "rated loss" in world.table(world.ada, 2).content


async def test_practice_has_no_clock_and_is_cleared_away_after_a_week(world):
    await practise(world)
    await world.env.advance_time(6 * 86400)
    await world.move(world.ada)
    assert "due" not in world.table(world.ada).content and not world.seen() + world.dms(world.ada)
    await world.env.advance_time(7 * 86400 + 10)
    assert world.sql("SELECT reason FROM games") == [("called-off",)]


async def test_a_hint_names_a_move_and_a_reason_but_never_between_people(world):
    await practise(world)
    await world.tap(world.ada, world.table(world.ada), "Hint")
    hint = re.search(r"Hint: \w+ (\S+)\*\*, because .{10}", world.table(world.ada).content)
    assert hint[1] in [RANKS[card.rank] for card in (await world.position()).hands[0]]
    await world.move(world.ada)
    assert "Hint:" not in world.table(world.ada).content
    await world.start()
    assert "Hint" not in labels(world.table(world.ada, 2))
    assert "only for" in (await world.force_tap(world.ada, world.board(2), "lo:hint:2")).content


@pytest.mark.parametrize("mishap", ["restart", "dead worker"])
async def test_the_computer_takes_its_turn_after_a_mishap(world, mishap):
    await practise(world, level="expert")
    await world.move(world.ada)
    if mishap == "restart":
        await world.bot.runtime._opponent.stop()
        await world.move(world.ada)
        assert "Waiting for Computer" in world.table(world.ada).content
        await world.restart()
    else:
        for worker in multiprocessing.active_children():
            worker.kill()
        await world.move(world.ada)
    assert "Your turn" in world.table(world.ada).content
    assert (await world.position()).public.deck_size <= 38


async def test_a_review_of_a_finished_game_and_never_of_a_live_one(world):
    record = random_game(5)
    await world.start(deck=record.deck)
    for custom_id in ("lo:analyse:1", "lo:review:1:1:1"):
        refused = await world.force_tap(world.ada, world.board(), custom_id)
        assert "still being played" in refused.content
    await world.follow(record)
    await world.tap(world.bo, world.board(), "Review")
    (screen,) = world.privately(world.bo)
    assert "for Bo" in screen.content and screen.content.count("Better:") == 3
    assert "winning chances" in screen.attachments[0]["description"]
    await world.tap(world.bo, screen, "1")
    number, held = re.search(r"Before move (\d+), holding (.*)", screen.content).groups()
    hand = record.positions()[int(number) - 1].hands[1]
    assert held == ranks_of(hand) and "because" in screen.content


async def test_a_review_of_a_game_with_no_moves(world):
    await world.quick_win(world.ada, world.bo)
    assert "before this player had moved" in said(
        await world.tap(world.cy, world.board(), "Review")
    )


async def test_practice_games_have_a_limit_of_their_own(world, monkeypatch):
    monkeypatch.setattr("bot.service.practice.MAX_PRACTICE", 1)
    await world.start()
    assert "easy · unrated" in said(await world.slash(world.ada, "practice"))
    assert "can have 1" in said(await world.slash(world.ada, "practice"))
