import io
import json

from PIL import Image

from bot.ai.endgame import result_after
from bot.ai.puzzles import State, play
from bot.game.cards import RANKS
from bot.game.legal import legal_actions
from bot.text.moves import ranks_of
from tests.cogs.test_privacy import ask
from tests.world import said
from tools.buttons import button, labels

DAY = 86400
TODAY = 11  # simcord's clock starts on 1 January 2026.


def moves(number, line, winning=True):
    progress = play(number, line)
    view = progress.position.view(progress.seat)
    return [it for it in legal_actions(view) if (result_after(view, it) == 1) == winning]


async def take(world, member, screen, action):
    await world.tap(member, screen, action.card.face)
    if "which space" in screen.content:
        (label,) = [it for it in labels(screen) if it.split()[0] == RANKS[action.space]]
        await world.tap(member, screen, label)


async def opened(world, member, **options):
    await world.slash(member, "puzzle", **options)
    return world.privately(member)[-1]


async def solve(world, member, screen, number, choice=0):
    line = []
    while play(number, line).state is State.OPEN:
        line.append(moves(number, line)[choice])
        await take(world, member, screen, line[-1])
    assert "You win" in screen.content
    return screen.content


async def solve_today(world, number):
    return await solve(world, world.ada, await opened(world, world.ada), number)


async def test_a_wrong_move_shows_what_beats_it_and_the_share_gives_nothing_away(world):
    screen, start = await opened(world, world.ada), play(TODAY, [])
    assert f"Puzzle {TODAY} ★★★★☆☆☆" in screen.content and "<t:1767312000:R>" in screen.content
    assert ranks_of(start.position.hands[1 - start.seat]) in screen.content and not world.seen()
    wrong = moves(TODAY, [], winning=False)[0]
    for _ in range(2):  # A double tap is one try.
        world.send_tap(world.ada, screen, f"lo:puzzle:{TODAY}:{wrong}")
    await world.env.settle()
    assert " Computer " in screen.content.splitlines()[1] and "with best play" in screen.content
    assert "Solve it first" in (await world.force_tap(world.ada, screen, "lo:share:11")).content
    await world.tap(world.ada, screen, "Try again")
    assert "in 2 tries" in await solve(world, world.ada, screen, TODAY)
    assert "You're the first here" in screen.content
    await world.tap(world.ada, screen, "Share")
    (shared,) = world.seen()
    assert shared.content.splitlines()[1:] == ["**Ada** solved it in 2 tries.", "🔥 Streak: 1 day"]
    assert not shared.attachments and button(shared, "Try it")["custom_id"] == f"lo:puzzle:{TODAY}"
    assert "already" in said(await world.tap(world.ada, screen, "Share"))
    assert "1 member here has solved it" in said(await world.tap(world.bo, shared, "Try it"))
    assert len(world.seen()) == 1
    again = await opened(world, world.ada)
    assert "You've solved this one" in again.content and "Share" in labels(again)
    channel, bo_there = world.elsewhere(world.bo)
    assert "solved it" not in said(await world.slash(bo_there, "puzzle", channel))


async def test_it_says_when_the_computer_has_no_cards_left(world):
    def empties(number):
        after = play(number, moves(number, []))
        return after.state is State.OPEN and not after.position.hands[1 - after.seat]

    await world.restart(down_for=100 * DAY)
    screen = await opened(world, world.ada, number=(number := min(filter(empties, range(1, 60)))))
    await take(world, world.ada, screen, moves(number, [])[0])
    assert "The computer has no cards left" in screen.content


async def test_a_newcomer_is_told_what_is_on_their_cards(world):
    screens = [await opened(world, world.ada, number=it) for it in range(1, 8)]
    marked = ["⚠️" in str(labels(it)) for it in screens]
    assert marked == ["⚠️" in it.content for it in screens] and len(set(marked)) == 2
    assert all("adds to your lead" in it.content for it in screens)


async def test_any_later_move_that_still_wins_is_accepted(world):
    def forks(number):
        line = moves(number, [])
        return play(number, line).state is State.OPEN and len(moves(number, line)) > 1

    await world.restart(down_for=40 * DAY)
    number = next(filter(forks, range(1, 50)))
    for member, choice in ((world.ada, 0), (world.bo, -1)):
        screen = await opened(world, member, number=number)
        assert "on your first try" in await solve(world, member, screen, number, choice)


