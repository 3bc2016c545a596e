"""The review of a finished game: its chart, and each mistake."""

from functools import partial

from bot.features.learn import routes
from bot.model.findings import Review
from bot.render.chart import draw_chart
from bot.service.games import Finished
from bot.text.advice import percent
from bot.text.catalogue import _
from bot.text.moves import ranks_of
from bot.text.names import MARKS, bare, name_of, names
from bot.text.review import explained, mistake, overall, praise
from bot.ui.message.screen import Button, Picture, Screen, Style, lines, small
from bot.ui.play.pictures import players, with_table


def reviewing() -> Screen:
    return Screen(_("⏳ Reviewing every move…"))


def review(finished: Finished, seat: int, found: Review, item: int) -> Screen:
    """Item 0 is the chart, and 1 to 3 are the mistakes."""
    game, mistakes = finished.game, found.mistakes
    item = item if 0 <= item <= len(mistakes) else 0
    titles = [_("Chart"), *(str(number) for number in range(1, len(mistakes) + 1))]
    tabs = [
        Button(title, routes.review(game.id, seat, index), enabled=index != item)
        for index, title in enumerate(titles)
    ]
    opponent = bare(name_of(game.players[1 - seat]))
    other = Button(_("{name}'s moves", name=opponent), routes.review(game.id, 1 - seat, 0))
    name = f"{MARKS[seat]}\u00a0{names(game)[seat]}"
    head = _("**Review** of game {game}, for {name}", game=game.id, name=name)
    if item:
        it = mistakes[item - 1]
        view = finished.positions()[it.number].view(seat)
        risked, better, why = explained(it, view)
        text = lines(
            head,
            _("Hand: {cards}", cards=ranks_of(view.hand)),
            f"**{item}.** {mistake(it)} {risked}",
            f"💡 **{better}** {why}",
        )
        again = Button(_("Try it from here"), routes.retry(game.id, it.number), Style.GREEN)
        return with_table(("past", game.id), view, text, [tabs, [again]], players(game))
    if found.accuracy is None:
        return Screen(lines(head, overall(found)), [[other]])
    text = lines(
        head,
        overall(found),
        *(f"**{number}.** {mistake(it)}" for number, it in enumerate(mistakes, 1)),
        f"⭐ {praise(found.best)}" if found.best else None,
    )
    tap = _("Tap a number for the better move.") if mistakes else None
    note = _("It uses only what the player could see, and assumes strong play afterwards.")
    rows = [tabs if mistakes else [], [other]]
    return Screen(
        text, rows, _chart(finished, seat, found), footer=small(" ".join(filter(None, [tap, note])))
    )


def _chart(finished: Finished, seat: int, found: Review) -> Picture:
    """Each move is a step, from the chance before it to the chance after."""
    points = [
        point
        for it in found.decisions
        for point in ((it.number + 0.5, it.before), (it.number + 1, it.after))
    ]
    marks = [(it.number + 1, it.after) for it in found.mistakes]
    levels = {level: percent(level) for level in (0, 0.5, 1)}
    title = _("Winning chances")
    figures = ", ".join(percent(it.after) for it in found.decisions)
    alt = _("Winning chances, after each move: {figures}.", figures=figures)
    ends = (_("start"), _("move {move}", move=found.decisions[-1].number + 1))
    draw = partial(draw_chart, title, points, levels, ends, marks)
    return Picture(("review", finished.game.id), seat, draw, lambda: alt, lambda: alt)
