"""Logging for the host, with no token in it."""

import logging
import re

import discord

# discord.py and aiohttp name URLs in their errors, and an interaction's token is part of its URL.
_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return _IN_URL.sub(r"\1***", super().format(record).replace(self._token, "***"))


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
