"""Find a model server's program, or install it from conda-forge."""

import asyncio
from pathlib import Path
import shutil
import sys

from .cache import cache_folder
from .errors import UsageError
from .processes import child_process
from .progress import report


async def async_program(name: str, package: str) -> Path:
    """Return the program on PATH, else the package's CPU build, installed once."""
    if on_path := await asyncio.to_thread(shutil.which, name):
        return Path(on_path)
    prefix = cache_folder(package)
    # An interrupted installation can leave the program without its libraries.
    complete = prefix / "installed"
    if not await asyncio.to_thread(complete.exists):
        await _async_install(package, prefix)
        await asyncio.to_thread(complete.touch)
    return prefix / "bin" / name


async def _async_install(package: str, prefix: Path) -> None:
    conda = await asyncio.to_thread(
        lambda: shutil.which("micromamba") or shutil.which("conda")
    )
    if conda is None:
        raise UsageError(
            f"{package} is needed. Install it, or install micromamba or conda so that"
            " it can be fetched. For an Ollama that runs elsewhere, give --url."
        )
    report(f"Installing {package} from conda-forge into {prefix}")
    await asyncio.to_thread(shutil.rmtree, prefix, ignore_errors=True)
    async with child_process(
        *(conda, "create", "--yes", "--quiet", "--prefix", prefix),
        *("--override-channels", "--channel", "conda-forge", f"{package}=*=cpu*"),
        stdout=sys.stderr,
    ) as installer:
        if await installer.wait():
            raise UsageError(f"{package} could not be installed from conda-forge.")
