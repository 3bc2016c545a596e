"""A hand as cards. On its player's turn, each has its number and the reason for it."""

from functools import cache

from PIL import Image

from bot.game.cards import RANKS, Card
from bot.game.effects import Effect
from bot.game.outlook import best, is_wild
from bot.game.view import SeatView
from bot.render.canvas import BLACK, GOLD, PAPER, RED, SAND, SHADOW, WIDTH, Canvas, Colour
from bot.render.lettering import SMALLEST, width_of
from bot.render.sprites import Inks, inks_for, paste, put, put_worth, suit, writing
from bot.text.catalogue import N_, _

HEIGHT = 160
_TOP, _PANEL, _BOTTOM = 14, 64, 153
WHY = {
    # Translators: why a card is worth its number. Each is drawn on the card, as one word or two,
    # of at most 8 letters each. "Breaks" is of the opponent's.
    Effect.LOCKS: N_("locks"),
    Effect.WINS_TEMPO: N_("wins Tempo"),
    Effect.WINS_WILD: N_("wins Wild"),
    Effect.MAKES_RUN: N_("makes run"),
    Effect.BREAKS_TEMPO: N_("breaks Tempo"),
    Effect.BREAKS_WILD: N_("breaks Wild"),
    Effect.BREAKS_RUN: N_("breaks run"),
    Effect.TAKES: N_("takes"),
    Effect.CLAIMS: N_("claims"),
    Effect.KEEPS: N_("yours"),
}


def draw_hand(view: SeatView, chosen: Card | None, picture: Image.Image) -> None:
    """Beside a `chosen` card, the others are at rest."""
    places = view.fan.places
    pitch = (WIDTH - 18) // max(5, len(places))
    for place, card in enumerate(places):
        if card:
            x = (WIDTH - pitch * len(places)) // 2 + pitch * place
            _card(picture, view, card, x, pitch, view.on_turn and chosen in (None, card))


def _card(
    picture: Image.Image, view: SeatView, card: Card, x: int, width: int, is_live: bool
) -> None:
    outlook, middle = best(view, card) if is_live else None, x + width // 2
    paper, inks = PAPER if outlook else SAND, inks_for(outlook)
    wild = is_wild(view, card)
    # Translators: a tag on a card, of at most 6 letters.
    tag = _("new") if card in view.fan.new else _("wild") if wild else ""
    paste(picture, _blank_card(width, paper, inks[1] if outlook else paper, tag, wild), x, 0)
    ink = RED if card.suit in "HD" else BLACK
    put(picture, writing(RANKS[card.rank], 34, (ink, paper)), x + 11, 43, "l")
    put(picture, suit(card.suit, 28, paper), x + width - 11, 43, "r")
    if outlook:
        is_tall = _say(picture, _(WHY[outlook.why]), middle, width - 18, inks)
        put_worth(picture, outlook, middle, 83 if is_tall else 92, 28)
    elif is_live:
        # Translators: drawn on a card that can't be played, as two words of at most 8 letters.
        _say(picture, _("no space"), middle, width - 18, (BLACK, paper))
    else:
        put(picture, suit(card.suit, 48, paper), middle, 105)


def _say(picture: Image.Image, words: str, middle: int, room: int, inks: Inks) -> bool:
    """Returns whether that took two lines."""
    lines = _broken(words, room)
    for line, y in zip(lines, (111, 135) if len(lines) > 1 else (126,), strict=True):
        put(picture, writing(line, 19, inks, room), middle, y)
    return len(lines) > 1


@cache
def _broken(words: str, room: int) -> list[str]:
    return [words] if width_of(words, SMALLEST) <= room - 8 else words.split(" ", 1)


@cache
def _blank_card(width: int, paper: Colour, panel: Colour, tag: str, is_wild: bool) -> Image.Image:
    canvas, middle = Canvas(width, HEIGHT, SHADOW), width / 2
    canvas.box((3, _TOP, width - 3, _BOTTOM), 10, paper)
    canvas.box((7, _PANEL, width - 7, _BOTTOM - 4), 7, panel)
    if tag:
        star = 18 * is_wild
        half = min(middle, (width_of(tag, SMALLEST) + star) / 2 + 8)
        canvas.box((middle - half, 2, middle + half, 24), 11, GOLD)
        canvas.text(middle + star / 2, 12, tag, SMALLEST, BLACK)
        if is_wild:
            canvas.star(middle - half + 14, 13, 8, BLACK)
    return canvas.sprite()
