"""The picture on the rules screen: one space being fought over, and a run."""

from bot.game.board import Stack
from bot.game.cards import SUITS, Card
from bot.render import sprites
from bot.render.canvas import FELT, GOLD, MINT, SHADOW, WHITE, Canvas, png
from bot.text.catalogue import N_, _

_STEPS = (
    # Translators: these are drawn on a picture, with their line breaks.
    N_("Play a 7:\n1 point"),
    N_("Covered:\nnow theirs"),
    N_("Third card:\na risk!"),
    N_("Fourth locks:\n3 points"),
)
_RUN = N_("Three in a row, from 4 to 10,\nis a run. Hold A, 2, 3 to play\ntwice; J, Q, K for +10.")


def draw_guide() -> bytes:
    canvas = Canvas(800, 490, SHADOW, scale=2)
    canvas.box((4, 4, 796, 262), 14, FELT)
    canvas.box((4, 270, 796, 486), 14, FELT)
    for step, caption in enumerate(_STEPS):
        x = 103 + 196 * step
        for line, text in enumerate(_(caption).splitlines()):
            canvas.text(x, 192 + 38 * line, text, 30, GOLD if step == 3 else WHITE, room=190)
        if step:
            canvas.shape([(x - 108, 70), (x - 86, 88), (x - 108, 106)], MINT)
    for line, text in enumerate(_(_RUN).splitlines()):
        canvas.text(366, 336 + 42 * line, text, 29, WHITE, "l", room=420)
    picture = canvas.sprite()
    sevens = tuple(Card(6, suit) for suit in SUITS)
    for step in range(len(_STEPS)):
        sprites.paste_space(picture, 47 + 196 * step, 24, 6, Stack(sevens[: step + 1], step % 2))
    picture.paste(sprites.run_bar(0, _("RUN +{points}", points=5)), (20, 294))
    for column, space in enumerate((3, 4, 5)):
        stack = Stack((Card(space, "S"),), 0)
        sprites.paste_space(picture, 16 + sprites.PITCH * column, 330, space, stack)
    return png(picture)
