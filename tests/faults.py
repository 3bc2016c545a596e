"""Discord's faults, to order, and what the bot's requests cost."""

from simcord.backend.serializers import guild_create_payload


def fail(world, channel, code, status=403, times=None, methods=("POST", "PATCH")):
    for method in methods:
        path = f"/channels/{channel.id}/messages{'' if method == 'POST' else '/*'}"
        world.env.inject_error(method, path, status=status, code=code, times=times)


def api_goes_down(world, status=503, code=0):
    world.env.inject_error("*", "/*", status=status, code=code, times=None)


def counted(world):
    """Requests that count against the global limit."""
    free = ("/interactions", "/webhooks")
    return [it for it in world.env.http_requests if not it.path.startswith(free)]


def posts(world):
    return sum(it.method == "POST" and it.path.endswith("/messages") for it in counted(world))


async def stays_quiet(world):
    before = len(world.env.http_requests)
    await world.env.advance_time(3600)
    return len(world.env.http_requests) == before


def server_goes_down(world):
    world.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})


def server_comes_back(world):
    guild = guild_create_payload(world.backend, world.backend.get_guild(world.guild.id))
    world.backend.emit("GUILD_CREATE", {**guild, "unavailable": False})
