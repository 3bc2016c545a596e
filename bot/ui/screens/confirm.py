"""The question that comes before anything is destroyed."""

from bot.ui.screen import Button, Screen, Style, button_id

UNCHANGED = Screen("Nothing was changed.")


def confirm(question: str, label: str, custom_id: str) -> Screen:
    return Screen(
        question, [[Button("Back", button_id("back")), Button(label, custom_id, Style.RED)]]
    )
