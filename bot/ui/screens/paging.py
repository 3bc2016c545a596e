"""What every paged list shares."""

from bot.service.pages import Page
from bot.ui.screen import Button, button_id


def pager(page: Page, verb: str, *facts: object) -> list[Button]:
    """Previous and Next. The page is the last fact in their ids."""
    if page.pages == 1:
        return []
    return [
        Button("Previous", button_id(verb, *facts, page.number - 1), enabled=page.number > 1),
        Button("Next", button_id(verb, *facts, page.number + 1), enabled=page.number < page.pages),
    ]


def footer(page: Page, *notes: str) -> str:
    return " · ".join([f"-# Page {page.number} of {page.pages}", *filter(None, notes)])
