"""Run a tool as a command: its log, its errors and its signals."""

import asyncio
from collections.abc import Coroutine
import logging
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue
import signal
import sys
from typing import Any

from .cache import cache_folder
from .errors import UsageError
from .house import FixtureError

_STOP_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)
_KILLED_BY_SIGNAL = 128
# These miss ffmpeg and libturbojpeg, which a house without audio or video never uses.
_NOISY_LOGGERS = ("haffmpeg.core", "homeassistant.components.camera.img_util")


def run_command(tool: Coroutine[Any, Any, None]) -> int:
    """Run `tool` and return the exit status. A signal cancels it, so it tidies up."""
    with _log_writer():
        try:
            return asyncio.run(_async_until_signalled(tool))
        except (FixtureError, UsageError) as err:
            print(err, file=sys.stderr)
            return 1


async def _async_until_signalled(tool: Coroutine[Any, Any, None]) -> int:
    task = asyncio.create_task(tool)
    received: list[int] = []

    def stop(number: int) -> None:
        # A second cancellation would cut the tidying short.
        if not received:
            task.cancel()
        received.append(number)

    for number in _STOP_SIGNALS:
        asyncio.get_running_loop().add_signal_handler(number, stop, number)
    await asyncio.wait([task])
    if task.cancelled() and received:
        return _KILLED_BY_SIGNAL + received[0]
    task.result()
    return 0


def _log_writer() -> QueueListener:
    """Send warnings to a file and errors to the terminal too, off the event loop."""
    folder = cache_folder("logs")
    folder.mkdir(parents=True, exist_ok=True)
    file = logging.FileHandler(folder / "home-assistant.log", "w", encoding="utf-8")
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.ERROR)
    terminal.addFilter(lambda record: record.name not in _NOISY_LOGGERS)
    queue: SimpleQueue[logging.LogRecord] = SimpleQueue()
    logging.basicConfig(
        format="%(asctime)s %(levelname)s [%(name)s] %(message)s",
        handlers=[QueueHandler(queue)],
    )
    logging.captureWarnings(capture=True)
    return QueueListener(queue, file, terminal, respect_handler_level=True)
