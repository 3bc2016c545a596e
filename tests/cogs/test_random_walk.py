"""Members of two servers press any button ever shown and run any command, among upheavals.

Commands come from what the bot registered, and buttons from what it showed, so a new feature joins
the walk by itself. A new upheaval or invariant goes here.
"""

import random
import re
from collections import Counter, defaultdict
from types import SimpleNamespace

import discord
import pytest

from bot.service import ratings
from tests.world import CARD, HAND
from tools.buttons import buttons, menus

DAY = 86400
TEXTS = ["7", "j", "queen on 4", "10h", "a", "8", "nonsense", "7H@1.0", "in 20 minutes"]
REASONS = {
    "is waiting for a game": "SELECT 1 FROM pings WHERE user_id = ? AND wanted",
    "challenges you|wants a rematch": "SELECT 1 FROM challenges WHERE opponent_id = ?",
    "You're no longer waiting": "SELECT 1 FROM challenges WHERE challenger_id = ? AND queued",
    "in Lockout!|your game of": "SELECT 1 FROM seats WHERE user_id = ?",
    "Season.*\n(.*\n)*Well played": "SELECT 1 FROM titles WHERE user_id = ?",
    "is over\\.\n(.*\n)*Well played": "SELECT 1 FROM entrants WHERE user_id = ? AND won",
    "Paused": "SELECT 1 FROM deeds WHERE moderator_id = ?",
    "Check in for|has a new time|starts soon|has begun": "SELECT 1 FROM entrants WHERE user_id = ?",
}
KINDS = discord.AppCommandOptionType


def leaves(command, path=""):
    """Each command or subcommand that can be run, and its options."""
    name, options = f"{path} {command['name']}".strip(), command.get("options") or []
    if not options or options[0]["type"] > KINDS.subcommand_group.value:
        return [(name, options)]
    return [leaf for it in options for leaf in leaves(it, name)]


