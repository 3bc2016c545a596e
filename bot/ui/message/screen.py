"""A message, described without Discord."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from types import MappingProxyType
from typing import NamedTuple, NewType

from bot.text import catalogue

MAX_TEXT = 2000
MOST_OPTIONS = 25  # in a menu
MOST_PINGS = 40  # They take half of it.
ButtonId = NewType("ButtonId", str)  # Only a route makes one.


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Button(NamedTuple):
    label: str
    id: ButtonId
    style: Style = Style.GREY
    enabled: bool = True


class Source(Enum):
    CHANNELS = auto()
    ROLES = auto()


class Menu(NamedTuple):
    """What is chosen from it becomes its route's last fact."""

    prompt: str
    id: ButtonId
    options: Source | Mapping[str, str]  # or labels, by value
    chosen: str | int | None = None  # the value that it shows, in place of its prompt


class Question(NamedTuple):
    """A box to type in. The answer becomes its route's last fact."""

    title: str
    label: str
    example: str
    id: ButtonId


Rows = Sequence[Sequence[Button]]


@dataclass(frozen=True, slots=True)
class Picture:
    """`subject`, `version` and `language` together decide what `draw` and `alt` return."""

    subject: Hashable
    version: Hashable
    draw: Callable[[], bytes]
    alt: Callable[[], str]
    instead: Callable[[], str]  # the picture in words, for a screen that goes without it
    language: str = field(default_factory=catalogue.language)
    is_quick: bool = False  # only pasted from sprites, in about a millisecond
    is_film: bool = False  # a GIF, and not a PNG


class Screen(NamedTuple):
    text: str
    rows: Rows = ()
    picture: Picture | None = None
    pings: Sequence[int] = ()
    downloads: Mapping[str, bytes] = MappingProxyType({})  # by name
    footer: str = ""  # ends the text, even after the picture in words
    menus: Sequence[Menu] = ()  # above the buttons

    @property
    def content(self) -> str:
        return lines(self.text, self.footer)

    def without_picture(self, note: str = "") -> "Screen":
        if self.picture is None:
            return self
        return self._replace(text=lines(self.text, self.picture.instead(), note), picture=None)


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def small(*parts: str | None) -> str:
    """A line of small print."""
    return "-# " + " · ".join(filter(None, parts)) if any(parts) else ""


def fitting(text: Callable[[int], str], most: int) -> str:
    """With as many entries in its lists as leave room for a footer. Only long names cut any."""
    fits = (it for shown in range(most, 1, -1) if len(it := text(shown)) < MAX_TEXT - 200)
    return next(fits, None) or text(1)


def in_rows(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
