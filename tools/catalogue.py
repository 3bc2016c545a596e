"""Print every sentence as a template for a translator: python -m tools.catalogue > lockout.pot"""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).parents[1]


def sentences() -> Catalog:
    found = Catalog(project="Lockout!")
    for package in ("bot", "cogs"):
        for file, line, message, comments, context in extract_from_dir(
            ROOT / package, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            where = [(f"{package}/{file}", line)]
            found.add(message, locations=where, auto_comments=comments, context=context)
    return found


if __name__ == "__main__":
    write_po(sys.stdout.buffer, sentences())
