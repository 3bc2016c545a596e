"""One member, for a moderator to judge."""

from bot.features.leaderboard import routes as leaderboard
from bot.features.manage import routes
from bot.features.manage.service.members import SHORT_UNDER, Conduct
from bot.model.people import made_at
from bot.model.servers import Deed
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text, bare
from bot.text.phrases import mention, signed, when
from bot.ui.message.screen import Button, Menu, Screen, Style, lines, small

RIVALS_SHOWN = 5


def panel(found: Conduct) -> Screen:
    user_id, made = found.user_id, when(made_at(found.user_id))
    rivals = {str(it.user_id): bare(it.name) for it in found.rivalries[:RIVALS_SHOWN]}
    menus = [Menu(_("Look at an opponent"), routes.member(), rivals)] if rivals else []
    disqualify = []
    if found.season:
        asking = routes.ask_disqualify(user_id, found.season.number)
        disqualify = [Button(_("Disqualify"), asking, Style.RED)]
    if user_id < 0:  # Deleting their data doesn't save their games.
        return Screen(lines(f"**{_who(user_id)}**", *_season(found)), [disqualify], menus=menus)
    text = lines(
        _("{member} made their Discord account {ago}.", member=mention(user_id), ago=made),
        _("⛔ They're **banned** from playing here.") if found.is_banned else None,
        _("🚫 They're **barred** from rated games here.") if found.is_barred else None,
        *_season(found),
    )
    bar = Button(_("Bar from rated games"), routes.restrict(user_id, Deed.BAR))
    if found.is_barred:
        bar = Button(_("Lift the bar"), routes.restrict(user_id, Deed.UNBAR))
    ban = Button(_("Ban from playing"), routes.restrict(user_id, Deed.BAN))
    if found.is_banned:
        ban = Button(_("Lift the ban"), routes.restrict(user_id, Deed.UNBAN))
    history = Button(_("History"), leaderboard.history(user_id, 1))
    return Screen(text, [[bar], [ban], [history, *disqualify]], menus=menus)


def _who(user_id: int) -> str:
    return mention(user_id) if user_id > 0 else as_text(None)


def _season(found: Conduct) -> list[str]:
    if found.season is None:
        return [_("They have no rated games here.")]
    rivalries = found.rivalries
    said = [
        _("**Their rated games in season {season}**", season=found.season.number),
        _(
            "Played: {games}. Under {moves} moves: {short}. Resigned or timed out: {given_up}.",
            games=sum(it.games for it in rivalries),
            moves=SHORT_UNDER,
            short=sum(it.short for it in rivalries),
            given_up=sum(it.given_up for it in rivalries),
        ),
        _("**Where their rating came from**"),
    ]
    for rivalry in rivalries[:RIVALS_SHOWN]:
        gain = ngettext(
            "**{change}** in {count} game against {name}",
            "**{change}** in {count} games against {name}",
            rivalry.games,
            change=signed(rivalry.gained),
            name=as_text(rivalry.name),
        )
        short = _("short: {count}", count=rivalry.short) if rivalry.short else None
        age = _("account made {ago}", ago=when(made_at(rivalry.user_id)))
        said += [gain, small(short, age if rivalry.user_id > 0 else None)]
    if rest := rivalries[RIVALS_SHOWN:]:
        change = signed(sum(it.gained for it in rest))
        said.append(_("**{change}** against everyone else", change=change))
    return said


def ask_disqualify(found: Conduct) -> Screen:
    assert found.season is not None
    user_id, number = found.user_id, found.season.number
    question = _(
        "**Disqualify {member} from season {season}?** This can't be undone.",
        member=_who(user_id),
        season=number,
    )
    voids = ngettext(
        "I'll void their {count} rated game, and work out everyone else's ratings without it.",
        "I'll void their {count} rated games, and work out everyone else's ratings without them.",
        sum(it.games for it in found.rivalries),
    )
    title = _("That season is over, so its title may go to someone else.")
    removed = ngettext(
        "I'll remove them from {count} tournament, and take back any title that they won there.",
        "I'll remove them from {count} tournaments, and take back any title that they won there.",
        len(found.tournament_ids),
    )
    unrated = ngettext(
        "{count} game that they're playing goes on unrated.",
        "{count} games that they're playing go on unrated.",
        len(found.live_rated),
    )
    changes = {
        voids: True,
        title: found.season.ended_at is not None,
        removed: bool(found.tournament_ids),
        unrated: bool(found.live_rated),
        _("I'll bar them from rated games until you lift that."): user_id > 0,
    }
    yes = Button(_("Yes, disqualify"), routes.disqualify(user_id, number), Style.RED)
    text = lines(question, *(f"- {change}" for change, applies in changes.items() if applies))
    return Screen(text, [[Button(_("Back"), routes.member(user_id)), yes]])


def disqualified(user_id: int, number: int) -> Screen:
    text = _(
        "I've disqualified {member} from season {season}. The ratings will catch up in a moment.",
        member=_who(user_id),
        season=number,
    )
    return Screen(text, [[Button(_("Back"), routes.member(user_id))]])
