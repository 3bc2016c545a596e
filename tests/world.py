"""The real bot on simcord, driven as its users would drive it."""

import random
import re
import sqlite3
from contextlib import closing

import discord
from simcord import ResponseMessage, interactions
from simcord.backend import serializers

from bot.app import create_bot
from bot.game.actions import Discard, Pass, Play
from bot.game.cards import RANKS
from bot.game.legal import legal_actions
from bot.service import games
from tools.buttons import button, labels, menus, table_of
from tools.games import random_action

CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")
# A hand in words, as a table's alt text has it. No sentence has a suit, so CARD finds none.
HAND = re.compile(r"Your (?:cards are |wild )?(?:10|[2-9AJQK])\b|You just drew|Unseen cards")
_ANY_CARD = re.compile(r"(?<![\w.-])(?:10|[2-9AJQK])[SHDC♠♥♦♣](?![\w-])|Card\(rank=")


def cards_in(text):
    """Cards however they are written: 7H, 7♥, or as Python shows one."""
    return _ANY_CARD.findall(text)


def said(result):
    """The last thing that an interaction was answered with."""
    return (result.followups[-1] if result.followups else result.response).content


def plain(message):
    """As it reads: without bold, and with every space an ordinary one."""
    return re.sub(r"[^\S\n]", " ", message.content.replace("**", ""))


def everything_in(message):
    """All its words: its text, its pictures' alt text, and its buttons."""
    alts = [it.get("description") or "" for it in message.attachments]
    return "\n".join([plain(message), *alts, *labels(message)])


