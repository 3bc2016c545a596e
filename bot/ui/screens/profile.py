"""A member's profile, and their finished games."""

from datetime import UTC, datetime
from functools import partial
from math import ceil

from bot.game.view import Reason
from bot.model.games import Game
from bot.model.people import Person
from bot.render.chart import draw_chart
from bot.render.text import count, signed
from bot.service.pages import Page
from bot.service.profiles import Profile, Tally
from bot.ui.screen import Button, Picture, Screen, button_id, in_rows, lines
from bot.ui.screens.leaderboard import IDLE, is_provisional
from bot.ui.screens.paging import footer, pager
from bot.ui.words import as_text, names, when


def profile(member: Person, found: Profile, is_caller: bool) -> Screen:
    rating = "No rating this season. A rated `/challenge` earns one."
    if it := found.standing:
        rating = f"Rating **{it.rating}**{' (provisional)' * is_provisional(it)}"
        rating += f" · {f'rank **#{it.rank}**' if it.listed else IDLE}"
        rating += f"\nRated this season: {_tally(Tally(it.won, it.lost, it.drawn))}"
    streak = zip(found.streak, ("won", "lost", "drawn"), strict=True)
    against = f"Against you: {_tally(found.against_caller)}"
    text = lines(
        f"**{as_text(member.name)}** at Lockout!",
        rating,
        f"All games here: {_tally(found.tally)}",
        *(f"Streak: {how} {count(length, 'game')}" for length, how in streak if length),
        None if found.best_score is None else f"Best score: {found.best_score}",
        None if is_caller else against,
        f"Best computer level beaten: {found.level_beaten or 'none yet. Try `/practice`'}",
    )
    rows = [[Button("History", button_id("history", member.id, 1))]] if any(found.tally) else []
    chart = _chart(member, found.ratings) if found.ratings else None
    return Screen(text, rows, chart)


def history(user_id: int, games: list[Game], page: Page, is_caller: bool) -> Screen:
    if not games:
        who = "You have" if is_caller else "They have"
        return Screen(f"{who} no finished games on this server yet. `/challenge` starts one.")
    name = names(games[0])[games[0].seat_of(user_id) or 0]
    buttons = [Button(f"Replay {game.id}", button_id("replay", game.id)) for game in games]
    text = lines(f"**{name}'s games**", *(_line(game, user_id) for game in games), footer(page))
    return Screen(text, [*in_rows(buttons, 3), pager(page, "history", user_id)])


def _tally(tally: Tally) -> str:
    return f"{tally.won} won, {tally.lost} lost, {tally.drawn} drawn"


def _line(game: Game, user_id: int) -> str:
    seat, result = game.seat_of(user_id) or 0, game.result
    assert result is not None and game.finished_at is not None
    verb = {seat: "Beat", 1 - seat: "Lost to", None: "Drew with"}[result.winner]
    how = {
        Reason.RESIGNED: "by resignation",
        Reason.TIMEOUT: "on time",
        Reason.WILD_ZONE: f"at {result.scores[0]} all, on the Wild zone",
        Reason.LOCKS: f"at {result.scores[0]} all, on locks",
    }.get(result.reason, f"{result.scores[seat]} to {result.scores[1 - seat]}")
    opponent, change = names(game)[1 - seat], game.players[seat].rating_change
    what = (
        f"Called off with {opponent}"
        if result.reason is Reason.CALLED_OFF
        else f"{verb} {opponent} {how}"
    )
    worth = "voided" if game.voided else "unrated" if change is None else signed(change)
    return f"`{game.id}` {what} · {worth} · {when(game.finished_at, 'd')}"


def _chart(member: Person, ratings: list[tuple[float, int]]) -> Picture:
    values = [rating for _, rating in ratings]
    low, high = min(values) // 50 * 50, ceil((max(values) + 1) / 50) * 50
    levels: dict[float, str] = {level: str(level) for level in (low, (low + high) // 2, high)}
    first, last = (
        datetime.fromtimestamp(ratings[at][0], UTC).strftime("%d %b %Y") for at in (0, -1)
    )
    title = f"Rating over {count(len(values) - 1, 'game')}"
    alt = f"{title}: from {values[0]} to {values[-1]}, lowest {min(values)}, highest {max(values)}."
    draw = partial(draw_chart, title, list(enumerate(values)), levels, (first, last))
    return Picture(("profile", member.id), tuple(ratings), draw, lambda: alt, lambda: alt)
