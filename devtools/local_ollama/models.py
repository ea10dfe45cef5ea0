"""Find a model on an Ollama server, importing it if need be."""

import asyncio
import sys

import httpx
import ollama

from ..errors import UsageError
from ..processes import child_process
from .families import family_of

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
_SECONDS_TO_LIST = 10


async def async_list_models(url: str) -> list[str]:
    """Return the names of the server's models."""
    try:
        # Making a client reads certificates from disk.
        client = await asyncio.to_thread(
            ollama.AsyncClient, url, timeout=_SECONDS_TO_LIST
        )
        async with client:
            listing = await client.list()
    except (ConnectionError, httpx.TransportError) as err:
        raise UsageError(f"Nothing answers at {url}. Is Ollama running?") from err
    except (httpx.InvalidURL, ollama.ResponseError, TypeError, ValueError) as err:
        raise UsageError(f"{url} is not the address of an Ollama server.") from err
    return [model.model for model in listing.models if model.model]


async def async_ensure_model(url: str, model: str) -> str:
    """Return the model's name as the server lists it.

    `model` is a name on the server, or a known repository on Hugging Face.
    """
    importable = family_of(model) is not None
    name = f"{model.partition('/')[2].lower()}:q4_k_m" if importable else model
    wanted = {name.lower(), f"{name.lower()}:latest"}
    listed = await async_list_models(url)
    if found := next((each for each in listed if each.lower() in wanted), None):
        return found
    if not importable:
        raise UsageError(
            f"Ollama has no model {model!r}. It has: {', '.join(listed) or 'none'}."
        )
    await _async_import(url, model, name)
    return name


async def _async_import(url: str, repository: str, name: str) -> None:
    # In a process, because a thread that is downloading cannot be interrupted.
    async with child_process(
        *(sys.executable, "-m", f"{__package__}.importer", url, repository, name),
        stdout=asyncio.subprocess.PIPE,
    ) as importer:
        failure, _ = await importer.communicate()
    if importer.returncode:
        raise UsageError(failure.decode().strip() or f"Could not import {repository}.")