class World:
    def __init__(self, server, config, monkeypatch):
        self.env, self.bot, self.config = server.env, server.bot, config
        self.guild, self.channel, self.backend = server.guild, server.channel, server.env.backend
        self.users, self.patch, self.invite_bot = {}, monkeypatch, server.invite_bot
        self.ada, self.bo, self.cy = (self.join(name) for name in ("Ada", "Bo", "Cy"))

    @property
    def db(self):
        return self.bot.runtime.db

    @property
    def now(self):
        return self.backend.clock.now().timestamp()

    def give_locales(self, locale_of):
        """simcord always says en-US. `locale_of` gives a user's or server's own, or None."""
        usual = interactions.base_payload

        def with_locales(backend, **facts):
            record, payload = usual(backend, **facts)
            for key, speaker in (("locale", "user_id"), ("guild_locale", "guild_id")):
                if locale := locale_of(facts[speaker]):
                    payload[key] = locale
            return record, payload

        self.patch.setattr(interactions, "base_payload", with_locales)

    def join(self, name, guild=None, **options):
        user = self.env.create_user(name)
        self.users[user.id] = user
        return (guild or self.guild).add_member(user, **options)

    def elsewhere(self, *members):
        """A channel on a second server, and these members as they are there."""
        guild = self.env.create_guild("Elsewhere")
        joined = [guild.add_member(self.users[member.id]) for member in members]
        return guild.create_text_channel("games"), *joined

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.config.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    async def restart(self, down_for=0):
        await self.env.settle()
        with self.env.time_context():
            await self.bot.runtime.close()
        await self.env.advance_time(down_for)
        self.bot = create_bot(self.config)
        await self.env.restart_bot(self.bot)
        await self.env.settle()

    async def gateway_drops(self, seconds, shard_id=0):
        """It comes back after that long. With None, it doesn't."""
        with self.env.time_context():
            await self.bot.runtime.timekeeper.shard_down(shard_id)
        if seconds is not None:
            await self.env.advance_time(seconds)
            await self.gateway_resumes(shard_id)

    async def gateway_resumes(self, shard_id=0):
        self.backend.emit("RESUMED", {"__shard_id__": shard_id})
        await self.env.settle()

    async def wake_delivery(self):
        """With work of its own, that costs no counted request."""
        await self.slash(self.join("Passer-by"), "practice")

    def jump_clock(self, seconds, after=0):
        """The host's clock moves and no timer runs, as when it sleeps.

        It does so once it has been read `after` more times. Returns a test of whether it has.
        """
        runtime, clock, readings = self.bot.runtime, self.db.clock, 0

        def jumping():
            nonlocal readings
            readings += 1
            return clock() + seconds * (readings > after)

        runtime.db.clock = jumping
        for job in (
            runtime.timekeeper.job,
            runtime.delivery.job,
            *runtime.jobs.values(),
        ):
            job._clock = runtime.db.clock
        return lambda: readings > after

    # What people see

    def seen(self, member=None, channel=None):
        """A channel's messages as a member sees them, or as a bystander does."""
        stored = self.backend.messages.get((channel or self.channel).id, {}).values()
        return [it for it in stored if it.visible_to(member and member.id)]

    def dms(self, member):
        return self.seen(member, self.users[member.id].dm_channel)

    def privately(self, member, channel=None):
        return [it for it in self.seen(member, channel) if it.is_ephemeral]

    def board(self, game_id=1, channel=None):
        (board,) = [it for it in self.seen(None, channel) if f"! game {game_id} " in it.content]
        return board

    def table(self, member, game_id=1):
        """The member's newest table, wherever it is."""
        everything = [it for channel in self.backend.messages.values() for it in channel.values()]
        mine = [it for it in everything if it.is_ephemeral and it.visible_to(member.id)]
        tables = [it for it in mine + self.dms(member) if table_of(it) == game_id]
        return max(tables, key=lambda it: it.id)

    async def under_more(self, member, game_id=1):
        """What More says, which has the game's number, its channel and its terms."""
        await self.tap(member, self.table(member, game_id), "More")
        text = self.table(member, game_id).content
        await self.tap(member, self.table(member, game_id), "Back")
        return text

    async def game(self, game_id=1):
        with self.env.time_context():
            return await games.get(self.db, game_id)

    async def time_left(self, game_id=1):
        """Until the mover's deadline, if the clock ran from now."""
        game = await self.game(game_id)
        return game.deadline - game.now.wall

    async def position(self, game_id=1):
        return (await games.load(self.db, game_id))[1]

    # What people do

    async def slash(self, member, name, /, channel=None, **options):
        return await member.slash(channel or self.channel, name, **options)

    async def tap(self, member, message, start):
        """Tap the button whose label starts so."""
        in_dm = self.backend.get_channel(message.channel_id).guild_id is None
        tapper = self.users[member.id] if in_dm else member
        return await tapper.click(
            ResponseMessage(self.env, message), custom_id=button(message, start)["custom_id"]
        )

    async def pick(self, member, message, prompt, value):
        (menu,) = [it for it in menus(message) if prompt in it["placeholder"]]
        shown = ResponseMessage(self.env, message)
        return await member.select(shown, [value], custom_id=menu["custom_id"])

    def send_tap(self, member, message, custom_id, *chosen):
        """Send a tap and don't wait, as for a stale button or two taps at once."""
        data = {"component_type": 3, "values": chosen} if chosen else {"component_type": 2}
        record, payload = interactions.base_payload(
            self.backend,
            type=3,
            channel_id=message.channel_id,
            guild_id=self.backend.get_channel(message.channel_id).guild_id,
            user_id=member.id,
            data={"custom_id": custom_id, **data},
        )
        payload["message"] = serializers.message_payload(self.backend, message)
        record.source_message_id = message.id
        self.backend.emit("INTERACTION_CREATE", payload)
        return record

    async def force_tap(self, member, message, custom_id):
        """Tap any id at all, and return the newest private message that the member has."""
        self.send_tap(member, message, custom_id)
        await self.env.settle()
        stored = self.backend.messages[message.channel_id].values()
        return [it for it in stored if it.is_ephemeral and it.visible_to(member.id)][-1]

    async def prefer(self, member, label):
        await self.slash(member, "settings")
        await self.tap(member, self.privately(member)[-1], label)

    async def start(self, first=None, second=None, deck=None, channel=None, **options):
        """Challenge and accept, with the lot falling to `first`. Returns the game's number."""
        first, second = first or self.ada, second or self.bo
        self.stack(deck)
        await self.slash(first, "challenge", channel, opponent=second, **options)
        await self.tap(second, self.seen(None, channel)[-1], "Accept")
        return self.sql("SELECT max(id) FROM games")[0][0]

    def stack(self, deck=None):
        class Lots:
            def sample(self, population, size):
                if size == 2:
                    return list(population)
                return deck or random.Random(1).sample(population, size)

        self.patch.setattr("bot.service.deal._lots", Lots())

    async def by_buttons(self, member, action, game_id=1):
        def table():
            return self.table(member, game_id)

        if isinstance(action, Pass):
            return await self.tap(member, table(), "Pass")
        if isinstance(action, Discard):
            await self.tap(member, table(), "Discard")
        result = await self.tap(member, table(), action.card.face)
        if isinstance(action, Play) and "which space" in table().content:
            (label,) = [it for it in labels(table()) if it.split()[0] == RANKS[action.space]]
            result = await self.tap(member, table(), label)
        if "Make this move?" in table().content:
            result = await self.tap(member, table(), action.card.face)
        return result

    async def by_slash(self, member, action, game_id=1):
        if isinstance(action, Pass):
            return await self.slash(member, "pass")
        if isinstance(action, Discard):
            return await self.slash(member, "discard", card=str(action.card))
        return await self.slash(member, "play", card=action.card.face, space=RANKS[action.space])

    async def follow(self, record, upto=None, take=None, seats=None, game_id=1):
        """Take a record's actions, apart from the passes that the bot makes."""
        while not (public := (await self.position(game_id)).public).over:
            if (number := len(public.moves)) >= (len(record.actions) if upto is None else upto):
                return
            member = (seats or (self.ada, self.bo))[public.to_move]
            await (take or self.by_buttons)(member, record.actions[number], game_id)
            assert len((await self.position(game_id)).public.moves) > number

    async def move(self, member, game_id=1):
        """Play any card."""
        _, view = await games.view_for(self.db, game_id, member.id)
        rng = random.Random(0)
        while isinstance(action := random_action(view, rng), Discard):
            pass
        return await self.by_buttons(member, action, game_id)

    async def next_to_open(self, game_id):
        """Who is to move, and a card for them, until both players have played one."""
        game, position = await games.load(self.db, game_id)
        public = position.public
        if len({it.seat for it in public.moves if isinstance(it.action, Play)}) == 2:
            return None
        view = position.view(public.to_move)
        card = next(it for it in legal_actions(view) if isinstance(it, Play))
        return game.players[view.seat].id, f"lo:move:{game_id}:{len(public.moves)}:{card}"

    async def play_first_cards(self, game_id=1):
        """A game has a result only once each player has played a card."""
        while opening := await self.next_to_open(game_id):
            user = self.users[opening[0]]
            self.send_tap(user, self.table(user, game_id), opening[1])
            await self.env.settle()
            assert await self.next_to_open(game_id) != opening

    async def resign(self, member, game_id=1):
        await self.play_first_cards(game_id)
        await self.end_game(member, game_id)

    async def end_game(self, member, game_id=1, choice="Yes"):
        """With no choice, only look at the screen."""
        for label in filter(None, ("More", "End game", choice)):
            await self.tap(member, self.table(member, game_id), label)
        return self.table(member, game_id)

    async def forget(self, member):
        await self.slash(member, "privacy")
        for label in ("Delete", "Yes"):
            await self.tap(member, self.privately(member)[-1], label)

    async def come_back(self, *members, game_id=1):
        """After an interruption."""
        for member in members or (self.ada, self.bo):
            await self.tap(member, self.table(member, game_id), "I'm here")

    async def both_have_moved(self, **options):
        await self.start(**options)
        await self.move(self.ada)
        await self.move(self.bo)

    async def quick_win(self, winner, loser, channel=None, **options):
        game_id = await self.start(winner, loser, channel=channel, **options)
        await self.resign(loser, game_id)
        return game_id

    def moderator(self, guild=None, **also):
        guild, may = guild or self.guild, discord.Permissions(manage_guild=True, **also)
        role = guild.create_role("Moderators", permissions=may)
        return self.join("Mo", guild, roles=[role])

    async def confirm(self, member, name, /, channel=None, **options):
        """Use a command that asks first, and say yes."""
        await self.slash(member, name, channel, **options)
        return await self.tap(member, self.privately(member, channel)[-1], "Yes")

    async def open_setting(self, moderator, name, channel=None):
        await self.slash(moderator, "manage setup", channel)
        screen = self.privately(moderator, channel)[-1]
        (option,) = [it for it in menus(screen)[0]["options"] if it["label"].startswith(name)]
        await self.pick(moderator, screen, "Change one", option["value"])
        return screen

    async def open_lobby(self, channel=None):
        await self.slash(self.moderator(), "manage lobby", channel)

    def lobby(self, channel=None):
        (lobby,) = [it for it in self.seen(None, channel) if "Daily game" in labels(it)]
        return lobby

    def private_channel(self, *members):
        may = {
            it: discord.PermissionOverwrite(view_channel=True) for it in (*members, self.guild.me)
        }
        may[self.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
        return self.guild.create_text_channel("staff", overwrites=may)

    def attached(self, message):
        return self.backend.cdn.get(message.attachments[0]["url"])