class Walk:
    def __init__(self, world, seed):
        self.world, self.rng, self.done = world, random.Random(seed), Counter()
        world.patch.setattr("bot.service.deal._lots", random.Random(seed))
        world.patch.setattr("bot.service.thinking.secrets", SimpleNamespace(randbits=lambda _: 1))
        here = [world.ada, world.bo, world.cy, world.moderator()]
        channel, *there = world.elsewhere(world.ada, world.bo)
        there.append(world.moderator(channel.guild))
        self.rooms = [(world.channel, here), (world.guild.create_text_channel("b"), here)]
        self.rooms.append((channel, there))
        self.shown = defaultdict(set)  # every button that each message has had
        self.versions = {}
        self.requests_read = len(world.env.http_requests)

    def messages(self):
        return [it for channel in self.world.backend.messages.values() for it in channel.values()]

    def changed_messages(self):
        before, messages = self.versions, self.messages()
        self.versions = {it.id: (it.content, it.components, it.attachments) for it in messages}
        return [it for it in messages if before.get(it.id) != self.versions[it.id]]

    def readers(self, message):
        channel = self.world.backend.get_channel(message.channel_id)
        if channel.guild_id is None:
            return [it for it in self.world.users.values() if it.dm_channel.id == channel.id]
        members = next(it for room, it in self.rooms if room.guild.id == channel.guild_id)
        return [it for it in members if message.visible_to(it.id)]

    async def press(self, old=False, starting="lo:"):
        found = [
            (message, custom_id)
            for message in self.messages()
            for custom_id in (
                sorted(self.shown[message.id])
                if old
                else [it["custom_id"] for it in buttons(message) if not it.get("disabled")]
            )
            if custom_id.startswith(starting)
        ]
        if found:
            # By verb first, or the cards would crowd out everything else.
            verb = self.rng.choice(sorted({it[1].split(":")[1] for it in found}))
            message, custom_id = self.rng.choice(
                [it for it in found if it[1].split(":")[1] == verb]
            )
            member = self.rng.choice(self.readers(message))
            times = 2 if self.rng.random() < 0.1 else 1
            taps = [self.world.send_tap(member, message, custom_id) for _ in range(times)]
            await self.world.env.settle()
            if not all(it.responded for it in taps):  # It may be waiting for the global limit.
                await self.world.env.advance_time(2)
            assert all(it.responded for it in taps), custom_id
            self.done[verb] += 1

    async def command(self, only=None, as_moderator=False):
        channel, members = self.rng.choice(self.rooms)
        member = members[-1] if as_moderator else self.rng.choice(members)
        visible = self.world.backend.visible_commands(user_id=member.id, channel_id=channel.id)
        runnable = [leaf for it in visible for leaf in leaves(it) if only in (None, leaf[0])]
        name, options = self.rng.choice(runnable)
        given = {
            it["name"]: self.value(it, members)
            for it in options
            if it.get("required") or self.rng.random() < 0.3
        }
        assert (await member.slash(channel, name, **given)).acknowledged, name

    async def choose(self):
        """Set one of a server's choices from its menu."""
        channel, members = self.rng.choice(self.rooms)
        choice = self.rng.choice(["Lobby", "Results", "Daily", "Monthly", "Champion", "Rated"])
        screen = await self.world.open_setting(members[-1], choice, channel)
        menu = self.rng.choice(menus(screen))
        value = {3: "1", 6: self.rng.choice([*channel.guild.roles.values()]), 8: channel}
        await self.world.pick(members[-1], screen, menu["placeholder"], value[menu["type"]])

    def value(self, option, members):
        by_kind = {
            KINDS.string: TEXTS,
            KINDS.integer: range(1, 9),
            KINDS.boolean: [True, False],
            KINDS.user: members,
            KINDS.channel: [room for room, it in self.rooms if it is members],
        }
        choices = [it["value"] for it in option.get("choices") or ()]
        return self.rng.choice(choices or by_kind[KINDS(option["type"])])

    async def new_game(self):
        await self.command("challenge")
        for _ in range(3):
            await self.press(starting="lo:accept")

    async def tournament(self):
        channel, members = self.rng.choice(self.rooms)
        kind = self.rng.choice(["swiss", "knockout", "league"])
        await members[-1].slash(channel, "tournament create", name="Cup", format=kind)
        for _ in range(6):
            await self.press(starting="lo:enter")
        await self.press(starting="lo:begin")

    async def resign(self):
        for _ in range(6):  # Or few games would get as far as a result.
            await self.press(starting="lo:move")
        await self.command("resign")
        await self.press(starting="lo:resign")

    async def void(self):
        if rated := self.world.sql(
            "SELECT id, guild_id FROM games WHERE rated AND reason > '' AND mode = 'challenge'"
        ):
            game_id, guild_id = self.rng.choice(rated)
            channel, members = next(it for it in self.rooms if it[0].guild.id == guild_id)
            await self.world.confirm(members[-1], "manage void", channel, game=game_id)

    async def judge(self):
        """From a member's panel: bar, ban, lift either, or disqualify."""
        await self.command("manage member", as_moderator=True)
        for verb in ("lo:restrict", "lo:ask-disqualify", "lo:disqualify"):
            if self.rng.random() < 0.7:
                await self.press(starting=verb)

    async def delete(self):
        await self.command("privacy")
        for verb in ("lo:ask-forget", "lo:forget"):
            await self.press(starting=verb)

    async def jump(self):
        self.world.jump_clock(self.rng.choice([-3600, 600, 8 * DAY]))

    async def step(self):
        world, rng = self.world, self.rng
        steps = {
            self.press: 30,
            lambda: self.press(old=True): 15,
            lambda: self.press(starting="lo:move"): 20,
            self.command: 20,
            self.new_game: 8,
            lambda: self.press(starting="lo:queue"): 5,
            self.choose: 1,
            self.tournament: 1,
            self.resign: 6,
            lambda: world.env.advance_time(rng.choice([5, 40, 200, 1000])): 5,
            lambda: world.restart(down_for=rng.choice([0, 100, 2 * DAY])): 1,
            self.jump: 1,
            self.void: 1,
            self.judge: 1,
            self.delete: 0.5,
        }
        await rng.choices(list(steps), list(steps.values()))[0]()
        changed = self.changed_messages()
        for message in changed:
            self.shown[message.id] |= {it["custom_id"] for it in buttons(message)}
        self.no_hand_is_public(changed)
        self.nobody_is_pinged_unasked()

    def nobody_is_pinged_unasked(self):
        """Each kind of message may ping only those with its own kind of reason."""
        requests = self.world.env.http_requests
        for request in requests[self.requests_read :]:
            body = request.json.get("data", request.json) if isinstance(request.json, dict) else {}
            allowed = body.get("allowed_mentions")
            assert allowed or "<@" not in body.get("content", ""), body
            assert not (allowed and (allowed.get("parse") or allowed.get("roles")))
            for user_id in allowed.get("users", ()) if allowed else ():
                (sql,) = [
                    sql for words, sql in REASONS.items() if re.search(words, body["content"])
                ]
                assert self.world.sql(sql, user_id), body
                self.done["pinged"] += 1
        self.requests_read = len(requests)

    def no_hand_is_public(self, messages):
        played = defaultdict(set)
        for game_id, action in self.world.sql(
            "SELECT game_id, action FROM actions WHERE action != 'pass'"
        ):
            played[game_id].add(action.split()[1])
        for message in messages:
            if self.world.backend.get_channel(message.channel_id).guild_id and message.visible_to(
                None
            ):
                shown = (
                    f"{message.content} {message.embeds} {message.attachments} {buttons(message)}"
                )
                cards = {it.translate(str.maketrans("♠♥♦♣", "SHDC")) for it in CARD.findall(shown)}
                game = re.search(r"! game (\d+) ", message.content)
                assert cards <= played[game and int(game[1])] and "lo:move" not in shown, shown
                assert not HAND.search(shown), shown

    async def every_live_game_can_be_played(self):
        world = self.world
        for (game_id,) in world.sql("SELECT id FROM games WHERE reason IS NULL"):
            if (await world.game(game_id)).clock.is_up_for_claim:
                continue
            public = (await world.position(game_id)).public
            sql = "SELECT user_id FROM seats WHERE game_id = ? AND seat = ?"
            user = world.users[world.sql(sql, game_id, public.to_move)[0][0]]
            await user.slash("games")
            world.send_tap(user, world.dms(user)[-1], f"lo:hand:{game_id}")
            await world.env.settle()
            await world.move(user, game_id)
            assert len((await world.position(game_id)).public.moves) > len(public.moves)
            self.done["live"] += 1

    def ratings_equal_a_recomputation(self):
        sql = self.world.sql
        columns = ", ".join(["game_id, seat, season_id, user_id", *ratings.NEWCOMER._fields])
        stored = sql(f"SELECT {columns} FROM ratings ORDER BY number, seat")
        winners = dict(sql("SELECT id, winner FROM games WHERE rated AND reason > ''"))
        assert {row[0] for row in stored} == set(winners)
        latest = {}
        for rows in zip(stored[::2], stored[1::2], strict=True):
            before = [latest.get(row[2:4], ratings.NEWCOMER) for row in rows]
            for row, rating in zip(
                rows, ratings.after_game(before, winners[rows[0][0]]), strict=True
            ):
                assert row[4:] == rating
                latest[row[2:4]] = rating
        standings = {
            row[:2]: row[2] for row in sql("SELECT season_id, user_id, rating FROM standings")
        }
        assert standings == {key: it.rating for key, it in latest.items()}
        self.done["rated"] = len(winners)


