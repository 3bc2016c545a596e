"""Each refusal, in words that say what to do."""

from bot.game.cards import Unreadable
from bot.game.legal import Illegal
from bot.game.typed import WhichSpace
from bot.service.refusals import Refused, Why

USER_ERRORS = (Refused, Illegal, Unreadable, WhichSpace)

WORDS = {
    Why.SELF: "You can't challenge yourself. Name someone else, or nobody to let anyone accept.",
    Why.A_BOT: "Other bots don't play Lockout! Challenge a person, or try `/practice`.",
    Why.CANNOT_SEE: "They can't see this channel. Challenge them in one that they can.",
    Why.NOT_TAKING_CHALLENGES: "They have turned challenges off. Try `/challenge` with no name.",
    Why.ALREADY_CHALLENGED: "That challenge is already open here. Wait for it, or tap its Cancel.",
    Why.COOLING_DOWN: "That is {limit} challenges in a minute. Try again <t:{until}:R>.",
    Why.TOO_MANY_CHALLENGES: "You have {limit} open challenges, which is the limit. Cancel one.",
    Why.TOO_MANY_GAMES: "A player can have {limit} such games at once. End one: see `/games`.",
    Why.YOU_ARE_PLAYING: "You already have a game here: `/hand` shows it. Or use a thread.",
    Why.THEY_ARE_PLAYING: "They already have a game here. Try another channel or a thread.",
    Why.CHALLENGE_CLOSED: "That challenge is no longer open. Start your own with `/challenge`.",
    Why.OWN_CHALLENGE: "This is your own challenge. Wait for an answer, or tap Cancel.",
    Why.NOT_CHALLENGED: "That challenge is for someone else. Start your own with `/challenge`.",
    Why.NOT_CHALLENGER: "Only whoever made a challenge can cancel it.",
    Why.NO_SUCH_GAME: "I have no such game here. A game's number is on its board.",
    Why.NO_GAME_HERE: "You have no game here. `/games` lists yours, and `/challenge` starts one.",
    Why.NO_BOARD_HERE: "Nobody is playing in this channel. Start a game with `/challenge`.",
    Why.NOT_PLAYER: "You aren't playing in this game. Start your own with `/challenge`.",
    Why.STALE: "The game has moved on since that was shown, so nothing changed.",
    Why.STILL_LIVE: "That game is still being played. Try again when it is over.",
    Why.NO_HINTS: "Hints are only for games against the computer. Try `/practice`.",
    Why.NOT_OVERDUE: "Your opponent isn't out of time, so there is nothing to claim yet.",
    Why.CHANNEL_LOST: "That game's channel is out of reach. Use `/challenge` in another.",
    Why.MISSING_PERMISSIONS: "I need {names} here. Ask a moderator, or try another channel.",
    Why.NOT_IN_SERVER: (
        "This server has added my commands but not me, so I can't keep a board here. Someone "
        "with Manage Server can [add me](<{link}>). `/practice` and `/learn` work meanwhile."
    ),
    Why.UNINVITED: "That game's thread is private, and I'm not in it. Mention me there to add me.",
    Why.TIMED_OUT: "You are timed out on that server. Try again when that ends.",
    Why.DISCORD_TROUBLE: "Discord didn't answer me just now, so nothing changed. Try again.",
    Why.UNPLAYABLE: "Game {game} is damaged in my database. Your other games are safe.",
    Why.NOT_MODERATOR: "That needs the Manage Server permission.",
    Why.UNKNOWN_BUTTON: "I don't know that button or command. Try the command again.",
    Why.YOU_ARE_BARRED: "You are barred from rated games here. Try `/challenge rated:False`.",
    Why.THEY_ARE_BARRED: "They can't play rated games here. Try `/challenge rated:False`.",
    Why.ALREADY_BARRED: "They are barred already. `/manage unbar` lifts it.",
    Why.NOT_BARRED: "They aren't barred, so nothing changed.",
    Why.ALREADY_OVER: "That game is over already. `/manage void` strikes out a result.",
    Why.NOTHING_TO_VOID: "That game is still being played. `/manage games` can call it off.",
    Why.NO_RESULT: "That game has no result to void: it was called off or voided before.",
    Why.NO_SUCH_SEASON: "This server is in season {latest}. Ask for that or an earlier one.",
    Why.NO_SEASON_YET: "Season 1 begins with the first rated game, so there is none to end yet.",
    Why.SEASON_OVER: "That season has ended already. `/leaderboard` shows the new one.",
}


def refusal(mistake: Exception) -> str:
    if isinstance(mistake, Refused):
        return WORDS[mistake.why].format(**mistake.facts)
    if isinstance(mistake, WhichSpace):
        return "That wild card's own space is locked. Say where it goes: `/play queen space:8`."
    if isinstance(mistake, Unreadable):
        return "I can't read that. Pick from the list, or type a card like `7`, `7h` or `queen`."
    return str(mistake)
