"""A tournament's standings and games, as files."""

import csv
import io
import re

from bot.features.tournament.service.rounds import places
from bot.model.tournaments import Tournament
from bot.service.games import Finished
from bot.text.catalogue import _
from bot.ui.message.screen import Screen
from bot.ui.play.records import record_line

_COLUMNS = ("place", "name", "seed", "points", "buchholz", "sonneborn_berger", "status")


def download(tournament: Tournament, games: list[Finished]) -> Screen:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(_COLUMNS)
    for row in places(tournament) if tournament.pairings else []:
        entrant = tournament.seeded(row.seed)
        # A spreadsheet would run a name that starts so as a formula.
        name = re.sub(r"^(?=\s*[=+@-])", "'", entrant.name or _("Former player"))
        writer.writerow([row.place, name, *row[1:], entrant.status])
    files = {f"lockout-tournament-{tournament.id}.csv": table.getvalue().encode("utf-8-sig")}
    if games:
        files[f"lockout-tournament-{tournament.id}.jsonl"] = b"".join(map(record_line, games))
    text = _("Here are the standings, and any finished games. `lockout replay` can read those.")
    return Screen(text, downloads=files)
