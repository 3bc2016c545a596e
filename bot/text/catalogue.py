"""Every word that a player or moderator reads passes through here.

The English is written where it is used, as a whole sentence with named places. A translation is a
file in locales/, such as pt_BR.po. CONTRIBUTING.md says how to add a sentence, and
docs/languages.md how to translate one.
"""

import gettext
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files

from bot.model.people import ENGLISH

FOLDER = files("bot.text").joinpath("locales")
_language = ContextVar("language", default=ENGLISH)


def _(message: str, /, **facts: object) -> str:
    return _catalogue(_language.get()).gettext(message).format_map(facts)


def ngettext(one: str, many: str, count: int, /, **facts: object) -> str:
    """The number is the place {count}."""
    return _catalogue(language()).ngettext(one, many, count).format(count=count, **facts)


def N_(message: str) -> str:
    """Marks a sentence in a table. It is put through `_` when it has a reader."""
    return message


def language() -> str:
    return _language.get()


@contextmanager
def speaking(chosen: str) -> Iterator[None]:
    token = _language.set(chosen)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def languages() -> list[str]:
    found = [it.name for it in FOLDER.iterdir() if re.fullmatch(r"[a-z]+(_\w+)?\.po", it.name)]
    return [ENGLISH, *sorted(it.removesuffix(".po") for it in found)]


@cache
def language_for(locale: str) -> str:
    """The catalogue for one of Discord's locales: its own, another of its language, or English."""
    wanted = locale.replace("-", "_").lower()
    alike = [it for it in languages() if it.partition("_")[0] == wanted.partition("_")[0]]
    return next((it for it in alike if it.lower() == wanted), alike[0] if alike else ENGLISH)


@cache
def _catalogue(name: str) -> gettext.NullTranslations:
    """Compiled when first needed, so that a translator edits one file and builds nothing."""
    if not (source := FOLDER.joinpath(f"{name}.po")).is_file():
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with source.open("rb") as file:
        write_mo(compiled, read_po(file))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
