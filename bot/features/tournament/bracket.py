"""A knockout as a picture."""

import re
from functools import partial

from bot.features.tournament.pairing.knockout import line_up
from bot.features.tournament.words import pairing_line
from bot.model.tournaments import Tournament
from bot.render.bracket import MOST_IN_COLUMNS, Slot, draw_bracket
from bot.render.lettering import can_draw
from bot.text.board import MAX_ALT
from bot.text.catalogue import N_, _
from bot.ui.message.screen import Picture

_TITLES = {2: N_("Final"), 4: N_("Semi-finals"), 8: N_("Quarter-finals")}


def bracket(it: Tournament) -> Picture:
    """The round being played while it is long, and then all from the quarter-finals on."""
    first = min(it.round, max(1, it.rounds - MOST_IN_COLUMNS.bit_length() + 2))
    rounds = tuple(_slots(it, number) for number in range(first, it.rounds + 1))
    titles = [
        _(_TITLES[len(slots)]) if len(slots) in _TITLES else _("Round {round}", round=number)
        for number, slots in enumerate(rounds, first)
    ]
    games = [pairing_line(it, one, {}) for one in it.pairings if one.round == it.round]
    alt = re.sub(r"\*\*|\\", "", "; ".join(games))[:MAX_ALT]
    draw = partial(draw_bracket, rounds, titles)
    return Picture(("bracket", it.id), (rounds, alt), draw, lambda: alt, lambda: "")


def _slots(it: Tournament, number: int) -> tuple[Slot, ...]:
    field = len(it.entrants)
    through = line_up(field, it.pairings, number + 1)
    decided = {one.slot for one in it.pairings if one.round == number and one.outcome}
    slots = []
    for at, seed in enumerate(line_up(field, it.pairings, number)):
        if seed is None:
            slots.append(Slot(_("bye"), lost=True) if number <= it.round else Slot(""))
            continue
        name = it.seeded(seed).name or ""
        won = through[at // 2] == seed
        label = name if can_draw(name) else _("Seed {seed}", seed=seed)
        slots.append(Slot(label, won, at // 2 in decided and not won))
    return tuple(slots)
