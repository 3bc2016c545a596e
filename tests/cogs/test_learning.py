import multiprocessing
import random
import re

import pytest
import simcord

from bot.ai.expert import hint
from bot.ai.review import review
from bot.features.learn.lessons import ADVANCED, BASICS, LESSONS
from bot.features.learn.staging import position, staged
from bot.features.learn.tutorial import tutorial
from bot.game.actions import Discard, Pass, Play, parse_action
from bot.game.cards import RANKS
from bot.game.effects import is_risky
from bot.game.legal import legal_actions
from bot.game.outlook import outlook
from bot.game.record import parse_record
from bot.game.score import result
from bot.model.steps import Panel
from bot.render.board import draw_table
from bot.text.advice import percent, turn_text
from bot.text.board import hand_text
from tests.world import said
from tools.buttons import button, buttons, labels, table_of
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


@pytest.mark.parametrize(("number", "done"), [(2, 0), (9, 0), (10, 0), (11, 0), (11, 1)])
def test_in_a_lesson_about_third_cards_only_the_answer_is_safe(number, done):
    view, answer = position(LESSONS[number], done).view(0), answer_to(LESSONS[number].tasks[done])
    plays = [it for it in legal_actions(view) if isinstance(it, Play)]
    safe = {it.space for it in plays if not is_risky(view, it)}
    assert safe == ({answer.space} if isinstance(answer, Play) else set())


def test_the_number_and_each_mark_are_taught_where_they_first_appear():
    first = LESSONS[BASICS[0]]
    points = outlook(position(first, 0).view(0), answer_to(first.tasks[0])).points
    assert f"**+{points}**" in first.moral
    screens = [tutorial(number, 0, Panel.MAIN) for number in BASICS]
    for mark in ("🔒", "⚠️"):
        assert mark in next(it for it in screens if mark in str(it.rows)).text


def test_only_the_last_lessons_answer_wins():
    start = position(LESSONS[BASICS[-1]], 0)
    wins = [it for it in legal_actions(start.view(0)) if result(start.after(it).public).winner == 0]
    assert start.after(wins[0]).public.over
    assert wins == [answer_to(LESSONS[BASICS[-1]].tasks[0])]


@pytest.mark.parametrize(("start", "course"), [("Learn to", BASICS), ("Advanced", ADVANCED)])
async def test_a_course_answers_wrong_taps_and_ends_in_a_game(world, monkeypatch, start, course):
    monkeypatch.setattr("bot.service.practice.by_lot", lambda *players: players[::-1])
    await world.slash(world.ada, "help")
    (screen,) = world.privately(world.ada)
    await world.tap(world.ada, screen, start)

    async def take(action):
        if isinstance(action, Discard):
            await world.tap(world.ada, screen, "Discard")
        await world.tap(world.ada, screen, "Pass" if action == Pass() else action.card.face)
        if "which space" in screen.content:
            (label,) = [it for it in labels(screen) if it.split()[0] == RANKS[action.space]]
            await world.tap(world.ada, screen, label)

    for lesson in (LESSONS[it] for it in course):
        for done, task in enumerate(lesson.tasks):
            assert task.ask in screen.content
            others = legal_actions(position(lesson, done).view(0))
            await take(next(it for it in others if it != answer_to(task)))
            assert screen.content.splitlines()[1:] == [f"🤔 {task.nudge}"]
            await take(answer_to(task))
        assert lesson.moral in screen.content
        await world.tap(world.ada, screen, labels(screen)[0])
    game = await world.game()
    assert game.is_practice and table_of(screen) == 1 and not world.seen()
    assert (game.seat_of(world.ada.id) == 0) == (course is BASICS)  # whatever the lot says


async def test_a_first_challenge_and_the_rules_point_to_the_tutorial(world):
    assert "/learn" in said(await world.slash(world.ada, "rules"))
    await world.slash(world.ada, "challenge", opponent=world.bo)
    assert "/learn" in world.seen()[-1].content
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
    assert (await world.game(2)).level == level and "Hint" in labels(world.table(world.ada, 2))


