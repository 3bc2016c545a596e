"""How a player stands, in words."""

from bot.model.leaderboard import IDLE_DAYS, Standing
from bot.service.ratings import PROVISIONAL_GAMES
from bot.text.catalogue import N_, _, ngettext
from bot.text.names import as_text

_MARKS = {"W": "✅", "L": "❌", "D": "➖"}
# By whether it is said to them, and whether the season is over.
_RANKED = {
    (True, False): N_("You're number **{rank}**, with a rating of {rating}."),
    (True, True): N_("You finished at number **{rank}**, with a rating of {rating}."),
    (False, False): N_("{name} is number **{rank}**, with a rating of {rating}."),
    (False, True): N_("{name} finished at number **{rank}**, with a rating of {rating}."),
}


def is_provisional(standing: Standing) -> bool:
    return standing.won + standing.lost + standing.drawn < PROVISIONAL_GAMES


def record(won: int, lost: int, drawn: int) -> str:
    if drawn:
        return _("{won} won, {lost} lost, {drawn} drawn", won=won, lost=lost, drawn=drawn)
    return _("{won} won, {lost} lost", won=won, lost=lost)


def marks(standing: Standing) -> str:
    return "".join(_MARKS[it] for it in reversed(standing.form))


def ranked(standing: Standing, name: str | None, is_you: bool, is_over: bool = False) -> str:
    if standing.listed:
        return _(
            _RANKED[is_you, is_over], name=as_text(name), rank=standing.rank, rating=standing.rating
        )
    if is_over:  # Nothing says any more whether that was for a ban or an absence.
        return ""
    if is_you and standing.is_banned:
        words = N_("You're rated {rating}, but off the leaderboard while you're banned here.")
        return _(words, rating=standing.rating)
    if is_you:
        return ngettext(
            "You're rated {rating}, but unranked after {count} day without a rated game.",
            "You're rated {rating}, but unranked after {count} days without a rated game.",
            IDLE_DAYS,
            rating=standing.rating,
        )
    # The same words for a ban and an absence, so that they give no ban away.
    words = N_("{name} is rated {rating}, but isn't on the leaderboard.")
    return _(words, name=as_text(name), rating=standing.rating)


def unranked(name: str | None, is_you: bool) -> str:
    if is_you:
        return _("You have no rating this season. Finish a rated game to get one: `/challenge`.")
    return _("{name} has no rating this season.", name=as_text(name))
