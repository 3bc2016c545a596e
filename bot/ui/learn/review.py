"""The review of a finished game: its chart, and each costly decision."""

from functools import partial

from bot.ai.findings import Review, Slip
from bot.game.view import SeatView
from bot.render.chart import draw_chart
from bot.service.games import Finished
from bot.text.advice import named, reason
from bot.text.catalogue import _
from bot.text.moves import ranks_of
from bot.text.names import bare, colour, name_of, names
from bot.ui.learn import routes
from bot.ui.message.screen import Button, Picture, Screen, lines, small
from bot.ui.play.board import with_board


def review(finished: Finished, seat: int, found: Review, item: int) -> Screen:
    """Item 0 is the chart, and 1 to 3 are the decisions."""
    game = finished.game
    item = item if 0 <= item <= len(found.slips) else 0
    titles = [_("Chart"), *(str(number) for number in range(1, len(found.slips) + 1))]
    tabs = [
        Button(title, routes.review(game.id, seat, index), enabled=index != item)
        for index, title in enumerate(titles)
    ]
    opponent = bare(name_of(game.players[1 - seat]))
    other = Button(_("{name}'s moves", name=opponent), routes.review(game.id, 1 - seat, 0))
    head = _(
        "**Review** of game {game}, for {name} ({colour})",
        game=game.id,
        name=names(game)[seat],
        colour=colour(seat),
    )
    if item:
        view = finished.positions()[found.slips[item - 1].number].view(seat)
        text = lines(head, _decision(item, found.slips[item - 1], view))
        return with_board(("past", game.id), view.public, text, [tabs, [other]], game)
    if not found.chances:
        return Screen(lines(head, _("It ended before this player had moved.")), [[other]])

    slips = [_summary(number, slip) for number, slip in enumerate(found.slips, 1)]
    advice = _("The costliest decisions; tap a number to see one:")
    note = _("It uses only what the player could see, and assumes strong play afterwards.")
    text = lines(head, advice if slips else _("No costly decision."), *slips, small(note))
    return Screen(text, [tabs, [other]], _chart(finished, seat, found))


def _facts(item: int, slip: Slip) -> dict[str, object]:
    return {
        "item": item,
        "move": slip.number + 1,
        "played": named(slip.played),
        "better": named(slip.better),
        "before": f"{slip.chance:.0%}",
        "after": f"{max(0, slip.chance - slip.cost):.0%}",
    }


def _summary(item: int, slip: Slip) -> str:
    return _(
        "**{item}.** Move {move}, {played}: winning chance {before} → {after}. Better: {better}.",
        **_facts(item, slip),
    )


def _decision(item: int, slip: Slip, view: SeatView) -> str:
    facts, cards = _facts(item, slip), ranks_of(view.hand)
    return lines(
        _("**{item}.** Before move {move}, holding {cards}", cards=cards, **facts),
        _("Chosen: {played}; winning chance {before} → {after}.", **facts),
        _("Better: **{better}**, because {reason}.", reason=reason(view, slip.better), **facts),
    )


def _chart(finished: Finished, seat: int, found: Review) -> Picture:
    last, chances = len(finished.record.actions), dict(found.chances)
    points: list[tuple[float, float]] = [*found.chances]
    if finished.record.cut is None and (result := finished.game.result):
        points.append((last, 0.5 if result.winner is None else float(result.winner == seat)))
    marks = [(slip.number, chances[slip.number]) for slip in found.slips]
    levels = {0: "0%", 0.5: "50%", 1: "100%"}
    title = _("{colour}'s winning chances", colour=colour(seat))
    figures = ", ".join(f"{point[1]:.0%}" for point in points)
    alt = _("{title}, move by move: {figures}.", title=title, figures=figures)
    ends = (_("start"), _("move {move}", move=last))
    draw = partial(draw_chart, title, points, levels, ends, marks)
    return Picture(("review", finished.game.id), seat, draw, lambda: alt, lambda: alt)