async def walk(world, seed, steps):
    walker = Walk(world, seed)
    for channel, members in walker.rooms[1:]:
        await world.slash(members[-1], "manage lobby", channel)
        await world.tap(members[0], world.lobby(channel), "Ping me")
    for step in range(steps):
        await walker.step()
        if step == steps // 2:  # Too rare to leave to chance.
            await walker.tournament()
            await walker.delete()
        if step == steps * 3 // 4:
            await walker.void()
            await walker.judge()
    await world.env.advance_time(60)
    assert not world.sql("SELECT * FROM messages WHERE wanted > shown")
    for (game_id,) in world.sql("SELECT id FROM games WHERE reason IS NULL"):
        assert (await world.game(game_id)).clock.due(), f"The clock of game {game_id} is stuck."
    await walker.every_live_game_can_be_played()
    waiting_on_nothing = """
        SELECT 1 FROM tournaments t WHERE phase = 'playing' AND paused IS NULL AND NOT EXISTS
        (SELECT 1 FROM games WHERE tournament_id = t.id AND reason IS NULL)"""
    assert not world.sql(waiting_on_nothing)
    walker.ratings_equal_a_recomputation()
    return walker.done


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.unhurried)])
async def test_a_random_walk(world, seed):
    done = await walk(world, seed, 400)
    assert len(done) > 20 and all(
        done[it] for it in ("move", "live", "rated", "forget", "queue", "pinged")
    ), done
    assert world.sql("SELECT 1 FROM games WHERE voided")
