"""A tournament, run as its moderator and entrants would run it."""

from tests.world import said


class Cup:
    def __init__(self, world):
        self.world, self.mo = world, world.moderator()
        self.members = [world.ada, world.bo, world.cy]
        world.stack()

    async def open(self, entrants, format="swiss", name="Cup", **options):
        world = self.world
        self.members += [world.join(f"P{it + 1}") for it in range(len(self.members), entrants)]
        made = await self.mo.slash(
            world.channel, "tournament create", name=name, format=format, **options
        )
        self.message = world.seen()[-1]
        for member in self.members[:entrants]:
            await world.tap(member, self.message, "Join")
        return said(made)

    async def begin(self, entrants, format="swiss", **options):
        await self.open(entrants, format, **options)
        return said(await self.world.slash(self.mo, "tournament start"))

    def live(self):
        """Each game in progress, with its players by seat."""
        by_id, found = {it.id: it for it in self.members}, {}
        sql = "SELECT game_id, user_id FROM seats JOIN games ON id = game_id WHERE live AND round"
        for game_id, user_id in self.world.sql(f"{sql} ORDER BY game_id, seat"):
            found.setdefault(game_id, []).append(by_id[user_id])
        return found

    def playing(self):
        return {it.name for pair in self.live().values() for it in pair}

    async def play_first_cards(self):
        for _ in range(2):
            for game_id in self.live():
                if opening := await self.world.next_to_open(game_id):
                    self.world.send_tap(self.world.users[opening[0]], self.message, opening[1])
            await self.world.env.settle()

    def resign(self, game_id, member):
        self.world.send_tap(member, self.message, f"lo:resign:{game_id}")

    async def finish_round(self, then_wait=61):
        """All its games end in one instant, and whoever joined earlier wins."""
        await self.play_first_cards()
        for game_id, pair in self.live().items():
            self.resign(game_id, max(pair, key=self.members.index))
        await self.world.env.settle()
        await self.world.env.advance_time(then_wait)

    async def finish(self):
        while self.live():
            await self.finish_round()
        (podium,) = [it for it in self.world.seen() if "** is over" in it.content]
        return podium

    async def come(self, *members):
        """Each taps something in their game, and plays nothing."""
        for game_id, pair in self.live().items():
            for member in set(pair) & set(members):
                await self.world.tap(member, self.world.table(member, game_id), "More")

    async def shown(self):
        await self.world.env.advance_time(6)
        return self.message.content

    async def decide(self, command, game_id, label):
        await self.world.slash(self.mo, command, game=game_id)
        await self.world.tap(self.mo, self.world.privately(self.mo)[-1], label)

    async def manage(self):
        await self.world.tap(self.mo, self.message, "Manage")
        return self.world.privately(self.mo)[-1]

    async def type_in(self, label, text):
        box = await self.world.tap(self.mo, await self.manage(), label)
        await self.mo.submit_modal(box, {"answer": text})
        return self.world.privately(self.mo)[-1].content
