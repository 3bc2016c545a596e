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
                    "You're blue. A card goes on the space of its rank, and whoever is on top "
                    "holds it. The computer holds the 7: **take it**."
                ),
                "play 7H",
                N_(
                    "That leaves the 7 with the computer. Only a 7 can go there, so **tap your 7**."
                ),
            ),
        ),
        N_(
            "You gained a point and the computer lost one. That's why your card said **+2**: its "
            "number is what it adds to your lead. Then you drew back up to five cards."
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
                    "The **fourth** card on a space locks it for good, and 🔒 shows you which card "
                    "would. **Lock a space.**"
                ),
                "play 9D",
                N_(
                    "That isn't a fourth card. The 9 has three already, so **tap the card with "
                    "🔒**."
                ),
            ),
        ),
        N_("Locked! Nobody can take the 9 from you now, and it's worth 3 points instead of 1."),
    ),
    Lesson(
        N_("Mind the third card"),
        "4 4 8 8 10 5 5 10",
        "2C 4C 5H 8D 10S",
        (
            Task(
                N_(
                    "If you play a third card, the computer may have the fourth. ⚠️ means it could "
                    "lock that space next turn. **Find your one safe card.**"
                ),
                "play 2C",
                N_(
                    "That's a third card, so the computer could lock the space. **Pick the card "
                    "with no ⚠️.**"
                ),
            ),
        ),
        N_("That's safe. Much of the game is waiting for the other player to play a third card."),
    ),
    Lesson(
        N_("Make a run"),
        "5 10 6 7",
        "3H 7D 9C 10S QH",
        (
            Task(
                N_(
                    "Three spaces in a row in the **Point** zone, 4 to 10, are a **run**. **Make "
                    "one.**"
                ),
                "play 7D",
                N_(
                    "That doesn't make a run. You hold the 5 and the 6, so **take a space next to "
                    "them**."
                ),
            ),
        ),
        N_(
            "A run is worth 5 extra points, or 10 if you lock all three. A second run is worth "
            "double."
        ),
    ),
    Lesson(
        N_("Tempo"),
        "A 8 2 3 8 8",
        "3H 5C 8D 10S KS",
        (
            Task(
                N_(
                    "While you hold A, 2 and 3, the **Tempo** zone, you play two cards a turn. "
                    "**Win Tempo.**"
                ),
                "play 3H",
                N_("**Take the 3 first.** That wins Tempo, so you get a second card this turn."),
            ),
            Task(
                N_("You get your second card right away. **Use it to lock a space.**"),
                "play 8D",
                N_("The 8 has three cards. **Lock it** before the computer does."),
            ),
        ),
        N_(
            "You keep Tempo until the computer takes one of those spaces. Lock all three and you "
            "get 10 extra points."
        ),
    ),
    Lesson(
        N_("Wild cards"),
        "J 6 6 A Q K",
        "2C 4D 9S QH KS",
        (
            Task(
                N_(
                    "J, Q and K are the **Wild** zone. Holding all three gives you 10 points and a "
                    "sixth card. **Win the zone.**"
                ),
                "play KS",
                N_("You hold the J and Q. **Take the K** to win the Wild zone."),
                reply="play 6D",
            ),
            Task(
                N_(
                    "Now every J, Q and K is a **wild card**, for both of you: it can go on A to "
                    "10. **Lock the 6 with your Q.**"
                ),
                "play QH 6",
                N_("The 6 has three cards, so a wild card can lock it. **Tap your Q, then 6.**"),
            ),
        ),
        N_("Wild cards stay on for the rest of the game, so third cards are riskier from now on."),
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
                    "A wild card locked the 9, so your 9 is useless. Before you play, you can swap "
                    "one card, which costs a point. **Discard your 9.**"
                ),
                "discard 9C",
                N_("Your 9 is the card you can never play. **Tap Discard, then the 9.**"),
            ),
            Task(
                N_("You drew a 10, and it's still your turn. **Play it.**"),
                "play 10H",
                N_("The 10 has three cards. **Lock it** with the 10 you just drew."),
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
                    "Once the deck runs out, you both play what you can, and the higher score "
                    "wins. You're behind, with one wild card left. **Win the game.**"
                ),
                "play QH 6",
                N_("That isn't enough to win. **Which space makes a run** with your 5 and 7?"),
            ),
        ),
        N_(
            "You won! Only the final board counts, and you lose a point for each discard and each "
            "card you're left with."
        ),
    ),
    Lesson(
        N_("Pass"),
        "J 6 Q 7 K K 9 J>9 Q>9 J>9 4 4 Q>4 K>4",
        "4C 4D 9C 9D 9H",
        (
            Task(
                N_(
                    "Wild cards locked the 4 and the 9, so you can't play any of your cards. "
                    "That's the only time you can pass. **Tap Pass.**"
                ),
                "pass",
                N_("A discard is often a good idea here, but this time **tap Pass**."),
            ),
        ),
        N_(
            "Passing is free, and ends your turn. Once the deck is empty, I'll pass for you when "
            "you can't play."
        ),
    ),
    Lesson(
        N_("Count the cards"),
        "4 4 6 6 8 -8 8 10 5 5 10",
        "4C 5H 6C 8D 10S",
        (
            Task(
                N_(
                    "Each rank has four cards, so count the board, the discards and your hand. "
                    "**Play the third card that the computer can't lock.**"
                ),
                "play 8D",
                N_(
                    "The computer could have the last of those. **Which rank have you seen all "
                    "four of?**"
                ),
            ),
        ),
        N_(
            "Two 8s were played, one was discarded and you had the last. That's why yours had no ⚠️."
        ),
    ),
    Lesson(
        N_("A safe third card"),
        "4 4 7 7 10 5 5 10",
        "4C 5H 7H 7D 10S",
        (
            Task(
                N_(
                    "Any card you play now is a third card. That's safe when **you** hold the "
                    "fourth. **Play a safe one.**"
                ),
                "play 7H",
                N_("The computer could have the last of those. **Look for a pair in your hand.**"),
            ),
        ),
        N_(
            "You can lock it later with your other 7. Just do it before wild cards come on, or any "
            "J, Q or K could get there first."
        ),
    ),
    Lesson(
        N_("When to discard"),
        "4 4 6 6 8 8 10 5 5 10",
        "4C 5H 6C 8D 10S",
        (
            Task(
                N_(
                    "All your cards have ⚠️, and you have to play one. A discard costs you 1 "
                    "point, but a lock gives the computer 3. **Discard your 10.**"
                ),
                "discard 10S",
                N_("Try to draw a safe card before you take that risk. **Discard your 10.**"),
            ),
            Task(
                N_(
                    "You drew a 2. **Play it safe**, and leave the next third card to the computer."
                ),
                "play 2C",
                N_("That's the risk you just paid to avoid. **Play your 2.**"),
            ),
        ),
        N_(
            "Whoever runs out of safe cards first starts giving locks away. A discard buys you "
            "time."
        ),
        draws="2C",
    ),
)
BASICS, ADVANCED = (0, 1, 2, 3, 4, 5, 6, 8, 7), (9, 10, 11)
WHEN_TO_DISCARD = 11
