"""The question that comes before anything is destroyed."""

from bot.text.catalogue import _
from bot.ui.kit.reply import Reply
from bot.ui.kit.routes import Routes
from bot.ui.message.screen import Button, ButtonId, Screen, Style

ROUTES = Routes()


@ROUTES.verb("back")
def back() -> None:
    """Answer no."""


@back.answered_by
async def back_out(reply: Reply) -> None:
    await reply.update(Screen(_("Nothing was changed.")))


def confirm(question: str, label: str, yes: ButtonId) -> Screen:
    return Screen(question, [[Button(_("Back"), back()), Button(label, yes, Style.RED)]])
