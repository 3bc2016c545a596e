"""What moderators see. None of it is given a hand to show."""

from bot.features.leaderboard.service.standings import CHAMPION_GAMES
from bot.features.manage import routes
from bot.features.manage.choices import changed
from bot.features.manage.service.moderation import SeasonSoFar
from bot.features.tournament.service.tournaments import may_draw
from bot.model.games import Game
from bot.model.leaderboard import Champions
from bot.model.people import Person
from bot.model.servers import Chosen, Deed, Defaults, Logged
from bot.model.tournaments import Format, Outcome, Pairing, Tournament
from bot.service.pages import Page
from bot.text.catalogue import N_, _, ngettext
from bot.text.names import as_text, bare, names, versus
from bot.text.phrases import channel_link, listed, mention, when
from bot.text.results import champions_named, verdict
from bot.text.terms import ENDINGS, pace_text, term_name
from bot.ui.kit.confirm import back, confirm
from bot.ui.kit.paging import footer, pager
from bot.ui.message.screen import Button, Screen, Style, in_rows, lines, small
from bot.ui.play.clock import due

_DEEDS = {
    Deed.END: N_("{moderator} called off game {number}"),
    Deed.VOID: N_("{moderator} voided game {number}"),
    Deed.SEASON: N_("{moderator} started season {number}"),
    Deed.BAR: N_("{moderator} barred {member} from rated play"),
    Deed.UNBAR: N_("{moderator} lifted the bar on {member}"),
    Deed.BAN: N_("{moderator} banned {member} from playing"),
    Deed.UNBAN: N_("{moderator} lifted the ban on {member}"),
    Deed.DISQUALIFY: N_("{moderator} disqualified {member} from season {number}"),
    Deed.CREATE: N_("{moderator} created tournament {number}"),
    Deed.EDIT: N_("{moderator} edited tournament {number}"),
    Deed.START: N_("{moderator} started tournament {number}"),
    Deed.CANCEL: N_("{moderator} cancelled tournament {number}"),
    Deed.REMOVE: N_("{moderator} removed {member} from tournament {number}"),
    Deed.DECIDE: N_("{moderator} decided tournament game {number}"),
}


def permissions(to_post: list[str], for_pictures: list[str], for_threads: list[str]) -> Screen:
    """What is lacking, by what that does to a game."""
    consequences = (
        (to_post, N_("I can't start a game here without **{names}**.")),
        (
            for_pictures,
            N_("I can only show boards as text here, because I don't have **{names}**."),
        ),
        (
            for_threads,
            N_("I can't give games their own threads here, because I don't have **{names}**."),
        ),
    )
    if not (found := [_(it, names=listed(lacking)) for lacking, it in consequences if lacking]):
        return Screen(_("I have every permission that I need in this channel."))
    return Screen(
        lines(*found, _("You can change my role's permissions under Edit Channel → Permissions."))
    )


def with_trial(checked: Screen, faults: str) -> Screen:
    offer = _("A live trial posts here, makes a thread and DMs you, and then tidies up.")
    trial = Button(_("Run a live trial"), routes.trial())
    return Screen(lines(checked.text, faults, small(offer)), [[trial]])


def uninvited() -> Screen:
    text = _(
        "I'm not in this private thread, so games here carry on by DM and I can't update their "
        "boards. **Mention me** here to add me."
    )
    return Screen(text)


def live_games(games: list[Game], page: Page) -> Screen:
    if not games:
        return Screen(
            _(
                "Nobody is playing on this server right now. Members can start a game with "
                "`/challenge`."
            )
        )
    buttons = [Button(_("Call off game {game}", game=it.id), routes.ask_end(it.id)) for it in games]
    text = lines(_("**Games in progress**"), *map(_live_game, games), footer(page))
    return Screen(text, [*in_rows(buttons, 2), pager(page, routes.live_games)])


def ask_end(game: Game) -> Screen:
    question = _(
        "**Call off game {game}**, {players}? It will have no result.",
        game=game.id,
        players=versus(*names(game)),
    )
    return confirm(question, _("Yes, call it off"), routes.end(game.id))


def ask_void(game: Game) -> Screen:
    assert game.result is not None
    question = _("**Void game {game}?**", game=game.id)
    warning = _(
        "I'll work out that season's ratings again without it, which could change the champion. "
        "This can't be undone."
    )
    text = lines(f"{question} {verdict(game.result, names(game))}", warning)
    return confirm(text, _("Yes, void it"), routes.void(game.id))


def ask_outcome(tournament: Tournament, pairing: Pairing) -> Screen:
    game_id, (first, second) = (
        pairing.game_id or 0,
        (tournament.seeded(seed).name for seed in pairing.seeds),
    )
    question = _(
        "**How should game {game} count in {name}?** I'll call off or void the game itself, so "
        "it won't be rated. Rounds that are already paired won't change.",
        game=game_id,
        name=as_text(tournament.plan.name),
    )
    labels = {
        Outcome.FIRST: _("{name} wins", name=bare(first)),
        Outcome.SECOND: _("{name} wins", name=bare(second)),
        Outcome.DRAW: _("Play it again")
        if tournament.plan.format is Format.KNOCKOUT
        else _("A draw"),
        Outcome.NEITHER: _("Both lose"),
    }
    buttons = [
        Button(label, routes.decide(game_id, outcome), Style.RED)
        for outcome, label in labels.items()
        if outcome is not Outcome.DRAW or may_draw(tournament, pairing)
    ]
    return Screen(question, in_rows([*buttons, Button(_("Back"), back())], 2))


