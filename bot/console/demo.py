"""lockout demo"""

import asyncio
import os
from importlib.util import find_spec

from bot.config import BadConfig
from bot.model.people import ENGLISH


def main(no_browser: bool, language: str = ENGLISH) -> int:
    if find_spec("simcord") is None:
        raise BadConfig('The demo needs its extra. In the project\'s folder: pip install ".[demo]"')
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.demo.serve import serve

    asyncio.run(serve(not no_browser, language))
    return 0
