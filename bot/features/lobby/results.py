"""A finished game in one line."""

from bot.features.leaderboard import routes as leaderboard
from bot.features.lobby.service.results import Moments
from bot.model.games import Game
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text, names, versus
from bot.text.phrases import signed
from bot.text.series import match_result, part_of
from bot.ui.message.screen import Button, Screen
from bot.ui.play.result import headline


def result_line(game: Game, moments: Moments) -> Screen:
    who = names(game)
    rated = [
        f"{name} {it.rating} ({signed(it.rating_change)})"
        for name, it in zip(who, game.players, strict=True)
        if it.rating_change is not None
    ]
    facts = rated or [versus(*who), _("unrated")]
    if moments.upset:
        facts.append(_("⚡ An upset: the winner was rated {gap} lower", gap=moments.upset))
    if moments.streak:
        facts.append(
            ngettext("🔥 {count} win in a row", "🔥 {count} wins in a row", moments.streak)
        )
    if moments.leader:
        facts.append(_("👑 {name} now leads the season", name=as_text(moments.leader.name)))
    facts += filter(None, [match_result(game) or part_of(game)])
    replay = Button(_("Replay"), leaderboard.replay(game.id))
    return Screen(f"{headline(game)} {' · '.join(facts)}", [[replay]])
