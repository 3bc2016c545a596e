"""A screen that is a picture or text, and the button between the two."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from bot.model.leaderboard import Form
from bot.service import settings
from bot.text.board import MAX_ALT
from bot.text.catalogue import _
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Button, ButtonId, Picture


class Showing(NamedTuple):
    asked: Form  # Its other pages keep this.
    is_text: bool
    may_attach: bool = True
    server: int = 0  # for its buttons to work in a DM

    def switch(self, route: Callable[[Form], ButtonId]) -> list[Button]:
        if not self.is_text:
            # Translators: a button that swaps a picture for the same thing in words.
            return [Button(_("As text"), route(Form.TEXT))]
        # Translators: the button that swaps it back.
        return [Button(_("As a picture"), route(Form.PICTURE))] if self.may_attach else []


async def showing(reply: Reply, asked: Form, in_public: bool = False) -> Showing:
    if in_public and not reply.may_attach:
        return Showing(asked, is_text=True, may_attach=False)
    if asked is Form.USUAL:
        return Showing(asked, (await settings.of(reply.db, reply.user_id)).text_board)
    return Showing(asked, asked is Form.TEXT)


def picture(subject: Hashable, alt: str, draw: Callable[..., bytes], *facts: object) -> Picture:
    """`draw` is given `facts`, which are also its version, so that none can be left out of it."""
    alt = alt if len(alt) <= MAX_ALT else alt[: MAX_ALT - 1] + "…"
    return Picture(subject, (repr(facts), alt), lambda: draw(*facts), lambda: alt, lambda: alt)
