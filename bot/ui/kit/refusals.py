"""Each refusal, in words that say what to do."""

from collections.abc import Callable

from bot.game.cards import Unreadable
from bot.game.legal import Illegal
from bot.game.typed import WhichSpace
from bot.service.refusals import Refused, Why
from bot.text.catalogue import N_, _, ngettext
from bot.text.phrases import when

USER_ERRORS = (Refused, Illegal, Unreadable, WhichSpace)

WORDS = {
    Why.SELF: N_(
        "You can't challenge yourself. Name someone else, or nobody to let anyone accept."
    ),
    Why.A_BOT: N_("Other bots don't play Lockout! Challenge a person, or try `/practice`."),
    Why.CANNOT_SEE: N_("They can't see this channel. Challenge them in one that they can."),
    # The same words for a block, a ban and a setting, so that they give none away.
    Why.UNAVAILABLE: N_("They aren't available. Try `/challenge` with no name."),
    Why.GONE: N_("They have left this server, or can't see that channel any more."),
    Why.YOU_HAVE_BLOCKED: N_("You have blocked them. `/settings` can undo that."),
    Why.YOU_ARE_BANNED: N_("A moderator has banned you from playing on this server."),
    Why.ALREADY_CHALLENGED: N_(
        "That challenge is already open here. Wait for it, or tap its Cancel."
    ),
    Why.YOU_ARE_PLAYING: N_("You already have a game here: `/hand` shows it. Or use a thread."),
    Why.THEY_ARE_PLAYING: N_("They already have a game here. Try another channel or a thread."),
    Why.CHALLENGE_CLOSED: N_("That challenge is no longer open. Start your own with `/challenge`."),
    Why.OWN_CHALLENGE: N_("This is your own challenge. Wait for an answer, or tap Cancel."),
    Why.NOT_CHALLENGED: N_("That challenge is for someone else. Start your own with `/challenge`."),
    Why.NOT_CHALLENGER: N_("Only whoever made a challenge can cancel it."),
    Why.NO_SUCH_GAME: N_("I have no such game here. A game's number is on its board."),
    Why.NO_GAME_HERE: N_(
        "You have no game here. `/games` lists yours, and `/challenge` starts one."
    ),
    Why.NO_BOARD_HERE: N_("Nobody is playing in this channel. Start a game with `/challenge`."),
    Why.NOT_PLAYER: N_("You aren't playing in this game. Start your own with `/challenge`."),
    Why.STALE: N_("The game has moved on since that was shown, so nothing changed."),
    Why.STILL_LIVE: N_("That game is still being played. Try again when it is over."),
    Why.NO_HINTS: N_("Hint and Undo are only for games against the computer. Try `/practice`."),
    Why.OWN_PRACTICE: N_("Practice games are private. Leave out `member` to list your own."),
    Why.NO_SUCH_PUZZLE: N_("Today's puzzle is number {latest}. Ask for that or an earlier one."),
    Why.NOT_SOLVED: N_("Solve it first: `/puzzle` shows it."),
    Why.ALREADY_SHARED: N_("You have shared that one here already."),
    Why.NOT_OVERDUE: N_("Your opponent isn't out of time, so there is nothing to claim yet."),
    Why.OUT_OF_TIME: N_("Your time had run out before that tap, so the move doesn't count."),
    Why.ONLY_ON_A_SERVER: N_("That works on a server. Here, try `/practice`."),
    Why.NOT_A_TEXT_CHANNEL: N_("That needs a text channel, and not a thread or a voice channel."),
    Why.NO_SUCH_TOURNAMENT: N_(
        "I have no such tournament here. A moderator can make one with `/tournament create`."
    ),
    Why.TOURNAMENT_BEGUN: N_("That tournament has begun already. `/tournament show` follows it."),
    Why.TOURNAMENT_OVER: N_("That tournament is over, so nothing changed."),
    Why.TOURNAMENT_FULL: N_("That tournament is full. Try again if someone leaves it."),
    Why.TOO_FEW_ENTRANTS: N_("It needs two entrants. Members enter with its **Join** button."),
    Why.NOT_AN_ENTRANT: N_("They aren't in that tournament, so nothing changed."),
    Why.NOT_A_TOURNAMENT_GAME: N_("That game decides nothing in a tournament. Check its number."),
    Why.REMOVED: N_("You were removed from that tournament, so you can't rejoin it."),
    Why.KNOCKED_OUT: N_("You are out of that knockout, so you can't rejoin it."),
    Why.NO_NAME: N_("Give the tournament a name that can be seen."),
    Why.REPEAT_NEEDS_A_TIME: N_("A weekly tournament needs `starts`, such as `friday 8pm`."),
    Why.NO_LOBBY: N_("This server has no lobby now, so there is nowhere to ping you."),
    Why.CANNOT_POST_THERE: N_("I need {names} in {channel}. Allow that, or pick another channel."),
    Why.NEEDS_MANAGE_ROLES: N_("Choosing the champion's role needs the Manage Roles permission."),
    Why.ROLE_NOT_YOURS: N_("That role isn't below your own highest, so you can't give it away."),
    Why.UNKNOWN_ZONE: N_(
        "I don't know that time zone. Type a large city, such as `Berlin` or `America/Sao_Paulo`, "
        "or an offset in whole hours, such as `UTC+2`."
    ),
    Why.NO_NEXT_GAME: N_("No other game is waiting on you. `/games` lists them all."),
    Why.CHANNEL_LOST: N_("That game's channel is out of reach. Use `/challenge` in another."),
    Why.MISSING_PERMISSIONS: N_("I need {names} here. Ask a moderator, or try another channel."),
    Why.NOT_IN_SERVER: N_(
        "This server has added my commands but not me, so I can't keep a board here. Someone "
        "with Manage Server can [add me](<{link}>). `/practice` and `/learn` work meanwhile."
    ),
    Why.UNINVITED: N_(
        "That game's thread is private, and I'm not in it. Mention me there to add me."
    ),
    Why.TIMED_OUT: N_("You are timed out on that server. Try again when that ends."),
    Why.DISCORD_TROUBLE: N_("Discord didn't answer me just now, so nothing changed. Try again."),
    Why.STOPPING: N_("I'm shutting down, and every clock is stopped. Try again when I'm back."),
    Why.UNPLAYABLE: N_("Game {game} is damaged in my database. Your other games are safe."),
    Why.UNKNOWN_PLACE: N_("I only play on a server, or in my own DM with you."),
    Why.NOT_MODERATOR: N_("That needs the Manage Server permission."),
    Why.UNKNOWN_BUTTON: N_("I don't know that button or command. Try the command again."),
    Why.YOU_ARE_BARRED: N_("You are barred from rated games here. Try `/challenge rated:False`."),
    Why.THEY_ARE_BARRED: N_("They can't play rated games here. Try `/challenge rated:False`."),
    Why.THEY_WALKED_OUT: N_("They can't play a rated game just now. Try `/challenge rated:False`."),
    Why.ALREADY_BARRED: N_("They are barred already. `/manage unbar` lifts it."),
    Why.NOT_BARRED: N_("They aren't barred, so nothing changed."),
    Why.ALREADY_BANNED: N_("They are banned already. `/manage unban` lifts it."),
    Why.NOT_BANNED: N_("They aren't banned, so nothing changed."),
    Why.ALREADY_OVER: N_("That game is over already. `/manage void` strikes out a result."),
    Why.NOTHING_TO_VOID: N_("That game is still being played. `/manage games` can call it off."),
    Why.NO_RESULT: N_("That game has no result to void: it was called off or voided before."),
    Why.NO_SUCH_SEASON: N_("This server is in season {latest}. Ask for that or an earlier one."),
    Why.NO_SEASON_YET: N_(
        "Season 1 begins with the first rated game, so there is none to end yet."
    ),
    Why.SEASON_OVER: N_("That season has ended already. `/leaderboard` shows the new one."),
}


