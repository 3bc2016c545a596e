"""Members' names in a picture, whose font lacks many scripts and all emoji."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from bot.render.lettering import can_draw, fitted, width_of
from bot.text.catalogue import _
from bot.text.names import as_text, bare, is_readable

SIZE = 24  # It may shrink by a quarter.


class Labels(NamedTuple):
    drawn: dict[int, str]
    key: list[str]  # for the message's text: who each is that the picture can only number


def drawable(name: str | None) -> str:
    """What the font has of it, with fancy letters made plain."""
    if not (name and is_readable(name)):
        return bare(name)
    plain = unicodedata.normalize("NFKC", name)
    kept = (it for it in plain if unicodedata.category(it)[0] not in "CM" and can_draw(f"A{it}"))
    return " ".join("".join(kept).split())


def labels(names: Mapping[int, str | None], room: float) -> Labels:
    """One that has lost letters, or has come to look like another, is marked with its number."""
    drawn = {number: fitted(drawable(name), SIZE, room)[0] for number, name in names.items()}
    uses, key = Counter(drawn.values()), []
    for number, name in names.items():
        label, mark = drawn[number], f" #{number}"
        if name and label != bare(name) and (uses[label] > 1 or not is_recognisable(name)):
            short = fitted(drawable(name), SIZE, room - width_of(mark, SIZE))[0]
            drawn[number] = (short + mark).strip()
            # Translators: under a picture that shows "#3" for a name that it can't draw.
            key.append(_("#{number} is {name}", number=number, name=as_text(name)))
    return Labels(drawn, key)


def is_recognisable(name: str) -> bool:
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name)))
    return can_draw(letters)
