"""One screen for all of a server's choices, and what may be wrong with them."""

import discord

from bot.features.leaderboard.roles import role_fault
from bot.features.manage import routes
from bot.game.view import Ending
from bot.model.clock import Pace
from bot.model.servers import FLEXIBLE, Choice, Choices, Chosen, Defaults
from bot.service.gate import RATED_A_DAY
from bot.text.catalogue import N_, _, ngettext
from bot.text.phrases import channel_link, listed, role_mention
from bot.text.terms import ENDINGS, pace_text
from bot.text.zones import offset_name, zone_name
from bot.ui.delivery.permissions import lacking_in
from bot.ui.kit.languages import chosen_name, language_menu
from bot.ui.message.screen import (
    MOST_OPTIONS,
    Button,
    Menu,
    Question,
    Screen,
    Source,
    Style,
    lines,
)

_NAMES = {
    Choice.LOBBY: N_("Lobby"),
    Choice.RESULTS: N_("Results"),
    Choice.PUZZLE: N_("Daily puzzle"),
    Choice.HOUR: N_("Puzzle time"),
    Choice.SEASONS: N_("Monthly seasons"),
    Choice.ROLE: N_("Champion's role"),
    Choice.ZONE: N_("Time zone"),
    Choice.LANGUAGE: N_("Language"),
    Choice.LEAST_AGE: N_("Least account age"),
    Choice.UNCAPPED: N_("Rated games for a pair"),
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
    Choice.ZONE: N_("I use it for the puzzle, monthly seasons and a tournament's start."),
    Choice.LEAST_AGE: N_(
        "A newer Discord account can only play unrated games here. That makes it harder to "
        "farm rating from spare accounts."
    ),
    Choice.UNCAPPED: N_(
        "The limit stops two members farming rating from each other. Among friends, you may "
        "not need it."
    ),
    Choice.ROLE: N_(
        "I give this role to each season's champion. It's safest to make a new one. Any other "
        "role must be below your highest role and mine, and have no moderation permissions."
    ),
}
_CHANNELS = (Choice.LOBBY, Choice.RESULTS, Choice.PUZZLE, Choice.SEASONS)
_AGES = (1, 7, 30, 90, 365)  # in days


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
    if choice is Choice.UNCAPPED:
        return _("no limit") if value else _("{count} in 24 hours", count=RATED_A_DAY)
    if isinstance(value, str):
        return zone_name(value)
    if choice is Choice.HOUR:
        return f"{value:02}:00"
    if choice is Choice.LEAST_AGE:
        return ngettext("{count} day", "{count} days", value)
    return role_mention(value) if choice is Choice.ROLE else channel_link(value)


def setup(chosen: Choices, usual: Defaults, notes: list[str]) -> Screen:
    shown = [it for it in _NAMES if it is not Choice.HOUR or chosen.puzzle_in]
    said = (f"- {described(Chosen(it, getattr(chosen, it)))}" for it in shown)
    names = {str(it): _(name) for it, name in _NAMES.items() if it is not Choice.HOUR}
    menus = [Menu(_("Change one of these"), routes.pick(), names), *_default_menus(usual)]
    return Screen(lines(_("**Lockout! on this server**"), *said, *notes), menus=menus)


def _default_menus(usual: Defaults) -> list[Menu]:
    paces = {it or FLEXIBLE: _("Pace: {meaning}", meaning=pace_text(it)) for it in (None, *Pace)}
    endings = {str(it): _("Ending: {meaning}", meaning=_(ENDINGS[it])) for it in Ending}
    threads = {"off": _("Threads: only where needed"), "on": _("Threads: one for each game")}
    return [
        Menu(_("Pace"), routes.set_default("pace"), paces, usual.pace or FLEXIBLE),
        Menu(_("Ending"), routes.set_default("ending"), endings, usual.ending),
        Menu(_("Threads"), routes.set_default("threads"), threads, list(threads)[usual.threads]),
    ]


def picker(choice: Choice, chosen: Choices, guild: discord.Guild | None) -> Screen:
    value, buttons = getattr(chosen, choice), [Button(_("Back"), routes.setup())]
    said = [f"**{described(Chosen(choice, value))}**", _(_ABOUT[choice])]
    is_id = choice in (*_CHANNELS, Choice.ROLE)
    is_gone = is_id and not (guild and (guild.get_channel(value) or guild.get_role(value)))
    menus = [] if choice is Choice.ZONE else [_menu(choice, None if is_gone else value)]
    if choice is Choice.PUZZLE:
        menus.insert(0, _menu(Choice.HOUR, chosen.puzzle_hour))
        said.append(described(Chosen(Choice.ZONE, chosen.zone)))
    elif choice is Choice.ROLE:
        buttons.insert(0, Button(_("Make a role"), routes.make_role(), Style.GREEN))
    elif choice is Choice.ZONE:
        buttons.insert(0, Button(_("Type a place"), routes.ask_zone(), Style.GREEN))
    if value is not None and (is_id or choice is Choice.LEAST_AGE):
        buttons.append(Button(_("Turn off"), routes.choose(choice, ""), Style.RED))
    return Screen(lines(*said), [buttons], menus=menus)


def _menu(choice: Choice, value: str | int | None) -> Menu:
    route = routes.choose(choice)
    if choice is Choice.LANGUAGE:
        return language_menu(route, str(value or "auto"))
    if choice is Choice.ROLE:
        return Menu(_("Pick a role"), route, Source.ROLES, value)
    if choice in _CHANNELS:
        return Menu(_("Pick a channel"), route, Source.CHANNELS, value)
    values = {Choice.HOUR: range(24), Choice.LEAST_AGE: _AGES, Choice.UNCAPPED: (0, 1)}[choice]
    labels = {str(it): _shown(Chosen(choice, it)) or "" for it in values}
    return Menu(_(_NAMES[choice]), route, labels, value)


def unchecked(hidden: int) -> str:
    return ngettext(
        "⚠️ I can't see {count} channel, so I couldn't check what that role may do there.",
        "⚠️ I can't see {count} channels, so I couldn't check what that role may do in them.",
        hidden,
    )


def ask_zone() -> Question:
    label, example = _("A city, a country, or an offset from UTC"), _("Berlin, India or UTC+5:30")
    return Question(_(_NAMES[Choice.ZONE]), label, example, routes.choose(Choice.ZONE))


def which_zone(zones: list[str], now: float) -> Screen:
    labels = {it: f"{zone_name(it)} ({offset_name(it, now)})" for it in zones[:MOST_OPTIONS]}
    return Screen(
        _("**That could be more than one time zone.** Pick the one whose clock you share."),
        [[Button(_("Back"), routes.setup())]],
        menus=[Menu(_(_NAMES[Choice.ZONE]), routes.choose(Choice.ZONE), labels)],
    )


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
