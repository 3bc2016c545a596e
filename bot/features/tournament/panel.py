"""What an organiser sees under Manage."""

from bot.features.manage import routes as manage
from bot.features.tournament import routes, screens, words
from bot.features.tournament.routes import Field
from bot.model.clock import Pace
from bot.model.tournaments import Format, Status, Tournament
from bot.text.catalogue import N_, _, ngettext
from bot.text.names import bare, versus
from bot.text.terms import PACES
from bot.text.times import written_time
from bot.ui.message.screen import MOST_OPTIONS, Button, Menu, Question, Screen, Style, lines, small

_TYPED = {Field.NAME: N_("Name"), Field.STARTS: N_("Start time"), Field.ENDS: N_("End date")}


def panel(tournament: Tournament, *notes: str | None) -> Screen:
    number, is_open = tournament.id, tournament.phase.is_open
    menus = [*(_plan_menus(tournament) if is_open else ()), *_ruling_menus(tournament)]
    typed = [it for it in _TYPED if it is not Field.ENDS or tournament.plan.is_dealt_at_once]
    edits = [Button(_(_TYPED[it]), routes.ask_edit(number, it)) for it in typed if is_open]
    last = (
        [] if tournament.phase.is_finished else [Button(_("Cancel it"), routes.ask_cancel(number))]
    )
    if is_open or tournament.paused:
        label = _("Start it now") if is_open else _("Resume it")
        last.insert(0, Button(label, routes.start(number), Style.GREEN))
    is_long = max(len(tournament.field), len(tournament.pairings)) > MOST_OPTIONS
    rest = _(
        "For any that a list has no room for, use `/tournament remove` or `/tournament decide`."
    )
    text = lines(
        words.title(tournament),
        screens.stage(tournament),
        *notes,
        words.terms(tournament),
        small(rest) if is_long else None,
    )
    return Screen(text, [edits, last], menus=menus)


def _plan_menus(tournament: Tournament) -> list[Menu]:
    number, plan = tournament.id, tournament.plan
    paces = {str(it): _("Pace: {meaning}", meaning=_(PACES[it])) for it in Pace if it.has_bank}
    if plan.format is Format.LEAGUE:
        paces[Pace.SLOW] = _("Pace: {meaning}", meaning=_("all games at once, by an end date"))
    menus = [Menu(_("Pace"), routes.edit(number, Field.PACE), paces, plan.terms.pace)]
    if plan.format is Format.SWISS:
        counts = sorted({*range(1, MOST_OPTIONS - 1), plan.rounds or 1})
        rounds = {str(it): ngettext("{count} round", "{count} rounds", it) for it in counts}
        rounds = {"0": _("Enough rounds to find a winner"), **rounds}
        menus.append(Menu(_("Rounds"), routes.edit(number, Field.ROUNDS), rounds, plan.rounds or 0))
    return menus


def _ruling_menus(tournament: Tournament) -> list[Menu]:
    staying = [it for it in tournament.field if it.status is not Status.REMOVED and it.user_id > 0]
    entrants = {str(it.user_id): bare(it.name) for it in staying[:MOST_OPTIONS]}
    dealt = [pairing for pairing in tournament.pairings if pairing.game_id]
    dealt.sort(key=lambda pairing: (pairing.outcome is not None, -pairing.round))
    games = {
        str(it.game_id): f"{it.game_id} · "
        + versus(*(bare(tournament.seeded(seed).name) for seed in it.seeds))
        for it in dealt[:MOST_OPTIONS]
    }
    menus = [Menu(_("Decide a game"), manage.ask_decide(), games)] if games else []
    if entrants and not tournament.phase.is_finished:
        menus.append(Menu(_("Remove a player"), routes.ask_remove(tournament.id), entrants))
    return menus


def question(tournament: Tournament, field: Field, zone: str) -> Question:
    """Its box shows the present value, or an example."""
    plan = tournament.plan
    moment = plan.ends_at if field is Field.ENDS else plan.starts_at
    example = _("in 8 weeks") if field is Field.ENDS else _("friday 8pm")
    shown = plan.name if field is Field.NAME else written_time(moment, zone) if moment else example
    return Question(_(_TYPED[field]), _(_TYPED[field]), shown, routes.edit(tournament.id, field))
