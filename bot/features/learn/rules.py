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
- Play a card on the space of its rank. That space is now yours, for **1 point**.
- The **fourth** card on a space locks it for whoever played it, for **3 points**.
- Three spaces in a row, from 4 to 10, are a **run**, worth 5 points or more.
- Hold **A, 2 and 3** to play two cards a turn. Hold **J, Q and K** for 10 points and wild cards.
- When the cards run out, the higher score wins.

The number on your card is what it adds to your lead. 🔒 means it locks the space, and ⚠️ means \
they could lock it next turn. Try it with `/learn`."""),
    ),
    "turn": (
        N_("A turn"),
        N_("""**A turn**
1. You can **discard** one card and draw another. That costs you a point.
2. **Play** a card on the space of its rank. Suits never matter. Pass only if you can't play.
3. **Draw** back up to 5 cards, even if you passed.

**Tempo (A, 2, 3).** While you hold all three, you play two cards a turn.
**Wild (J, Q, K).** While you hold all three, you draw up to 6 cards. Once either of you has held \
them, every J, Q and K is a wild card for good: it can go on any unlocked space from A to 10.
**The end.** After the deck runs out, you keep going until neither of you can play. If you chose \
the "last-turn" ending, you each get just one more turn."""),
    ),
    "score": (
        N_("The score"),
        N_("""**The score** comes from the board as it stands at the end.
- A space you hold: **1 point**, or **3** if it's locked
- A run, three in a row from 4 to 10: **5**, or **10** if you locked all three
- A second, separate run: **10**, or **20** if you locked all three
- Locking A, 2 and 3: **10**
- Holding J, Q and K: **10**
- Each discard, and each card left in your hand: **−1**

A tie goes to whoever holds J, Q and K, or else to whoever locked more spaces."""),
    ),
    "rulings": (
        N_("Rulings"),
        N_("""**Rulings** on the fine points
- I pick who starts at random. In a rematch, the other player starts.
- You can discard once a turn, before you play, and only while the deck has cards. You both see \
every discard.
- A zone's power lasts only while you hold it. It starts at once, so if your first card wins \
Tempo, you play a second.
- With Tempo, you have to play a second card if you can. You don't draw in between.
- If you lose the Wild zone you keep your sixth card, but only draw back up to 5.
- A wild card can go on its own space, but never on another face card's.
- You only get a bonus if you still have it at the end.
- Your two runs can touch, and I count them in the order that gives you the most points.
- If neither tie-break decides it, the game is a draw."""),
    ),
}
_ALT = N_(
    "Four 7s are played in turn on the 7 space. The first takes it for 1 point, the second and "
    "third take it over, and the fourth locks it for 3. Below, one player's 4, 5 and 6 are a run."
)


def guide_picture() -> Picture:
    return Picture("guide", None, draw_guide, alt=lambda: _(_ALT), instead=lambda: "")


def rules(page: str) -> Screen:
    page = page if page in PAGES else START
    tabs = [
        Button(_(it[0]), routes.rules(name), enabled=name != page) for name, it in PAGES.items()
    ]
    rows = [tabs[:2], tabs[2:], [learn_button()]]
    return Screen(_(PAGES[page][1]), rows, guide_picture() if page == START else None)
