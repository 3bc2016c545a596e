"""The picture on the rules screen: one space being fought over, and a run."""

from bot.render.canvas import FELT, GOLD, MINT, WHITE, WIDTH, Canvas, png
from bot.render.spaces import PITCH, bar, tile
from bot.text.catalogue import N_, _

_STEPS = (
    # Translators: these are drawn on a picture, with their line breaks.
    N_("You play a 7\nfor 1 point"),
    N_("They take it\nwith theirs"),
    N_("A third card\nis a risk"),
    N_("A fourth locks\nfor 3 points"),
)
_RUN = N_("Three in a row, from 4 to 10,\nmake a run, which is worth\n5 extra points.")


def draw_guide() -> bytes:
    canvas = Canvas(WIDTH, 330, FELT, scale=2)
    for step, caption in enumerate(_STEPS):
        x = 78 + 148 * step
        for line, text in enumerate(_(caption).splitlines()):
            canvas.text(x, 132 + 26 * line, text, 21, GOLD if step == 3 else WHITE, room=144)
        if step:
            canvas.shape([(x - 81, 50), (x - 66, 62), (x - 81, 74)], MINT)
    for line, text in enumerate(_(_RUN).splitlines()):
        canvas.text(276, 226 + 30 * line, text, 21, WHITE, "l", room=314)
    picture = canvas.sprite()
    for step in range(len(_STEPS)):
        picture.paste(tile(6, (0, 1, 0, 1)[: step + 1]), (37 + 148 * step, 14))
    picture.paste(bar(_("Run"), "+5", 0), (15, 194))
    for column, space in enumerate((3, 4, 5)):
        picture.paste(tile(space, (0,)), (12 + PITCH * column, 220))
    return png(picture)
