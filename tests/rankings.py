"""Reading a leaderboard, a profile or standings."""

from tests.world import said


async def as_text(world, member, command, channel=None, **options):
    """Use the command, and tap As text."""
    await world.slash(member, command, channel, **options)
    return said(await world.tap(member, world.seen(member, channel)[-1], "As text"))


def alt(message):
    return message.attachments[0]["description"]


def spy(world, module, painter):
    """A list that gains what each picture is drawn from."""
    drawn, draw = [], getattr(module, painter)
    world.patch.setattr(module, painter, lambda *facts: drawn.append(facts) or draw(*facts))
    return drawn
