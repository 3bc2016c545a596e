"""Each refusal, in words that say what to do."""

from collections.abc import Callable

from bot.game.cards import Unreadable
from bot.game.legal import Illegal
from bot.game.typed import WhichSpace
from bot.service.refusals import Refused, Why
from bot.text.catalogue import N_, _, ngettext
from bot.text.phrases import when
from bot.text.times import UnclearTime

USER_ERRORS = (Refused, Illegal, Unreadable, WhichSpace, UnclearTime)

WORDS = {
    Why.SELF: N_(
        "You can't challenge yourself. Name someone else, or leave the name out and anyone can "
        "accept."
    ),
    Why.A_BOT: N_("Other bots don't play Lockout! Challenge a person, or try `/practice`."),
    Why.CANNOT_SEE: N_("They can't see this channel. Challenge them in one that they can."),
    # The same words for a block, a ban and a setting, so that they give none away.
    Why.UNAVAILABLE: N_(
        "They aren't available. Try `/challenge` without a name, and anyone can accept."
    ),
    Why.GONE: N_("They've left this server, or can't see that channel any more."),
    Why.YOU_HAVE_BLOCKED: N_("You've blocked them. You can unblock them in `/settings`."),
    Why.YOU_ARE_BANNED: N_("A moderator has banned you from playing on this server."),
    Why.ALREADY_CHALLENGED: N_(
        "You already have that challenge open here. Wait for an answer, or cancel it in `/games`."
    ),
    Why.CHALLENGE_CLOSED: N_("That challenge is no longer open. Start your own with `/challenge`."),
    Why.OWN_CHALLENGE: N_(
        "That's your own challenge. Wait for an answer, or cancel it in `/games`."
    ),
    Why.NOT_CHALLENGED: N_("That challenge is for someone else. Start your own with `/challenge`."),
    Why.NOT_CHALLENGER: N_("That isn't your challenge, so you can't cancel it."),
    Why.NO_SUCH_GAME: N_(
        "I can't find that game here. You'll see each game's number on its board."
    ),
    Why.NO_GAME_HERE: N_(
        "You don't have a game here. `/games` lists yours, and `/challenge` starts one."
    ),
    Why.NO_BOARD_HERE: N_("Nobody is playing in this channel. Start a game with `/challenge`."),
    Why.NOT_PLAYER: N_("You aren't playing in this game. Start your own with `/challenge`."),
    Why.STALE: N_("The game has moved on since you saw that, so nothing changed."),
    Why.STILL_LIVE: N_("That game is still being played. Try again when it's over."),
    Why.NO_HINTS: N_(
        "**Hint** and **Undo** are only for games against the computer. Try `/practice`."
    ),
    Why.OWN_PRACTICE: N_("Practice games are private. Leave out `member` to see your own."),
    Why.NO_SUCH_PUZZLE: N_(
        "Today's puzzle is number {latest}. Ask for that one or an earlier one."
    ),
    Why.NOT_SOLVED: N_("Solve it first: `/puzzle` shows it."),
    Why.ALREADY_SHARED: N_("You've already shared that puzzle here."),
    Why.NOT_OVERDUE: N_("Your opponent still has time, so you can't claim the win yet."),
    Why.OUT_OF_TIME: N_("Your time had already run out, so that move doesn't count."),
    Why.ONLY_ON_A_SERVER: N_(
        "That only works on a server. Here you can play the computer with `/practice`."
    ),
    Why.NOT_A_TEXT_CHANNEL: N_("That needs a text channel, not a thread or a voice channel."),
    Why.NO_SUCH_TOURNAMENT: N_(
        "I can't find that tournament here. A moderator can make one with `/tournament create`."
    ),
    Why.TOURNAMENT_BEGUN: N_(
        "That tournament has already started. You can follow it with `/tournament show`."
    ),
    Why.TOURNAMENT_OVER: N_("That tournament is over, so nothing changed."),
    Why.TOURNAMENT_FULL: N_("That tournament is full. Try again if someone leaves."),
    Why.TOO_FEW_ENTRANTS: N_(
        "A tournament needs at least two players. They can tap **Join** to enter."
    ),
    Why.NOT_AN_ENTRANT: N_("They aren't in that tournament, so nothing changed."),
    Why.NOT_A_TOURNAMENT_GAME: N_(
        "That game doesn't count towards a tournament. Check its number."
    ),
    Why.REMOVED: N_("You were removed from that tournament, so you can't rejoin it."),
    Why.KNOCKED_OUT: N_("You're out of that knockout, so you can't rejoin it."),
    Why.NO_NAME: N_("That name would look blank. Give the tournament one that people can read."),
    Why.LONG_NAME: N_("That name is too long. The most characters that it can have is {limit}."),
    Why.REPEAT_NEEDS_A_TIME: N_(
        "A weekly tournament needs a start time. Set `starts` to something like `friday 8pm`."
    ),
    Why.NO_LOBBY: N_("This server doesn't have a lobby right now, so I have nowhere to ping you."),
    Why.CANNOT_POST_THERE: N_(
        "I need {names} in {channel}. Change my permissions there, or pick another channel."
    ),
    Why.NEEDS_MANAGE_ROLES: N_(
        "You need the Manage Roles permission to choose the champion's role."
    ),
    Why.ROLE_NOT_YOURS: N_("You can only give away a role that's below your own highest one."),
    Why.UNKNOWN_ZONE: N_(
        "I don't know that time zone. Type a large city near you, your country, or an offset "
        "such as `UTC+5:30`."
    ),
    Why.NO_NEXT_GAME: N_("It isn't your turn in any other game. `/games` lists them all."),
    Why.CHANNEL_LOST: N_(
        "One of us can't get into that game's channel any more. Try `/challenge` in another one."
    ),
    Why.MISSING_PERMISSIONS: N_("I need {names} here. Ask a moderator, or try another channel."),
    Why.NOT_IN_SERVER: N_(
        "This server has added my commands but not me, so I can't post a board here. Someone "
        "with Manage Server can [add me](<{link}>). Until then, you can use `/practice` and "
        "`/learn`."
    ),
    Why.UNINVITED: N_(
        "That game's thread is private, and I'm not in it. Mention me there to add me."
    ),
    Why.TIMED_OUT: N_("You're timed out on that server. Try again when that's over."),
    Why.DISCORD_TROUBLE: N_("Discord didn't answer me just now, so nothing changed. Try again."),
    Why.STOPPING: N_("I'm shutting down, and I've stopped every clock. Try again when I'm back."),
    Why.UNPLAYABLE: N_("Sorry, my record of game {game} is damaged. Your other games are safe."),
    Why.UNKNOWN_PLACE: N_("I can only play on a server, or in my own DM with you."),
    Why.NOT_MODERATOR: N_("You need the Manage Server permission for that."),
    Why.NOT_ORGANISER: N_("You need the Manage Events or the Manage Server permission for that."),
    Why.TRIAL_JUST_RAN: N_("I ran a trial on this server just now. Try again in a minute."),
    Why.OWN_GAME: N_(
        "That would affect a game of your own. Ask another organiser, or someone with "
        "Manage Server."
    ),
    Why.ENDS_TOO_SOON: N_("A league has to end at least a week after it starts. Pick other dates."),
    Why.UNKNOWN_BUTTON: N_("I don't know that button or command. Try running the command again."),
    Why.YOU_ARE_BARRED: N_(
        "You're barred from rated games here. For an unrated one, use `/challenge` and set "
        "`rated` to False."
    ),
    Why.THEY_ARE_BARRED: N_(
        "They can't play rated games here. For an unrated one, use `/challenge` and set `rated` "
        "to False."
    ),
    Why.THEY_WALKED_OUT: N_(
        "They can't play a rated game just now. For an unrated one, use `/challenge` and set "
        "`rated` to False."
    ),
    Why.ALREADY_BARRED: N_("They're already barred. You can lift that with `/manage unbar`."),
    Why.NOT_BARRED: N_("They aren't barred, so nothing changed."),
    Why.ALREADY_BANNED: N_("They're already banned. You can lift that with `/manage unban`."),
    Why.NOT_BANNED: N_("They aren't banned, so nothing changed."),
    Why.NOT_TO_DISQUALIFY: N_(
        "That has been done, or their games have changed since. Look again in `/manage member`."
    ),
    Why.NO_SERVER_YET: N_(
        "That belongs to a server, and you haven't played on one yet. Try it in a server's channel."
    ),
    Why.LEFT_THAT_SERVER: N_("One of us is no longer on that server."),
    Why.BLOCK_SELF: N_("You can't block yourself."),
    Why.ALREADY_OVER: N_("That game is already over. You can void a result with `/manage void`."),
    Why.NOTHING_TO_VOID: N_(
        "That game is still being played. You can call it off with `/manage games`."
    ),
    Why.NO_RESULT: N_("That game was already called off or voided, so there's no result to void."),
    Why.NO_SUCH_SEASON: N_(
        "This server is in season {latest}. Ask for that one or an earlier one."
    ),
    Why.NO_SEASON_YET: N_(
        "There's no season to end yet. Season 1 starts with the first rated game."
    ),
    Why.SEASON_OVER: N_("That season has already ended. `/leaderboard` shows the new one."),
}


