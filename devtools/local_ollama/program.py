"""Find or install the `ollama` program."""

import asyncio
from pathlib import Path
import shutil
import sys

from ..cache import cache_folder
from ..errors import UsageError
from ..processes import child_process
from ..progress import report


async def async_ollama_program() -> Path:
    """Return the program on PATH, else conda-forge's CPU build, installed once."""
    if on_path := await asyncio.to_thread(shutil.which, "ollama"):
        return Path(on_path)
    prefix = cache_folder("ollama")
    # An interrupted installation can leave the program without its libraries.
    complete = prefix / "installed"
    if not await asyncio.to_thread(complete.exists):
        await _async_install(prefix)
        await asyncio.to_thread(complete.touch)
    return prefix / "bin" / "ollama"


async def _async_install(prefix: Path) -> None:
    conda = await asyncio.to_thread(
        lambda: shutil.which("micromamba") or shutil.which("conda")
    )
    if conda is None:
        raise UsageError(
            "Ollama is needed. Install it (https://ollama.com/download), install"
            " micromamba or conda so that it can be fetched, or give --url."
        )
    report(f"Installing Ollama from conda-forge into {prefix}")
    await asyncio.to_thread(shutil.rmtree, prefix, ignore_errors=True)
    async with child_process(
        *(conda, "create", "--yes", "--quiet", "--prefix", prefix),
        *("--override-channels", "--channel", "conda-forge", "ollama=*=cpu*"),
        stdout=sys.stderr,
    ) as installer:
        if await installer.wait():
            raise UsageError("Ollama could not be installed from conda-forge.")
