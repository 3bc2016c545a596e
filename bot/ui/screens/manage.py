"""What moderators see. None of it is given a hand to show."""

from bot.model.games import Game
from bot.model.servers import Deed, Defaults, Logged
from bot.render.text import count, listed, verdict
from bot.service.moderation import Outlook
from bot.service.pages import Page
from bot.service.standings import CHAMPION_GAMES
from bot.ui.screen import Button, Screen, button_id, in_rows, lines
from bot.ui.screens.confirm import confirm
from bot.ui.screens.leaderboard import champions_named
from bot.ui.screens.paging import footer, pager
from bot.ui.words import ENDINGS, PACES, as_text, names, when

_DEEDS = {
    Deed.END: "called off game {}",
    Deed.VOID: "voided game {}",
    Deed.SEASON: "started season {}",
    Deed.DEFAULTS: "set the defaults: {}",
    Deed.BAR: "barred {} from rated play",
    Deed.UNBAR: "lifted the bar on {}",
}


def permissions(to_post: list[str], for_pictures: list[str], for_threads: list[str]) -> Screen:
    """What is lacking, by what that does to a game."""
    effects = (
        (to_post, "No game can start here: I need **{}**."),
        (for_pictures, "Boards here are text, because I lack **{}**."),
        (for_threads, "Games here get no thread of their own, because I lack **{}**."),
    )
    if not (found := [effect.format(listed(lacking)) for lacking, effect in effects if lacking]):
        return Screen("I have every permission that I need in this channel.")
    return Screen(lines(*found, "Permissions for my role are under Edit Channel → Permissions."))


UNINVITED = Screen(
    "I'm not in this private thread, so games here go on by DM and their boards fall behind. "
    "**Mention me** here to add me."
)


def live_games(games: list[Game], page: Page) -> Screen:
    if not games:
        return Screen("No games are being played here. Members start one with `/challenge`.")
    entries = [
        f"`{game.id}` {' against '.join(names(game))} in <#{game.venue.channel_id}>"
        + (" · damaged" if game.set_aside else f" · move due {when(game.clock.deadline)}")
        for game in games
    ]
    buttons = [Button(f"Call off {game.id}", button_id("ask-end", game.id)) for game in games]
    rows = [*in_rows(buttons, 2), pager(page, "live")]
    return Screen(lines("**Games in progress**", *entries, footer(page)), rows)


def ask_end(game: Game) -> Screen:
    question = (
        f"**Call off game {game.id}**, {' against '.join(names(game))}? It will have no result."
    )
    return confirm(question, "Yes, call it off", button_id("end", game.id))


def ask_void(game: Game) -> Screen:
    assert game.result is not None
    question = lines(
        f"**Void game {game.id}?** {verdict(game.result, names(game))}",
        "Its season's ratings, and so perhaps its champion, become what they would have been "
        "without it. This can't be undone.",
    )
    return confirm(question, "Yes, void it", button_id("void", game.id))


def ask_season(outlook: Outlook) -> Screen:
    number, leaders, live = outlook
    winner = "Nobody is on its list, so it would have no champion."
    if leaders.named:
        title = "its champion" if len(leaders.user_ids) == 1 else "joint champions"
        winner = f"**{champions_named(leaders)}** would be {title}, at {leaders.named[0].rating}."
        if leaders.named[0].rank > 1:
            winner += f" Those rated higher have fewer than {CHAMPION_GAMES} rated games."
    going = "No game is in progress."
    if live:
        going = f"{count(live, 'game')} in progress would finish in season {number + 1}."
    question = lines(
        f"**End season {number}, and start season {number + 1}?** This can't be undone.",
        winner,
        going,
        "Its leaderboard is kept, its end is announced here, and ratings start again.",
    )
    return confirm(question, f"Yes, end season {number}", button_id("season", number))


def defaults(chosen: Defaults) -> Screen:
    where = "a thread of its own, where I can make one" if chosen.threads else "its channel"
    return Screen(
        lines(
            "**This server's defaults.** Give `/manage defaults` an option to change one.",
            f"- Ending: {chosen.ending} ({ENDINGS[chosen.ending]})",
            f"- Pace: {chosen.pace} ({PACES[chosen.pace]})",
            f"- Each game is played in {where}",
        )
    )


def log(deeds: list[Logged], page: Page) -> Screen:
    if not deeds:
        return Screen("Nothing yet. Each change made with `/manage` will be listed here.")
    entries = [
        f"{when(it.at, 'f')} {_who(it.moderator_id, it.moderator_name)} "
        + _DEEDS[it.deed].format(_who(it.user_id, it.user_name) if it.user_id else _detail(it))
        for it in deeds
    ]
    return Screen(lines("**Moderators' log**", *entries, footer(page)), [pager(page, "log")])


def _detail(it: Logged) -> object:
    if isinstance(d := it.detail, Defaults):
        return f"{d.ending}, {d.pace}, threads {'on' if d.threads else 'off'}"
    return d


def _who(user_id: int, name: str | None) -> str:
    # The log outlasts a name that its owner deletes.
    return as_text(name) if name else f"<@{user_id}>"
