"""The thirteen spaces with their zones, the deck and the discards."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image

from bot.game.actions import Play
from bot.game.board import LOCK_DEPTH, SEATS, all_locked, holder
from bot.game.cards import POINT, RANKS, SPACES, TEMPO, WILD
from bot.game.effects import recent_moves
from bot.game.outlook import Outlook
from bot.game.score import runs
from bot.game.view import PublicView
from bot.render.canvas import FELT, FILL, GOLD, INK, MINT, SEAM, WHITE, WIDTH, WINE, Canvas, blank
from bot.render.sprites import SHAPES, Sign, inks_for, paste, put, put_worth, sign, writing
from bot.text.catalogue import _

HEIGHT = 278
PITCH, TILE_HEIGHT = 83, 98
LEFT, _UPPER, _LOWER, _FOOT = 9, 28, 154, 265
_CARD_HEIGHT, _EDGE = 66, 8
_ZONE_WIDTH, _BAR_HEIGHT = 3 * PITCH - 6, 26
_MOST_DISCARDS_SHOWN = 6


def draw_spaces(view: PublicView, offered: Sequence[Outlook], picture: Image.Image) -> None:
    """`offered` are a wild card's choices, whose numbers go on their spaces."""
    _zones(picture, view)
    players: list[list[int]] = [[] for _space in SPACES]
    for move in view.moves:
        if isinstance(move.action, Play):
            players[move.action.space].append(move.seat)
    latest = {it.action.space for it in recent_moves(view) if isinstance(it.action, Play)}
    for space in SPACES:
        paste(picture, tile(space, tuple(players[space]), space in latest), *_corner(space))
    for outlook in offered:
        _offer(picture, outlook, len(players[outlook.play.space]))
    if view.deck_size:
        paste(picture, _deck(view.deck_size), LEFT + 3 * PITCH, _UPPER)
    _foot(picture, view)


def _corner(space: int) -> tuple[int, int]:
    if space in POINT:
        return LEFT + (space - POINT.start) * PITCH, _LOWER
    return LEFT + (space if space in TEMPO else space - WILD.start + 4) * PITCH, _UPPER


