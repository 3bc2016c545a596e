"""lockout demo"""

import asyncio
import os
from importlib.util import find_spec

from bot.config import BadConfig


def main(no_browser: bool) -> int:
    if find_spec("simcord") is None:
        raise BadConfig('The demo needs its extra. In the project\'s folder: pip install ".[demo]"')
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.demo.serve import serve

    asyncio.run(serve(open_browser=not no_browser))
    return 0
