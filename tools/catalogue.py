"""Bring the catalogues in step with the source, or start one: python -m tools.catalogue [CODE]"""

import sys
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from bot.text.catalogue import languages

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "bot/text/locales"


def sentences() -> Catalog:
    found = Catalog(project="Lockout!")
    for package in ("bot", "cogs"):
        for file, line, message, comments, context in extract_from_dir(
            ROOT / package, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            where = [(f"{package}/{file}", line)]
            found.add(message, locations=where, auto_comments=comments, context=context)
    return found


def update(code: str) -> Path:
    """A changed sentence keeps its old translation, marked fuzzy, and that is not shown."""
    path, catalogue = LOCALES / f"{code}.po", Catalog(Locale.parse(code), project="Lockout!")
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    catalogue.fuzzy = False
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = ""
    catalogue.update(sentences(), update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return path


if __name__ == "__main__":
    for code in sys.argv[1:] or languages()[1:]:
        print(f"Wrote {update(code)}")
