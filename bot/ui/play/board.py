"""The public board, and the parts that a player's table shares with it."""

from bot.features.learn import routes as learn
from bot.game.view import PublicView
from bot.model.games import Dm, Game, Lost
from bot.text.catalogue import N_, _
from bot.text.moves import commentary
from bot.text.names import names, versus
from bot.text.phrases import mention, when
from bot.text.series import part_of
from bot.text.terms import ends_by, terms_text
from bot.ui.delivery.permissions import NEEDED
from bot.ui.message.screen import Button, Rows, Screen, Style, lines, small
from bot.ui.play import clock, routes
from bot.ui.play.pictures import players, scoreline, with_board
from bot.ui.play.result import headline, public_result


def claim_button(game: Game, view: PublicView) -> Button:
    claim = routes.claim(game.id, len(view.moves))
    if game.clock.is_up_for_claim:
        return Button(_("Claim the point"), claim, Style.GREEN)
    return Button(_("Claim win"), claim, Style.GREEN)


def learn_button() -> Button:
    return Button(_("Learn to play"), learn.lesson())


def hand_button(game_id: int) -> Button:
    return Button(_("My hand"), routes.hand(game_id), Style.BLUE)


def board(game: Game, view: PublicView) -> Screen:
    if game.result:
        screen, times = public_result(game, view), []
    else:
        screen = with_board(game.id, view, *_live(game, view), players(game))
        times = [None if game.clock.is_overdue else clock.due(game), clock.banks(game)]
    ends_at = game.round.ends_at if game.round else None
    terms = [terms_text(game.terms, has_pace=not ends_at), ends_by(ends_at) if ends_at else None]
    footer = small(_("Lockout! game {game}", game=game.id), part_of(game), *terms)
    text = lines(screen.text, _uninvited(game))
    return screen._replace(text=text, footer=lines(small(*times), footer))


def in_words(screen: Screen) -> Screen:
    """A board or a table, where the bot may not attach its picture."""
    why = _(
        "I need {permissions} to show a picture. Once I have that, use `/board`.",
        permissions=_(NEEDED["attach_files"]),
    )
    return screen.without_picture(small(why))


def alert(game: Game, view: PublicView, seat: int) -> Screen:
    """For a player without DMs. Its first line is their push notification."""
    player, buttons = game.players[seat], [hand_button(game.id)]
    then: str | None = _(
        "Tap **My hand** to play. Your move is due {soon}.", soon=when(game.deadline)
    )
    if clock.is_called_back(game, seat):
        head = N_("{you} your game of Lockout! against {name} is waiting for you.")
        then = clock.waiting(game, seat)
    elif view.to_move == seat and clock.is_last_call(game):
        head = N_("{you} your turn in Lockout! against {name}, and time is nearly up.")
    elif view.to_move == seat:
        head = N_("{you} your turn in Lockout! against {name}.")
    elif game.clock.is_overdue:
        head = N_("{you} {name} is out of time in Lockout!")
        then = clock.out_of_time(game, seat)
        buttons.append(claim_button(game, view))
    else:
        head, then = N_("{you} there's news of your game of Lockout! against {name}."), None
    text = lines(
        _(head, you=mention(player.id), name=names(game)[1 - seat]),
        clock.new_pace(game, view, seat),
        then,
        small(_("I can't DM you, so your cards are here.")) if player.dm is Dm.CLOSED else None,
    )
    return Screen(text, [buttons], pings=[player.id])


def set_aside(game: Game) -> Screen:
    if game.result:
        then = headline(game)
    elif game.is_practice:
        then = _("Start another with `/practice`.")
    else:
        then = _(
            "I've stopped its clock, so you can start another. I'll call it off in a week, unless "
            "a moderator does that first with `/manage games`."
        )
    players = versus(*names(game))
    what = _("Game {game} ({players}) is damaged in my database.", game=game.id, players=players)
    return Screen(f"{what} {then}")


def _live(game: Game, view: PublicView) -> tuple[str, Rows]:
    who, seat = names(game), view.to_move or 0
    buttons = [hand_button(game.id), Button(_("How to play"), learn.open_rules())]
    if game.clock.is_up_for_claim:
        head = N_("**{name} is out of time.** {other} can claim the point.")
    elif game.clock.is_overdue:
        head = N_("**{name} is out of time.** {other} can claim the win, or wait.")
    else:
        head = N_("**{name}'s turn.**")
    notes = [
        _("I can't DM {name}, so their cards are under **My hand**.", name=name)
        for name, player in zip(who, game.players, strict=True)
        if player.dm is Dm.CLOSED
    ]
    latest = commentary(view, who) or _("If you're playing, **My hand** has your cards.")
    said = " ".join([_(head, name=who[seat], other=who[1 - seat]), latest])
    text = lines(said, scoreline(view, who), *notes, clock.absences(game), clock.waiting(game))
    return text, [buttons, [claim_button(game, view)] if game.clock.is_overdue else []]


def _uninvited(game: Game) -> str | None:
    if game.channel_lost is not Lost.UNINVITED:
        return None
    said = _("I'm not in this private thread. **Mention me** here to add me.")
    until = _("Until then the game goes on by DM, and this board falls behind.")
    return said if game.result else f"{said} {until}"