def ask_season(so_far: SeasonSoFar) -> Screen:
    number, leaders, live = so_far
    question = _(
        "**End season {season}, and start season {next}?** This can't be undone.",
        season=number,
        next=number + 1,
    )
    going = ngettext(
        "{count} game in progress would finish in season {season}.",
        "{count} games in progress would finish in season {season}.",
        live,
        season=number + 1,
    )
    text = lines(
        question,
        _would_win(leaders),
        going if live else _("No game is in progress."),
        _(
            "I'll keep this season's leaderboard and announce its end here, and everyone's "
            "rating will start again."
        ),
    )
    return confirm(text, _("Yes, end season {season}", season=number), routes.end_season(number))


def defaults(chosen: Defaults) -> Screen:
    ending, pace = chosen.ending, chosen.pace
    if chosen.threads:
        where = _("- Each game gets its own thread, wherever I can make one")
    else:
        where = _("- Each game is played in the channel where it starts")
    text = lines(
        _(
            "**These are this server's defaults.** To change one, use `/manage defaults` and "
            "pick an option."
        ),
        _("- Ending: {name} ({meaning})", name=term_name(ending), meaning=_(ENDINGS[ending])),
        _("- Pace: {name} ({meaning})", name=term_name(pace), meaning=pace_text(pace)),
        where,
    )
    return Screen(text)


def barred(member: Person, is_barred: bool) -> Screen:
    if not is_barred:
        return Screen(_("{name} can play rated games again.", name=as_text(member.name)))
    text = _(
        "{name} can't start rated games here until you use `/manage unbar`. Any games they're "
        "playing carry on, unless you call them off with `/manage games`.",
        name=as_text(member.name),
    )
    return Screen(text)


def ask_ban(user_id: int, live: int, has_a_place: bool) -> Screen:
    question = ngettext(
        "**Ban {name} from playing here?** That calls off {count} game in progress.",
        "**Ban {name} from playing here?** That calls off {count} games in progress.",
        live,
        name=mention(user_id),
    )
    if not live:
        question = _("**Ban {name} from playing here?**", name=mention(user_id))
    places = _("They'll be out of the tournaments they've joined, even if you lift the ban.")
    text = lines(question, places if has_a_place else None)
    return confirm(text, _("Yes, ban them"), routes.ban(user_id))


def banned(user_id: int, is_banned: bool) -> Screen:
    if is_banned:
        text = N_("{name} can't play on this server until you use `/manage unban`.")
    else:
        text = N_("{name} can play on this server again.")
    return Screen(_(text, name=mention(user_id)))


def log(deeds: list[Logged], page: Page) -> Screen:
    if not deeds:
        return Screen(
            _("There's nothing in the log yet. I'll list each change that a moderator makes here.")
        )
    entries = [f"{when(it.at, 'f')} {_deed(it)}" for it in deeds]
    return Screen(
        lines(_("**Moderators' log**"), *entries, footer(page)), [pager(page, routes.log)]
    )


def _live_game(game: Game) -> str:
    channel = channel_link(game.venue.channel_id)
    what = _("{players} in {channel}", players=versus(*names(game)), channel=channel)
    state = _("damaged") if game.set_aside else due(game)
    return f"`{game.id}` {what} · {state}"


def _would_win(leaders: Champions) -> str:
    if not leaders.named:
        return _("Nobody is on the leaderboard, so this season would have no champion.")
    winner = ngettext(
        "**{names}** would be champion, with a rating of {rating}.",
        "**{names}** would be joint champions, with a rating of {rating}.",
        len(leaders.user_ids),
        names=champions_named(leaders),
        rating=leaders.named[0].rating,
    )
    passed_over = ngettext(
        "Anyone rated higher has played fewer than {count} rated game.",
        "Anyone rated higher has played fewer than {count} rated games.",
        CHAMPION_GAMES,
    )
    return f"{winner} {passed_over}" if leaders.named[0].rank > 1 else winner


def _deed(logged: Logged) -> str:
    moderator = _who(logged.moderator_id, logged.moderator_name)
    if isinstance(logged.detail, Chosen):
        return changed(moderator, logged.detail)
    if not isinstance(chosen := logged.detail, Defaults):
        member = _who(logged.user_id or 0, logged.user_name)
        return _(_DEEDS[logged.deed], moderator=moderator, member=member, number=logged.detail)
    if chosen.threads:
        deed = N_(
            "{moderator} set the defaults to {pace} games with the {ending} ending, each in its "
            "own thread"
        )
    else:
        deed = N_(
            "{moderator} set the defaults to {pace} games with the {ending} ending, played in "
            "the channel"
        )
    return _(
        deed, moderator=moderator, ending=term_name(chosen.ending), pace=term_name(chosen.pace)
    )


def _who(user_id: int, name: str | None) -> str:
    # The log outlasts a name that its owner deletes.
    return as_text(name) if name or user_id < 0 else mention(user_id)
