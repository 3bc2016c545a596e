"""What every paged list shares."""

from collections.abc import Callable

from bot.service.pages import Page
from bot.text.catalogue import _, ngettext
from bot.ui.message.screen import Button, ButtonId, small


def pager(page: Page, to_page: Callable[[int], ButtonId]) -> list[Button]:
    if page.pages == 1:
        return []
    return [
        Button(_("Previous"), to_page(page.number - 1), enabled=page.number > 1),
        Button(_("Next"), to_page(page.number + 1), enabled=page.number < page.pages),
    ]


def footer(page: Page, *notes: str | None) -> str:
    which = _("Page {page} of {pages}", page=page.number, pages=page.pages)
    return small(which if page.pages > 1 else None, *notes)


def and_more(count: int) -> str:
    """Under a list that is cut short."""
    return small(ngettext("and {count} more", "and {count} more", count)) if count > 0 else ""