async def test_challenging_the_bot_is_practice_and_takes_no_place_in_the_channel(world):
    the_bot = simcord.UserHandle(world.env, world.backend.bot_user)
    await world.slash(world.ada, "challenge", opponent=the_bot)
    assert "Computer" in world.table(world.ada).content
    await world.play_first_cards(await world.start())
    await world.slash(world.ada, "resign")
    assert "rated loss" in world.table(world.ada, 2).content


@pytest.mark.usefixtures("rare_heartbeats")
async def test_practice_has_no_clock_and_is_cleared_away_after_a_week(world):
    await practise(world)
    await world.env.advance_time(6 * 86400)
    await world.move(world.ada)
    assert "Due" not in world.table(world.ada).content + await world.under_more(world.ada)
    assert not world.seen() + world.dms(world.ada)
    await world.env.advance_time(7 * 86400 + 10)
    assert world.sql("SELECT reason FROM games") == [("called-off",)]


async def test_a_hint_marks_the_button_that_it_means_but_never_between_people(world):
    await practise(world, level="hard")
    screen, kinds = world.table(world.ada), set()
    while not (position := await world.position()).public.over:
        await world.tap(world.ada, screen, "Hint")
        (marked,) = [it for it in buttons(screen) if "💡" in it["label"]]
        advice = hint(position.view(0))
        assert (
            marked["custom_id"].endswith(f":{advice.first}")
            and turn_text(*advice) in screen.content
        )
        kinds.add(type(advice.first))
        await world.tap(world.ada, screen, marked["label"])
        assert "💡" not in screen.content
    assert {Play, Discard} <= kinds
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
        assert "Computer's turn" in world.table(world.ada).content
        await world.restart()
    else:
        for worker in multiprocessing.active_children():
            worker.kill()
        await world.move(world.ada)
    assert "Your turn" in world.table(world.ada).content
    assert (await world.position()).public.deck_size <= 38


async def test_a_review_of_a_finished_game_and_never_of_a_live_one(world, monkeypatch):
    record, marks = random_game(5), []
    monkeypatch.setattr(
        "bot.features.learn.review.draw_chart", lambda *it: marks.extend(it[4]) or b"x"
    )
    await world.start(deck=record.deck)
    for custom_id in ("lo:analyse:1", "lo:review:1:1:1"):
        refused = await world.force_tap(world.ada, world.board(), custom_id)
        assert "still being played" in refused.content
    await world.follow(record)
    await world.tap(world.bo, world.board(), "Review")
    (screen,) = world.privately(world.bo)
    found = review(record.decisions(1))
    assert f"Accuracy was {percent(found.accuracy)}" in screen.content and found.mistakes
    # The chart's marks are the figures in the text.
    numbered = re.findall(r"^\*\*\d\..*% to (\d+%)", screen.content, re.MULTILINE)
    assert [percent(after) for _, after in marks] == numbered
    await world.tap(world.bo, screen, "1")
    start = record.positions()[found.mistakes[0].number]
    assert world.attached(screen) == draw_table(start.view(1), ("Ada", "Bo"))
    assert turn_text(*found.mistakes[0].better) in screen.content
    await world.force_tap(world.cy, world.board(), "lo:set:text_board:1")
    in_words = await world.force_tap(world.cy, world.board(), "lo:review:1:1:1")
    assert hand_text(start.view(1)) in in_words.content

    # So few cards are hidden by then that a real shuffle would often leave them as they were.
    monkeypatch.setattr("bot.service.practice.random.SystemRandom", lambda: random.Random(0))
    again = button(screen, "Try it from here")["custom_id"]
    for _ in range(2):
        world.send_tap(world.bo, screen, again)
    await world.env.settle()
    assert world.sql("SELECT id, assisted FROM games WHERE mode = 'practice'") == [(2, 1)]
    retried = await world.position(2)
    assert retried.view(1) == start.view(1) and retried != start
    assert screen.content.startswith("**Your turn")
    await world.move(world.bo, 2)
    await world.end_game(world.bo, 2)
    await world.tap(world.bo, world.table(world.bo, 2), "Back to the review")
    assert f"Accuracy was {percent(found.accuracy)}" in world.privately(world.bo)[-1].content

    await world.tap(world.ada, world.board(), "Review")
    before = len(world.env.http_requests)
    world.bot.runtime.thinking._reviews._latest.take((1, 1))
    await world.tap(world.ada, world.privately(world.ada)[-1], "Bo's moves")
    assert "Reviewing" in str(world.env.http_requests[before].json)
    screen = world.privately(world.ada)[-1]
    assert "Your moves" in labels(screen)
    await world.tap(world.ada, screen, "1")
    assert "You're in Bo's seat" in screen.content


