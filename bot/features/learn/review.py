"""The review of a finished game: its chart, and each mistake."""

from functools import partial
from string import ascii_lowercase

from bot.features.learn import routes
from bot.features.learn.judgements import mistake, overall, praise, swing
from bot.features.learn.lessons import WHEN_TO_DISCARD
from bot.game.actions import Discard
from bot.model.findings import Review
from bot.render.chart import draw_chart
from bot.service.games import Finished
from bot.text.advice import percent
from bot.text.catalogue import _
from bot.text.names import bare, name_of, names
from bot.text.review import explained
from bot.ui.message.screen import Button, Picture, Screen, Style, lines, small
from bot.ui.play.pictures import players, with_table


def reviewing() -> Screen:
    return Screen(_("⏳ Reviewing every move…"))


def review(finished: Finished, seat: int, found: Review, item: int, viewer: int) -> Screen:
    """Item 0 is the chart, and 1 to 3 are the mistakes."""
    game, mistakes = finished.game, found.mistakes
    item = item if 0 <= item <= len(mistakes) else 0
    titles = [_("Chart"), *(str(number) for number in range(1, len(mistakes) + 1))]
    tabs = [
        Button(title, routes.review(game.id, seat, index), enabled=index != item)
        for index, title in enumerate(titles)
    ]
    yours, opponent = game.seat_of(viewer), bare(name_of(game.players[1 - seat]))
    label = _("Your moves") if yours == 1 - seat else _("{name}'s moves", name=opponent)
    other = Button(label, routes.review(game.id, 1 - seat, 0))
    if yours == seat:
        head = _("**Review** of your moves in game {game}", game=game.id)
    elif item:  # The picture and the advice say "you".
        head = _(
            "**Review** of game {game}. You're in {name}'s seat.",
            game=game.id,
            name=names(game)[seat],
        )
    else:
        head = _(
            "**Review** of {name}'s moves in game {game}", game=game.id, name=names(game)[seat]
        )
    if item:
        it = mistakes[item - 1]
        view = finished.positions()[it.number].view(seat)
        wrong, better, why = explained(it, view)
        text = lines(
            head,
            f"**{item}.** {mistake(it)} {wrong}".rstrip(),
            f"💡 **{better}** {why}",
        )
        again = Button(_("Try it from here"), routes.retry(game.id, it.number), Style.GREEN)
        lesson = []
        if it.better and isinstance(it.better.first, Discard):
            lesson = [Button(_("Why discard?"), routes.open_lesson(WHEN_TO_DISCARD))]
        return with_table(("past", game.id), view, text, [tabs, [again], lesson], players(game))
    if found.accuracy is None:
        return Screen(lines(head, overall(found)), [[other]])
    text = lines(
        head,
        overall(found),
        *(f"**{number}.** {mistake(it)}" for number, it in enumerate(mistakes, 1)),
        f"⭐ {praise(found.best)}" if found.best else None,
        *_swings(finished, seat, found, yours),
    )
    tap = _("Tap a number to see the better move.") if mistakes else None
    note = _("I judge a move by what its player could see, with strong play after it.")
    rows = [tabs if mistakes else [], [other]]
    return Screen(
        text, rows, _chart(finished, seat, found), footer=small(" ".join(filter(None, [tap, note])))
    )


def _swings(finished: Finished, seat: int, found: Review, reader: int | None) -> list[str]:
    positions, who = finished.positions(), names(finished.game)
    return [
        small(f"**{letter}.** {swing(it, positions, seat, who, reader)}")
        for letter, it in zip(ascii_lowercase, found.swings, strict=False)
    ]


def _chart(finished: Finished, seat: int, found: Review) -> Picture:
    """Each move is a step, from the chance before it to the chance after."""
    points = [
        point
        for it in found.decisions
        for point in ((it.number + 0.5, it.before), (it.number + 1, it.after))
    ]
    marks = [(it.number + 1, it.after) for it in found.mistakes]
    swings = [
        ((one.number + 1 + other.number + 0.5) / 2, (one.after + other.before) / 2)
        for one, other in found.swings
    ]
    levels = {level: percent(level) for level in (0, 0.5, 1)}
    title = _("Chance to win")
    figures = ", ".join(percent(it.after) for it in found.decisions)
    alt = _("The chance to win after each move was {figures}.", figures=figures)
    ends = (_("start"), _("move {move}", move=found.decisions[-1].number + 1))
    draw = partial(draw_chart, title, points, levels, ends, marks, swings)
    return Picture(("review", finished.game.id), seat, draw, lambda: alt, lambda: alt)
