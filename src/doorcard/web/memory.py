"""Keeping Python's garbage collector from stopping every table at once."""

import asyncio
import gc
import sys

_NEVER = 2**30
_GROWTH = 1.2
_SECONDS = 60


async def collect_garbage_rarely() -> None:
    """A full collection walks every hand and socket, and finds little. So run one only when memory has grown."""
    gc.freeze()
    if gc.get_threshold()[2]:  # 0 marks an incremental collector, which these numbers would make do more
        gc.set_threshold(500, 1, _NEVER)
    blocks = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_SECONDS)
        if sys.getallocatedblocks() > _GROWTH * blocks:
            gc.collect()
            blocks = sys.getallocatedblocks()
        blocks = min(blocks, sys.getallocatedblocks())
