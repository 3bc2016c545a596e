"""rules.h, compiled for a GPU by CuPy or for this machine by g++."""

import ctypes
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

SOURCE = Path(__file__).with_name("rules.h")
GAME_BYTES, SEEN, ROW, ACTIONS = 256, 512, 576, 64
UNIT = 16  # A row holds each input times this, as a byte.
_THREADS = 64

Step = Callable[[Sequence[int], int], None]  # the addresses of its arrays, and how many games


@cache
def host() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built = f"{folder}/rules.so"
        subprocess.run(["g++", "-O2", "-shared", "-fPIC", "-xc++", SOURCE, "-o", built], check=True)
        return ctypes.CDLL(built)


def step_on_host() -> Step:
    return lambda arrays, games: host().step(*map(ctypes.c_void_p, arrays), games)


def step_on_gpu() -> Step:
    import cupy
    import torch

    kernel = cupy.RawKernel(SOURCE.read_text(), "step")

    def step(arrays: Sequence[int], games: int) -> None:
        blocks = -(-games // _THREADS)
        with cupy.cuda.ExternalStream(torch.cuda.current_stream().cuda_stream):
            kernel((blocks,), (_THREADS,), (*map(np.uint64, arrays), np.int32(games)))

    return step
