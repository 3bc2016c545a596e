"""The match or tournament that a game is part of."""

from bot.model.games import Game
from bot.text.catalogue import _
from bot.text.names import as_text, names


def part_of(game: Game) -> str | None:
    if game.round:
        name = as_text(game.round.name)
        if game.round.ends_at:
            return name
        return _("{tournament}, round {round}", tournament=name, round=game.round.number)
    if (match := game.match) is None:
        return None
    first, second = names(game)
    return _(
        "Best of {games}, game {number}: {first} {wins}, {second} {losses}",
        games=match.best_of,
        number=match.number,
        first=first,
        second=second,
        wins=match.wins[0],
        losses=match.wins[1],
    )


def match_result(game: Game) -> str | None:
    """For the game that ended one."""
    if (match := game.match) is None or not match.is_over:
        return None
    if game.called_off and game.called_off.is_walk_out and game.stayed is not None:
        return _("**{name} has conceded the match.**", name=names(game)[1 - game.stayed])
    if not match.is_decided:
        return _("**The match stops here.**")
    high, low = max(match.wins), min(match.wins)
    if high == low:
        return _("**The match is drawn**, {wins} all.", wins=high)
    name = names(game)[match.wins.index(high)]
    return _("**{name} wins the match**, {high} to {low}.", name=name, high=high, low=low)
