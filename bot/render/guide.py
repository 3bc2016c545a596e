"""The picture on the rules screen: one space being fought over, and a run."""

from bot.game.board import Stack
from bot.game.cards import SUITS, Card
from bot.render import sprites
from bot.render.canvas import GOLD, GREY, NIGHT, PANEL, WHITE, Canvas, png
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
    canvas = Canvas(1000, 690, NIGHT, scale=2)
    canvas.box((10, 10, 990, 362), 18, PANEL)
    canvas.box((10, 374, 990, 680), 18, PANEL)
    for step, caption in enumerate(_STEPS):
        x = 132 + 242 * step
        for line, text in enumerate(_(caption).splitlines()):
            canvas.text(x, 280 + 44 * line, text, 36, GOLD if step == 3 else WHITE)
        if step:
            canvas.shape([(x - 132, 112), (x - 104, 136), (x - 132, 160)], GREY)
    for line, text in enumerate(_(_RUN).splitlines()):
        canvas.text(466, 470 + 52 * line, text, 36, WHITE, "l")
    picture = canvas.sprite()

    sevens = tuple(Card(6, suit) for suit in SUITS)
    for step in range(len(_STEPS)):
        sprites.paste_space(picture, 63 + 242 * step, 22, 6, Stack(sevens[: step + 1], step % 2))
    for column, space in enumerate((3, 4, 5)):
        stack = Stack((Card(space, "SHC"[column]),), 0)
        sprites.paste_space(picture, 26 + sprites.PITCH * column, 390, space, stack)
    picture.paste(sprites.run_bar(0, _("RUN +{points}", points=5)), (32, 614))
    return png(picture)
