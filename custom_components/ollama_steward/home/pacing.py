"""Long loops that leave the event loop free."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from time import thread_time

_SLICE_SECONDS = 0.005


async def paced[T](items: Iterable[T]) -> AsyncIterator[T]:
    """Yield the items, and give way whenever the work on them has filled a slice."""
    started = thread_time()
    for item in items:
        yield item
        if thread_time() - started > _SLICE_SECONDS:
            await asyncio.sleep(0)
            started = thread_time()
