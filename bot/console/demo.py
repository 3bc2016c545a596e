"""lockout demo"""

import asyncio
from importlib.util import find_spec

from bot.config import BadConfig


def main(no_browser: bool) -> int:
    if find_spec("simcord") is None:
        raise BadConfig('The demo needs its extra. In the project\'s folder: pip install ".[demo]"')
    from bot.demo.serve import serve

    asyncio.run(serve(open_browser=not no_browser))
    return 0