@lru_cache(maxsize=256)  # about 2 MB
def tile(space: int, players: tuple[int, ...], is_latest: bool = False) -> Image.Image:
    """`players` has the seat that played each of its cards."""
    picture = _stack(players, is_latest).copy()
    if not players:
        put(picture, writing(RANKS[space], 32, (MINT, FELT)), PITCH // 2, TILE_HEIGHT // 2)
    else:
        inks = INK[players[-1]], FILL[players[-1]]
        top = 4 + _EDGE * (len(players) - 1)
        put(picture, writing(RANKS[space], 32, inks), PITCH // 2, top + 22)
    return picture


@cache
def _stack(players: tuple[int, ...], is_latest: bool) -> Image.Image:
    canvas, left, right = Canvas(PITCH, TILE_HEIGHT, FELT), 4, PITCH - 4
    canvas.box((left, 4, right, TILE_HEIGHT - 4), 9, SEAM)
    canvas.box((left + 2, 6, right - 2, TILE_HEIGHT - 6), 7, FELT)
    if not players:
        return canvas.sprite()
    top = 4 + _EDGE * (len(players) - 1)
    if is_latest:
        canvas.box((0, 0, PITCH, top + _CARD_HEIGHT + 4), 13, WHITE)
        canvas.box((left - 1, 3, right + 1, top + _CARD_HEIGHT + 1), 10, FELT)
    for depth, seat in enumerate(players):
        y = 4 + _EDGE * depth
        if depth:
            canvas.box((left, y - 1.5, right, y + 20), 9, FELT)
        canvas.box((left, y, right, y + _CARD_HEIGHT), 9, FILL[seat])
    seat = players[-1]
    if len(players) == LOCK_DEPTH:
        canvas.box((left + 2, top + 2, right - 2, top + _CARD_HEIGHT - 2), 7, INK[seat])
        canvas.box((left + 4.5, top + 4.5, right - 4.5, top + _CARD_HEIGHT - 4.5), 5, FILL[seat])
        canvas.padlock(PITCH / 2 + 10, top + 49, INK[seat], FILL[seat])
        canvas.mark(PITCH / 2 - 13, top + 52, 6.5, seat, INK[seat])
    else:
        for pip in range(len(players)):
            x = PITCH / 2 + 18 * pip - 9 * (len(players) - 1)
            canvas.mark(x, top + 53, 6.5, seat, INK[seat])
    return canvas.sprite()


def _offer(picture: Image.Image, outlook: Outlook, depth: int) -> None:
    x, y = _corner(outlook.play.space)
    top = y + (64, 48, 55, 63)[depth]  # over the pips
    paste(picture, blank(PITCH - 8, y + TILE_HEIGHT - 4 - top, inks_for(outlook)[1]), x + 4, top)
    put_worth(picture, outlook, x + PITCH // 2, (top + y + TILE_HEIGHT - 4) // 2, 23)


@cache
def _deck(size: int) -> Image.Image:
    canvas = Canvas(PITCH, TILE_HEIGHT, FELT)
    for shift in reversed(range(0, min(9, 3 * size), 3)):
        canvas.box((11 + shift, 9 + shift, 69 + shift, 85 + shift), 8, FELT)
        canvas.box((12 + shift, 10 + shift, 68 + shift, 84 + shift), 7, WHITE)
    canvas.box((15, 13, 65, 81), 5, WINE)
    canvas.text(40, 47, str(size), 28, WHITE)
    return canvas.sprite()


def _zones(picture: Image.Image, view: PublicView) -> None:
    board = view.board
    tempo, wild = holder(board, TEMPO), holder(board, WILD)
    if tempo is None:
        # Translators: drawn beside a zone's name, in 16 characters: what all its spaces give.
        gives = _("all 3: play twice")
    else:
        # Translators: drawn beside a zone's name, in 14 characters: what it gives its holder.
        gives = _("+10, play twice") if all_locked(board, TEMPO) else _("play twice")
    # Translators: the zone of J, Q and K. It is drawn, in 8 characters.
    wild_zone = _("Wild")
    # Translators: drawn beside a zone's name, in 14 characters: what it gives its holder.
    wild_gives = _("all 3: +10") if wild is None else _("+10, hand of 6")
    bars = [(TEMPO, bar(_("Tempo"), gives, tempo)), (WILD, bar(wild_zone, wild_gives, wild))]
    made = [(seat, run) for seat in SEATS for run in runs(board, seat)]
    if all(run.spaces.start > POINT.start for _seat, run in made):
        # Translators: the zone from 4 to 10. It is drawn, in 7 characters.
        put(picture, writing(_("Point"), 19, (WHITE, FELT), 74), LEFT + 8, _LOWER - 13, "l")
    if not made:
        how = writing(_("3 in a row: run +5"), 19, (MINT, FELT))
        put(picture, how, WIDTH - LEFT - 9, _LOWER - 13, "r")
    bars += [(run.spaces, bar(_("Run"), f"+{run.points}", seat)) for seat, run in made]
    for spaces, sprite in bars:
        x, y = _corner(spaces.start)
        paste(picture, sprite, x + 3, y - _BAR_HEIGHT)


@cache
def bar(title: str, gives: str, held_by: int | None) -> Image.Image:
    """Over three spaces, in the colour of whoever holds them all."""
    canvas = Canvas(_ZONE_WIDTH, _BAR_HEIGHT, FELT)
    if held_by is None:
        inks, left = (WHITE, FELT), 5
    else:
        inks, left = (INK[held_by], FILL[held_by]), 24
        canvas.box((0, 0, _ZONE_WIDTH, _BAR_HEIGHT), 7, inks[1])
        canvas.mark(13, 13, 6.5, held_by, inks[0])
    picture = canvas.sprite()
    left = put(picture, writing(title, 19, inks), left, 13, "l")
    faint = (MINT, FELT) if held_by is None else inks
    put(picture, writing(gives, 19, faint, _ZONE_WIDTH - left - 12), _ZONE_WIDTH - 6, 13, "r")
    return picture


def _foot(picture: Image.Image, view: PublicView) -> None:
    x = LEFT + 8
    if any(view.discards):
        # Translators: drawn before the discarded cards, in 10 characters.
        x = put(picture, writing(_("Discards"), 19, (MINT, FELT), 110), x, _FOOT, "l")
    for seat, pile in enumerate(view.discards):
        if pile:
            x = put(picture, sign(SHAPES[seat], (FILL[seat], FELT)), x + 8, _FOOT, "l") - 4
            ranks = [RANKS[card.rank] for card in sorted(pile)]
            for text in ranks if len(pile) <= _MOST_DISCARDS_SHOWN else [f"×{len(pile)}"]:
                x = put(picture, writing(text, 19, (WHITE, FELT)), x + 4, _FOOT, "l")
    if view.wilds_on:
        # Translators: drawn, in 14 characters, once J, Q and K may go on other spaces.
        note = writing(_("J, Q, K are wild"), 19, (GOLD, FELT), 150)
        put(picture, note, WIDTH - LEFT - 9, _FOOT, "r")
        put(picture, sign(Sign.STAR, (GOLD, FELT)), WIDTH - LEFT - 12 - note.width, _FOOT, "r")
