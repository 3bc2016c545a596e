"""What one member can see and do on the simulated Discord. It knows nothing of the bot."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from discord import AppCommandOptionType as OptionType
from discord import ComponentType, InteractionType
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Channel, Interaction, Message

from bot.demo.driver import Server

__all__ = ["Channel", "Client", "Message", "components"]
Json = dict[str, Any]
ANSWERS_WITHIN = 10  # Discord's 3 seconds are on the simulated clock, which waits for a busy bot.
_LOCALES = {"en": "en-US", "es": "es-ES"}
_PICKED = {ComponentType.channel_select.value: "channels", ComponentType.role_select.value: "roles"}
_NAMED = {OptionType.user: "users", OptionType.channel: "channels", OptionType.role: "roles"}


def components(message: Message) -> Iterator[Json]:
    """Its buttons and menus that can be used."""
    return (it for row in message.components for it in row["components"] if not it.get("disabled"))


def locale_of(language: str) -> str:
    return _LOCALES.get(language, language.replace("_", "-"))


class Client:
    def __init__(self, server: Server, user_id: int, language: str) -> None:
        self.server, self.id, self._backend = server, user_id, server.backend
        self.language = self._server_language = language
        self.dm = self._backend.get_dm_channel(user_id)

    @property
    def name(self) -> str:
        return self._backend.get_guild(self.server.guild.id).members[self.id].nick or (
            self._backend.get_user(self.id).name
        )

    def rename(self, nickname: str) -> None:
        self._backend.get_guild(self.server.guild.id).members[self.id].nick = nickname or None

    def channels(self) -> list[Channel]:
        """The server's, its threads, and the DM with the bot. Every one is public."""
        everywhere = self._backend.channels.values()
        return [*(it for it in everywhere if it.guild_id == self.server.guild.id), self.dm]

    def sees(self, channel: Channel) -> list[Message]:
        stored = self._backend.messages.get(channel.id, {}).values()
        return [it for it in stored if it.visible_to(self.id)]

    def messages(self) -> list[Message]:
        """Oldest first."""
        seen = [message for channel in self.channels() for message in self.sees(channel)]
        return sorted(seen, key=lambda it: it.id)

    def commands(self, channel_id: int) -> dict[str, Json]:
        """Each command or subcommand that can be typed there, by its full name."""
        roots = self._backend.visible_commands(user_id=self.id, channel_id=channel_id)
        leaves = [(root, *leaf) for root in roots for leaf in interactions.command_leaves(root)]
        return {" ".join(path): {**leaf, "root": root} for root, path, leaf in leaves}

    def say(self, channel_id: int, text: str) -> None:
        self._backend.create_message(channel_id, self.id, text)

    async def tap(self, message: Message, custom_id: str, *values: str) -> Interaction:
        """A button, or with `values` a menu. Raises LookupError if the message has no such."""
        kind = {it.get("custom_id"): it["type"] for it in components(message)}[custom_id]
        data: Json = {"custom_id": custom_id, "component_type": kind}
        if values:
            data["values"] = values
        if kind in _PICKED:
            data["resolved"] = self._resolved([(_PICKED[kind], int(it)) for it in values])
        return await self._send(InteractionType.component, message.channel_id, data, message)

    async def answer(self, message: Message, custom_id: str, typed: Json) -> Interaction:
        """The box that a tap on that message opened."""
        boxes = [
            {"type": 18, "component": {"type": 4, "custom_id": name, "value": text}}
            for name, text in typed.items()
        ]
        data = {"custom_id": custom_id, "components": boxes}
        return await self._send(InteractionType.modal_submit, message.channel_id, data, message)

    async def run(
        self, channel_id: int, name: str, given: Mapping[str, str], typing_in: str | None = None
    ) -> Interaction:
        """With `typing_in`, only ask for that option's suggestions. Raises ValueError if unfit."""
        command, options, named = self.commands(channel_id)[name], [], []
        for option in command.get("options") or ():
            key, kind, text = option["name"], OptionType(option["type"]), given.get(option["name"])
            value: object = text or ""
            if key != typing_in and not text:
                continue
            if kind in _NAMED:
                named.append((_NAMED[kind], int(text or 0)))
            elif kind is OptionType.boolean:
                value = text == "True"
            elif key != typing_in:
                value = _checked(name, option, text)
            focus = {"focused": True} if key == typing_in else {}
            options.append({"name": key, "type": kind.value, "value": value, **focus})
        for subcommand in name.split()[1:]:
            options = [{"name": subcommand, "type": 1, "options": options}]
        root, resolved = command["root"], self._resolved(named)
        data = {"id": root["id"], "name": root["name"], "type": 1, "options": options}
        sent_as = InteractionType.autocomplete if typing_in else InteractionType.application_command
        return await self._send(sent_as, channel_id, {**data, "resolved": resolved})

    def _resolved(self, named: Sequence[tuple[str, int]]) -> Json:
        backend, guild = self._backend, self._backend.get_guild(self.server.guild.id)
        found: Json = {"users": {}, "members": {}, "channels": {}, "roles": {}}
        for kind, key in named:
            if kind == "users":
                found[kind][str(key)] = serializers.user_payload(backend.get_user(key))
                member = serializers.member_payload(backend, guild, guild.members[key])
                found["members"][str(key)] = member
            elif kind == "roles":
                found[kind][str(key)] = serializers.role_payload(guild.roles[key])
            else:
                channel = serializers.channel_payload(backend, backend.get_channel(key))
                may = backend.compute_permissions(guild.id, self.id, key)
                found[kind][str(key)] = {**channel, "permissions": str(may)}
        return found

    async def _send(
        self, kind: InteractionType, channel_id: int, data: Json, message: Message | None = None
    ) -> Interaction:
        """Returns once the bot has answered, or has failed to."""
        guild_id = self._backend.get_channel(channel_id).guild_id
        record, payload = interactions.base_payload(
            self._backend,
            type=kind.value,
            channel_id=channel_id,
            guild_id=guild_id,
            user_id=self.id,
            data=data,
        )
        payload["locale"] = locale_of(self.language)
        if guild_id:
            payload["guild_locale"] = locale_of(self._server_language)
        if message:
            payload["message"] = serializers.message_payload(self._backend, message)
            record.source_message_id = message.id
        self._backend.emit("INTERACTION_CREATE", payload)
        for _ in range(100 * ANSWERS_WITHIN):
            if record.responded:
                break
            await asyncio.sleep(0.01)
        return record


def _checked(command: str, option: Json, text: str | None) -> object:
    try:
        return interactions.parse_option_input(command, option, text)
    except interactions.OptionError as error:  # type: ignore[attr-defined]
        raise ValueError(str(error)) from None