COUNTED: dict[Why, Callable[..., str]] = {
    Why.COOLING_DOWN: lambda limit, until: ngettext(
        "That is {count} challenge in a minute. Try again {soon}.",
        "That is {count} challenges in a minute. Try again {soon}.",
        limit,
        soon=when(until),
    ),
    Why.CAPPED: lambda limit: ngettext(
        "This game would be **unrated**: you two have had your {count} rated game for these 24 "
        "hours.",
        "This game would be **unrated**: you two have had your {count} rated games for these 24 "
        "hours.",
        limit,
    ),
    Why.TOO_SOON: lambda until: _(
        "They didn't take up your last challenge. You can ask them again {soon}.", soon=when(until)
    ),
    Why.YOU_WALKED_OUT: lambda until: _(
        "You have walked out of rated games, so your next can start {soon}. Until then, try "
        "`/challenge rated:False`.",
        soon=when(until),
    ),
    Why.TOO_MANY_TOURNAMENTS: lambda limit: ngettext(
        "A server can have {count} tournament at once. Wait for it, or cancel it.",
        "A server can have {count} tournaments at once. Wait for one to end, or cancel one.",
        limit,
    ),
    Why.TOO_LONG_AWAY: lambda left: ngettext(
        "You have {count} day of absence left, so nothing changed. `/away` explains.",
        "You have {count} days of absence left, so nothing changed. `/away` explains.",
        left,
    ),
    Why.TOO_MANY_CHALLENGES: lambda limit: ngettext(
        "You have {count} open challenge, which is the limit. Cancel one.",
        "You have {count} open challenges, which is the limit. Cancel one.",
        limit,
    ),
    Why.TOO_MANY_GAMES: lambda limit: ngettext(
        "A player can have {count} such game at once. End one: see `/games`.",
        "A player can have {count} such games at once. End one: see `/games`.",
        limit,
    ),
}


def refusal(mistake: Exception) -> str:
    if isinstance(mistake, Refused):
        if mistake.why in COUNTED:
            return COUNTED[mistake.why](**mistake.facts)
        return _(WORDS[mistake.why], **mistake.facts)
    if isinstance(mistake, Illegal):
        return _(mistake.rule.value)
    if isinstance(mistake, WhichSpace):
        return _("That wild card's own space is locked. Say where it goes: `/play queen space:8`.")
    return _("I can't read that. Pick from the list, or type a card like `7`, `7h` or `queen`.")
