"""The rules: one screen to start playing, and the rest a tap away."""

from bot.features.learn import routes
from bot.render.guide import draw_guide
from bot.text.catalogue import N_, _
from bot.ui.message.screen import Button, Picture, Screen
from bot.ui.play.board import learn_button

START = "start"
PAGES = {
    START: (
        N_("Basics"),
        N_("""**Lockout!** Two players fight over thirteen spaces, one for each rank.
- On your turn, play a card on the space of its rank. That space is now yours: **1 point**.
- The **fourth** card on a space locks it for whoever played it: **3 points**.
- Three spaces in a row, from 4 to 10, are a **run**: 5 points or more.
- Hold **A 2 3** for two cards a turn. Hold **J Q K** for 10 points and wild cards.
- When the cards run out, the higher score wins.

Each card's button says what it would do, so you can start now. `/learn` takes three minutes."""),
    ),
    "turn": (
        N_("A turn"),
        N_("""**A turn**
1. You may **discard** one card and draw another, for 1 point.
2. **Play** a card on the space of its rank. Suits never matter. Pass only if you can't play.
3. **Draw** back up to 5 cards, after a pass too.

**Tempo (A 2 3).** While you hold all three, you play two cards a turn.
**Wild (J Q K).** While you hold all three, your hand is 6 cards. Once anyone has held them, \
both players' J, Q and K are wild for good: they may go on any unlocked space from A to 10.
**The end.** After the deck runs out, hands are played out until neither player can play. \
With the ending "last-turn", each player gets just one more turn."""),
    ),
    "score": (
        N_("The score"),
        N_("""**The score**, counted from the board at the end
- A space you hold: **1**, or **3** if locked
- A run, three in a row from 4 to 10: **5**, or **10** if all locked
- A second, separate run: **10**, or **20** if all locked
- A, 2 and 3 all locked by you: **10**
- J, Q and K all held by you: **10**
- Each discard, and each card left in your hand: **−1**

A tie goes to whoever holds J, Q and K, then to whoever has more locks."""),
    ),
    "rulings": (
        N_("Rulings"),
        N_("""**Rulings**, for the fine points
- Who starts is drawn by lot. A rematch swaps it.
- One discard a turn, before you play, and only while the deck has a card. Discards are face up.
- A zone's power lasts just while you hold it, so the card that wins Tempo earns a second at once.
- Tempo's second card must be played if you have one. You don't draw in between.
- Lose the Wild zone and you keep your sixth card, but draw only up to 5.
- A wild card may go on its own space, but never on another face card's.
- No bonus is banked: only the final board counts.
- Two runs may touch, and are counted in the order that gives you most.
- If neither tie-break decides, the game is a draw."""),
    ),
}
_ALT = N_(
    "Four 7s are played in turn on the 7 space. The first takes it for 1 point, the second and "
    "third take it over, and the fourth locks it for 3. Below, one player's 4, 5 and 6 are a run."
)


def rules(page: str) -> Screen:
    page = page if page in PAGES else START
    tabs = [
        Button(_(it[0]), routes.rules(name), enabled=name != page) for name, it in PAGES.items()
    ]
    guide = Picture("guide", None, draw_guide, alt=lambda: _(_ALT), instead=lambda: "")
    rows = [tabs[:2], tabs[2:], [learn_button()]]
    return Screen(_(PAGES[page][1]), rows, guide if page == START else None)