COUNTED: dict[Why, Callable[..., str]] = {
    Why.COOLING_DOWN: lambda limit, until: ngettext(
        "You've made {count} challenge in a minute. Try again {soon}.",
        "You've made {count} challenges in a minute. Try again {soon}.",
        limit,
        soon=when(until),
    ),
    Why.CAPPED: lambda limit: ngettext(
        "This game would be **unrated**, because you two have used up your {count} rated game "
        "for these 24 hours.",
        "This game would be **unrated**, because you two have used up your {count} rated games "
        "for these 24 hours.",
        limit,
    ),
    Why.TOO_SOON: lambda until: _(
        "They didn't take up your last challenge. You can ask them again {soon}.", soon=when(until)
    ),
    Why.YOU_WALKED_OUT: lambda until: _(
        "You've walked out of more than one rated game, so you can start your next one {soon}. "
        "For an unrated game now, use `/challenge` and set `rated` to False.",
        soon=when(until),
    ),
    Why.YOU_ARE_TOO_NEW: lambda until: _(
        "Your Discord account is too new for rated games here. That changes {soon}. For an "
        "unrated game now, use `/challenge` and set `rated` to False.",
        soon=when(until),
    ),
    Why.TOO_MANY_TOURNAMENTS: lambda limit: ngettext(
        "A server can only have {count} tournament at once. Wait for it to end, or cancel it.",
        "A server can only have {count} tournaments at once. Wait for one to end, or cancel one.",
        limit,
    ),
    Why.TOO_LONG_AWAY: lambda left: ngettext(
        "You can't be away that long: you have {count} day left. `/away` shows your options.",
        "You can't be away that long: you have {count} days left. `/away` shows your options.",
        left,
    ),
    Why.TOO_MANY_CHALLENGES: lambda limit: ngettext(
        "You already have {count} challenge open, and that's the limit. Cancel one in `/games` "
        "first.",
        "You already have {count} challenges open, and that's the limit. Cancel one in `/games` "
        "first.",
        limit,
    ),
    Why.TOO_MANY_GAMES: lambda limit: ngettext(
        "That's one game too many: a player can only have {count} of this kind at once. `/games` "
        "lists yours.",
        "That's one game too many: a player can only have {count} of this kind at once. `/games` "
        "lists yours.",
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
    if isinstance(mistake, UnclearTime):
        return str(mistake)
    if isinstance(mistake, WhichSpace):
        return _(
            "That wild card's own space is locked, so tell me where it goes: use `/play` again "
            "and fill in `space`."
        )
    return _("I can't read that. Pick from the list, or type a card like `7`, `7h` or `queen`.")
