"""The review of a finished game: its chart, and each costly decision."""

from functools import partial

from bot.ai.findings import Review, Slip
from bot.render.advice import named, reason
from bot.render.chart import draw_chart
from bot.render.text import COLOURS
from bot.service.games import Finished
from bot.ui.screen import Button, Picture, Screen, button_id, lines
from bot.ui.screens.board import with_board
from bot.ui.words import bare, names


def review(finished: Finished, seat: int, found: Review, item: int) -> Screen:
    """Item 0 is the chart, and 1 to 3 are the decisions."""
    game = finished.game
    item = item if 0 <= item <= len(found.slips) else 0
    titles = ["Chart", *(str(number) for number in range(1, len(found.slips) + 1))]
    tabs = [
        Button(title, button_id("review", game.id, seat, index), enabled=index != item)
        for index, title in enumerate(titles)
    ]
    other = Button(
        f"{bare(game.players[1 - seat].name)}'s moves", button_id("review", game.id, 1 - seat, 0)
    )
    head = f"**Review** of game {game.id}, for {names(game)[seat]} ({COLOURS[seat]})"
    if item:
        slip = found.slips[item - 1]
        view = finished.positions()[slip.number].view(seat)
        text = lines(
            head,
            f"**{item}.** Before move {slip.number + 1}, holding "
            + " ".join(card.face for card in view.hand),
            f"Chosen: {named(slip.played)}; {_cost(slip)}.",
            f"Better: **{named(slip.better)}**, because {reason(view, slip.better)}.",
        )
        return with_board(("past", game.id), view.public, text, [tabs, [other]])
    if not found.chances:
        return Screen(lines(head, "It ended before this player had moved."), [[other]])

    slips = [
        f"**{number}.** Move {slip.number + 1}, {named(slip.played)}: {_cost(slip)}. "
        f"Better: {named(slip.better)}."
        for number, slip in enumerate(found.slips, 1)
    ]
    advice = "The costliest decisions; tap a number to see one:" if slips else "No costly decision."
    note = "-# It uses only what the player could see, and assumes strong play afterwards."
    return Screen(lines(head, advice, *slips, note), [tabs, [other]], _chart(finished, seat, found))


def _cost(slip: Slip) -> str:
    return f"winning chance {slip.chance:.0%} → {max(0, slip.chance - slip.cost):.0%}"


def _chart(finished: Finished, seat: int, found: Review) -> Picture:
    last, chances = len(finished.record.actions), dict(found.chances)
    points: list[tuple[float, float]] = [*found.chances]
    if finished.record.cut is None and (result := finished.game.result):
        points.append((last, 0.5 if result.winner is None else float(result.winner == seat)))
    marks = [(slip.number, chances[slip.number]) for slip in found.slips]
    levels = {0: "0%", 0.5: "50%", 1: "100%"}
    title = f"{COLOURS[seat]}'s winning chances"
    alt = f"{title}, move by move: {', '.join(f'{chance:.0%}' for _, chance in points)}."
    draw = partial(draw_chart, title, points, levels, ("start", f"move {last}"), marks)
    return Picture(("review", finished.game.id), seat, draw, lambda: alt, lambda: alt)
