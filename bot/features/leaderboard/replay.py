"""A finished game, one action at a time, with both hands shown."""

from bot.features.leaderboard import routes
from bot.game.board import SEATS
from bot.game.view import SeatView
from bot.model.games import Game
from bot.service.games import Finished
from bot.text.catalogue import N_, _
from bot.text.moves import ranks_of, told
from bot.text.names import MARKS, names
from bot.ui.message.screen import Button, Screen, lines
from bot.ui.play.pictures import players, scoreline, with_board
from bot.ui.play.records import record_line
from bot.ui.play.result import headline, review_button


def replay(finished: Finished, number: int) -> Screen:
    game, positions = finished.game, finished.positions()
    last, who = len(positions) - 1, names(game)
    number = min(max(0, number), last)
    position = positions[number]
    moves = position.public.moves
    if game.voided:
        head = N_("**Replay** of game {game} (voided) · move {move} of {moves}")
    else:
        head = N_("**Replay** of game {game} · move {move} of {moves}")
    text = lines(
        _(head, game=game.id, move=number, moves=last),
        scoreline(position.public, who),
        told(moves[-1:], who) if moves else _("The cards are dealt."),
        *(_hand(position.view(seat), who[seat]) for seat in SEATS),
        headline(game) if number == last else None,
    )

    def step(label: str, to: int, key: str) -> Button:
        to = min(max(0, to), last)
        return Button(label, routes.step(game.id, to, key), enabled=to != number)

    rows = [
        [step(_("Previous"), number - 1, "Previous"), step(_("Next"), number + 1, "Next")],
        [
            step(_("Start"), 0, "Start"),
            step("+10", number + 10, "+10"),
            step(_("End"), last, "End"),
        ],
        look_closer(game),
    ]
    return with_board(("past", game.id), position.public, text, rows, players(game))


def look_closer(game: Game) -> list[Button]:
    return [review_button(game), Button(_("Download"), routes.download(game.id))]


def download(finished: Finished) -> Screen:
    game, name = finished.game, f"lockout-{finished.game.id}.json"
    text = _(
        "Here's the record of game {game}. You can read it with `lockout replay {file}`.",
        game=game.id,
        file=name,
    )
    return Screen(text, downloads={name: record_line(finished)})


def _hand(view: SeatView, name: str) -> str:
    if view.hand:
        held = _("{name} holds {cards}.", name=name, cards=ranks_of(view.hand))
    else:
        held = _("{name} has no cards left.", name=name)
    return f"{MARKS[view.seat]} {held}"