async def test_a_review_explains_its_swings_and_a_discard(world):
    record = random_game(5)
    await world.start(deck=record.deck)
    await world.follow(record)
    await world.tap(world.ada, world.board(), "Review")
    (screen,), found = world.privately(world.ada), review(record.decisions(0))
    lettered = re.findall(r"^-# \*\*[a-d]\..*", screen.content, re.MULTILINE)
    assert lettered
    for line, (earlier, later) in zip(lettered, found.swings, strict=True):
        assert line.endswith(f"from {percent(earlier.after)} to {percent(later.before)}.")
        assert "You drew" in line or " Bo " in line
    discards = [isinstance(it.better.first, Discard) for it in found.mistakes]
    for number, is_discard in enumerate(discards, 1):
        await world.tap(world.ada, screen, str(number))
        assert ("Why discard?" in labels(screen)) == is_discard == ("For 1 point" in screen.content)
        if is_discard:
            assert "When to discard" in said(await world.tap(world.ada, screen, "Why discard?"))
            assert "Try it from here" in labels(screen)
    assert any(discards)


async def test_a_review_of_a_game_with_no_moves(world):
    await world.start()
    await world.force_tap(world.bo, world.board(), "lo:resign:1")
    assert "before this player had a choice" in said(
        await world.tap(world.cy, world.board(), "Review")
    )


async def test_practice_games_have_a_limit_of_their_own(world, monkeypatch):
    monkeypatch.setattr("bot.service.gate.MAX_PRACTICE", 1)
    await world.start()
    assert "Computer" in said(await world.slash(world.ada, "practice"))
    assert "can only have 1" in said(await world.slash(world.ada, "practice"))


async def test_undo_takes_back_one_whole_turn_even_when_tapped_twice(world):
    await practise(world)
    screen, seen = world.table(world.ada), []
    await world.tap(world.ada, screen, "More")
    assert "Undo" not in labels(screen)
    await world.tap(world.ada, screen, "Back")
    for discards in (False, True):
        seen.append((await world.position(), world.attached(screen)))
        if discards:
            await world.by_buttons(world.ada, Discard(seen[-1][0].hands[0][0]))
        await world.move(world.ada)
    for before, picture in reversed(seen):
        await world.tap(world.ada, screen, "More")
        undo = button(screen, "Undo")["custom_id"]
        for _ in range(2):
            world.send_tap(world.ada, screen, undo)
        await world.env.settle()
        assert (await world.position(), world.attached(screen)) == (before, picture)
    await world.restart()
    await world.move(world.ada)
    await world.start()
    await world.move(world.ada, 2)
    await world.move(world.bo, 2)
    assert "only for" in (await world.force_tap(world.ada, world.board(2), "lo:undo:2:2")).content


async def test_history_lists_ones_own_practice_games_with_their_reviews(world):
    await practise(world, level="hard")
    await world.tap(world.ada, world.table(world.ada), "Hint")
    await world.resign(world.ada)
    await practise(world)
    result = await world.users[world.ada.id].slash("history")
    assert "`1` Lost to Computer by resigning · hard, with help" in said(result)
    await world.slash(world.ada, "history", practice=True)
    assert labels(world.privately(world.ada)[-1]) == ["Review 1"]
    assert "Review**" in said(await world.tap(world.ada, world.privately(world.ada)[-1], "Review"))
    assert "private" in said(
        await world.slash(world.bo, "history", member=world.ada, practice=True)
    )
