"""A form with a picture, written to its socket in one piece.

aiohttp writes each boundary, header and body by itself. That is 3% of the CPU of a move.
"""

import secrets
from typing import Any

import aiohttp


def in_one_piece(multipart: list[dict[str, Any]]) -> aiohttp.ClientMiddlewareType:
    """For the bot's own requests, which discord.py lets take a middleware."""

    async def send(
        request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        await request.update_body(whole := _whole(multipart))
        request.headers["Content-Type"] = whole.content_type
        return await handler(request)

    return send


class OnePiece:
    """Stands in for discord.py's session, for the tries of one request by token."""

    def __init__(self, session: aiohttp.ClientSession, multipart: list[dict[str, Any]]) -> None:
        self._session, self._multipart = session, multipart

    def request(self, method: str, url: str, **options: Any) -> Any:
        options["data"] = _whole(self._multipart)
        return self._session.request(method, url, **options)


def _whole(multipart: list[dict[str, Any]]) -> aiohttp.BytesPayload:
    boundary, pieces = secrets.token_hex(16), []
    for part in multipart:
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="{part["name"]}"'
        if name := part.get("filename"):
            head += f'; filename="{name}"\r\nContent-Type: {part["content_type"]}'
        body = part["value"].getvalue() if name else part["value"].encode()
        pieces += [f"{head}\r\n\r\n".encode(), body, b"\r\n"]
    form = b"".join([*pieces, f"--{boundary}--\r\n".encode()])
    return aiohttp.BytesPayload(form, content_type=f"multipart/form-data; boundary={boundary}")
