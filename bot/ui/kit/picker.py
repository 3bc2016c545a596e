"""Commands' descriptions and choices, in each language that Discord's picker may be in."""

import discord
from discord import app_commands

from bot.model.people import ENGLISH
from bot.text.catalogue import _, language_for, speaking

_Where = app_commands.TranslationContextLocation
# What is typed stays as it is, so that help and habits carry between members.
_SHOWN = (
    _Where.command_description,
    _Where.group_description,
    _Where.parameter_description,
    _Where.choice_name,
)


class Picker(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        chosen = language_for(locale.value)
        is_shown = context.location in _SHOWN or isinstance(context.data, app_commands.ContextMenu)
        if chosen == ENGLISH or not is_shown:
            return None
        with speaking(chosen):
            return _(string.message)
