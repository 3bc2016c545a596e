"""A player's settings, each changed with one tap."""

from bot.features.account import routes
from bot.model.people import Setting, Settings
from bot.service.pages import page_of
from bot.text.catalogue import N_, _
from bot.text.names import as_text, bare
from bot.text.phrases import mention
from bot.ui.kit.languages import chosen_name, language_menu
from bot.ui.kit.paging import footer, pager
from bot.ui.message.screen import Button, Screen, in_rows, lines

PAGE_SIZE = 4

# For a setting that is on, or off: what that means, and the button that changes it.
_WORDS = {
    (Setting.BY_DM, True): (
        N_("I send you your cards **by DM**."),
        N_("Keep my hand in the channel"),
    ),
    (Setting.BY_DM, False): (
        N_("Your cards stay **in the channel**, under **My hand**."),
        N_("Send my hand by DM"),
    ),
    (Setting.TEXT_BOARD, True): (
        N_("You see the board as **text**, which suits a screen reader."),
        N_("Show the board as a picture"),
    ),
    (Setting.TEXT_BOARD, False): (
        N_("You see the board as **a picture**."),
        N_("Show the board as text"),
    ),
    (Setting.ALERTS, True): (
        N_("I send you **an alert** when a game is waiting for you to move."),
        N_("Turn alerts off"),
    ),
    (Setting.ALERTS, False): (
        N_("You get **no alerts** of your turn, but your clock still runs."),
        N_("Turn alerts on"),
    ),
    (Setting.CHALLENGES, True): (N_("Members **can** challenge you."), N_("Refuse challenges")),
    (Setting.CHALLENGES, False): (
        N_("Members **can't** challenge you by name."),
        N_("Allow challenges"),
    ),
    (Setting.CONFIRM, True): (
        N_("I ask you to **confirm** each move that you tap in a game."),
        N_("Play in one tap"),
    ),
    (Setting.CONFIRM, False): (N_("You play a move with **one tap**."), N_("Confirm each move")),
}


def state_of(setting: Setting, on: bool) -> str:
    return _(_WORDS[setting, on][0])


def settings_screen(chosen: Settings, language: str | None, has_blocked: bool) -> Screen:
    states, buttons = [], []
    for setting in Setting:
        on = getattr(chosen, setting)
        states.append(f"- {state_of(setting, on)}")
        buttons.append(Button(_(_WORDS[setting, on][1]), routes.choose(setting, not on)))
    if has_blocked:
        buttons.append(Button(_("Blocked members"), routes.blocked(1)))
    states.append("- " + _("Language: **{language}**", language=chosen_name(language)))
    text = lines(_("**Your settings**, on every server"), *states)
    rows = [*in_rows(buttons[:2], 1), *in_rows(buttons[2:], 2)]
    return Screen(text, rows, menus=[language_menu(routes.language())])


def blocked_screen(blocked: list[tuple[int, str | None]], wanted: int) -> Screen:
    page = page_of(wanted, len(blocked), PAGE_SIZE)
    shown = blocked[page.offset :][: page.size]
    buttons = [
        Button(_("Unblock {name}", name=bare(name)), routes.unblock(user_id, page.number))
        for user_id, name in shown
    ]
    who = [f"- {as_text(name) if name else mention(user_id)}" for user_id, name in shown]
    text = lines(_("**Members you've blocked**"), *who, footer(page))
    return Screen(text, [*in_rows(buttons, 1), pager(page, routes.blocked)])
