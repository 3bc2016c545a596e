"""What a game is played under: its pace, its ending, and the computer's level."""

from bot.game.level import Level
from bot.game.view import Ending
from bot.model.clock import Pace
from bot.model.games import Terms
from bot.text.catalogue import N_, _
from bot.text.phrases import when

PACES = {
    Pace.LIVE: N_("3 minutes a turn"),
    Pace.DAILY: N_("24 hours a turn"),
    Pace.RAPID: N_("5 minutes each, plus 10 seconds a turn"),
    Pace.SLOW: N_("5 days each, plus 4 hours a turn"),
}
ENDINGS = {
    Ending.PLAY_OUT: N_("hands are played out once the deck is empty"),
    Ending.LAST_TURN: N_("one last turn each once the deck is empty"),
}
NAMES: dict[Pace | Ending | Level, str] = {
    # Translators: a pace, as in "a live game". So are daily, rapid and slow.
    Pace.LIVE: N_("live"),
    Pace.DAILY: N_("daily"),
    Pace.RAPID: N_("rapid"),
    Pace.SLOW: N_("slow"),
    Ending.PLAY_OUT: N_("play-out"),
    Ending.LAST_TURN: N_("last-turn"),
    Level.EASY: N_("easy"),
    Level.MEDIUM: N_("medium"),
    Level.HARD: N_("hard"),
    Level.EXPERT: N_("expert"),
}
# As a command's picker offers them.
CHOICES: dict[Pace | Ending | Level, str] = {
    Pace.LIVE: N_("live: 3 minutes a turn"),
    Pace.DAILY: N_("daily: 24 hours a turn"),
    Pace.RAPID: N_("rapid: 5 minutes each, plus 10 seconds a turn"),
    Pace.SLOW: N_("slow: 5 days each, plus 4 hours a turn"),
    Ending.PLAY_OUT: N_("play-out: you play on until neither of you can"),
    Ending.LAST_TURN: N_("last-turn: you each get one last turn"),
    Level.EASY: N_("easy: for a first game"),
    Level.MEDIUM: N_("medium: plans ahead, but misses things"),
    Level.HARD: N_("hard: rarely slips"),
    Level.EXPERT: N_("expert: counts every card"),
}
FLEXIBLE_CHOICE = N_("flexible: live, or daily if accepted late")


def term_name(term: Pace | Ending | Level | None) -> str:
    # Translators: a server's default pace, as in "flexible games".
    return _(NAMES[term]) if term else _("flexible")


def pace_text(pace: Pace | None) -> str:
    return _(PACES[pace]) if pace else _("live, or daily if accepted late")


def terms_text(terms: Terms, best_of: int = 1, has_pace: bool = True) -> str:
    """A game is rated and played out unless this says otherwise."""
    said = [
        _("best of {games}", games=best_of) if best_of > 1 else None,
        None if terms.rated else _("unrated"),
        _(PACES[terms.pace]) if has_pace else None,
        None if terms.ending is Ending.PLAY_OUT else _(ENDINGS[terms.ending]),
    ]
    return " · ".join(filter(None, said))


def ends_by(moment: float) -> str:
    return _("ends by {date}", date=when(moment, "D"))
