"""Run an Ollama server on loopback."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from ..cache import cache_folder
from ..errors import UsageError
from ..ports import LOOPBACK, available_port
from ..processes import child_process
from ..programs import async_program
from ..progress import report
from .models import async_list_models

_SECONDS_TO_START = 60
_SECONDS_BETWEEN_POLLS = 0.2


@asynccontextmanager
async def ollama_server(url: str | None = None) -> AsyncIterator[str]:
    """Yield `url` or, with none, the address of a server that runs meanwhile."""
    if url is not None:
        yield url
        return
    program = await async_program("ollama", "ollama")
    report("Starting Ollama")
    url = f"http://{LOOPBACK}:{available_port()}"
    log_path = cache_folder("logs") / "ollama.log"
    with (
        await asyncio.to_thread(_open_log, log_path) as log,
        TemporaryDirectory(prefix="ollama-steward-") as scratch,
    ):
        environment = os.environ | {
            "OLLAMA_HOST": url,
            "OLLAMA_MODELS": str(cache_folder("models")),
            "OLLAMA_NO_CLOUD": "1",
            "TMPDIR": scratch,
        }
        async with child_process(
            program, "serve", env=environment, stdout=log, stderr=log
        ) as server:
            if not await _async_started(server, url):
                raise UsageError(f"Ollama did not start; see {log_path}.")
            yield url


def _open_log(path: Path) -> BinaryIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.open("wb")


async def _async_started(server: asyncio.subprocess.Process, url: str) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(_SECONDS_TO_START):
            while server.returncode is None:
                with suppress(UsageError):
                    await async_list_models(url)
                    return True
                await asyncio.sleep(_SECONDS_BETWEEN_POLLS)
    return False
