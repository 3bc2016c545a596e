"""Pictures. A slow one is drawn off the event loop, and once however many messages show it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.memo import Memo
from bot.text.catalogue import speaking
from bot.ui.message.screen import Picture

PICTURES_KEPT = 60  # about 2 MB
FILMS_KEPT = 20  # about 6 MB
Drawn = tuple[bytes, str]  # a PNG or GIF, and its alt text


class Pictures:
    def __init__(self) -> None:
        self._latest: Memo[Drawn] = Memo(PICTURES_KEPT)
        self._painter = ThreadPoolExecutor(1, "painter")
        # A film is fifty pictures, and no live game should wait behind one.
        self._films: Memo[Drawn] = Memo(FILMS_KEPT)
        self._animator = ThreadPoolExecutor(1, "animator")

    async def drawn(self, picture: Picture) -> Drawn:
        if picture.is_quick:  # The trip to a thread would cost as much again.
            return _paint(picture)
        subject = (picture.subject, picture.language)
        kept = self._films if picture.is_film else self._latest
        return await kept.get(subject, picture.version, lambda: self._draw(picture))

    async def _draw(self, picture: Picture) -> Drawn:
        thread = self._animator if picture.is_film else self._painter
        png, alt = await asyncio.get_running_loop().run_in_executor(thread, _paint, picture)
        # Copied out of the painter's heap, where it would pin the big buffers freed around it.
        return bytes(memoryview(png)), alt

    def close(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)
        self._animator.shutdown(wait=False, cancel_futures=True)


def _paint(picture: Picture) -> Drawn:
    with speaking(picture.language):
        return picture.draw(), picture.alt()
