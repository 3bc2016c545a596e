"""A player's settings, each changed with one tap."""

from bot.model.people import Setting, Settings
from bot.ui.screen import Button, Screen, button_id, lines

# For on, then off: what it means, and the button that chooses it.
_CHOICES = {
    Setting.BY_DM: (
        ("Your hand comes **by DM**.", "Send my hand by DM"),
        ("Your hand is **in the channel**, under My hand.", "Keep my hand in the channel"),
    ),
    Setting.TEXT_BOARD: (
        ("Your board is **text**, for screen readers.", "Show the board as text"),
        ("Your board is **a picture**.", "Show the board as a picture"),
    ),
    Setting.ALERTS: (
        ("You get **an alert** when a turn is waiting for you.", "Turn alerts on"),
        ("You get **no alerts**. Clocks still run.", "Turn alerts off"),
    ),
    Setting.CHALLENGES: (
        ("Members **can** challenge you.", "Allow challenges"),
        ("Members **can't** challenge you by name.", "Refuse challenges"),
    ),
}


def settings(chosen: Settings) -> Screen:
    states, rows = [], []
    for setting, choices in _CHOICES.items():
        on = getattr(chosen, setting)
        states.append(f"- {choices[not on][0]}")
        rows.append([Button(choices[on][1], button_id("set", setting, int(not on)))])
    return Screen(lines("**Your settings**, on every server", *states), rows)