async def test_a_streak_needs_each_day_and_an_earlier_puzzle_does_not_mend_it(world):
    await solve_today(world, TODAY)
    await world.env.advance_time(DAY)
    assert "Streak: 2 days" in await solve_today(world, TODAY + 1)
    await world.env.advance_time(2 * DAY)
    screen = await opened(world, world.ada)
    await world.tap(world.ada, screen, "Earlier")
    assert "doesn't count for your streak" in await solve(world, world.ada, screen, TODAY + 2)
    await world.tap(world.ada, screen, "Today's")
    assert "Streak: 1 day" in await solve(world, world.ada, screen, TODAY + 3)
    assert "number 14" in said(await world.slash(world.ada, "puzzle", number=15))


async def test_a_puzzle_counts_for_the_day_on_which_it_was_begun(world):
    await world.env.advance_time(DAY - 60)
    screen = await opened(world, world.ada)
    await world.env.advance_time(120)
    assert "Streak: 1 day" in await solve(world, world.ada, screen, TODAY)
    assert "Streak: 2 days" in await solve_today(world, TODAY + 1)


async def test_no_streak_is_broken_by_the_bots_absence(world):
    await solve_today(world, TODAY)
    await world.restart(down_for=3 * DAY)
    assert "Streak: 2 days" in await solve_today(world, TODAY + 3)
    await world.env.advance_time(3 * DAY)
    await world.restart(down_for=60)
    assert "Streak: 1 day" in await solve_today(world, TODAY + 6)


async def test_it_works_in_a_dm_and_is_covered_by_privacy(world):
    await world.users[world.ada.id].slash("puzzle")
    screen = world.dms(world.ada)[-1]
    await solve(world, world.ada, screen, TODAY)
    assert "Share" in labels(screen)
    data = json.loads(world.attached(await ask(world, world.ada, "Send me")))
    assert [(it["puzzle"], it["solved"]) for it in data["puzzles"]] == [(TODAY, 1)]
    await ask(world, world.ada, "Delete my data", "Yes")
    assert not world.sql("SELECT * FROM attempts")


async def test_a_share_that_discord_refuses_can_be_tried_again(world):
    await solve(world, world.ada, screen := await opened(world, world.ada), TODAY)
    world.env.inject_error("POST", "/interactions/*", status=503)
    await world.tap(world.ada, screen, "Share")
    assert not world.seen()
    await world.tap(world.ada, screen, "Share")
    assert len(world.seen()) == 1


async def test_no_streak_is_broken_while_an_idle_bot_is_cut_off(world):
    await solve_today(world, TODAY)
    await world.gateway_drops(3 * DAY)
    assert "Streak: 2 days" in await solve_today(world, TODAY + 3)


async def test_a_wrong_move_is_refuted_on_the_board(world):
    screen, wrong = await opened(world, world.ada), moves(TODAY, [], winning=False)[0]
    await take(world, world.ada, screen, wrong)
    film, positions = (
        Image.open(io.BytesIO(world.attached(screen))),
        play(TODAY, [wrong]).refutation,
    )
    assert film.format == "GIF" and 2 < film.n_frames <= len(positions)
    assert positions[-1].public.over


async def test_the_solution_walks_through_the_win_and_does_not_count(world):
    screen = await opened(world, world.ada)
    await world.force_tap(world.ada, screen, f"lo:solution:{TODAY}")
    assert "💡" not in screen.content and "Show the solution" not in labels(screen)
    await take(world, world.ada, screen, moves(TODAY, [], winning=False)[0])
    await world.tap(world.ada, screen, "Show the solution")
    while marked := [it for it in labels(screen) if "💡" in it]:
        await world.tap(world.ada, screen, marked[0])
    assert "doesn't count as solved" in screen.content and "Share" not in labels(screen)
    assert "Solve it first" in (await world.force_tap(world.ada, screen, "lo:share:11")).content
    assert "solved it" not in (await opened(world, world.bo)).content
    await world.env.advance_time(DAY)
    assert "Streak: 1 day" in await solve_today(world, TODAY + 1)


async def test_an_earlier_puzzle_leads_to_the_later_one(world):
    screen = await opened(world, world.ada, number=TODAY - 2)
    await world.tap(world.ada, screen, "Later")
    assert f"Puzzle {TODAY - 1} " in screen.content and labels(screen)[-2:] == [
        "Earlier",
        "Today's",
    ]
