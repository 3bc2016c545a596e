"""The lobby, and the other messages that lead to a game."""

from bot.features.challenge import routes as challenge
from bot.features.learn import routes as learn
from bot.features.lobby import routes
from bot.features.manage import routes as manage
from bot.features.puzzle import routes as puzzle
from bot.model.challenges import Challenge
from bot.model.clock import Pace
from bot.model.games import ListedGame
from bot.model.tournaments import Tournament
from bot.render.guide import draw_guide
from bot.service.pages import page_of
from bot.text.catalogue import N_, _
from bot.text.names import as_text, bare, versus
from bot.text.phrases import board_link, channel_link, mention, when
from bot.text.terms import terms_text
from bot.ui.kit.paging import and_more, footer, pager
from bot.ui.message.screen import Button, Picture, Screen, Style, fitting, lines, small

SHOWN = 5  # of each list in the lobby
PAGE_SIZE = 7
_WANTS = {
    Pace.LIVE: N_("{name} wants a live game"),
    Pace.DAILY: N_("{name} wants a daily game"),
    Pace.RAPID: N_("{name} wants a rapid game"),
    Pace.SLOW: N_("{name} wants a slow game"),
}


def lobby(
    guild_id: int, waiting: list[Challenge], games: list[ListedGame], coming: list[Tournament]
) -> Screen:
    events = lines(*map(_coming, coming))
    text = fitting(lambda shown: lines(_state(guild_id, waiting, games, shown), events), SHOWN)
    rows = [
        [_queue_button(Pace.LIVE), _queue_button(Pace.DAILY)],
        [
            Button(_("Learn"), learn.lesson()),
            Button(_("Puzzle"), puzzle.today()),
            Button(_("Ping me"), routes.ping()),
        ],
    ]
    alt = _("Play a card on a space to take it. The fourth card locks it, for 3 points.")
    picture = Picture("guide", None, draw_guide, lambda: alt, lambda: alt)
    return Screen(text, rows, picture)


def watch(guild_id: int, games: list[ListedGame], wanted: int) -> Screen:
    if not games:
        text = _("Nobody's playing in a channel that you can see. Want to start a game?")
        buttons = [_queue_button(Pace.LIVE), _queue_button(Pace.DAILY)]
        return Screen(lines(text, _paces()), [buttons])
    page = page_of(wanted, len(games), PAGE_SIZE)
    shown = [_game(guild_id, it) for it in games[page.offset :][: page.size]]
    return Screen(lines(_("🃏 **Playing now**"), *shown, footer(page)), [pager(page, routes.watch)])


def pings(wanted: bool) -> Screen:
    if wanted:
        text = _("🔔 I'll ping you when someone here is waiting for a game, at most once an hour.")
        return Screen(text, [[_stop_button()]])
    text = _("🔕 I won't ping you when someone's waiting for a game.")
    return Screen(text, [[Button(_("Ping me"), routes.ping(True))]])


def call(wait: Challenge, user_ids: list[int]) -> Screen:
    name = as_text(wait.challenger_name)
    text = lines(
        _("**{name}** is waiting for a game of Lockout!", name=name),
        small(terms_text(wait.terms, wait.best_of), " ".join(map(mention, user_ids))),
    )
    label = _("Play {name}", name=bare(wait.challenger_name))
    play = Button(label, challenge.take(wait.id, False), Style.GREEN)
    return Screen(text, [[play], [_stop_button()]], pings=user_ids)


def hello() -> Screen:
    text = lines(
        _pitch(),
        _("Tap **Learn** to pick it up in three minutes, or start a game with `/challenge`."),
        _(
            "Moderators: **Set up** posts a lobby where members find an opponent, and turns on "
            "results and a daily puzzle."
        ),
    )
    learning = Button(_("Learn"), learn.lesson(), Style.GREEN)
    buttons = [learning, Button(_("Set up"), manage.quick_setup())]
    return Screen(text, [buttons])


def _state(guild_id: int, waiting: list[Challenge], games: list[ListedGame], shown: int) -> str:
    said = [_pitch(), _paces()]
    if waiting:
        said += [_("⏳ **Waiting for an opponent**"), *map(_waiter, waiting[:shown])]
        said.append(and_more(len(waiting) - shown))
    else:
        said.append(
            _("Nobody is waiting yet. Tap **Play now**, and you'll play whoever taps it next.")
        )
    if games:
        said += [_("🃏 **Playing now**"), *(_game(guild_id, it) for it in games[:shown])]
        said.append(and_more(len(games) - shown))
    return lines(*said)


def _coming(tournament: Tournament) -> str:
    name, channel = as_text(tournament.plan.name), channel_link(tournament.venue.channel_id)
    if starts_at := tournament.plan.starts_at:
        words = N_("🏆 The next tournament is **{name}**, {soon}. Join it in {channel}.")
        return _(words, name=name, soon=when(starts_at), channel=channel)
    return _(
        "🏆 The next tournament is **{name}**. Join it in {channel}.", name=name, channel=channel
    )


def _pitch() -> str:
    return _(
        "**Lockout!** is a card game for two: take spaces, and lock them before your opponent does."
    )


def _paces() -> str:
    return small(
        _(
            "**Play now** finds you a live game, with 3 minutes a turn. "
            "In a **Daily game** you get 24 hours a turn."
        )
    )


def _queue_button(pace: Pace) -> Button:
    if pace is Pace.LIVE:
        return Button(_("Play now"), challenge.queue(pace), Style.GREEN)
    return Button(_("Daily game"), challenge.queue(pace), Style.BLUE)


def _stop_button() -> Button:
    return Button(_("Stop pinging me"), routes.ping(False))


def _waiter(challenge: Challenge) -> str:
    facts = [_(_WANTS[challenge.terms.pace], name=as_text(challenge.challenger_name))]
    if challenge.best_of > 1:
        facts.append(_("best of {games}", games=challenge.best_of))
    if not challenge.terms.rated:
        facts.append(_("unrated"))
    if not challenge.queued:
        facts.append(channel_link(challenge.venue.channel_id))
    return " · ".join(facts)


def _game(guild_id: int, game: ListedGame) -> str:
    where = board_link(guild_id, game.channel_id, game.board_id)
    return f"{versus(*map(as_text, game.names))} · {where}"
