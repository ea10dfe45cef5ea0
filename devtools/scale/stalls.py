"""Watch how long the event loop goes without a turn."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
import gc
import time

_TICK_SECONDS = 0.001


@dataclass(frozen=True)
class Stall:
    """The time between two ticks, in seconds."""

    elapsed: float
    working: float
    """The loop's own processor time. Far less than `elapsed` means a busy machine."""
    collecting: float

    @property
    def own(self) -> float:
        """Return the loop's processor time, less the garbage collector's."""
        return self.working - self.collecting


class StallWatch:
    """Gathers the gaps between the ticks of a 1 ms timer."""

    def __init__(self) -> None:
        self.stalls: list[Stall] = []
        self._collecting = self._collection_started = 0.0
        self._last = self._clocks()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Tick meanwhile."""
        loop = asyncio.get_running_loop()
        timer: asyncio.TimerHandle

        def tick() -> None:
            nonlocal timer
            self._end_gap()
            timer = loop.call_later(_TICK_SECONDS, tick)

        gc.callbacks.append(self._on_collection)
        self._last = self._clocks()
        timer = loop.call_later(_TICK_SECONDS, tick)
        try:
            yield
        finally:
            timer.cancel()
            self._end_gap()
            gc.callbacks.remove(self._on_collection)

    def _clocks(self) -> tuple[float, float, float]:
        return time.perf_counter(), time.thread_time(), self._collecting

    def _end_gap(self) -> None:
        last, self._last = self._last, self._clocks()
        gaps = (now - then for now, then in zip(self._last, last, strict=True))
        self.stalls.append(Stall(*gaps))

    def _on_collection(self, phase: str, _details: dict[str, int]) -> None:
        if phase == "start":
            self._collection_started = time.thread_time()
        else:
            self._collecting += time.thread_time() - self._collection_started
