"""A member's data as a page that a person can read. The JSON beside it has every detail."""

from collections.abc import Callable, Iterator
from html import escape
from typing import Any

from bot.features.account.settings import state_of
from bot.model.people import Setting
from bot.text.catalogue import N_, _, language
from bot.text.phrases import date

Row = dict[str, Any]
_HEAD = """<!doctype html><html lang="{language}"><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width">
<body style="font: 16px/1.5 sans-serif; max-width: 40em; margin: auto; padding: 1em">"""


def page(data: dict[str, Any], server_name: Callable[[int], str]) -> bytes:
    title = escape(_("Your Lockout! data"))
    lead = _(
        "Your Discord id is {id}. Dates are in UTC. The other file has all of this in full, "
        "with each game's cards and moves, and each change in your rating.",
        id=data["user_id"],
    )
    head = _HEAD.format(language=language()[:2], title=title)
    parts = [head, f"<h1>{title}</h1>", f"<p>{escape(lead)}</p>"]
    for key, (heading, describe) in SECTIONS.items():
        items = [
            " · ".join(filter(None, [server_name(row.get("guild_id", 0)), line]))
            for row in data[key]
            for line in describe(row)
        ]
        if items:
            listed = (f"<li>{escape(item)}</li>" for item in items)
            parts += [f"<h2>{escape(_(heading))}</h2><ul>", *listed, "</ul>"]
    return "\n".join(parts).encode()


def _settings(row: Row) -> Iterator[str]:
    for setting in Setting:
        yield state_of(setting, bool(row[setting])).replace("**", "")


def _season(row: Row) -> list[str]:
    return [_("Season {season}", season=row["season"])]


def _standing(row: Row) -> list[str]:
    said = _("rating {rating}, with {won} won, {lost} lost and {drawn} drawn", **row)
    return [" · ".join([*_season(row), said])]


def _game(row: Row) -> list[str]:
    if "reason" not in row:
        outcome = _("in progress")
    elif row["voided"] or row["reason"] == "called-off":
        outcome = _("no result")
    elif row["winner"] is None:
        outcome = _("a draw")
    else:
        outcome = _("you won") if row["winner"] == row["seat"] else _("you lost")
    against = _("Computer") if row["level"] else None
    said = [date(row["started_at"]), _("Game {game}", game=row["game"]), against, outcome]
    return [" · ".join(filter(None, said))]


def _puzzle(row: Row) -> list[str]:
    words = N_("Puzzle {puzzle}: solved") if row["solved"] else N_("Puzzle {puzzle}: not solved")
    return [_(words, puzzle=row["puzzle"])]


def _only_where(row: Row) -> list[str]:
    return [""]


# By their keys in the JSON. Each row is listed after its server, if it has one.
SECTIONS: dict[str, tuple[str, Callable[[Row], Iterator[str] | list[str]]]] = {
    "names": (N_("Your names"), lambda row: [row["name"]]),
    "settings": (N_("Your settings"), _settings),
    "standings": (N_("Your ratings"), _standing),
    "titles": (N_("Seasons that you won"), _season),
    "roles": (N_("Where you hold the champion's role"), _only_where),
    "tournaments": (N_("Your tournaments"), lambda row: [row["name"] + " 🏆" * row["won"]]),
    "blocks": (N_("The ids of members you've blocked"), lambda row: [str(row["blocked_id"])]),
    "pings": (N_("Where you've used Ping me"), _only_where),
    "absences": (
        N_("Your time away"),
        lambda row: [f"{date(row['began'])} – {date(row['until'])}"],
    ),
    "bars": (N_("Where you're barred from rated games"), _only_where),
    "bans": (N_("Where you're banned"), _only_where),
    "moderation": (N_("Moderators' actions that involve you"), lambda row: [date(row["at"])]),
    "walk_outs": (N_("Your latest walk-outs"), lambda row: [date(row["at"])]),
    "challenges": (N_("Your latest challenges"), lambda row: [date(row["created_at"])]),
    "games": (N_("Your games"), _game),
    "puzzles": (N_("Your puzzles"), _puzzle),
}
