"""One screen for all of a server's choices, and what may be wrong with them."""

import discord

from bot.features.leaderboard.roles import role_fault
from bot.features.manage import routes
from bot.game.view import Ending
from bot.model.clock import Pace
from bot.model.servers import Choice, Choices, Chosen, Defaults
from bot.text.catalogue import N_, _, ngettext
from bot.text.phrases import channel_link, listed, role_mention
from bot.text.terms import ENDINGS, PACES
from bot.text.zones import zone_name
from bot.ui.delivery.permissions import lacking_in
from bot.ui.kit.languages import chosen_name, language_menu
from bot.ui.message.screen import Button, Menu, Question, Screen, Source, Style, in_rows, lines

_NAMES = {
    Choice.LOBBY: N_("Lobby"),
    Choice.RESULTS: N_("Results"),
    Choice.PUZZLE: N_("Daily puzzle"),
    Choice.HOUR: N_("Puzzle time"),
    Choice.SEASONS: N_("Monthly seasons"),
    Choice.ROLE: N_("Champion's role"),
    Choice.ZONE: N_("Time zone"),
    Choice.LANGUAGE: N_("Language"),
}
_ABOUT = {
    Choice.LOBBY: N_(
        "I keep one message up to date, where members can find a game. Pin it, if you like."
    ),
    Choice.RESULTS: N_(
        "I post a line there for each game that finishes in that channel, or in one that "
        "everyone can see."
    ),
    Choice.PUZZLE: N_(
        "I post the puzzle every day, at the hour that you pick in this server's time zone."
    ),
    Choice.SEASONS: N_(
        "I end the season on the first of each month, and announce it in the channel that you pick."
    ),
    Choice.LANGUAGE: N_(
        "I use this language for what everyone sees. In private, I use each member's own."
    ),
    Choice.ROLE: N_(
        "I give this role to each season's champion. It's safest to make a new one. Any other "
        "role must be below your highest role and mine, and have no moderation permissions."
    ),
}
_CHANNELS = (Choice.LOBBY, Choice.RESULTS, Choice.PUZZLE, Choice.SEASONS)


def described(chosen: Chosen) -> str:
    name, value = _(_NAMES[chosen[0]]), _shown(chosen) or _("off")
    return _("{choice}: {value}", choice=name, value=value)


def changed(moderator: str, chosen: Chosen) -> str:
    """For the log."""
    name = _(_NAMES[chosen[0]])
    if (value := _shown(chosen)) is None:
        return _("{moderator} turned **{choice}** off", moderator=moderator, choice=name)
    return _(
        "{moderator} set **{choice}** to {value}", moderator=moderator, choice=name, value=value
    )


def _shown(chosen: Chosen) -> str | None:
    """None if it is off."""
    choice, value = chosen
    if choice is Choice.LANGUAGE:
        return chosen_name(str(value or ""))
    if value is None:
        return None
    if isinstance(value, str):
        return zone_name(value)
    if choice is Choice.HOUR:
        return _hour(value)
    return role_mention(value) if choice is Choice.ROLE else channel_link(value)


def setup(chosen: Choices, usual: Defaults, faults: list[str]) -> Screen:
    shown = [it for it in _NAMES if it is not Choice.HOUR or chosen.puzzle_in]
    threads = (
        _("Threads: one for each game")
        if usual.threads
        else _("Threads: only for the lobby's games")
    )
    said = [
        *(described(Chosen(it, getattr(chosen, it))) for it in shown),
        _("Pace: {meaning}", meaning=_(PACES[usual.pace])),
        _("Ending: {meaning}", meaning=_(ENDINGS[usual.ending])),
        threads,
    ]
    pace = list(Pace)[(list(Pace).index(usual.pace) + 1) % len(Pace)]
    ending = next(it for it in Ending if it is not usual.ending)
    buttons = [
        Button(_(_NAMES[it]), routes.pick(it), Style.BLUE) for it in _NAMES if it is not Choice.HOUR
    ]
    buttons += [
        Button(_("Change pace"), routes.set_default("pace", pace)),
        Button(_("Change ending"), routes.set_default("ending", ending)),
        Button(
            _("Fewer threads") if usual.threads else _("Threads for all"),
            routes.set_default("threads", "" if usual.threads else "on"),
        ),
    ]
    text = lines(_("**Lockout! on this server**"), *(f"- {it}" for it in said), *faults)
    return Screen(text, in_rows(buttons, 2))


def picker(choice: Choice, chosen: Choices) -> Screen:
    value = getattr(chosen, choice)
    if choice is Choice.LANGUAGE:
        menus = [language_menu(routes.choose(choice))]
    elif choice is Choice.ROLE:
        menus = [Menu(_("Pick a role"), routes.choose(choice), Source.ROLES)]
    else:
        menus = [Menu(_("Pick a channel"), routes.choose(choice), Source.CHANNELS)]
    said = [f"**{described(Chosen(choice, value))}**", _(_ABOUT[choice])]
    if choice is Choice.PUZZLE:
        hours = {str(it): _hour(it) for it in range(24)}
        menus.insert(0, Menu(_("Pick an hour"), routes.choose(Choice.HOUR), hours))
        said.append(described(Chosen(Choice.HOUR, chosen.puzzle_hour)))
        said.append(described(Chosen(Choice.ZONE, chosen.zone)))
    buttons = [Button(_("Back"), routes.setup())]
    if choice is Choice.ROLE:
        buttons.insert(0, Button(_("Make a role"), routes.make_role(), Style.GREEN))
    if value is not None and choice is not Choice.LANGUAGE:
        buttons.append(Button(_("Turn off"), routes.choose(choice, ""), Style.RED))
    return Screen(lines(*said), [buttons], menus=menus)


def unchecked(hidden: int) -> str:
    return ngettext(
        "⚠️ I can't see {count} channel, so I couldn't check what that role may do there.",
        "⚠️ I can't see {count} channels, so I couldn't check what that role may do in them.",
        hidden,
    )


def ask_zone() -> Question:
    label, example = _("A large city, or an offset from UTC"), _("Berlin, New York or UTC+2")
    return Question(_(_NAMES[Choice.ZONE]), label, example, routes.choose(Choice.ZONE))


def faults(
    client: discord.Client, guild_id: int, chosen: Choices, is_role_held_up: bool
) -> list[str]:
    found = []
    for choice in _CHANNELS:
        if (channel_id := getattr(chosen, choice)) is None:
            continue
        if (lacking := lacking_in(client, guild_id, channel_id)) is None:
            found.append(
                (choice, _("Its channel has been deleted. Pick another in `/manage setup`."))
            )
        elif lacking:
            why = _(
                "I need {names} in {channel}.",
                names=listed(lacking),
                channel=channel_link(channel_id),
            )
            found.append((choice, why))
    guild = client.get_guild(guild_id)
    if guild and chosen.champion_role and (fault := role_fault(guild, chosen.champion_role)):
        found.append((Choice.ROLE, fault))
    elif chosen.champion_role and is_role_held_up:
        why = _(
            "I couldn't give it to the champion. Pick it again and I'll retry. If this server "
            "requires two-factor authentication, my host's Discord account needs that too."
        )
        found.append((Choice.ROLE, why))
    return [_("⚠️ **{choice}:** {fault}", choice=_(_NAMES[it]), fault=why) for it, why in found]


def _hour(hour: int) -> str:
    return f"{hour:02}:00"
