"""A finished game in one line."""

from bot.features.leaderboard import routes as leaderboard
from bot.features.lobby.service.results import Moments
from bot.game.view import Reason
from bot.model.games import Game, Player
from bot.text.catalogue import N_, _, ngettext
from bot.text.names import as_text, names
from bot.text.phrases import signed
from bot.text.series import match_result, part_of
from bot.ui.message.screen import Button, Screen, lines, small

_OUTCOMES = {
    # Translators: a name here may have its rating after it, as in "Ada (1284, +68)".
    Reason.SCORE: N_("{winner} beat {loser}, {high} to {low}."),
    Reason.WILD_ZONE: N_("{winner} beat {loser} by holding the Wild zone, after a tie at {high}."),
    Reason.LOCKS: N_("{winner} beat {loser} by having more locks, after a tie at {high}."),
    Reason.RESIGNED: N_("{winner} beat {loser}, who resigned."),
    Reason.TIMEOUT: N_("{winner} beat {loser}, who ran out of time."),
    # Translators: in these last two they are just the players, since nobody won.
    Reason.DRAW: N_("{winner} and {loser} drew, {high} to {low}."),
    Reason.CALLED_OFF: N_("The game between {winner} and {loser} was called off."),
}


def result_line(game: Game, moments: Moments) -> Screen:
    match = match_result(game)
    text = " ".join(filter(None, [_outcome(game), *_notable(game, moments), match]))
    is_rated = any(it.rating_change is not None for it in game.players)
    facts = small(None if match else part_of(game), None if is_rated else _("unrated"))
    return Screen(lines(text, facts), [[Button(_("Replay"), leaderboard.replay(game.id))]])


def _outcome(game: Game) -> str:
    assert game.result is not None
    who = [_with_rating(*it) for it in zip(names(game), game.players, strict=True)]
    won, scores = game.result.winner or 0, game.result.scores
    said = _(
        _OUTCOMES[game.result.reason],
        winner=who[won],
        loser=who[1 - won],
        high=scores[won],
        low=scores[1 - won],
    )
    if game.voided:
        return _("**A moderator voided this result:** {result}", result=said)
    return said if game.result.winner is None else f"🏆 {said}"


def _with_rating(name: str, player: Player) -> str:
    if player.rating_change is None:
        return name
    return f"{name} ({player.rating}, {signed(player.rating_change)})"


def _notable(game: Game, moments: Moments) -> list[str]:
    assert game.result is not None
    said, winner = [], names(game)[game.result.winner or 0]
    if gap := moments.upset:
        said.append(_("⚡ That's an upset: {name} was rated {gap} lower.", name=winner, gap=gap))
    if moments.streak:
        streak = ngettext(
            "🔥 {name} has won {count} rated game in a row.",
            "🔥 {name} has won {count} rated games in a row.",
            moments.streak,
            name=winner,
        )
        said.append(streak)
    if moments.leader:
        said.append(_("👑 {name} now leads the season.", name=as_text(moments.leader.name)))
    return said
