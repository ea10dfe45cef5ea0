"""Run llama.cpp's server on loopback, with the weights of an Ollama model."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
import json
from pathlib import Path
import re
from typing import Any

import aiohttp

from .cache import cache_folder
from .errors import UsageError
from .ports import LOOPBACK, available_port
from .processes import child_process
from .programs import async_program
from .progress import report

CHAT = "/v1/chat/completions"
_CONTEXT_SIZE = 4096
_SECONDS_TO_START = 300
_SECONDS_BETWEEN_POLLS = 0.5
# Our conversion leaves the chat template out. The publisher's shows no earlier calls.
_TEMPLATES = {"smollm3": Path(__file__).parent / "local_ollama" / "smollm3.jinja"}


@asynccontextmanager
async def llama_server(ollama_url: str, model: str) -> AsyncIterator[str]:
    """Yield the address of a server that serves the model under the same name."""
    program = await async_program("llama-server", "llama.cpp")
    port, log = available_port(), cache_folder("logs") / "llama.cpp.log"
    await asyncio.to_thread(log.parent.mkdir, parents=True, exist_ok=True)
    async with aiohttp.ClientSession() as session:
        async with session.post(f"{ollama_url}/api/show", json={"model": model}) as got:
            files = await asyncio.to_thread(_files, await got.json())
        report("Starting llama.cpp")
        async with child_process(
            program,
            *(*files, "--alias", model, "--ctx-size", str(_CONTEXT_SIZE)),
            # With more slots, one that is still winding down can cost the cache.
            *("--parallel", "1"),
            *("--host", LOOPBACK, "--port", str(port), "--log-file", str(log)),
            stdout=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.DEVNULL,
        ) as server:
            url = f"http://{LOOPBACK}:{port}"
            if not await _async_started(session, server, url):
                raise UsageError(f"llama.cpp did not start; see {log}.")
            yield url


def _files(shown: dict[str, Any]) -> list[str]:
    """Return the options that name the weights and the chat template."""
    weights = re.search(r"^FROM (.+)", shown["modelfile"], re.MULTILINE)
    if not (weights and Path(weights[1]).is_file()):
        raise UsageError("llama.cpp needs the model's file, so Ollama must run here.")
    options = ["--model", weights[1]]
    if template := _TEMPLATES.get(shown["details"]["family"]):
        options += ["--chat-template-file", str(template)]
    return options


async def _async_started(
    session: aiohttp.ClientSession, server: asyncio.subprocess.Process, url: str
) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(_SECONDS_TO_START):
            while server.returncode is None:
                with suppress(aiohttp.ClientError):
                    async with session.get(f"{url}/health", raise_for_status=True):
                        return True
                await asyncio.sleep(_SECONDS_BETWEEN_POLLS)
    return False


def as_ollama_chunks(answer: bytearray) -> list[dict[str, Any]]:
    """Put a stream that has `timings_per_token` into the form of Ollama's lines."""
    lines = [line for line in answer.split(b"\n")[:-1] if line.startswith(b"data: {")]
    events = [json.loads(line.removeprefix(b"data: ")) for line in lines]
    choices = [choice for event in events for choice in event.get("choices", ())]
    text = ""
    for choice in choices:
        text += choice["delta"].get("content") or ""
        for call in choice["delta"].get("tool_calls") or ():
            text += "".join(call["function"].values())
    timings = [event["timings"] for event in events if "timings" in event]
    return [
        {
            "message": {"content": text},
            "done": any(choice.get("finish_reason") for choice in choices),
            "prompt_eval_count": last["cache_n"] + last["prompt_n"],
            "prompt_eval_duration": last["prompt_ms"] * 1e6,
            "uncached_count": last["prompt_n"],
            "eval_count": last["predicted_n"],
        }
        for last in timings[-1:]
    ]
