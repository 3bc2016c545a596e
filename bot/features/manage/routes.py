"""Moderators' buttons."""

from bot.model.servers import Choice, Deed
from bot.model.tournaments import Outcome
from bot.ui.kit.routes import Routes

ROUTES = Routes()


@ROUTES.verb("live")
def live_games(page: int = 1, /) -> None:
    """A page of the games in progress."""


@ROUTES.verb("ask-end")
def ask_end(game_id: int, /) -> None:
    """Ask before calling a game off."""


@ROUTES.verb("end")
def end(game_id: int, /) -> None:
    """Call it off."""


@ROUTES.verb("void")
def void(game_id: int, /) -> None:
    """Strike out its result."""


@ROUTES.verb("ask-decide")
def ask_decide(game_id: int = 0, /) -> None:
    """Ask how a tournament's game should count."""


@ROUTES.verb("decide")
def decide(game_id: int, outcome: Outcome, /) -> None:
    """Call off or void a tournament's game, and give it this outcome there."""


@ROUTES.verb("season")
def end_season(number: int, /) -> None:
    """End that season, if it is still the current one."""


@ROUTES.verb("ban")
def ban(user_id: int, /) -> None:
    """Ban a member who has games in progress."""


@ROUTES.verb("member")
def member(user_id: int = 0, /) -> None:
    """One member's panel."""


@ROUTES.verb("restrict")
def restrict(user_id: int, deed: Deed, /) -> None:
    """Bar or ban a member from their panel, or lift that."""


@ROUTES.verb("ask-disqualify")
def ask_disqualify(user_id: int, season: int, /) -> None:
    """Say what it would change."""


@ROUTES.verb("disqualify")
def disqualify(user_id: int, season: int, /) -> None:
    """Void their rated games of that season, and bar them."""


@ROUTES.verb("log")
def log(page: int = 1, /) -> None:
    """A page of the moderators' log."""


@ROUTES.verb("setup")
def setup() -> None:
    """All of the server's choices."""


@ROUTES.verb("usual")
def set_default(field: str, value: str = "", /) -> None:
    """Change one of its defaults: ending, pace or threads."""


@ROUTES.verb("pick")
def pick(choice: Choice = Choice.LOBBY, /) -> None:
    """Offer what one choice could be."""


@ROUTES.verb("ask-zone")
def ask_zone() -> None:
    """A box in which to type a time zone."""


@ROUTES.verb("choose")
def choose(choice: Choice, value: str = "", /) -> None:
    """Set it; with no value, turn it off."""


@ROUTES.verb("make-role")
def make_role() -> None:
    """A champion's role that nothing else has been given."""


@ROUTES.verb("quick-setup")
def quick_setup() -> None:
    """Give a channel to each of the lobby, results and the puzzle that has none."""


@ROUTES.verb("trial")
def trial() -> None:
    """Really post, edit, make a thread and send a DM, and report each step."""
