"""The tutorial: set positions on the real rules, each teaching one thing by doing it."""

from dataclasses import dataclass

from bot.text.catalogue import N_


@dataclass(frozen=True, slots=True)
class Task:
    ask: str
    answer: str
    nudge: str  # in place of `ask`, after any other move
    reply: str = ""  # the opponent's


@dataclass(frozen=True, slots=True)
class Lesson:
    title: str
    played: str  # the game so far: 7 is a card, J>9 a wild card on the 9, and -4 a discard
    hand: str
    tasks: tuple[Task, ...]
    moral: str
    other: str = ""  # cards that the opponent must hold, then
    draws: str = ""  # the top of the deck


# Buttons name a lesson by its place here, so a new one goes last. The order of teaching is below.
LESSONS = (
    Lesson(
        N_("Take a space"),
        "10 7",
        "2C 4C 7H 9D KS",
        (
            Task(
                N_(
                    "You are Blue. A card goes on the space of its rank, and whoever is on top "
                    "holds it. Orange holds the 7: **take it**."
                ),
                "play 7H",
                N_("That would leave the 7 with Orange. Only a 7 goes there: **tap your 7**."),
            ),
        ),
        N_(
            "The 7 is yours, for 1 point. Then you **drew** a 5: each turn ends by drawing back "
            "up to five cards."
        ),
        draws="5S",
    ),
    Lesson(
        N_("Lock it"),
        "4 9 7 A 9 9",
        "2C 4C 6D 9D KS",
        (
            Task(
                N_(
                    "The pips under a space count its cards. The **fourth** card locks it for "
                    "good. **Lock a space.**"
                ),
                "play 9D",
                N_("That isn't a fourth card. **Lock the space with three pips.**"),
            ),
        ),
        N_("Locked! Nothing more goes on the 9, and it is worth 3 points instead of 1."),
    ),
    Lesson(
        N_("Mind the third card"),
        "4 4 8 8 10 5 5 10",
        "2C 4C 5H 8D 10S",
        (
            Task(
                N_(
                    "Play a third card, and Orange may lock that space with the fourth. ⚠️ warns "
                    "you. **Find the one safe card.**"
                ),
                "play 2C",
                N_("That is a third card, so Orange could lock it. **Pick the card with no ⚠️.**"),
            ),
        ),
        N_("Safe. Much of the game is waiting for the other player to play a third card."),
    ),
    Lesson(
        N_("Make a run"),
        "5 10 6 7",
        "3H 7D 9C 10S QH",
        (
            Task(
                N_("Three spaces in a row, between 4 and 10, are a **run**. **Make one.**"),
                "play 7D",
                N_("That makes no run. You hold the 5 and 6: **take a space next to them**."),
            ),
        ),
        N_("A run is 5 points, or 10 if it is all locked. A second run is worth double."),
    ),
    Lesson(
        N_("Tempo"),
        "A 8 2 3 8 8",
        "3H 5C 8D 10S KS",
        (
            Task(
                N_("Hold A, 2 and 3, the **Tempo** zone, to play two cards a turn. **Win Tempo.**"),
                "play 3H",
                N_("**Take the 3 first.** That wins Tempo, and a second card this very turn."),
            ),
            Task(
                N_("Your second card comes at once. **Use it to lock a space.**"),
                "play 8D",
                N_("The 8 has three cards. **Lock it** before Orange does."),
            ),
        ),
        N_("Tempo lasts until Orange takes one of the three. Lock all three for 10 points."),
    ),
    Lesson(
        N_("Wild cards"),
        "J 6 6 A Q K",
        "2C 4D 9S QH KS",
        (
            Task(
                N_("J, Q and K are the **Wild** zone: 10 points and a sixth card. **Win it.**"),
                "play KS",
                N_("You hold the J and Q. **Take the K** to win the Wild zone."),
                reply="play 6D",
            ),
            Task(
                N_(
                    "Now every J, Q and K is **wild**, for both of you: it may go on A to 10. "
                    "**Lock the 6 with your Q.**"
                ),
                "play QH 6",
                N_("The 6 has three cards, and a wild card can lock it. **Tap your Q, then 6.**"),
            ),
        ),
        N_("Once wilds are on they stay on, and third cards are riskier."),
        other="6D",
        draws="3H 8C",
    ),
    Lesson(
        N_("Discard"),
        "J 4 Q 5 K K 9 9 9 J>9 8 10 10 10",
        "4C 5H 5D 8D 9C",
        (
            Task(
                N_(
                    "A wild card locked the 9, so your 9 is useless. Before you play, you may "
                    "swap one card for 1 point. **Discard the 9.**"
                ),
                "discard 9C",
                N_("It is your 9 that can never be played. **Tap Discard, then the 9.**"),
            ),
            Task(
                N_("You drew a 10, and it is still your turn. **Use it.**"),
                "play 10H",
                N_("The 10 has three cards. **Lock it** with the card that you drew."),
            ),
        ),
        N_("A point well spent. Strong players discard several times a game."),
        draws="10H",
    ),
    Lesson(
        N_("The score"),
        "4 3 6 10 -A 7 9 7 -10 3 J A Q Q -10 6 K A 2 8 -2 7 8 8 5 K -6 3 J 7 2 "
        "A 6 K 5 9 2 J K 5 8 J Q 4 9 4 3 5 9 10 4",
        "QH",
        (
            Task(
                N_(
                    "When the deck runs out, hands are played out and the board is counted. You "
                    "are behind, with one wild card left. **Win the game.**"
                ),
                "play QH 6",
                N_("That isn't enough to win. **Which space makes a run** with your 5 and 7?"),
            ),
        ),
        N_(
            "You won. Only the final board counts, less 1 for each discard and each card "
            "left in hand."
        ),
    ),
    Lesson(
        N_("Pass"),
        "J 6 Q 7 K K 9 J>9 Q>9 J>9 4 4 Q>4 K>4",
        "4C 4D 9C 9D 9H",
        (
            Task(
                N_(
                    "Wild cards locked the 4 and the 9, so none of your cards can be played. Only "
                    "then may you **pass**. Try it."
                ),
                "pass",
                N_("A discard is often wise here. To see the other way, **tap Pass**."),
            ),
        ),
        N_("A pass is free, and ends your turn. Once the deck is empty, I pass for you."),
    ),
    Lesson(
        N_("Count the cards"),
        "4 4 6 6 8 -8 8 10 5 5 10",
        "4C 5H 6C 8D 10S",
        (
            Task(
                N_(
                    "Each rank has four cards. Look at the pips, the discards and your hand. "
                    "**Play the third card that nobody can lock.**"
                ),
                "play 8D",
                N_("One of that rank is unseen. **Which rank has all four accounted for?**"),
            ),
        ),
        N_("Two 8s were played, one discarded, and you had the last. No 8 is left to lock it."),
    ),
    Lesson(
        N_("A safe third card"),
        "4 4 7 7 10 5 5 10",
        "4C 5H 7H 7D 10S",
        (
            Task(
                N_(
                    "Every card here is a third card. One is safe, because **you** hold the "
                    "fourth. **Play it.**"
                ),
                "play 7H",
                N_("Orange could hold the fourth of those. **Look for a pair in your hand.**"),
            ),
        ),
        N_(
            "Lock it with your other 7 when you like, but before wilds come on: then any J, Q or "
            "K could lock it."
        ),
    ),
    Lesson(
        N_("Why discard"),
        "6 6 8 8 10 10 4 4 5 5",
        "4C 5H 6C 8D 10S",
        (
            Task(
                N_(
                    "Every card here risks a lock, and you must play one. A discard costs 1 point; "
                    "their lock gives them 3. **Discard the 10.**"
                ),
                "discard 10S",
                N_("Try for a safe card before you take that risk. **Discard the 10.**"),
            ),
            Task(
                N_("You drew a 2. **Play safe**, and leave the next third card to Orange."),
                "play 2C",
                N_("That is the risk that you paid to avoid. **Play the 2.**"),
            ),
        ),
        N_("Whoever runs out of safe cards first gives locks away. A discard buys time."),
        draws="2C",
    ),
)
BASICS, ADVANCED = (0, 1, 2, 3, 4, 5, 6, 8, 7), (9, 10, 11)
