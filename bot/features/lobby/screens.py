"""The lobby, and the other messages that lead to a game."""

from bot.features.challenge import routes as challenge
from bot.features.learn import routes as learn
from bot.features.lobby import routes
from bot.features.manage import routes as manage
from bot.features.puzzle import routes as puzzle
from bot.model.challenges import Challenge
from bot.model.clock import Pace
from bot.model.games import Sighting
from bot.render.guide import draw_guide
from bot.service.pages import page_of
from bot.text.catalogue import _
from bot.text.names import as_text, bare, versus
from bot.text.phrases import board_link, channel_link, mention
from bot.text.terms import term_name, terms_text
from bot.ui.kit.paging import and_more, footer, pager
from bot.ui.message.screen import Button, Picture, Screen, Style, fitting, lines, small

SHOWN = 5  # of each list in the lobby
PAGE_SIZE = 7


def lobby(guild_id: int, waiting: list[Challenge], games: list[Sighting]) -> Screen:
    text = fitting(lambda shown: _state(guild_id, waiting, games, shown), SHOWN)
    rows = [
        [_queue_button(Pace.LIVE), _queue_button(Pace.DAILY)],
        [
            Button(_("Learn"), learn.lesson()),
            Button(_("Puzzle"), puzzle.today()),
            Button(_("Ping me"), routes.ping()),
        ],
    ]
    alt = _("Each card played on a space takes it, and the fourth locks it for 3 points.")
    picture = Picture("guide", None, draw_guide, lambda: alt, lambda: alt)
    return Screen(text, rows, picture)


def watch(guild_id: int, games: list[Sighting], wanted: int) -> Screen:
    if not games:
        text = _("No game that you can see is being played. Start one?")
        return Screen(text, [[_queue_button(Pace.LIVE), _queue_button(Pace.DAILY)]])
    page = page_of(wanted, len(games), PAGE_SIZE)
    shown = [_game(guild_id, it) for it in games[page.offset :][: page.size]]
    return Screen(lines(_("🃏 **Playing now**"), *shown, footer(page)), [pager(page, routes.watch)])


def pings(wanted: bool) -> Screen:
    if wanted:
        text = _("🔔 I'll ping you when someone here is waiting for a game, at most once an hour.")
        return Screen(text, [[_stop_button()]])
    text = _("🔕 I won't ping you about people who are waiting.")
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
        _("**Learn** teaches it in three minutes, and `/challenge` starts a game."),
        _(
            "Moderators: `/manage lobby` in a channel lets members find an opponent in one tap. "
            "**Set up** has the other choices."
        ),
    )
    buttons = [Button(_("Learn"), learn.lesson(), Style.GREEN), Button(_("Set up"), manage.setup())]
    return Screen(text, [buttons])


def _state(guild_id: int, waiting: list[Challenge], games: list[Sighting], shown: int) -> str:
    said = [_pitch(), small(_("Play now: 3 minutes a turn. Daily game: 24 hours. Both are rated."))]
    if waiting:
        said += [_("⏳ **Waiting for an opponent**"), *map(_waiter, waiting[:shown])]
        said.append(and_more(len(waiting) - shown))
    else:
        said.append(_("Nobody is waiting. Tap **Play now**, and the next to tap plays you."))
    if games:
        said += [_("🃏 **Playing now**"), *(_game(guild_id, it) for it in games[:shown])]
        said.append(and_more(len(games) - shown))
    return lines(*said)


def _pitch() -> str:
    return _("**Lockout!** is a card game for two: take spaces, and lock them before they do.")


def _queue_button(pace: Pace) -> Button:
    if pace is Pace.LIVE:
        return Button(_("Play now"), challenge.queue(pace), Style.GREEN)
    return Button(_("Daily game"), challenge.queue(pace), Style.BLUE)


def _stop_button() -> Button:
    return Button(_("Stop pinging me"), routes.ping(False))


def _waiter(it: Challenge) -> str:
    facts = [as_text(it.challenger_name), term_name(it.terms.pace)]
    if it.best_of > 1:
        facts.append(_("best of {games}", games=it.best_of))
    if not it.terms.rated:
        facts.append(_("unrated"))
    if not it.queued:
        facts.append(channel_link(it.venue.channel_id))
    return " · ".join(facts)


def _game(guild_id: int, it: Sighting) -> str:
    where = board_link(guild_id, it.channel_id, it.board_id)
    return f"{versus(*map(as_text, it.names))} · {where}"
