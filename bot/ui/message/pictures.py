"""Pictures, drawn off the event loop, and once however many messages show them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.memo import Memo
from bot.text.catalogue import speaking
from bot.ui.message.screen import Picture

PICTURES_KEPT = 200  # about 7 MB
Drawn = tuple[bytes, str]  # a PNG and its alt text


class Pictures:
    def __init__(self) -> None:
        self._latest: Memo[Drawn] = Memo(PICTURES_KEPT)
        self._painter = ThreadPoolExecutor(1, "painter")

    async def drawn(self, picture: Picture) -> Drawn:
        subject = (picture.subject, picture.language)
        return await self._latest.get(subject, picture.version, lambda: self._draw(picture))

    async def _draw(self, picture: Picture) -> Drawn:
        png, alt = await asyncio.get_running_loop().run_in_executor(self._painter, _paint, picture)
        # Copied out of the painter's heap, where it would pin the big buffers freed around it.
        return bytes(memoryview(png)), alt

    def close(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)


def _paint(picture: Picture) -> Drawn:
    with speaking(picture.language):
        return picture.draw(), picture.alt()
